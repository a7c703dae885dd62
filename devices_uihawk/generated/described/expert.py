"""A task in a described app: the expert who knows the true route, and the check."""

import random
from typing import NamedTuple

from processing_uihawk import Action

from ..app import FOLDS, TOGGLES, Widget
from ..tasks import BACK, COMPLETE, FURTHER, IMPOSSIBLE, Moves
from ..view import View
from .aims import Aim
from .state import Deed, DescribedApp, Listing, Setting

_ENTER = Action("PRESS", button="enter")


class Advice(NamedTuple):
    moves: Moves
    aim: Aim | None = None
    target: Widget | None = None  # that the moves lead towards
    value: str = ""  # that is being entered or chosen


def _same(first: str, second: str) -> bool:
    return first.strip().casefold() == second.strip().casefold()


class Expert:
    """Follows an app from the start of a task."""

    def __init__(self, app: DescribedApp, aims: list[Aim], view: View) -> None:
        self.app, self.aims = app, aims
        self._wanted = {setting: value for aim in aims for setting, value in aim.values.items()}
        self._seen, self._tried, self._searched = set[Widget | None](), set[Widget | None](), set[Widget]()
        self._tapped: Widget | None = None
        self.note(None, None, view, view)

    def note(self, action: Action | None, tapped: Widget | None, before: View, after: View) -> None:
        self._tapped = tapped
        self._tried.add(tapped)
        self._seen.update(one.widget for one in after.shown if not one.dimmed)
        sides = (side for at, side in after.beyond.items() if at >= 0 and self.app.shows(self.app.widgets[at]))
        self.has_more_below = 1 in sides and not (action == FURTHER and before.shown == after.shown)
        if not self.has_more_below:
            self._searched.update(place for aim in self.aims for place in aim.places if self.app.shows(place))

    def is_met(self, aim: Aim) -> bool:
        app, widget = self.app, aim.offer.widget
        if aim.places:
            return self._searched.issuperset(aim.places)
        if aim.kind == "change":
            return all(self.holds(one) and self._was_seen(one, value) for one, value in aim.values.items())
        if aim.kind == "send":
            return any(self._serves(deed, aim) for deed in app.deeds)
        if aim.kind == "search":
            return _same(app.listing_of(widget).query, aim.query)
        return widget in self._seen if aim.kind == "see" else app.shows(widget.opens or widget)

    def holds(self, setting: Setting) -> bool:
        return _same(self.app.saved(setting), self._wanted.get(setting, setting.first))

    @property
    def ending(self) -> Action:
        return IMPOSSIBLE if any(aim.places for aim in self.aims) else COMPLETE

    @property
    def is_spoiled(self) -> bool:
        """Something wrong was done or sent, or a text was overwritten that nobody remembers."""
        deeds = self.app.deeds
        served = sum(any(self._serves(deed, aim) for deed in deeds) for aim in self.aims)
        return len(deeds) > served or any(one.is_text for one in self._slips())

    def may_look_further(self, moves: Moves) -> bool:
        """The expert knows that a page is the wrong one. Anyone else has to see the rest of it first."""
        return moves.action == BACK and self.has_more_below and self.app.stack[-1].kind == "page"

    def is_solved(self, actions: list[Action]) -> bool:
        is_clean = not self.is_spoiled and not self._slips()
        return actions[-1:] == [self.ending] and is_clean and all(self.is_met(one) or one.places for one in self.aims)

    def advice(self, view: View) -> Advice:
        """Slips are undone first."""
        app = self.app
        if self.is_spoiled:
            return Advice(Moves(action=IMPOSSIBLE))
        aim = next((one for one in self.aims if not self.is_met(one)), None)
        for setting in self._slips():
            return self._setting(setting, setting.first, view)._replace(aim=aim, value="")
        if aim is None:
            return Advice(Moves(action=self.ending))
        if any(one.saves and one not in self._wanted and app.draft(one) != app.saved(one) for one in app.settings):
            return Advice(self._leave(view), aim)
        advice = self._pursue(aim, view)
        # Where one button saves the edits of two aims, the second is worked on before the first is met.
        owners = (one for one in self.aims if any(advice.target in setting.inputs for setting in one.values))
        return advice._replace(aim=next(owners, aim))

    def slip(self, view: View, rng: random.Random) -> Action | None:
        """A tap on a wrong place that looks likely and has not been tried. Now and then it is any tap."""
        advice = self.advice(view)
        if advice.aim is None or advice.moves.action not in (None, FURTHER):
            return None
        right, text = advice.target.path if advice.target else [], advice.aim.text.casefold()
        is_blind, weights = rng.random() < 0.12, {}
        pieces = {text[at : at + 4] for at in range(len(text))} | {text[at : at + 2] for at in range(len(text))}
        for one in view.shown:
            widget = one.hit
            if widget is None or widget is not one.widget or one.dimmed or widget in right or widget in self._tried:
                continue
            if is_blind or widget.opens or (widget.kind == "tab" and widget not in self.app.on):
                label = widget.label.casefold()
                size = 4 if label.isascii() else 2
                is_alike = any(label[at : at + size] in pieces for at in range(len(label) - size + 1))
                is_hub = bool(widget.icon and widget.icon.key in ("more", "menu", "settings", "profile"))
                weights[one.frame] = (0.25 if widget.kind == "item" else 1) * (1 + 5 * is_alike + 3 * is_hub)
        return Action("CLICK", bbox=rng.choices(list(weights), list(weights.values()))[0]) if weights else None

    def _slips(self) -> list[Setting]:
        return [one for one in self.app.settings if one not in self._wanted and not self.holds(one)]

    def _was_seen(self, setting: Setting, value: str) -> bool:
        """A value that was right from the start has to be looked at."""
        showing = [one for one in setting.inputs if len(setting.inputs) == 1 or one.label == value]
        showing += [setting.anchor] * (setting.anchor.kind in ("select", "row"))
        return value != setting.first or not self._seen.isdisjoint(showing)

    def _serves(self, deed: Deed, aim: Aim) -> bool:
        return deed.button is aim.offer.button and all(
            _same(value, aim.values.get(one, one.first)) for one, value in deed.values.items()
        )

    def _pursue(self, aim: Aim, view: View) -> Advice:
        app, widget = self.app, aim.offer.widget
        if aim.places:
            place = next(one for one in aim.places if one not in self._searched)
            return Advice(Moves(action=FURTHER) if app.shows(place) else self._towards(place, view), target=place)
        if aim.kind == "search":
            return self._search(app.listing_of(widget), widget, aim.query, view)
        if aim.kind == "change":
            ((setting, value),) = aim.values.items()
            # Edits that one button keeps are all made before it is tapped.
            shared = {
                one: own for one, own in self._wanted.items() if one.saves and one.saves[-1:] == setting.saves[-1:]
            }
            found = self._parts(shared, view) if len(shared) > 1 else None
            return found or self._setting(setting, value, view)
        target = aim.offer.button or widget.opens or widget
        return self._parts(aim.values, view) or Advice(self._towards(target, view), target=target)

    def _parts(self, values: dict[Setting, str], view: View) -> Advice | None:
        """They may be filled in any order, but one that is begun is finished."""
        app = self.app
        pending = [
            one
            for one, value in values.items()
            if not all(_same(own, value) for own in (app.draft(one), *one.kept[:-1]))
        ]
        if not pending:
            return None
        pending.sort(key=lambda one: app.focus is not one.inputs[0] and app.stack[-1] is not one.anchor.opens)
        first, *others = (self._setting(one, values[one], view) for one in pending)
        if first.moves.action or not app.shows(pending[0].anchor):
            return first
        taps = [at for one in (first, *others) if not one.moves.action for at in one.moves.taps]
        return first._replace(moves=Moves(tuple(dict.fromkeys(taps))))

    def _setting(self, setting: Setting, value: str, view: View) -> Advice:
        app, inputs = self.app, setting.inputs
        target = next((one for one in inputs if one.kind not in TOGGLES and one.label == value), inputs[0])
        if _same(app.draft(setting), value):
            unsaved = (save for save, kept in zip(setting.saves, setting.kept, strict=True) if not _same(kept, value))
            target = next(unsaved, target)
            return Advice(self._towards(target, view), target=target)
        moves = self._typing(target, value, view) if setting.is_text else self._towards(target, view)
        return Advice(moves, target=target, value=value * (target.kind not in TOGGLES))

    def _search(self, listing: Listing, box: Widget, query: str, view: View) -> Advice:
        if listing.opener and not listing.is_open:
            return Advice(self._towards(listing.opener, view), target=listing.opener)
        if not _same(self.app.value_of(box), query):
            return Advice(self._typing(box, query, view), target=box, value=query)
        target = box.children[0] if box.children else box
        moves = self._towards(target, view)
        if self.app.focus is box:
            moves = Moves(moves.taps * bool(box.children), _ENTER)
        return Advice(moves, target=target)

    def _typing(self, box: Widget, text: str, view: View) -> Moves:
        """A focus that does not show is trusted only after a tap on the field."""
        if self.app.focus is box and (self._tapped is box or any(one.focused for one in view.shown)):
            return Moves(action=Action("TYPE", text=text, replace=bool(self.app.value_of(box))))
        return self._towards(box, view)

    def _leave(self, view: View) -> Moves:
        return Moves(tuple(at for at, one in enumerate(view.shown) if one.hit in self.app.ways_out), BACK)

    def _towards(self, target: Widget, view: View) -> Moves:
        app = self.app
        if app.stack[-1] not in target.path:
            return self._leave(view)
        hop = next_hop(target, app.stack[-1], app.on)
        if taps := view.handles(hop):
            return Moves(tuple(taps))
        if any(one.kind == "item" and one.parent and one not in one.parent.children for one in hop.path):
            return Moves(action=BACK)  # a search hides it
        return Moves(action=Action("SCROLL", direction="down" if view.beyond.get(hop.id) == -1 else "up"))


def next_hop(target: Widget, layer: Widget, on: set[Widget]) -> Widget:
    """What is tapped next on the way from `layer`, where the tabs that are `on` are open."""
    path = target.path[len(layer.path) :]
    gates = (one for one in path if (one.kind in FOLDS and one not in on) or (one.opens and one.opens in path))
    return next(gates, target)
