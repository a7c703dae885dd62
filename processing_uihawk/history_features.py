"""What the reader is told about the earlier steps: what each did, what its screen showed, and what has changed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .actions import Action
from .layout import CLASS, TOGGLES, WAYS, Detection, Layout, icon_label
from .matching import Matcher
from .placing import Facts, columns, row_mates
from .roles import CLASSES
from .thumbnails import CHANNELS, SIDE, step_pixels
from .words import normalize

_MOST_RECALLED = 4  # texts of an earlier screen
_SAME = 0.85  # of two screens' texts are shared, if they count as one
_KINDS, _DIRECTIONS = ("CLICK", "TYPE", "SCROLL", "PRESS"), ("down", "left", "right")
STEP_FACTS = (
    *(f"was_{name.lower()}" for name in (*_KINDS, *_DIRECTIONS)),
    *("is_last_step", "is_step_before_last", "age", "changed_screen", "is_recalled"),
    *("was_back", "was_enter", "left_checked"),
)
_OUTLINE = (*CLASSES, "x", "y", "is_line")
_SINCE = ("was_clicked", "was_typed", "is_still_shown")


class PastStep(NamedTuple):
    action: Action
    target: str = ""
    layout: Layout | None = None  # unless its screen has left the history


class Earlier(NamedTuple):
    """An earlier step, or a text that was on an earlier screen."""

    text: str
    around: list[str]  # the nearest text in each of `WAYS`
    element: Detection | None
    facts: dict[str, float]
    row: Sequence[str] = ()  # the other texts in the row that was clicked


class EarlierScreens(NamedTuple):
    """The elements of all earlier screens, one screen after the other."""

    names: list[str]
    facts: Facts
    owners: np.ndarray  # (items, elements): whether the item is the step that was taken on the element's screen


def earlier_screens(steps: list[PastStep], now: Layout, places: np.ndarray) -> EarlierScreens:
    """`places` are (items, 1): which step each item is."""
    typed, names, owners = _typed(steps), list[str](), list[int]()
    tables = [np.zeros((0, len(_OUTLINE) + len(_SINCE)))]
    for at, (action, _, layout) in enumerate(steps):
        if layout:
            (own, outline), clicked = _outline(layout), layout.clicked_by(action)
            since = [
                (one is clicked, any(text in normalize(one.text) for text in typed), one.text in now.texts)
                for one in layout.elements
            ]
            tables.append(np.hstack([outline, np.reshape(since, (-1, len(_SINCE)))]))
            names += own
            owners += [at] * len(own)
    return EarlierScreens(names, columns((*_OUTLINE, *_SINCE), np.vstack(tables)), places == owners)


def earlier_pixels(steps: list[PastStep], now: Layout, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The `step_pixels` of each step that has a picture before and after it, and (items, those): whose they are."""
    layouts = [*(step.layout for step in steps), now]
    found = {
        at: step_pixels(before.thumbnail, after.thumbnail, steps[at].action, before.size)
        for at, (before, after) in enumerate(pairwise(layouts))
        if before and after and before.thumbnail is not None and after.thumbnail is not None
    }
    return np.reshape(list(found.values()), (-1, CHANNELS, SIDE, SIDE)), places == list(found)


def _outline(layout: Layout) -> tuple[list[str], np.ndarray]:
    """Each element's name, and its `_OUTLINE`."""
    if "outline" not in layout.memo:
        names = [icon_label(one.name) if one.names else layout.name_of(one) for one in layout.elements]
        classes = np.reshape([one.probabilities for one in layout.elements], (-1, len(CLASSES)))
        middles = (layout.boxes[:, :2] + layout.boxes[:, 2:]) / layout.size - 1
        layout.memo["outline"] = names, np.column_stack([classes, middles, layout.is_line]).astype(np.float32)
    return layout.memo["outline"]


def _typed(steps: list[PastStep]) -> list[str]:
    return [text for step in steps if (text := normalize(step.action.text or ""))]


def likeness_of(first: Layout | None, second: Layout | None) -> float:
    return len(first.texts & second.texts) / max(len(first.texts | second.texts), 1) if first and second else 0.5


def is_same_screen(first: Layout, second: Layout) -> bool:
    return likeness_of(first, second) > _SAME


def changes(elements: list[Detection], layout: Layout, steps: list[PastStep]) -> Facts:
    before, targets = steps[-1].layout if steps else None, [normalize(step.target) for step in steps]
    names, likeness = (
        [normalize(one.text or one.name) for one in elements],
        [likeness_of(s.layout, layout) for s in steps],
    )

    reach = [layout.size[0] * (bool(one.line) and one.role == "field") for one in elements]  # wider than its text
    boxes = np.array([one.box for one in elements]).reshape(-1, 4) + np.outer(reach, [-1, 0, 1, 0])
    landed = np.zeros((len(steps) + 1, len(elements)))
    for at, (step, alike) in enumerate(zip(steps, likeness, strict=True), 1):
        if step.layout and step.action.type == "CLICK":
            point = step.action.tap_point
            landed[at] = alike * ((boxes[:, :2] <= point) & (boxes[:, 2:] >= point)).all(1)
    typed, states = _typed(steps), _states(before) if before else {}
    return {
        "is_new": [bool(before and one.text and one.text not in before.texts) for one in elements],
        "was_target": [bool(name) and name in targets for name in names],
        "was_last_target": [bool(name) and targets[-1:] == [name] for name in names],
        "is_under_last_click": landed[-1],
        "is_under_earlier_click": landed[:-1].max(0, initial=0),
        "was_typed": [any(text in name for text in typed) for name in names],
        "changed_state": [
            bool(states) and states.get(_key(one, layout), _is_on(one)) != _is_on(one) for one in elements
        ],
    }


def _is_on(element: Detection) -> bool:
    return bool(element.probabilities[CLASS["checked"]] > 0.5)


def _has_state(element: Detection) -> bool:
    return element.role == "tab" or CLASS[element.role] in TOGGLES


def _key(element: Detection, layout: Layout) -> tuple[str, int] | None:
    return (layout.name_of(element), round(element.box.center[1] / layout.line_height)) if _has_state(element) else None


def _states(layout: Layout) -> dict[tuple[str, int] | None, bool]:
    if "states" not in layout.memo:
        layout.memo["states"] = {_key(one, layout): _is_on(one) for one in layout.elements if _has_state(one)}
    return layout.memo["states"]


def step_items(steps: list[PastStep], now: Layout) -> Iterator[Earlier]:
    for at, (action, target, layout) in enumerate(steps):
        age, after = len(steps) - 1 - at, steps[at + 1].layout if at + 1 < len(steps) else now
        facts = {f"was_{action.as_scroll().type.lower()}": 1.0, f"was_{action.direction}": 1.0, "age": age / 4}
        facts |= {"is_last_step": age == 0, "is_step_before_last": age == 1}
        facts["changed_screen"] = 1 - likeness_of(layout, after)
        facts[f"was_{action.button}"] = 1.0
        clicked = layout and layout.clicked_by(action)
        facts["left_checked"] = any(
            on for key, on in (_states(after) if after else {}).items() if key and key[0] == target
        )
        around = layout.texts_around(np.array([clicked.box]))[0] if layout and clicked else [""] * len(WAYS)
        row = _row_texts(clicked, layout) if layout and clicked else []
        yield Earlier(action.text or target or action.button or "", around, clicked or None, facts, row)


def _row_texts(element: Detection, layout: Layout) -> list[str]:
    mates = row_mates(np.array([element.box], np.float32), layout)[0] & layout.is_line
    return [layout.elements[at].text for at in np.flatnonzero(mates)]


def recalled_items(matcher: Matcher, steps: list[PastStep], now: Layout) -> Iterator[Earlier]:
    """What stood beside a label that the request names, on an earlier screen. It may be what there is to type."""
    known = set(now.texts)
    for layout in (step.layout for step in reversed(steps) if step.layout and not step.layout.texts <= known):
        found = []
        rows = zip(layout.elements, layout.texts_around(layout.boxes), layout.labels(layout.boxes)[1], strict=True)
        for one, around, nearness in rows:
            labels = [around[way] for way in (0, 2) if nearness[way] > 0.15]
            if one.text and one.text not in known and any(matcher.match(label).whole.any() for label in labels):
                found.append(Earlier(one.text, around, one, {"is_recalled": 1.0}))
        known |= layout.texts
        yield from found[:_MOST_RECALLED]
