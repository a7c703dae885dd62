"""Weigh the box head's answer against matching lines by fixed rules: for a checkpoint that has no fitted fusion."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from processing_uihawk import Box, Element
from processing_uihawk.labels import overlap, paragraphs
from processing_uihawk.ocr import is_chinese

from .choosing import Pointed

# A candidate's weight is (the head's probability inside it + _FLOOR) * exp(_SHARPNESS * (similarity - _PAR)).
# So a match at par counts as much as the head believes in it, and an exact one wins wherever the head looks.
_FLOOR, _SHARPNESS, _PAR = 0.01, 22.0, 0.72
_WEAKEST_MATCH = 0.6
# A cosine between meanings counts as this similarity of letters.
_MEANING_SLOPE, _MEANING_OFFSET, _CLOSEST_MEANING = 0.3, 0.59, 0.8
_LOWEST_BAR = 0.25  # even a doubtful head is right more often than a match that weighs less
_TRUST_IN_CHINESE = 0.02  # the base hardly reads it
_PADDED, _LEADING = 1.8, 0.07  # in heights of the text


class Candidate(NamedTuple):
    box: Box
    similarity: float


def fuse(
    query: str, head: Pointed, lines: list[Element], size: tuple[int, int], closeness: Sequence[float] = ()
) -> Pointed:
    """The better of the head's answer and the best match among `lines`, by letters or by `closeness` in meaning."""
    trust = _TRUST_IN_CHINESE if is_chinese(query) else 1.0
    words = [len(_letters(line.text)[0]) > 1 for line in lines]  # OCR takes some icons for one character
    is_on_icon = not any(overlap(head.box, line.box) for line in compress(lines, words))

    def beating(bar: float, candidates: Iterable[Candidate]) -> Iterator[tuple[float, Box]]:
        for box, similarity in candidates:
            weight = (trust * _mass(head.heatmap, box, size) + _FLOOR) * math.exp(_SHARPNESS * (similarity - _PAR))
            if weight > bar:
                yield weight, box

    by_letters = (found for found in _candidates(query, lines) if found.similarity >= _WEAKEST_MATCH)
    by_meaning = (
        Candidate(line.box, _MEANING_OFFSET + _MEANING_SLOPE * min(cosine, _CLOSEST_MEANING))
        for line, cosine in compress(zip(lines, closeness, strict=False), words)
    )
    # The head knows icons by their Chinese names too, so a mere likeness in meaning has to beat its whole score.
    bar = max(head.score, _LOWEST_BAR)
    better = [*beating(trust * bar, by_letters), *beating(bar if is_on_icon else trust * head.score, by_meaning)]
    if not better:
        return head if is_on_icon else head._replace(score=trust * head.score)
    weight, text_box = max(better, key=lambda pair: pair[0])
    return head._replace(box=_element_around(text_box, head, size), score=weight / (weight + 1))


def _element_around(text: Box, head: Pointed, size: tuple[int, int]) -> Box:
    """The button or field that the head sees centred on this text; else the text, with the leading that OCR omits."""
    (x, y), (rows, columns) = text.center, head.heatmap.shape
    cell = min(int(y * rows / size[1]), rows - 1), min(int(x * columns / size[0]), columns - 1)
    seen = head.box if head.box.contains(text.center) else Box(*head.patch_boxes[cell].tolist())
    if text.contains(seen.center) and seen.width >= 0.9 * text.width and seen.height > _PADDED * text.height:
        return seen.rounded()
    leading = _LEADING * text.height
    return Box(text.x1, max(text.y1 - leading, 0), text.x2, min(text.y2 + leading, size[1])).rounded()


def _mass(heatmap: np.ndarray, box: Box, size: tuple[int, int]) -> float:
    cells = box.scaled(heatmap.shape[1] / size[0], heatmap.shape[0] / size[1])
    return float(heatmap[int(cells.y1) : math.ceil(cells.y2), int(cells.x1) : math.ceil(cells.x2)].sum())


def _letters(text: str) -> tuple[str, list[int]]:
    """The text without case, spaces and punctuation, which OCR gets wrong; and where each letter came from."""
    kept = [
        (letter, index)
        for index, character in enumerate(text)
        for letter in unicodedata.normalize("NFKC", character).casefold()
        if letter.isalnum()
    ]
    return "".join(letter for letter, _ in kept), [index for _, index in kept]


def _candidates(query: str, lines: list[Element]) -> Iterator[Candidate]:
    wanted, wanted_at = _letters(query)
    for line in lines:
        found, found_at = _letters(line.text)
        if line.text.strip() == query:
            yield Candidate(line.box, 1.02)  # ahead of the same letters in another case
        if not found or not wanted:
            continue
        yield Candidate(line.box, fuzz.ratio(wanted, found) / 100)
        # OCR joins neighbours, such as two tabs, into one line.
        for start, stop in _whole_words(wanted, found, found_at, line.text):
            yield Candidate(_part(line, start, stop), 0.72 + 0.2 * len(wanted) / len(found))
        # The query may wrap the label in other words.
        if len(found) > 1 and any(_whole_words(found, wanted, wanted_at, query)):
            yield Candidate(line.box, 0.62 + 0.3 * len(found) / len(wanted))
        for text, box in paragraphs(line, lines):
            yield Candidate(box, fuzz.ratio(wanted, _letters(text)[0]) / 100 - 0.02)


def _whole_words(part: str, letters: str, positions: list[int], text: str) -> Iterator[tuple[int, int]]:
    """Where `part` is among the `letters` of `text` without cutting a word, as spans of `text`."""
    for match in re.finditer(re.escape(part), letters):
        start, stop = positions[match.start()], positions[match.end() - 1] + 1
        edges = (text[max(at - 1, 0) : at + 1] for at in (start, stop))
        if not any(len(pair) == 2 and pair.isascii() and pair.isalnum() for pair in edges):
            yield start, stop


def _part(line: Element, start: int, stop: int) -> Box:
    """Estimate the box of a span of a line, a Han character being twice as wide as a letter."""
    edges = np.cumsum([0] + [2 if is_chinese(character) else 1 for character in line.text])
    x1, x2 = (line.box.x1 + line.box.width * float(edges[at] / edges[-1]) for at in (start, stop))
    return Box(x1, line.box.y1, max(x2, x1 + 1), line.box.y2)
