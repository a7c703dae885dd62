"""What the reader is told about a request, a screen and the earlier steps, apart from their meanings.

Its items are the screen's elements, then the earlier steps, and then texts that are recalled from earlier screens.
Every fact has a name, by which the model picks it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from .history_features import (
    STEP_FACTS,
    EarlierScreens,
    PastStep,
    changes,
    earlier_pixels,
    earlier_screens,
    is_same_screen,
    likeness_of,
    recalled_items,
    step_items,
)
from .layout import CLASS, WAYS, Detection, Layout, icon_label
from .matching import Matcher
from .placing import Facts, columns, placing, row_mates
from .questions import answer_pieces
from .roles import CLASSES
from .words import find_words, normalize, word_spans

_NOTHING = np.zeros(len(CLASSES), np.float32)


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
        self._earlier = [*step_items(self._steps, layout), *recalled_items(matcher, self._steps, layout)]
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
        of_elements |= placing(elements, self.layout) | changes(elements, self.layout, self._steps)
        table = np.pad(np.array(list(of_elements.values()), np.float32), ((0, 0), (0, len(earlier))))
        facts = {
            **self._of_all(),
            **dict(zip(of_elements, table, strict=True)),
            **{name: [*[0] * len(elements), *(item.facts.get(name, 0) for item in earlier)] for name in STEP_FACTS},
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
        return earlier_screens(self._steps, self.layout, self._places)

    @property
    def earlier_pixels(self) -> tuple[np.ndarray, np.ndarray]:
        return earlier_pixels(self._steps, self.layout, self._places)

    @property
    def _places(self) -> np.ndarray:
        """(items, 1): each item's number among the steps, whose own are the first after the elements."""
        return np.arange(len(self.items))[:, None] - len(self.elements)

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


def _icon_labels(element: Detection) -> dict[str, float]:
    return {icon_label(name): share for name, share in element.names.items()}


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


def _screen_facts(layout: Layout, steps: list[PastStep], is_query: bool) -> Mapping[str, float]:
    before = steps[-1].layout if steps else None
    classes = columns(CLASSES, [one.probabilities for one in layout.elements] or [_NOTHING])
    return {
        "is_query": is_query,
        "is_first_step": not steps,
        "steps": len(steps) / 5,
        "likeness_to_last": likeness_of(before, layout) if steps else 0,
        "is_still": bool(before and before.boxes.shape == layout.boxes.shape and is_same_screen(before, layout)),
        "likeness_to_earlier": max((likeness_of(step.layout, layout) for step in steps[:-1] if step.layout), default=0),
        "has_focus": classes["focused"].max(),
        "has_keyboard": classes["keyboard"].max(),
        "covered_share": classes["covered"].mean(),
        "lowest_edge": max((one.box.y2 for one in layout.elements), default=0) / layout.size[1],
    }
