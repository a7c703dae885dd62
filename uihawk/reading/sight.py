"""A screen as elements: OCR's lines with the roles that the element head gives them, and the controls that it finds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from processing_uihawk import Box
from processing_uihawk.ocr import Line
from processing_uihawk.roles import ROLES, TRAITS

TRAIT = {name: at for at, name in enumerate(TRAITS)}
TOGGLES = [TRAIT[role] for role in ("checkbox", "radio", "switch")]
WAYS = ("left", "right", "above", "below")


class Described(NamedTuple):
    """What one head makes of an icon."""

    meaning: np.ndarray
    logs: np.ndarray  # of the probability of each of the checkpoint's icon names


@dataclass(eq=False)
class Seen:
    """A line of text, or a control."""

    box: Box
    traits: np.ndarray  # the probability of each of `TRAITS`
    line: Line | None = None
    meaning: np.ndarray | None = None  # of an icon
    name: str = ""  # of an icon
    guesses: dict[str, float] = field(default_factory=dict)  # an icon's likeliest names, and how likely they are
    glyph: Described | None = None  # if the icon was found in the pixels

    @property
    def text(self) -> str:
        return self.line.text if self.line else ""

    @cached_property
    def role(self) -> str:
        return ROLES[int(self.traits[1 : len(ROLES)].argmax()) + 1]


@dataclass(eq=False)
class Sight:
    size: tuple[int, int]
    seen: list[Seen]  # from the top
    traits_in: Callable[[Box], np.ndarray] = field(repr=False)

    @cached_property
    def boxes(self) -> np.ndarray:
        return np.array([one.box for one in self.seen], np.float32).reshape(-1, 4)

    @cached_property
    def line_height(self) -> float:
        return line_height_of(self.seen, self.size)

    @cached_property
    def texts(self) -> set[str]:
        return {one.text for one in self.seen if one.line and one.traits[TRAIT["dimmed"]] < 0.5}

    def neighbours(self, boxes: np.ndarray, among: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each box and each of `WAYS`: the nearest of the elements that `among` marks, or -1; and how near."""
        if not among.any():
            return np.full((len(boxes), len(WAYS)), -1), np.zeros((len(boxes), len(WAYS)), np.float32)
        own, other = boxes[:, None] / self.line_height, self.boxes[None] / self.line_height
        gaps = np.maximum(own[..., :2], other[..., :2]) - np.minimum(own[..., 2:], other[..., 2:])
        gap_x, gap_y = gaps[..., 0], gaps[..., 1]
        across, down = np.moveaxis(other[..., :2] + other[..., 2:] - own[..., :2] - own[..., 2:], -1, 0) / 2
        # A row's control is level with its title, or between that and a second line.
        in_row = (gap_y < 0.1) & (gap_x > -1.2) & (np.abs(across) > 0.5)
        beside = gap_x.clip(0) / 8 + 3 * np.abs(down + 0.15)
        in_column = (gap_x < 0) & (gap_y > -0.4) & (np.abs(down) > 0.5)
        ways = [(in_row & (across < 0), beside), (in_row & (across > 0), beside)]
        ways += [(in_column & (down < 0), gap_y.clip(0)), (in_column & (down > 0), gap_y.clip(0))]
        costs = np.stack([np.where(is_way & among, cost, np.inf) for is_way, cost in ways], 1)
        least = costs.min(-1)
        return np.where(least < 7, costs.argmin(-1), -1), np.exp(-least / 2) * (least < 7)

    def labels(self, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.neighbours(boxes, np.array([one.line is not None for one in self.seen], bool))

    def under(self, point: tuple[float, float]) -> Seen | None:
        return min((one for one in self.seen if one.box.contains(point)), key=lambda one: one.box.area, default=None)

    def name_of(self, element: Seen) -> str:
        """Its text; an icon's name; or the label beside a control."""
        if element.text or element.role == "icon":
            return element.text or element.name
        places, nearness = (part[0] for part in self.labels(np.array([element.box], np.float32)))
        inner = [one.text for one in self.seen if one.line and element.box.contains(one.box.center)]
        ways = [0, 1] if TRAIT[element.role] in TOGGLES else [0, 2]
        best = max(ways, key=lambda way: nearness[way])
        if inner and nearness[best] < 0.5:
            return inner[0]
        return self.seen[places[best]].text if places[best] >= 0 else element.role


def line_height_of(seen: Sequence[Seen], size: tuple[int, int]) -> float:
    return max(float(np.median([one.box.height for one in seen if one.line] or [min(size) / 20])), 1)


def mostly(role: str, traits: np.ndarray) -> np.ndarray:
    """For an element whose pixels show its role better than the head saw it. Its states stay."""
    is_role = np.arange(len(TRAITS)) < len(ROLES)
    return np.where(is_role, 0.2 * traits + 0.8 * np.isin(TRAITS, [role]), traits).astype(np.float32)


def in_reading_order(seen: Sequence[Seen]) -> list[Seen]:
    return sorted(seen, key=lambda one: (one.box.center[1], one.box.x1))
