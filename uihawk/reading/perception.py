"""Make a `Sight` from a screen's patches and OCR's lines."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from modeling_uihawk.element_head import icon_features
from processing_uihawk import Box
from processing_uihawk.labels import split_at_gaps
from processing_uihawk.ocr import Line
from processing_uihawk.roles import CONTROL_ROLES, ROLES

from .dialogs import mark_dimmed
from .focus import with_focus
from .glyphs import glyphs_on, with_glyphs
from .outlines import with_outlined_fields
from .sight import TOGGLES, TRAIT, Seen, Sight, in_reading_order

_CONTROLS = [TRAIT[role] for role in CONTROL_ROLES]
_SIGNS = [*TOGGLES, TRAIT["icon"]]
_LIKELY = 0.4
_MOST_CONTROLS = 80
_GUESSES = 3


class Perception:
    """`patches` is (vision, height, width), over the whole screen."""

    @torch.no_grad()
    def __init__(self, model: Any, patches: Tensor, image: Image.Image, lines: Sequence[Line]) -> None:
        size = image.size
        self._icons, self._patches, self.size = model.reading["icons"], patches, size
        self.chinese_names: dict[str, str] = model.config.icon_names
        self._names = sorted(self.chinese_names)
        traits, boxes = model.reading["elements"].look(patches)
        self._traits, self._boxes = traits.cpu().numpy(), boxes.cpu().numpy() * (size * 2)
        texts = [Seen(part.box, self.traits_in(part.box), part) for line in lines for part in split_at_gaps(line)]
        # OCR takes some icons for a few letters, or for one Han character.
        texts = [
            one for one in texts if one.text.strip() and (len(one.text.encode()) > 3 or one.traits[_SIGNS].sum() < 0.6)
        ]
        controls = [one for one in self._controls() if not _is_misread_text(one, texts)]
        controls = with_outlined_fields(controls, texts, image, self.traits_in) if lines else controls
        if "glyphs" in model.reading:
            glyphs = glyphs_on(image, texts, model.reading["glyphs"])
            controls = with_glyphs(controls, glyphs, size, self.traits_in, self.frame_around)
        controls = with_focus(controls, texts, image) if lines else controls
        mark_dimmed([*texts, *controls], image)
        self.describe([one for one in controls if one.traits[TRAIT["icon"]] > 0.15])
        keys = [one for one in texts if one.role == "keyboard" and len(one.text.replace(" ", "")) < 3]
        self.sight = Sight(
            size, in_reading_order([one for one in (*texts, *controls) if one not in keys]), self.traits_in
        )

    def traits_in(self, box: Box) -> np.ndarray:
        """Given that there is something in the box."""
        traits = np.tensordot(self.cover(box), self._traits * (1.02 - self._traits[..., :1]), 2)
        return _given_something(traits / max(traits[: len(ROLES)].sum(), 1e-9))

    def frame_around(self, box: Box) -> Box:
        """The element that the head sees there."""
        weights = self.cover(box)
        return Box(*(np.tensordot(weights, self._boxes, 2) / max(weights.sum(), 1e-9)).tolist())

    def cover(self, box: Box) -> np.ndarray:
        """(height, width): how much of each patch is in the box."""
        return patch_cover(box, self.size, self._traits.shape[:2])

    @torch.no_grad()
    def describe(self, icons: list[Seen]) -> None:
        if icons:
            middles = torch.tensor([one.box.center for one in icons]) / torch.tensor(self.size)
            meanings, logits = self._icons.describe(icon_features(self._patches, middles.to(self._patches.device)))
            for icon, meaning, logs in zip(icons, meanings.cpu().numpy(), logits.log_softmax(-1).cpu(), strict=True):
                if icon.glyph:  # the patches know the icon's surroundings, and the glyph its shape
                    meaning = (meaning + icon.glyph.meaning) / np.linalg.norm(meaning + icon.glyph.meaning)
                    logs = (logs + torch.from_numpy(icon.glyph.logs)) / 2
                shares, places = (part.tolist() for part in logs.softmax(-1).topk(_GUESSES))
                icon.guesses = {self._names[at]: share for at, share in zip(places, shares, strict=True)}
                icon.meaning, icon.name = meaning, self._names[places[0]]

    def _controls(self) -> Iterator[Seen]:
        """Patches that agree on a box are one control. Those in its middle know it best, and choose first."""
        (rows, columns), (width, height) = self._traits.shape[:2], self.size
        traits, boxes = self._traits.reshape(rows * columns, -1), self._boxes.reshape(-1, 4)
        places = np.stack(np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5), -1).reshape(-1, 2)
        places *= (width / columns, height / rows)
        before, after = places - boxes[:, :2], boxes[:, 2:] - places
        centredness = np.sqrt((np.minimum(before, after) / np.maximum(before, after)).clip(0.01).prod(1))
        sureness = traits[:, _CONTROLS].sum(1)
        free, weights, found = sureness > _LIKELY, sureness**2 * centredness, list[Seen]()
        while free.any() and len(found) < _MOST_CONTROLS:
            best = int((weights * free).argmax())
            group = free & (_ious(boxes[best], boxes) > 0.4)
            group[best] = True
            box = Box(*np.average(boxes[group], 0, weights[group]).tolist()).rounded()
            control = Seen(box, _given_something(np.average(traits[group], 0, weights[group])))
            inside = ((places >= box[:2]) & (places <= box[2:])).all(1) | group
            is_filled = sureness[inside].mean() > _LIKELY  # a stray patch claims a box that the others do not
            free &= ~(group | (inside & (traits[:, 1 : len(ROLES)].argmax(1) + 1 == TRAIT[control.role])))
            is_twin = any(
                one.box.contains(box.center) and (one.role == control.role or box.iou(one.box) > 0.3) for one in found
            )
            if is_filled and not is_twin and box.area > 0 and TRAIT[control.role] in _CONTROLS:
                found.append(control)
                yield control


def patch_cover(box: Box, size: tuple[int, int], grid: Sequence[int]) -> np.ndarray:
    cells = box.scaled(grid[1] / size[0], grid[0] / size[1])
    ys, xs = np.arange(grid[0]), np.arange(grid[1])
    down = (np.minimum(ys + 1, cells.y2) - np.maximum(ys, cells.y1)).clip(0)
    return down[:, None] * (np.minimum(xs + 1, cells.x2) - np.maximum(xs, cells.x1)).clip(0)


def patches_in(cells: Box) -> tuple[slice, slice]:
    """The rows and columns whose middles are in a box of patches, or else the one under its own middle."""

    def along(start: float, stop: float) -> slice:
        first, last, middle = round(start), round(stop), int((start + stop) / 2)
        return slice(first, last) if first < last else slice(middle, middle + 1)

    return along(cells.y1, cells.y2), along(cells.x1, cells.x2)


def _given_something(traits: np.ndarray) -> np.ndarray:
    roles = traits[1 : len(ROLES)]
    return np.concatenate([[0], roles / max(roles.sum(), 1e-9), traits[len(ROLES) :]]).astype(np.float32)


def _ious(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    shared = (np.minimum(box[2:], boxes[:, 2:]) - np.maximum(box[:2], boxes[:, :2])).clip(0).prod(1)
    return shared / ((box[2:] - box[:2]).prod() + (boxes[:, 2:] - boxes[:, :2]).prod(1) - shared + 1e-9)


def _is_misread_text(control: Seen, texts: list[Seen]) -> bool:
    """A sign in the middle of a line is one of its characters."""
    x, y = control.box.center
    inner = (one.box for one in texts if one.box.y1 < y < one.box.y2)
    return TRAIT[control.role] in _SIGNS and any(box.x1 + 1.2 * box.height < x < box.x2 - box.height for box in inner)
