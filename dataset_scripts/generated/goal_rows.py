"""A described screen as a plain list, with goals that each ask for the next thing to tap on their route."""

import random
from collections.abc import Iterator
from itertools import count, islice

from devices_uihawk.generated.app import FOLDS, LAYERS, Widget
from devices_uihawk.generated.described.aims import Wisher
from devices_uihawk.generated.described.builder import Builder
from devices_uihawk.generated.described.descriptions import description, description_files
from devices_uihawk.generated.described.expert import next_hop
from devices_uihawk.generated.look import random_app_look
from devices_uihawk.generated.words import Words

from ..folder import PlacedRow
from .wishes import Entry, list_rows

_FEWEST, _MOST = 8, 12  # goals for a list
_FEWEST_LABELS, _MOST_LABELS = 5, 16
_LISTS_AN_APP = 4
_UNMET = 3  # one description in so many is left out, so that the reader also meets goals that the encoder never saw


def goal_rows(amount: int, seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    return islice((row for number in count() for row in _of_app(f"goal-{seed}-{number}", chinese_share)), amount)


def _of_app(name: str, chinese_share: float) -> Iterator[PlacedRow]:
    rng = random.Random(name)
    language = "zh" if rng.random() < chinese_share else "en"
    paths = [path for at, path in enumerate(description_files(language, "train"), 1) if at % _UNMET]
    builder = Builder(description(rng.choice(paths)), Words(language, "train", rng), random_app_look(name, "own"))
    screens = [one for one in builder.app.widgets if one.kind in (*LAYERS, *FOLDS)]
    # Of a list's records, whose screens are all alike, only the first counts.
    screens = [one for one in screens if all(own is own.siblings[0] for own in one.path if own.kind == "item")]
    lists = (found for screen in rng.sample(screens, len(screens)) if (found := _goals_on(screen, builder)))
    for number, (entries, goals) in enumerate(islice(lists, _LISTS_AN_APP)):
        yield from list_rows(f"{name}-{number}", language, entries, goals)


def _goals_on(screen: Widget, builder: Builder) -> tuple[list[Entry], dict[str, Entry]] | None:
    rng, wisher, layer = builder.rng, Wisher(builder), screen.layers[-1]
    tabs = [one for one in screen.path if one.kind in FOLDS]
    on = builder.app.on.difference(*(tab.siblings for tab in tabs)).union(tabs)
    shown = {widget: entry for widget in _shown(layer, on) if (entry := _entry(widget))}
    hops = [(one, next_hop(one.widget, layer, on)) for one in builder.offers if layer in one.widget.path]
    hops = [(offer, hop) for offer, hop in hops if hop in shown and hop.kind != "item"]
    if len(set(shown.values())) < _FEWEST_LABELS or len({shown[hop] for _, hop in hops}) < 3:
        return None
    # Half of the goals are for a label itself, and each label has its turn, however much lies behind it.
    kinds = [(shown[hop], hop is offer.widget) for offer, hop in hops]
    weights = [1 / kinds.count(kind) / sum(other[1] == kind[1] for other in set(kinds)) for kind in kinds]
    goals, wanted = dict[str, Entry](), rng.randint(_FEWEST, _MOST)
    for offer, hop in rng.choices(hops, weights, k=2 * _MOST):
        if len(goals) < wanted and (aim := wisher.aim(offer)):
            goals.setdefault(aim.text, shown[hop])
    entries = list(dict.fromkeys([*goals.values(), *shown.values()]))[:_MOST_LABELS]
    return (rng.sample(entries, len(entries)), goals) if len(goals) >= _FEWEST else None


def _shown(widget: Widget, on: set[Widget]) -> Iterator[Widget]:
    for child in (one for one in widget.children if one.kind not in LAYERS and one.parent is widget):
        yield child
        if child.kind not in FOLDS or child in on:
            yield from _shown(child, on)


def _entry(widget: Widget) -> Entry | None:
    if widget.label:
        return "row", widget.label
    return ("icon", widget.icon.english[0]) if widget.icon else None
