import shutil

import pytest

from devices_uihawk.generated.described import DescribedDevice, DescribedTask
from devices_uihawk.generated.described.descriptions import description, description_files
from devices_uihawk.generated.tasks import COMPLETE, FURTHER, IMPOSSIBLE
from devices_uihawk.synthetic.lexicon import LANGUAGES, icon_terms
from processing_uihawk import Action

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not shutil.which("npm"), reason="the kits are fetched with npm")]


@pytest.fixture(scope="module")
def device():
    with DescribedDevice() as opened:
        yield opened


def expert_actions(device, task):
    """Each is yielded before it is performed."""
    device.reset(task)
    for _ in range(task.max_steps):
        yield (action := device.expert_move()[1])
        if action.status:
            return
        device.perform(action)


def stop_where(device, holds):
    for number in range(60):
        if any(
            holds(device.expert.advice(device.view))
            for _ in expert_actions(device, DescribedTask(number, split="train"))
        ):
            return
    pytest.fail("No task has such a step.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_description_loads_and_a_fifth_is_held_out(language):
    taught, held_out = (description_files(language, split) for split in ("train", "test"))
    assert len(held_out) == len({*taught, *held_out}) // 5 > 0 and not set(taught) & set(held_out)
    assert {node.icon for path in taught + held_out for node in description(path).walk()} <= {"", *icon_terms("en")}


def test_the_expert_solves_nearly_all_goals(device):
    tasks = [DescribedTask(number, LANGUAGES[number % 2], "train") for number in range(24)]
    tasks += [DescribedTask(0, language) for language in LANGUAGES]
    assert sum(device.is_solved(list(expert_actions(device, task))) for task in tasks) >= len(tasks) - 1


def test_a_value_is_carried_from_another_app_by_way_of_the_launcher(device):
    for number in range(300):
        task = DescribedTask(number, split="train")
        device.reset(task)
        if [aim.kind for aim in device.expert.aims] == ["see", "search"]:
            break
    fact, search = device.expert.aims
    assert fact.offer.widget.layers[1] is not search.offer.widget.layers[1] and search.query not in task.instruction
    assert sum(one.kind == "tile" for one in device.app.stack[0].children[0].children) > 5
    actions = list(expert_actions(device, task))
    assert Action("TYPE", text=fact.offer.widget.detail) in [one.bare for one in actions] and device.is_solved(actions)


def test_an_edit_is_lost_without_its_save_button(device):
    def is_unsaved(advice):
        setting = advice.aim and advice.aim.offer.setting
        return setting and advice.target in setting.saves[-1:] and advice.target.closes

    stop_where(device, is_unsaved)
    setting = device.expert.advice(device.view).aim.offer.setting
    assert device.app.draft(setting) != setting.first and not device.is_solved([COMPLETE])
    device.perform(Action("PRESS", button="back"))
    assert device.app.draft(setting) == device.app.saved(setting) == setting.first


def test_a_long_form_has_to_be_scrolled_to_its_save_button(device):
    def is_out_of_view(advice):
        is_save = any(advice.target in setting.saves for setting in device.app.settings)
        return is_save and advice.moves.action == FURTHER

    stop_where(device, is_out_of_view)
    assert not device.is_solved([COMPLETE])


def test_a_focused_field_of_the_held_out_kit_shows_its_caret(device):
    for number in range(30):
        device.reset(DescribedTask(number))
        if fields := [one for one in device.view.shown if one.role == "field"]:
            break
    before = device.screenshot()
    device.perform(Action("CLICK", bbox=fields[0].box))
    assert any(one.focused for one in device.view.shown) and device.screenshot().tobytes() != before.tobytes()


def test_a_deed_that_was_not_asked_for_spoils_the_task(device):
    def strays():
        wanted = [aim.offer.button for aim in device.expert.aims]
        return [one for one in device.view.shown if device.app.forms.get(one.hit) == [] and one.hit not in wanted]

    stop_where(device, lambda _: strays() and device.expert.ending == COMPLETE)
    device.perform(Action("CLICK", bbox=strays()[0].box))
    assert device.expert_move()[1] == IMPOSSIBLE and not device.is_solved([COMPLETE])
