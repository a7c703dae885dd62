"""An app's present state as HTML, from its kit's snippets."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, Template
from markupsafe import Markup

from ..synthetic.artwork import PHOTOS
from .app import FOLDS, LAYERS, App, Widget
from .icons import svg
from .look import Look

_KITS = Path(__file__).parent / "kits"


@cache
def kit(name: str) -> dict[str, Any]:
    """`head` has its styles and scripts. `widgets` has snippets by kind; for the rest, those of `own` serve."""
    return yaml.safe_load((_KITS / f"{name}.yaml").read_text("utf-8"))


@cache
def _snippets(kit_name: str, kind: str) -> list[Template]:
    found = kit(kit_name)["widgets"].get(kind) or kit("own")["widgets"][kind]
    return [Environment(autoescape=True).from_string(text) for text in ([found] if isinstance(found, str) else found)]


def head_html(kit_name: str) -> str:
    shared = f"<style>{(_KITS / 'shared.css').read_text('utf-8')}</style>"
    viewport = '<meta name="viewport" content="width=device-width, initial-scale=1, minimum-scale=1">'
    return f'<!doctype html><meta charset="utf-8">{viewport}{kit(kit_name)["head"]}{shared}<body></body>'


class Drawing:
    """Snippets see it as `d`, and their widget as `w`."""

    def __init__(self, app: App, look: Look) -> None:
        self.app, self.look = app, look
        self.pick, self.chance = cache(look.pick), cache(look.chance)
        # A kit lists the root's classes for each of its themes, light and then dark.
        classes = kit(look.kit).get("classes", ["", ""])
        self.root_class: str = classes[2 * look.pick(len(classes) // 2, "mode") + look.is_dark]
        self.is_material = self.root_class.startswith("md")

    def html(self) -> str:
        page_at = max(at for at, layer in enumerate(self.app.stack) if layer.kind == "page")
        page, *overlays = self.app.stack[page_at:]
        return self.draw(page, "frame") + Markup().join(map(self.draw, overlays))

    def draw(self, widget: Widget, kind: str = "") -> Markup:
        """`kind` names another snippet than the widget's own."""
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

    def inside(self, widget: Widget, place: str = "", kind: str = "") -> Markup:
        if widget.kind in FOLDS and widget not in self.app.on:
            return Markup()
        shown = (child for child in widget.children if child.place == place and child.kind not in LAYERS)
        return Markup().join(self.draw(child, kind) for child in shown)

    def photo(self, widget: Widget) -> str:
        return f"background-image:url(/photos/{PHOTOS[self.pick(len(PHOTOS), f'photo{widget.id}')]})"

    def has_searched(self, results: Widget) -> bool:
        return any(
            self.app.values.get(other) for other in (results.parent or results).children if other.kind == "search"
        )
