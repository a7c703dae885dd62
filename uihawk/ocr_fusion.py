"""Weigh the box head's answer against lines of text that match the query."""

import math
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from processing_uihawk import Box, Element

# A candidate's weight is (the head's probability inside it + _FLOOR) * exp(_SHARPNESS * (similarity - _PAR)).
# So a match at par counts as much as the head believes in it, and an exact one wins wherever the head looks.
_FLOOR, _SHARPNESS, _PAR = 0.01, 22.0, 0.72
_WEAKEST_MATCH = 0.6
_TRUST_IN_CHINESE = 0.02  # the base hardly reads it
_LONGEST_PARAGRAPH = 6  # lines
_HAN = re.compile(r"[\u3400-\u9fff]")


class Candidate(NamedTuple):
    box: Box
    similarity: float


def fuse(
    query: str, box: Box, score: float, heatmap: np.ndarray, lines: list[Element], size: tuple[int, int]
) -> tuple[Box, float]:
    """Return the better of the head's `box` and the best match among `lines`, with its share of the evidence."""
    trust = _TRUST_IN_CHINESE if _HAN.search(query) else 1.0
    weighed = [
        ((trust * _mass(heatmap, found.box, size) + _FLOOR) * math.exp(_SHARPNESS * (found.similarity - _PAR)), found)
        for found in _candidates(query, lines)
        if found.similarity >= _WEAKEST_MATCH
    ]
    weight, best = max(weighed, key=lambda pair: pair[0], default=(0.0, None))
    if best is None or weight <= trust * score:
        return box, score
    confidence = weight / (weight + 1)
    # The head draws the whole touch target, which is the better box when it is centred on this text.
    if best.box.contains(box.center) and box.contains(best.box.center) and box.width >= 0.7 * best.box.width:
        return box, max(score, confidence)
    return best.box.rounded(), confidence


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
        for text, box in _paragraphs(line, lines):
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
    edges = np.cumsum([0] + [2 if _HAN.match(character) else 1 for character in line.text])
    x1, x2 = (line.box.x1 + line.box.width * float(edges[at] / edges[-1]) for at in (start, stop))
    return Box(x1, line.box.y1, max(x2, x1 + 1), line.box.y2)


def _paragraphs(first: Element, lines: list[Element]) -> Iterator[tuple[str, Box]]:
    """`first` joined with one, two and more of the lines right under it."""
    text, box, last = first.text, first.box, first.box
    for _ in range(_LONGEST_PARAGRAPH - 1):
        under = [
            line
            for line in lines
            if line.box.center[1] > last.y2
            and line.box.y1 - last.y2 < 0.8 * last.height
            and line.box.x1 < last.x2
            and line.box.x2 > last.x1
        ]
        if not under:
            return
        following = min(under, key=lambda line: line.box.y1)
        text, last = f"{text} {following.text}", following.box
        box = Box(min(box.x1, last.x1), box.y1, max(box.x2, last.x2), last.y2)
        yield text, box
