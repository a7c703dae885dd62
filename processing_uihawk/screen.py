"""One screen, and all that has been worked out from it, so that nothing is worked out twice."""

from collections.abc import Callable, Hashable, Iterable, MutableMapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from PIL import Image
from transformers import image_utils

from .boxes import Box, parse_numbers
from .elements import Element, type_of
from .errors import InputError
from .given_elements import as_drawn, layout_of, lines_of, on_screen, parse_elements
from .glyphs import name_icons
from .images import load_image
from .labels import whole_labels
from .layout import CLASS, Detection, Layout
from .lru import pixel_key
from .ocr import Line, lines_on
from .optional import cv2
from .perception import Perception
from .prompt_encoding import View
from .roles import STATES
from .smol_encoding import screen_ids
from .text_frames import box_around_text
from .thumbnails import thumbnail

_STRIDE, _SHORTEST_SIDE, _LARGEST_AREA, _MOST_ZOOM = 32, 300, 8e6, 1.5  # of what the element head sees, in pixels


class Screen:
    """A picture, the caller's `elements`, or both. Without a picture it needs a `size`, as (width, height).

    It keeps what a model has made of it, so it is for one model, whose encoders must not change meanwhile.
    """

    layout: Layout  # once it is parsed

    def __init__(
        self,
        processor: Any,
        source: Any = None,
        elements: Iterable[Any] | None = None,
        size: Sequence[int] | None = None,
        *,
        ocr: bool = True,
        tiles: MutableMapping[Hashable, Any] | None = None,
    ) -> None:
        if source is None and (elements is None or size is None):
            raise InputError("A screen needs a picture, or else its `elements` and its `size`.")
        self._processor, self._source, self._size = processor, source, size
        self._elements = None if elements is None else parse_elements(elements)
        self._tiles = {} if tiles is None else tiles  # which screens may share, as half of one often stays the same
        self.has_picture = source is not None
        self.is_read = elements is not None or (ocr and processor.apply_ocr)
        self.perception: Perception | None = None
        self._encoded: dict[View, list[Any]] = {}
        self.encode: Callable[[np.ndarray], Any] | None = None  # stands in for the model's vision encoder
        self.memo: dict[Any, Any] = {}  # for the model

    @cached_property
    def image(self) -> Image.Image:
        """Loaded on demand: a screen that fell out of the history is never read."""
        # Chat messages may give a URL, as they may for any model in `transformers`.
        if isinstance(self._source, str) and self._source.startswith(("http://", "https://", "data:image/")):
            return load_image(image_utils.load_image(self._source))
        return load_image(self._source)

    @cached_property
    def size(self) -> tuple[int, int]:
        if self.has_picture:
            return self.image.size
        width, height = parse_numbers(self._size or (), 2, "size")
        return max(int(width), 1), max(int(height), 1)

    @cached_property
    def given(self) -> list[Element]:
        return on_screen(as_drawn(self._elements or ()), self.size)

    @cached_property
    def lines(self) -> list[Line]:
        if self._elements is None:
            return lines_on(self.image) if self.is_read else []
        return lines_of(self.given)

    @property
    def grid(self) -> tuple[int, int]:
        return self._processor.image_processor.grid(self.size)

    @property
    def token_ids(self) -> list[int]:
        """Of its tiles, with their markers."""
        return screen_ids(self._processor.tokenizer, self.grid, self._processor.tokens_per_tile)

    def pixels(self, view: View) -> np.ndarray:
        return self._processor.image_processor.pixels(self.image, view)

    def resized(self, scale: float) -> np.ndarray:
        """(height, width, 3) for the element head. A few huge or tiny lines must not make the screen so."""
        least = min(_SHORTEST_SIDE / min(self.size), 1)
        scale = min(max(scale, least), _MOST_ZOOM, (_LARGEST_AREA / (self.size[0] * self.size[1])) ** 0.5)
        size = [max(round(side * scale / _STRIDE), 1) * _STRIDE for side in self.size]
        return cv2.resize(np.asarray(self.image), size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)

    def encoded(self, encode: Callable[[np.ndarray], Any], view: View = View("tiles")) -> list[Any]:  # noqa: B008
        """What `encode` makes of each tile of the view."""
        if view in self._encoded:
            return self._encoded[view]
        pixels = self.pixels(view)
        keys = [pixel_key(tile) for tile in pixels]
        found = {key: self._tiles.get(key) for key in keys}
        if missing := {key: at for at, key in enumerate(keys) if found[key] is None}:
            found |= zip(missing, (self.encode or encode)(pixels[list(missing.values())]), strict=True)
            self._tiles.update({} if view.box else found)
        tiles = [found[key] for key in keys]
        return tiles if view.box else self._encoded.setdefault(view, tiles)

    def parse(self, heads: Any) -> None:
        """Make the `layout`. `heads` run the model's element, icon and glyph heads on this screen."""
        if hasattr(self, "layout"):
            return
        if self.has_picture and not (self.given and all(one.path for one in self.given)):
            lines = self.lines if self.is_read and self._elements is None else None
            self.perception = Perception(heads, self.image, lines, self.given)
            layout = self.perception.layout
        else:  # a device's tree says all but what its unnamed icons show
            layout = layout_of(self.given, self.size)
            if self.has_picture:
                name_icons([one for one in layout.elements if one.role == "icon" and not one.names], self.image, heads)
        layout.thumbnail = thumbnail(self.image) if self.has_picture else None
        self.layout = layout

    def labels(self, text: str) -> list[Box]:
        """The elements that say just `text`."""
        found = whole_labels(text, self.lines)
        return [box_around_text(self.image, box) for box in found] if self._elements is None else found

    def touch_target(self, element: Detection, pointed: Box | None = None) -> Box:
        return self.perception.touch_target(element, pointed) if self.perception else element.box

    def listed(self) -> list[Element]:
        """The layout, as a caller would give it."""
        return [self._as_element(one) for one in self.layout.elements]

    def _as_element(self, one: Detection) -> Element:
        text = "" if one.role in ("picture", "keyboard") and not one.text else self.layout.name_of(one)
        states: Any = {state: bool(one.probabilities[CLASS[state]] > 0.5) for state in STATES}
        return Element("TEXT" if one.text else type_of(one.role, text), one.box, text, role=one.role, **states)
