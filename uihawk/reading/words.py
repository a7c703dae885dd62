"""A request as words, and how a text on the screen matches them."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from processing_uihawk.letters import folded, letters_of, spans_of

_QUOTED = re.compile(r"\"([^\"]+)\"|“([^”]+)”|「([^」]+)」|‘([^’]+)’|《([^》]+)》|(?<![A-Za-z])'(.+?)'(?![A-Za-z])")
MOST_WORDS = 96
_STEM = 5  # letters
_ALIKE = 78  # of 100, which allows for a slip of OCR or another ending


@lru_cache(maxsize=1 << 16)
def _stems(text: str) -> frozenset[str]:
    words = [folded(text[start:stop]) for start, stop in spans_of(text)]
    return frozenset(map(_stem, [word for word in words if word.isalnum()] or words))


def _stem(word: str) -> str:
    return (word.removesuffix("s") if len(word) > 3 else word)[:_STEM] if word.isalpha() else word


class Match(NamedTuple):
    whole: np.ndarray  # for each word: 1 where the request has all of the text, less where it nearly does
    shared: np.ndarray  # for each word: whether the text has it too
    facts: tuple[float, ...]


class Request:
    """An instruction or a query. Of a very long one, the first `MOST_WORDS` count."""

    def __init__(self, text: str) -> None:
        self.text, self.spans = text, spans_of(text)[:MOST_WORDS]
        self.words = [folded(text[start:stop]) for start, stop in self.spans]
        self.quotes = [found.span(found.lastindex or 0) for found in _QUOTED.finditer(text)]
        self._is_quoted = np.array([any(low <= start < high for low, high in self.quotes) for start, _ in self.spans])
        kept = ["".join(filter(str.isalnum, word)) for word in self.words]
        self._letters = "".join(kept)
        self._word_at = [at for at, word in enumerate(kept) for _ in word]
        self._quoted = {letters_of(text[start:stop]) for start, stop in self.quotes}
        self._stems = [_stem(word) for word in self.words]
        self._matches: dict[str, Match] = {}

    def facts(self) -> np.ndarray:
        """(words, WORD_FACTS)"""
        rows = []
        for at, (start, stop) in enumerate(self.spans):
            word, is_spaced = self.text[start:stop], self.text[start - 1 : start].isspace()
            shape = (word.isalnum(), word[0].isupper(), any(map(str.isdigit, word)), is_spaced)
            rows.append([1, self._is_quoted[at], *shape, 2 * at / len(self.spans), min(at, 40) / 12])
        return np.array(rows, np.float32)

    def match(self, text: str) -> Match:
        if text not in self._matches:
            self._matches[text] = self._match(text)
        return self._matches[text]

    def _match(self, text: str) -> Match:
        letters, stems, whole = letters_of(text), _stems(text), np.zeros(len(self.words), np.float32)
        shared = np.array([stem in stems for stem in self._stems], np.float32)
        if not letters:
            return Match(whole, shared, (0,) * 9)
        start = self._letters.find(letters)
        while start >= 0:
            first, last = self._word_at[start], self._word_at[start + len(letters) - 1]
            if self._word_at[start - 1 : start] != [first] and self._word_at[start + len(letters) :][:1] != [last]:
                whole[first : last + 1] = 1
            start = self._letters.find(letters, start + 1)
        if not letters.isalnum():
            whole = np.array([word == letters for word in self.words], np.float32)
        is_whole, likeness = bool(whole.any()), 0.0
        if not is_whole and 2 < len(letters) <= len(self._letters) + 2:
            near = fuzz.partial_ratio_alignment(
                letters, self._letters, score_cutoff=_ALIKE if letters.isascii() else 66
            )
            if near and near.dest_end > near.dest_start:
                likeness = near.score / 100
                whole[self._word_at[near.dest_start] : self._word_at[near.dest_end - 1] + 1] = 0.7 * likeness
        facts = (
            is_whole,
            likeness,
            len(stems.intersection(self._stems)) / len(stems),
            float(shared.mean()),
            letters == self._letters,
            letters in self._quoted,
            is_whole and text.strip() in self.text,
            fuzz.ratio(letters, self._letters) / 100,
            float(whole.argmax() + 1) / len(whole) * bool(whole.any()),
        )
        return Match(whole, shared, facts)
