"""What a crawl has found: each screen, and what tapping each control led to."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from processing_uihawk import Element, InputError
from processing_uihawk.roles import FIELDS
from utils_uihawk.files import write_text

from .controls import Control, Key, without_digits
from .screens import read_json, write_json
from .verbs import SIGNS_IN

STATE = "crawl.json"
_FORMAT_VERSION = 2  # the first had no graph
_ALIKE = 0.6  # of two screens' controls are shared, if only their data differs
_ROWS_TRIED, _IDLE_ROWS = 3, 4  # that must do the same, or nothing, before a list's other rows are skipped


@dataclass
class View:
    """A screen at one place of its scrolling."""

    elements: list[Element]
    parts: dict[int, list[int]]  # for each control in view: the places of its element and of its labels
    picture: str = ""


@dataclass
class Outcome:
    to: int | None = None  # a node, unless the screen stayed as it was
    left_alone: str = ""  # why the control was not tapped, or its request held back


@dataclass(eq=False)
class Node:
    """The screen after a tap on control `via` of `parent`. `kind` is the first node that differs only in its data."""

    number: int
    parent: int | None
    via: int | None
    address: str
    size: tuple[int, int]
    controls: list[Control]
    headings: list[str]
    kind: int = -1
    inherited: dict[int, int] = field(default_factory=dict)  # where it only adds to its parent: that one's controls
    is_dialog: bool = False  # of the browser's own
    cost: float = 0  # how late it is explored
    views: list[View] = field(default_factory=list)  # from the top
    entry: int = 0  # the view that it opens with

    @cached_property
    def own(self) -> dict[int, Control]:
        return {at: one for at, one in enumerate(self.controls) if at not in self.inherited}

    @cached_property
    def controls_in_view(self) -> dict[int, Control]:
        """Those that some scrolling shows."""
        return {at: one for at, one in enumerate(self.controls) if self.views_with(at)}

    @cached_property
    def slots(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for at, control in enumerate(self.controls):
            if control.slot and not control.is_input:
                found[control.slot].append(at)
        return {slot: members for slot, members in found.items() if len(members) > 1}

    @property
    def is_front_door(self) -> bool:
        controls = self.own.values()
        return any(one.secret for one in controls) and any(SIGNS_IN.match(one.name) for one in controls)

    def views_with(self, control: int) -> list[int]:
        return [at for at, view in enumerate(self.views) if control in view.parts]


class Graph:
    def __init__(self, folder: Path) -> None:
        self.folder, self.nodes, self.tried = folder, list[Node](), dict[tuple[int, int], Outcome]()
        self._by_href: dict[str, Outcome] = {}
        self._marks: dict[Node, tuple[set[Any], set[Any], set[str]]] = {}
        state = read_json(folder / STATE, _FORMAT_VERSION).values if (folder / STATE).exists() else {}
        try:
            self.app, self.steps = str(state.get("app", "")), int(state.get("steps", 0))
            self.seconds = float(state.get("seconds", 0))
            self.nodes = [_read_node(self._file(number)) for number in range(state.get("nodes", 0))]
            for number, at, to, left_alone in state.get("tried", ()):
                self.record(self.nodes[number], at, Outcome(to, left_alone))
        except (OSError, ValueError, LookupError, TypeError):
            raise InputError(f"The crawl in {str(folder)!r} is damaged; choose another folder.") from None

    def save(self) -> None:
        tried = [[*place, one.to, one.left_alone] for place, one in self.tried.items()]
        state = {"app": self.app, "steps": self.steps, "seconds": round(self.seconds, 1), "nodes": len(self.nodes)}
        write_json(self.folder / STATE, format_version=_FORMAT_VERSION, **state, tried=tried)

    def add(self, node: Node) -> None:
        stored = {one.name: getattr(node, one.name) for one in fields(node)}
        stored["controls"] = list(map(asdict, node.controls))
        stored["views"] = [vars(view) | {"elements": list(map(_cell, view.elements))} for view in node.views]
        write_text(self._file(node.number), json.dumps(stored))
        self.nodes.append(node)

    def record(self, node: Node, at: int, outcome: Outcome) -> None:
        self.tried[node.number, at] = outcome
        if (href := node.controls[at].href) and outcome.to is not None:
            self._by_href.setdefault(href, outcome)

    @property
    def screens(self) -> list[Node]:
        """One node of each kind."""
        return [node for node in self.nodes if node.kind == node.number]

    def opener(self, node: Node) -> Control | None:
        return None if node.parent is None or node.via is None else self.nodes[node.parent].controls[node.via]

    def ancestry(self, node: Node) -> list[Node]:
        """From the first screen to this one."""
        return [node] if node.parent is None else [*self.ancestry(self.nodes[node.parent]), node]

    def outcome(self, node: Node, at: int) -> Outcome | None:
        """Also if the same control was tapped on the screen underneath, or a link to the same address elsewhere."""
        if own := self.tried.get((node.number, at)):
            return own
        if at in node.inherited and node.parent is not None:
            return self.outcome(self.nodes[node.parent], node.inherited[at])
        return self._by_href.get(node.controls[at].href)

    def list_of(self, node: Node, slot: str) -> tuple[dict[int, Outcome], bool]:
        """The controls of a slot that do the same for their rows, each with an example; and if enough were tried."""
        outcomes = {at: self.outcome(node, at) for at in node.slots[slot]}
        effects = {at: self._effect(one) for at, one in outcomes.items() if one and self._effect(one) != ""}
        if not effects:
            return {}, sum(map(bool, outcomes.values())) >= _IDLE_ROWS
        (effect, count), is_repeated = Counter(effects.values()).most_common(1)[0], "=" in slot
        opens_record = isinstance(effect, int) and effect != node.number
        if count < 2 or 2 * count <= len(effects) or not (is_repeated or opens_record):
            return {}, False
        example = next(one for at, one in outcomes.items() if one and effects.get(at) == effect)
        members = {at: example for at in outcomes if effects.get(at, effect) == effect}
        return members, count >= _ROWS_TRIED - is_repeated

    def classify(self, node: Node, earlier: Mapping[int, Key]) -> None:
        """Fill in a new node's kind, and what it has inherited. `earlier` has the keys that its controls had before."""
        node.kind = node.number
        if node.parent is None:
            return
        parent = self.nodes[node.parent]
        places = {(one.key, one.href): at for at, one in enumerate(parent.controls)}
        identities = ((earlier.get(at, one.key), one.href) for at, one in enumerate(node.controls))
        kept = {at: places[identity] for at, identity in enumerate(identities) if identity in places}
        if _path(node) == _path(parent) and 3 * len(kept) > len(parent.controls):
            node.inherited = kept
        keys, edits = [one.key for one in node.controls], self._edits_record(node)
        others = [other for other in self.screens if self._edits_record(other) == edits]
        same = (one for one in others if keys == [own.key for own in one.controls] and self._has_headings_of(node, one))
        unchanged = [parent] * (self._adds_nothing(node) or _is_translation(node, parent))
        node.kind = next(chain(same, unchanged, (one for one in others if self._is_alike(node, one))), node).number

    def _record_of(self, node: Node) -> str:
        return next((one.row for one in map(self.opener, reversed(self.ancestry(node))) if one and one.row), "")

    def _edits_record(self, node: Node) -> bool:
        """Apps add and edit in the same form, which holds the record's name only in the second case."""
        values = {one.value for one in node.own.values() if one.role == "field" and one.value}
        return bool(values) and self._record_of(node) in values

    def _effect(self, outcome: Outcome) -> int | str:
        return outcome.left_alone if outcome.to is None else self.nodes[outcome.to].kind

    def _adds_nothing(self, node: Node) -> bool:
        return bool(node.inherited) and not any(self._marks_of(node))

    def _has_headings_of(self, node: Node, other: Node) -> bool:
        return _path(node) == _path(other) and node.headings == other.headings

    def _is_alike(self, node: Node, other: Node) -> bool:
        (frame, rows, headings), (other_frame, other_rows, other_headings) = map(self._marks_of, (node, other))
        if _fields(frame) != _fields(other_frame):
            return False
        is_numbered = _path(node) != _path(other) and without_digits(_path(node)) == without_digits(_path(other))
        own, others = self.opener(node), self.opener(other)
        if own and others and own.slot and (node.parent, own.slot) == (other.parent, others.slot):
            before = set().union(*self._marks_of(self.nodes[node.parent or 0])[:2]) if not node.inherited else set()
            marks, other_marks = (frame | rows) - before, (other_frame | other_rows) - before
            if is_numbered or (len(marks) > 2 and _overlap(marks, other_marks) >= _ALIKE):
                return True
        if frame != other_frame or bool(node.inherited) != bool(other.inherited):
            return False
        if node.headings and not node.inherited and self._has_headings_of(node, other):
            return True  # a list with other rows
        is_there = is_numbered or _path(node) == _path(other)
        return is_there and headings == other_headings and _overlap(rows, other_rows) >= _ALIKE

    def _marks_of(self, node: Node) -> tuple[set[Any], set[Any], set[str]]:
        """Its own controls outside of lists, those in lists, and its headings; all without its record's name."""
        if node not in self._marks:
            record = self._record_of(node)

            def masked(text: str) -> str:
                return without_digits(text.replace(record, "{}") if record else text)

            frame, listed = set[Any](), set[Any]()
            for one in node.own.values():
                is_data = one.slot and not one.is_repeated and one.role not in FIELDS
                name = one.name.replace(one.row, "{}") if one.is_repeated else masked(one.name)
                (listed if is_data else frame).add((one.role, name, one.role == "tab" and one.checked))
            below = self.nodes[node.parent].headings if node.inherited and node.parent is not None else []
            self._marks[node] = frame, listed, {masked(text) for text in node.headings if text not in below}
        return self._marks[node]

    def _file(self, number: int) -> Path:
        return self.folder / "graph" / f"{number:04}.json"


def _path(node: Node) -> str:
    """With the fragment where an app keeps its route in that."""
    parts = urlsplit(node.address)
    return parts.path + (parts.fragment.partition("?")[0] if "/" in parts.fragment[:2] else "")


def _fields(marks: set[Any]) -> set[Any]:
    return {mark for mark in marks if mark[0] in FIELDS}


def _overlap(first: set[Any], second: set[Any]) -> float:
    return len(first & second) / len(first | second) if first or second else 1


def _is_translation(node: Node, parent: Node) -> bool:
    """The same links under other names. Exploring it would mean exploring the whole app again."""
    names = {one.href: one.name for one in parent.controls if one.href}
    links = [one for one in node.controls if one.href]
    renamed = {one.name for one in links if one.href in names and one.name not in names.values()}
    return _path(node) == _path(parent) and len(renamed) > 2 and all(one.href in names for one in links)


def _cell(element: Element) -> dict[str, Any]:
    return {name: value for name, value in vars(element).items() if value not in (None, "", ())}


def _read_node(path: Path) -> Node:
    node = Node(**(stored := json.loads(path.read_bytes())))
    node.size, node.controls = tuple(stored["size"]), [Control(**one) for one in stored["controls"]]
    node.inherited = {int(at): place for at, place in stored["inherited"].items()}
    node.views = [
        View(
            list(map(Element.parse, one["elements"])),
            {int(at): own for at, own in one["parts"].items()},
            one["picture"],
        )
        for one in stored["views"]
    ]
    return node
