import random
import shutil

import pytest

from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.icons import HELD_OUT_STYLES, STYLES
from devices_uihawk.generated.look import HELD_OUT_KIT, KITS
from devices_uihawk.generated.tasks import COMPLETE
from devices_uihawk.generated.words import Words
from processing_uihawk import Action

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not shutil.which("npm"), reason="the kits are fetched with npm")]


@pytest.fixture(scope="module")
def device():
    with GeneratedDevice() as opened:
        yield opened


def solve(device, task):
    device.reset(task)
    actions = []
    while len(actions) < task.max_steps and not (actions and actions[-1].status):
        actions.append(device.expert_move()[1])
        device.perform(actions[-1])
    return actions


def test_the_expert_solves_nearly_all_tasks_in_every_kit_and_language(device):
    numbers = [8 * KITS.index(kit) + at for kit in dict.fromkeys(KITS) for at in range(4)]
    tasks = [GeneratedTask(number, ("en", "zh")[number % 2], "train") for number in numbers]
    tasks += [GeneratedTask(number, language) for number in range(3) for language in ("en", "zh")]
    solved = [task for task in tasks if device.is_solved(solve(device, task))]
    assert len(solved) >= 0.9 * len(tasks) and {task.kit for task in solved} == {*KITS, HELD_OUT_KIT}
    assert len({task.instruction for task in tasks}) == len(tasks)


def test_a_task_is_the_same_each_time_and_saying_done_does_not_solve_it(device):
    for number in range(6):
        first, second = (GeneratedTask(number, split="train") for _ in range(2))
        actions = solve(device, first)
        assert (solve(device, second), second.instruction) == (actions, first.instruction)
        device.reset(first)
        assert device.is_solved([COMPLETE]) == (actions == [COMPLETE])


def test_a_setting_that_was_not_asked_for_fails_the_task_and_the_expert_undoes_it(device):
    for number in range(40):
        task = GeneratedTask(number, split="train")
        device.reset(task)
        named = {goal.widget for goal in device.progress.goals}
        if stray := next(
            (
                one
                for one in device.view.shown
                if one.role == "switch" and one.hit is one.widget and one.widget not in named
            ),
            None,
        ):
            break
    device.perform(Action("CLICK", bbox=stray.box))
    assert not device.is_solved([COMPLETE]) and stray.box.contains(device.expert_move()[1].tap_point)


def test_the_label_of_a_field_is_listed_in_the_held_out_kit(device):
    html = '<ion-input label="Nickname" label-placement="stacked" data-role="field" placeholder="Optional"></ion-input>'
    device.show(HELD_OUT_KIT, (360, 640), html, {"classes": "", "style": ""})
    assert {"Nickname", "Optional"} <= {one.text for one in device.view.shown}


def test_a_kit_an_icon_pack_and_some_wordings_are_held_out():
    assert HELD_OUT_KIT not in KITS and not {style.split(":")[0] for style in STYLES} & {
        style.split(":")[0] for style in HELD_OUT_STYLES
    }
    said = {}
    for split in ("train", "test"):
        words = Words("en", split, random.Random(0))
        said[split] = {words.say("open", x="X", noun="tab") for _ in range(4000)}
        said[split + " purposes"] = {text for control in words.pools["row"] for text in words.purposes(control)}
    assert said["train"] < said["test"] and said["test purposes"] and not said["train purposes"] & said["test purposes"]
