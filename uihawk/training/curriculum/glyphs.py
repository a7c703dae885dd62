"""Lessons for the glyph head: icons as screens show them, and shapes that are not one whole icon."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
import torch
from torch import Tensor
from transformers import set_seed

from dataset_scripts.generated.glyphs import glyph_masks
from dataset_scripts.schemas import Row
from devices_uihawk.generated.icons import Icon, named_icons, rare_icons
from modeling_uihawk.modeling_uihawk import reading_head
from processing_uihawk import Box, load_image

from ...reading.shapes import ink_of, shapes_on
from ..recipe import SeeStage
from .fitting import Batches, fit
from .workshop import Workshop

_COMMON, _RARE, _FROM_SCREENS, _MADE_UP = 96, 96, 40, 24  # shapes in a batch
_SHAPES_A_SCREEN = 60
_Drawn = tuple[Icon, np.ndarray]


def learn_glyphs(shop: Workshop, stage: SeeStage) -> None:
    set_seed(shop.recipe.seed)
    head = fit(
        reading_head("glyphs", shop.model.config),
        shop.root / "see" / "glyphs",
        stage.glyphs,
        shop.origin | {"apps": stage.apps, "batches": stage.glyph_batches},
        lambda: _batches(shop, shop.screens("apps", stage.apps), stage.glyph_batches),
    )
    shop.model.set_reading_head("glyphs", head)


def _batches(shop: Workshop, screens: Sequence[Row], count: int) -> Batches:
    """Each batch is drawn afresh."""
    rng, by_name, rare = random.Random(shop.recipe.seed), defaultdict[str, list[_Drawn]](list), list[_Drawn]()
    common, drawn = named_icons(), count * _RARE
    glyphs = {icon.glyph for icon in common}
    others = [icon for icon in rare_icons() if icon.glyph not in glyphs]
    for icon, mask in glyph_masks(common + rng.sample(others, min(drawn, len(others)))):
        (by_name[icon.english[0]] if icon.key else rare).append((icon, mask))
    known = {name: at for at, name in enumerate(sorted(shop.model.config.icon_names))}
    weights = [1 + 60 / (rank + 15) for rank in range(len(by_name))]  # icons.txt starts with the commonest
    strays = [ink for row in screens for ink in _strays(row, rng)]
    shop.encoder.of_texts([name for icon in (*common, *(icon for icon, _ in rare)) for name in _names(icon)])

    def collate(_: int) -> dict[str, Tensor]:
        chosen = [rng.choice(own) for own in rng.choices(list(by_name.values()), weights, k=_COMMON)]
        chosen += rng.choices(rare, k=_RARE)
        masks = [_styled(mask, rng) for _, mask in chosen]
        masks += [_no_icon(rng.sample(masks, 2), rng) for _ in range(_MADE_UP)]
        said = [icon.english[0] if rng.random() < 0.35 else rng.choice(_names(icon)) for icon, _ in chosen]
        firsts = [icon.english[0].casefold() for icon, _ in chosen]
        inks = [*(_as_seen(mask, rng) for mask in masks), *rng.choices(strays, k=_FROM_SCREENS * bool(strays))]
        return {
            "inks": torch.from_numpy(np.stack(inks)),
            "meanings": torch.from_numpy(shop.encoder.of_texts(said)),
            "groups": torch.tensor([firsts.index(first) for first in firsts]),
            "names": torch.tensor([known[icon.english[0]] if icon.key else -100 for icon, _ in chosen]),
        }

    return range(count), collate


def _names(icon: Icon) -> tuple[str, ...]:
    return icon.english + icon.chinese


def _strays(row: Row, rng: random.Random) -> Iterator[np.ndarray]:
    """Letters, toggles and bits of pictures. What the DOM does not list may be a row's arrow, and is left out."""
    image = load_image(row["image"])
    icons, others = (
        [Box(*one["box"]) for one in row["elements"] if is_listed(one)]
        for is_listed in (
            lambda one: one["role"] == "icon",
            lambda one: one["text"] or one["role"] in ("picture", "checkbox", "radio", "switch"),
        )
    )
    heights = [Box(*one["box"]).height for one in row["elements"] if one["text"]]
    shapes = shapes_on(image, [], float(np.median(heights or [min(image.size) / 20])))
    for box, ink in rng.sample(shapes, min(len(shapes), _SHAPES_A_SCREEN)):
        if any(other.contains(box.center) for other in others) and not any(box.shared_area(one) for one in icons):
            yield ink


def _styled(mask: np.ndarray, rng: random.Random) -> np.ndarray:
    """Thinner or bolder; on a disc or a square, in a ring, or with a badge."""
    ink, draw = cv2.copyMakeBorder(mask, 3, 3, 3, 3, cv2.BORDER_CONSTANT), rng.random()
    if rng.random() < 0.55:
        stroke = np.ones((rng.choice([2, 3, 3, 4]),) * 2, np.uint8)
        changed = cv2.erode(ink, stroke) if rng.random() < 0.7 else cv2.dilate(ink, stroke)
        ink = changed if changed.mean() > 0.3 * ink.mean() else ink
    if draw < 0.14:
        return _on_a_plate(ink, rng.uniform(0.5, 0.75), rng)
    if draw < 0.19:
        radius = max(round(max(ink.shape) * rng.uniform(0.1, 0.25)), 1)
        ink = cv2.copyMakeBorder(ink, radius // 2, 0, 0, radius // 2, cv2.BORDER_CONSTANT)
        cv2.circle(ink, (ink.shape[1] - radius, radius), radius, rng.randint(120, 255), -1, cv2.LINE_AA)
    return ink


def _on_a_plate(ink: np.ndarray, share: float, rng: random.Random) -> np.ndarray:
    side = round(max(ink.shape) / share)
    (top, left), placed = ((side - own) // 2 for own in ink.shape), np.zeros((side, side), np.float32)
    placed[top : top + ink.shape[0], left : left + ink.shape[1]] = ink / 255
    axis = np.abs(np.linspace(-1, 1, side, dtype=np.float32)) ** (power := rng.choice([2, 2, 5]))
    reach = (axis[:, None] + axis) ** (1 / power)
    plate = (reach < 1) & (reach > (rng.uniform(0.85, 0.96) if rng.random() < 0.25 else -1))
    shade = rng.choice([1, 1, rng.uniform(0.08, 0.4)])  # a faint plate has a strong glyph, and a strong one a hole
    is_hole = shade == 1 and plate[side // 2, side // 2]
    return (255 * (plate * (1 - placed) if is_hole else np.maximum(shade * plate, placed))).astype(np.uint8)


def _no_icon(masks: list[np.ndarray], rng: random.Random) -> np.ndarray:
    """Two neighbours; a plate so wide that its glyph is read better alone; or one bare stroke."""
    (first, second), draw = masks, rng.random()
    if draw < 0.3:
        return _on_a_plate(first, rng.uniform(0.25, 0.42), rng)
    if draw < 0.4:
        stroke = np.zeros((rng.randint(30, 60), 60), np.uint8)
        return cv2.ellipse(stroke, ((30, len(stroke) / 2), (len(stroke) - 2,) * 2, 0), 255, rng.choice([-1, 3]))
    is_stacked = draw < 0.55
    first, second = (one.T if is_stacked else one for one in (first, second))
    height = max(len(first), len(second))
    pair = np.hstack(
        [
            np.pad(one, (((height - len(one)) // 2, (height - len(one) + 1) // 2), (0, rng.randint(0, 20))))
            for one in (first, second)
        ]
    )
    return np.ascontiguousarray(pair.T) if is_stacked else pair


def _as_seen(mask: np.ndarray, rng: random.Random) -> np.ndarray:
    """At some size, a little stretched and turned, on an uneven background, and cut out as `shapes_on` would."""
    scale, (height, width) = 12 * 4.5 ** rng.random() / max(mask.shape), mask.shape
    padded = cv2.copyMakeBorder(mask, 8, 8, 8, 8, cv2.BORDER_CONSTANT)
    turn = cv2.getRotationMatrix2D((width / 2 + 8, height / 2 + 8), rng.gauss(0, 2), 1)
    size = round((width + 16) * scale * rng.uniform(0.88, 1.12)) + 1, round((height + 16) * scale) + 1
    small = cv2.resize(cv2.warpAffine(padded, turn, padded.shape[::-1]), size, interpolation=cv2.INTER_AREA)
    x, y, width, height = cv2.boundingRect((small > 0.2 * small.max()).astype(np.uint8))
    pixels = cv2.copyMakeBorder(small, 1, 1, 1, 1, cv2.BORDER_CONSTANT)[y : y + height + 2, x : x + width + 2]
    ink = pixels.astype(np.float32)
    if rng.random() < 0.3:  # several colours, or a photograph behind
        coarse = np.array([rng.random() for _ in range(9)], np.float32).reshape(3, 3)
        uneven = cv2.resize(coarse, ink.shape[::-1])
        ink = ink * (0.35 + uneven) if rng.random() < 0.6 else np.maximum(ink, 70 * uneven)
    return ink_of(ink[..., None])
