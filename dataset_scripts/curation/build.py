"""Build a dataset folder from annotated and labelled screenshots, as their reviewer left them."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from processing_uihawk import InputError, format_annotation

from ..folder import BuildReport, PlacedRow, write_dataset
from ..parallel import map_in_order
from ..schemas import Row, Screenshot, language_of, sample_row
from .checks import Checks
from .copies import joined, sets_of_copies
from .screens import Screen, find_screens
from .sheet import Sheet


class _Entry(NamedTuple):
    task: str
    origin: str
    is_reviewed: bool
    row: Row


class _Screenful(NamedTuple):
    id: str
    entries: list[_Entry]
    skipped: Counter[str]  # by reason


def build_curated(
    sources: str | Path, out: str | Path, *, test_share: float = 0.1, num_proc: int = 1, reviewed_only: bool = False
) -> BuildReport:
    """A screenshot's content decides its split, so it stays there when the folder grows.

    Args:
        reviewed_only: Keep only accepted and edited samples, and annotations whose elements all have a decision.
    """
    if not 0 <= test_share <= 1:
        raise InputError(f"The test share is a fraction from 0 to 1, not {test_share}.")
    screens = sets_of_copies(find_screens(sources, "annotation"))
    report, checks = BuildReport(), Checks(sources)
    screenfuls = map_in_order(partial(_read, checks), screens, num_proc, "Screens")
    return write_dataset(out, _rows(screenfuls, test_share, reviewed_only, checks.status, report), report, "curated")


def _read(checks: Checks, copies: list[Screen]) -> _Screenful:
    screen = copies[0]
    shot = Screenshot.by_content(screen.image.name, screen.image.read_bytes())
    steps, disputed = joined(Sheet(copy, checks.earlier_steps(copy)).history for copy in copies)
    sheet, entries = Sheet(screen, steps), []
    if annotation := format_annotation(sheet.elements()):
        is_reviewed = all(item.id in sheet.history for item in sheet.items.values() if item.type)
        row = sample_row(f"{shot.id}-annotation", shot, answers=[annotation])
        entries.append(_Entry("annotation", "", is_reviewed, row))
    samples, approved = sheet.samples(), sheet.approved()
    for key, sample in samples.items():
        origin = (sample.labelled_by or "an unknown source") + ", then corrected" * sample.corrected
        row = sample_row(f"{shot.id}-{sheet.places.get(key, key)}", shot, sample.query, sample.box, sample.answers)
        entries.append(_Entry(sample.task, origin, key in approved, row))
    shown = {key for decisions in sheet.history.values() for one in decisions for key in one.before.samples}
    ambiguous, names = sheet.ambiguous(), " and ".join(repr(copy.image.name) for copy in copies)
    skipped = {
        "screenshots that are a copy of another": len(copies) - 1,
        "samples that a reviewer rejected": len(shown - samples.keys() - ambiguous.keys()),
        "requests that fit more than one box": len(ambiguous),
        f"cards that were edited differently on the copies {names}": disputed,
    }
    return _Screenful(shot.id, entries, Counter(skipped))


def _rows(
    screenfuls: Iterator[_Screenful], test_share: float, reviewed_only: bool, check: str, report: BuildReport
) -> Iterator[PlacedRow]:
    origins, found, reviewed = Counter[str](), Counter[str](), Counter[str]()
    for screen in screenfuls:
        report.skipped += screen.skipped
        split = "test" if int(screen.id, 16) / 16 ** len(screen.id) < test_share else "train"
        for task, origin, is_reviewed, row in screen.entries:
            kind = "screen annotations" if task == "annotation" else "samples"
            found[kind] += 1
            reviewed[kind] += is_reviewed
            if reviewed_only and not is_reviewed:
                report.skipped[f"{kind} that are not reviewed"] += 1
                continue
            origins[origin] += 1
            yield [(f"{task}_{language_of(row['query'], *row['answers'])}", split)], row
    report.notes += [f"Labelled by {origin}: {count} samples." for origin, count in sorted(origins.items()) if origin]
    shares = " and ".join(f"{reviewed[kind]} of {found[kind]} {kind}" for kind in ("samples", "screen annotations"))
    rest = "" if reviewed_only or reviewed == found else " The rest is built too; --reviewed-only leaves it out."
    report.notes += [f"Reviewed: {shares}.{rest}", check or "No acceptance check was run."]
