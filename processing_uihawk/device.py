"""What a device offers, and how to tell that its screen has stopped changing."""

import time
from typing import Protocol

import numpy as np
from PIL import Image

from .actions import Action
from .elements import Element
from .errors import InputError

_STATUS_BAR = 0.04  # of the height; its clock ticks
_COMPARED_WIDTH = 270
_CARET_PIXELS = 16  # at that width; a changed letter is more
_LONGEST_WAIT = 6.0  # seconds, for a screen with a video


class DeviceError(InputError):
    """The device cannot be reached, or cannot do what was asked."""


class Device(Protocol):
    """Boxes and points are in the pixels of the latest screenshot."""

    settle_seconds: float  # how long a screen must stay the same to count as still

    def screenshot(self) -> Image.Image: ...

    def perform(self, action: Action) -> None: ...

    def elements(self) -> list[Element]:
        """What is on the screen, by its accessibility tree."""

    def current_app(self) -> str:
        """A package's name, or a site's origin."""

    def open_app(self, app: str) -> None:
        """Go back to the start of what `current_app` named."""


def glance(screen: Image.Image) -> np.ndarray:
    """Enough of a screen to tell whether it has changed."""
    below_the_clock = (0, round(screen.height * _STATUS_BAR), *screen.size)
    size = (_COMPARED_WIDTH, max(1, screen.height * _COMPARED_WIDTH // screen.width))
    return np.asarray(screen.convert("L").resize(size, Image.Resampling.BOX, below_the_clock), np.int16)


def changed_pixels(first: np.ndarray, second: np.ndarray) -> int:
    """Between two glances."""
    return int((abs(first - second) > 24).sum()) if first.shape == second.shape else first.size


def look_the_same(first: Image.Image, second: Image.Image) -> bool:
    return first.size == second.size and changed_pixels(glance(first), glance(second)) <= _CARET_PIXELS


def still_screenshot(device: Device) -> Image.Image:
    """Wait for animations and loading to end."""
    deadline, screen = time.monotonic() + _LONGEST_WAIT, device.screenshot()
    while device.settle_seconds and time.monotonic() < deadline:
        time.sleep(device.settle_seconds)
        earlier, screen = screen, device.screenshot()
        if look_the_same(earlier, screen):
            break
    return screen
