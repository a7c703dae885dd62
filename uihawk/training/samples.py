"""The rows that the trainer reads: one sample each, with the tasks mixed by weight and fitted into a length."""

import json
import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from datasets import Dataset
from tqdm.auto import tqdm

from dataset_scripts.schemas import Row, language_of, task_of
from processing_uihawk import Action, InputError, UIHawkProcessor
from processing_uihawk.errors import TooLongError
from processing_uihawk.ocr import lines_on
from processing_uihawk.prompts import ENTER

from .rows import CHAT, CHAT_TASKS, Sample, samples_of
from .screen_files import open_screen, store_screen
from .sources import open_source

logger = logging.getLogger(__name__)

EVERY_TASK = dict.fromkeys(CHAT_TASKS, 1.0)


def load_samples(
    datasets: Sequence[Any],
    task_weights: dict[str, float],
    processor: UIHawkProcessor,
    screens_folder: str | Path,
    *,
    split: str = "train",
    max_per_task: int | None = None,
    max_length: int | None = None,
    seed: int = 0,
) -> tuple[Dataset, dict[str, int]]:
    """The samples, and counts of what was dropped. Screens are copied into `screens_folder`, once each.

    Args:
        datasets: Folders, Hub ids or `Dataset`s. `NAME:CONFIG` takes one config, such as one of GUI-Odyssey's splits.
        task_weights: How often an epoch goes over each task: 0.5 takes a random half, and 2 takes all twice.
        max_per_task: A random choice of so many from each task and language of a dataset, before the weights.
    """
    if unknown := [task for task, weight in task_weights.items() if task not in CHAT_TASKS or weight < 0]:
        raise InputError(f"The weight of {unknown[0]!r} must be 0 or more, for one of {', '.join(CHAT_TASKS)}.")
    rng, samples, losses, weights = random.Random(seed), [], Counter[str](), {CHAT: 1.0, **task_weights}
    for config, rows in (pair for source in datasets for pair in open_source(source, split)):
        if config and not weights.get(task_of(config)):
            continue
        groups = defaultdict(list)
        for sample in stored_samples(tqdm(rows, f"Reading {config}", delay=2), config, Path(screens_folder), rng):
            groups[sample.task, config or language_of(json.dumps(sample.messages, ensure_ascii=False))].append(sample)
        for (task, _), found in groups.items():
            if weight := weights.get(task):
                kept = sorted(rng.sample(range(len(found)), min(max_per_task or len(found), len(found))))
                fitting = [row for at in kept if (row := fitted(found[at], processor, max_length, losses))]
                samples += fitting * int(weight) + rng.sample(fitting, round(len(fitting) * (weight % 1)))
    dropped = {reason: count for reason, count in losses.items() if count}
    for reason, count in dropped.items():
        logger.warning("In the %s split, %d %s.", split, count, reason)
    if not samples:
        tasks = ", ".join(task for task, weight in task_weights.items() if weight)
        names = ", ".join(str(one) if isinstance(one, str | Path) else "the dataset" for one in datasets)
        raise InputError(f"There is no usable sample of {tasks} in the {split} split of {names}.")
    if processor.apply_ocr and (count := sum(row["task"] == CHAT for row in samples)):
        logger.warning("%d conversations name no `task`, so they tune plain chat and not what the agent runs.", count)
    return Dataset.from_list(samples), dropped


def stored_samples(rows: Iterable[Row], config: str, folder: Path, rng: random.Random) -> Iterator[Sample]:
    """Their screens are files, so that memory stays flat."""
    for row in rows:
        samples = list(samples_of(row, config and task_of(config), rng))
        screens = {id(screen): screen for sample in samples for screen in sample.screens}
        for screen in screens.values():
            store_screen(screen, folder)
        yield from samples


def fitted(sample: Sample, processor: UIHawkProcessor, limit: int | None, losses: Counter[str]) -> Row | None:
    """Drop the oldest history until the sample fits. Image tokens and answers are never cut."""
    screens, action = sample.screens, sample.action
    is_read = bool(screens) and (processor.apply_ocr or screens[-1]["elements"] is not None)
    if action and not (action.is_basic or (is_read and _is_edit(action))):
        losses["steps left out, as a checkpoint cannot write their action"] += 1
        return None
    history = min(processor.history, max(len(screens) - 1, 0))
    is_chosen = sample.task in ("qa", "summarization") and is_read and not screens[-1]["image"]
    if is_read and (action or is_chosen or sample.task in ("grounding", "annotation")):
        return _row(sample, history)
    if sample.task == "grounding" and not sample.answer and not processor.encoder_class.names_targets:
        losses["queries left out, as this preset cannot say that a target is absent"] += 1
        return None
    if (
        action
        and action.type == "CLICK"
        and processor.encoder_class.names_targets
        and not _name_target(sample, processor)
    ):
        losses["clicks left out, as they have no phrase for their target"] += 1
        return None
    limit = min(limit or processor.context_length, processor.context_length)
    opened = [open_screen(processor, screen, ocr=False) for screen in screens]
    for dropped in range(history + 1):
        try:
            processor.encode(processor.apply_chat_template(sample.messages, history=history - dropped), opened, limit)
        except TooLongError:
            continue
        losses[f"earlier screens dropped, to fit {limit} tokens"] += dropped
        return _row(sample, history - dropped)
    losses[f"samples left out, as they pass {limit} tokens with no history"] += 1
    return None


def _is_edit(action: Action) -> bool:
    """Which the reader can choose, and the language model cannot write."""
    return str(action) == ENTER or (action.type == "TYPE" and replace(action, replace=None).is_basic)


def _row(sample: Sample, history: int) -> Row:
    """Arrow would want one layout for all conversations, so they are JSON."""
    is_absent = sample.task == "grounding" and not sample.answer
    facts = {"task": sample.task, "history": history, "is_absent": is_absent, "screen": json.dumps(sample.screens[:1])}
    return facts | {"sample": json.dumps(vars(sample))}


def _name_target(sample: Sample, processor: UIHawkProcessor) -> bool:
    """The language model clicks with a phrase. A click that has none gets the text under it, in place."""
    part, click = sample.messages[-1]["content"][-1], sample.action
    if not part.get("target") and click:
        screen = open_screen(processor, sample.screens[-1])
        under = (
            line.text
            for line in lines_on(screen.image)
            if (click.bbox.contains(line.box.center) if click.bbox else line.box.contains(click.tap_point))
        )
        part["target"] = next(under, "")
    return bool(part.get("target"))
