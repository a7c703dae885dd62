"""What a conversation asks of its screens. With the tensors, this is all that the model gets from the processor."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from .actions import Action
from .boxes import Box
from .candidates import Candidates, heatmap_of
from .elements import format_annotation, parse_annotation
from .errors import require_room, require_text
from .given_elements import parse_elements
from .history_features import PastStep
from .labels import overlap
from .layout import Detection
from .matching import Matcher
from .ocr import is_chinese
from .prompt_encoding import View, text_ids, unescaped
from .screen import Screen
from .summaries import is_in_chinese, overview, summary
from .targets import Label

_SUMMARY = re.compile(r"<request>([^<]*)</request>")
_TEXTS = {"ground": "query", "navigate": "instruction", "ask": "question"}


@dataclass(eq=False)
class Request:
    """The model does all that has weights, and calls on this for the work on words, boxes and pixels in between."""

    processor: Any
    screen: Screen | None  # the current one
    task: str = ""
    text: str = ""
    box: Box | None = None
    steps: list[tuple[Action, str, Screen | None]] = field(default_factory=list)  # each with its target
    label: Label | None = None
    views: list[tuple[Screen, View]] = field(default_factory=list)  # that the prompt's image tokens stand for

    @classmethod
    def from_prompt(cls, processor: Any, prompt: str, screens: Sequence[Screen]) -> tuple["Request", str]:
        """Take the chat template's summary out of its text, and return the rest beside the request."""
        request, found = cls(processor, screens[-1] if screens else None), _SUMMARY.search(prompt)
        if not found or not screens:
            return request, _SUMMARY.sub("", prompt)
        asked = json.loads(unescaped(found[1]))
        request.task, request.text = asked["task"] or "", asked["text"].strip()
        if request.task in _TEXTS:
            require_text(request.text, _TEXTS[request.task])
        if request.task == "refer":
            request.box = Box.parse(asked["box"]).require_inside(screens[-1].size)
        for action, target, image in asked["steps"][-processor.max_steps :]:
            request.steps.append((Action.parse(action), target.strip(), None if image is None else screens[image]))
        if asked["answer"] is not None:
            request.label = _label(request.task, asked["answer"].strip())
        return request, _SUMMARY.sub("", prompt)

    @property
    def is_for_reader(self) -> bool:
        """The inputs choose the path: with lines or elements the reader chooses, and else the language model writes."""
        return bool(self.screen and self.screen.is_read) and self.task in ("ground", "navigate")

    @property
    def lists_elements(self) -> bool:
        """The same for an annotation."""
        return bool(self.screen and self.screen.is_read) and self.task == "annotate"

    @property
    def may_be_chosen(self) -> bool:
        """Whether the reading heads get the first try at an answer in words."""
        return bool(self.screen and self.screen.is_read) and self.task in ("ask", "summarize")

    @property
    def can_be_written(self) -> bool:
        """Whether the language model is of use for it. It needs the picture, and hardly reads Chinese."""
        screen = self.screens[-1]
        return screen.has_picture and not (is_chinese(self.text) or is_in_chinese(screen.layout))

    @property
    def needs_no_prompt(self) -> bool:
        return self.is_for_reader or self.lists_elements or (self.may_be_chosen and not self.screens[-1].has_picture)

    @property
    def screens(self) -> list[Screen]:
        """Those that the reader looks at."""
        return [screen for screen in (*(screen for _, _, screen in self.steps), self.screen) if screen]

    def as_query(self, text: str) -> "Request":
        return Request(self.processor, self.screen, "ground", text)

    def mark(self, box: Sequence[float]) -> None:
        """Give a query its right box, or NaN if its target is absent."""
        self.label = Label(boxes=[] if math.isnan(box[0]) else [Box(*box)])

    def encode(self, text: str) -> list[int]:
        return text_ids(self.processor.tokenizer, text)

    def decode(self, tokens: list[int]) -> str:
        return self.processor.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False).strip()

    def phrase_ids(self, text: str) -> list[int]:
        """As the pointer head reads a phrase, after the screen."""
        phrase = self.encode(f" {text}")
        require_room(len(self.screens[-1].token_ids) + len(phrase), self.processor.context_length)
        return phrase

    def sole_label(self, patches_per_side: int) -> tuple[Box, Any] | None:
        """The one element that says just the query, with a heat map of it. That answer needs no network."""
        screen = self.screens[-1]
        if len(labels := screen.labels(self.text)) != 1:
            return None
        return labels[0], heatmap_of(labels, [1.0], screen, patches_per_side)

    def parts(self) -> list[list[Detection]]:
        """The parsed screen's elements, in runs that the reader takes at once."""
        elements = self.screens[-1].layout.elements
        count = math.ceil(len(elements) / self.processor.max_elements)
        return [elements[len(elements) * at // count : len(elements) * (at + 1) // count] for at in range(count)]

    def shortlist(self, relevance: np.ndarray, is_needed: np.ndarray) -> list[Detection]:
        """The most relevant of all elements, with those that are needed and those that the label is about."""
        elements = self.screens[-1].layout.elements
        best = set(np.argsort(-relevance)[: self.processor.max_elements // 2 + 1].tolist())
        boxes = [*self.label.boxes, *self.label.clicks] if self.label else []
        return [
            one
            for at, one in enumerate(elements)
            if at in best or is_needed[at] or any(overlap(box, one.box) for box in boxes)
        ]

    def candidates(self, pointed: Any = None, clause: str = "", among: Sequence[Detection] | None = None) -> Candidates:
        """Of screens that are parsed. With a `clause`, for that alone and without the earlier steps."""
        return self._candidates(pointed, clause, among) if pointed or clause or among else self._all_candidates

    @cached_property
    def _all_candidates(self) -> Candidates:
        return self._candidates(None, "", None)

    def _candidates(self, pointed: Any, clause: str, among: Sequence[Detection] | None) -> Candidates:
        steps = None if self.task != "navigate" else [] if clause else [_past(*step) for step in self.steps]
        matcher, screen = Matcher(clause or self.text, self.processor.max_words), self.screens[-1]
        return Candidates(matcher, screen, among or screen.layout.elements, steps, pointed, self.task == "ask")

    def overview(self) -> tuple[list[str], np.ndarray]:
        return overview(self.screens[-1].layout, self.processor.max_elements)

    def summary(self, purpose: tuple[str, str]) -> str:
        return summary(purpose, self.screens[-1].layout)

    def annotation(self) -> str:
        return format_annotation(self.screens[-1].listed())

    def region_icon(self) -> Any:
        screen = self.screens[-1]
        return screen.perception.icon_in(self.box, screen.is_read) if screen.perception and self.box else None

    def region_text(self) -> str:
        """The text in the box, or its icon's name in the screen's language. "" if it holds neither."""
        screen = self.screens[-1]
        if screen.perception and (icon := self.region_icon()):
            return screen.perception.name_in_screen_language(icon)
        inner = [one for one in screen.layout.elements if self.box and self.box.contains(one.box.center)]
        texts = [one.text for one in inner if one.text] or [one.name for one in inner if one.is_given and one.name]
        return ("" if all(map(is_chinese, texts)) else " ").join(texts)


class Requests(list[Request]):
    """One for each row of a batch."""

    def to(self, *args: Any, **kwargs: Any) -> "Requests":
        """So that a batch can be moved to a device entry by entry."""
        return self


def _past(action: Action, target: str, screen: Screen | None) -> PastStep:
    """A click goes by the name of what it landed on, so a history is the same whoever wrote it down."""
    if screen is None:
        return PastStep(action, target, None)
    return PastStep(action, screen.layout.target_of(action, target), screen.layout)


def _label(task: str, answer: str) -> Label | None:
    if task == "ground":
        return Label(boxes=[Box.parse(answer)] if answer else [])
    if task == "navigate":
        return Label(actions=[Action.parse(answer)])
    if task == "annotate":
        return Label(elements=parse_elements(parse_annotation(answer)))
    if task in ("ask", "summarize"):
        return Label(text=answer)
    return Label(names=(answer,)) if task == "refer" else None
