"""What perception would make of a screen, from its DOM and without its pixels: the same elements, with its errors."""

import random
import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

from dataset_scripts.schemas import Row
from devices_uihawk.synthetic.lexicon import icon_names
from processing_uihawk import Box
from processing_uihawk.ocr import Line, even_edges
from processing_uihawk.roles import ROLES, STATES, TRAITS

from ...reading.meaning import SentenceEncoder
from ...reading.sight import TRAIT, Seen, Sight, in_reading_order

# What each role is mistaken for, the likeliest first.
_CONFUSED = {
    "text": ("row", "row", "title", "field", "button"),
    "title": ("text", "row", "tab"),
    "button": ("row", "tab", "link", "text", "field", "title"),
    "link": ("text", "button", "row", "title"),
    "row": ("text", "text", "title", "button", "link", "field"),
    "tab": ("button", "row", "text", "link"),
    "field": ("text", "row", "select", "button"),
    "select": ("field", "button", "row"),
    "checkbox": ("radio", "icon"),
    "radio": ("checkbox", "icon"),
    "switch": ("checkbox", "icon"),
    "icon": ("picture", "checkbox", "button"),
    "picture": ("icon",),
    "keyboard": ("button",),
}
_FAINT = {"field": 0.3, "select": 0.3, "checkbox": 0.2, "radio": 0.2}  # shares of apps
_STRAY_ICONS = (("Forward", "Next"), ("Expand",), ("Search",), ("Check",), ("Close",), ("More options",))
_MISREAD = "lI10Oo.一口"


def imagined_sight(step: Row, encoder: SentenceEncoder, seed: str, is_harsh: bool = False) -> Sight:
    """Within one `seed`, an element is mistaken in the same way on every screen.

    With `is_harsh`, some apps have a style in which most controls of a role go unseen, as faint fields do.
    """
    care = random.Random(seed).choice([0.3, 0.6, 1, 1, 2])  # how often it errs in this app
    texts, controls, truths = list[Seen](), list[Seen](), []
    for element in step["elements"]:
        text, role, box = element["text"], element["role"], Box(*element["box"])
        rng = random.Random(zlib.crc32(f"{seed}{text or box.x1}{role}{element['names'][:1]}".encode()))
        traits = _traits(element, rng, random.Random(f"{seed}{role}"), care)
        truths.append((Box(*element["frame"]), traits))
        if text and role != "keyboard" and rng.random() > 0.01 * care + 0.2 * (len(text) == 1):
            if len(text) > 3 and rng.random() < 0.03 * care:
                at = rng.randrange(len(text))
                text = text[:at] + rng.choice([*_MISREAD, ""]) + text[at + 1 :]
            texts.append(Seen(box, traits, Line(text, box, even_edges(text, box.x1, box.x2))))
        elif not text and rng.random() > (0.75 if is_harsh and _is_faint(role, seed) else 0.05 * care):
            controls.append(_control(box, traits, element["names"], encoder, rng))
        if text and rng.random() < 0.04 * care:  # an arrow or a sign that the DOM does not list
            stray = Box(step["size"][0] - 2 * box.height, box.y1, step["size"][0] - box.height, box.y2)
            controls.append(
                _control(stray, _traits({"role": "icon"}, rng, rng, care), rng.choice(_STRAY_ICONS), encoder, rng)
            )

    def traits_in(box: Box) -> np.ndarray:
        weights = np.array([box.shared_area(frame) + 1e-6 for frame, _ in truths])
        return (weights @ np.array([traits for _, traits in truths]) / weights.sum()).astype(np.float32)

    lines = [one if is_alone else Seen(one.box, traits_in(one.box), one.line) for one, is_alone in _joined(texts)]
    return Sight(tuple(step["size"]), in_reading_order([*lines, *controls]), traits_in)


def _is_faint(role: str, seed: str) -> bool:
    return random.Random(f"{seed}faint{role}").random() < _FAINT.get(role, 0)


def _traits(element: Row, rng: random.Random, of_role: random.Random, care: float) -> np.ndarray:
    """`of_role` decides for all elements of a role, as a style that misleads once misleads every time."""
    traits, role = np.zeros(len(TRAITS), np.float32), element["role"]
    misled, rival = of_role.random() < 0.08 * care, of_role.choice(_CONFUSED[role])
    doubt = rng.uniform(0.4, 1) if misled or rng.random() < 0.04 * care else 0.5 * rng.random() ** (4 / care)
    traits[[TRAIT[role], TRAIT[rival]]] = 1 - doubt, 0.75 * doubt
    traits[TRAIT[rng.choice(_CONFUSED[role])]] += 0.25 * doubt
    for at, state in enumerate(STATES, len(ROLES)):
        is_so = bool(element.get(state)) and not (state == "focused" and of_role.random() < 0.3)
        error = rng.random() if rng.random() < 0.03 * care else 0.3 * rng.random() ** (5 / care)
        traits[at] = 1 - error if is_so else error
    return traits


def _control(box: Box, traits: np.ndarray, names: Sequence[str], encoder: SentenceEncoder, rng: random.Random) -> Seen:
    if traits[TRAIT["icon"]] <= 0.15:
        return Seen(box, traits)
    other = rng.choice(_STRAY_ICONS)
    is_known = bool(names) and rng.random() < 0.88
    said = [names[0], *rng.choices(names, k=3)] if is_known else other
    meaning = encoder.of_texts(said).mean(0) + rng.uniform(0, 0.5) * encoder.of_texts(other)[0]
    meaning += np.random.default_rng(rng.getrandbits(32)).normal(
        0, rng.uniform(0, 0.5) / len(meaning) ** 0.5, len(meaning)
    )
    sureness = rng.uniform(0.5, 1) if said[0] in _common_icons() else 0
    guesses = {rng.choice(_common_icons()): (1 - sureness) * rng.uniform(0.3, 1)} | (
        {said[0]: sureness} if sureness else {}
    )
    return Seen(box, traits, meaning=meaning / np.linalg.norm(meaning), name=said[0], guesses=guesses)


@cache
def _common_icons() -> list[str]:
    return list(icon_names())


def _joined(texts: list[Seen]) -> list[tuple[Seen, bool]]:
    """OCR reads neighbours as one line, such as a link and the words around it. A line left alone is marked."""
    lines: list[tuple[Seen, bool]] = []
    for one in texts:
        last = lines[-1][0] if lines else None
        is_beside = last and abs(last.box.center[1] - one.box.center[1]) < 0.3 * one.box.height
        if last and last.line and one.line and is_beside and -2 <= one.box.x1 - last.box.x2 < 0.55 * one.box.height:
            box = Box(last.box.x1, last.box.y1, one.box.x2, last.box.y2)
            line = Line(f"{last.text} {one.text}", box, np.concatenate([last.line.edges, one.line.edges]))
            lines[-1] = Seen(box, last.traits, line), False
        else:
            lines.append((one, True))
    return lines
