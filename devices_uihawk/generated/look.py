"""A generated app's kit, viewport and theme."""

import random
from dataclasses import dataclass

from ..synthetic.look import DEVICES, random_look
from .icons import HELD_OUT_STYLES, STYLES

KITS = ("own", "vant", "plain", "framework7", "own", "plain", "vant", "framework7", "own", "plain")
HELD_OUT_KIT = "ionic"
_WIDE = ((640, 360), (740, 360), (800, 384), (512, 384))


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
    def is_small(self) -> bool:
        return self.size[0] < 320

    @property
    def has_system_bars(self) -> bool:
        return self.size[1] > 600 and self.kit != "plain" and self.chance(0.7 if self.kit == "own" else 0.25, "system")

    @property
    def has_bar(self) -> bool:
        return self.chance(0.35 if self.kit == "plain" else 0.9, "bar")

    @property
    def blocks(self) -> tuple[int, int]:
        """The fewest and the most on a page."""
        return (1, 2) if self.is_small else (1, 3) if self.size[1] < 600 else (2, 6)


def random_app_look(seed: str, kit: str) -> Look:
    rng = random.Random(f"{seed}-look")
    theme = random_look(rng)
    small = rng.randint(150, 300)
    sizes = [
        rng.choice([*DEVICES["phone"], (375, 667), (320, 640)]),
        (small, round(small * rng.uniform(1, 1.45))),
        rng.choice(_WIDE),
    ]
    size = rng.choices(sizes, (3, 6, 1) if kit == "plain" else (15, 4, 2) if kit == "own" else (12, 0, 1))[0]
    variables = dict(theme.css_variables)
    if size[0] < 320:
        variables |= {"size": f"{rng.randint(9, 10) + size[0] // 100}px", "row": "26px", "gutter": "5px"}
    style = rng.choice(HELD_OUT_STYLES if kit == HELD_OUT_KIT else STYLES)
    return Look(
        seed,
        kit,
        size,
        theme.dark and (kit != "plain" or rng.random() < 0.2),
        style,
        theme.capital_buttons and kit != "vant",
        variables,
    )
