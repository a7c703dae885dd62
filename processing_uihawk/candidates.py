"""What the reader may choose among, and each choice as the answer that it stands for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from .actions import Action
from .boxes import Box
from .element_map import patch_cover
from .history_features import PastStep, is_same_screen
from .labels import overlap
from .layout import CLASS, Detection
from .matching import Matcher
from .ocr import is_chinese
from .placing import Facts
from .prompts import ENTER, FIXED_ACTIONS
from .questions import UNSAID, spelled_answers
from .reader_features import ReaderFeatures
from .roles import WORD_PARTS
from .screen import Screen
from .words import normalize

FOUND = 0.25  # below this score, a target is probably not on the screen
_SURE = 0.9  # of a label that says just the query, and is not the only one
_OTHER_CHOICES = (*FIXED_ACTIONS, "typing", "absent", ENTER)  # than an element, in the reader's order
_PASSIVE = [CLASS[role] for role in ("text", "title", "picture", "keyboard")]


class Candidates(ReaderFeatures):
    """`pointed` is the pointer head's answer, if it was asked. Where its box holds no element, that is one more."""

    def __init__(
        self,
        matcher: Matcher,
        screen: Screen,
        among: Sequence[Detection],
        steps: Sequence[PastStep] | None,
        pointed: Any,
        is_question: bool,
    ) -> None:
        self._screen, self._pointed, self._has_steps, self._extra = screen, pointed, bool(steps), list[Detection]()
        self._box, layout = pointed and Box(*pointed.box), screen.layout
        if self._box and screen.perception and not any(overlap(one.box, self._box) for one in layout.elements):
            self._extra = [Detection(self._box, layout.probabilities_in(self._box))]
            screen.perception.name_icons(self._extra)
        super().__init__(matcher, layout, [*among, *self._extra], steps, is_question)

    @property
    def clues(self) -> Facts:
        """What the fusion is told about each element, apart from the reader's opinion and the meanings."""
        elements, pointed, size = self.elements, self._pointed, self.layout.size
        mass, holds = np.zeros(len(elements)), np.zeros(len(elements))
        if pointed:
            inside = [(patch_cover(one.box, size, pointed.heatmap.shape) * pointed.heatmap).sum() for one in elements]
            mass = np.log(np.array(inside) + 1e-4) / 4
            holds = np.array([pointed.score * self._box.contains(one.box.center) for one in elements])
        shared = ("is_icon", "covered", "equals_request", "is_in_request", "share_of_own_words")
        return {
            **{name: self.item_facts[name][: len(elements)] for name in shared},
            "is_element": np.ones(len(elements)),
            "pointer": mass,
            "pointer_unless_chinese": mass * (not is_chinese(self.text)),  # the base hardly reads it
            "pointer_by_score": mass * (pointed.score if pointed else 0),
            "is_in_pointer_box": holds,
            "is_passive": [one.probabilities[_PASSIVE].sum() for one in elements],
            "is_pointer_box": [one in self._extra for one in elements],
            "has_text": [bool(one.text) for one in elements],
            "icon_confidence": [max(one.names.values(), default=0) for one in elements],
        }

    def matches(self, shares: np.ndarray, presence: float, exponent: float) -> list[tuple[Box, float]]:
        """The best element with its score, and every other that counts as found."""
        names = np.array([normalize(one.text or one.name) or str(id(one)) for one in self.elements])
        alike = names[:, None] == names  # these do not take from each other's score
        scores = presence * (alike @ shares).clip(0, 1) ** exponent * shares / (alike * shares).max(1).clip(1e-30)
        found: list[tuple[Box, float]] = []
        for at in (at for rank, at in enumerate(np.argsort(-shares, kind="stable")) if not rank or scores[at] >= FOUND):
            box = self._screen.touch_target(self.elements[at], self._box)
            if not any(other.contains(box.center) for other, _ in found):
                found.append((box, float(scores[at])))
        found = sorted(found, key=lambda match: -match[1]) if found[0][1] >= FOUND else found[:1]
        # A label that says just the query is certain to be there, whatever the heads make of it.
        labels = self._screen.labels(self.text)
        labelled = [(box, score) for box, score in found if score >= FOUND and any(overlap(box, one) for one in labels)]
        return labelled or [(box, _SURE) for box in labels] or found

    def heatmap(self, shares: np.ndarray, patches_per_side: int) -> np.ndarray:
        return heatmap_of([one.box for one in self.elements], shares, self._screen, patches_per_side)

    def relevance(self, values: np.ndarray) -> np.ndarray:
        """From a value for each element and piece: the highest for each element."""
        own = dict(zip(self.elements, values, strict=True))
        for piece, whole in self.pieces.items():
            own[whole] = max(own[whole], own.pop(piece))
        return np.array(list(own.values()))

    def answer(self, shares: np.ndarray, members: Sequence[bool], may_pass: bool) -> tuple[str, float]:
        """The likeliest answer to a question, and its probability. If it `may_pass`, that can be ""."""
        totals = Counter[str]()
        for text, share in zip(spelled_answers(self.text, self.layout, self.elements, members), shares, strict=True):
            if text or (text == "" and may_pass):
                totals[text] += share
        # The texts share their probability, so "it does not say" would win while it is more likely that it does.
        return max(totals.items(), key=lambda one: one[1] * (one[0] not in UNSAID or one[1] > 0.5))

    @property
    def repeats(self) -> np.ndarray:
        """How often each of the reader's choices was already made on this screen. It was probably a dead end."""
        others, clicks = np.zeros(len(_OTHER_CHOICES)), np.zeros(len(self.elements))
        names, steps = np.array(self._called[: len(self.elements)]), self._steps
        for at, (action, target, layout) in enumerate(steps):
            # A screen that has left the history is known by the click that led to it, and a click by its target.
            is_old_twin = action.type == "CLICK" or (at > 0 and steps[at - 1].target == steps[-1].target != "")
            if not (is_same_screen(layout, self.layout) if layout else is_old_twin):
                continue
            if action.type == "CLICK":
                is_same = (names == target) | bool(layout)  # on a known screen, a control may have renamed itself
                clicks += is_same * [one.box.contains(action.tap_point) for one in self.elements]
            elif str(action) in _OTHER_CHOICES:
                others[_OTHER_CHOICES.index(str(action))] += 1
        return np.concatenate([others, clicks])

    @property
    def has_typed_in_vain(self) -> bool:
        """Whether the last step typed where there is no sign of a field, and left no trace."""
        if not self._steps:
            return False
        action, _, before = self._steps[-1]
        is_unchanged = action.type == "TYPE" and before is not None and before.texts == self.layout.texts
        return is_unchanged and not any(one.role in ("field", "keyboard") for one in self.layout.elements)

    def is_settled(self, at: int) -> bool:
        """Whether a click needs no second opinion: the request names it, or it answers a dialog."""
        in_dialog = self._has_steps and any(one.probabilities[CLASS["covered"]] > 0.5 for one in self.layout.elements)
        return in_dialog or bool(self.matcher.match(self.layout.name_of(self.elements[at])).whole.any())

    def present_clause(self, word_parts: Sequence[int]) -> str:
        """The words that the next step carries out; "" if their target is not on this screen."""
        parts = [WORD_PARTS[at] for at in word_parts]
        if parts.count("here") < parts.count("elsewhere") or not {"here", "clause"}.intersection(parts):
            return ""
        if not {"done", "later"}.intersection(parts):
            return self.text
        own = [span for span, part in zip(self.spans, parts, strict=True) if part in ("here", "clause", "value")]
        return self.text[own[0][0] : own[-1][1]]

    def click(self, at: int) -> tuple[str, str]:
        """The action, and the name of its target."""
        element = self.elements[at]
        return str(Action("CLICK", bbox=self._screen.touch_target(element))), self.layout.name_of(element)

    def typing(self, start: int, end: int, replaces: bool) -> str:
        """From one word to another; or, past the words, an item's text."""
        is_own = start < len(self.spans)
        text = self.text[self.spans[start][0] : self.spans[end][1]] if is_own else self.texts[start - len(self.spans)]
        # A field that had the focus from the start was not chosen by the agent, and may hold someone's draft.
        return str(Action("TYPE", text=text, replace=(replaces and self._has_steps) or None))

    def fixed_action(self, at: int) -> str:
        return _OTHER_CHOICES[at]


def heatmap_of(
    boxes: Sequence[Box], shares: Sequence[float] | np.ndarray, screen: Screen, patches_per_side: int
) -> np.ndarray:
    """Each box's share, spread over the patches of the screen's tiles that it covers."""
    grid = [patches_per_side * tiles for tiles in screen.grid]
    covers = (patch_cover(box, screen.size, grid) for box in boxes)
    heat = sum(share * cover / max(cover.sum(), 1e-9) for share, cover in zip(shares, covers, strict=True))
    return np.asarray(heat, np.float32)
