"""Lines of English and Chinese text, read by RapidOCR."""

import math
import os
import re
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from .boxes import Box
from .elements import Element
from .errors import require_within
from .limits import ELEMENTS, SCREEN
from .lru import LRUCache, pixel_key
from .optional import rapidocr

_SHORT_SIDE = 768  # enough for a phone's smallest text; detection time grows with the area
_WIDEST_PHONE, _LONG_SIDE = 1600, 8000
_SMALLEST_LINE = 15  # pixels; a screen with more than a few smaller ones is read again at its own size
_SMALLEST_SIDE = 48
_BAND_AREA, _OVERLAP = 1_600_000, 96  # pixels; a larger screen is read in bands, so that memory stays flat
_LINES_KEPT, _SCREENS_KEPT = 1024, 16
_HAN = re.compile(r"[\u3400-\u9fff]")


def is_chinese(text: str) -> bool:
    return bool(_HAN.search(text))


class Line(NamedTuple):
    text: str
    box: Box
    edges: np.ndarray  # the x of each character's left side, and then of the last one's right

    def part(self, start: int, stop: int) -> "Line":
        edges = self.edges[start : stop + 1]
        box = Box(float(edges[0]), self.box.y1, max(float(edges[-1]), float(edges[0]) + 1), self.box.y2)
        return Line(self.text[start:stop], box.rounded(), edges)


def even_edges(text: str, left: float, right: float) -> np.ndarray:
    """An estimate, by which a Han character is twice as wide as a letter."""
    widths = np.cumsum([0, *(1 + (character >= "\u2e80") for character in text)])
    return left + (right - left) * widths / max(widths[-1], 1)


class TextReader:
    """It recognizes each line alone, so that one which it has read before need not be read again."""

    @cached_property
    def _engine(self) -> Any:
        settings = {"use_cls": False, "log_level": "error", "max_side_len": _LONG_SIDE}
        # By default the detector enlarges a narrow image without bound, and a short line is padded to 320 pixels.
        parts = {"Det.limit_type": "max", "Det.limit_side_len": _LONG_SIDE, "Rec.rec_img_shape": [3, 48, 96]}
        parts["Det.max_candidates"] = int(ELEMENTS.most)
        # ONNX Runtime would ignore the limit that torch obeys, and its idle threads spin.
        limit = os.environ.get("OMP_NUM_THREADS", "")
        threads = {"EngineConfig.onnxruntime.intra_op_num_threads": int(limit)} if limit.isdecimal() else {}
        engine = rapidocr.RapidOCR(
            params={f"Global.{name}": value for name, value in settings.items()} | parts | threads
        )
        engine.recognize_txt = partial(_recognized, engine.recognize_txt, LRUCache(_LINES_KEPT))
        return engine

    def read(self, image: Image.Image) -> list[Element]:
        """Return a `TEXT` element for each line, from the top."""
        return [Element("TEXT", line.box, line.text) for line in self.lines(image)]

    def lines(self, image: Image.Image) -> list[Line]:
        require_within(image.width * image.height / 1e6, SCREEN, "The screen")
        whole = min(1.0, _LONG_SIDE / image.width)
        if _SHORT_SIDE < image.width <= min(_WIDEST_PHONE, image.height):
            lines = self._at_scale(image, scale := _SHORT_SIDE / image.width)
            if not lines or np.quantile([line.box.height for line in lines], 0.25) * scale >= _SMALLEST_LINE:
                return lines
        return self._at_scale(image, whole)

    def _at_scale(self, image: Image.Image, scale: float) -> list[Line]:
        pixels = np.asarray(image.resize([max(round(side * scale), 1) for side in image.size]))
        pixels = np.pad(pixels, [*((0, max(_SMALLEST_SIDE - side, 0)) for side in pixels.shape[:2]), (0, 0)], "edge")
        height, lines = len(pixels), list[Line]()
        bands = math.ceil(height / max(min(_BAND_AREA / pixels.shape[1], _LONG_SIDE / 2), 4 * _OVERLAP))
        for start, stop in pairwise(np.linspace(0, height, bands + 1).astype(int).tolist()):
            top = max(start - _OVERLAP, 0)
            found = self._engine(Image.fromarray(pixels[top : stop + _OVERLAP]), use_det=True, return_word_box=True)
            texts = getattr(found, "txts", None)
            for corners, text, words in (
                zip_longest(np.add(found.boxes, [0, top]), texts, found.word_results) if texts else ()
            ):
                sides = (corners / scale).clip(0, image.size)
                box = Box(*sides.min(0).tolist(), *sides.max(0).tolist()).rounded()
                # Two bands need not agree on which side of their border a line's middle is.
                is_own = start - _OVERLAP / 4 <= corners[:, 1].mean() < stop + _OVERLAP / 4
                is_known = start and corners[:, 1].mean() < start + _OVERLAP / 2
                if is_own and not (is_known and any(one.box.contains(box.center) for one in lines)):
                    lines.append(Line(text, box, _edges(text, box, words if isinstance(words, tuple) else (), scale)))
        return lines


_reader, _turn, _screens = TextReader(), threading.Lock(), LRUCache[list[Line]](_SCREENS_KEPT)


def lines_on(image: Image.Image) -> list[Line]:
    """By one reader for every model, which reads each of the last few screens once."""
    key = pixel_key(image)
    with _turn:
        return _screens.get(key, lambda: _reader.lines(image))


def _recognized(recognize: Callable[[list[np.ndarray]], Any], known: LRUCache[Any], crops: list[np.ndarray]) -> Any:
    """RapidOCR's result for all crops, from those for each."""
    each = [known.get(pixel_key(crop), partial(_alone, recognize, crop)) for crop in crops]
    joined = {name: tuple(getattr(one, name)[0] for one in each) for name in ("txts", "scores", "word_results")}
    return replace(each[0], imgs=crops, **joined)


def _alone(recognize: Callable[[list[np.ndarray]], Any], crop: np.ndarray) -> Any:
    return replace(recognize([crop]), imgs=None)


def _edges(text: str, box: Box, words: tuple[Any, ...], scale: float) -> np.ndarray:
    """`words` are RapidOCR's (text, score, corners); in Chinese, each is one character."""
    known, at = dict[int, float](), 0
    for word, _, corners in words:
        if (start := text.find(word, at)) >= 0:
            xs, at = np.array(corners)[:, 0] / scale, start + len(word)
            known |= {start: xs.min(), at: xs.max()}
    if not known:
        return even_edges(text, box.x1, box.x2)
    known = {0: box.x1, len(text): box.x2} | known
    return np.interp(range(len(text) + 1), sorted(known), [known[at] for at in sorted(known)]).clip(box.x1, box.x2)
