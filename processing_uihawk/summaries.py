"""A screen as the purpose head gets it, and its purpose as a sentence in the screen's language."""

import numpy as np

from .layout import CLASS, Detection, Layout
from .ocr import is_chinese

_OPENINGS = ("A screen for {}", "用于{}的页面")
_TITLED, _ENDS = (', titled "{}"', "，标题是“{}”"), (".", "。")
_TOP, _LONGEST_TITLE = 0.2, 40  # of the screen, and in characters


def is_in_chinese(layout: Layout) -> bool:
    """By its lines with letters, as numbers are in neither language."""
    lines = [one.text for one in layout.elements if any(map(str.isalpha, one.text))]
    return 2 * sum(map(is_chinese, lines)) > len(lines)


def _on_top(layout: Layout) -> list[Detection]:
    return [one for one in layout.elements if one.probabilities[CLASS["covered"]] < 0.5]


def overview(layout: Layout, most: int) -> tuple[list[str], np.ndarray]:
    """The first texts and icons' names, and for each its role, its states, how far down it is and how tall."""
    named = [one for one in _on_top(layout) if one.text or one.name][:most]
    facts = [
        [
            *one.probabilities,
            2 * one.box.center[1] / layout.size[1] - 1,
            np.log(max(one.box.height, 1) / layout.line_height),
        ]
        for one in named
    ]
    return [one.text or one.name for one in named], np.array(facts, np.float32)


def openings(purpose: tuple[str, str]) -> list[str]:
    """Of a summary, in English and Chinese."""
    return [opening.format(own) for opening, own in zip(_OPENINGS, purpose, strict=True)]


def summary(purpose: tuple[str, str], layout: Layout) -> str:
    language = is_in_chinese(layout)
    titles = (
        one.text
        for one in _on_top(layout)
        if one.role == "title" and one.box.center[1] < _TOP * layout.size[1] and 1 < len(one.text) <= _LONGEST_TITLE
    )
    title = next((text for text in titles if any(map(str.isalpha, text))), "")
    return openings(purpose)[language] + _TITLED[language].format(title) * bool(title) + _ENDS[language]
