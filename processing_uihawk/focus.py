"""Which field has the focus, by a caret or a coloured outline. Both are too thin for the element head."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from .boxes import Box
from .layout import CLASS, Detection, line_height_of, with_role
from .optional import cv2
from .shapes import shrunk

_WIDTH = 800  # at most, in pixels
_CONTRAST, _COLOURFUL = 60, 50  # of 255
_SHORTEST, _TALLEST, _THICKEST, _LETTER = 0.8, 3, 0.14, 0.6  # in heights of a line
_TOP = 0.16  # of the screen


def with_focus(controls: list[Detection], texts: Sequence[Detection], image: Image.Image) -> list[Detection]:
    """Marks the focused field and its text, in place. Where only a caret shows a field, that field is added."""
    line_height, fields = line_height_of(texts, image.size), [one for one in controls if one.role == "field"]
    carets = [box for box in _carets(image, line_height) if not any(_is_letter(box, one) for one in texts)]
    carets = [box for box in carets if not any(one.glyph and one.box.contains(box.center) for one in controls)]
    focused = []
    if len(carets) == 1:
        focused = [one for one in fields if one.box.contains(carets[0].center)]
        if not focused and (field := _field_at(carets[0], texts, image, line_height)):
            focused, controls = [field], [*controls, field]
    focused = focused or _outlined_apart(fields, image, line_height)
    for one in (*focused, *(text for text in texts if any(own.box.contains(text.box.center) for own in focused))):
        one.probabilities[CLASS["focused"]] = 1
    return controls


def _field_at(caret: Box, texts: Sequence[Detection], image: Image.Image, line_height: float) -> Detection | None:
    """The text that the caret touches, or the room after it. A bar without a colour may be a divider."""
    x, y = map(int, caret.center)
    if _colourfulness(np.array(image.getpixel((x, y)))) <= _COLOURFUL:
        return None
    nearby = caret._replace(x1=caret.x1 - line_height / 2, x2=caret.x2 + line_height / 2)
    room = caret._replace(x2=min(caret.x2 + 4 * line_height, image.width))
    box = next((one.box for one in texts if one.box.shared_area(nearby)), room)
    return Detection(box.rounded(), with_role("field", np.zeros(len(CLASS), np.float32)))


def _carets(image: Image.Image, line_height: float) -> Iterator[Box]:
    """Thin upright bars of one colour, which no stroke or border continues."""
    pixels, scale = shrunk(image, _WIDTH, line_height)
    size, line = pixels.shape[1::-1], line_height * scale
    reach = max(round(_THICKEST * line), 2)

    def differs(across: int, down: int, least: int) -> np.ndarray:
        red, green, blue = cv2.split(cv2.absdiff(pixels, np.roll(pixels, (down, across), (0, 1))))
        return cv2.max(cv2.max(red, green), blue) > least

    letter, upright = (np.ones((round(share * line) | 1, 1), np.uint8) for share in (_LETTER, _SHORTEST))
    ridges = (differs(reach, 0, _CONTRAST) & differs(-reach, 0, _CONTRAST)).astype(np.uint8)
    ridges = cv2.morphologyEx(ridges, cv2.MORPH_CLOSE, letter) & ~differs(0, 1, _CONTRAST // 3)  # a letter may touch it
    bars = cv2.morphologyEx(ridges, cv2.MORPH_OPEN, upright)
    for x, y, width, height, _ in cv2.connectedComponentsWithStats(bars)[2][1:].tolist():
        if height < _TALLEST * line and min(x, y, size[0] - x - width, size[1] - y - height) > 2 * reach:
            colour = pixels[y + height // 2, x + width // 2].astype(int)
            around = pixels[y - reach : y + height + reach, x - 2 * reach : x + width + 2 * reach]
            is_ink = np.abs(around - colour).max(-1) < _CONTRAST
            is_ink[:, 2 * reach - 1 : 2 * reach + width + 1] = False
            if not is_ink[: reach + 2].any() and not is_ink[-reach - 2 :].any():
                yield Box(x, y, x + width, y + height).scaled(1 / scale, 1 / scale)


def _is_letter(bar: Box, text: Detection) -> bool:
    """A caret is as tall as its line, and an l is not."""
    return text.box.contains(bar.center) and (bar.height < 0.8 * text.box.height or "|" in text.text)


def _outlined_apart(fields: Sequence[Detection], image: Image.Image, line_height: float) -> list[Detection]:
    """The only field with a coloured line along it. A search bar at the top has its app's colour, focused or not."""
    lined = [one for one in fields if _has_coloured_line(image, one.box, line_height)]
    is_one = all(one.box.shared_area(lined[0].box) for one in lined)
    return [one for one in lined if is_one and one.box.center[1] > _TOP * image.height]


def _has_coloured_line(image: Image.Image, field: Box, line_height: float) -> bool:
    x, reach = field.center[0], line_height / 4
    strip = Box(x - field.width / 4, field.center[1], x + field.width / 4 + 1, field.y2 + reach + 1)
    rows = (_colourfulness(np.asarray(image.crop(strip.rounded()))).min(1) > _COLOURFUL).sum()
    return bool(0 < rows < reach)


def _colourfulness(pixels: np.ndarray) -> np.ndarray:
    return np.ptp(pixels, axis=-1)
