"""`review.json`: the acceptance checks, each of a tenth of the images, round after round until one passes."""

import math
import random
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from processing_uihawk import Box, InputError
from processing_uihawk.boxes import parse_numbers

from ..records import Record, as_texts
from .decisions import Decision, Step, changed_samples, write_steps
from .items import Item, new_id, wording
from .screens import Screen, read_json, write_json
from .sheet import Sheet

_FORMAT_VERSION = 2  # version 1 also listed the corrected images, which their decisions now tell
_CHECKED_SHARE, _PASS_MARK = 0.1, 0.95


@dataclass
class Check:
    id: str
    images: list[str]
    counts: dict[str, list[float]] = field(default_factory=dict)  # an image's right samples, and all of them

    @classmethod
    def read(cls, record: Record, number: int) -> "Check":
        counts = record.child("counts")
        pairs = {name: counts.get(name, lambda pair: parse_numbers(pair, 2, "count")) for name in counts.values}
        return cls(record.text("id", f"check {number}"), record.get("images", as_texts), pairs)

    @property
    def waiting(self) -> list[str]:
        return [name for name in self.images if name not in self.counts]

    @property
    def accuracy(self) -> float:
        total = sum(total for _, total in self.counts.values())
        return sum(right for right, _ in self.counts.values()) / total if total else 0.0

    @property
    def has_failed(self) -> bool:
        return not self.waiting and self.accuracy <= _PASS_MARK


class Round(NamedTuple):
    """A check, or a failed one, asks for a fresh look: only decisions from its own or a later round count."""

    id: str = ""
    later: tuple[str, ...] = ()

    def includes(self, round_id: str) -> bool:
        return not self.id or round_id in (self.id, *self.later)

    def awaits(self, sheet: Sheet, item: Item) -> bool:
        if item.id not in sheet.history:
            return True
        last = sheet.history[item.id][-1]
        is_seen = self.includes(sheet.last_round[item.id]) and item.samples.keys() <= last.after.samples.keys()
        return last.verdict != "reject" and not is_seen

    def is_done(self, sheet: Sheet) -> bool:
        """Whether the screen was looked at, and each of its samples has a decision."""
        was_opened = any(self.includes(step.round) for step in sheet.steps)
        return was_opened and not any(self.awaits(sheet, item) for item in sheet.items.values() if item.samples)


def lock(folder: Path) -> FileLock:
    """Held from reading a review's files until they are written, against other threads and processes."""
    return FileLock(folder / ".review.lock")


class Checks:
    """The file as it is at this moment."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder).expanduser()
        self._path = self._folder / "review.json"
        record = read_json(self._path, _FORMAT_VERSION) if self._path.exists() else Record({}, self._path)
        listed = record.children("rounds", "round") if record.has("rounds") else []
        self.all = [Check.read(one, number) for number, one in enumerate(listed, 1)]
        corrected: list[str] = record.get("corrected", as_texts, [])
        self._corrected = set(corrected)

    @property
    def open(self) -> Check | None:
        return next((check for check in self.all[-1:] if check.waiting), None)

    @property
    def status(self) -> str:
        if not self.all:
            return ""
        name, check = f"Check {len(self.all)}", self.all[-1]
        if check.waiting:
            return f"{name}: {len(check.waiting)} of {len(check.images)} sampled images to go."
        verdict = "failed, so every image needs another round" if check.has_failed else "passed"
        return f"{name} {verdict}: {100 * check.accuracy:.1f}% of its samples were right."

    def round_of(self, name: str) -> Round:
        if self.open and name in self.open.images:
            return Round(self.open.id)
        return self._round_of_corrections()

    def _round_of_corrections(self) -> Round:
        for place, check in reversed(list(enumerate(self.all))):
            if check.has_failed:
                return Round(f"after {check.id}", tuple(later.id for later in self.all[place + 1 :]))
        return Round()

    def start(self, names: list[str]) -> None:
        if not self.open:
            chosen = random.Random(len(self.all)).sample(names, math.ceil(_CHECKED_SHARE * len(names)))
            self.all.append(Check(new_id(), chosen))
            self._write()

    def count(self, name: str, sheet: Sheet, round_id: str) -> None:
        """Take note of a step that was made or undone in the last check. Undoing its final step opens it again."""
        if not self.all or (check := self.all[-1]).id != round_id:
            return
        check.counts.pop(name, None)
        if Round(check.id).is_done(sheet):
            check.counts[name] = _count(sheet, check.id)
        self._write()

    def earlier_steps(self, screen: Screen) -> list[Step] | None:
        """For an image that version 1 lists as corrected, the step that says so."""
        name = screen.image.relative_to(self._folder).as_posix()
        if name not in self._corrected or screen.file("decisions").exists():
            return None
        items = [item for item in Sheet(screen).items.values() if item.samples]
        is_checked = self.open and name in self.open.counts
        round_id = (self.round_of(name) if is_checked else self._round_of_corrections()).id
        return [Step(round_id, [Decision.to_keep(item, _as_corrected(item)) for item in items])]

    def upgrade(self) -> None:
        """Turn version 1's list of corrected images into their decisions. One with a damaged file stays listed."""
        if not self._corrected:
            return
        with lock(self._folder):
            now = Checks(self._folder)
            for name in sorted(now._corrected):
                with suppress(InputError):
                    if (screen := Screen(self._folder / name)).image.exists() and (steps := now.earlier_steps(screen)):
                        write_steps(screen, steps)
                    now._corrected.remove(name)
            now._write()

    def _write(self) -> None:
        left = {"corrected": sorted(self._corrected)} if self._corrected else {}
        write_json(self._path, format_version=_FORMAT_VERSION, rounds=[asdict(check) for check in self.all], **left)


def _as_corrected(item: Item) -> Item:
    """The element with the text and the box that its label was given."""
    if item.label is None or not (label := item.samples[item.label]).corrected:
        return item
    return replace(item, text=wording(label)[0], box=Box(*label.box))


def _count(sheet: Sheet, round_id: str) -> list[float]:
    """How many of the samples that the check found are right, and how many it found."""
    found: dict[str, Item] = {}
    blamed = set()
    for decision in (one for step in sheet.steps if step.round == round_id for one in step.decisions):
        found.setdefault(decision.before.id, decision.before)
        blamed.update(decision.wrong)
    total = wrong = 0
    for key, before in found.items():
        now = sheet.items[key]
        total += len(before.samples)
        wrong += len(blamed.intersection(before.samples if sheet.is_rejected(now) else changed_samples(before, now)))
    return [total - wrong, total]
