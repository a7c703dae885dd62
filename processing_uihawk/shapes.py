"""Small shapes that stand out from their background, any of which may be an icon."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from .boxes import Box
from .optional import cv2

GLYPH_SIDE = 32  # pixels, as the glyph head reads them
_SHORT_SIDE = 900  # at most, in pixels
_EDGE = 20  # of 255, in any channel
# In heights of a line:
_GAPS = (0.1, 0.22, 0.45)  # between the strokes of one icon
_SMALLEST, _LARGEST = 0.4, 4.5
_MOST_OBLONG = 7  # three dots, or a minus
_MOST_SHAPES = 250  # on a phone's screen
_LINES_ACROSS = 32  # the most heights of a line that a phone is wide


def shrunk(image: Image.Image, width: int, line_height: float = math.inf) -> tuple[np.ndarray, float]:
    """The pixels and their scale. They are at most `width` wide, unless lines would then be smaller than a phone's."""
    scale = min(1.0, max(width / image.width, width / _LINES_ACROSS / line_height))
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return cv2.resize(np.asarray(image), size, interpolation=cv2.INTER_AREA), scale


def screenfuls(size: tuple[int, int], line_height: float) -> float:
    """How many phone screens' worth of content it has room for; at least 1."""
    return max(size[0] * size[1] / (2 * (_LINES_ACROSS * line_height) ** 2), 1)


def shapes_on(
    image: Image.Image, texts: Sequence[Box], line_height: float, most: int = _MOST_SHAPES
) -> list[tuple[Box, np.ndarray]]:
    """Each shape outside `texts` with its ink, the largest first. A stroke comes alone, and with those near it."""
    scale = min(1.0, max(_SHORT_SIDE / min(image.size), _SHORT_SIDE / _LINES_ACROSS / line_height))
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    pixels, line = cv2.resize(np.asarray(image), size, interpolation=cv2.INTER_LINEAR), line_height * scale
    red, green, blue = cv2.split(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
    is_edge = (cv2.max(cv2.max(red, green), blue) > _EDGE).astype(np.uint8)
    _, strokes, stats, middles = cv2.connectedComponentsWithStats(is_edge)
    is_kept = stats[:, 2:4].max(1) < _LARGEST * line
    for text in (box.scaled(scale, scale) for box in texts):
        is_kept &= ~(((middles > text[:2]) & (middles < text[2:])).all(1) & (stats[:, 3] < 1.3 * text.height))
    is_kept[0] = False
    kept, found = is_kept.astype(np.uint8)[strokes], [stats[is_kept, :4]]
    for reach in {round(gap * line / 2) for gap in _GAPS} - {0}:
        joined = cv2.dilate(kept, np.ones((2 * reach + 1,) * 2, np.uint8))
        found.append(cv2.connectedComponentsWithStats(joined)[2][1:, :4] + [reach, reach, -2 * reach, -2 * reach])
    places = np.unique(np.concatenate(found), axis=0)
    long, short = places[:, 2:].max(1), places[:, 2:].min(1)
    places = places[(long > _SMALLEST * line) & (long < _LARGEST * line) & (long < _MOST_OBLONG * short) & (short > 2)]
    places = places[
        np.argsort(-places[:, 2:].prod(1), kind="stable")[: round(most * screenfuls(image.size, line_height))]
    ]
    return [
        (Box(x, y, x + width, y + height).scaled(1 / scale, 1 / scale), ink_of(pixels[y : y + height, x : x + width]))
        for x, y, width, height in places.tolist()
    ]


def ink_of(pixels: np.ndarray) -> np.ndarray:
    """(height, width, channels) -> (side, side): how far each pixel is from the colour of the rim, whatever that is."""
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    ink = np.abs(pixels.astype(np.float32) - np.sort(rim, 0)[len(rim) // 2]).sum(-1)
    width, height = (max(round(side * GLYPH_SIDE / max(ink.shape)), 1) for side in ink.shape[::-1])
    ink = cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA if len(ink) > height else cv2.INTER_LINEAR)
    square, top, left = np.zeros((GLYPH_SIDE,) * 2, np.float32), (GLYPH_SIDE - height) // 2, (GLYPH_SIDE - width) // 2
    square[top : top + height, left : left + width] = ink / max(ink.max(), 1e-3)
    return square
