"""Where a screen's nodes go in one drawing of an app. Apps disagree on that, so it is varied."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...synthetic.lexicon import LANGUAGES, icon_terms
from .descriptions import Node

_MOVABLE = ("page", "action", "form", "choice")
_DROPPED, _MOVED = 0.1, 0.15  # shares of nodes
_MOST_IN_BAR, _MOST_TABS = 2, 5


def icon_key(node: Node) -> str:
    """Its own, or that of an icon which goes by one of its labels."""
    return node.icon or next(filter(None, (_icons_by_name().get(one.casefold()) for one in node.labels)), "")


@cache
def _icons_by_name() -> dict[str, str]:
    terms = [term for language in LANGUAGES for term in icon_terms(language).values()]
    return {name.casefold(): term.key for at in (1, 0) for term in terms for name in term.names[at : at + 1]}


def arrange(nodes: Sequence[Node], rng: random.Random, taken: Collection[str]) -> dict[str, list[Node]]:
    """By place: `content`, `tabs`, `bar`, `floating`, `overflow` or `drawer`, but none that is `taken`."""
    places = defaultdict[str, list[Node]](list)
    swapped = rng.choices([{}, {"drawer": "overflow"}, {"overflow": "drawer"}], (8, 1, 1))[0]
    for place, node in _placed(nodes, "content", rng):
        place = swapped.get(place, place)
        is_settings = node.kind == "page" and node.screen == "settings" and icon_key(node) == "settings"
        if node.kind in _MOVABLE and rng.random() < (0.5 if is_settings else _MOVED * (place != "content")):
            place = rng.choice(["bar", "bar", "overflow", "overflow", "drawer", "content"])
        if place == "floating" and (place in taken or places[place] or not icon_key(node)):
            place = "bar"
        if place == "bar" and (len(places[place]) >= _MOST_IN_BAR or (places[place] and not icon_key(node))):
            place = "overflow"
        if place == "tabs" and len(places[place]) >= _MOST_TABS:
            place = "drawer"
        place = "overflow" if place == "drawer" and place in taken else place
        places["content" if place in taken else place].append(node)
    _vary_tabs(places, rng, taken)
    for place in ("content", "overflow", "drawer"):
        if rng.random() < 0.3:
            rng.shuffle(places[place])
    places["content"].sort(key=lambda node: node.kind == "list")  # records come last, as there may be many
    return places


def _placed(nodes: Sequence[Node], place: str, rng: random.Random) -> Iterator[tuple[str, Node]]:
    for node in nodes:
        if node.kind == "menu":
            yield from _placed(node.has, node.label, rng)
        elif node.kind == "section":
            inner = list(_placed(node.has, place, rng))
            kept = [one for where, one in inner if where == place]
            yield from ((where, one) for where, one in inner if where != place)
            if place == "overflow" or rng.random() < 0.2:
                yield from ((place, one) for one in kept)
            elif kept:
                yield place, replace(node, has=rng.sample(kept, len(kept)) if rng.random() < 0.3 else kept)
        elif node.kind == "tab":
            yield "tabs" if place == "content" else place, node
        elif node.kind == "list" or node.has or len(nodes) < 3 or rng.random() > _DROPPED:
            yield node.at or place, node


def _vary_tabs(places: dict[str, list[Node]], rng: random.Random, taken: Collection[str]) -> None:
    """Settings may move under the profile tab, and the tabs into a drawer."""
    tabs = places["tabs"]
    for at in [at for at, tab in enumerate(tabs) if tab.screen == "profile"][:1]:
        for place in ("bar", "overflow", "drawer"):
            for node in [one for one in places[place] if one.screen == "settings" and rng.random() < 0.4]:
                places[place].remove(node)
                tabs[at] = replace(tabs[at], has=[*tabs[at].has, node])
    if len(tabs) > 2 and "drawer" not in taken and rng.random() < 0.15:
        places["drawer"][:0] = tabs[1:]
        del tabs[1:]
