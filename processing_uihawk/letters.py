"""A text as its words and letters, without what OCR gets wrong."""

import re
import unicodedata
from functools import lru_cache

# A run of letters or digits, or any other one character: so also each Han character.
_WORD = re.compile(r"[^\W_\u2e80-\ud7ff]+|\S")


def spans_of(text: str) -> list[tuple[int, int]]:
    return [word.span() for word in _WORD.finditer(text)]


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


@lru_cache(maxsize=1 << 16)
def letters_of(text: str) -> str:
    """The text without case, spaces and punctuation, which OCR gets wrong. A text of signs alone keeps them."""
    return "".join(filter(str.isalnum, folded(text))) or "".join(folded(text).split())


def same_letters(first: str, second: str) -> bool:
    return letters_of(first) == letters_of(second) != ""


def find_words(part: str, text: str) -> tuple[int, int] | None:
    """The span of `text` that has the letters of `part`, without cutting a word."""
    wanted = letters_of(part)
    if wanted not in letters_of(text):
        return None
    spans = [span for span in spans_of(text) if text[slice(*span)].isalnum()]
    for at, (start, _) in enumerate(spans):
        for _, stop in spans[at:]:
            if (found := letters_of(text[start:stop])) == wanted:
                return start, stop
            if not wanted.startswith(found):
                break
    return None
