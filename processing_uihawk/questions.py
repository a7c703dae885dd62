"""The answers to a question among which the reader chooses, in English and Chinese."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from .boxes import Box
from .layout import Detection, Layout
from .matching import Matcher
from .ocr import is_chinese
from .optional import fuzz
from .placing import MONEY
from .words import folded, normalize, same_text, word_spans

# In the order of the reader's outputs. `written` leaves the answer to the language model.
SCREEN_ANSWERS = ("unsaid", "written", "count", "list", "no")
ELEMENT_ANSWERS = ("text", "yes", "no", "on", "off")
UNSAID = ("The screen does not say.", "屏幕上没有显示。", "<no answer>")  # the last is ScreenQA's
_WORDS = {
    "yes": ("Yes", "是"),
    "no": ("No", "否"),
    "on": ("On", "开启"),
    "off": ("Off", "关闭"),
    "unsaid": UNSAID,
}
_JOINTS = (", ", "、")
_NUMBER = re.compile(
    rf"((?:(?<![\w)])[-−+])?[{MONEY}￥]?-?\d+(?:[.,:/-]\d+)*(?:%|°[CF]?|℃)?)( ?[A-Za-z]{{1,4}}\b|[\u3400-\u9fff])?"
)
_AFTER_COLON = re.compile(r"(?:(?<!\d)[:：]|[:：](?!\d))\s*(\S.*)")
_MOST_PIECES, _LONGEST_LINE = 32, 60


class AnswerTargets(NamedTuple):
    choices: np.ndarray  # whether each of the reader's answers is right
    members: np.ndarray | None = None  # the elements that are counted or listed
    number: int | None = None  # of those, where nothing more is known


def answer_pieces(matcher: Matcher, among: Sequence[Detection]) -> Iterator[tuple[Detection, Detection]]:
    """Parts of lines that may be the answer, each with its line's element. Lines with the question's words go first."""
    lines = sorted((one for one in among if one.line), key=lambda one: -matcher.match(one.text).shared.sum())
    pieces = (
        (Detection(one.box, one.probabilities, one.line.part(*span), is_given=one.is_given), one)
        for one in lines
        if one.line
        for span in _spans(one.text, set(matcher.words))
    )
    return islice(pieces, _MOST_PIECES)


def _spans(text: str, asked: set[str]) -> list[tuple[int, int]]:
    """What follows a colon, the line without the question's words at its ends, and each number."""
    spans = [found.span(1) for found in _AFTER_COLON.finditer(text)]
    words = word_spans(text)
    own = [span for span in words if folded(text[slice(*span)]) not in asked and text[slice(*span)] not in ":：·"]
    spans += [(own[0][0], own[-1][1])] if own else []
    for found in islice(_NUMBER.finditer(text), 3) if len(text) <= _LONGEST_LINE else ():
        spans += [found.span(1), found.span()]
    whole = normalize(text)
    return list({key: span for span in spans[::-1] if (key := normalize(text[slice(*span)])) != whole}.values())


def spelled_answers(
    question: str, layout: Layout, elements: Sequence[Detection], members: Sequence[bool]
) -> list[str | None]:
    """Each of the reader's answers in the question's language, or None where it would say nothing."""
    language = is_chinese(question)
    words = {kind: own[language] for kind, own in _WORDS.items()}
    names = [layout.name_of(one) for one, is_member in zip(elements, members, strict=True) if is_member]
    whole = {
        **words,
        "written": "",
        "count": str(len(names)),
        "list": _JOINTS[language].join(dict.fromkeys(names)) or None,
    }
    each = (words.get(kind) or layout.name_of(one) or None for one in elements for kind in ELEMENT_ANSWERS)
    return [*map(whole.get, SCREEN_ANSWERS), *each]


def answer_targets(
    answer: str, evidence: Sequence[Box] | None, elements: Sequence[Detection], pieces: Mapping[Detection, Detection]
) -> AnswerTargets:
    """Without `evidence`, any element that gives the answer will do. What no choice gives is to be written."""
    kind = next((kind for kind, own in _WORDS.items() if any(same_text(answer, word) for word in own)), "")
    near = np.array([evidence is None or any(_touches(box, one.box) for box in evidence) for one in elements], bool)
    each, whole = np.zeros((len(elements), len(ELEMENT_ANSWERS)), bool), dict.fromkeys(SCREEN_ANSWERS, False)
    each[:, 0] = near & np.array([same_text(one.text, answer) for one in elements], bool)
    members, count = None, None
    parts = [part for part in re.split("|".join(_JOINTS), answer) if part.strip()]
    if kind in ELEMENT_ANSWERS:
        each[:, ELEMENT_ANSWERS.index(kind)] = near
    if kind in whole:
        whole[kind] = kind == "unsaid" or not evidence
    elif kind or (each.any() and len(evidence or ()) < 2):
        pass
    elif answer.isdecimal() and (evidence is None or len(evidence) == int(answer)):
        each[:], whole["count"], count = False, True, int(answer)
        members = None if evidence is None else _best_fits(evidence, elements, pieces)
    elif len(parts) > 1 and all(any(same_text(one.text, part) for one in elements) for part in parts):
        whole["list"] = True
        members = np.array([one not in pieces and any(same_text(one.text, part) for part in parts) for one in elements])
    elif evidence is None:
        whole["written"] = True
    elif not each.any():  # OCR has misread it, or it is no piece of its own
        likeness = near * np.array([fuzz.ratio(one.text, answer) for one in elements])
        is_close = np.array([answer in one.text for one in elements], bool) | (likeness > 80)
        each[:, 0] = near & is_close & (likeness == likeness.max(initial=0))
    return AnswerTargets(np.concatenate([list(whole.values()), each.ravel()]), members, count)


def _touches(first: Box, second: Box) -> bool:
    return first.contains(second.center) or second.contains(first.center)


def _best_fits(
    boxes: Sequence[Box], elements: Sequence[Detection], pieces: Mapping[Detection, Detection]
) -> np.ndarray:
    is_chosen = np.zeros(len(elements), bool)
    for box in boxes:
        fits = np.array([one.box.iou(box) * (one not in pieces) for one in elements])
        is_chosen[fits.argmax() if fits.any() else slice(0)] = True
    return is_chosen
