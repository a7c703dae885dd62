import random
from collections import Counter

import pytest

from dataset_scripts.folder import BuildReport, read_rows, write_dataset
from dataset_scripts.generated.questions import question_rows
from dataset_scripts.generated.questions.scenes import written_scenes
from dataset_scripts.generated.questions.tables import amounts_of
from devices_uihawk.generated.app import Widget
from devices_uihawk.generated.places import places_on
from devices_uihawk.generated.purposes import purposes_by_key, screen_purposes
from devices_uihawk.generated.view import Shown, View
from devices_uihawk.generated.words import Words
from processing_uihawk import Box


@pytest.fixture(scope="module")
def placed():
    return list(question_rows(200, 0, 0.5))


def test_an_answer_follows_from_its_evidence(placed):
    rows = [row for _, row in placed if "evidence" in row]
    assert set(Counter(row["screen_id"] for row in rows).values()) == {4, 5, 6, 7, 8}
    for row in rows:
        kind, (answer,) = row["id"].rpartition("-")[2], row["answers"]
        by_box = {tuple(one["box"]): one for one in row["elements"]}
        evidence = [by_box[tuple(box)] for box in row["evidence"]]
        assert not set("{}<>|") & set(row["query"])
        if kind == "count" or (kind == "button" and answer.isdecimal()):
            assert answer == str(len(evidence))
        elif kind == "status":
            assert evidence[0]["checked"] == (answer in ("On", "开启"))
        elif kind == "there":
            assert bool(evidence) == (answer in ("Yes", "是"))
        elif kind == "unsaid":
            assert not evidence and answer in ("The screen does not say.", "屏幕上没有显示。")
        elif kind not in ("on", "toggled", "is", "listed"):
            assert answer in evidence[0]["text"]


def test_each_purpose_is_taught_and_each_screen_without_a_dialog_has_its_summary(placed):
    assert {one.purpose for one in written_scenes("zh") if not one.is_held_out} == purposes_by_key().keys()
    summaries = {"en": {f"A screen for {one}." for one in screen_purposes()}}
    summaries["zh"] = {f"用于{one}的页面。" for one in screen_purposes().values()}
    found = [(config[-2:], row) for [(config, _)], row in placed if config.startswith("summarization")]
    assert 160 < len(found) < 220 and all(row["answers"][0] in summaries[language] for language, row in found)


def test_evidence_is_stored(placed, tmp_path):
    write_dataset(tmp_path, iter(placed), BuildReport(), "samples")
    stored = {row["id"]: row["evidence"] for _, row in read_rows(tmp_path, "test", ["qa"])}
    assert stored == {row["id"]: row["evidence"] for [(_, split)], row in placed if split == "test" and row["query"]}


def test_only_numbers_in_one_unit_are_compared():
    assert amounts_of(["-$1,200.50", "+$3.00"]) == [-1200.5, 3]
    assert amounts_of(["900 MB", "2 GB"]) == amounts_of(["3 May", "9 May"]) == amounts_of(["Room 1", "Room 2"]) == []


def test_a_rank_counts_from_an_end_that_is_in_view():
    rows = [Widget(at, "row", label) for at, label in enumerate(["Hidden", "Alpha", "Beta", "Gamma"])]
    Widget(9, "page").add(*rows)
    boxes = [Box(20, 300 + 100 * at, 200, 340 + 100 * at) for at in range(3)]
    shown = [
        Shown("row", box, box, row.label, False, False, False, row, row)
        for row, box in zip(rows[1:], boxes, strict=True)
    ]

    def meant(word, beyond):
        view = View((720, 1520), shown, beyond)
        places = (one for seed in range(60) for one in places_on(view, Words("en", "train", random.Random(seed)), 9))
        return {one.widget.label for one in places if word in one.phrase}

    assert meant("second ", {}) == {"Beta"} and meant("last", {}) == {"Gamma"} and meant("above Beta", {}) == {"Alpha"}
    assert meant("second ", {0: -1}) == set() and meant("last", {0: -1}) == {"Gamma"}
