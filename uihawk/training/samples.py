"""One conversation for each sample or step, for training from pixels."""

import logging
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from datasets import Dataset
from tqdm.auto import tqdm

from dataset_scripts.folder import read_config, read_manifest
from dataset_scripts.schemas import EPISODE_TASK, Row, task_of
from processing_uihawk import Action, Box, InputError, UIHawkProcessor, load_image, prompts
from processing_uihawk.prompt_encoding import EncodedPrompt

from .collators import IGNORED
from .data import CHAT_TASKS, click_target, stored, stored_steps

logger = logging.getLogger(__name__)


def _encode(processor: UIHawkProcessor, sample: Row) -> EncodedPrompt:
    past = (sample["past_actions"], sample.get("past_targets", ()))
    messages = prompts.request(CHAT_TASKS[sample["task"]], sample["text"], sample["region"], *past)
    # The pointer head reads the query alone, and the language model has nothing to say.
    if sample["task"] != "grounding" or processor.image_processor.preset == "paper":
        messages.append(prompts.answer(sample["answer"], sample["target"]))
    text = processor.apply_chat_template(messages, history=len(sample["past_actions"]))
    return processor.encode_any_length(text, lambda index: tuple(sample["sizes"][index]))


@lru_cache(maxsize=64)
def _size(screen: str) -> tuple[int, int]:
    return load_image(screen).size


def _samples_of(task: str, row: Row, folder: Path, history: int, rng: random.Random) -> Iterator[Row]:
    blank = {"task": task, "text": "", "region": [], "answer": "", "target": "", "box": []}
    blank.update(past_actions=[], past_targets=[])
    if task == EPISODE_TASK:
        for step in stored_steps(row, folder, history):
            given = {"text": row["instruction"], "answer": step["action"], "past_actions": step["history_actions"]}
            given["past_targets"] = step["history_targets"]
            box = list(Action.parse(step["action"]).bbox or ())
            yield {**blank, **given, "box": box, "screens": [*step["history_images"], step["image"]], "step": step}
        return
    sample = {**blank, "text": row["query"], "screens": [stored(row["image"], folder)]}
    if task == "grounding":
        yield {**sample, "answer": str(Box.parse(row["box"])), "box": row["box"]}
    else:
        yield {**sample, "answer": rng.choice(row["answers"]), "region": row["box"]}


def _fitted(sample: Row, processor: UIHawkProcessor, max_length: int, losses: Counter[str]) -> Row | None:
    """Drop the oldest history until the sample fits. Image tokens and answers are never cut."""
    step = sample.pop("step", None)
    if step and processor.image_processor.preset == "smol" and sample["answer"].startswith("CLICK"):
        sample["target"] = click_target(step)
        if not sample["target"]:
            losses["clicks left out, as they have no phrase for their target"] += 1
            return None
    sample["sizes"] = [_size(screen) for screen in sample["screens"]]
    for dropped in range(len(sample["screens"])):
        along_history = ("screens", "sizes", "past_actions", "past_targets")
        shorter = {**sample, **{name: sample[name][dropped:] for name in along_history}}
        if len(_encode(processor, shorter).input_ids) <= max_length:
            losses[f"earlier screens dropped, to fit {max_length} tokens"] += dropped
            return shorter
    losses[f"samples left out, as they pass {max_length} tokens with no history"] += 1
    return None


def load_samples(
    datasets: Sequence[str],
    task_weights: dict[str, float],
    processor: UIHawkProcessor,
    screens_folder: str | Path,
    *,
    split: str = "train",
    max_per_task: int | None = None,
    max_length: int | None = None,
    seed: int = 0,
) -> tuple[Dataset, dict[str, int]]:
    """The samples, and counts of what was dropped. Screenshots are copied into `screens_folder`, once each.

    Args:
        datasets: Dataset folders. `FOLDER:CONFIG` takes one config, such as one of GUI-Odyssey's splits.
        task_weights: How often an epoch goes over each task: 0.5 takes a random half, and 2 takes all twice.
        max_per_task: A random choice of so many from each task and language of a dataset, before the weights.
    """
    if unknown := [task for task, weight in task_weights.items() if task not in CHAT_TASKS or weight < 0]:
        raise InputError(f"The weight of {unknown[0]!r} must be 0 or more, for one of {', '.join(CHAT_TASKS)}.")
    rng, samples, losses = random.Random(seed), [], Counter[str]()
    limit = min(max_length or processor.context_length, processor.context_length)
    for folder, config in (pair for dataset in datasets for pair in configs_of(dataset)):
        if weight := task_weights.get(task_of(config)):
            rows = tqdm(read_config(folder, config, split), f"Reading {config}", delay=2)
            reading = (Path(screens_folder), processor.history, rng)
            found = [sample for row in rows for sample in _samples_of(task_of(config), row, *reading)]
            kept = sorted(rng.sample(range(len(found)), min(max_per_task or len(found), len(found))))
            fitting = [sample for at in kept if (sample := _fitted(found[at], processor, limit, losses))]
            samples += fitting * int(weight) + rng.sample(fitting, round(len(fitting) * (weight % 1)))
    dropped = {reason: count for reason, count in losses.items() if count}
    for reason, count in dropped.items():
        logger.warning("In the %s split, %d %s.", split, count, reason)
    if not samples:
        tasks = ", ".join(task for task, weight in task_weights.items() if weight)
        raise InputError(f"There is no usable sample of {tasks} in the {split} split of {', '.join(datasets)}.")
    return Dataset.from_list(samples), dropped


def configs_of(dataset: str) -> list[tuple[Path, str]]:
    name, _, config = (dataset, "", "") if Path(dataset).expanduser().exists() else dataset.rpartition(":")
    folder = Path(name or dataset).expanduser()
    manifest = read_manifest(folder)
    if config and config not in manifest["files"]:
        raise InputError(f"{name!r} has no config {config!r}; it has {', '.join(manifest['files'])}.")
    return [(folder, chosen) for chosen in ([config] if config else manifest["default_configs"])]


@dataclass
class SampleCollator:
    """Batches of `load_samples`' rows for either preset, with the loss on the answers only."""

    processor: UIHawkProcessor

    def __call__(self, samples: list[Row]) -> dict[str, Any]:
        images, encoded = self.processor.image_processor, [_encode(self.processor, sample) for sample in samples]
        tiles = []
        for sample, prompt in zip(samples, encoded, strict=True):
            screens = {at: load_image(sample["screens"][at]) for at in {at for at, _ in prompt.views}}
            tiles += [images.pixels(screens[at], view) for at, view in prompt.views]
        batch = {name: torch.from_numpy(value) for name, value in self.processor.pad(encoded, "right").items()}
        batch["pixel_values"] = torch.from_numpy(np.concatenate(tiles))
        batch["labels"] = torch.full_like(batch["input_ids"], IGNORED)
        for row, prompt in enumerate(encoded):
            answer = torch.tensor(prompt.answer_mask).nonzero()[:, 0]
            batch["labels"][row, answer] = batch["input_ids"][row, answer]
        batch["logits_to_keep"] = (batch["labels"][:, 1:] != IGNORED).any(0).nonzero()[:, 0]
        batch["target_mask"] *= torch.tensor([[bool(sample["box"])] for sample in samples])
        if images.preset == "smol" and (boxes := [sample["box"] for sample in samples if sample["box"]]):
            batch["box_labels"] = torch.tensor(boxes, dtype=torch.float32)
        return batch
