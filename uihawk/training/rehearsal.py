"""Keep what the reader knew: beside each batch, hold it to its earlier opinions of steps in other apps."""

import copy
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dataset_scripts.folder import read_rows
from dataset_scripts.schemas import EPISODE_TASK, task_of
from processing_uihawk import UIHawkProcessor
from processing_uihawk.screen import Screen
from processing_uihawk.screen_requests import Request

from .collator import encode_sample
from .rows import samples_of

FOLDER = Path(__file__).parent / "rehearsal_data"  # its card says how it was built


@dataclass
class RehearsalBatch:
    requests: list[Request]
    heads: Any


class Rehearsal:
    """The samples have no pictures, so each costs milliseconds. Their labels go unused."""

    def __init__(self, model: Any, processor: UIHawkProcessor, size: int) -> None:
        self._heads = copy.deepcopy(model.reading).eval().requires_grad_(False)
        self._processor, self._size, rng = processor, size, random.Random(0)
        samples = [one for config, row in read_rows(FOLDER, "train") for one in samples_of(row, task_of(config), rng)]
        tasks = ["grounding", EPISODE_TASK, *["qa"] * model.config.reader_answers]
        self._by_task = [[one for one in samples if one.task == task] for task in tasks]
        self._by_task = list(filter(None, self._by_task))

    def batch(self, seed: str, device: Any) -> RehearsalBatch:
        """The same for the same seed, so that a run resumes exactly."""
        rng, requests = random.Random(seed), []
        for at in range(self._size):
            sample = rng.choice(self._by_task[at % len(self._by_task)])
            screens = [Screen(self._processor, None, one["elements"], one["size"]) for one in sample.screens]
            requests.append(encode_sample(self._processor, sample, self._processor.history, screens)[1])
        return RehearsalBatch(requests, self._heads.to(device))
