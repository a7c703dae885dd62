"""Lay out a request, a screen and the earlier steps as the reader's inputs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from processing_uihawk import Action
from processing_uihawk.letters import find_words, letters_of, spans_of
from processing_uihawk.prompts import FIXED_ACTIONS
from processing_uihawk.roles import TRAITS

from .meaning import SentenceEncoder
from .senses import blended, labels_of
from .sight import TOGGLES, TRAIT, WAYS, Seen, Sight
from .words import Request

TYPING, ABSENT = len(FIXED_ACTIONS), len(FIXED_ACTIONS) + 1  # the reader's choices, after those actions
MOST_STEPS = 14
_MOST_ELEMENTS = 160
_MOST_RECALLED = 4  # texts of an earlier screen
_KINDS = ("CLICK", "TYPE", "SCROLL", "PRESS")
_NO_TRAITS = np.zeros(len(TRAITS), np.float32)
_STEP_FACTS = len(_KINDS) + 8


class Past(NamedTuple):
    action: Action
    target: str = ""
    sight: Sight | None = None  # unless its screen has left the history


class _Item(NamedTuple):
    """An earlier step, or a text that was on an earlier screen."""

    text: str
    around: list[str]  # the nearest text in each of `WAYS`
    traits: np.ndarray
    meaning: np.ndarray | None
    facts: list[float]


@dataclass
class Situation:
    request: Request
    elements: list[Seen]  # the first of the items
    texts: list[str]  # of all items
    inputs: dict[str, np.ndarray]
    closeness: np.ndarray  # of each item to the request, in meaning


def batched(inputs: Sequence[dict[str, np.ndarray]]) -> dict[str, Tensor]:
    """Pad every axis with zeros."""
    batch = {}
    for name in inputs[0]:
        arrays = [one[name] for one in inputs]
        padded = np.zeros(
            (len(arrays), *np.max([array.shape for array in arrays], 0).astype(int).tolist()), arrays[0].dtype
        )
        for row, array in enumerate(arrays):
            padded[row, ...][tuple(slice(side) for side in array.shape)] = array
        tensor = torch.from_numpy(padded)
        batch[name] = tensor.float() if tensor.is_floating_point() else tensor
    return batch


def situation_of(
    encoder: SentenceEncoder,
    request: Request,
    sight: Sight,
    past: Sequence[Past] | None,
    extra: Sequence[Seen] = (),
    senses: SentenceEncoder | None = None,
) -> Situation:
    """`past` is None for a query, which asks for an element and no action. `extra` are further candidates.

    With `senses`, the adapted encoder, every cosine is the mean of both encoders'.
    """
    steps = list(past or ())[-MOST_STEPS:]
    parts = list(_parts(request, sight))
    elements = [*sight.seen[:_MOST_ELEMENTS], *parts, *extra]
    count, boxes = len(elements), np.array([one.box for one in elements], np.float32).reshape(-1, 4)
    places, nearness = sight.labels(boxes)
    earlier = [*_steps(steps, sight), *_recalled(request, steps, sight)]
    texts = [*(one.text for one in elements), *(item.text for item in earlier)]
    around = [
        *([sight.seen[at].text if at >= 0 else "" for at in row] for row in places),
        *(item.around for item in earlier),
    ]
    items: list[Seen | _Item] = [*elements, *earlier]
    total = len(items)

    known = {text: at for at, text in enumerate(dict.fromkeys(["", *texts, *(text for row in around for text in row)]))}
    matches, vectors = [request.match(text) for text in known], encoder.of_texts(list(known))
    whole, shared, matched = (np.array(part, np.float32) for part in zip(*matches, strict=True))
    own = np.array([known[text] for text in texts], int)
    near = np.array([[known[text] for text in row] for row in around], int).reshape(total, len(WAYS))
    states = encoder.of_requests([request.text])[0]
    meanings = vectors[own]
    for at, one in enumerate(items):
        if one.meaning is not None:
            meanings[at] = one.meaning
    cosines = meanings @ states.astype(np.float32).T  # (items, 1 + words)
    if senses:
        labels = [*map(labels_of, elements), *({item.text: 1.0} for item in earlier)]
        cosines = (cosines + blended(senses, labels) @ senses.of_requests([request.text])[0].T) / 2
    closeness, by_word = cosines[:, 0], cosines[:, 1:]
    links = np.stack([whole[own], shared[own], 2 * by_word.clip(0) ** 2, *whole[near.T]], -1)

    spans = whole[own] > 0
    overlaps, lengths = spans[:, None] & spans[None, :count], spans.sum(1)
    is_outdone = ((overlaps.sum(-1) == lengths[:, None]) & (lengths[:count] > lengths[:, None])).any(1) & (lengths > 0)
    twins = Counter(map(letters_of, texts[:count]))
    best = closeness[:count].max(initial=0)
    facts = [
        np.ones(total),
        np.arange(total) < count,
        np.array([one.traits for one in items]).reshape(total, len(TRAITS)),
        matched[own],
        2 * closeness,
        4 * (closeness - best).clip(-0.5, 0.5),
        2 * by_word.max(1),
        is_outdone,
        [np.log1p(len(text.encode())) / 2 for text in texts],
        [twins[letters_of(text)] > 1 and bool(text) for text in texts],
        [one.meaning is not None for one in items],
        np.maximum(matched[near, 0], 0.7 * matched[near, 1]),
        matched[near, 2],
        2 * (vectors @ states[0].astype(np.float32))[near],
        _padded(
            np.column_stack([nearness, [one in parts for one in elements], _layout(elements, boxes, sight)]), 0, total
        ),
        _padded(_changes(elements, sight, steps), 0, total),
        _padded(np.array([item.facts for item in earlier]).reshape(-1, _STEP_FACTS), count, total),
    ]
    inputs = {
        "words": states[1:],
        "word_facts": request.facts(),
        "items": meanings,
        "item_facts": np.column_stack(facts),
        "boxes": _padded(boxes / sight.line_height, 0, total),
        "links": links,
        "screen": _screen_facts(sight, steps, past is None),
    }
    return Situation(
        request,
        elements,
        texts,
        {name: array.astype(np.float16, copy=False) for name, array in inputs.items()},
        closeness,
    )


def _padded(rows: np.ndarray, start: int, total: int) -> np.ndarray:
    padded = np.zeros((total, rows.shape[1]), np.float32)
    padded[start : start + len(rows)] = rows
    return padded


def _parts(request: Request, sight: Sight) -> Iterator[Seen]:
    """Pieces of lines that may be meant: what the request quotes or is, and links that it names."""
    phrases = [request.text, *(request.text[start:stop] for start, stop in request.quotes)]
    for line in (one.line for one in sight.seen if one.line):
        match = request.match(line.text)
        if not match.shared.any() or match.whole.max() == 1:
            continue
        spans = {span for phrase in phrases if (span := find_words(phrase, line.text))}
        if not spans:
            named = [span for span in spans_of(line.text) if request.match(line.text[slice(*span)]).whole.max() == 1]
            linked = [span for span in named if sight.traits_in(line.part(*span).box)[TRAIT["link"]] > 0.4]
            spans = {(linked[0][0], linked[-1][1])} if linked else spans
        for part in (
            line.part(*span) for span in sorted(spans) if letters_of(line.text[slice(*span)]) != letters_of(line.text)
        ):
            yield Seen(part.box, sight.traits_in(part.box), part)


def _layout(elements: list[Seen], boxes: np.ndarray, sight: Sight) -> np.ndarray:
    """Where each element is, its rank among its like, and the toggle in its row."""
    middles, sides = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    roles = np.array([TRAIT[one.role] + 100 * bool(one.line) for one in elements], int)
    alike = (roles[:, None] == roles) & (np.abs(boxes[:, None, 0] - boxes[:, 0]) < sight.line_height)
    alike &= np.abs(sides[:, None, 1] - sides[:, 1]) < 0.12 * sight.line_height
    above, below = ((alike & order(middles[:, None, 1], middles[:, 1])).sum(1) for order in (np.greater, np.less))
    places, nearness = sight.neighbours(
        boxes, np.array([not one.line and TRAIT[one.role] in TOGGLES for one in sight.seen], bool)
    )
    side = nearness[:, :2].argmax(1) if len(boxes) else np.zeros(0, int)
    toggles = [sight.seen[at].traits if at >= 0 else _NO_TRAITS for at in places[np.arange(len(boxes)), side]]
    toggled = np.array(toggles).reshape(-1, len(TRAITS))[:, [*TOGGLES, TRAIT["on"]]]
    ranks = [above == 0, above == 1, above == 2, below == 0]
    return np.column_stack(
        [2 * middles / sight.size - 1, np.log((sides / sight.line_height).clip(0.1)) / 2, *ranks, toggled]
    )


def _likeness(first: Sight | None, second: Sight | None) -> float:
    return len(first.texts & second.texts) / max(len(first.texts | second.texts), 1) if first and second else 0.5


def _changes(elements: list[Seen], sight: Sight, steps: list[Past]) -> np.ndarray:
    """For each element: whether it is new, was clicked by its name, and is where one of the last clicks landed."""
    last = steps[-1] if steps else None
    targets = [letters_of(step.target) for step in steps]
    points = [step.action.tap_point if step.action.type == "CLICK" and step.sight else None for step in steps]
    same = [_likeness(step.sight, sight) for step in steps]
    rows = []
    for one in elements:
        name = letters_of(one.text or one.name)
        reach = 0 if not one.line or one.role != "field" else sight.size[0]  # a field is wider than its text
        landed = [
            alike
            * bool(
                point and one.box.y1 <= point[1] <= one.box.y2 and one.box.x1 - reach <= point[0] <= one.box.x2 + reach
            )
            for point, alike in zip(points, same, strict=True)
        ]
        is_new = bool(last and last.sight and one.text and one.text not in last.sight.texts)
        rows.append(
            [
                is_new,
                bool(name) and name in targets,
                bool(name) and targets[-1:] == [name],
                sum(landed[-1:]),
                max(landed[:-1], default=0),
            ]
        )
    return np.array(rows, np.float32).reshape(-1, 5)


def _around(element: Seen, sight: Sight) -> list[str]:
    return [sight.seen[at].text if at >= 0 else "" for at in sight.labels(np.array([element.box], np.float32))[0][0]]


def _steps(steps: list[Past], now: Sight) -> Iterator[_Item]:
    for at, (action, target, sight) in enumerate(steps):
        age, after = len(steps) - 1 - at, steps[at + 1].sight if at + 1 < len(steps) else now
        clicked = sight.under(action.tap_point) if sight and action.type == "CLICK" else None
        kind = [action.as_scroll().type == name for name in _KINDS]
        ways = [action.direction == way for way in ("down", "left", "right")]
        facts = [*kind, age == 0, age == 1, age / 4, 1 - _likeness(sight, after), *ways, 0]
        text = action.text or target or action.button or ""
        if clicked and sight:
            yield _Item(text or sight.name_of(clicked), _around(clicked, sight), clicked.traits, clicked.meaning, facts)
        else:
            yield _Item(text, [""] * len(WAYS), _NO_TRAITS, None, facts)


def _recalled(request: Request, steps: list[Past], now: Sight) -> Iterator[_Item]:
    """What stood beside a label that the request names, on an earlier screen. It may be what there is to type."""
    known = set(now.texts)
    for sight in (step.sight for step in reversed(steps) if step.sight and not step.sight.texts <= known):
        places, nearness = sight.labels(sight.boxes)
        found = []
        for one, row, near in zip(sight.seen, places, nearness, strict=True):
            labels = [sight.seen[row[way]] for way in (0, 2) if row[way] >= 0 and near[way] > 0.15]
            if one.text and one.text not in known and any(request.match(label.text).whole.any() for label in labels):
                around = [sight.seen[at].text if at >= 0 else "" for at in row]
                found.append(_Item(one.text, around, one.traits, None, [0.0] * (_STEP_FACTS - 1) + [1.0]))
        known |= sight.texts
        yield from found[:_MOST_RECALLED]


def _screen_facts(sight: Sight, steps: list[Past], is_query: bool) -> np.ndarray:
    last = steps[-1] if steps else None
    traits = np.array([one.traits for one in sight.seen] or [_NO_TRAITS])
    is_still = (
        bool(last and last.sight and last.sight.boxes.shape == sight.boxes.shape)
        and _likeness(last and last.sight, sight) > 0.85
    )
    facts = [is_query, not steps, len(steps) / 5, _likeness(last.sight, sight) if last else 0, is_still]
    lowest = max((one.box.y2 for one in sight.seen), default=0) / sight.size[1]
    return np.array([*facts, traits[:, TRAIT["keyboard"]].max(), traits[:, TRAIT["dimmed"]].mean(), lowest], np.float32)
