"""The box of the element that a line of text belongs to, from the pixels around the line."""

import numpy as np
from PIL import Image

from .boxes import Box

_LEADING = 0.07  # of a line's height, which OCR's box lacks
_TALLEST_BUTTON = 3.2  # in heights of its text
_EDGE = 10  # of 255, in any channel


def box_around_text(image: Image.Image, text: Box) -> Box:
    """The button in whose middle the text stands; or else the line with its leading."""
    leading = _LEADING * text.height
    line = Box(text.x1, max(text.y1 - leading, 0), text.x2, min(text.y2 + leading, image.height)).rounded()
    return _button_around(image, text.rounded()) or line


def _button_around(image: Image.Image, text: Box) -> Box | None:
    """From the text's sides, its background ends in every direction, and about as soon on opposite ones."""
    (x, y), (x1, y1, x2, y2) = map(int, text.center), map(int, text)
    row, column = (
        np.asarray(image.crop(strip), np.int16).reshape(-1, 3)
        for strip in ((0, y, image.width, y + 1), (x, 0, x + 1, image.height))
    )
    if not text.area:
        return None
    colour = np.median(np.asarray(image.crop((x1, y1, x2, y1 + 1))).reshape(-1, 3), 0)
    rays = (row[:x1][::-1], column[:y1][::-1], row[x2:], column[y2:])
    edges = [np.flatnonzero(np.abs(ray - colour).max(1, initial=0) > _EDGE) for ray in rays]
    if not all(map(len, edges)):
        return None
    left, top, right, bottom = (int(found[0]) for found in edges)
    is_centred = abs(left - right) < text.height and abs(top - bottom) < 0.4 * text.height
    if not is_centred or min(left, right) < 0.2 * text.height or top + bottom > (_TALLEST_BUTTON - 1) * text.height:
        return None
    return Box(x1 - left, y1 - top, x2 + right, y2 + bottom)
