"""What the reader sees of an earlier screen's pixels: the screen, where it was tapped, and what that changed."""

import numpy as np
from PIL import Image

from .actions import Action

SIDE, CHANNELS = 96, 4
_CLEAR = 48  # of 255, is a difference that anyone would notice
_REACH = 10, 2  # of a tap, across and down, in a thumbnail's pixels


def thumbnail(image: Image.Image) -> np.ndarray:
    """(SIDE, SIDE, 3), whatever the screen's shape."""
    return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BOX), np.int16)


def step_pixels(before: np.ndarray, after: np.ndarray, action: Action, size: tuple[int, int]) -> np.ndarray:
    """(CHANNELS, SIDE, SIDE) from two thumbnails. Only differences of colour count, so themes look alike."""
    ink, change = (
        (np.abs(before - other).max(-1) / _CLEAR).clip(max=1) for other in (np.median(before, (0, 1)), after)
    )
    tap = np.zeros_like(ink)
    if action.type == "CLICK":
        across, down = (
            np.exp(-(((np.arange(SIDE) + 0.5 - SIDE * place / side) / reach) ** 2))
            for place, side, reach in zip(action.tap_point, size, _REACH, strict=True)
        )
        tap = np.outer(down, (1 + across) / 2)  # its whole row, as a label's switch is at the other end
    return np.stack([ink, change, tap, change * tap]).astype(np.float32)
