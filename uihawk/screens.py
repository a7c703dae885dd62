"""Screens that have been encoded, and the bounded cache that keeps them."""

import hashlib
from collections import OrderedDict
from dataclasses import dataclass, field

from PIL import Image
from torch import Tensor

from modeling_uihawk.pointer_inputs import ReadScreen
from processing_uihawk import Element, load_image
from processing_uihawk.images import ImageSource


@dataclass
class CachedScreen:
    """A screenshot, and whatever has been computed from it so far."""

    image: Image.Image
    patches: dict[str, Tensor] = field(default_factory=dict)  # "tiles" and "thumbnail"
    read: ReadScreen | None = None
    text_lines: list[Element] | None = None
    line_meanings: Tensor | None = None


class ScreenCache:
    """Keeps the most recently used screens by their pixels, so a file that changes is a new screen."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._screens: OrderedDict[tuple[tuple[int, int], bytes], CachedScreen] = OrderedDict()

    def __len__(self) -> int:
        return len(self._screens)

    def get(self, source: ImageSource) -> CachedScreen:
        image = load_image(source)
        key = (image.size, hashlib.sha256(image.tobytes()).digest())
        screen = self._screens[key] = self._screens.pop(key, CachedScreen(image))
        while len(self._screens) > self.size:
            self._screens.popitem(last=False)
        return screen
