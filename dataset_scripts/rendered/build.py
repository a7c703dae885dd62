"""Build a dataset folder of synthetic screens."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from processing_uihawk import InputError

from ..folder import Row, write_dataset
from ..schemas import EPISODE_TASK
from .browser import Shot, open_renderer
from .instructions import episodes_of
from .samples import samples_of
from .scene import Scene, compose_scene

_METADATA = {
    "pretty_name": "UI-Hawk synthetic screens",
    "language": ["en", "zh"],
    "task_categories": ["image-text-to-text"],
    "tags": ["synthetic", "gui"],
}


def build_rendered(
    out: str | Path, *, train: int = 600, validation: int = 0, test: int = 40, seed: int = 0, chinese_share: float = 0.2
) -> dict[str, dict[str, int]]:
    """Render so many synthetic scenes for each split into `out`, and return the rows in each config and split.

    A scene depends only on the seed, its split and its number, so a larger build contains a smaller one.
    """
    sizes = {"train": train, "validation": validation, "test": test}
    if min(sizes.values()) < 0 or not any(sizes.values()):
        raise InputError("The numbers of scenes cannot be negative, and at least one must be above zero.")
    if not 0 <= chinese_share <= 1:
        raise InputError(f"The Chinese share is a fraction from 0 to 1, not {chinese_share}.")
    card = (Path(__file__).parent / "assets/card.md").read_text("utf-8")
    card = card.format(seed=seed, chinese_share=chinese_share, **sizes)
    return write_dataset(out, _rows(sizes, seed, chinese_share), card=card, metadata=_METADATA)


def _rows(sizes: dict[str, int], seed: int, chinese_share: float) -> Iterator[tuple[str, str, Row]]:
    numbers = [(split, number) for split, size in sizes.items() for number in range(size)]
    with open_renderer() as renderer:
        for split, number in tqdm(numbers, desc="Rendering synthetic screens", unit="scene"):
            scene = compose_scene(f"synthetic-{seed}-{split}-{number:05}", chinese_share)
            shots = [renderer.shoot(scene, stage) for stage in scene.stages]
            for task, row in _scene_rows(scene, shots):
                yield f"{task}_{scene.canvas.words.language}", split, row


def _image(shot: Shot) -> dict[str, Any]:
    return {"bytes": shot.jpeg, "path": f"{shot.id}.jpg"}


def _scene_rows(scene: Scene, shots: list[Shot]) -> Iterator[tuple[str, Row]]:
    shot = shots[0]
    for number, sample in enumerate(samples_of(scene, shot)):
        row = {
            "id": f"{shot.id}-{number}-{sample.kind}",
            "screen_id": shot.id,
            "image": _image(shot),
            "query": sample.query,
            "box": list(sample.box or ()),
            "answers": list(sample.answers),
        }
        yield sample.task, row
    for number, episode in enumerate(episodes_of(scene, shots)):
        row = {
            "id": f"{scene.id}-{number}-episode",
            "instruction": episode.instruction,
            "category": scene.kind,
            "screen_ids": [step.shot.id for step in episode.steps],
            "images": [_image(step.shot) for step in episode.steps],
            "actions": [str(step.action) for step in episode.steps],
            "targets": [step.target for step in episode.steps],
        }
        yield EPISODE_TASK, row
