"""The widgets of a described app's settings, and the pages and dialogs that hold them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..app import Widget
from ..grammar import Composer
from ..look import Look
from ..words import Words
from .arrangement import icon_key
from .descriptions import Node
from .state import ON, DescribedApp, Record, Setting


class Scope(NamedTuple):
    """Where a node is being drawn."""

    place: str = "content"  # as `arrange` has them, or `item` for a record's row
    record: Record | None = None
    save: Widget | None = None  # the button that keeps edits
    saves_all: bool = True  # or only those of fields


class Controls(Composer):
    app: DescribedApp

    def __init__(self, words: Words, look: Look) -> None:
        super().__init__(words, look)
        self.app = DescribedApp([], [], set(), self._follow)
        self.is_web = look.kit in ("plain", "bootstrap", "bulma") or look.is_desktop
        self._habits: dict[str, float] = {}
        self._labels: dict[str, str] = {}

    def habit(self, probability: float, what: str) -> bool:
        """The same throughout the app."""
        return self._habits.setdefault(what, self.rng.random()) < probability

    def label(self, written: str) -> str:
        """One of the alternatives, and always the same."""
        if written not in self._labels:
            self._labels[written] = self.rng.choice(written.split(";")).strip()
        return self._labels[written]

    def word(self, phrase: str) -> str:
        return self.label(";".join(self.words.phrases[phrase]))

    def handle(self, node: Node, place: str) -> Widget:
        """What is tapped to open a node, or to carry it out."""
        label, key = self.label(node.label), icon_key(node)
        if place == "floating":
            return self.new("fab", icon=self.icon(key), place=place)
        if place in ("bar", "item"):
            is_icon = key and self.habit(0.5 if self.is_web or place == "item" else 0.85, f"icons in {place}")
            return self.new("icon", icon=self.icon(key)) if is_icon else self.new("chip", label)
        if place == "overflow":
            return self.new("entry", label)
        if place == "content" and node.kind in ("action", "form") and self.habit(0.5, f"{node.kind} buttons"):
            return self.new("button", label)
        return self.new("row", label, icon=self.icon(key) if key and self.habit(0.6, f"{place} leads") else None)

    def add_bar(self, screen: Widget, left: Sequence[Widget], right: Sequence[Widget]) -> None:
        if self.look.has_bar:
            for one in (*left, *right):
                one.place = "left" if one in left else "right"
            screen.add(*left, *right)
        elif left or right:
            screen.children.insert(0, self.new("toolbar", parent=screen).add(*left, *right))

    def subpage(self, title: str, icon: str = "back") -> tuple[Widget, list[Widget]]:
        """A page, and what goes into the left of its bar."""
        page = self.new("page", title if self.habit(0.65, "titles") else " ")
        if not self.habit(0.9, "arrows"):
            return page, []
        return page, [self.way_out(self.new("icon", icon=self.icon(icon)))]

    def dialog_of(
        self, title: str, content: Sequence[Widget], accept: Widget | None, detail: str = "", no: str = ""
    ) -> Widget:
        cancel = self.way_out(self.new("answer", no or self.word("cancel_button"), detail="refuse"))
        answers = [cancel, accept][:: 1 if self.habit(0.8, "cancel first") else -1]
        dialog = self.new("dialog", title, detail=detail).add(*content, *filter(None, answers))
        return self._focusing(dialog, content, 0.6)

    def accept(self, label: str = "") -> Widget:
        return self.new("answer", label or self.word("ok_button"), detail="accept", closes=True)

    def save_button(self, label: str = "", closes: bool = True) -> Widget:
        """For a page: a tick or a word in its bar, or a button under its content."""
        label = label or self.word("save_button")
        if self.is_web or self.habit(0.45, "save below"):
            return self.new("button", label, closes=closes, detail="submit")
        if self.habit(0.45, "save as icon"):
            return self.new("icon", icon=self.icon("check" if self.habit(0.8, "tick") else "save"), closes=closes)
        return self.new("chip", label, closes=closes)

    def editor(self, title: str, content: Sequence[Widget], save: Widget) -> Widget:
        """A dialog or a page, as suits the kind of `save`."""
        if save.kind == "answer":
            return self.dialog_of(title, content, save)
        page, left = self.subpage(title, "close" if self.habit(0.3, "crosses") else "back")
        page.add(*self.grouped(content))
        if save.kind == "button":
            buttons = [save]
            if self.habit(0.4, "cancel below"):
                buttons.insert(self.chance(0.5), self.way_out(self.new("button", self.word("cancel_button"))))
            page.add(self.new("buttons").add(*buttons))
        self.add_bar(page, left, [save] * (save.kind != "button"))
        return self._focusing(page, content, 0.25)

    def grouped(self, widgets: Sequence[Widget], title: str = "") -> list[Widget]:
        """Neighbouring rows share a section, and neighbouring buttons a line."""
        blocks: list[Widget] = []
        group = None
        for widget in widgets:
            kind = {"button": "buttons", "section": "", "search": "", "heading": "", "text": ""}.get(
                widget.kind, "section"
            )
            if not kind:
                blocks.append(widget)
                group = None
                continue
            if group is None or group.kind != kind:
                blocks.append(group := self.new(kind, title if kind == "section" and not blocks else ""))
            group.add(widget)
        return blocks

    def setting(self, node: Node, scope: Scope, first: str | None = None, is_in_dialog: bool = False) -> Setting:
        """Of a switch, a choice or a field. Without `first`, it starts at any of its values."""
        if node.kind == "field":
            setting = self._field(node, scope, self.rng.choice(node.values) if first is None else first)
        elif node.kind == "choice":
            first = self.label(self.rng.choice(list(node.options))) if first is None else first
            setting = self._chooser(node, scope, first, is_in_dialog)
        else:
            is_box = scope.place == "overflow" or (scope.save and scope.saves_all) or self.habit(0.2, "boxes")
            detail = self.label(node.detail) * (scope.place == "content" and self.habit(0.7, "details"))
            toggle = self.new("checkbox" if is_box else "switch", self.label(node.label), detail=detail)
            setting = Setting([toggle], ON * self.chance(0.5) if first is None else first, toggle)
        if scope.save and (scope.saves_all or setting.anchor.kind == "field"):
            setting.saves.append(scope.save)
        setting.kept = [setting.first] * len(setting.saves)
        self.app.put(setting, setting.first)
        self.app.settings.append(setting)
        return setting

    def _field(self, node: Node, scope: Scope, first: str) -> Setting:
        label = self.label(node.label)
        hint = self.words.say("hint", x=label.lower()) * self.habit(0.5, "hints")
        box = self.new("field", label, detail=hint)
        if scope.save:
            return Setting([box], first, box)
        save = self.accept() if self.habit(0.75, "fields in dialogs") else self.save_button()
        box.label *= save.kind != "answer" or self.habit(0.4, "labels in dialogs")
        anchor = self.handle(node, scope.place).add(self.editor(label, [box], save))
        return Setting([box], first, anchor, [save])

    def _chooser(self, node: Node, scope: Scope, first: str, is_in_dialog: bool) -> Setting:
        label, is_content = self.label(node.label), scope.place == "content"
        ways = {"sheet": 2.0, "dialog": 3, "asks": 3, "page": 1.5, "inline": 1.2 * is_content * (len(node.options) < 5)}
        way = self.rng.choices(list(ways), list(ways.values()))[0]
        way = "sheet" if is_in_dialog or (self.is_web and way != "inline") else way
        closes = way in ("sheet", "dialog") or (way == "page" and self.habit(0.4, "options close"))
        kind = "option" if way == "sheet" else "radio"
        options = [self.new(kind, self.label(one), closes=closes) for one in node.options]
        if way == "inline":
            return Setting(options, first, self.new("section", label).add(*options))
        saves = [self.accept()] if way == "asks" else []
        if way == "sheet":
            layer = self.new("sheet", label * self.habit(0.6, "sheet titles")).add(*options)
        elif way == "page":
            layer, left = self.subpage(label)
            self.add_bar(layer.add(self.new("section").add(*options)), left, [])
        else:
            layer = self.dialog_of(label, options, saves[0] if saves else None)
        if is_content and (self.is_web or scope.save or self.habit(0.4, "selects")):
            return Setting(options, first, self.new("select", label, detail=self.word("unchosen")).add(layer), saves)
        return Setting(options, first, self.handle(node, scope.place).add(layer), saves)

    def way_out(self, widget: Widget) -> Widget:
        widget.closes = True
        self.app.ways_out.add(widget)
        return widget

    def _focusing(self, layer: Widget, content: Sequence[Widget], probability: float) -> Widget:
        if content and content[0].kind == "field" and self.habit(probability, f"{layer.kind} focus"):
            self.app.autofocus[layer] = content[0]
        return layer
