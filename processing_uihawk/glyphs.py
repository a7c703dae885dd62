"""Icons by their own pixels. The element head misses those that are thin, crowded or inside a field."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from .boxes import Box
from .layout import CLASS, TOGGLES, Detection, IconGuess, line_height_of, with_role
from .shapes import ink_of, shapes_on

_LIKELY = 0.5
_NAMES = 3  # kept for each icon
_READINGS = 4
_ROW = 1.5  # two icons side by side are at least so many times as wide as high
_HINT = 0.3  # the least probability of an icon, by the element head, for a glyph whose name is in doubt
_TIGHTEST, _WIDEST = 1.2, 3.2  # a touch target, in sides of its glyph


class Glyph(NamedTuple):
    box: Box  # around its ink
    guess: IconGuess

    @property
    def is_named(self) -> bool:
        return bool(np.exp(self.guess.log_probabilities.max()) >= _LIKELY)


def glyphs_on(image: Image.Image, texts: Sequence[Detection], heads: Any) -> list[Glyph]:
    """No glyph is part of another. One character may be OCR's reading of an icon, so it is looked at too."""
    words = [one.box for one in texts if len(one.text.strip()) > 1]
    if not (shapes := shapes_on(image, words, line_height_of(texts, image.size))):
        return []
    guesses = zip(shapes, *heads.glyphs(np.stack([ink for _, ink in shapes])), strict=True)
    likely = [Glyph(box, IconGuess(*guess)) for (box, _), *guess, is_icon in guesses if is_icon > _LIKELY]
    found = list[Glyph]()
    for glyph in (one for one in likely if not _is_row_of_icons(one, likely)):
        if not any(glyph.box.shared_area(one.box) > 0.5 * glyph.box.area for one in found):
            found.append(glyph)
    return found


def _is_row_of_icons(whole: Glyph, glyphs: Sequence[Glyph]) -> bool:
    """Close neighbours, as in a status bar, also come as one shape. That has no name, and a part of it has."""
    if whole.box.width < _ROW * whole.box.height or whole.is_named:
        return False
    parts = (one for one in glyphs if whole.box.shared_area(one.box) > 0.9 * one.box.area)
    return any(one.is_named and one.box.height > 0.7 * whole.box.height for one in parts)


def ink_in(image: Image.Image, box: Box) -> list[np.ndarray]:
    """The shapes that an icon's box may be about, the largest first; or else all of the box."""
    x1, y1, x2, y2 = map(round, box)
    crop = image.crop((x1, y1, max(x2, x1 + 1), max(y2, y1 + 1)))
    middle = Box(crop.width / 4, crop.height / 4, 3 * crop.width / 4, 3 * crop.height / 4)
    shapes = [ink for own, ink in shapes_on(crop, [], min(crop.size) / 2.5) if middle.contains(own.center)]
    return shapes[:_READINGS] or [ink_of(np.asarray(crop))]


def guesses_in(image: Image.Image, boxes: Sequence[Box], heads: Any) -> Iterator[IconGuess]:
    """For each box, by the largest shape in it that looks like an icon."""
    inks = [ink_in(image, box) for box in boxes]
    guesses = zip(*heads.glyphs(np.stack([ink for own in inks for ink in own])), strict=True)
    for own in inks:
        *guess, _ = max(islice(guesses, len(own)), key=lambda one: min(one[2], _LIKELY))
        yield IconGuess(*guess)


def name_icons(icons: Sequence[Detection], image: Image.Image, heads: Any) -> None:
    """In place. The vision encoder's patches know an icon's surroundings, and the glyph head its shape."""
    opinions = {one: [one.glyph] if one.glyph else [] for one in icons}
    if icons and heads.reads_patches:
        centres = np.array([one.box.center for one in icons]) / image.size
        for icon, *guess in zip(icons, *heads.icons(centres), strict=True):
            opinions[icon].append(IconGuess(*guess))
    if unseen := [one for one in icons if not opinions[one]]:
        opinions |= zip(unseen, ([one] for one in guesses_in(image, [one.box for one in unseen], heads)), strict=True)
    names = sorted(heads.icon_names)
    for icon, own in opinions.items():
        embedding, logs = (np.mean(column, 0) for column in zip(*own, strict=True))
        shares = np.exp(logs) / np.exp(logs).sum()
        icon.embedding = embedding / np.linalg.norm(embedding)
        icon.names = {names[at]: float(shares[at]) for at in np.argsort(-logs)[:_NAMES]}


def with_glyphs(
    controls: list[Detection],
    glyphs: Sequence[Glyph],
    size: tuple[int, int],
    probabilities_in: Callable[[Box], np.ndarray],
    frame_around: Callable[[Box], Box],
) -> list[Detection]:
    """A glyph takes the place of the head's icon around it, and is as large as that."""
    icons, replaced = [], set[Detection]()
    for glyph in glyphs:
        box, guess = glyph
        around, probabilities = [one for one in controls if one.box.contains(box.center)], probabilities_in(box)
        if probabilities[CLASS["keyboard"]] > _LIKELY or any(CLASS[one.role] in TOGGLES for one in around):
            continue
        if probabilities[CLASS["icon"]] < _HINT and not glyph.is_named:
            continue  # a drawing is full of small shapes
        own = [one for one in around if one.role == "icon"]
        frame = own[0].box if own else frame_around(box)
        icons.append(Detection(_touch_target(box, frame, size), with_role("icon", probabilities), glyph=guess))
        replaced.update(own)
    return [one for one in controls if one not in replaced] + icons


def _touch_target(glyph: Box, frame: Box, size: tuple[int, int]) -> Box:
    """Centred on the glyph, and so cut on both sides where it would leave the screen."""
    (x, y), side = glyph.center, max(glyph.width, glyph.height)
    half = float(np.clip(min(frame.width, frame.height), _TIGHTEST * side, _WIDEST * side)) / 2
    across, down = min(half, x, size[0] - x), min(half, y, size[1] - y)
    return Box(x - across, y - down, x + across, y + down).rounded()
