"""Labels and icons that apps have, each with what people want when they tap it."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..synthetic.lexicon import LANGUAGES, in_language, records

_FOLDER = Path(__file__).parent / "vocabulary" / "intents"
ICONS = "icons"  # the group of all icons
_KEPT_BACK = 8  # one purpose in so many


class Intent(NamedTuple):
    """Labels and purposes are listed by language."""

    group: str  # of intents that share a screen, and so must be told apart
    labels: dict[str, tuple[str, ...]]
    purposes: dict[str, tuple[str, ...]]


@cache
def intents(file_name: str, is_validation: bool = False) -> list[Intent]:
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
        found.append(Intent(group, labels, own))
    return found


@cache
def icon_descriptions(name: str, language: str) -> tuple[str, ...]:
    """Further words for the icon that has this English name."""
    return next((one.purposes[language] for one in intents("icons.txt") if one.labels["en"][0] == f"{name} icon"), ())


def label_intents(is_validation: bool = False) -> list[Intent]:
    return [one for name in ("controls.txt", "domains.txt", "screens.txt") for one in intents(name, is_validation)]
