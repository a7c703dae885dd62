"""Build a dataset folder of screenshots of generated apps, with exact labels from their DOM."""

from collections.abc import Iterator
from pathlib import Path

from devices_uihawk.generated import GeneratedDevice
from processing_uihawk import InputError

from .folder import BuildReport, PlacedRow, write_dataset
from .generated.annotated_rows import annotated_rows
from .generated.apps import app_tasks, require_sizes
from .generated.described_rows import described_episodes
from .generated.icon_sheets import sheet_rows
from .generated.picture_rows import picture_rows

__all__ = ["build_rendered"]


def build_rendered(
    out: str | Path,
    *,
    train: int = 600,
    validation: int = 0,
    test: int = 40,
    seed: int = 0,
    chinese_share: float = 0.2,
    absent_share: float = 0,
    icon_sheets: int = 0,
    annotated: int = 0,
    described: int = 0,
) -> BuildReport:
    """Draw so many generated apps for each split into `out`.

    An app depends only on the seed, its split and its number, so a larger build contains a smaller one.

    Args:
        absent_share: For each grounding row, this many more that ask for what the screen lacks, and have no box.
        icon_sheets: So many more annotation rows in `train`, which show icons and a few things like them.
        annotated: So many more apps in `train`, which give only annotation rows, of up to three screens each.
        described: So many more episodes in `train`, which pursue a goal in a described app.
    """
    sizes = {"train": train, "validation": validation, "test": test}
    extras = {"icon_sheets": icon_sheets, "annotated": annotated, "described": described}
    require_sizes(sizes | extras, chinese_share, "apps and icon sheets")
    if not 0 <= absent_share <= 1:
        raise InputError(f"The absent share is a fraction from 0 to 1, not {absent_share}.")

    def rows() -> Iterator[PlacedRow]:
        with GeneratedDevice() as device:
            for split, app in app_tasks(sizes, seed, chinese_share):
                for task, row in picture_rows(device, app, absent_share):
                    yield [(f"{task}_{app.language}", split)], row
            for split, app in app_tasks({"train": annotated}, seed, chinese_share) if annotated else ():
                for row in annotated_rows(device, app):
                    yield [(f"annotation_{app.language}", split)], row
            yield from sheet_rows(device, icon_sheets, seed)
        yield from described_episodes(described, seed, chinese_share, True)

    settings = {"seed": seed, "chinese_share": chinese_share, "absent_share": absent_share, **extras}
    return write_dataset(out, rows(), BuildReport(), "rendered", card_values=settings | sizes)
