"""Our metrics as reward functions for TRL's `GRPOTrainer`, on what `uihawk data export --completions` wrote.

A reply is read in its row's dialect and scored as `uihawk evaluate` scores it, from 0 to 1. A function gives None for
the rows of other tasks, which TRL leaves out, so they can all be used on a mixed dataset.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from dataset_scripts.schemas import EPISODE_TASK, Row
from evaluate_metrics.screen_qa.screen_qa import score_answer
from evaluate_metrics.ui_grounding.ui_grounding import place
from processing_uihawk import InputError
from processing_uihawk.prompts import Message

from ..models.dialects import dialect_named
from .cases import Case
from .scoring import Answered, Scorer

__all__ = ["action_reward", "answer_reward", "click_reward", "format_reward", "iou_reward"]

Completions = Sequence[Sequence[Message]]
Rewards = list[float | None]


def click_reward(completions: Completions, **columns: Any) -> Rewards:
    """For grounding: whether the point, or the box's centre, is in the target."""
    return [
        float(place(text, case.box).is_inside) if case.task == "grounding" else None
        for case, text, _ in _answered(completions, columns)
    ]


def iou_reward(completions: Completions, **columns: Any) -> Rewards:
    """For grounding: the box's IoU with the target, which is 0 for a point."""
    return [
        float(place(text, case.box).iou) if case.task == "grounding" else None
        for case, text, _ in _answered(completions, columns)
    ]


def action_reward(completions: Completions, **columns: Any) -> Rewards:
    """For a step: whether the action matches, by the dataset's rule."""
    return [
        float(_matches(row, reference["rule"])) if row.case.task == EPISODE_TASK else None
        for row, reference in zip(_answered(completions, columns), _references(columns), strict=True)
    ]


def answer_reward(completions: Completions, **columns: Any) -> Rewards:
    """For questions, regions and summaries: the word F1. CIDEr needs a corpus, and a batch may hold one prompt."""
    return [
        None if case.task in ("grounding", EPISODE_TASK) else score_answer(text, case.answers).f1
        for case, text, _ in _answered(completions, columns)
    ]


def format_reward(completions: Completions, **columns: Any) -> Rewards:
    """For every task: whether the reply holds an answer at all, such as a place on the screen."""
    return [float(bool(row.prediction)) for row in _answered(completions, columns)]


def _references(columns: dict[str, Any]) -> list[Row]:
    if "reference" not in columns:
        raise InputError("The rewards need the column `reference`; write it with `uihawk data export --completions`.")
    return columns["reference"]


def _answered(completions: Completions, columns: dict[str, Any]) -> Iterator[Answered]:
    for reference, turns in zip(_references(columns), completions, strict=True):
        given = {name: reference[name] for name in ("config", "box", "answers", "point")}
        case, size = Case(id="", image=b"", query="", group="", **given), tuple(reference["size"])
        dialect, reply = dialect_named(reference["dialect"])(max_pixels=reference["max_pixels"]), _text(turns[-1])
        read = {"grounding": dialect.read_place, EPISODE_TASK: dialect.read_action}.get(case.task)
        try:
            found = read(reply, size) if read else dialect.read_answer(reply)
        except ValueError:
            found = None
        yield Answered(case, "" if found is None else str(found), size)


def _text(turn: Message) -> str:
    """As the model wrote it. TRL takes tool calls out of the text, where the tokenizer knows their form."""
    calls = (f"<tool_call>{json.dumps(call['function'])}</tool_call>" for call in turn.get("tool_calls") or ())
    return "".join([turn.get("content") or "", *calls])


def _matches(row: Answered, rule: str) -> bool:
    # Some rules cannot judge a click that was recorded without a box. GUI-Odyssey's asks that it be near.
    verdict = Scorer(rule).match(row).is_correct
    return bool(Scorer("gui_odyssey").match(row).is_correct if verdict is None else verdict)
