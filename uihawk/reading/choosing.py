"""Choose an element for a query, or the next action, by the reader and its fusion with the pointer head."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import torch
from PIL import Image

from modeling_uihawk.box_head import box_in_pixels
from modeling_uihawk.pointer_head import Pointing
from modeling_uihawk.reader import OTHER_CHOICES, Reading
from processing_uihawk import Action, Box
from processing_uihawk.letters import letters_of
from processing_uihawk.ocr import is_chinese
from processing_uihawk.prompts import FIXED_ACTIONS
from processing_uihawk.roles import WORD_PARTS
from processing_uihawk.text_frames import box_around_text

from .meaning import SentenceEncoder
from .perception import Perception, patch_cover
from .senses import SHARPNESS, fitness
from .sight import TRAIT, Seen, Sight
from .situation import ABSENT, TYPING, Past, Situation, batched, situation_of
from .words import Request

_PASSIVE = [TRAIT[role] for role in ("text", "title", "picture", "keyboard")]


class Pointed(NamedTuple):
    """The pointer head's answer."""

    box: Box
    score: float
    heatmap: np.ndarray  # (rows, columns)
    patch_boxes: np.ndarray  # (rows, columns, 4), in pixels: the element that the head sees around each cell


def pointed_at(pointing: Pointing, at: int, size: tuple[int, int]) -> Pointed:
    """For one of the phrases, on a screen of `size`."""
    box, patch_boxes = (
        Box(*box_in_pixels(pointing.boxes[at], *size[::-1])),
        pointing.patch_boxes.cpu().numpy() * (size * 2),
    )
    return Pointed(box, pointing.scores[at].item(), pointing.heatmaps[at].cpu().numpy(), patch_boxes)


class Chooser:
    """`heads` are a model's `reading`."""

    def __init__(self, heads: Any, encoder: SentenceEncoder) -> None:
        self._heads, self._encoder = heads, encoder

    @cached_property
    def senses(self) -> SentenceEncoder | None:
        return self._encoder.adapted(self._heads["senses"]) if "senses" in self._heads else None

    def ranked(self, query: str, perception: Perception, pointed: Pointed) -> list[tuple[Seen, float]]:
        """Every element with its score, best first. Elements that say the same do not take from each other's."""
        situation, clues, absent = self.clues(query, perception, pointed, None)
        shares, presence = self._weighed(clues, absent)
        names = np.array([letters_of(one.text or one.name) or str(id(one)) for one in situation.elements])
        alike = names[:, None] == names
        scores = presence * np.sqrt((alike @ shares).clip(0, 1)) * shares / (alike * shares).max(1).clip(1e-30)
        return [(situation.elements[at], float(scores[at])) for at in np.argsort(-shares, kind="stable")]

    def next_action(
        self, instruction: str, sight: Sight, past: Sequence[Past], second_opinion: Callable[[str], Seen] | None = None
    ) -> tuple[Action, Seen | None]:
        """The action, and what it clicks. If the instruction does not name that, `second_opinion` gets its clause."""
        situation = situation_of(self._encoder, Request(instruction), sight, past, senses=self.senses)
        reading = self._read(situation)
        shares = reading.choices[0].exp().cpu().numpy()
        clicks = shares[OTHER_CHOICES:]
        best = int(np.append(shares[:ABSENT], clicks.sum()).argmax())
        if best < TYPING:
            return Action.parse(FIXED_ACTIONS[best]), None
        if best == TYPING:
            return Action("TYPE", text=_typed(situation, reading)), None
        element = situation.elements[int(clicks.argmax())]
        is_named = situation.request.match(sight.name_of(element)).whole.any()
        # What a step in a dialog is for may be said nowhere.
        is_asked = past and any(one.traits[TRAIT["dimmed"]] > 0.5 for one in sight.seen)
        if second_opinion and not (is_named or is_asked) and (clause := _present_clause(situation, reading)):
            element = second_opinion(clause)
        return Action("CLICK", bbox=element.box), element

    def first_click(self, instruction: str, perception: Perception, pointed: Pointed) -> Seen:
        situation, clues, absent = self.clues(instruction, perception, pointed, [])
        return situation.elements[int(self._weighed(clues, absent)[0].argmax())]

    def clues(
        self, text: str, perception: Perception, pointed: Pointed, past: Sequence[Past] | None
    ) -> tuple[Situation, np.ndarray, float]:
        """The fusion's inputs. Where the pointer head's box holds no element, it is a candidate of its own."""
        sight, extra = perception.sight, []
        if not any(one.box.contains(pointed.box.center) or pointed.box.contains(one.box.center) for one in sight.seen):
            perception.describe(extra := [Seen(pointed.box, perception.traits_in(pointed.box))])
        situation = situation_of(self._encoder, Request(text), sight, past, extra, self.senses)
        choices = self._read(situation).choices[0].cpu()
        on_screen = choices[OTHER_CHOICES:][: len(situation.elements)]
        pointing, closest = 0.0 if is_chinese(text) else 1.0, situation.closeness.max()
        rows = []
        for one, log, closeness in zip(
            situation.elements, on_screen.log_softmax(0).tolist(), situation.closeness, strict=False
        ):
            mass = (
                np.log(float((patch_cover(one.box, sight.size, pointed.heatmap.shape) * pointed.heatmap).sum()) + 1e-4)
                / 4
            )
            match, is_icon = situation.request.match(one.text).facts, one.meaning is not None
            of_reader = (
                1,
                max(log, -12) / 4,
                2 * closeness,
                4 * max(closeness - closest, -0.5),
                2 * closeness * is_icon,
            )
            of_pointer = (
                mass,
                mass * pointing,
                mass * pointed.score,
                pointed.score * pointed.box.contains(one.box.center),
            )
            of_element = (is_icon, one.traits[_PASSIVE].sum(), one.traits[TRAIT["dimmed"]], one in extra)
            # A query's answer can be a heading or a sentence, and an action's cannot.
            of_action = [0.0 if past is None else clue for clue in (of_reader[1], mass, of_element[1], is_icon)]
            rows.append([*of_reader, *of_pointer, *of_element, match[4], match[0], match[2], *of_action])
        absent = float((choices[ABSENT] - on_screen.logsumexp(0)).clamp(-10, 10))
        clues = np.array(rows, np.float32)
        if self.senses:
            fits = fitness(self.senses, text, situation.elements, sight)
            clues = np.column_stack([clues, _sense_clues(fits, situation.elements, past is not None)])
        return situation, clues, absent

    @torch.no_grad()
    def _read(self, situation: Situation) -> Reading:
        reader = self._heads["reader"]
        return reader.read(**{name: part.to(reader.norm.weight) for name, part in batched([situation.inputs]).items()})

    @torch.no_grad()
    def _weighed(self, clues: np.ndarray, absent: float) -> tuple[np.ndarray, float]:
        fusion = self._heads["fusion"]
        logs, absence = fusion.weigh(
            *(torch.tensor(np.array([part])).to(fusion.linear.weight) for part in (clues, absent))
        )
        return logs[0].exp().cpu().numpy(), 1 - float(absence.sigmoid())


def _sense_clues(fits: np.ndarray, elements: Sequence[Seen], is_action: bool) -> np.ndarray:
    behind = (SHARPNESS * (fits - fits.max())).clip(-12) / 4
    is_icon, is_text = (np.array([bool(getattr(one, name)) for one in elements]) for name in ("guesses", "text"))
    sureness = [max(one.guesses.values(), default=0) for one in elements]
    clues = [2 * fits, behind, behind * is_icon, behind * is_text, behind * is_action, sureness]
    return np.column_stack(clues).astype(np.float32)


def box_of(element: Seen, image: Image.Image, perception: Perception, pointed: Pointed | None = None) -> Box:
    """For a text, the button or field around it, or else the line with its leading. For a control, its touch target."""
    box = element.box
    if not element.line:
        agrees = pointed and not element.glyph and box.contains(pointed.box.center) and pointed.box.contains(box.center)
        return pointed.box if pointed and agrees else box
    drawn, seen = box_around_text(image, box), perception.frame_around(box)
    is_framed = seen.contains(box.center) and seen.width > box.width and seen.height > box.height
    # A flat button has no edge, so there the element head knows better than the pixels.
    return seen.rounded() if element.role in ("button", "field") and is_framed and drawn.width <= box.width else drawn


def _present_clause(situation: Situation, reading: Reading) -> str:
    """The words that the next step carries out; "" if their target is not on this screen."""
    request, parts = situation.request, [WORD_PARTS[at] for at in reading.parts[0].argmax(-1).tolist()]
    if parts.count("here") < parts.count("elsewhere") or not {"here", "clause"}.intersection(parts):
        return ""
    if not {"done", "later"}.intersection(parts):
        return request.text
    own = [span for span, part in zip(request.spans, parts, strict=True) if part in ("here", "clause", "value")]
    return request.text[own[0][0] : own[-1][1]]


def _typed(situation: Situation, reading: Reading) -> str:
    spans, starts = situation.request.spans, reading.starts[0].clone()
    starts[len(spans) :][[not text for text in situation.texts]] = -torch.inf
    if (start := int(starts.argmax())) >= len(spans):
        return situation.texts[start - len(spans)]
    return situation.request.text[spans[start][0] : spans[int(reading.ends[0, start].argmax())][1]]
