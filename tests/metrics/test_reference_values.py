"""The values that the original scorers gave, row by row."""

import json

import pytest

from processing_uihawk import Action


def columns(private_data, name):
    rows = [json.loads(line) for line in (private_data / "metrics" / name).read_text("utf-8").splitlines()]
    return {key: [row[key] for row in rows] for key in rows[0]}


def test_screen_qa(private_data, metric):
    given = columns(private_data, "screen_qa.jsonl")
    found = metric("screen_qa").compute(
        predictions=given["prediction"], references=given["references"], per_sample=True
    )
    for name in ("f1", "exact_match"):
        assert [row[name] / 100 for row in found["per_sample"]] == pytest.approx(given[name], abs=1e-9)


def test_cider(private_data, metric):
    given = columns(private_data, "cider.jsonl")
    tokenized = metric("cider").compute(
        predictions=given["prediction_tokenized"],
        references=given["references_tokenized"],
        tokenized=True,
        per_sample=True,
    )
    assert [row["cider"] / 100 for row in tokenized["per_sample"]] == pytest.approx(given["cider"], abs=1e-6)
    raw = metric("cider").compute(predictions=given["prediction"], references=given["references"])
    assert raw["cider"] == pytest.approx(tokenized["cider"], abs=1)


def test_gui_odyssey(private_data, metric):
    def action(kind, value, box=None):
        if kind == "CLICK":
            return str(Action(kind, bbox=box) if box else Action(kind, point=value))
        return str(Action(kind, text=value) if kind == "TYPE" else Action(kind, direction=value.lower()))

    given = columns(private_data, "gui_odyssey.jsonl")
    found = metric("action_matching").compute(
        predictions=list(map(action, given["type"], given["predicted"])),
        references=list(map(action, given["type"], given["gold"], given["gold_box"])),
        gold_points=[gold if isinstance(gold, list) else None for gold in given["gold"]],
        image_sizes=[[1000, 1000]] * len(given["gold"]),
        rule="gui_odyssey",
        per_sample=True,
    )
    assert [row["is_correct"] for row in found["per_sample"]] == given["correct"]
