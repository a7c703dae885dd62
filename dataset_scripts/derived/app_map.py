"""A crawl's graph as a map: where each control leads, which record a screen shows, and how its forms are sent."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from processing_uihawk.ocr import is_chinese
from processing_uihawk.rows import is_level

from ..curation.controls import Control
from ..curation.graph import Graph, Node, Outcome
from ..curation.verbs import ADDS, CHANGES, CLOSES, SAVES, SEARCHES

Place = tuple[Node, str]  # a screen, and the name of the record that it shows
_SCROLL, _GUESS = 0.3, 0.2  # what a scroll, and a tap that was tried only on another screen, add to a way's length
_LARGEST_QUESTION = 5  # controls
_SEARCH_INPUT = re.compile(r"q|\W?search(_?(text|term|query))?", re.IGNORECASE)  # its name in HTML


class Way(NamedTuple):
    control: int
    to: Node
    length: float


class AppMap:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.start, self.screens = graph, graph.nodes[0], graph.screens
        self.is_web = bool(self.start.address)
        names = [one.name for node in self.screens for one in node.own.values() if one.name]
        self.language = "zh" if 3 * sum(map(is_chinese, names)) > len(names) else "en"
        self.in_lists = {
            node: {at: example for slot in node.slots for at, example in graph.list_of(node, slot)[0].items()}
            for node in self.screens
        }
        self.cells = {
            node.controls[at].row: node.controls[at].cells for node, own in self.in_lists.items() for at in own
        }
        self.submits, self.distances = cache(self._submits), cache(self._distances)
        self.ways = {node: list(self._ways(node)) for node in self.screens}
        self.records = self._records()

    def outcome(self, node: Node, at: int) -> Outcome | None:
        """A list's rows go by one example, if they were not tried themselves."""
        return self.in_lists[node].get(at) or self.graph.outcome(node, at)

    def result(self, node: Node, at: int) -> Node | None:
        outcome = self.outcome(node, at)
        return None if outcome is None or outcome.to is None else self.graph.nodes[outcome.to]

    def kind(self, node: Node) -> Node:
        return self.graph.nodes[node.kind]

    def parent(self, node: Node) -> Node | None:
        return None if node.parent is None else self.graph.nodes[node.parent]

    def subject(self, node: Node) -> str:
        """The record that the screen showed when it was seen, if any."""
        return found[0].controls[found[1]].row if (found := self._opening_row(node)) else ""

    def _opening_row(self, node: Node) -> tuple[Node, int] | None:
        """The last list on the way to the screen, and the control that was tapped in it."""
        if (parent := self.parent(node)) is None or node.via is None:
            return None
        return (parent, node.via) if node.via in self.in_lists[parent] else self._opening_row(parent)

    def row_shown(self, place: Place, at: int) -> str:
        """Of a control, on a screen that shows another record than it did when it was seen."""
        (node, record), row = place, place[0].controls[at].row
        subject = self.subject(node)
        return {subject: record, record: subject}.get(row, row) if subject else row

    def after(self, place: Place, way: Way) -> Place:
        node, record = place
        if not self.subject(way.to):
            return way.to, ""
        if way.control in self.in_lists[node]:
            return way.to, self.row_shown(place, way.control)
        return way.to, record or self.subject(self.result(node, way.control) or way.to)

    def is_list(self, node: Node) -> bool:
        """Of a drop-down's options."""
        return bool((opener := self.graph.opener(node)) and opener.role == "select")

    def options(self, node: Node, at: int) -> dict[str, int]:
        chooser = (found := self.result(node, at)) and self.kind(found)
        own = chooser.own.items() if chooser and self.is_list(chooser) else ()
        return {one.name: place for place, one in own if chooser and chooser.views_with(place) and _is_value(one)}

    def confirmation(self, node: Node) -> int | None:
        """The control that says yes, if the screen only asks whether to do what was tapped."""
        opener = self.graph.opener(node)
        own = {at: one for at, one in node.own.items() if node.views_with(at) and not one.href}
        if not (opener and CHANGES.match(opener.name)) or len(own) > _LARGEST_QUESTION:
            return None
        agreeing = (at for at, one in own.items() if not CLOSES.match(one.name) and not one.is_input)
        return next((at for at in agreeing if SAVES.match(own[at].name) or _shares_verb(own[at], opener)), None)

    def _submits(self, node: Node, at: int) -> tuple[int, ...]:
        """What to tap once an input is set: the button in its line, and the one that saves. None may be needed."""
        own = node.controls[at]
        buttons = {
            place: one
            for place, one in node.controls_in_view.items()
            if one.role in ("button", "link", "row") and not CLOSES.match(one.name)
            if not one.slot or (one.input_type == "submit" and not one.is_repeated)  # a form may be laid out as a table
        }
        if in_form := [
            place for place, one in buttons.items() if own.form == one.form != 0 and one.input_type == "submit"
        ]:
            return (min(in_form, key=lambda place: _rank_as_submit(buttons[place].name)),)
        beside = [
            place
            for place, one in node.controls_in_view.items()
            if one.role == "button" and ADDS.match(one.name) and (place in node.own) == (at in node.own)
            if own.role == "field" and _is_beside(node, at, place)
        ]
        saving = [place for place, one in buttons.items() if SAVES.match(one.name) and place in node.own]
        if not saving and node.inherited and (parent := self.parent(node)):  # it has unfolded a part of a form
            earlier = {
                one for place, other in parent.own.items() if other.is_input for one in self.submits(parent, place)[-1:]
            }
            saving = [
                place for place in buttons if node.inherited.get(place) in earlier and SAVES.match(buttons[place].name)
            ]
        if not saving and not beside and not self.is_search(own):
            fields = [place for place, one in node.own.items() if one.role == "field"]
            adding = (place for place, one in buttons.items() if ADDS.match(one.name) and place in node.own)
            saving = [place for place in adding if place > at and not self.result(node, place) and len(fields) < 9]
            saving = [place for place in saving if not any(_is_beside(node, field, place) for field in fields)]
        return (*beside[:1], *sorted(saving, key=lambda place: len(buttons[place].name))[:1])

    @staticmethod
    def is_search(control: Control) -> bool:
        is_marked = control.input_type == "search" or bool(_SEARCH_INPUT.fullmatch(control.input_name))
        return control.role == "field" and (is_marked or bool(SEARCHES.search(control.name)))

    def finishers(self, node: Node) -> set[int]:
        """The controls that send a form or answer a question, and so are no way to anywhere."""
        own = {one for at, control in enumerate(node.controls) if control.is_input for one in self.submits(node, at)}
        return own | {at for at in [self.confirmation(node)] if at is not None}

    def _ways(self, node: Node) -> Iterator[Way]:
        if self.is_list(node):
            return
        finishers = self.finishers(node)
        for at, control in node.controls_in_view.items():
            found, outcome = self.result(node, at), self.outcome(node, at)
            if not found or not outcome or at in finishers or control.role == "select":
                continue
            to = self.kind(found)
            if self._leads_to_another_record(node, at, to) or self._is_named_otherwise(node, at):
                continue
            is_change = outcome.left_alone or (CHANGES.match(control.name) and not CLOSES.match(control.name))
            if (to is not node or at in self.in_lists[node]) and (not is_change or self.confirmation(to) is not None):
                scrolls = min(abs(view - node.entry) for view in node.views_with(at))
                yield Way(at, to, 1 + _SCROLL * scrolls + _GUESS * (at in node.inherited))

    def _is_named_otherwise(self, node: Node, at: int) -> bool:
        """Whether a row's link opens one of the start's records, while another column has given the row its name."""
        link, start = node.controls[at], self.start
        known = (start.controls[one].row for one in self.in_lists[start])
        return at in self.in_lists[node] and not link.is_repeated and link.row != link.name and link.name in known

    def _leads_to_another_record(self, node: Node, at: int, to: Node) -> bool:
        """As from a product to its department. Which one that is for the other products is not known."""
        if not self.subject(node) or not self.subject(to):
            return False
        own = self._rows_beside(node, at) if at in self.in_lists[node] else self._peers(node)
        return own.isdisjoint(self._peers(to))

    def _peers(self, node: Node) -> set[str]:
        """The rows of the list that the screen's record was opened from."""
        return self._rows_beside(*found) if (found := self._opening_row(node)) else set()

    def _rows_beside(self, node: Node, at: int) -> set[str]:
        return {node.controls[one].row for one in node.slots[node.controls[at].slot]}

    def _records(self) -> dict[Node, list[str]]:
        """Those that each screen can be brought to show."""
        found, queue = defaultdict(list), [(self.start, "")]
        seen = set(queue)
        while queue:
            place = queue.pop()
            found[place[0]].append(place[1])
            following = {self.after(place, way) for way in self.ways[place[0]]} - seen
            seen |= following
            queue += following
        return {node: sorted(found[node]) for node in self.screens if node in found}

    def _distances(self, goal: Node, record: str) -> dict[Place, float]:
        """From each place that shows no record, or the one that is wanted."""
        places = [(node, record if self.subject(node) else "") for node in self.screens]
        steps = [(place, self.after(place, way), way.length) for place in places for way in self.ways[place[0]]]
        found, has_changed = defaultdict[Place, float](lambda: math.inf, {(goal, record): 0}), True
        while has_changed:
            has_changed = False
            for place, following, length in reversed(steps):
                if found[following] + length < found[place] and (place[1] or not self.subject(place[0])):
                    found[place], has_changed = found[following] + length, True
        return found


def _rank_as_submit(name: str) -> tuple[bool, bool, int]:
    """Save comes before Create, and that before Preview."""
    return not SAVES.match(name), not ADDS.match(name), len(name)


def _is_value(option: Control) -> bool:
    return any(map(str.isalnum, option.name)) and not CLOSES.fullmatch(option.name) and not option.is_repeated


def _shares_verb(control: Control, opener: Control) -> bool:
    own, other = CHANGES.match(control.name), CHANGES.match(opener.name)
    return bool(own and other and own[0].lower() == other[0].lower())


def _is_beside(node: Node, field: int, button: int) -> bool:
    for view in node.views:
        if field in view.parts and button in view.parts:
            first, second = (view.elements[view.parts[at][0]].box for at in (field, button))
            return is_level(first, second) and first.x1 < second.x1 < first.x2 + 4 * first.height
    return False
