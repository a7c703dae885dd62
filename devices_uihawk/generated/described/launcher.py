"""A phone's launcher, with a described app among others."""

from collections.abc import Sequence
from pathlib import Path

from ..app import FOLDS, Widget
from .aims import Aim
from .builder import Builder, Offer
from .descriptions import Node, description

_OTHER_APPS = 5, 19
_ROWS = 6  # on another app's only page


class Launcher:
    """Puts itself under the `builder`'s app, which `path` describes. `paths` are all that may have a tile."""

    def __init__(self, builder: Builder, path: Path, paths: Sequence[Path]) -> None:
        self._builder, rng, app = builder, builder.rng, builder.app
        # An English file's name says what its app is for, as the names of a phone's own apps do.
        self._is_plain = builder.words.language == "en" and builder.chance(0.5)
        self._facts = list[Offer]()
        builder.name, home = self._name(path), app.stack[0]
        self._searches = [one for one in builder.offers if one.node.kind == "search" and _is_on(home, one.widget)]
        others = rng.sample([one for one in paths if one != path], rng.randint(*_OTHER_APPS))
        tiles = [self._tile(builder.name, home), *(self._tile(self._name(one), self._page(one)) for one in others)]
        rng.shuffle(tiles)
        app.stack[:] = [builder.new("page").add(builder.new("tiles").add(*tiles))]

    @property
    def naming_share(self) -> float:
        """Of instructions that name the app. Chinese names mostly say what it is for."""
        return 0.5 if self._is_plain else 0.75 if self._builder.words.language == "zh" else 1

    def errand(self) -> list[Aim]:
        """To read a value in another app, and to search for it in this one; if the apps allow that."""
        builder, say = self._builder, self._builder.words.say
        if not (self._searches and self._facts):
            return []
        fact, search = builder.rng.choice(self._facts), builder.rng.choice(self._searches)
        looking = say("in_app", x=say("look_up", x=fact.widget.label.lower()), v=fact.widget.layers[-1].label)
        searching = say("in_app", x=say("search", v=say("it")), v=builder.name)
        return [Aim("see", fact, looking), Aim("search", search, searching, query=fact.widget.detail)]

    def _name(self, path: Path) -> str:
        return path.stem.replace("_", " ").title() if self._is_plain else self._builder.label(description(path).label)

    def _tile(self, name: str, page: Widget) -> Widget:
        return self._builder.new("tile", name, icon=self._builder.icon()).add(page)

    def _page(self, path: Path) -> Widget:
        builder, rows = self._builder, []
        nodes: list[Node] = [one for one in description(path).walk() if one.kind in ("fact", "page", "action")]
        for node in builder.rng.sample(nodes, min(_ROWS, len(nodes))):
            if node.kind == "fact":
                rows.append(builder.new("fact", builder.label(node.label), detail=builder.rng.choice(node.values)))
                self._facts.append(Offer(node, rows[-1]))
            else:
                rows.append(builder.new("row", builder.label(node.label)))
        return builder.new("page", self._name(path)).add(*builder.grouped(rows))


def _is_on(page: Widget, widget: Widget) -> bool:
    """Near enough for the screen that had the value to be in the history still."""
    return widget.layers[-1] is page and sum(one.kind in FOLDS for one in widget.path) < 2
