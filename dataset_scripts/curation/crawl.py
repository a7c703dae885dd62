"""Walk through an app, and save each new screen with its elements and the way to it."""

import hashlib
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tqdm.auto import tqdm

from devices_uihawk.device import Device, still_screenshot
from devices_uihawk.read_only import LEAVES, SENDS, ReadOnlyBrowser
from devices_uihawk.trees import in_view
from processing_uihawk import Action, Element, InputError
from processing_uihawk.atomic import replacing_file
from processing_uihawk.roles import FIELDS, TOGGLES
from utils_uihawk.files import require_replaceable
from utils_uihawk.urls import origin_of

from .controls import Control, Found, find_controls, headings_of, without_digits
from .graph import STATE, Graph, Node, Outcome, View
from .screens import Screen
from .verbs import ADDS, CHANGES, DELETES, EDITS, SAVES, SIGNS_OUT, objection_to

_BACK = Action("PRESS", button="back")
_MOST_SCROLLS = 10
_LAST = 100  # added to the cost of a tap that may destroy what is still to be explored
UNREACHED, _BROKE = "It could not be reached again.", "The crawl ended while it was tapped."


class _BudgetSpentError(Exception):
    pass


@dataclass
class _Look:
    """In a browser its elements are the whole page's, and on a phone those in view."""

    elements: list[Element]
    size: tuple[int, int]
    found: list[Found]
    address: str = ""

    @property
    def content(self) -> list[tuple[str, bool | None]]:
        return [(one.text, one.checked) for one in self.elements if not one.covered]

    @property
    def shown(self) -> list[Element]:
        return in_view(self.elements, self.size)

    def find(self, control: Control) -> Element | None:
        """Its numbers may have changed meanwhile, and so may the texts around it."""
        exact = [one for one in self.found if one.control.key == control.key]
        near = [
            one
            for one in self.found
            if (one.control.role, without_digits(one.control.name)) == (control.role, without_digits(control.name))
        ]
        found = exact or near * (len(near) == 1 and not control.is_repeated)
        return found[0].parts[0] if found else None


def crawl(
    device: Device,
    out: str | Path,
    *,
    steps: int | None = 100,
    minutes: float | None = None,
    allow_destructive: bool = False,
) -> str:
    """Explore the app that is open, until `out` has had so many actions or minutes in all. Returns a line about it.

    Args:
        allow_destructive: The app is a throwaway copy, so also tap what may change its data.
    """
    graph = Graph(require_replaceable(out, STATE))
    graph.app = graph.app or device.current_app()
    if not graph.app or graph.app != device.current_app():
        raise InputError(f"Open {graph.app or 'the app to crawl'} first; the device shows {device.current_app()!r}.")
    total, unit = (steps, "step") if minutes is None else (round(60 * minutes), "s")
    with tqdm(desc="Exploring", total=total, unit=unit) as progress, suppress(_BudgetSpentError):
        _Explorer(device, graph, steps, minutes, allow_destructive, progress).run()
    graph.save()
    left = sum(bool(outcome.left_alone) for outcome in graph.tried.values())
    return f"{len(graph.screens)} screens in {graph.steps} steps; {left} controls left alone."


def _cost(control: Control, repeats: int) -> float:
    """Low for what most goals need. A long toolbar's end comes late, and so does what every screen has."""
    if control.role == "select" or any(verbs.match(control.name) for verbs in (ADDS, EDITS, DELETES, SAVES)):
        return 0.5 + control.rank // 8
    return 1 - 0.25 * bool(control.slot) + control.rank // 3 / 2 + 2 * min(repeats, 3)


class _Explorer:
    """Taps one control after another, the nearest to the first screen first, and each from its screen as first seen."""

    def __init__(
        self, device: Device, graph: Graph, steps: int | None, minutes: float | None, is_throwaway: bool, progress: tqdm
    ) -> None:
        self._device, self._graph, self._is_throwaway, self._progress = device, graph, is_throwaway, progress
        self._browser = device if isinstance(device, ReadOnlyBrowser) else None
        self._steps, self._seconds = math.inf if steps is None else steps, math.inf if minutes is None else 60 * minutes
        self._began = time.monotonic() - graph.seconds
        self._here: Node | None = None

    def run(self) -> None:
        graph = self._graph
        graph.save()  # marks the folder as ours
        if not self._browser:
            self._device.open_app(graph.app)
        self._read()
        self._here = graph.nodes[0] if graph.nodes else self._add_node(None, None, 0, self._look)
        while choice := min(self._choices(), key=self._effort, default=None):
            cost, node, at = choice
            try:
                graph.record(node, at, self._try(node, at, cost))
            except _BudgetSpentError:
                graph.tried.pop((node.number, at), None)
                raise
            graph.save()

    def _choices(self) -> Iterator[tuple[float, Node, int]]:
        graph = self._graph
        repeats = Counter(graph.nodes[number].controls[at].key for number, at in graph.tried)
        for node in graph.screens:
            if (opener := graph.opener(node)) and (opener.role == "select" or node.is_front_door):
                continue  # a list's options are values, and what a visitor is offered is not the app
            settled = {slot for slot in node.slots if graph.list_of(node, slot)[1]}
            for at, control in node.own.items():
                if control.slot in settled or graph.outcome(node, at) or not node.views_with(at):
                    continue
                if (
                    not control.is_input
                    or (control.role == "select" and not control.is_option)
                    or self._is_tab(control)
                ):
                    cost = _cost(control, repeats[control.key])
                    if self._is_throwaway:
                        cost += _LAST * (bool(CHANGES.search(control.name)) + bool(SIGNS_OUT.search(control.name)))
                    yield node.cost + cost, node, at

    def _is_tab(self, control: Control) -> bool:
        """Pages give a switch's role to buttons that only show something. A real input is never flipped."""
        return bool(self._browser) and control.role in TOGGLES and control.input_type in ("button", "submit")

    def _effort(self, choice: tuple[float, Node, int]) -> float:
        cost, node, _ = choice
        return cost - (self._here is not None and node.number in (self._here.number, self._here.parent)) * 0.6

    def _try(self, node: Node, at: int, cost: float) -> Outcome:
        control = node.controls[at]
        if control.href and origin_of(control.href) != self._graph.app:
            return Outcome(left_alone=LEAVES)
        if not self._is_throwaway and (reason := self._objection(node, at)):
            return Outcome(left_alone=reason)
        if not (target := self._reach(node, at)):
            return Outcome(left_alone=UNREACHED)
        before = self._look
        self._graph.record(node, at, Outcome(left_alone=_BROKE))  # so that a tap that kills the device is not repeated
        self._graph.save()
        held = self._tap(control, target)
        if held == LEAVES or self._device.current_app() != self._graph.app:
            self._here = self._here if held else None
            return Outcome(left_alone=LEAVES)
        if (self._look.content, self._look.address) == (before.content, before.address):
            return Outcome(left_alone=held)
        self._here = self._add_node(node, at, cost, before)
        # Many pages report each tap to their server, and are explored all the same.
        return Outcome(self._here.number, held if CHANGES.match(control.name) else "")

    def _objection(self, node: Node, at: int) -> str:
        control = node.controls[at]
        if self._browser:
            has_fields = any(one.form == control.form and one.role in FIELDS for one in node.controls)
            return SENDS if control.form and control.input_type == "submit" and has_fields else ""
        view = node.views[node.views_with(at)[0]]
        return objection_to(view.elements[view.parts[at][0]], view.elements)

    def _reach(self, node: Node, at: int) -> Element | None:
        """Go to a control: from here or from one screen back if that works, and else from the app's start."""
        way = self._graph.ancestry(node)
        if self._here and self._here not in way:
            self._step_back(self._here)
        if self._here in way and (target := self._follow(way[way.index(self._here) :], at)):
            return target
        self._spend_step()
        self._device.open_app(self._graph.app)
        self._read()
        return self._follow(way, at)

    def _step_back(self, node: Node) -> None:
        graph, self._here = self._graph, None
        keys, opener = {one.control.key for one in self._look.found}, graph.opener(node)
        if node.parent is None or opener is None:
            return
        parent = graph.nodes[node.parent]
        if node.inherited and keys == {one.key for one in parent.controls} and node.address == parent.address:
            self._here = parent
            return
        if self._browser and self._browser.holds_reads and not self._browser.shows_dialog:
            return
        if not self._browser or self._browser.shows_dialog or node.address != parent.address:
            self._act(_BACK)
        elif opener.role != "tab" and (target := self._look.find(opener)):
            self._tap(opener, target)  # which closes most menus
        keys, known = {one.control.key for one in self._look.found}, {one.key for one in parent.controls}
        is_back = keys == known if self._browser else bool(keys) and keys <= known
        if is_back and self._device.current_app() == graph.app and self._look.address == parent.address:
            self._here = parent

    def _follow(self, way: list[Node], at: int) -> Element | None:
        self._here = None
        for node, following in pairwise(way):
            if following.via is None or not (target := self._scroll_to(node, following.via)):
                return None
            self._tap(node.controls[following.via], target)
        target = self._scroll_to(way[-1], at)
        self._here = way[-1] if target else None
        return target

    def _scroll_to(self, node: Node, at: int) -> Element | None:
        for _ in range(_MOST_SCROLLS + 1):
            look, target = self._look, self._look.find(node.controls[at])
            if self._device.current_app() != self._graph.app or (self._browser and not target):
                return None
            if target and (visible := in_view([target], look.size)):
                is_safe = self._browser or self._is_throwaway or not objection_to(visible[0], look.shown)
                return visible[0] if is_safe else None
            if target:
                is_above = target.box.center[1] < look.size[1] / 2
            else:
                keys = {one.control.key for one in look.found}
                is_above = all(place > at for place, one in enumerate(node.controls) if one.key in keys and one.slot)
                is_above &= any(one.control.slot for one in look.found)
            if not self._scroll("down" if is_above else "up"):
                break
        return None

    def _add_node(self, parent: Node | None, via: int | None, cost: float, before: _Look) -> Node:
        look, graph = self._look, self._graph
        controls, number = [one.control for one in look.found], len(graph.nodes)
        node = Node(
            number,
            parent.number if parent else None,
            via,
            look.address,
            look.size,
            controls,
            headings_of(look.elements, look.size),
        )
        node.cost, node.is_dialog = cost, bool(self._browser and self._browser.shows_dialog)
        # A control may stay while the texts around it change, as they do when its menu opens.
        keys = {(one.parts[0].path[-1:], one.control.name): one.control.key for one in before.found if self._browser}
        identities = ((one.parts[0].path[-1:], one.control.name) for one in look.found)
        graph.classify(node, {at: keys[identity] for at, identity in enumerate(identities) if identity in keys})
        node.views = [self._view(node)]
        if node.kind == number:
            self._survey(node)
        graph.add(node)
        return node

    def _survey(self, node: Node) -> None:
        """Scroll through a new screen, for as long as it may have controls that were not in view."""
        for direction in ("up", "down"):
            for _ in range(_MOST_SCROLLS):
                if not self._has_more(node, direction) or not self._scroll(direction):
                    break
                view = self._view(node)
                if direction == "up":
                    node.views.append(view)
                elif not view.parts.keys() <= {at for one in node.views for at in one.parts}:
                    node.views.insert(0, view)
                    node.entry += 1
        vars(node).pop("own", None)  # a phone shows more controls as it scrolls

    def _has_more(self, node: Node, direction: str) -> bool:
        if self._device.current_app() != self._graph.app:
            return False
        if not self._browser or (direction == "up" and self._browser.has_unlisted_rows):
            return direction == "up"
        unseen = {one.key for at, one in node.own.items() if not node.views_with(at) and not one.is_option}
        boxes, (width, height) = (one.parts[0].box for one in self._look.found if one.control.key in unseen), node.size
        return any(0 < box.center[0] < width and (box.center[1] > height / 2) == (direction == "up") for box in boxes)

    def _view(self, node: Node) -> View:
        look, places = self._look, {one.key: at for at, one in enumerate(node.controls)}
        view = View(look.shown, {})
        numbers = {one: at for at, one in enumerate(view.elements)}
        for control, parts in look.found:
            if in_view(parts[:1], look.size):
                if control.key not in places:
                    node.controls.append(control)
                at = places.get(control.key, len(node.controls) - 1)
                view.parts[at] = [numbers[one] for one in in_view(parts, look.size)]
        if node.kind == node.number and self._device.current_app() == self._graph.app:
            name = hashlib.sha256(repr(view.elements).encode()).hexdigest()[:12]
            screen = Screen(self._graph.folder / f"{node.number:04}-{name}.png")
            screen.write_elements("tree", view.elements, "device")
            with replacing_file(screen.image) as draft:
                self._device.screenshot().save(draft, compress_level=1)
            view.picture = screen.image.name
        return view

    def _tap(self, control: Control, target: Element) -> str:
        """Returns why a request was held back, if one was."""
        if self._browser:
            self._browser.held.clear()
            self._browser.holds_reads = bool(CHANGES.match(control.name)) or control.role in TOGGLES
        self._act(Action("CLICK", bbox=target.box))
        return next(iter(self._browser.held), "") if self._browser else ""

    def _scroll(self, direction: str) -> bool:
        before = self._look.shown
        self._act(Action("SCROLL", direction=direction))
        return self._look.shown != before

    def _act(self, action: Action) -> None:
        self._spend_step()
        self._device.perform(action)
        self._read()

    def _spend_step(self) -> None:
        graph = self._graph
        graph.seconds = time.monotonic() - self._began
        if graph.steps >= self._steps or graph.seconds >= self._seconds:
            raise _BudgetSpentError
        graph.steps += 1
        self._progress.set_postfix(screens=len(graph.screens), refresh=False)
        self._progress.update((graph.steps if self._seconds == math.inf else int(graph.seconds)) - self._progress.n)

    def _read(self) -> None:
        if browser := self._browser:
            elements = browser.still_elements()
            self._look = _Look(elements, browser.size, find_controls(elements, browser.markup()), browser.address)
        else:
            size, elements = still_screenshot(self._device).size, self._device.elements()
            self._look = _Look(elements, size, find_controls(elements))
