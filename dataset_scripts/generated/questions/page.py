"""A phone's screen that is laid out from the top down, and the questions that it answers."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from devices_uihawk.generated.view import Shown
from devices_uihawk.generated.words import Words
from processing_uihawk import Box, Element
from processing_uihawk.elements import type_of

_SLOT = re.compile(r"\{(?:(-?[\d.]+)-([\d.]+)|(@?[a-z_]+))\}")
_BAR = 60  # left free at the bottom


class Question(NamedTuple):
    kind: str
    text: str
    answer: str
    evidence: Sequence[Shown]  # what the answer is read from
    needs: Sequence[Shown]  # what else must be seen to find it


class Page:
    """Positions are in points, and boxes in pixels."""

    def __init__(self, words: Words) -> None:
        self.words, self.rng = words, words.rng
        self.width, self.height = self.rng.choice([(360, 640), (360, 780), (375, 812), (393, 852), (412, 915)])
        self.scale, self.font = self.rng.choice([1.5, 2, 2.625, 3]), self.rng.uniform(13, 17)
        self.left = self.rng.choice([12, 16, 16, 20, 28])
        self.right, self.y = self.width - self.left, 0.0
        self.shown, self.icons, self.questions = list[Shown](), list[Element](), list[Question]()
        self.kinds = Counter[str]()  # of the values that were drawn
        self.by_kind: dict[str, tuple[str, Shown]] = {}
        self._labels, self._formats = set[str](), dict[str, str]()

    @property
    def size(self) -> tuple[int, int]:
        return round(self.width * self.scale), round(self.height * self.scale)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def fits(self, height: float) -> bool:
        return self.y + height < self.height - _BAR

    def claim(self, labels: Sequence[str]) -> str:
        """One of the labels, or "" if the page has one of them already."""
        names = {label.casefold() for label in labels}
        is_new = self._labels.isdisjoint(names)
        self._labels |= names
        return self.rng.choice(labels) if is_new else ""

    def mentions(self, text: str) -> bool:
        text, lines = text.casefold(), [one.text.casefold() for one in self.shown if one.text]
        return any(text in line or (len(line) > 1 and line in text) for line in lines)

    def value(self, pattern: str) -> str:
        """Fill in `{1-9}`, `{0.5-9.5}`, `{@what Words.value takes}`, and kinds, which keep one format on a page."""
        if formats := self.words.phrases["values"].get(pattern):
            self.kinds[pattern] += 1
            is_format = all("{" in one for one in formats)
            drawn = self.rng.choice(formats)
            pattern = self._formats.setdefault(pattern, drawn) if is_format else drawn
        return _SLOT.sub(self._filled, pattern)

    def _filled(self, slot: re.Match[str]) -> str:
        low, high, kind = slot.groups()
        if kind:
            return self.words.value(kind[1:]) if kind.startswith("@") else self.value(kind)
        least, most, decimals = float(low), float(high), len(high.partition(".")[2])
        number = least + (most - least) * self.rng.random() ** (3 if most > 900 and 0 <= least < 100 else 1)
        has_commas = most > 2100 and least < 1000 and self._formats.setdefault(",", self.rng.choice(",, ")) == ","
        padding = f"0{len(low)}" if re.fullmatch(r"0\d+", low) else ""
        return format(round(number, decimals) + 0.0, f"{padding}{',' * has_commas}.{decimals}f")

    def span(self, text: str, size: float = 1) -> float:
        return self.font * size * sum(1 if letter > "⺀" else 0.51 for letter in text)

    def text(
        self, text: str, x: float, y: float, size: float = 1, role: str = "text", align: float = 0, on: bool = False
    ) -> Shown:
        """`y` is the line's middle, and `align` the share of it that lies left of `x`."""
        width = min(self.span(text, size) * self.rng.uniform(0.95, 1.05), self.width - 2 * self.left)
        box = self._box(x - align * width, y, width, self.font * size * self.rng.uniform(1.05, 1.3))
        self.shown.append(Shown(role, box, box, text, on, False, False, None, None))
        return self.shown[-1]

    def control(self, role: str, x: float, y: float, width: float, height: float, on: bool = False) -> Shown:
        box = self._box(x, y, width, height)
        self.shown.append(Shown(role, box, box, "", on, False, False, None, None))
        return self.shown[-1]

    def icon(self, x: float, y: float, name: str = "", side: float = 24) -> None:
        name = name or self.rng.choice(self.words.phrases["icons"])
        box = self._box(x, y, side, side)
        self.icons.append(Element(type_of("icon", name), box, name, (), "icon", False, False, False))

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        x = max(min(x, self.width - width), 0)
        return Box(x, max(y - height / 2, 0), x + width, y + height / 2).scaled(self.scale, self.scale).rounded()

    def say(self, phrase: str, **values: str) -> str:
        """A label is quoted, or in small letters, as people vary."""
        if "x" in values:
            name = values["x"]
            values["x"] = self.rng.choice([name] * 4 + [name.lower()] * 4 + [self.words.say("quoted", x=name)])
        return self.words.say(phrase, **values)

    def word(self, name: str, at: int) -> str:
        return self.words.phrases[name][at]

    def ask(
        self, kind: str, text: str, answer: str, evidence: Sequence[Shown] = (), needs: Sequence[Shown] = ()
    ) -> None:
        self.questions.append(Question(kind, text, answer, evidence, needs))

    def ask_in_vain(self, text: str) -> None:
        self.ask("unsaid", text, self.words.say("unsaid"))

    def ask_for_all(self, text: str, lines: Sequence[Shown], needs: Sequence[Shown]) -> None:
        if 0 < len(lines) < 6:
            self.ask("listed", text, self.word("list", 0).join(one.text for one in lines), lines, needs)
