"""Turn a sample's right answer into what each head should give."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from .actions import Action
from .boxes import Box
from .candidates import Candidates
from .element_map import patches_in
from .elements import Element
from .given_elements import name_of, role_of
from .glyphs import ink_in
from .layout import typical_height
from .prompts import ENTER, FIXED_ACTIONS
from .questions import AnswerTargets, answer_targets
from .roles import ROLES, STATES, TEXT_ROLES, TOGGLES, WORD_PARTS
from .screen import Screen
from .shapes import shapes_on
from .summaries import openings
from .words import same_text

_BACKGROUND_WEIGHT = 200  # shared by all patches
_SHAPES_A_SCREEN = 24  # that are no icons
_MOST_SHAPES = 1000
Named = tuple[Box, tuple[str, ...]]


class ReaderTargets(NamedTuple):
    elements: np.ndarray  # whether a click on each is right
    others: np.ndarray  # the same for the fixed actions, for typing, for saying that nothing matches, and for Enter
    typed: tuple[int, int]  # the first and last word; or an item's place after the words, and -1; or twice -1
    word_parts: np.ndarray  # each word's place in `WORD_PARTS`, or -100
    replaces: float


@dataclass
class Label:
    """Everything that is right for a request. A query with no `boxes` asks for something that is absent."""

    boxes: list[Box] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    marks: list[tuple[int, int, str]] = field(default_factory=list)  # spans of the instruction, with `WORD_PARTS`
    elements: list[Element] = field(default_factory=list)  # the whole screen's
    names: tuple[str, ...] = ()  # of a region
    text: str = ""  # an answer or a summary
    evidence: list[Box] | None = None  # what an answer is read from, if that is known

    @property
    def clicks(self) -> list[Box]:
        return [one.bbox or Box(*one.tap_point * 2) for one in self.actions if one.type == "CLICK"]

    def for_answer(self, candidates: Candidates) -> AnswerTargets:
        return answer_targets(self.text, self.evidence, candidates.elements, candidates.pieces)

    def for_purpose_head(self, purposes: Sequence[tuple[str, str]]) -> np.ndarray:
        """Whether the summary is the one that each purpose, in English and Chinese, would give."""
        return np.array([any(self.text.startswith(one) for one in openings(pair)) for pair in purposes])

    def line_height(self, size: tuple[int, int]) -> float:
        lines = (one for one in self.elements if one.type == "TEXT" and one.role not in ("button", "field"))
        return typical_height([one.box.height for one in lines], size)

    def for_reader(self, candidates: Candidates) -> ReaderTargets:
        elements = np.zeros(len(candidates.elements), bool)
        for box in (*self.boxes, *self.clicks):
            elements |= _hits(candidates, box)
        places = (_place_of(one.text, candidates) for one in self.actions if one.text is not None)
        typed = next(places, (-1, -1))
        spelled, is_absent = set(map(str, self.actions)), candidates.is_query and not self.boxes
        others = np.array([*(one in spelled for one in FIXED_ACTIONS), typed[0] >= 0, is_absent, ENTER in spelled])
        replaces = float(any(one.replace for one in self.actions))
        return ReaderTargets(elements, others, typed, self._word_parts(candidates), replaces)

    def _word_parts(self, candidates: Candidates) -> np.ndarray:
        """All of a query is the name of its target."""
        starts = np.array(candidates.spans)[:, 0]
        if candidates.is_query:
            return np.full(len(starts), WORD_PARTS.index("here" if self.boxes else "elsewhere"))
        parts = np.full(len(starts), WORD_PARTS.index("other") if self.marks else -100)
        for start, stop, part in self.marks:
            parts[(starts >= start) & (starts < stop)] = WORD_PARTS.index(part)
        return parts

    def for_element_head(self, size: tuple[int, int], grid: Sequence[int]) -> dict[str, np.ndarray]:
        """Paint the elements onto the patches, the smaller over the larger. Each weighs about alike."""
        roles = np.tile(np.isin(ROLES, ["nothing"]), (*grid, 1))
        states, boxes = np.full((*grid, len(STATES)), np.nan, np.float32), np.full((*grid, 4), np.nan, np.float32)
        weights = np.full(grid, _BACKGROUND_WEIGHT / (grid[0] * grid[1]), np.float32)
        for element in sorted(self.elements, key=lambda one: -one.box.area):
            role, box = role_of(element), element.box.scaled(1 / size[0], 1 / size[1])
            if role != "keyboard" or element.type != "TEXT":
                place = patches_in(box.scaled(grid[1], grid[0]))
                roles[place] = [one == role if role else one in TEXT_ROLES for one in ROLES]
                boxes[place] = box if role else np.nan
                weights[place] = max(weights[place].size, 1) ** -0.6 * (
                    1 + 2 * (role in (*TOGGLES, "link", "tab", "field"))
                )
                states[place] = np.array([getattr(element, state) for state in STATES], float)
        return {"roles": roles, "states": states, "boxes": boxes, "weights": weights}

    @property
    def icons(self) -> list[Named]:
        """Each with its names, the main one first."""
        shown = (one for one in self.elements if role_of(one) == "icon" and not one.covered)
        return [(one.box, one.names or (name_of(one),)) for one in shown if one.names or name_of(one)]

    def for_glyph_head(self, screen: Screen, icons: Sequence[Named]) -> tuple[list[np.ndarray], list[tuple[str, ...]]]:
        """The inks of the icons and then of some other shapes, and the icons' names."""
        if not self.elements:
            return [ink_in(screen.image, box)[0] for box, _ in icons], [names for _, names in icons]
        if "inks" not in screen.memo:
            screen.memo["inks"] = self._inks(screen.image, icons)
        named, others = screen.memo["inks"]
        others = random.sample(others, min(len(others), _SHAPES_A_SCREEN))
        return [*(ink for ink, _ in named), *others], [names for _, names in named]

    def _inks(self, image: Image.Image, icons: Sequence[Named]) -> tuple[list[Any], list[np.ndarray]]:
        """An unlisted shape may be an icon or not."""
        shapes = shapes_on(image, [], self.line_height(image.size), _MOST_SHAPES)
        plain = [one.box for one in self.elements if one.type == "TEXT" or role_of(one) in ("picture", *TOGGLES)]
        boxes, own, plains = (
            np.array(one).reshape(-1, 4) for one in ([box for box, _ in shapes], [box for box, _ in icons], plain)
        )
        shared, areas = _shared_areas(boxes, own), (boxes[:, 2:] - boxes[:, :2]).prod(1, keepdims=True)
        inside = zip((shared > 0.65 * areas).T, icons, strict=True)
        named = [(shapes[is_inside.argmax()][1], names) for is_inside, (_, names) in inside if is_inside.any()]
        touched = (shared > 0.2 * np.minimum(areas, (own[:, 2:] - own[:, :2]).prod(1))).sum(1)
        is_other = (touched > 1) | ((touched == 0) & (_shared_areas(boxes, plains) > 0.5 * areas).any(1))
        return named, [shapes[at][1] for at in np.flatnonzero(is_other)]


def _shared_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    sides = np.minimum(first[:, None, 2:], second[:, 2:]) - np.maximum(first[:, None, :2], second[:, :2])
    return sides.clip(0).prod(-1)


def _hits(candidates: Candidates, box: Box) -> np.ndarray:
    """The elements on which a tap lands in `box`. For a point, those under it, or else the nearest in its row."""
    boxes = [one.box for one in candidates.elements]
    if any(hits := [box.contains(one.center) for one in boxes]) or box.area:
        return np.array(hits, bool)
    x, y = box.center
    gaps = np.array(
        [max(one.x1 - x, x - one.x2, 0) if abs(one.center[1] - y) < one.height else np.inf for one in boxes]
    )
    return np.isfinite(gaps) & (gaps == gaps.min(initial=np.inf))


def _place_of(text: str, candidates: Candidates) -> tuple[int, int]:
    starts, stops = ({span[side]: at for at, span in enumerate(candidates.spans)} for side in (0, 1))
    for start, first in starts.items():
        if candidates.text[start : start + len(text)].casefold() == text.casefold() and start + len(text) in stops:
            return first, stops[start + len(text)]
    shown = [at for at, own in enumerate(candidates.texts) if same_text(own, text)]
    return (len(starts) + shown[-1], -1) if shown else (-1, -1)
