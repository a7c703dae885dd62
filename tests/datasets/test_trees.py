import random
from itertools import groupby

import pytest
from datasets import load_dataset

from dataset_scripts import episode_steps
from dataset_scripts.folder import read_rows
from dataset_scripts.generated.goal_rows import goal_rows
from dataset_scripts.generated.noise import noisy_elements
from dataset_scripts.generated.wishes import wish_rows
from dataset_scripts.rendered import build_rendered
from dataset_scripts.trees import build_trees
from devices_uihawk.generated.intents import intents, label_intents
from devices_uihawk.generated.view import Shown, View
from devices_uihawk.generated.words import Words, taught_intents
from devices_uihawk.synthetic.lexicon import LANGUAGES, icon_names
from processing_uihawk import Action, Box, Element, InputError
from uihawk.evaluation import export_conversations
from uihawk.evaluation.cases import Cases


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trees")
    build_trees(folder, train=24, chinese_share=0.5, wishes=3)
    return folder


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    folder = tmp_path_factory.mktemp("described")
    build_trees(folder, train=0, described=30, chinese_share=0.5)
    return folder


def episodes_of(folder, kind=""):
    """An app's own episode has an id that ends in a number, and any other's ends in its kind."""
    rows = [row for _, row in read_rows(folder, "train", ["navigation"])]
    return [row for row in rows if row["id"].split("-")[-1].strip("0123456789") == kind]


def parts_of(marks):
    return {mark["part"] for mark in marks}


@pytest.mark.browser
def test_a_right_click_has_an_element_and_the_words_are_done_at_the_end(folder):
    for _, row in read_rows(folder, "train", ["navigation"]):
        assert len({len(row[name]) for name in ("images", "elements", "sizes", "actions", "taken", "marks")}) == 1
        for action, elements in zip(row["actions"], row["elements"], strict=True):
            if action.startswith("CLICK"):
                assert any(Action.parse(action).bbox.shared_area(Element.parse(one).box) for one in elements)
    ended = [row for row in episodes_of(folder) if "complete" in row["actions"][-1] and len(row["actions"]) > 1]
    assert len(ended) > 8 and all(parts_of(row["marks"][-1]) == {"done"} for row in ended)
    assert all(parts_of(row["marks"][0]) & {"here", "elsewhere"} for row in ended)


@pytest.mark.browser
def test_shorter_episodes_teach_to_stop_to_scroll_and_to_type(folder):
    finished, elsewhere, focused = (episodes_of(folder, kind) for kind in ("finished", "elsewhere", "focused"))
    assert {tuple(filter(None, row["actions"])) for row in finished} == {('DONE(status="complete")',)}
    assert {row["actions"][0] for row in elsewhere} == {'SCROLL(direction="up")'}
    assert focused and all(
        Action.parse(row["actions"][0]).text.lower() in row["instruction"].lower() for row in focused
    )


@pytest.mark.browser
def test_a_learner_acts_and_the_expert_says_what_was_right(tmp_path):
    back, seen = Action("PRESS", button="back"), []

    def learner(row):
        seen.append((len(row["elements"]), len(row["sizes"]), len(row["taken"]) + 1))
        return back

    build_trees(tmp_path, train=2, learner=learner)
    assert seen[:2] == [(1, 1, 1), (2, 2, 2)]
    assert {action for row in episodes_of(tmp_path) for action in row["taken"]} == {str(back)}
    assert any(action not in ("", str(back)) for row in episodes_of(tmp_path) for action in row["actions"])


@pytest.mark.browser
def test_a_described_episode_marks_what_is_typed_and_is_done_only_at_its_end(described):
    rows, typed = episodes_of(described), []
    for row in rows:
        for action, marks in zip(row["actions"], row["marks"], strict=True):
            assert (parts_of(marks) == {"done"}) == (action == 'DONE(status="complete")') or not action
            if action.startswith("TYPE"):
                values = [row["instruction"][one["start"] : one["stop"]] for one in marks if one["part"] == "value"]
                text = Action.parse(action).text.casefold()
                shown = [one["text"].casefold() for screen in row["elements"] for one in screen]
                is_carried = text not in row["instruction"].casefold() and any(text in one for one in shown)
                typed.append([value.casefold() for value in values] == ([] if is_carried else [text]))
    assert len(rows) == 30 and typed and all(typed)
    steps = [pair for row in rows for pair in zip(row["taken"], row["targets"], strict=True)]
    assert sum(bool(target) == action.startswith("CLICK") for action, target in steps) > 0.9 * len(steps)


@pytest.mark.browser
def test_an_episode_that_meets_its_goal_does_not_meet_a_rival_one(described):
    own, complete = {f"{row['id']}-rival": row for row in episodes_of(described)}, 'DONE(status="complete")'
    rivals = [row for row in episodes_of(described, "rival") if row["taken"][-1] == complete]
    assert len(rivals) > 5 and sum(row["actions"][-1] == complete for row in rivals) <= 1
    for row in rivals:
        twin = own[row["id"]]
        assert row["instruction"] != twin["instruction"]
        assert (row["taken"], row["elements"]) == (twin["taken"], twin["elements"])


@pytest.mark.browser
def test_described_episodes_can_have_screenshots_in_place_of_elements(tmp_path):
    build_rendered(tmp_path, train=0, test=0, described=1, chinese_share=0)
    row = episodes_of(tmp_path)[0]
    assert "elements" not in row and len(row["images"]) == len(row["taken"]) > 1
    assert row["images"][0] != row["images"][-1]


@pytest.mark.browser
def test_what_needs_screenshots_says_that_there_are_none(folder, tmp_path):
    for config in ("grounding_en", "navigation_en"):
        with pytest.raises(InputError, match="has no screenshot"):
            list(Cases(str(folder), "train", [config]))
    with pytest.raises(InputError, match="has no screenshot"):
        export_conversations(folder, tmp_path / "out")
    for streaming in (False, True):
        with pytest.raises(InputError, match="no screenshots"):
            episode_steps(load_dataset(str(folder), "navigation_en", split="train", streaming=streaming))


def test_an_app_is_misread_in_the_same_way_on_every_screen():
    boxes = [Box(0, 50 * at, 200, 50 * at + 30) for at in range(300)]
    shown = [Shown("row", box, box, f"Label {box.y1}", False, False, False, None, None) for box in boxes]
    whole, part = (noisy_elements(View((720, 15000), own, {}), "app") for own in (shown, shown[100:]))
    assert set(part) < set(whole)
    assert 250 < len({one.text for one in whole} & {one.text for one in shown}) < 300


@pytest.mark.parametrize("rows_of", [wish_rows, pytest.param(goal_rows, marks=pytest.mark.browser)])
def test_a_list_serves_several_queries_in_a_row_and_each_has_one_right_element(rows_of):
    rows = [row for _, row in rows_of(60, seed=0, chinese_share=0.5)]
    runs = [len(list(run)) for _, run in groupby(rows, lambda row: row["screen_id"])]
    assert len({row["id"] for row in rows}) == 60 and min(runs[:-1]) >= 7
    for row in rows:
        (right,) = (one for one in row["elements"] if list(one["box"]) == row["box"])
        assert len(row["elements"]) <= 16 and right["role"] in ("row", "icon")
        assert sum((one["role"], one["text"]) == (right["role"], right["text"]) for one in row["elements"]) == 1


def test_every_intent_has_labels_in_both_languages_and_every_icon_is_known():
    assert all(one.labels[language] for one in label_intents() for language in LANGUAGES)
    assert {one.labels["en"][0] for one in intents("icons.txt")} <= {f"{name} icon" for name in icon_names()}


def test_no_purpose_of_a_held_out_control_is_taught():
    taught = taught_intents()
    for language in LANGUAGES:
        controls = [one for pool in Words(language, "test", random.Random(0)).pools.values() for one in pool]
        kept = {text for one in controls if one.split in ("validation", "test") for text in one.purposes}
        assert len(kept) > 80 and kept.isdisjoint(text for one in taught for text in one.purposes[language])
