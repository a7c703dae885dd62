"""The `smol` preset with OCR: the screen becomes a list of elements, and the reader chooses among them."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image

from processing_uihawk import Action, Box, Element
from processing_uihawk.labels import overlap, whole_labels
from processing_uihawk.letters import spans_of
from processing_uihawk.ocr import is_chinese, lines_on
from processing_uihawk.text_frames import box_around_text

from ..reading.choosing import Chooser, Pointed, box_of
from ..reading.meaning import SentenceEncoder
from ..reading.perception import Perception
from ..reading.sight import TRAIT, Seen
from ..reading.situation import Past
from .screen_model import Decision, Grounding, History, Step

_TYPES = {"field": "INPUT_FIELD", "picture": "IMAGE", "keyboard": "KEYBOARD"}
_SURE = 0.9
_LARGEST_ICON = 0.25  # of the screen's short side


class Reading:
    def __init__(
        self,
        model: Any,
        encoder: SentenceEncoder,
        perceived: Callable[[Image.Image], Perception],
        pointed: Callable[[Image.Image, str], Pointed],
    ) -> None:
        self._chooser = Chooser(model.reading, encoder)
        self._perceived, self._pointed = perceived, pointed

    def ranked(self, image: Image.Image, query: str) -> list[Grounding]:
        """The best match, and every other that counts as found."""
        pointed, perception = self._pointed(image, query), self._perceived(image)
        found: list[Grounding] = []
        for element, score in self._chooser.ranked(query, perception, pointed):
            match = Grounding(box_of(element, image, perception, pointed), score, pointed.heatmap)
            if not found or (match.found and not any(one.box.contains(match.point) for one in found)):
                found.append(match)
        found = sorted(found, key=lambda one: -one.score) if found[0].found else found[:1]
        # A label that says just this is certain to be there, whatever the heads make of it.
        labels = whole_labels(query, lines_on(image))
        labelled = [one for one in found if one.found and any(overlap(one.box, label) for label in labels)]
        return (
            labelled or [Grounding(box_around_text(image, label), _SURE, pointed.heatmap) for label in labels] or found
        )

    def elements(self, image: Image.Image) -> list[Element]:
        sight = self._perceived(image).sight
        return [
            Element(
                _type_of(one),
                one.box,
                "" if one.role in ("picture", "keyboard") and not one.text else sight.name_of(one),
            )
            for one in sight.seen
        ]

    def act(self, image: Image.Image, instruction: str, history: Sequence[Step], history_as: str) -> Decision:
        perception, past = self._perceived(image), []
        for action, target, step in History.of(history).every_step() if history_as != "none" else ():
            if step and history_as == "screens" and "sight" not in step.notes:
                step.notes["sight"] = self._perceived(step.image).sight
            past.append(Past(action, target, step.notes["sight"] if step and history_as == "screens" else None))

        def with_the_pointer(clause: str) -> Seen:
            """It knows more words than the reader, but not what has been done."""
            return self._chooser.first_click(clause, perception, self._pointed(image, clause))

        action, clicked = self._chooser.next_action(instruction, perception.sight, past, with_the_pointer)
        if clicked:
            action = Action("CLICK", bbox=box_of(clicked, image, perception))
        read = len(perception.sight.seen) + len(past) + len(spans_of(instruction))  # each is one token to the reader
        return Decision(action, perception.sight.name_of(clicked) if clicked else "", read, {"sight": perception.sight})


def name_of_region(perception: Perception, box: Box, has_text: bool) -> str:
    """The text in the box, or its icon's name in the screen's language. "" if it holds neither."""
    lines = [one.text for one in perception.sight.seen if one.text]
    inner = [one.text for one in perception.sight.seen if one.text and box.contains(one.box.center)]
    drawn = [one for one in perception.sight.seen if one.glyph and box.contains(one.box.center)]
    nearest = min(drawn, key=lambda one: math.dist(one.box.center, box.center), default=None)
    icon = nearest or Seen(box, perception.traits_in(box))
    is_small = max(box.width, box.height) < _LARGEST_ICON * min(perception.size)
    if is_small and len("".join(inner)) < 2 and icon.traits[TRAIT["icon"]] > (0.2 if has_text else 0.5):
        perception.describe([icon])
        return perception.chinese_names[icon.name] if 2 * sum(map(is_chinese, lines)) > len(lines) else icon.name
    return ("" if all(map(is_chinese, inner)) else " ").join(inner)


def _type_of(element: Seen) -> str:
    if element.text:
        return "TEXT"
    if element.role == "icon":
        return "ICON_" + (re.sub(r"[^A-Z0-9]+", "_", element.name.upper()).strip("_") or "OTHER")
    return _TYPES.get(element.role, "WIDGET")
