"""The two row layouts of every dataset folder."""

import hashlib
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from datasets import Features, Image, List, Value

from processing_uihawk import Action

Row = dict[str, Any]
SPLITS = ("train", "validation", "test")
SAMPLE_TASKS = ("grounding", "referring", "qa", "summarization", "annotation")
EPISODE_TASK = "navigation"
# The tasks that a model answers in words, each with its name in a prompt.
LANGUAGE_TASKS = {"referring": "refer", "qa": "ask", "summarization": "summarize", EPISODE_TASK: "navigate"}

SAMPLE_FEATURES = Features(
    {
        "id": Value("string"),
        "screen_id": Value("string"),
        "image": Image(),
        "query": Value("string"),  # "" where the task has none
        "box": List(Value("float64")),  # [x1, y1, x2, y2] in pixels; [] where the task has none
        "answers": List(Value("string")),
    }
)

# The lists have one entry a step; see `Step`.
EPISODE_FEATURES = Features(
    {
        "id": Value("string"),
        "instruction": Value("string"),
        "category": Value("string"),
        "screen_ids": List(Value("string")),
        "images": List(Image()),
        "actions": List(Value("string")),
        "targets": List(Value("string")),
        "step_instructions": List(Value("string")),
        "points": List(List(Value("float64"))),
        "box_sources": List(Value("string")),
    }
)

# Columns that only a benchmark's rows have. Its results are grouped by them.
_BENCHMARK_FEATURES = {
    **{name: Value("string") for name in ("platform", "element", "source", "group", "application", "subset")},
    "test_sets": List(Value("string")),
    "also_right": List(List(Value("string"))),  # for each step, other actions that the benchmark's rule accepts
    "merged_steps": List(Value("int64")),  # those that AndroidControl's paper scores as one with the step before
    "os_atlas_steps": List(Value("int64")),  # those that OS-Atlas scores
}

# As `Element.parse` reads it.
ELEMENT = {
    "box": List(Value("float64")),
    **{name: Value("string") for name in ("type", "role", "text")},
    **{name: Value("bool") for name in ("checked", "focused", "covered")},
    "names": List(Value("string")),
}
_MARK = {"start": Value("int64"), "stop": Value("int64"), "part": Value("string")}  # see `WORD_PARTS`
# A row with elements needs no picture, but then its screen's [width, height]. An annotation's elements are its answer.
_OPTIONAL_SAMPLE_FEATURES = {
    "elements": List(ELEMENT),
    "size": List(Value("int64")),
    "evidence": List(List(Value("float64"))),  # the boxes of the elements that an answer is read from
}
_OPTIONAL_EPISODE_FEATURES = {
    "elements": List(List(ELEMENT)),
    "sizes": List(List(Value("int64"))),
    "taken": List(Value("string")),  # what was done, where `actions` has what was right, or "" for no lesson
    "marks": List(List(_MARK)),  # spans of the instruction; a later one covers an earlier one
}


class Screenshot(NamedTuple):
    id: str
    name: str  # a file name, for its extension
    content: bytes

    @classmethod
    def by_content(cls, name: str, content: bytes) -> "Screenshot":
        return cls(hashlib.sha256(content).hexdigest()[:16], name, content)

    @property
    def cell(self) -> Row:
        return {"bytes": self.content, "path": self.name}


class Step(NamedTuple):
    screenshot: Screenshot
    action: Action
    target: str = ""  # a phrase for what a click lands on
    instruction: str = ""  # for this step alone
    point: Sequence[float] = ()  # where the finger touched, in pixels
    box_source: str = ""  # where a click's box came from


def sample_row(
    sample_id: str, screenshot: Screenshot, query: str = "", box: Sequence[float] = (), answers: Sequence[str] = ()
) -> Row:
    cells = {"query": query, "box": list(box), "answers": list(answers)}
    return {"id": sample_id, "screen_id": screenshot.id, "image": screenshot.cell, **cells}


def episode_row(episode_id: str, instruction: str, category: str, steps: Sequence[Step]) -> Row:
    return {
        "id": episode_id,
        "instruction": instruction,
        "category": category,
        "screen_ids": [step.screenshot.id for step in steps],
        "images": [step.screenshot.cell for step in steps],
        "actions": [str(step.action) for step in steps],
        "targets": [step.target for step in steps],
        "step_instructions": [step.instruction for step in steps],
        "points": [list(step.point) for step in steps],
        "box_sources": [step.box_source for step in steps],
    }


def task_of(config: str) -> str:
    """Configs of samples are named `<task>_<language>`; every other config holds episodes."""
    task = config.rpartition("_")[0]
    return task if task in SAMPLE_TASKS else EPISODE_TASK


def features_of(config: str, row: Row) -> Features:
    is_episode = task_of(config) == EPISODE_TASK
    optional = _BENCHMARK_FEATURES | (_OPTIONAL_EPISODE_FEATURES if is_episode else _OPTIONAL_SAMPLE_FEATURES)
    shared = EPISODE_FEATURES if is_episode else SAMPLE_FEATURES
    return Features({**shared, **{name: feature for name, feature in optional.items() if name in row}})


def language_of(*texts: str) -> str:
    return "zh" if re.search(r"[\u3400-\u9fff]", "".join(texts)) else "en"
