"""Accept, edit or reject each element and sample of a folder, and run the acceptance check."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PIL import Image

from processing_uihawk import InputError, load_image

from ..records import Record
from .checks import Checks, Round, lock
from .decisions import Decision, Step, read_verdict, write_steps
from .items import Item, digest, edited, new_id
from .rows import decisions_from_rows
from .screens import Sample, Screen, find_screens
from .sheet import Sheet


class Review:
    """`names` are the labelled screenshots in `folder`. Every change is saved at once, and seen by other processes."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = Path(folder).expanduser()
        screens = find_screens(self._folder, "samples")
        self._screens = {screen.image.relative_to(self._folder).as_posix(): screen for screen in screens}
        self.names = list(self._screens)
        self._last_read: dict[str, list[Sample]] = {}
        self._done: dict[str, tuple[Any, bool | None]] = {}
        Checks(self._folder).upgrade()

    def image(self, name: str) -> Image.Image:
        return load_image(self._screen(name).image)

    def samples(self, name: str) -> list[Sample]:
        """The image's samples with their edits, and without the rejected ones."""
        samples = list(Sheet(self._screen(name)).samples().values())
        self._last_read[name] = deepcopy(samples)
        return samples

    @property
    def waiting(self) -> list[str]:
        """The images that the open check still needs; or, with no check open, those not yet corrected.

        A damaged file keeps only its own image waiting.
        """
        checks = Checks(self._folder)
        if checks.open:
            return checks.open.waiting
        done = {name: self._is_done(name, checks.round_of(name)) for name in self.names}
        return sorted((name for name in self.names if not done[name]), key=lambda name: done[name] is None)

    @property
    def status(self) -> str:
        checks = Checks(self._folder)
        if checks.open:
            return checks.status
        return f"{checks.status} {len(self.names) - len(self.waiting)} of {len(self.names)} images corrected.".strip()

    def start_check(self) -> None:
        with self._writing() as checks:
            checks.start([name for name in self.names if self._readable(name)] or self.names)

    def view(self, name: str) -> dict[str, Any]:
        """The image's `items`, each an element with its samples or a sample alone, and their `revision`."""
        sheet, checks = Sheet(self._screen(name)), Checks(self._folder)
        now, ambiguous = checks.round_of(name), sheet.ambiguous()
        return {
            "revision": _revision(sheet, now),
            "can_undo": _can_undo(sheet, checks, now),
            "items": [_shown(item, sheet, now, ambiguous) for item in sheet.items.values()],
        }

    def decide(self, name: str, revision: str, decisions: Sequence[dict[str, Any]]) -> None:
        """Store decisions as one step, unless the image has changed since the `view` that gave `revision`.

        A decision has an item's `id` and a `verdict`: `accept`, `reject` or `edit`. An edit names what changes: `type`,
        `text`, `box`, or `samples`, which maps a sample's id to its new `query` and `answers`, or to `None` to remove
        it. An edit without an `id` adds an item. So does one that is `new`, unless it was sent before with that `id`.
        """
        with self._writing() as checks:
            sheet = self._current(name, revision, checks)
            made = [self._decision(name, sheet, Record.of(values, Path(name))) for values in decisions]
            self._add_step(name, sheet, made, checks)

    def undo(self, name: str, revision: str) -> None:
        """Take back the image's last step."""
        with self._writing() as checks:
            sheet = self._current(name, revision, checks)
            if not _can_undo(sheet, checks, checks.round_of(name)):
                raise InputError(f"There is nothing to undo on {name!r} in this round.")
            self._store(name, sheet.steps[:-1], sheet.steps[-1].round, checks)

    def save(self, name: str, rows: Sequence[dict[str, Any]]) -> None:
        """Replace an image's samples. A row's `number` counts the present samples from 1; one without it is new.

        Rows that are out of date are refused. In a check, each row that is changed or left out counts as wrong.
        """
        with self._writing() as checks:
            sheet = Sheet(self._screen(name))
            made = decisions_from_rows(name, rows, sheet, self.image(name).size, self._last_read.get(name))
            self._add_step(name, sheet, made, checks)

    def _screen(self, name: str) -> Screen:
        if name not in self._screens:
            raise InputError(f"{name!r:.80} is not a labelled screenshot in {str(self._folder)!r}.")
        return self._screens[name]

    @contextmanager
    def _writing(self) -> Iterator[Checks]:
        try:
            with lock(self._folder):
                yield Checks(self._folder)
        except OSError as error:
            raise InputError(f"Cannot save in {str(self._folder)!r}: {str(error.strerror).lower()}.") from None

    def _current(self, name: str, revision: str, checks: Checks) -> Sheet:
        sheet = Sheet(self._screen(name))
        if revision != _revision(sheet, checks.round_of(name)):
            raise InputError(
                f"{name!r} was changed in another tab or process, so this was not saved. Look at it again."
            )
        return sheet

    def _decision(self, name: str, sheet: Sheet, record: Record) -> Decision:
        verdict = read_verdict(record)
        may_add = verdict == "edit" and (record.values.get("new") or not record.has("id"))
        key = record.text("id", new_id()) if may_add else record.text("id")
        if (item := sheet.items.get(key, Item(key) if may_add else None)) is None:
            raise record.error("id", "there is no such item on this image.")
        if verdict != "edit":
            return Decision.to_reject(item) if verdict == "reject" else Decision.to_keep(item, item)
        if sheet.is_rejected(item):
            raise InputError("This item is rejected; accept it again before you edit it.")
        after = edited(item, record, self.image(name).size)
        return Decision.to_keep(item, after) if after.type or after.samples else Decision.to_reject(item)

    def _add_step(self, name: str, sheet: Sheet, decisions: list[Decision], checks: Checks) -> None:
        step = Step(checks.round_of(name).id, decisions)
        self._store(name, [*sheet.steps, step], step.round, checks)

    def _store(self, name: str, steps: list[Step], round_id: str, checks: Checks) -> None:
        write_steps(self._screens[name], steps)
        checks.count(name, Sheet(self._screens[name], steps), round_id)
        self._last_read.pop(name, None)

    def _readable(self, name: str) -> Sheet | None:
        """A damaged file is reported when its own image is opened."""
        try:
            return Sheet(self._screens[name])
        except InputError:
            return None

    def _is_done(self, name: str, now: Round) -> bool | None:
        """None if a file is damaged. The page asks about every image after each decision, hence the cache."""
        screen = self._screens[name]
        if not screen.file("decisions").exists():
            return False
        files = [path.stat() for path in map(screen.file, ("decisions", "samples", "annotation")) if path.exists()]
        stamp = now, [(one.st_mtime_ns, one.st_size) for one in files]
        if name not in self._done or self._done[name][0] != stamp:
            self._done[name] = stamp, (now.is_done(sheet) if (sheet := self._readable(name)) else None)
        return self._done[name][1]


def _revision(sheet: Sheet, now: Round) -> str:
    return digest(sheet.items, sheet.steps, now.id)


def _can_undo(sheet: Sheet, checks: Checks, now: Round) -> bool:
    return any(now.includes(step.round) or step.round == checks.all[-1].id for step in sheet.steps[-1:])


def _shown(item: Item, sheet: Sheet, now: Round, ambiguous: dict[str, Sample]) -> dict[str, Any]:
    if now.awaits(sheet, item):
        state = "waiting"
    elif sheet.is_rejected(item):
        state = "rejected"
    else:
        state = "edited" if any(one.verdict == "edit" for one in sheet.history[item.id]) else "accepted"
    samples = {
        key: asdict(one) | {"repeats_text": item.repeats_text(one), "is_ambiguous": key in ambiguous}
        for key, one in item.samples.items()
    }
    return {"id": item.id, "type": item.type, "text": item.text, "box": item.box, "state": state, "samples": samples}
