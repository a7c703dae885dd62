"""One task in an app, played on its map. It knows what is right at each step, also after a wrong one."""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from devices_uihawk.secrecy import MASK
from processing_uihawk import Action, Box, Element
from processing_uihawk.roles import FIELDS, TOGGLES

from ..curation.controls import Key
from ..curation.graph import Node, View
from .app_map import AppMap, Place
from .endings import Endings
from .goals import Task

DONE = Action("DONE", status="complete")
BACK, HOME, ENTER = (Action("PRESS", button=button) for button in ("back", "home", "enter"))
_FAR = 99  # going back is right even where it must be repeated
_HOME_LENGTH = 2.5  # so that the app's own ways are preferred


class Move(NamedTuple):
    """The right actions; and what of the task they serve, by the name of its span, if it is at hand."""

    actions: list[Action]
    about: str = ""
    is_at_hand: bool = False


class Simulation:
    place: Place
    _view: int
    _focus: int | None

    def __init__(self, app: AppMap, task: Task, start: Place, say: Callable[..., str], rng: random.Random) -> None:
        self._app, self.task, self._endings = app, task, Endings(app, task, say, rng)
        goal = task.goal
        self.goal: Place = goal.node, task.record if app.subject(goal.node) else ""
        self.is_spoiled = False  # something was changed that the task does not ask for
        self._trail: list[tuple[Place, int]] = []
        self._values: dict[Key, str | bool] = {}
        self._list: tuple[Node, int, int] | None = None  # while a drop-down is open: its options, their view, itself
        self._ending: View | None = None
        self._question: Box | None = None  # the button that says yes to one that was never seen
        self._tapped, self._is_first = 0, True
        self._arrive(start)

    @property
    def is_solved(self) -> bool:
        return self._ending is not None and self._question is None and not self.is_spoiled

    @property
    def has_begun(self) -> bool:
        """Whether leaving the screen would lose something."""
        return bool(self._values or self._list or self._ending or self._tapped)

    def has_met(self, span: str) -> bool:
        """Whether the part of the task that one of its spans names is done."""
        if span == "record":
            return self.place[1] == self.task.record
        at = int(span.split()[-1]) if span != "name" else None
        return at is not None and self.place == self.goal and self._value(at) == self.task.values[at]

    def screen(self) -> View:
        """It has a picture only if it was seen just so."""
        if self._ending:
            return self._ending
        if self._list:
            return self._list[0].views[self._list[1]]
        node, record = self.place
        view = self._endings.showing(node, node.views[self._view], record)
        elements = list(view.elements)
        for at, (first, *_) in view.parts.items():
            control, one = node.controls[at], elements[first]
            if control.role in TOGGLES and (is_on := self._value(at)) != bool(one.checked):
                elements[first] = replace(one, checked=bool(is_on))
            elif control.role in ("field", "select"):
                if control.key in self._values or (self.place == self.goal and at in self.task.before):
                    text = MASK if control.secret else str(self._value(at))
                    one = replace(one, text=text or one.text * (not one.value), value=text)
                elements[first] = (
                    one if bool(one.focused) == (self._focus == at) else replace(one, focused=self._focus == at)
                )
        return View(elements, view.parts, view.picture * (elements == view.elements))

    def right(self) -> Move:
        task, node = self.task, self.place[0]
        if self._question:
            return Move([Action("CLICK", bbox=self._question)])
        if self._ending:
            return Move([DONE])
        if self._list:
            chooser, view, at = self._list
            option = self._app.options(node, at).get(str(task.values.get(at))) if self.place == self.goal else None
            return Move([BACK]) if option is None else self._towards(chooser, view, [option], f"value {at}")
        if self.place != self.goal:
            return self._way_on()
        if unmet := sorted(at for at, value in task.values.items() if self._value(at) != value):
            held = self._focus is not None and self._value(self._focus)
            if self._focus in unmet and node.controls[self._focus].role == "field" and not (held and self._is_first):
                typing = Action("TYPE", text=str(task.values[self._focus]), replace=bool(held))
                return Move([typing], f"value {self._focus}", True)
            return self._towards(node, self._view, unmet[:1], f"name {unmet[0]}")
        if task.presses_enter:
            return Move([ENTER]) if self._focus in task.values else self._towards(node, self._view, list(task.values))
        about = "" if task.values else "record" if task.goal.rows else "name"
        return self._towards(node, self._view, [task.taps[self._tapped]], about)

    def slips(self) -> list[Action]:
        """Wrong actions that can be mended."""
        if self._list or self._ending:
            return []
        node, view = self.place[0], self.screen()
        found = [at for at in view.parts if node.controls[at].role == "field"][:3]
        if not self.has_begun:
            ways = (
                way for way in self._app.ways[node] if way.control in view.parts and not self._is_last_tap(way.control)
            )
            found += list({(way.to, way.control % 2): way.control for way in ways}.values())
        taps = [Action("CLICK", bbox=view.elements[view.parts[at][0]].box) for at in found]
        scrolls = [Action("SCROLL", direction="up")] * (1 + len(taps) // 6)
        return [one for one in taps + scrolls if one not in self.right().actions]

    def perform(self, action: Action) -> None:
        self._is_first, task = False, self.task
        if self._ending:
            if self._question and action.bbox and self._question.contains(action.tap_point):
                self._ending, self._question = self._endings.after_deleting(self.place), None
        elif action.direction:
            step = {"up": 1, "down": -1}.get(action.direction, 0)
            if self._list:
                self._list = (
                    self._list[0],
                    min(max(self._list[1] + step, 0), len(self._list[0].views) - 1),
                    self._list[2],
                )
            else:
                self._view = min(max(self._view + step, 0), len(self.place[0].views) - 1)
        elif action.text is not None:
            if self._focus is not None and self.place[0].controls[self._focus].role == "field":
                self._set(self._focus, ("" if action.replace else str(self._value(self._focus))) + action.text)
        elif action == ENTER:
            if self.place == self.goal and self._focus in task.values and (task.presses_enter or self._is_in_form):
                self._finish()
        elif action.button:
            self._press(action)
        elif (at := self._control_at(action.tap_point)) is not None:
            self._tap(at)

    @property
    def _is_in_form(self) -> bool:
        return self._focus is not None and bool(self.place[0].controls[self._focus].form)

    def _arrive(self, place: Place, view: int | None = None) -> None:
        node = place[0]
        self.place, self._view, self._tapped = place, node.entry if view is None else view, 0
        entry = node.views[node.entry]
        focused = (at for at, parts in entry.parts.items() if entry.elements[parts[0]].focused)
        self._focus = next((at for at in focused if node.controls[at].role == "field"), None)

    def _value(self, at: int) -> str | bool:
        node, record = self.place
        control = node.controls[at]
        if control.key in self._values:
            return self._values[control.key]
        if self.place == self.goal and at in self.task.before:
            return self.task.before[at]
        return bool(control.checked) if control.role in TOGGLES else self._endings.renamed(node, control.value, record)

    def _set(self, at: int, value: str | bool) -> None:
        node, task = self.place[0], self.task
        control = node.controls[at]
        if control.role == "radio":
            group = (control.input_name, control.form)
            others = (one for one in node.controls if one.role == "radio" and (one.input_name, one.form) == group)
            self._values |= {one.key: False for one in others}
        self._values[control.key] = value
        is_wanted = self.place == self.goal and at in task.values
        self.is_spoiled |= not is_wanted and not self._app.is_search(control)
        is_met = all(self._value(one) == wanted for one, wanted in task.values.items()) if is_wanted else False
        if is_met and not task.taps and not task.presses_enter:  # it is stored at once
            self._ending = self.screen()

    def _control_at(self, point: tuple[float, float]) -> int | None:
        view = self.screen()
        under = [(view.elements[part].box, at) for at, parts in view.parts.items() for part in parts]
        return min(((box.area, at) for box, at in under if box.contains(point)), default=(0, None))[1]

    def _is_last_tap(self, at: int) -> bool:
        return self.place == self.goal and self.task.taps[self._tapped : self._tapped + 1] == (at,)

    def _tap(self, at: int) -> None:
        app, node = self._app, self.place[0]
        if self._list:
            (chooser, _, select), self._list = self._list, None
            return self._set(select, chooser.controls[at].name)
        control, way = node.controls[at], next((way for way in app.ways[node] if way.control == at), None)
        self._focus = at if control.role in ("field", "select") else None
        if self._is_last_tap(at):
            self._tapped += 1
            if self._tapped == len(self.task.taps):
                self._finish()
        elif control.role == "select" and app.options(node, at) and (found := app.result(node, at)):
            self._list = app.kind(found), app.kind(found).entry, at
        elif way:
            following = app.after(self.place, way)
            self._trail.append((self.place, self._view))
            self._values = self._values if following[0].inherited else {}
            self._arrive(following)
            if not self.task.values and self._shows_result():
                self._ending = self.screen()
        elif control.role in TOGGLES:
            self._set(at, control.role == "radio" or not self._value(at))
        elif not control.is_input and (outcome := app.outcome(node, at)):
            self.is_spoiled |= bool(outcome.left_alone)

    def _shows_result(self) -> bool:
        """Whether another way has led to the screen that the task asks for."""
        goal, found = self.task.goal, self._app.result(self.task.goal.node, self.task.taps[0])
        is_there = goal.kind == "open" and found is self.place[0] and found is not goal.node
        return is_there and self.place[1] in ("", self.task.record)

    def _finish(self) -> None:
        self.is_spoiled |= any(self._value(at) != value for at, value in self.task.values.items())
        self._ending, self._question = self._endings.after(self.place, self.screen())

    @property
    def _can_go_back(self) -> bool:
        """Whether the back button undoes the last step. A page's menus are not in its history."""
        node = self.place[0]
        return bool(self._trail) and (
            not self._app.is_web or node.is_dialog or node.address != self._trail[-1][0][0].address
        )

    def _press(self, action: Action) -> None:
        if action == BACK and self._list:
            self._list = None
        elif action == BACK and self._can_go_back:
            self._values = {}
            self._arrive(*self._trail.pop())
        elif self._app.is_web and action in (HOME, BACK):
            self._values, self._trail = {}, []
            self._arrive((self._app.start, ""))
        else:
            self.is_spoiled = True  # it has left the app

    def _way_on(self) -> Move:
        app, node = self._app, self.place[0]
        distances = app.distances(*self.goal)
        lengths = {way.control: way.length + distances[app.after(self.place, way)] for way in app.ways[node]}
        presses = {HOME: _HOME_LENGTH + distances[app.start, ""]} if app.is_web else {}
        if self._can_go_back:
            presses[BACK] = 1 + min(distances[self._trail[-1][0]], _FAR)
        shortest = min([*lengths.values(), *presses.values()], default=math.inf)
        if shortest == math.inf:
            return Move([])
        best = [at for at, length in lengths.items() if length < shortest + 0.01]
        pressed = [press for press, length in presses.items() if length < shortest + 0.01]
        is_record = bool(best) and best[0] in app.in_lists[node]
        move = self._towards(node, self._view, best, "record" * is_record) if best else Move([])
        return move._replace(actions=pressed + move.actions * (move.is_at_hand or not pressed))

    def _towards(self, node: Node, view: int, controls: list[int], about: str = "") -> Move:
        """Tap one of them, or else scroll to the nearest."""
        shown = self.screen()
        # A field's label may not pass a tap on.
        reach = {at: 1 if node.controls[at].role in FIELDS else 2 for at in controls}
        if parts := [part for at in controls for part in shown.parts.get(at, ())[: reach[at]]]:
            return Move(list(dict.fromkeys(_click(shown.elements[part]) for part in parts)), about, True)
        nearest = min((one for at in controls for one in node.views_with(at)), key=lambda one: abs(one - view))
        return Move([Action("SCROLL", direction="up" if nearest > view else "down")], about)


def _click(element: Element) -> Action:
    return Action("CLICK", bbox=element.box)
