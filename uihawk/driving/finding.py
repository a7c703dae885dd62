"""Find a target on one screen without guessing: by OCR, by the device's own tree, and for icons by the model."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PIL import Image

from processing_uihawk import Box, Element, InputError
from processing_uihawk.elements import flattened
from processing_uihawk.labels import label_key, overlap, partial_labels, whole_labels, without_twins
from processing_uihawk.ocr import Line, lines_on

if TYPE_CHECKING:
    from ..agent import Agent

_SURE = 0.75  # the least score of a match that no label bears out
_ROW_WEIGHT = 6  # a thing belongs to its row far more than to its column
_FARTHEST_FIELD = 3  # under its label, in heights of that


class Look:
    """One screenshot of `device`. The slower ways of reading it are used only when they are needed."""

    def __init__(self, screen: Image.Image, device: Any, agent: "Agent") -> None:
        self.screen, self._device, self._agent = screen, device, agent

    @cached_property
    def lines(self) -> list[Line]:
        return lines_on(self.screen)

    def matches(self, target: str, exact: bool | None) -> list[Box]:
        """From the top. `exact` is as `Driver` describes it."""
        if exact:
            return self._labels(target)
        return self.words(target) or self._icons(target, any_element=exact is False)

    def words(self, target: str) -> list[Box]:
        """Whole labels, or else parts of some."""
        return self._labels(target) or self.parts(target)

    def parts(self, target: str) -> list[Box]:
        return self._in_front(partial_labels(target, self.lines))

    def tappable(self, boxes: list[Box]) -> list[Box]:
        """Those that the tree knows to take taps, as a button does and the heading over it does not; or else all."""
        takers = [
            one.box for one in self._tree if one.type in ("WIDGET", "INPUT_FIELD") and one.box.area < self._area / 3
        ]
        return [box for box in boxes if any(taker.contains(box.center) for taker in takers)] or boxes

    def control_of(self, label: Box) -> Box:
        """The label itself; but if that takes no taps, the one control in its row."""
        if not self._tree or any(one.type == "WIDGET" and one.box.contains(label.center) for one in self._tree):
            return label
        in_row = [one.box for one in self._tree if one.type.startswith("ICON") and _in_row(one.box, label)]
        toggles = [box for box in in_row if any(one.type == "WIDGET" and overlap(one.box, box) for one in self._seen)]
        return toggles[0] if len(toggles) == 1 else label

    def fields_of(self, label: str, labels: list[Box]) -> list[Box]:
        """The field that each label is in, beside or above."""
        fields = [one for one in self._tree if one.type == "INPUT_FIELD"] or [
            one for one in self._seen if one.type == "INPUT_FIELD"
        ]
        pairs = [
            (cost, at, one.box)
            for at, box in enumerate(labels)
            for one in fields
            if (cost := _field_cost(box, one.box)) is not None
        ]
        nearest = [min(pair for pair in pairs if pair[1] == at)[2] for at in dict.fromkeys(at for _, at, _ in pairs)]
        if labels and not fields and not self._tree:
            guess = self._agent.ground(self.screen, f"{label} input field")
            nearest = (
                [guess.box] if guess.found and any(_field_cost(box, guess.box) is not None for box in labels) else []
            )
        return without_twins(nearest)

    @property
    def _area(self) -> int:
        return self.screen.width * self.screen.height

    @cached_property
    def _tree(self) -> list[Element]:
        with suppress(InputError, AttributeError, NotImplementedError):  # a game has none, nor has every device
            return list(flattened(self._device.elements()))
        return []

    @cached_property
    def _seen(self) -> list[Element]:
        return self._agent.elements(self.screen)

    def _labels(self, target: str) -> list[Box]:
        """OCR's; and the tree's, where OCR has read something else, or where an icon bears that name."""
        read = self._in_front(whole_labels(target, self.lines))
        named = [one for one in self._tree if one.text and label_key(one.text) == label_key(target)]
        shown = [one.box for one in named if one.type != "WIDGET" and self._has_ink(one.box) and not self._is_cut(one)]
        return without_twins(read + shown)

    def _is_cut(self, element: Element) -> bool:
        """A text at the screen's edge may show just a sliver, and so counts only if OCR reads it."""
        return element.type == "TEXT" and not (element.box.y1 > 0 and element.box.y2 < self.screen.height - 1)

    def _has_ink(self, box: Box) -> bool:
        darkest, lightest = self.screen.crop(box.rounded()).convert("L").getextrema()
        return lightest - darkest > 24  # type: ignore[operator]

    def _in_front(self, boxes: list[Box]) -> list[Box]:
        """The tree lacks what a dialog covers, but also text in pictures: so the text must look dimmed as well."""
        texts = [one.box for one in self._tree if one.text]
        return [
            box
            for box in boxes
            if not texts or any(box.shared_area(text) for text in texts) or not self._is_dimmed(box, texts)
        ]

    def _is_dimmed(self, box: Box, texts: list[Box]) -> bool:
        def lightest(part: Box) -> Any:
            return self.screen.crop(part.rounded()).convert("L").getextrema()[1]

        return lightest(box) < 0.8 * max(map(lightest, texts))

    def _icons(self, target: str, any_element: bool) -> list[Box]:
        if (
            not any_element
            and self._tree
            and not any(
                one.type.startswith(("ICON", "IMAGE")) or (one.type == "WIDGET" and not self._has_words(one.box))
                for one in self._tree
            )
        ):
            return []  # which spares the model
        sure = [
            one.box
            for one in self._agent.ground_all(self.screen, target)
            if one.score >= _SURE and (not one.box.area or self._has_ink(one.box))  # some models give only a point
        ]
        return without_twins([box for box in sure if any_element or not self._has_words(box)])

    def _has_words(self, box: Box) -> bool:
        return any(overlap(box, line.box) for line in self.lines if len(line.text.strip()) > 1)


def nearest_to(anchor: Box, boxes: list[Box]) -> Box:
    """In the anchor's row if there is one; else under it rather than above, as a card's button is."""

    def distance(box: Box) -> float:
        across, down = (max(box[at] - anchor[at + 2], anchor[at] - box[at + 2], 0) for at in (0, 1))
        return across + _ROW_WEIGHT * down * (2 if box.y2 < anchor.y1 else 1) + abs(box.center[1] - anchor.center[1])

    in_row = [box for box in boxes if _in_row(box, anchor)]
    return min(in_row or boxes, key=distance)


def _in_row(first: Box, second: Box) -> bool:
    return first.y1 < second.center[1] < first.y2 or second.y1 < first.center[1] < second.y2


def _field_cost(label: Box, field: Box) -> float | None:
    """How far a field is from a label, in heights of that; None if it cannot be the label's."""
    if field.contains(label.center):
        return 0
    if _in_row(label, field) and field.center[0] > label.center[0]:
        return 0.1 + max(field.x1 - label.x2, 0) / (50 * label.height)
    down = (field.y1 - label.y2) / label.height
    return 1 + abs(down) if -1 < down < _FARTHEST_FIELD and field.x1 < label.x2 and label.x1 < field.x2 else None
