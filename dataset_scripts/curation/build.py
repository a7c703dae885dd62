"""Build a dataset folder from annotated and labelled screenshots."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from processing_uihawk import InputError, format_annotation

from ..folder import BuildReport, PlacedRow, write_dataset
from ..parallel import map_in_order
from ..schemas import Row, Screenshot, language_of, sample_row
from .screens import Screen, find_screens


def build_curated(sources: str | Path, out: str | Path, *, test_share: float = 0.1, num_proc: int = 1) -> BuildReport:
    """A screenshot's content decides its split, so it stays there when the folder grows."""
    if not 0 <= test_share <= 1:
        raise InputError(f"The test share is a fraction from 0 to 1, not {test_share}.")
    report = BuildReport()
    return write_dataset(
        out, _rows(find_screens(sources, "annotation"), test_share, num_proc, report), report, "curated"
    )


def _read(screen: Screen) -> list[tuple[str, str, Row]]:
    shot, rows = Screenshot.by_content(screen.image.name, screen.image.read_bytes()), []
    if annotation := format_annotation(screen.read_elements()):
        rows.append(("annotation", "", sample_row(f"{shot.id}-annotation", shot, answers=[annotation])))
    for number, sample in enumerate(screen.read_labels().samples):
        origin = (sample.labelled_by or "an unknown source") + ", then corrected" * sample.corrected
        rows.append(
            (sample.task, origin, sample_row(f"{shot.id}-{number}", shot, sample.query, sample.box, sample.answers))
        )
    return rows


def _rows(screens: list[Screen], test_share: float, num_proc: int, report: BuildReport) -> Iterator[PlacedRow]:
    origins, seen = Counter[str](), set()
    for rows in filter(None, map_in_order(_read, screens, num_proc, "Screens")):
        if (screen_id := rows[0][2]["screen_id"]) in seen:
            report.skipped["screenshots that are a copy of another"] += 1
            continue
        seen.add(screen_id)
        split = "test" if int(screen_id, 16) / 16 ** len(screen_id) < test_share else "train"
        for task, origin, row in rows:
            origins[origin] += 1
            yield [(f"{task}_{language_of(row['query'], *row['answers'])}", split)], row
    report.notes += [f"Labelled by {origin}: {count} samples." for origin, count in sorted(origins.items()) if origin]
