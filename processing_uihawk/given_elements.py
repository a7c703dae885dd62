"""The caller's own elements, in place of OCR's lines."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .boxes import Box
from .elements import CONTROL_TYPES, Element, flattened
from .errors import InputError, require_within
from .layout import AS_ROLE, CLASS, Detection, Layout, in_reading_order, with_role
from .limits import ELEMENTS
from .ocr import Line, even_edges
from .roles import ROLES, STATES, TOGGLES
from .words import normalize

_ROLES = {kind: role for role, kind in CONTROL_TYPES.items()}


def parse_elements(values: Iterable[Any]) -> list[Element]:
    """Flat, and without the groups that have no name."""
    if isinstance(values, str | dict) or not isinstance(values, Iterable):
        raise InputError(f"The elements are a list, not {type(values).__name__}.")
    return [one for one in flattened(map(Element.parse, values)) if one.text.strip() or one.role or not one.children]


def as_drawn(elements: Sequence[Element]) -> list[Element]:
    """A tree's elements as pixels would give them: a button is its text, and a field's text is a line inside it."""
    owners, drawn = {one.owner for one in elements if one.owner in one.path}, []
    for one in elements:
        if one.path and one.type == "INPUT_FIELD":
            x1, y1, x2, _ = one.box
            height = min(one.box.height, 60)
            line = Box(
                x1 + height / 4, y1 + height / 5, min(x1 + height * (1 + len(one.text)) / 4, x2), y1 + 0.8 * height
            )
            drawn += [
                replace(one, text="", names=()),
                *[Element("TEXT", line, one.text, role=one.role)] * (bool(one.text) and line.width > 0),
            ]
        elif one.path and one.type == "WIDGET" and one.path[-1] in owners:
            continue
        else:
            drawn.append(
                replace(one, role="icon")
                if one.path and one.type.startswith("ICON") and one.role not in TOGGLES
                else one
            )
    return drawn


def on_screen(elements: Iterable[Element], size: tuple[int, int]) -> list[Element]:
    """Cut to the screen, as a device's tree also lists what is scrolled out of view."""
    elements = list(elements)
    boxes = (Box(*(min(max(side, 0), size[at % 2]) for at, side in enumerate(one.box))) for one in elements)
    cut = (one if box == one.box else replace(one, box=box) for one, box in zip(elements, boxes, strict=True))
    shown = [one for one in cut if one.box.width >= 1 and one.box.height >= 1]
    require_within(len(shown), ELEMENTS, "The screen")
    if elements and not shown:
        elements[0].box.require_inside(size)
    return shown


def role_of(element: Element) -> str:
    """As far as the element says; else ""."""
    is_icon = element.type.startswith("ICON_") or (element.type == "WIDGET" and not element.text)
    return element.role or _ROLES.get(element.type, "icon" if is_icon else "")


def name_of(element: Element) -> str:
    named = element.type.removeprefix("ICON_").replace("_", " ").capitalize() * element.type.startswith("ICON_")
    return element.text.strip() or named * (element.type != "ICON_OTHER")


def written_on(elements: Sequence[Element]) -> set[str]:
    return {normalize(one.text) for one in elements if one.type == "TEXT"} - {""}


def line_of(element: Element, written: set[str]) -> Line | None:
    """What it shows in writing. A control's name counts, unless a label of its own says that."""
    text, box = element.text.strip(), element.box
    if not text or (element.type != "TEXT" and role_of(element) in ("icon", "picture", "keyboard")):
        return None
    if element.type != "TEXT" and normalize(text) in written:
        return None
    return Line(text, box, even_edges(text, box.x1, box.x2))


def lines_of(elements: Sequence[Element]) -> list[Line]:
    written = written_on(elements)
    return [line for one in elements if (line := line_of(one, written))]


def as_detection(element: Element, seen: np.ndarray, written: set[str]) -> Detection:
    """`seen` are the element head's probabilities there, which fill in what the caller does not know."""
    role, line, name = role_of(element), line_of(element, written), name_of(element)
    names = {name: 1.0} if name and not line and role in ("icon", "picture") else {}
    return Detection(element.box, with_role(role, seen) if role else seen, line, names, is_given=True)


def with_known_states(detections: Sequence[Detection], elements: Sequence[Element]) -> None:
    """In place."""
    for detection, element in zip(detections, elements, strict=True):
        for state in STATES:
            if (is_so := getattr(element, state)) is not None:
                detection.probabilities[CLASS[state]] = is_so


def layout_of(elements: Sequence[Element], size: tuple[int, int]) -> Layout:
    """By the elements alone."""
    written = written_on(elements)
    own = [as_detection(one, AS_ROLE[role_of(one) or "text"].copy(), written) for one in elements]
    with_known_states(own, elements)

    def probabilities_in(box: Box) -> np.ndarray:
        nearest = max(own, key=lambda one: one.box.iou(box), default=None)
        return nearest.probabilities if nearest else AS_ROLE[ROLES[0]]

    return Layout(size, in_reading_order(own), probabilities_in)
