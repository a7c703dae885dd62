"""Correct samples image by image, then check a tenth of the images, round after round until they pass."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from processing_uihawk import Box, load_image

from ..records import Record
from .screens import Labels, Sample, find_screens, read_json, write_json

_STATE = "review.json"
_CHECKED_SHARE, _PASS_MARK = 0.1, 0.95


class Review:
    """`names` are the labelled screenshots in `folder`. Every change is saved at once."""

    def __init__(self, folder: str | Path) -> None:
        root = Path(folder).expanduser()
        self._screens = {screen.image.relative_to(root).as_posix(): screen for screen in find_screens(root, "samples")}
        self.names = list(self._screens)
        self._path = root / _STATE
        self._state = read_json(self._path).values if self._path.exists() else {"corrected": [], "rounds": []}

    def image(self, name: str) -> Image.Image:
        return load_image(self._screens[name].image)

    def samples(self, name: str) -> list[Sample]:
        return self._screens[name].read_labels().samples

    @property
    def waiting(self) -> list[str]:
        """The images that the open check still needs; or, with no check open, those not yet corrected."""
        if check := self._open_check:
            return [name for name in check["images"] if name not in check["counts"]]
        corrected = set(self._state["corrected"])
        return [name for name in self.names if name not in corrected]

    @property
    def status(self) -> str:
        rounds = self._state["rounds"]
        if self._open_check:
            return f"Check {len(rounds)}: {len(self.waiting)} of {len(rounds[-1]['images'])} sampled images to go."
        progress = f"{len(self.names) - len(self.waiting)} of {len(self.names)} images corrected."
        if not rounds:
            return progress
        verdict = "passed" if rounds[-1]["accuracy"] > _PASS_MARK else "failed, so every image needs another round"
        return (
            f"Check {len(rounds)} {verdict}: {100 * rounds[-1]['accuracy']:.1f}% of its samples were right. {progress}"
        )

    def start_check(self) -> None:
        if not self._open_check:
            rng = random.Random(len(self._state["rounds"]))
            chosen = rng.sample(self.names, math.ceil(_CHECKED_SHARE * len(self.names)))
            self._state["rounds"].append({"images": chosen, "counts": {}})
            write_json(self._path, **self._state)

    def save(self, name: str, rows: Sequence[dict[str, Any]]) -> None:
        """Replace an image's samples. A row's `number` counts the present samples from 1; one without it is new.

        In a check, each sample that is changed or left out counts as wrong.
        """
        screen, size = self._screens[name], self.image(name).size
        labels, samples, untouched = screen.read_labels(), [], set()
        by_number = {str(number): sample for number, sample in enumerate(labels.samples, 1)}
        for place, row in enumerate(rows, 1):
            record = Record(row, Path(name), f"row {place}")
            sample, before = Sample.read(record), by_number.get(number := record.text("number", ""))
            if sample.box:
                with record.blaming("box"):
                    Box(*sample.box).require_inside(size)
            if before and replace(sample, labelled_by=before.labelled_by, corrected=before.corrected) == before:
                untouched.add(number)
                samples.append(before)
            else:
                samples.append(
                    replace(sample, labelled_by=before.labelled_by if before else "reviewer", corrected=True)
                )
        screen.write_labels(Labels(samples, labels.kinds))
        self._count(name, len(untouched), len(labels.samples))

    def _count(self, name: str, right: int, total: int) -> None:
        self._state["corrected"] = sorted({*self._state["corrected"], name})
        if (check := self._open_check) and name in check["images"]:
            earlier_right, earlier_total = check["counts"].get(name, (total, total))
            check["counts"][name] = [max(earlier_right - (total - right), 0), earlier_total]
            if not self.waiting:
                rights, totals = map(sum, zip(*check["counts"].values(), strict=True))
                check["accuracy"] = rights / totals if totals else 0.0
                if check["accuracy"] <= _PASS_MARK:
                    self._state["corrected"] = []
        write_json(self._path, **self._state)

    @property
    def _open_check(self) -> dict[str, Any] | None:
        return next((check for check in self._state["rounds"][-1:] if "accuracy" not in check), None)
