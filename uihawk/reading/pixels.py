"""A screen's pixels, at a size that is quick to search."""

import cv2
import numpy as np
from PIL import Image


def shrunk(image: Image.Image, width: int) -> tuple[np.ndarray, float]:
    """The pixels, at most `width` wide, and their scale."""
    scale = min(1.0, width / image.width)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return cv2.resize(np.asarray(image), size, interpolation=cv2.INTER_AREA), scale
