import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

import pytest

from cli_uihawk.main import main
from dataset_scripts.curation import Review, annotate, dedupe, label
from dataset_scripts.curation.screens import Screen
from processing_uihawk import Box, Element, InputError
from tests.curated import ELEMENTS, built, labelled, seer


def rows_of(review, name="0.png"):
    return [{**asdict(sample), "number": number} for number, sample in enumerate(review.samples(name), 1)]


def item_with(review, words, name="0.png"):
    return next(item for item in review.view(name)["items"] if words in json.dumps(item, ensure_ascii=False))


def decide(review, words, verdict, name="0.png", **changes):
    decision = {"id": item_with(review, words, name)["id"], "verdict": verdict, **changes}
    review.decide(name, review.view(name)["revision"], [decision])


def accept_the_rest(review, name="0.png"):
    view = review.view(name)
    waiting = [{"id": item["id"], "verdict": "accept"} for item in view["items"] if item["state"] == "waiting"]
    review.decide(name, view["revision"], waiting)


def test_a_check_samples_a_tenth_and_passes_above_95(tmp_path):
    labelled(tmp_path, 100, None, ELEMENTS[1:2])
    for wrong, verdict in ((1, "Check 1 failed"), (0, "Check 2 passed")):
        Review(tmp_path).start_check()
        review = Review(tmp_path)
        sampled = review.waiting
        assert len(sampled) == 10
        for name in sampled:
            rows = rows_of(review, name)
            if wrong and name == sampled[0]:
                rows[0]["answers"] = ["店"]
            review.save(name, rows)
        assert review.status.startswith(verdict)
        assert ("95.0%" in review.status, len(review.waiting)) == (bool(wrong), 100 if wrong else 90)


def test_a_check_asks_for_a_fresh_look_and_its_last_step_can_be_undone(tmp_path):
    review = Review(labelled(tmp_path))
    decide(review, "Junk", "reject")
    accept_the_rest(review)
    review.start_check()
    assert [item["state"] for item in review.view("0.png")["items"]].count("waiting") == 7
    with pytest.raises(InputError, match="nothing to undo"):
        review.undo("0.png", review.view("0.png")["revision"])
    decide(review, "蓝牙", "reject")
    accept_the_rest(review)
    assert review.status.startswith("Check 1 failed") and "77.8%" in review.status and review.waiting == ["0.png"]
    review.undo("0.png", review.view("0.png")["revision"])
    decide(review, "蓝牙", "accept")
    accept_the_rest(review)
    assert review.status == "Check 1 passed: 100.0% of its samples were right. 1 of 1 images corrected."


def test_saved_rows_reach_the_twin_and_the_annotation(tmp_path):
    review = Review(labelled(tmp_path))
    rows = [row for row in rows_of(review) if row["answers"] not in (["Junk"], ["shows the signal"])]
    rows[0] |= {"answers": ["Wi-Fi"], "box": [40, 10, 100, 30]}
    review.save("0.png", [*rows, {"task": "qa", "query": "Why?", "answers": "Because"}])
    samples, annotation, _ = built(tmp_path, reviewed_only=False)
    assert [one for one in samples if one[0] == "grounding"] == [
        ("grounding", "Wi-Fi", [40, 10, 100, 30]),
        ("grounding", "蓝牙", [40, 60, 120, 80]),
    ]
    assert "TEXT Wi-Fi [40, 10, 100, 30]" in annotation and "Junk" not in annotation and "ICON_WIFI" in annotation
    first, *_, last = review.samples("0.png")
    assert (first.labelled_by, first.corrected, last.query, last.labelled_by) == ("template", True, "Why?", "reviewer")
    assert review.waiting == []


@pytest.mark.parametrize("reads_again", [False, True])
@pytest.mark.parametrize(
    "change", [lambda rows: rows[1:], lambda rows: [rows[0] | {"answers": ["Wi-Fi"]}, *rows[1:]]], ids=["drop", "edit"]
)
def test_stale_rows_are_refused(tmp_path, change, reads_again):
    first, second = Review(labelled(tmp_path)), Review(tmp_path)
    stale = rows_of(second)
    first.save("0.png", change(rows_of(first)))
    kept = (second if reads_again else first).samples("0.png")
    with pytest.raises(InputError, match="nothing was saved"):
        second.save("0.png", stale)
    assert first.samples("0.png") == kept


def test_stale_rows_do_not_reject_what_was_labelled_since(tmp_path):
    review = Review(labelled(tmp_path, chat=None))
    rows = rows_of(review)
    label(tmp_path, seer)
    with pytest.raises(InputError, match="changed since they were read"):
        review.save("0.png", rows)


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ({"task": "grounding", "query": "a", "box": "0,0,999,9"}, r"row 1, field 'box'.*outside the image"),
        ({"task": "grounding", "query": "a", "box": "0,0,9,9", "answers": "b"}, "a grounding sample has no answers"),
        ({"task": "summarization", "answers": "\ud800"}, "half of a Unicode character"),
        ({"task": "summarization", "answers": "A shop.", "number": 1}, "another number now"),
    ],
)
def test_a_bad_row_changes_nothing(tmp_path, row, problem):
    review = Review(labelled(tmp_path))
    with pytest.raises(InputError, match=problem):
        review.save("0.png", [row])
    assert len(review.samples("0.png")) == 11 and review.waiting == ["0.png"]


def test_of_simultaneous_decisions_one_is_stored_and_the_others_refused(tmp_path):
    view = Review(labelled(tmp_path)).view("0.png")
    with ThreadPoolExecutor(8) as pool:
        tries = [
            pool.submit(Review(tmp_path).decide, "0.png", view["revision"], [{"id": item["id"], "verdict": "reject"}])
            for item in view["items"]
        ]
    assert sum("another tab or process" in str(one.exception()) for one in tries) == 7
    assert [item["state"] for item in Review(tmp_path).view("0.png")["items"]].count("rejected") == 1


def test_a_later_model_sees_the_decisions_and_its_samples_wait(tmp_path):
    review, prompts = Review(labelled(tmp_path, chat=None)), []
    decide(review, "Junk", "reject")
    decide(review, "Wi-Fj", "edit", text="Wi-Fi")
    decide(review, "ICON_WIFI", "edit", box=[140, 4, 172, 36])
    accept_the_rest(review)
    assert review.waiting == []
    label(tmp_path, lambda messages: prompts.append(messages[1]["content"][1]["text"]) or seer(messages))
    assert len(prompts) == 4 and all("Wi-Fi" in one and "Junk" not in one and "Wi-Fj" not in one for one in prompts)
    assert review.waiting == ["0.png"] and item_with(review, "ICON_WIFI")["state"] == "waiting"
    assert ("referring", "shows the signal", [140, 4, 172, 36]) in built(tmp_path)[0]
    assert {words for _, words, _ in built(tmp_path, reviewed_only=True)[0]} == {"Wi-Fi", "蓝牙"}
    decide(review, "ICON_WIFI", "reject")
    assert "signal" not in str(built(tmp_path))


def test_a_new_text_reaches_the_model_made_samples_that_quote_it(tmp_path):
    icon = Element("ICON_WIFI", Box(4, 4, 36, 36), "sign")
    review = Review(labelled(tmp_path, elements=[replace(ELEMENTS[0], children=(icon,))]))
    decide(review, "ICON_WIFI", "edit", text="signal")
    decide(review, "ICON_WIFI", "edit", text="network")
    assert {words for _, words, box in built(tmp_path)[0] if box} == {
        "network",
        "shows the network",
        "check my network",
    }


@pytest.mark.parametrize("labels_again", [False, True])
def test_decisions_outlive_a_new_annotation(tmp_path, labels_again):
    review, screen = Review(labelled(tmp_path)), Screen(tmp_path / "0.png")
    for words in ("Junk", "ICON_WIFI", "raining"):
        decide(review, words, "reject")
    decide(review, "Wi-Fj", "edit", text="Wi-Fi")
    decide(review, "蓝牙", "accept")
    before = built(tmp_path)[0]
    # In another order, with other boxes and a new misreading, without an accepted element and with a new one.
    found = [
        Element("TEXT", Box(42, 112, 70, 128), "Junk"),
        Element("TEXT", Box(41, 11, 118, 31), "VVi-Fj"),
        Element("ICON_OTHER", Box(5, 5, 37, 37)),
        Element("IMAGE", Box(0, 200, 180, 300)),
    ]
    screen.write_elements("tree", found, "tree")
    annotate(tmp_path, redo=True)
    if labels_again:
        screen.file("samples").unlink()
    label(tmp_path, seer)
    samples, annotation, _ = built(tmp_path)
    assert samples == before
    assert annotation == "TEXT Wi-Fi [40, 10, 120, 30]\nTEXT 蓝牙 [40, 60, 120, 80]\nIMAGE [0, 200, 180, 300]"


def test_a_rejected_text_does_not_return_line_by_line_and_takes_no_neighbour_with_it(tmp_path):
    box = Box(0, 0, 180, 90)
    elements = [Element("TEXT", box, "Win a new phone. Tap here today"), Element("TEXT", box, "Offers")]
    review = Review(labelled(tmp_path, chat=None, elements=elements))
    decide(review, "Win a", "reject")
    lines = ["Win a new", "phone. Tap hera", "Close"]
    found = [Element("TEXT", Box(0, 30 * at, 150, 30 * at + 20), line) for at, line in enumerate(lines)]
    Screen(tmp_path / "0.png").write_elements("annotation", found, "ocr")
    samples, annotation, _ = built(tmp_path)
    assert [words for _, words, _ in samples] == ["Offers", "Offers"] and annotation == "TEXT Close [0, 60, 150, 80]"


def test_a_rejected_group_frees_its_elements_and_a_new_one_joins_its_group(tmp_path):
    review = Review(labelled(tmp_path))
    new = {"verdict": "edit", "type": "TEXT", "text": "On", "box": [130, 10, 170, 30]}
    review.decide("0.png", review.view("0.png")["revision"], [new])
    assert "30]\n  TEXT On [130, 10, 170, 30]\n)" in built(tmp_path)[1]
    decide(review, "WIDGET", "reject")
    assert built(tmp_path)[1].startswith("ICON_WIFI [4, 4, 36, 36]\nTEXT Wi-Fj [40, 10, 120, 30]\nTEXT On")


def test_decisions_follow_a_screenshot_through_dedupe_and_win_over_a_copy(tmp_path):
    folder = labelled(tmp_path / "all")
    for path in list(folder.glob("0.png*")):
        path.with_name("copy" + path.name[1:]).write_bytes(path.read_bytes())
    decide(Review(folder), "Junk", "reject", "copy.png")
    assert "Junk" not in built(folder, "copy.png")[1]
    decide(Review(folder), "Junk", "reject")
    dedupe(folder, tmp_path / "kept")
    assert "Junk" not in str(built(tmp_path / "kept"))


def test_the_decisions_on_all_copies_are_built(tmp_path):
    folder = labelled(tmp_path / "all")
    for path in list(folder.glob("0.png*")):
        path.with_name("copy" + path.name[1:]).write_bytes(path.read_bytes())
    review = Review(folder)
    decide(review, "蓝牙", "edit", text="Bluetooth")
    decide(review, "ICON_WIFI", "edit", box=[0, 0, 30, 30])
    accept_the_rest(review)
    decide(review, "Junk", "reject", "copy.png")
    decide(review, "Wi-Fj", "edit", "copy.png", text="Wi-Fi")
    decide(review, "ICON_WIFI", "edit", "copy.png", box=[9, 9, 39, 39])
    accept_the_rest(review, "copy.png")
    dedupe(folder, tmp_path / "kept")
    samples, _, report = built(folder, reviewed_only=True)
    assert {words for _, words, box in samples if box} == {"Wi-Fi", "Bluetooth"}
    assert "Skipped 1: cards that were edited differently on the copies '0.png' and 'copy.png'" in report
    assert built(tmp_path / "kept", reviewed_only=True)[0] == samples


def test_a_request_that_fits_two_boxes_is_left_out_until_it_fits_one(tmp_path):
    review = Review(labelled(tmp_path))
    decide(review, "Junk", "edit", text="wi-fj")
    review.save("0.png", rows_of(review)[:-1])
    samples, _, report = built(tmp_path)
    assert [words for task, words, _ in samples if task == "grounding"] == ["check my signal", "蓝牙"]
    assert "Skipped 2: requests that fit more than one box" in report
    decide(review, "Wi-Fj", "reject")
    assert ("grounding", "wi-fj", [40, 110, 120, 130]) in built(tmp_path)[0]


def test_a_damaged_file_in_a_folder_of_version_1_costs_no_correction(tmp_path):
    file = Screen(labelled(tmp_path, 3, None) / "0.png").file("samples")
    (tmp_path / "review.json").write_text('{"format_version": 1, "corrected": ["0.png", "1.png"], "rounds": []}')
    whole = file.read_bytes()
    file.write_bytes(whole[:40])
    review = Review(tmp_path)
    assert review.waiting == ["0.png", "2.png"]
    with pytest.raises(InputError, match=r"0\.png\.samples\.json"):
        review.view("0.png")
    file.write_bytes(whole)
    assert Review(tmp_path).waiting == ["2.png"]


def test_the_command_says_how_much_was_reviewed_and_can_keep_only_that(tmp_path, capsys):
    review = Review(labelled(tmp_path / "screens", 2))
    decide(review, "Junk", "reject")
    accept_the_rest(review)
    decide(review, "蓝牙", "accept", "1.png")
    command = ["data", "curated", "--sources", str(tmp_path / "screens"), "--out", str(tmp_path / "data")]
    main([*command, "--num-proc", "2"])
    said = capsys.readouterr().out
    assert "Reviewed: 11 of 20 samples and 1 of 2 screen annotations. The rest is built too" in said
    assert "Skipped 2: samples that a reviewer rejected" in said
    main([*command, "--reviewed-only"])
    assert "Skipped 9: samples that are not reviewed" in (tmp_path / "data" / "README.md").read_text("utf-8")
    samples, annotation, _ = built(tmp_path / "screens", "1.png", reviewed_only=True)
    assert [words for _, words, _ in samples] == ["蓝牙", "蓝牙"] and annotation is None


def test_a_folder_of_version_1_keeps_its_corrections_and_its_open_check(tmp_path):
    labelled(tmp_path, 3, None)
    screen = Screen(tmp_path / "0.png")
    labels = screen.read_labels()
    labels.samples = [replace(labels.samples[0], answers=["Wi-Fi"], corrected=True), labels.samples[1]]
    screen.write_labels(labels)
    rounds = [
        {"images": ["1.png"], "counts": {"1.png": [3, 6]}, "accuracy": 0.5},
        {"images": ["0.png", "2.png"], "counts": {"0.png": [1, 6]}},
    ]
    state = tmp_path / "review.json"
    state.write_text(json.dumps({"format_version": 1, "corrected": ["0.png", "1.png"], "rounds": rounds}))
    before = built(tmp_path, reviewed_only=True)
    assert [words for _, words, _ in before[0]] == ["Wi-Fi", "蓝牙"] and "Reviewed: 8 of 14 samples" in before[2]
    assert not screen.file("decisions").exists()

    review = Review(tmp_path)
    assert json.loads(state.read_text())["format_version"] == 2 and built(tmp_path, reviewed_only=True) == before
    assert review.samples("0.png") == labels.samples and "TEXT Wi-Fi [" in built(tmp_path)[1]
    assert review.status == "Check 2: 1 of 2 sampled images to go."
    accept_the_rest(review, "2.png")
    assert "Check 2 failed" in review.status and "58.3%" in review.status

    state.write_text('{"format_version": 3}')
    with pytest.raises(InputError, match="upgrade UI-Hawk"):
        Review(tmp_path)


def test_labelling_a_corrected_image_of_version_1_does_not_approve_the_new_samples(tmp_path):
    labelled(tmp_path, 2, None)
    (tmp_path / "review.json").write_text('{"format_version": 1, "corrected": ["0.png"], "rounds": []}')
    label(tmp_path, seer)
    assert "Reviewed: 6 of 22 samples" in built(tmp_path)[2]
