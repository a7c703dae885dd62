"""What the reader is told about a request, a screen and the earlier steps, apart from their meanings.

Its items are the screen's elements, then the earlier steps, and then texts that are recalled from earlier screens.
Every fact has a name, by which the model picks it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .actions import Action
from .layout import CLASS, TOGGLES, WAYS, Detection, Layout
from .matching import Matcher
from .placing import Facts, columns, placing, row_mates
from .questions import answer_pieces
from .roles import CLASSES
from .thumbnails import CHANNELS, SIDE, step_pixels
from .words import find_words, normalize, word_spans

_MOST_RECALLED = 4  # texts of an earlier screen
_SAME = 0.85  # of two screens' texts are shared, if they count as one
_KINDS, _DIRECTIONS = ("CLICK", "TYPE", "SCROLL", "PRESS"), ("down", "left", "right")
_STEP_FACTS = (
    *(f"was_{name.lower()}" for name in (*_KINDS, *_DIRECTIONS)),
    *("is_last_step", "is_step_before_last", "age", "changed_screen", "is_recalled"),
    *("was_back", "was_enter", "left_checked"),
)
_OUTLINE = (*CLASSES, "x", "y", "is_line")
_SINCE = ("was_clicked", "was_typed", "is_still_shown")
_NOTHING = np.zeros(len(CLASSES), np.float32)


class PastStep(NamedTuple):
    action: Action
    target: str = ""
    layout: Layout | None = None  # unless its screen has left the history


class _Earlier(NamedTuple):
    """An earlier step, or a text that was on an earlier screen."""

    text: str
    around: list[str]  # the nearest text in each of `WAYS`
    element: Detection | None
    facts: dict[str, float]
    row: Sequence[str] = ()  # the other texts in the row that was clicked


class EarlierScreens(NamedTuple):
    """The elements of all earlier screens, one screen after the other."""

    names: list[str]
    facts: Facts
    owners: np.ndarray  # (items, elements): whether the item is the step that was taken on the element's screen


class ReaderFeatures:
    """`steps` is None for a query or a question, which ask for no action."""

    def __init__(
        self,
        matcher: Matcher,
        layout: Layout,
        candidates: Sequence[Detection],
        steps: Sequence[PastStep] | None,
        is_question: bool = False,
    ) -> None:
        self.matcher, self.layout, self._steps = matcher, layout, list(steps or ())
        self.is_query, self.is_question = steps is None, is_question
        self.text, self.spans = matcher.text, matcher.spans
        # Each piece of a line, with the line's element.
        self.pieces = dict(answer_pieces(matcher, candidates) if is_question else _pieces(matcher, candidates, layout))
        self.elements = [*candidates, *self.pieces]
        self._boxes = np.array([one.box for one in self.elements], np.float32).reshape(-1, 4)
        self._earlier = [*_steps(self._steps, layout), *_recalled(matcher, self._steps, layout)]
        self.items = [*self.elements, *(item.element for item in self._earlier)]
        self.texts = [*(one.text for one in self.elements), *(item.text for item in self._earlier)]

    @property
    def boxes(self) -> np.ndarray:
        """Coarse, as the weights were trained: the reader takes the sign of differences that may be next to nothing."""
        return np.pad(self._boxes / self.layout.line_height, ((0, len(self._earlier)), (0, 0))).astype(np.float16)

    @cached_property
    def around(self) -> list[list[str]]:
        """For each item, the nearest text in each of `WAYS`. Beside a part of an answer is the rest of its line."""
        around = self.layout.texts_around(self._boxes)
        for row, one in zip(around, self.elements, strict=True):
            if self.is_question and one in self.pieces:
                before, _, after = (part.strip() for part in self.pieces[one].text.partition(one.text))
                row[:2] = before or row[0], after or row[1]
        return [*around, *(item.around for item in self._earlier)]

    @property
    def word_facts(self) -> Facts:
        return self.matcher.word_facts()

    @cached_property
    def screen_facts(self) -> Facts:
        return {**_screen_facts(self.layout, self._steps, self.is_query), "is_question": self.is_question}

    @cached_property
    def item_facts(self) -> Facts:
        elements, earlier = self.elements, self._earlier
        of_elements = {"is_piece": [one in self.pieces for one in elements]}
        of_elements |= placing(elements, self.layout) | _changes(elements, self.layout, self._steps)
        table = np.pad(np.array(list(of_elements.values()), np.float32), ((0, 0), (0, len(earlier))))
        facts = {
            **self._of_all(),
            **dict(zip(of_elements, table, strict=True)),
            **{name: [*[0] * len(elements), *(item.facts.get(name, 0) for item in earlier)] for name in _STEP_FACTS},
        }
        self.matcher.forget()  # training keeps these features for every sample
        return dict(zip(facts, np.array(list(facts.values()), np.float32), strict=True))

    @cached_property
    def links(self) -> Facts:
        """(items, words) each: how an item, and the texts around it, match each word."""
        links = {"whole": self._by_word(self.texts), "shared": self._by_word(self.texts, "shared")}
        links |= {way: self._by_word([row[at] for row in self.around]) for at, way in enumerate(WAYS)}
        mates = row_mates(self._boxes, self.layout) & self.layout.is_line
        lines = np.flatnonzero(mates.any(0))
        in_row = mates[:, lines, None] * self._by_word([self.layout.elements[at].text for at in lines])
        earlier = (self._by_word(item.row).max(0, initial=0) for item in self._earlier)
        links["row"] = np.vstack([in_row.max(1, initial=0), *earlier])
        return links | {"name": self._by_word(self._called)}

    @cached_property
    def earlier_screens(self) -> EarlierScreens:
        typed, names, places = _typed(self._steps), list[str](), list[int]()
        tables = [np.zeros((0, len(_OUTLINE) + len(_SINCE)))]
        for place, (action, _, layout) in enumerate(self._steps, len(self.elements)):
            if layout:
                (own, outline), clicked = _outline(layout), layout.clicked_by(action)
                changes = [
                    (one is clicked, any(text in normalize(one.text) for text in typed), one.text in self.layout.texts)
                    for one in layout.elements
                ]
                tables.append(np.hstack([outline, np.reshape(changes, (-1, len(_SINCE)))]))
                names += own
                places += [place] * len(own)
        facts = columns((*_OUTLINE, *_SINCE), np.vstack(tables))
        return EarlierScreens(names, facts, np.arange(len(self.items))[:, None] == places)

    @property
    def earlier_pixels(self) -> tuple[np.ndarray, np.ndarray]:
        """The `step_pixels` of each step that has a picture before and after it, and (items, steps): whose they are."""
        layouts = [*(step.layout for step in self._steps), self.layout]
        found = {
            place: step_pixels(before.thumbnail, after.thumbnail, action, before.size)
            for place, ((action, _, before), after) in enumerate(
                zip(self._steps, layouts[1:], strict=True), len(self.elements)
            )
            if before and after and before.thumbnail is not None and after.thumbnail is not None
        }
        pixels = np.reshape(list(found.values()), (-1, CHANNELS, SIDE, SIDE))
        return pixels, np.arange(len(self.items))[:, None] == list(found)

    @cached_property
    def _called(self) -> list[str]:
        return [*map(self.layout.name_of, self.elements), *self.texts[len(self.elements) :]]

    @cached_property
    def labels(self) -> list[dict[str, float]]:
        """For each item: what it says, or each icon that it may be; and how likely that is."""
        earlier = self.texts[len(self.elements) :]
        return [*(_icon_labels(one) or {one.text: 1.0} for one in self.elements), *({text: 1.0} for text in earlier)]

    @cached_property
    def names(self) -> list[dict[str, float]]:
        """As `labels`, for the elements; but a toggle or a field goes by the text beside it."""
        return [_icon_labels(one) or {name: 1.0} for one, name in zip(self.elements, self._called, strict=False)]

    def _by_word(self, texts: Sequence[str], kind: str = "whole") -> np.ndarray:
        rows = [getattr(self.matcher.match(text), kind) for text in texts]
        return np.array(rows, np.float32).reshape(len(texts), len(self.spans))

    def _of_all(self) -> Facts:
        texts, count, match = self.texts, len(self.elements), self.matcher.match
        spans = self.links["whole"] > 0
        overlaps, lengths = spans.astype(np.float32) @ spans[:count].T, spans.sum(1)
        is_outdone = ((overlaps == lengths[:, None]) & (lengths[:count] > lengths[:, None])).any(1) & (lengths > 0)
        twins = Counter(map(normalize, texts[:count]))
        facts = {
            "is_item": np.ones(len(texts)),
            "is_on_screen": np.arange(len(texts)) < count,
            **columns(CLASSES, [one.probabilities if one else _NOTHING for one in self.items]),
            **columns(list(match("").facts), [list(match(text).facts.values()) for text in texts]),
            "name_is_in_request": self.links["name"].max(1),
            "name_share_of_own_words": [match(name).facts["share_of_own_words"] for name in self._called],
            "row_is_in_request": self.links["row"].max(1),
            "is_in_longer_match": is_outdone,
            "length": [np.log1p(len(text.encode())) / 2 for text in texts],
            "has_twin": [twins[normalize(text)] > 1 and bool(text) for text in texts],
            "is_icon": [bool(one and one.names) for one in self.items],
        }
        for at, way in enumerate(WAYS):
            near = [match(row[at]).facts for row in self.around]
            facts[f"{way}_is_in_request"] = [
                max(one["is_in_request"], 0.7 * one["is_nearly_in_request"]) for one in near
            ]
            facts[f"{way}_share_of_own_words"] = [one["share_of_own_words"] for one in near]
        return facts


def icon_label(name: str) -> str:
    return f"{name} icon"


def _icon_labels(element: Detection) -> dict[str, float]:
    return {icon_label(name): share for name, share in element.names.items()}


def _outline(layout: Layout) -> tuple[list[str], np.ndarray]:
    """Each element's name, and its `_OUTLINE`."""
    if "outline" not in layout.memo:
        names = [icon_label(one.name) if one.names else layout.name_of(one) for one in layout.elements]
        classes = np.reshape([one.probabilities for one in layout.elements], (-1, len(CLASSES)))
        middles = (layout.boxes[:, :2] + layout.boxes[:, 2:]) / layout.size - 1
        layout.memo["outline"] = names, np.column_stack([classes, middles, layout.is_line]).astype(np.float32)
    return layout.memo["outline"]


def _typed(steps: list[PastStep]) -> list[str]:
    return [text for step in steps if (text := normalize(step.action.text or ""))]


def _pieces(matcher: Matcher, among: Sequence[Detection], layout: Layout) -> Iterator[tuple[Detection, Detection]]:
    """Pieces of lines that may be meant: what the request quotes or is, and links that it names."""
    phrases = [matcher.text, *(matcher.text[start:stop] for start, stop in matcher.quotes)]
    for element, line in ((one, one.line) for one in among if one.line):
        match = matcher.match(line.text)
        if not match.shared.any() or match.whole.max() == 1:
            continue
        spans = {span for phrase in phrases if (span := find_words(phrase, line.text))}
        if not spans:
            named = [span for span in word_spans(line.text) if matcher.match(line.text[slice(*span)]).whole.max() == 1]
            linked = [span for span in named if layout.probabilities_in(line.part(*span).box)[CLASS["link"]] > 0.4]
            spans = {(linked[0][0], linked[-1][1])} if linked else spans
        for part in (line.part(*span) for span in sorted(spans)):
            if normalize(part.text) != normalize(line.text):
                box = element.box if element.is_given else part.box  # where a caller's words are is not known
                yield Detection(box, layout.probabilities_in(box), part, is_given=element.is_given), element


def _likeness(first: Layout | None, second: Layout | None) -> float:
    return len(first.texts & second.texts) / max(len(first.texts | second.texts), 1) if first and second else 0.5


def is_same_screen(first: Layout, second: Layout) -> bool:
    return _likeness(first, second) > _SAME


def _changes(elements: list[Detection], layout: Layout, steps: list[PastStep]) -> Facts:
    before, targets = steps[-1].layout if steps else None, [normalize(step.target) for step in steps]
    names, likeness = (
        [normalize(one.text or one.name) for one in elements],
        [_likeness(s.layout, layout) for s in steps],
    )

    reach = [layout.size[0] * (bool(one.line) and one.role == "field") for one in elements]  # wider than its text
    boxes = np.array([one.box for one in elements]).reshape(-1, 4) + np.outer(reach, [-1, 0, 1, 0])
    landed = np.zeros((len(steps) + 1, len(elements)))
    for at, (step, alike) in enumerate(zip(steps, likeness, strict=True), 1):
        if step.layout and step.action.type == "CLICK":
            point = step.action.tap_point
            landed[at] = alike * ((boxes[:, :2] <= point) & (boxes[:, 2:] >= point)).all(1)
    typed, states = _typed(steps), _states(before) if before else {}
    return {
        "is_new": [bool(before and one.text and one.text not in before.texts) for one in elements],
        "was_target": [bool(name) and name in targets for name in names],
        "was_last_target": [bool(name) and targets[-1:] == [name] for name in names],
        "is_under_last_click": landed[-1],
        "is_under_earlier_click": landed[:-1].max(0, initial=0),
        "was_typed": [any(text in name for text in typed) for name in names],
        "changed_state": [
            bool(states) and states.get(_key(one, layout), _is_on(one)) != _is_on(one) for one in elements
        ],
    }


def _is_on(element: Detection) -> bool:
    return bool(element.probabilities[CLASS["checked"]] > 0.5)


def _has_state(element: Detection) -> bool:
    return element.role == "tab" or CLASS[element.role] in TOGGLES


def _key(element: Detection, layout: Layout) -> tuple[str, int] | None:
    return (layout.name_of(element), round(element.box.center[1] / layout.line_height)) if _has_state(element) else None


def _states(layout: Layout) -> dict[tuple[str, int] | None, bool]:
    if "states" not in layout.memo:
        layout.memo["states"] = {_key(one, layout): _is_on(one) for one in layout.elements if _has_state(one)}
    return layout.memo["states"]


def _steps(steps: list[PastStep], now: Layout) -> Iterator[_Earlier]:
    for at, (action, target, layout) in enumerate(steps):
        age, after = len(steps) - 1 - at, steps[at + 1].layout if at + 1 < len(steps) else now
        facts = {f"was_{action.as_scroll().type.lower()}": 1.0, f"was_{action.direction}": 1.0, "age": age / 4}
        facts |= {"is_last_step": age == 0, "is_step_before_last": age == 1}
        facts["changed_screen"] = 1 - _likeness(layout, after)
        facts[f"was_{action.button}"] = 1.0
        clicked = layout and layout.clicked_by(action)
        facts["left_checked"] = any(
            on for key, on in (_states(after) if after else {}).items() if key and key[0] == target
        )
        around = layout.texts_around(np.array([clicked.box]))[0] if layout and clicked else [""] * len(WAYS)
        row = _row_texts(clicked, layout) if layout and clicked else []
        yield _Earlier(action.text or target or action.button or "", around, clicked or None, facts, row)


def _row_texts(element: Detection, layout: Layout) -> list[str]:
    mates = row_mates(np.array([element.box], np.float32), layout)[0] & layout.is_line
    return [layout.elements[at].text for at in np.flatnonzero(mates)]


def _recalled(matcher: Matcher, steps: list[PastStep], now: Layout) -> Iterator[_Earlier]:
    """What stood beside a label that the request names, on an earlier screen. It may be what there is to type."""
    known = set(now.texts)
    for layout in (step.layout for step in reversed(steps) if step.layout and not step.layout.texts <= known):
        found = []
        rows = zip(layout.elements, layout.texts_around(layout.boxes), layout.labels(layout.boxes)[1], strict=True)
        for one, around, nearness in rows:
            labels = [around[way] for way in (0, 2) if nearness[way] > 0.15]
            if one.text and one.text not in known and any(matcher.match(label).whole.any() for label in labels):
                found.append(_Earlier(one.text, around, one, {"is_recalled": 1.0}))
        known |= layout.texts
        yield from found[:_MOST_RECALLED]


def _screen_facts(layout: Layout, steps: list[PastStep], is_query: bool) -> Mapping[str, float]:
    before = steps[-1].layout if steps else None
    classes = columns(CLASSES, [one.probabilities for one in layout.elements] or [_NOTHING])
    return {
        "is_query": is_query,
        "is_first_step": not steps,
        "steps": len(steps) / 5,
        "likeness_to_last": _likeness(before, layout) if steps else 0,
        "is_still": bool(before and before.boxes.shape == layout.boxes.shape and is_same_screen(before, layout)),
        "likeness_to_earlier": max((_likeness(step.layout, layout) for step in steps[:-1] if step.layout), default=0),
        "has_focus": classes["focused"].max(),
        "has_keyboard": classes["keyboard"].max(),
        "covered_share": classes["covered"].mean(),
        "lowest_edge": max((one.box.y2 for one in layout.elements), default=0) / layout.size[1],
    }
