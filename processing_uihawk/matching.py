"""A request as words, and how a text on the screen matches them."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from .optional import fuzz
from .words import folded, kept_characters, normalize, word_spans

_QUOTED = re.compile(r"\"([^\"]+)\"|“([^”]+)”|「([^」]+)」|‘([^’]+)’|《([^》]+)》|(?<![A-Za-z])'(.+?)'(?![A-Za-z])")
_STEM = 5  # letters
_ALIKE = 78  # of 100, which allows for a slip of OCR or another ending


@lru_cache(maxsize=1 << 16)
def _stems(text: str) -> frozenset[str]:
    words = [folded(text[start:stop]) for start, stop in word_spans(text)]
    return frozenset(map(_stem, [word for word in words if word.isalnum()] or words))


def _stem(word: str) -> str:
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM] if word.isalpha() else word


class Match(NamedTuple):
    whole: np.ndarray  # for each word: 1 where the request has all of the text, less where it nearly does
    shared: np.ndarray  # for each word: whether the text has it too
    facts: dict[str, float]


class Matcher:
    """An instruction or a query, of which the first `max_words` count."""

    def __init__(self, text: str, max_words: int) -> None:
        self.text, self.spans = text, word_spans(text)[:max_words]
        self.words = [folded(text[start:stop]) for start, stop in self.spans]
        self.quotes = [found.span(found.lastindex or 0) for found in _QUOTED.finditer(text)]
        word_at = {at: number for number, span in enumerate(self.spans) for at in range(*span)}
        kept = [(word_at[at], letter) for at, letter in kept_characters(text[: self.spans[-1][1]]) if at in word_at]
        self._word_at, self._letters = [number for number, _ in kept], "".join(letter for _, letter in kept)
        self._quoted = {normalize(text[start:stop]) for start, stop in self.quotes}
        self._stems = [_stem(word) for word in self.words]
        self._matches: dict[str, Match] = {}

    def word_facts(self) -> dict[str, Any]:
        words, places = [self.text[start:stop] for start, stop in self.spans], np.arange(len(self.spans))
        return {
            "is_word": np.ones(len(words)),
            "is_quoted": [any(low <= start < high for low, high in self.quotes) for start, _ in self.spans],
            "is_alphanumeric": [word.isalnum() for word in words],
            "is_capitalized": [word[0].isupper() for word in words],
            "has_digit": [any(map(str.isdigit, word)) for word in words],
            "follows_space": [self.text[start - 1 : start].isspace() for start, _ in self.spans],
            "relative_position": 2 * places / len(words),
            "position": places.clip(0, 40) / 12,
        }

    def match(self, text: str) -> Match:
        if text not in self._matches:
            self._matches[text] = self._match(text)
        return self._matches[text]

    def forget(self) -> None:
        self._matches.clear()

    def _match(self, text: str) -> Match:
        letters, stems, whole = normalize(text), _stems(text), np.zeros(len(self.words), np.float32)
        shared = np.array([stem in stems for stem in self._stems], np.float32)
        if not letters:
            return Match(whole, shared, dict.fromkeys(self.match(self.text).facts, 0))
        start = self._letters.find(letters)
        while start >= 0:
            first, last = self._word_at[start], self._word_at[start + len(letters) - 1]
            if self._word_at[start - 1 : start] != [first] and self._word_at[start + len(letters) :][:1] != [last]:
                whole[first : last + 1] = 1
            start = self._letters.find(letters, start + 1)
        if not any(map(str.isalnum, letters)):
            whole = np.array([word == letters for word in self.words], np.float32)
        is_whole, likeness = bool(whole.any()), 0.0
        if not is_whole and 2 < len(letters) <= len(self._letters) + 2:
            near = fuzz.partial_ratio_alignment(
                letters, self._letters, score_cutoff=_ALIKE if letters.isascii() else 66
            )
            if near and near.dest_end > near.dest_start:
                likeness = near.score / 100
                whole[self._word_at[near.dest_start] : self._word_at[near.dest_end - 1] + 1] = 0.7 * likeness
        facts = {
            "is_in_request": is_whole,
            "is_nearly_in_request": likeness,
            "share_of_own_words": len(stems.intersection(self._stems)) / len(stems),
            "share_of_request_words": float(shared.mean()),
            "equals_request": letters == self._letters,
            "equals_quote": letters in self._quoted,
            "is_in_request_verbatim": is_whole and text.strip() in self.text,
            "letter_similarity": fuzz.ratio(letters, self._letters) / 100,
            "position_in_request": float(whole.argmax() + 1) / len(whole) * bool(whole.any()),
        }
        return Match(whole, shared, facts)
