from collections import Counter, defaultdict

import numpy as np
import pytest

from dataset_scripts.folder import read_rows
from dataset_scripts.rendered import build_rendered
from dataset_scripts.schemas import SAMPLE_TASKS, task_of
from devices_uihawk.generated.icons import APP_PACKS
from devices_uihawk.synthetic.lexicon import LANGUAGES, Lexicon, icon_terms, label_terms
from processing_uihawk import Action, Box, Element, InputError, load_image, parse_annotation
from processing_uihawk.ocr import TextReader
from uihawk.detection.examples import read_examples
from uihawk.evaluation.cases import Cases


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rendered")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dataset_scripts.generated.icon_sheets.PACKS", APP_PACKS)  # the others need not be fetched
        build_rendered(folder, train=8, test=0, seed=1, chinese_share=0.3, absent_share=0.25, icon_sheets=1)
    return folder


@pytest.fixture(scope="module")
def rows(folder):
    by_task = defaultdict(list)
    for config, row in read_rows(folder, "train"):
        by_task[task_of(config)].append(row)
    return by_task


def test_the_vocabulary_is_whole():
    english, chinese = (Lexicon(language, None) for language in LANGUAGES)
    assert english.wording.keys() == chinese.wording.keys()
    for group in ("setting", "destination", "command"):
        assert {term.key for term in label_terms("zh", group)} <= set(icon_terms("zh"))


@pytest.mark.browser
def test_a_larger_build_contains_a_smaller_one_of_the_same_seed(tmp_path, rows):
    build_rendered(tmp_path, train=2, test=0, seed=1, chinese_share=0.3)
    larger = {row["id"]: row for own in rows.values() for row in own}
    smaller = [row for _, row in read_rows(tmp_path, "train")]
    assert len(smaller) > 20 and all(row == larger[row["id"]] for row in smaller)


@pytest.mark.browser
def test_every_task_and_action_is_emitted(rows):
    assert set(rows) == {*SAMPLE_TASKS, "navigation"}
    assert {row["id"].split("-")[-1] for row in rows["grounding"]} >= {"text", "icon", "intent", "absent"}
    steps = [step for row in rows["navigation"] for step in zip(row["actions"], row["targets"], strict=True)]
    assert {Action.parse(action).type for action, _ in steps} == {"CLICK", "SCROLL", "TYPE", "PRESS", "DONE"}
    assert all(bool(target) == action.startswith("CLICK") for action, target in steps)
    assert all(row["actions"][-1].startswith("DONE") for row in rows["navigation"] if len(row["actions"]) > 1)
    scrolls = Counter(Action.parse(action).direction for action, _ in steps)
    assert min(scrolls["up"], scrolls["down"]) >= 3


@pytest.mark.browser
def test_a_query_has_one_box_and_something_is_drawn_in_it(rows):
    images, boxes = {}, {}
    for row in filter(lambda row: row["box"], rows["grounding"]):
        if row["screen_id"] not in images:
            images[row["screen_id"]] = load_image(row["image"]["bytes"])
        box = Box.parse(row["box"]).require_inside(images[row["screen_id"]].size)
        assert boxes.setdefault((row["screen_id"], row["query"].lower()), box) == box
        assert np.ptp(np.asarray(images[row["screen_id"]].crop(box)), axis=(0, 1)).max() > 10, row["id"]


@pytest.mark.browser
def test_text_is_where_its_box_says(rows):
    row = rows["annotation"][0]
    texts = [one for one in parse_annotation(row["answers"][0]) if one.text]
    lines = [
        line
        for line in TextReader().read(load_image(row["image"]["bytes"]))
        if line.text in {one.text for one in texts}
    ]
    assert len(lines) >= 3
    assert all(any(one.text == line.text and one.box.contains(line.box.center) for one in texts) for line in lines)


@pytest.mark.browser
def test_annotations_name_their_icons_and_train_a_detector(folder, rows):
    (sheet,) = (row for row in rows["annotation"] if row["id"].startswith("icons"))
    elements = list(map(Element.parse, sheet["elements"]))
    icons = [one for one in elements if one.role == "icon"]
    assert 45 <= len(icons) < len(elements) and all(one.text == one.names[0] for one in icons)
    assert [one.box for one in parse_annotation(sheet["answers"][0])] == [one.box for one in elements]
    assert {"TEXT", "ICON"} <= {name for example in read_examples(folder) for name in example.classes}


@pytest.mark.browser
def test_absent_targets_have_their_share_and_are_not_scored(folder, rows):
    absent = {row["id"] for row in rows["grounding"] if not row["box"]}
    assert len(absent) / (len(rows["grounding"]) - len(absent)) == pytest.approx(0.25, abs=0.05)
    cases = Cases(str(folder), "train")
    assert {case.id for case in cases if case.task == "grounding"} == {row["id"] for row in rows["grounding"]} - absent
    assert "target is not on the screen" in cases.notes[-1]


@pytest.mark.browser
def test_annotated_apps_give_only_annotations_with_their_states(tmp_path):
    build_rendered(tmp_path, train=0, test=0, annotated=8)
    configs, found = zip(*read_rows(tmp_path, "train"), strict=True)
    assert set(map(task_of, configs)) == {"annotation"} and 8 < len({row["id"] for row in found}) == len(found)
    elements = [Element.parse(cell) for row in found for cell in row["elements"]]
    assert {one.role for one in elements if one.focused} == {"field"}
    assert any(one.checked for one in elements) and any(one.covered for one in elements)


def test_a_missing_browser_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("UIHAWK_CHROMIUM", str(tmp_path / "absent"))
    with pytest.raises(InputError, match="No Chromium was found"):
        build_rendered(tmp_path / "out", train=1)
    assert not list(tmp_path.iterdir())
