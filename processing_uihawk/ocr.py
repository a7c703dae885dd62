"""Lines of English and Chinese text, read by RapidOCR. Neither the processor nor the model uses this."""

import re
from functools import cached_property
from typing import Any

from PIL import Image

from .boxes import Box
from .elements import Element

# Enough for a phone's smallest text; detection time grows with the area.
_SHORT_SIDE = 768
_LONG_SIDE = 8000
_SMALLEST_SIDE = 32
_SMALLEST_LINE, _WIDEST_LINE = 8, 40  # pixels; widths for a height
_HAN = re.compile(r"[\u3400-\u9fff]")


def is_chinese(text: str) -> bool:
    return bool(_HAN.search(text))


class TextReader:
    @cached_property
    def _engine(self) -> Any:
        from rapidocr import RapidOCR

        settings = {"use_cls": False, "log_level": "error", "max_side_len": _LONG_SIDE}
        # By default the detector enlarges a narrow image without bound.
        detection = {"Det.limit_type": "max", "Det.limit_side_len": _LONG_SIDE}
        return RapidOCR(params={f"Global.{name}": value for name, value in settings.items()} | detection)

    def read(self, image: Image.Image) -> list[Element]:
        """Return a `TEXT` element for each line, from the top."""
        scale = min(1.0, _SHORT_SIDE / min(image.size), _LONG_SIDE / max(image.size))
        if min(image.size) * scale < _SMALLEST_SIDE:
            return []
        found = self._engine(image.resize((round(image.width * scale), round(image.height * scale))), use_det=True)
        if not getattr(found, "txts", None):
            return []
        lines = []
        for corners, text in zip(found.boxes / scale, found.txts, strict=True):
            corners = corners.clip(0, image.size)
            lines.append(Element("TEXT", Box(*corners.min(0).tolist(), *corners.max(0).tolist()).rounded(), text))
        return lines

    def read_line(self, image: Image.Image, box: Box) -> str:
        """The text in `box`, taken to be one line. It costs a small part of `read`."""
        if min(box.width, box.height) < _SMALLEST_LINE or box.width > _WIDEST_LINE * box.height:
            return ""
        return "".join(self._engine(image.crop(box.rounded()), use_det=False).txts or ())
