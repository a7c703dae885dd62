"""What a described app keeps: settings with their unsaved edits, records, and what has been done."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..app import EXCLUSIVE, FIELDS, FOLDS, TOGGLES, App, Widget
from .descriptions import Node

ON = "on"  # a toggle's value; off is the empty text


@dataclass(eq=False)
class Setting:
    """Its `inputs` are a toggle, a field, or options. An edit counts once each of `saves` has been tapped in turn."""

    inputs: list[Widget]
    first: str
    anchor: Widget  # what stands for it on its screen
    saves: list[Widget] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # by each of `saves`

    @property
    def is_text(self) -> bool:
        return self.inputs[0].kind in FIELDS


@dataclass(eq=False)
class Record:
    item: Widget
    cells: dict[str, str]
    settings: dict[str, Setting] = field(default_factory=dict)  # of the cells that can be edited
    facts: dict[str, Widget] = field(default_factory=dict)
    is_gone: bool = False


@dataclass(eq=False)
class Listing:
    node: Node
    section: Widget
    spare: dict[str, str]  # the cells of a record that is left out, as values to ask for
    records: list[Record] = field(default_factory=list)
    search: Widget | None = None
    opener: Widget | None = None  # without one, the search field always shows
    is_live: bool = False
    is_open: bool = False
    query: str = ""


class Deed(NamedTuple):
    """An action that was carried out, or a form that was sent."""

    button: Widget
    values: dict[Setting, str]


@dataclass
class DescribedApp(App):
    settings: list[Setting] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    forms: dict[Widget, list[Setting]] = field(default_factory=dict)  # by the button that sends them, or acts
    effects: dict[Widget, Callable[[], object]] = field(default_factory=dict)
    toasts: dict[Widget, str] = field(default_factory=dict)
    menus: set[Widget] = field(default_factory=set)
    ways_out: set[Widget] = field(default_factory=set)  # back arrows and Cancel
    autofocus: dict[Widget, Widget] = field(default_factory=dict)  # by layer

    def tap(self, widget: Widget | None) -> None:
        self.focus, self.toast = widget if widget and widget.kind in FIELDS else None, ""
        parts = self.forms.get(widget) if widget else None
        if widget is None or self.focus or (parts and all(self.draft(one) == one.first for one in parts)):
            return  # a blank form is not sent
        if widget.kind in TOGGLES:
            self.on ^= {widget}
        elif widget.kind in EXCLUSIVE:
            self.on = self.on.difference(widget.siblings) | {widget}
        if parts is None:
            self._keep(widget)
        else:
            self.deeds.append(Deed(widget, {one: self.draft(one) for one in parts}))
        self.effects.get(widget, bool)()
        if widget.closes or widget.kind == "sheet" or (self.stack[-1] in self.menus and widget.kind not in TOGGLES):
            self._close()
        if widget.opens and widget.kind not in FOLDS:
            self.stack.append(widget.opens)
            self.focus = self.autofocus.get(widget.opens)
        for listing in self.listings:
            if widget is listing.opener:
                listing.is_open, self.focus = True, listing.search
            elif listing.search and widget.parent is listing.search:
                listing.query = self.value_of(listing.search)
        self.toast = self.toasts.get(widget, "")
        self.refresh()

    def type(self, text: str) -> None:
        super().type(text)
        self._search(is_sent=False)

    def enter(self) -> None:
        self._search(is_sent=True)

    def back(self) -> None:
        """A search is left before its page is."""
        searches = [one for one in self.listings if (one.is_open or one.query) and self.shows(one.section)]
        for listing in searches:
            listing.is_open, listing.query, self.focus = False, "", None
            self.values.pop(listing.search or listing.section, None)
        if not searches:
            self._close()
        self.toast = ""
        self.refresh()

    def shows(self, widget: Widget) -> bool:
        """Whether it is on the top layer, and in no closed tab."""
        path = widget.path
        return widget.layers[-1] is self.stack[-1] and all(one in self.on for one in path if one.kind in FOLDS)

    def value_of(self, widget: Widget) -> str:
        return self.values.get(widget, "")

    def draft(self, setting: Setting) -> str:
        """What its inputs show."""
        first = setting.inputs[0]
        if first.kind in TOGGLES:
            return ON * (first in self.on)
        return next((one.label for one in setting.inputs if one in self.on), self.value_of(first))

    def saved(self, setting: Setting) -> str:
        return setting.kept[-1] if setting.kept else self.draft(setting)

    def put(self, setting: Setting, value: str) -> None:
        if setting.is_text:
            self.values[setting.inputs[0]] = value
        else:
            self.on.difference_update(setting.inputs)
            self.on.update(one for one in setting.inputs if value == (ON if one.kind in TOGGLES else one.label))

    def refresh(self) -> None:
        """Bring the widgets into line with the state."""
        for setting in self.settings:
            anchor = setting.anchor
            if anchor.opens:
                is_asked = setting.saves and setting.saves[0].layers[-1] is anchor.opens
                value = setting.kept[0] if is_asked else self.draft(setting)
                if anchor.kind == "select":
                    self.values[anchor] = value
                elif anchor.kind == "row":
                    anchor.detail = value
        for listing in self.listings:
            self._list(listing)
        page = next(one for one in reversed(self.stack) if one.kind == "page")
        own = [one for one in page.children if one.parent is page]
        page.children = [*own, *self._in_bar(own)]
        page.children.sort(key=lambda one: one.opens in self.menus and one.place == "right")  # overflow comes last

    def listing_of(self, search: Widget) -> Listing:
        return next(one for one in self.listings if one.search is search)

    def _in_bar(self, widgets: list[Widget]) -> Iterator[Widget]:
        """What the open tabs put into their page's bar, and over its content."""
        for tab in (tab for one in widgets if one.kind == "tabs" for tab in one.children if tab in self.on):
            yield from (one for one in tab.children if one.place)
            yield from self._in_bar(tab.children)

    def _list(self, listing: Listing) -> None:
        found = []
        for record in listing.records:
            for column, setting in record.settings.items():
                record.cells[column] = self.saved(setting)
            for column, fact in record.facts.items():
                fact.detail = record.cells[column]
            name, *details = record.cells.values()
            record.item.label, record.item.detail = name, " · ".join(filter(None, details[:2]))
            if record.is_gone:
                self.stack = [layer for layer in self.stack if record.item not in layer.path]
            elif listing.query.casefold() in " ".join(record.cells.values()).casefold():
                found.append(record.item)
        listing.section.children = found
        if listing.opener and listing.search and (screen := listing.search.parent):
            others = [one for one in screen.children if one is not listing.search]
            at = sum(one.kind == "toolbar" for one in others)
            screen.children = [*others[:at], *[listing.search] * listing.is_open, *others[at:]]

    def _search(self, is_sent: bool) -> None:
        for listing in self.listings:
            if self.focus and listing.search is self.focus and (is_sent or listing.is_live):
                listing.query, self.focus = self.value_of(self.focus), None if is_sent else self.focus
        self.refresh()

    def _keep(self, button: Widget) -> None:
        for setting in (one for one in self.settings if button in one.saves):
            setting.kept[setting.saves.index(button)] = self.draft(setting)

    def _close(self) -> None:
        """Unsaved edits are lost."""
        for setting in self.settings:
            for at, save in enumerate(setting.saves):
                if self.draft(setting) != setting.kept[at] and save.layers[-1] is self.stack[-1]:
                    setting.kept[:at] = [setting.kept[at]] * at
                    self.put(setting, setting.kept[at])
        super().back()
