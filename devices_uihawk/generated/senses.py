"""Labels and icons that apps have, each with what people want when they tap it."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..synthetic.lexicon import LANGUAGES, in_language, records

_FOLDER = Path(__file__).parent / "vocabulary" / "senses"
_KEPT_BACK = 8  # one purpose in so many


class Sense(NamedTuple):
    """Labels and purposes are listed by language."""

    group: str  # of senses that share a screen, and so must be told apart
    labels: dict[str, tuple[str, ...]]
    purposes: dict[str, tuple[str, ...]]


@cache
def senses(file_name: str, is_validation: bool = False) -> list[Sense]:
    """With the purposes that are taught, or with those that only validation apps ask by."""
    found = []
    for group, cells in records(_FOLDER / file_name):
        labels, purposes = (
            {language: in_language(pair, language) for language in LANGUAGES} for pair in (cells[:2], cells[2:])
        )
        own = {
            language: tuple(text for text in texts if (zlib.crc32(text.encode()) % _KEPT_BACK == 0) == is_validation)
            for language, texts in purposes.items()
        }
        found.append(Sense(group, labels, own))
    return found


def label_senses(is_validation: bool = False) -> list[Sense]:
    return senses("controls.txt", is_validation) + senses("domains.txt", is_validation)
