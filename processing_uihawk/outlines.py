"""Text fields by their outlines, which give their exact boxes even where the element head is in doubt."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from PIL import Image

from .boxes import Box
from .layout import CLASS, Detection, line_height_of, with_role
from .optional import cv2
from .shapes import shrunk

_WIDTH = 800  # at most, in pixels
_EDGE = 6  # of 255
_LOWEST, _TALLEST, _TALLEST_WITH_TEXT = 0.9, 8, 3.2  # in heights of a line
_HINT = 0.12  # the least probability of a field, by the head, in an outline that holds text


def with_outlined_fields(
    controls: list[Detection],
    texts: Sequence[Detection],
    image: Image.Image,
    probabilities_in: Callable[[Box], np.ndarray],
) -> list[Detection]:
    """An outline is a field if it is blank, or has one line at its left and the head takes it for a field at all."""
    fields = []
    for box, is_blank in _outlines(image, line_height_of(texts, image.size)):
        inner, probabilities = [one.box for one in texts if box.contains(one.box.center)], probabilities_in(box)
        is_written_in = len(inner) == 1 and box.height < _TALLEST_WITH_TEXT * inner[0].height
        is_at_left = is_written_in and inner[0].x1 - box.x1 < min(2.5 * inner[0].height, (box.x2 - inner[0].x2) / 2)
        is_chosen_from = any(one.role == "select" and box.contains(one.box.center) for one in controls)
        if not is_chosen_from and (is_blank or (is_at_left and probabilities[CLASS["field"]] > _HINT)):
            fields.append(Detection(box, with_role("field", probabilities)))
    # One of the head's that touches an outline is the same field, or its label; and none lies over another control.
    others = [*fields, *(one for one in controls if one.role in ("select", "checkbox", "radio"))]
    return [
        one for one in controls if one.role != "field" or not any(one.box.shared_area(own.box) for own in others)
    ] + fields


def _outlines(image: Image.Image, line_height: float) -> Iterator[tuple[Box, bool]]:
    """Each wide, nearly rectangular area of one colour that does not reach the screen's sides; and if it is blank."""
    pixels, scale = shrunk(image, _WIDTH, line_height)
    grey, size = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), pixels.shape[1::-1]
    is_flat = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) < _EDGE
    _, areas, stats, _ = cv2.connectedComponentsWithStats(is_flat.astype(np.uint8), connectivity=4)
    lines = stats[:, 3] / (line_height * scale)
    is_shaped = (lines > _LOWEST) & (lines < _TALLEST) & (stats[:, 2] > 2 * stats[:, 3]) & (stats[:, 0] > 1)
    for at in np.flatnonzero(is_shaped & (stats[:, 0] + stats[:, 2] < size[0] - 1)):
        x, y, width, height, area = stats[at].tolist()
        own = areas[y : y + height, x : x + width] == at
        if at and area > 0.6 * width * height and min(own[1].mean(), own[-2].mean()) > 0.7 and y > 1:
            middle = own[height // 5 : -height // 5, height // 2 : -height // 2]
            yield Box(x, y, x + width, y + height).scaled(1 / scale, 1 / scale).rounded(), middle.mean() > 0.995
