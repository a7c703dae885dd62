"""A generated app's kit, viewport and theme."""

import random
from dataclasses import dataclass

from ..synthetic.look import DEVICES, random_look
from .icons import HELD_OUT_STYLES, STYLES

# `own` varies most from app to app, so it has half of them.
KITS = (
    *("own", "vant", "plain", "framework7", "own", "bootstrap", "own", "weui", "own", "materialize"),
    *("own", "text", "own", "bulma", "own", "framework7", "own", "own"),
)
HELD_OUT_KIT = "ionic"
_PHONES = (*DEVICES["phone"], (375, 667), (320, 640))
_WIDE = ((640, 360), (740, 360), (800, 384), (512, 384))
_DESKTOPS = ((1024, 640), (1024, 768), (1280, 720), (1366, 768), (1440, 900))
_DESKTOP_SHARE = 0.08
_ALWAYS_LIGHT = ("bulma", "materialize")


@dataclass(frozen=True)
class Look:
    seed: str
    kit: str
    size: tuple[int, int]  # in CSS pixels
    is_dark: bool
    icon_style: str
    capital_buttons: bool
    variables: dict[str, str]  # for CSS

    def pick(self, count: int, what: str) -> int:
        """One of so many variants of `what`, the same throughout the app."""
        return random.Random(f"{self.seed}-{what}").randrange(count)

    def chance(self, probability: float, what: str) -> bool:
        return self.pick(100, what) < 100 * probability

    @property
    def is_desktop(self) -> bool:
        return self.size in _DESKTOPS

    @property
    def has_system_bars(self) -> bool:
        share = {"own": 0.8, "plain": 0, "text": 0, HELD_OUT_KIT: 0.25}.get(self.kit, 0.5)
        return self.size[1] > 600 and not self.is_desktop and self.chance(share, "system")

    @property
    def has_keyboard(self) -> bool:
        is_app = self.kit not in ("plain", "text", HELD_OUT_KIT) and self.size[1] > 600 and not self.is_desktop
        return self.has_system_bars or (is_app and self.chance(0.5, "keyboard"))

    @property
    def has_bar(self) -> bool:
        return self.chance(0.35 if self.kit == "plain" else 0.9, "bar")

    @property
    def blocks(self) -> tuple[int, int]:
        """The fewest and the most on a page."""
        return (4, 8) if self.is_desktop else (1, 3) if self.size[1] < 600 else (2, 6)


def random_app_look(seed: str, kit: str) -> Look:
    rng = random.Random(f"{seed}-look")
    theme = random_look(rng)
    while theme.dark and kit in _ALWAYS_LIGHT:
        theme = random_look(rng)
    size = rng.choices([rng.choice(sizes) for sizes in (_PHONES, _WIDE, DEVICES["tablet"])], (17, 2, 1))[0]
    style = rng.choice(HELD_OUT_STYLES if kit == HELD_OUT_KIT else STYLES)
    if kit != HELD_OUT_KIT and rng.random() < _DESKTOP_SHARE:
        size = rng.choice(_DESKTOPS)
    return Look(
        seed,
        kit,
        size,
        theme.dark and (kit != "plain" or rng.random() < 0.2),
        style,
        theme.capital_buttons and kit != "vant",
        theme.css_variables,
    )
