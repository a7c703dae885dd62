"""A generated app: a tree of widgets, and what taps and keys do to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from .icons import Icon
from .words import Control

OVERLAYS = ("dialog", "sheet")
LAYERS = ("page", *OVERLAYS)
FOLDS = ("tab", "accordion")  # their children show only while they are on
TOGGLES = ("switch", "checkbox")
EXCLUSIVE = ("radio", "option", "tab")
FIELDS = ("field", "search")


@dataclass(eq=False)
class Widget:
    """A page, dialog or sheet is the child of the widget that opens it, so the way to any widget is its ancestors."""

    id: int
    kind: str  # the name of a kit's snippet
    label: str = ""
    control: Control | None = None
    icon: Icon | None = None
    detail: str = ""  # a second line, a value, or a field's placeholder
    place: str = ""  # on a page: left or right in its bar, bottom, or floating; else among its content
    closes: bool = False  # its layer
    called: list[str] = field(default_factory=list)  # the words by which requests have named it
    children: list["Widget"] = field(default_factory=list, repr=False)
    parent: "Widget | None" = field(default=None, repr=False)

    def add(self, *children: "Widget") -> "Widget":
        for child in children:
            child.parent = self
        self.children += children
        return self

    @property
    def opens(self) -> "Widget | None":
        return next((child for child in self.children if child.kind in LAYERS), None)

    @property
    def path(self) -> list["Widget"]:
        """From the root down to this widget."""
        return [*(self.parent.path if self.parent else ()), self]

    @property
    def layers(self) -> list["Widget"]:
        return [widget for widget in self.path if widget.kind in LAYERS]

    @property
    def siblings(self) -> list["Widget"]:
        """Those of its kind, itself among them."""
        return [other for other in (self.parent.children if self.parent else ()) if other.kind == self.kind]

    @property
    def exits(self) -> list["Widget"]:
        """What closes this layer."""
        return [
            one for child in self.children for one in (child, *child.children * (child.kind == "buttons")) if one.closes
        ]

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class App:
    widgets: list[Widget]  # by id
    stack: list[Widget]  # the open layers
    on: set[Widget]
    follow: Callable[[Widget], str]  # may give a tapped widget a page to open; returns a toast, or ""
    values: dict[Widget, str] = field(default_factory=dict)
    focus: Widget | None = None
    toast: str = ""

    def tap(self, widget: Widget | None) -> None:
        """An overlay is tapped where its backdrop is."""
        self.focus, self.toast = widget if widget and widget.kind in FIELDS else None, ""
        if widget is None or self.focus:
            return
        if widget.kind in (*TOGGLES, "accordion"):
            self.on ^= {widget}
        elif widget.kind in EXCLUSIVE:
            self.on = self.on.difference(widget.siblings) | {widget}
        elif not widget.closes and widget.kind not in OVERLAYS and not widget.opens:
            self.toast = self.follow(widget)
        if (
            widget.closes
            or widget.kind in ("sheet", "entry")
            or (widget.kind == "option" and not widget.layers[-1].exits)
        ):
            self.back()
        if widget.opens and widget.kind not in FOLDS:
            self.stack.append(widget.opens)

    def type(self, text: str) -> None:
        if self.focus:
            self.values[self.focus] = self.values.get(self.focus, "") + text

    def enter(self) -> None:
        """The key does nothing in an app whose searches are live."""

    def back(self) -> None:
        self.focus = None
        del self.stack[max(len(self.stack) - 1, 1) :]

    def value_of(self, widget: Widget) -> str:
        """What a field or a select shows in place of its placeholder."""
        options = widget.opens.children if widget.opens else ()
        return next((option.label for option in options if option in self.on), self.values.get(widget, ""))
