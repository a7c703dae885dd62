"""A screen as the reader gets it: lines of text and controls, each with its likely role and state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from .actions import Action
from .boxes import Box
from .ocr import Line
from .roles import CLASSES, ROLES

CLASS = {name: at for at, name in enumerate(CLASSES)}
AS_ROLE = dict(zip(ROLES, np.eye(len(CLASSES), dtype=np.float32), strict=False))
TOGGLES = [CLASS[role] for role in ("checkbox", "radio", "switch")]
WAYS = ("left", "right", "above", "below")
_BOXES_AT_ONCE = 256


class IconGuess(NamedTuple):
    """What one head makes of an icon."""

    embedding: np.ndarray  # among the sentence encoder's
    log_probabilities: np.ndarray  # of the checkpoint's icon names


@dataclass(eq=False)
class Detection:
    """A line of text, or a control."""

    box: Box
    probabilities: np.ndarray  # of each of `CLASSES`
    line: Line | None = None
    names: dict[str, float] = field(default_factory=dict)  # an icon's likeliest, each with its probability
    embedding: np.ndarray | None = None  # of an icon that a head has looked at
    glyph: IconGuess | None = None  # if the icon was found in the pixels
    is_given: bool = False  # by the caller, whose box is then exact

    @property
    def name(self) -> str:
        return next(iter(self.names), "")

    @property
    def text(self) -> str:
        return self.line.text if self.line else ""

    @cached_property
    def role(self) -> str:
        return ROLES[int(self.probabilities[1 : len(ROLES)].argmax()) + 1]


@dataclass(eq=False)
class Layout:
    size: tuple[int, int]
    elements: list[Detection]  # from the top
    probabilities_in: Callable[[Box], np.ndarray] = field(repr=False)
    thumbnail: np.ndarray | None = field(default=None, repr=False)  # if the screen has a picture
    memo: dict[Any, Any] = field(default_factory=dict, repr=False)  # for facts that no request changes

    @cached_property
    def boxes(self) -> np.ndarray:
        return np.array([one.box for one in self.elements], np.float32).reshape(-1, 4)

    @cached_property
    def line_height(self) -> float:
        return line_height_of(self.elements, self.size)

    @cached_property
    def texts(self) -> set[str]:
        return {one.text for one in self.elements if one.line and one.probabilities[CLASS["covered"]] < 0.5}

    def neighbours(self, boxes: np.ndarray, among: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each box and each of `WAYS`: the nearest of the elements that `among` marks, or -1; and how near."""
        if not among.any():
            return np.full((len(boxes), len(WAYS)), -1), np.zeros((len(boxes), len(WAYS)), np.float32)
        if len(boxes) > _BOXES_AT_ONCE:
            halves = zip(*(self.neighbours(half, among) for half in np.array_split(boxes, 2)), strict=True)
            return np.concatenate(next(halves)), np.concatenate(next(halves))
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
        """`neighbours` among the texts."""
        rows = [self._places.get(tuple(box), -1) for box in boxes.tolist()]
        if -1 in rows:
            return self.neighbours(boxes, self.is_line)
        return self._own_labels[0][rows], self._own_labels[1][rows]

    @cached_property
    def is_line(self) -> np.ndarray:
        return np.array([one.line is not None for one in self.elements], bool)

    @cached_property
    def _places(self) -> dict[tuple[float, ...], int]:
        return {tuple(box): at for at, box in enumerate(self.boxes.tolist())}

    @cached_property
    def _own_labels(self) -> tuple[np.ndarray, np.ndarray]:
        return self.neighbours(self.boxes, self.is_line)

    def texts_around(self, boxes: np.ndarray) -> list[list[str]]:
        """For each box, the nearest text in each of `WAYS`."""
        return [[self.elements[at].text if at >= 0 else "" for at in row] for row in self.labels(boxes)[0].tolist()]

    def clicked_by(self, action: Action) -> Detection | None:
        """The smallest element under the finger, or else the first text in the click's box."""
        if action.type != "CLICK":
            return None
        under = [one for one in self.elements if one.box.contains(action.tap_point)]
        inner = (one for one in self.elements if one.text and action.bbox and action.bbox.contains(one.box.center))
        return min(under, key=lambda one: one.box.area) if under else next(inner, None)

    def target_of(self, action: Action, default: str = "") -> str:
        """The name of what a click lands on."""
        clicked = self.clicked_by(action)
        return self.name_of(clicked) if clicked else default

    def name_of(self, element: Detection) -> str:
        """Its text; an icon's name; or the label beside a control."""
        if element.text or element.role == "icon":
            return element.text or element.name
        places, nearness = (part[0] for part in self.labels(np.array([element.box], np.float32)))
        ways = [0, 1] if CLASS[element.role] in TOGGLES else [0, 2]
        best = max(ways, key=lambda way: nearness[way])
        inner = (one.text for one in self.elements if one.line and element.box.contains(one.box.center))
        if nearness[best] < 0.5 and (first := next(inner, None)):
            return first
        return self.elements[places[best]].text if places[best] >= 0 else element.role


def icon_label(name: str) -> str:
    return f"{name} icon"


def line_height_of(elements: Sequence[Detection], size: tuple[int, int]) -> float:
    return typical_height([one.box.height for one in elements if one.line], size)


def typical_height(heights: Sequence[float], size: tuple[int, int]) -> float:
    return max(float(np.median(heights or [min(size) / 20])), 1)


def with_role(role: str, probabilities: np.ndarray) -> np.ndarray:
    """For an element whose pixels show its role better than the head saw it. Its states stay."""
    is_role = np.arange(len(CLASSES)) < len(ROLES)
    return np.where(is_role, 0.2 * probabilities + 0.8 * AS_ROLE[role], probabilities).astype(np.float32)


def in_reading_order(elements: Sequence[Detection]) -> list[Detection]:
    return sorted(elements, key=lambda one: (one.box.center[1], one.box.x1))
