"""Ways to ask for what a generated screen shows, and for what it lacks."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..synthetic.lexicon import Lexicon
from .app import FIELDS, TOGGLES, Widget
from .grammar import Composer
from .places import places_on
from .requests import names_of, purposes_of, role_of
from .view import View

KINDS = ("text", "named", "icon", "intent", "related", "place", "absent")


class Query(NamedTuple):
    kind: str  # one of `KINDS`
    text: str
    right: tuple[int, ...]  # places in the view's `shown`, the best first; none if it is absent


def queries_about(view: View, composer: Composer, amounts: dict[str, int]) -> list[Query]:
    """Up to so many of each kind."""
    by_kind: dict[str, dict[str, Query]] = defaultdict(dict)
    for query in (*_texts(view, composer), *_controls(view, composer), *_absent(view, composer)):
        by_kind[query.kind].setdefault(query.text, query)
    for place in places_on(view, composer.words, amounts.get("place", 0)):
        by_kind["place"][place.phrase] = Query("place", place.phrase, place.taps)
    picks = ((list(by_kind[kind].values()), amount) for kind, amount in amounts.items())
    return [query for found, amount in picks for query in composer.rng.sample(found, min(amount, len(found)))]


def target_phrase(widget: Widget, composer: Composer) -> str:
    """What the language model calls a widget that it taps."""
    words = composer.words
    name = next(iter(names_of(widget, words.language) or names_of(widget, "en")), widget.detail)
    is_beside = widget.kind in ("switch", "field")
    return f"{name}{words.space}{words.phrases['nouns'][widget.kind][0]}" if is_beside else name


def _texts(view: View, composer: Composer) -> Iterator[Query]:
    places = defaultdict(list)
    for at, one in enumerate(view.shown):
        if one.text and one.role != "keyboard":
            places[one.text.casefold()].append(at)
    for found in places.values():
        # Of a heading and a button that say the same, the button is meant.
        right = tuple(at for at in found if view.shown[at].hit and not view.shown[at].dimmed) or tuple(found)
        if len(right) == 1:
            text = view.shown[right[0]].text
            yield Query("text", text.lower() if composer.chance(0.2) else text, right)


def _controls(view: View, composer: Composer) -> Iterator[Query]:
    words, rng = composer.words, composer.rng
    widgets = dict.fromkeys(one.widget for one in view.shown if one.widget and one.hit is one.widget)
    texts = {one.text.casefold() for one in view.shown}
    for widget in widgets:
        handles = sorted(view.handles(widget), key=lambda at: view.shown[at].text.casefold() != widget.label.casefold())
        names, noun = names_of(widget, words.language), words.noun(role_of(widget))
        twins = [
            one
            for one in widgets
            if (one.label, one.icon and one.icon.english) == (widget.label, widget.icon and widget.icon.english)
        ]
        if len(twins) > 1:
            if names and widget.parent and widget.parent.kind == "item":
                yield Query(
                    "related", words.say("item_part", x=rng.choice(names[:2]), v=widget.parent.label), tuple(handles)
                )
            continue
        if widget.kind in (*TOGGLES, *FIELDS, "radio") and widget.label:
            controls = tuple(at for at in handles if view.shown[at].role in (*TOGGLES, "radio", "field"))
            if controls:
                yield Query("related", words.say("beside", x=widget.label, noun=noun), controls)
        elif widget.label:
            yield Query("named", words.say("named", x=widget.label, noun=noun), tuple(handles))
        elif names and (name := rng.choice(names)).casefold() not in texts:
            thing = Lexicon(words.language, rng).pattern("things")
            yield Query(
                "icon", words.say("icon_of", x=name, v=thing) if composer.chance(0.35) else name, tuple(handles)
            )
        if purposes := purposes_of(widget, composer):
            whole = dict.fromkeys(
                [
                    *handles,
                    *(
                        at
                        for at, one in enumerate(view.shown)
                        if one.widget is widget and one.text == widget.label != ""
                    ),
                ]
            )
            yield Query("intent", words.say("wish", x=rng.choice(purposes)), tuple(whole))


def _absent(view: View, composer: Composer) -> Iterator[Query]:
    """Many are of the screen's own topics, so that a likeness in meaning does not pass for a match."""
    words, rng = composer.words, composer.rng
    widgets = [one.widget for one in view.shown if one.widget]
    controls = {widget.control for widget in widgets}
    shown = " ".join(
        [
            *(one.text for one in view.shown),
            *(name for one in widgets if one.icon for name in one.icon.names(words.language)),
        ]
    ).casefold()
    topics = [topic for topic in words.topics if controls.intersection(topic.controls)] or words.topics
    for _ in range(8):
        control = words.control(rng.choice(["row", "button", "switch"]), rng.choice(topics))
        icon, made_up = composer.icon(), words.value(rng.choice(["word", "name", "phrase", "product"]))
        wishes = [words.say("wish", x=purpose) for purpose in words.purposes(control)[:1]]
        for names, texts in (
            (control.names, [*control.names[:1], *wishes]),
            ((made_up,), [made_up]),
            (icon.names(words.language), icon.names(words.language)[:1]),
        ):
            if texts and not any(name.casefold() in shown for name in names):
                yield Query("absent", rng.choice(texts), ())
