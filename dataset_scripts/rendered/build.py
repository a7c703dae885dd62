"""Build a dataset folder of synthetic screens."""

from collections.abc import Iterator
from pathlib import Path

from tqdm.auto import tqdm

from processing_uihawk import InputError

from ..folder import BuildReport, PlacedRow, write_dataset
from ..schemas import EPISODE_TASK, Row, episode_row, sample_row
from .browser import Shot, open_renderer
from .instructions import episodes_of
from .samples import samples_of
from .scene import Scene, compose_scene


def build_rendered(
    out: str | Path, *, train: int = 600, validation: int = 0, test: int = 40, seed: int = 0, chinese_share: float = 0.2
) -> BuildReport:
    """Render so many synthetic scenes for each split into `out`.

    A scene depends only on the seed, its split and its number, so a larger build contains a smaller one.
    """
    sizes = {"train": train, "validation": validation, "test": test}
    require_sizes(sizes, chinese_share, "scenes")
    settings = {"seed": seed, "chinese_share": chinese_share, **sizes}
    return write_dataset(out, _rows(sizes, seed, chinese_share), BuildReport(), "rendered", card_values=settings)


def require_sizes(sizes: dict[str, int], chinese_share: float, unit: str) -> None:
    if min(sizes.values()) < 0 or not any(sizes.values()):
        raise InputError(f"The numbers of {unit} cannot be negative, and at least one must be above zero.")
    if not 0 <= chinese_share <= 1:
        raise InputError(f"The Chinese share is a fraction from 0 to 1, not {chinese_share}.")


def _rows(sizes: dict[str, int], seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    numbers = [(split, number) for split, size in sizes.items() for number in range(size)]
    with open_renderer() as renderer:
        for split, number in tqdm(numbers, desc="Rendering synthetic screens", unit="scene"):
            scene = compose_scene(f"synthetic-{seed}-{split}-{number:05}", chinese_share)
            shots = [renderer.shoot(scene, stage) for stage in scene.stages]
            for task, row in _scene_rows(scene, shots):
                yield [(f"{task}_{scene.canvas.words.language}", split)], row


def _scene_rows(scene: Scene, shots: list[Shot]) -> Iterator[tuple[str, Row]]:
    for number, sample in enumerate(samples_of(scene, shots[0])):
        sample_id = f"{scene.id}-{number}-{sample.kind}"
        yield sample.task, sample_row(sample_id, shots[0].screenshot, sample.query, sample.box or (), sample.answers)
    for number, episode in enumerate(episodes_of(scene, shots)):
        yield EPISODE_TASK, episode_row(f"{scene.id}-{number}-episode", episode.instruction, scene.kind, episode.steps)
