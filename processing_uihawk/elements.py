"""A screen's elements, and the screen annotation that lists them as text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from PIL import Image

from .boxes import Box
from .errors import InputError, require_within
from .limits import NESTING, TEXT
from .roles import CONTROL_ROLES, ROLES

CONTROL_TYPES = {"field": "INPUT_FIELD", "picture": "IMAGE", "keyboard": "KEYBOARD"}
_TYPE = r"ICON_[A-Z0-9_]+|TEXT|IMAGE|INPUT_FIELD|KEYBOARD|WIDGET"
_LINE = re.compile(rf"(?P<type>{_TYPE})(?: (?P<text>.*))? (?P<box>\[[^\[\]]*\])(?P<opens> \()?")


@dataclass(frozen=True)
class Element:
    """`type` is `ICON_<NAME>`, `TEXT`, `IMAGE`, `INPUT_FIELD`, `KEYBOARD`, or `WIDGET` for a group or another control.

    `text` is what a text says, or a control's name. `role` is one of `ROLES`, and like the states it is left out
    where it is not known. `names` are all that the element is called, such as a field's label. The fields from `path`
    on come from a device's tree.
    """

    type: str
    box: Box
    text: str = ""
    children: tuple["Element", ...] = ()
    role: str = ""
    checked: bool | None = None
    focused: bool | None = None
    covered: bool | None = None  # by a dialog's backdrop
    names: tuple[str, ...] = ()
    value: str | None = field(default=None, repr=False)  # of a field or a list
    enabled: bool | None = None
    secret: bool = False  # a password field
    offscreen: bool = False  # scrolled out of view, or under a bar
    column: str = ""  # the header of its column in a table
    path: tuple[int, ...] = field(default=(), compare=False)  # the ids of its ancestors, and last its own
    rows: tuple[int, ...] = field(default=(), compare=False)  # those among them that are rows or cards
    owner: int | None = field(default=None, compare=False)  # the control that it is a label of

    def __post_init__(self) -> None:
        if not re.fullmatch(_TYPE, self.type):
            raise InputError(f"Unknown element type {self.type!r:.40}.")
        if self.role and self.role not in ROLES[1:]:
            raise InputError(f"An element's role is one of {', '.join(ROLES[1:])}, not {self.role!r:.40}.")

    @classmethod
    def parse(cls, value: "Element | Mapping[str, Any]") -> "Element":
        """Read a mapping of the fields. Only `box` is needed, as the type follows from the role."""
        if not isinstance(value, Element | Mapping):
            raise InputError(f"An element is an Element or a dict with a box and a text, not {value!r:.60}.")
        items = (vars(value) if isinstance(value, Element) else value).items()
        given: dict[str, Any] = {name: one for name, one in items if one is not None}
        if unknown := given.keys() - (known := cls.__dataclass_fields__.keys()):
            raise InputError(f"An element has no {min(unknown)!r}; it has {', '.join(known)}.")
        if not isinstance(text := given.get("text", ""), str):
            raise InputError(f"An element's text must be text, not {type(text).__name__}.")
        given["type"] = given.get("type") or type_of(given.get("role", ""), text)
        for name in given.keys() & ("children", "names", "path", "rows"):
            given[name] = tuple(map(cls.parse, given[name]) if name == "children" else given[name])
        given["box"] = Box.parse(given.get("box", ()))
        return cls(**given)


def type_of(role: str, name: str) -> str:
    """The annotation's word for a role."""
    if role == "icon":
        return "ICON_" + (re.sub(r"[^A-Z0-9]+", "_", name.upper()).strip("_") or "OTHER")
    return CONTROL_TYPES.get(role, "TEXT" if name and role not in CONTROL_ROLES else "WIDGET")


Detector = Callable[[Image.Image], Iterable[Element]]


def flattened(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from flattened(element.children)


def format_annotation(elements: Iterable[Element]) -> str:
    """Write one element a line, `TYPE text [x1, y1, x2, y2]`, with children indented in parentheses."""
    return "\n".join(_lines(elements, indent=""))


def _lines(elements: Iterable[Element], indent: str) -> Iterator[str]:
    for element in elements:
        line = indent + " ".join(filter(None, [element.type, _quoted_if_needed(element.text), str(element.box)]))
        if element.children:
            yield line + " ("
            yield from _lines(element.children, indent + "  ")
            yield indent + ")"
        else:
            yield line


def _quoted_if_needed(text: str) -> str:
    is_plain = text.isprintable() and text == text.strip() and not text.startswith('"')
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def parse_annotation(annotation: str) -> list[Element]:
    """Read what `format_annotation` wrote."""
    require_within(len(annotation), TEXT, "The annotation")
    levels: list[list[Element]] = [[]]
    for number, raw_line in enumerate(annotation.split("\n"), 1):
        line = raw_line.strip()
        if line == ")" and len(levels) > 1:
            children = tuple(levels.pop())
            parent = levels[-1].pop()
            levels[-1].append(Element(parent.type, parent.box, parent.text, children))
        elif line:
            try:
                element, opens = _parse_line(line)
            except ValueError as error:
                raise InputError(f"Line {number} of the annotation, {line!r:.60}: {error}") from None
            levels[-1].append(element)
            if opens:
                require_within(len(levels), NESTING, "The annotation")
                levels.append([])
    if len(levels) > 1:
        raise InputError("The annotation ends inside a group: a closing parenthesis is missing.")
    return levels[0]


def _parse_line(line: str) -> tuple[Element, bool]:
    match = _LINE.fullmatch(line)
    if match is None:
        raise ValueError("expected TYPE text [x1, y1, x2, y2].")
    text = match["text"] or ""
    if text.startswith('"'):
        text = json.loads(text)
    return Element(match["type"], Box.parse(match["box"]), text), bool(match["opens"])
