"""A task in a generated app: its goals, the expert who knows the way, and the check."""

from dataclasses import dataclass, field
from typing import NamedTuple

from processing_uihawk import Action

from .app import EXCLUSIVE, FOLDS, TOGGLES, App, Widget
from .view import View

COMPLETE, IMPOSSIBLE = (Action("DONE", status=status) for status in ("complete", "impossible"))
BACK, FURTHER = Action("PRESS", button="back"), Action("SCROLL", direction="up")


class Goal(NamedTuple):
    """`kind` is `tap`, `see`, `set` to on or off, `fill` with a text, `do` an action, or `miss` what is not there."""

    kind: str
    widget: Widget | None = None
    value: bool | str | Action = True


class Moves(NamedTuple):
    """All that is right next. The expert takes the first tap, if there is one."""

    taps: tuple[int, ...] = ()  # places in the view's `shown`
    action: Action | None = None

    def first(self, view: View) -> Action:
        return Action("CLICK", bbox=view.shown[self.taps[0]].frame) if self.taps else self.action or COMPLETE


@dataclass
class Progress:
    """Follows an app from the start of a task."""

    app: App
    goals: list[Goal]
    reached: set[int] = field(default_factory=set)  # the goals that are events, once they have happened
    has_strayed: bool = False  # by a button that the task did not call for

    def __post_init__(self) -> None:
        self._on, self._values, self._known = set(self.app.on), dict(self.app.values), len(self.app.widgets)

    def note(self, action: Action, tapped: Widget | None, before: View, after: View) -> None:
        at, goal = next(iter(self.unmet()), (-1, Goal("")))
        is_at_end = action == FURTHER and before.shown == after.shown
        if {"tap": tapped is goal.widget, "do": action == goal.value, "miss": is_at_end}.get(goal.kind):
            self.reached.add(at)
        elif tapped and (tapped.kind in ("button", "chip") or (tapped.kind == "icon" and tapped.control)):
            self.has_strayed |= not any(tapped in one.widget.path for one in self.goals if one.widget)
        seen = {one.widget for one in after.shown if not one.dimmed and one.widget and one.text == one.widget.detail}
        self.reached |= {at for at, one in enumerate(self.goals) if one.kind == "see" and one.widget in seen}

    def unmet(self) -> list[tuple[int, Goal]]:
        return [(at, goal) for at, goal in enumerate(self.goals) if not self._is_met(at, goal)]

    @property
    def ending(self) -> Action:
        return IMPOSSIBLE if any(goal.kind == "miss" for goal in self.goals) else COMPLETE

    @property
    def is_spoiled(self) -> bool:
        """Wrong text cannot be taken back, nor a choice where there was none."""
        wanted = self._values | {goal.widget: goal.value for goal in self.goals if goal.kind == "fill"}
        typed = {widget: text for widget, text in self.app.values.items() if widget.id < self._known}
        if any(str(wanted.get(widget, "")).casefold() != text.casefold() for widget, text in typed.items()):
            return True
        return any(one.kind in EXCLUSIVE and not self._on.intersection(one.siblings) for one in self._changed())

    def is_solved(self, actions: list[Action]) -> bool:
        return actions[-1:] == [self.ending] and not (
            self.unmet() or self._changed() or self.is_spoiled or self.has_strayed
        )

    def moves(self, view: View) -> Moves:
        """Slips are undone first."""
        slips = [one for one in self._changed() if one.kind in TOGGLES or one in self._on]
        goals = [Goal("set", one, one in self._on) for one in slips] + [goal for _, goal in self.unmet()]
        if not goals:
            return Moves(action=self.ending)
        first = self._towards(goals[0], view)
        for goal in goals[1:]:  # boxes may be ticked in any order
            if not (first.taps and goal.kind == goals[0].kind == "set" and goal.widget and goal.widget.kind in TOGGLES):
                break
            first = Moves((*first.taps, *view.handles(goal.widget)))
        return first

    def _is_met(self, at: int, goal: Goal) -> bool:
        if goal.kind == "set":
            return (goal.widget in self.app.on) == goal.value
        if goal.kind == "fill" and goal.widget:
            return self.app.values.get(goal.widget, "").casefold() == str(goal.value).casefold()
        return at in self.reached

    def _changed(self) -> list[Widget]:
        """Settings that differ from the start, and that the task did not name."""
        named = {goal.widget for goal in self.goals}
        named |= {other for one in named if one and one.kind in EXCLUSIVE for other in one.siblings}
        changed = (one for one in self._on ^ self.app.on if one.kind not in FOLDS and one.id < self._known)
        return sorted(set(changed) - named, key=lambda one: one.id)

    def _towards(self, goal: Goal, view: View) -> Moves:
        app, widget = self.app, goal.widget
        if isinstance(goal.value, Action):
            return Moves(action=goal.value)
        layers = widget.layers if widget else app.stack[:1]
        if app.stack != layers[: len(app.stack)]:
            exits = app.stack[-1].exits
            exits = [one for one in exits if one.detail != "accept"] or exits
            return Moves(tuple(at for one in exits for at in view.handles(one)), BACK)
        if widget is None:
            return Moves(action=FURTHER)
        if goal.kind == "fill" and app.focus is widget:
            return Moves(action=Action("TYPE", text=str(goal.value)))
        if len(layers) > len(app.stack):
            widget = layers[len(app.stack)].parent or widget
        widget = next((one for one in widget.path[:-1] if one.kind in FOLDS and one not in app.on), widget)
        if taps := view.handles(widget):
            return Moves(tuple(taps))
        return Moves(action=Action("SCROLL", direction="down" if view.beyond.get(widget.id) == -1 else "up"))
