"""Read a dataset folder into what the two training phases need, grouped by screen."""

import hashlib
import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from datasets import Dataset

from dataset_scripts.folder import read_rows
from dataset_scripts.schemas import EPISODE_TASK, Row, task_of
from dataset_scripts.steps import step_of
from processing_uihawk import Action, InputError, load_image
from processing_uihawk.files import replacing_file
from processing_uihawk.ocr import TextReader

logger = logging.getLogger(__name__)
_reader = cache(TextReader)

# A dataset's task, and the chat template's.
LANGUAGE_TASKS = {"referring": "refer", "qa": "ask", "summarization": "summarize", EPISODE_TASK: "navigate"}
CHAT_TASKS = {**LANGUAGE_TASKS, "grounding": "ground", "annotation": "annotate"}


def stored(image: dict[str, Any], folder: Path) -> str:
    """Write a screenshot once, under its hash, so that rows carry a path and memory stays flat."""
    path = folder / hashlib.sha256(image["bytes"]).hexdigest()[:32]
    if not path.exists():
        with replacing_file(path) as draft:
            draft.write_bytes(image["bytes"])
    return str(path)


def stored_steps(row: Row, folder: Path, history: int) -> Iterator[Row]:
    """An episode's steps, with paths in place of its images."""
    episode = {**row, "images": [stored(image, folder) for image in row["images"]]}
    for number in range(len(row["actions"])):
        targets = row["targets"][max(0, number - history) : number]
        yield {**step_of(episode, number, history), "history_targets": targets}


def grounding_screens(dataset: str | Path, screens_folder: str | Path, split: str = "train") -> Dataset:
    """One row a screen: `screen` (a path), `queries` and `boxes`."""
    screens: dict[str, Row] = {}
    for _, row in read_rows(dataset, split, tasks=["grounding"]):
        path = stored(row["image"], Path(screens_folder))
        screen = screens.setdefault(path, {"screen": path, "queries": [], "boxes": []})
        screen["queries"].append(row["query"])
        screen["boxes"].append(row["box"])
    if not screens:
        raise InputError(f"{str(dataset)!r} has no grounding samples in its {split} split.")
    return Dataset.from_list(list(screens.values()))


def click_target(step: Row) -> str:
    """A phrase for what a click lands on: the given one, else the step's instruction, else the text under it."""
    if given := step["target"] or step["step_instruction"]:
        return given
    click, lines = Action.parse(step["action"]), _reader().read(load_image(step["image"]))
    if click.bbox is None:
        return next((line.text for line in lines if line.box.contains(click.tap_point)), "")
    return next((line.text for line in lines if click.bbox.contains(line.box.center)), "")


def turns_of(task: str, row: Row, folder: Path, history: int) -> Iterator[tuple[list[str], Row]]:
    """Yield (screens, turn) for a sample, or for each step of an episode."""
    turn = {"task": task, "text": "", "box": [], "answer": "", "target": "", "past_actions": [], "past_targets": []}
    if task != EPISODE_TASK:
        turn.update(text=row["query"], box=row["box"], answer=row["answers"][0])
        yield [stored(row["image"], folder)], turn
        return
    for step in stored_steps(row, folder, history):
        target = click_target(step) if step["action"].startswith("CLICK") else ""
        turn = {**turn, "text": row["instruction"], "answer": step["action"], "target": target}
        turn.update(past_actions=step["history_actions"], past_targets=step["history_targets"])
        yield [*step["history_images"], step["image"]], turn


def conversations(
    dataset: str | Path,
    screens_folder: str | Path,
    turns_per_screen: dict[str, float],
    *,
    max_screens: int | None = None,
    episode_repeats: int = 0,
    history: int = 4,
    seed: int = 0,
    split: str = "train",
) -> Dataset:
    """One row for each screen and history: `screens`, and the `turns` that start from them.

    `turns_per_screen` caps each task; a cap of 0.25 gives one turn to a quarter of the screens. `max_screens` limits
    the rows without history. Later steps of episodes are all kept, and `episode_repeats` adds whole episodes again.
    """
    if unknown := set(turns_per_screen) - set(LANGUAGE_TASKS):
        raise InputError(f"Cannot train the language model on {min(unknown)!r}; choose from {list(LANGUAGE_TASKS)}.")
    groups: dict[tuple[tuple[str, ...], tuple[str, ...]], dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    left_out: Counter[str] = Counter()
    episode_rows: list[Row] = []
    for config, row in read_rows(dataset, split, tasks=list(turns_per_screen)):
        for screens, turn in turns_of(task_of(config), row, Path(screens_folder), history):
            if turn["task"] == EPISODE_TASK and turn["answer"].startswith("CLICK") and not turn["target"]:
                left_out[config] += 1
            else:
                groups[tuple(screens), (*turn["past_actions"], *turn["past_targets"])][turn["task"]].append(turn)
                if len(row.get("actions", ())) > 1:
                    episode_rows.append({"screens": screens, "turns": [turn]})
    for config, count in left_out.items():
        logger.warning("Left out %d clicks of %s that have no phrase for their target.", count, config)

    rng = random.Random(seed)
    first_steps = [key for key in groups if not key[1]]
    rng.shuffle(first_steps)
    rows: list[Row] = []
    for screens_seen, actions_taken in first_steps[:max_screens] + [key for key in groups if key[1]]:
        turns = []
        for task, candidates in groups[screens_seen, actions_taken].items():
            cap = int(turns_per_screen[task] + rng.random())
            turns += rng.sample(candidates, min(cap, len(candidates)))
        if turns:
            rows.append({"screens": screens_seen, "turns": turns})
    rows += episode_rows * episode_repeats
    if not rows:
        raise InputError(f"{str(dataset)!r} has no samples of {', '.join(turns_per_screen)} in its {split} split.")
    return Dataset.from_list(rows)
