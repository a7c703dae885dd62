"""An app's present state as HTML, from its kit's snippets."""

import random
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, Template
from markupsafe import Markup

from ..synthetic.look import colour
from .app import FOLDS, LAYERS, OVERLAYS, App, Widget
from .icons import svg
from .look import HELD_OUT_KIT, Look
from .pictures import random_photo, random_picture

_KITS = Path(__file__).parent / "kits"
_LISTED = (
    "row",
    "item",
    "fact",
    "switch",
    "checkbox",
    "radio",
    "field",
    "select",
)  # a kit may want its `list` around these


@cache
def kit(name: str) -> dict[str, Any]:
    """`head` has its styles and scripts. `widgets` has snippets by kind; for the rest, those of `own` serve."""
    return yaml.safe_load((_KITS / f"{name}.yaml").read_text("utf-8"))


@cache
def _snippets(kit_name: str, kind: str) -> list[Template]:
    found = kit(kit_name)["widgets"].get(kind) or kit("own")["widgets"][kind]
    return [Environment(autoescape=True).from_string(text) for text in ([found] if isinstance(found, str) else found)]


@cache
def _variations() -> Template:
    return Template((_KITS / "variations.css").read_text("utf-8"))


def head_html(kit_name: str) -> str:
    shared = f"<style>{(_KITS / 'shared.css').read_text('utf-8')}</style>"
    viewport = '<meta name="viewport" content="width=device-width, initial-scale=1, minimum-scale=1">'
    return f'<!doctype html><meta charset="utf-8">{viewport}{kit(kit_name)["head"]}{shared}<body></body>'


class Drawing:
    """Snippets see it as `d`, and their widget as `w`."""

    def __init__(self, app: App, look: Look, language: str) -> None:
        self.app, self.look, self.language = app, look, language
        self.pick, self.chance = cache(look.pick), cache(look.chance)
        # A kit lists the root's classes for each of its themes, light and then dark.
        classes = kit(look.kit).get("classes", ["", ""])
        self.root_class: str = classes[2 * look.pick(len(classes) // 2, "mode") + look.is_dark]
        self.is_material = self.root_class.startswith("md")
        self.has_wallpaper = look.kit == "own" and not look.is_desktop and look.chance(0.1, "wallpaper")
        self.css = "" if look.kit == HELD_OUT_KIT else _variations().render(d=self, one=self.one, chance=self.chance)

    def html(self) -> str:
        page_at = max(at for at, layer in enumerate(self.app.stack) if layer.kind == "page")
        page, *overlays = self.app.stack[page_at:]
        keyboard = self.draw(self.app.focus, "keyboard") if self.app.focus and self.look.has_keyboard else ""
        return Markup().join([self.draw(page, "frame"), *map(self.draw, overlays), keyboard])

    def draw(self, widget: Widget, kind: str = "") -> Markup:
        """`kind` names another snippet than the widget's own."""
        if not kind and widget.kind == "item" and self.look.is_desktop and self.look.kit != "text":
            kind = "table_row"
        snippets = _snippets(self.look.kit, kind or widget.kind)
        is_on, value = widget in self.app.on, self.app.value_of(widget)
        is_secret = bool(widget.control and widget.control.extra == ("password",))
        is_capital = self.look.capital_buttons and widget.kind in ("button", "answer")
        return Markup(
            snippets[self.pick(len(snippets), kind or widget.kind)].render(
                d=self,
                w=widget,
                label=widget.label.upper() if is_capital else widget.label,
                on=is_on,
                value="•" * len(value) if is_secret else value,
                focused=widget is self.app.focus,
                tap=Markup(f'data-tap="{widget.id}"'),
                own=Markup(f'data-widget="{widget.id}"'),
                state=Markup("data-on " * is_on + "data-focused" * (widget is self.app.focus)),
                icon=self.icon(widget),
            )
        )

    def icon(self, widget: Widget) -> Markup:
        return Markup(svg(widget.icon.glyph) if widget.icon else "")

    def icon_name(self, widget: Widget) -> str:
        return (widget.icon.names(self.language) or widget.icon.english)[0].capitalize() if widget.icon else ""

    def sign(self, name: str) -> Markup:
        """An icon of MDI that is no widget."""
        return Markup(f'<span class="u-sign" data-role="icon" data-widget="-1">{svg(f"mdi:{name}")}</span>')

    def one(self, what: str, *options: object) -> object:
        return options[self.pick(len(options), what)]

    def inside(self, widget: Widget, place: str = "", kind: str = "") -> Markup:
        """An overlay's own answers have the place `answers`."""
        if widget.kind in FOLDS and widget not in self.app.on:
            return Markup()
        shown = (child for child in widget.children if _place(child) == place and child.kind not in LAYERS)
        in_list = Markup(kit(self.look.kit).get("list", "{}") if widget.kind not in ("section", "results") else "{}")
        parts = []
        for is_listed, children in groupby(shown, lambda child: child.kind in _LISTED):
            drawn = Markup().join(self.draw(child, kind) for child in children)
            parts.append(in_list.format(drawn) if is_listed else drawn)
        return Markup().join(parts)

    def sheet_place(self, sheet: Widget) -> str:
        """`side`, `corner`, `low`, or "" for the middle."""
        if sheet.place == "drawer" or sheet.detail == "row":
            return "side"
        if sheet.place == "popup" or (sheet.detail == "button" and self.chance(0.7, "popups")):
            return "corner"
        is_low = self.look.kit in ("vant", HELD_OUT_KIT) or (
            self.chance(0.5, "low sheets") and not self.look.is_desktop
        )
        return "low" if is_low else ""

    def picture(self, key: object) -> str:
        return random_picture(random.Random(f"{self.look.seed}-picture-{key}"))

    def wallpaper(self, page: Widget) -> str:
        rng = random.Random(f"{self.look.seed}-wallpaper-{page.id}")
        veil = colour(rng.random(), rng.choice([0, 0.7]), 0.15) + rng.choice(["88", "aa", "dd"])
        return random_photo(rng, veil) if self.has_wallpaper else ""

    def has_searched(self, results: Widget) -> bool:
        return any(
            self.app.values.get(other) for other in (results.parent or results).children if other.kind == "search"
        )


def _place(widget: Widget) -> str:
    is_answer = widget.kind == "answer" and widget.parent is not None and widget.parent.kind in OVERLAYS
    return "answers" if is_answer else widget.place
