"""Turn a dataset's row into samples: conversations that end in their answer, with the screens that they are about."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from dataset_scripts.schemas import EPISODE_TASK, LANGUAGE_TASKS, Row
from processing_uihawk import Action, Box, InputError, parse_annotation, prompts
from processing_uihawk.processing_uihawk import IMAGE_KEYS
from processing_uihawk.prompts import Message

CHAT = "chat"  # a conversation that names no task
# A dataset's task, and the chat template's.
CHAT_TASKS = {**LANGUAGE_TASKS, "grounding": "ground", "annotation": "annotate"}
_TASKS = {name: task for task, name in CHAT_TASKS.items()}


@dataclass
class Sample:
    task: str
    messages: list[Message]  # with a placeholder for each of the screens
    screens: list[Row]  # each has an `image`, its `elements` and its `size`, any of which may be None
    label: Row = field(
        default_factory=dict
    )  # what the answer does not say: `also_right`, `marks`, `evidence`, `elements`

    @property
    def answer(self) -> str:
        return "".join(part.get("text") or "" for part in self.messages[-1]["content"]).strip()

    @property
    def action(self) -> Action | None:
        return Action.parse(self.answer) if self.task == EPISODE_TASK else None


def samples_of(row: Row, task: str, rng: random.Random) -> Iterator[Sample]:
    """`task` may be "", as a row that `load_dataset` gives has lost its config's name."""
    if "messages" in row:
        messages = _with_images(row["messages"], row)
        ends = (at for at, message in enumerate(messages, 1) if message["role"] == "assistant")
        yield from (_conversation(messages[:end]) for end in ends)
    elif "prompt" in row and "completion" in row:
        turns = (_as_messages(row["prompt"], "user"), _as_messages(row["completion"], "assistant"))
        yield _conversation(_with_images([message for own in turns for message in own], row))
    elif "actions" in row and "instruction" in row:
        yield from _steps(row)
    elif "action" in row and "instruction" in row:  # of `episode_steps`
        past = row.get("history_actions") or []
        episode = {"instruction": row["instruction"], "images": [*(row.get("history_images") or ()), row["image"]]}
        episode |= {"taken": [*past, ""], "actions": [*[""] * len(past), row["action"]]}
        yield from _steps(episode | {"targets": [*[""] * len(past), row.get("target")]})
    elif row.keys() & {"query", "box", "answers"} and row.keys() & {"image", "elements"}:
        yield _single(row, task or _task_of(row), rng)
    else:
        raise InputError(
            f"Cannot train on rows with the columns {', '.join(row)}. A row is a sample (image, query, box, answers), "
            "an episode (instruction, images, actions), or a conversation (messages, or prompt and completion)."
        )


def _task_of(row: Row) -> str:
    if not row.get("answers"):
        return "grounding"
    if row.get("query") or row.get("box"):
        return "referring" if row.get("box") else "qa"
    try:
        return "annotation" if parse_annotation(row["answers"][0]) else "summarization"
    except InputError:
        return "summarization"


def _single(row: Row, task: str, rng: random.Random) -> Sample:
    screen, box = {name: row.get(name) for name in ("image", "elements", "size")}, row.get("box") or ()
    if task == "grounding":
        messages = [
            *prompts.request("ground", row.get("query") or ""),
            prompts.answer(str(Box.parse(box)) if box else ""),
        ]
        return Sample(task, messages, [screen])
    messages = [
        *prompts.request(CHAT_TASKS[task], row.get("query") or "", box),
        prompts.answer(rng.choice(row["answers"])),
    ]
    if task == "annotation":  # its elements are the answer, and no input
        return Sample(task, messages, [screen | {"elements": None}], {"elements": screen["elements"]})
    return Sample(task, messages, [screen], {"evidence": row.get("evidence")} if task == "qa" else {})


def _steps(episode: Row) -> Iterator[Sample]:
    def column(name: str) -> Sequence[Any]:
        return episode.get(name) or [None] * len(episode["actions"])

    given = zip(column("images"), column("elements"), column("sizes"), strict=True)
    screens = [{"image": image, "elements": elements, "size": size} for image, elements, size in given]
    taken = [done or right for done, right in zip(column("taken"), episode["actions"], strict=True)]
    targets = [target or "" for target in column("targets")]
    for at, action in enumerate(episode["actions"]):
        if action:
            target = (targets[at] or column("step_instructions")[at] or "") if action.startswith("CLICK") else ""
            messages = prompts.request("navigate", episode["instruction"], (), taken[:at], targets[:at])
            label = {"also_right": column("also_right")[at], "marks": column("marks")[at]}
            yield Sample(EPISODE_TASK, [*messages, prompts.answer(action, target)], screens[: at + 1], label)


def _as_messages(value: str | list[Message], role: str) -> list[Message]:
    return [{"role": role, "content": value}] if isinstance(value, str) else value


def _with_images(messages: list[Message], row: Row) -> list[Message]:
    """As TRL has it: the row's `images` fill the placeholders, or else open the user's first turn."""
    images = list(row.get("images") or filter(None, [row.get("image")]))
    filled = []
    for message in messages:
        parts = [{"type": "text", "text": text}] if isinstance(text := message["content"], str) else text
        # Arrow gives every part the keys of all others.
        filled.append({**message, "content": [{k: v for k, v in part.items() if v is not None} for part in parts]})
    places = [part for message in filled for part in message["content"] if part["type"] == "image"]
    if not places and (first := next((message for message in filled if message["role"] == "user"), None)):
        first["content"][:0] = places = [{"type": "image"} for _ in images]
    empty = [part for part in places if part.keys().isdisjoint((*IMAGE_KEYS, "size"))]
    if len(empty) != len(images):
        raise InputError(f"A conversation has places for {len(empty)} images, and its row has {len(images)}.")
    for part, image in zip(empty, images, strict=True):
        part["image"] = image
    return filled


def _conversation(messages: list[Message]) -> Sample:
    parts = [part for message in messages for part in message["content"]]
    screens = [
        {
            "image": next(filter(None, map(part.get, IMAGE_KEYS)), None),
            **{k: part.get(k) for k in ("elements", "size")},
        }
        for part in parts
        if part["type"] == "image"
    ]
    bare = [
        {**message, "content": [{"type": "image"} if part["type"] == "image" else part for part in message["content"]]}
        for message in messages
    ]
    named = [part["task"] for part in parts if part.get("task")]
    asked = [part["task"] for part in messages[-2]["content"] if part.get("task")] if len(messages) > 1 else []
    sample = Sample(_TASKS.get(asked[-1], CHAT) if asked else CHAT, bare, screens)
    # As the chat template decides it.
    has_action = sample.answer.startswith(("CLICK(", "SCROLL(", "TYPE(", "PRESS(", "DONE("))
    if named[-1:] == ["navigate"] or (not named and has_action and len(screens) > 1):
        sample.task = EPISODE_TASK
    return sample
