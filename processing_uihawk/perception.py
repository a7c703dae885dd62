"""Join a screen's lines, the heads' outputs, the shapes in its pixels and the caller's elements into a layout."""

import math
from collections.abc import Sequence
from typing import Any

from PIL import Image

from .boxes import Box
from .dialogs import mark_covered
from .element_map import ElementMap
from .elements import Element
from .errors import require_within
from .focus import with_focus
from .given_elements import as_detection, with_known_states, written_on
from .glyphs import glyphs_on, name_icons, with_glyphs
from .labels import split_at_gaps
from .layout import CLASS, TOGGLES, Detection, Layout, in_reading_order, typical_height
from .limits import ELEMENTS
from .ocr import Line
from .outlines import with_outlined_fields
from .summaries import is_in_chinese
from .text_frames import box_around_text

_SIGNS = [*TOGGLES, CLASS["icon"]]
_LARGEST_ICON = 0.25  # of the screen's short side
_MOST_OBLONG = 2


class Perception:
    """`heads` are the model's, for this screen. With neither `lines` nor `given` elements, only they are asked.

    The pixels are searched for glyphs, outlines, a caret and a scrim only beside OCR: a caller knows those.
    """

    def __init__(
        self, heads: Any, image: Image.Image, lines: Sequence[Line] | None, given: Sequence[Element] = ()
    ) -> None:
        self._searches, lines = lines is not None, lines or ()
        heights = [one.box.height for one in lines] or [one.box.height for one in given if one.type == "TEXT"]
        probabilities, boxes = heads.element_map(typical_height(heights, image.size))
        self._heads, self._image, self._map = heads, image, ElementMap(probabilities, boxes, image.size)
        self.probabilities_in = self._map.probabilities_in
        written = written_on(given)
        own = [as_detection(one, self.probabilities_in(one.box), written) for one in given]
        texts = [*self._texts(lines), *(one for one in own if one.line)]
        listed = [one for one in own if not one.line]
        controls = [
            one
            for one in self._controls(texts)
            if not any(other.box.contains(one.box.center) and other.box.iou(one.box) > 0.1 for other in listed)
        ]
        controls += listed
        if texts and self._searches:
            controls = with_focus(controls, texts, image)
            mark_covered([*texts, *controls], image)
        with_known_states(own, given)
        self.name_icons([one for one in controls if one.probabilities[CLASS["icon"]] > 0.15 and not one.names])
        keys = [one for one in texts if one.role == "keyboard" and len(one.text.replace(" ", "")) < 3]
        elements = in_reading_order([one for one in (*texts, *controls) if one not in keys])
        require_within(len(elements), ELEMENTS, "The screen")
        self.layout = Layout(image.size, elements, self.probabilities_in)

    def _texts(self, lines: Sequence[Line]) -> list[Detection]:
        parts = (part for line in lines for part in split_at_gaps(line) if part.text.strip())
        texts = [Detection(part.box, self.probabilities_in(part.box), part) for part in parts]
        # OCR takes some icons for a few letters, or for one Han character.
        return [one for one in texts if len(one.text.encode()) > 3 or one.probabilities[_SIGNS].sum() < 0.6]

    def _controls(self, texts: list[Detection]) -> list[Detection]:
        controls = [one for one in self._map.controls() if not _is_misread_text(one, texts)]
        if texts and self._searches:
            controls = with_outlined_fields(controls, texts, self._image, self.probabilities_in)
        if not (self._searches and self._heads.reads_glyphs):
            return controls
        glyphs = glyphs_on(self._image, texts, self._heads)
        return with_glyphs(controls, glyphs, self._image.size, self.probabilities_in, self._map.frame_around)

    def name_icons(self, icons: list[Detection]) -> None:
        name_icons(icons, self._image, self._heads)

    def touch_target(self, element: Detection, pointed: Box | None = None) -> Box:
        """For a text, the button or field around it, or else the line with its leading."""
        box = element.box
        if element.is_given:
            return box
        if not element.line:
            agrees = pointed and not element.glyph and box.contains(pointed.center) and pointed.contains(box.center)
            return pointed if pointed and agrees else box
        drawn, frame = box_around_text(self._image, box), self._map.frame_around(box)
        is_framed = frame.contains(box.center) and frame.width > box.width and frame.height > box.height
        # A flat button has no edge, so there the element head knows better than the pixels.
        is_flat = element.role in ("button", "field") and is_framed and drawn.width <= box.width
        return frame.rounded() if is_flat else drawn

    def icon_in(self, box: Box, is_read: bool) -> Detection | None:
        """The icon that a region shows. Once the screen's text `is_read`, a small square without any is one."""
        inner = [one for one in self.layout.elements if box.contains(one.box.center)]
        short, long = sorted((box.width, box.height))
        text = "".join(one.text for one in inner)
        if long >= _LARGEST_ICON * min(self._image.size) or len(text) > 1:
            return None
        drawn = [one for one in inner if one.glyph or (one.is_given and one.names)]
        icon = min(drawn, key=lambda one: math.dist(one.box.center, box.center), default=None)
        icon = icon or Detection(box, self.probabilities_in(box))
        is_bare_square = is_read and not text and long <= _MOST_OBLONG * short
        if not is_bare_square and icon.probabilities[CLASS["icon"]] <= (0.2 if is_read else 0.5):
            return None
        self.name_icons([] if icon.names else [icon])
        return icon

    def name_in_screen_language(self, icon: Detection) -> str:
        return self._heads.icon_names.get(icon.name, icon.name) if is_in_chinese(self.layout) else icon.name


def _is_misread_text(control: Detection, texts: list[Detection]) -> bool:
    """A sign in the middle of a line is one of its characters."""
    x, y = control.box.center
    inner = (one.box for one in texts if one.box.y1 < y < one.box.y2)
    return CLASS[control.role] in _SIGNS and any(box.x1 + 1.2 * box.height < x < box.x2 - box.height for box in inner)
