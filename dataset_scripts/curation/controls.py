"""A screen's controls, each with what identifies it again on a later visit."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from processing_uihawk import Element
from processing_uihawk.locator import TAKE_TAPS
from processing_uihawk.roles import FIELDS, TOGGLES
from processing_uihawk.rows import is_level, is_part

Key = tuple[str, str, str, int]
_DISTINCT = 0.8  # of a list's rows differ in the column that names them


@dataclass
class Control:
    role: str
    name: str
    row: str = ""  # the text that names its row
    twin: int = 0  # how many before it have the same three
    slot: str = ""  # which it shares with its likes in the other rows of a list
    rank: int = 0  # its place among those, or else among its siblings
    cells: list[str] = field(default_factory=list)  # its row's texts
    value: str = ""
    checked: bool | None = None
    secret: bool = False
    # From a page's HTML.
    href: str = ""
    form: int = 0
    input_type: str = ""
    input_name: str = ""
    required: bool = False

    @property
    def key(self) -> Key:
        return self.role, self.name, self.row, self.twin

    @property
    def is_repeated(self) -> bool:
        """Whether other rows have one of the same name, as they have an Edit button."""
        return "=" in self.slot

    @property
    def is_option(self) -> bool:
        """Of a list box, or that box itself."""
        return (self.role == "row" and self.checked is not None) or self.input_type == "select-multiple"

    @property
    def is_input(self) -> bool:
        return self.role in (*FIELDS, *TOGGLES) or self.is_option


class Found(NamedTuple):
    control: Control
    parts: list[Element]  # its own element, and then its labels


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def without_digits(text: str) -> str:
    """Counters and clocks do not make another screen."""
    return re.sub(r"\d+", "0", text)


def find_controls(elements: Sequence[Element], markup: Mapping[int, dict[str, Any]] | None = None) -> list[Found]:
    """`markup` is what a page's HTML says about them."""
    elements = [one for one in elements if not one.covered]
    texts, found = [one for one in elements if one.type == "TEXT"], []
    rows = _Rows(texts)
    has_roles = markup is not None or any(one.role in TAKE_TAPS for one in elements)
    for element in (
        _targets(elements, texts, rows) if has_roles else (one for one in elements if one.type != "KEYBOARD")
    ):
        labels = [one for one in texts if one is not element and is_part(one, element)]
        row = rows.of(element)
        control = Control(
            element.role if element.role in TAKE_TAPS else "row",
            _name(element, labels, texts),
            rows.names.get(row, ""),
            cells=[one.text for one in rows.cells.get(row, ())],
            value=("" if element.secret else element.value) or "",
            checked=element.checked,
            secret=element.secret,
            **markup.get(element.path[-1], {}) if markup and element.path else {},
        )
        found.append((Found(control, [element, *labels]), row))
    _place(found, rows.lists)
    return [one for one, _ in found]


def headings_of(elements: Sequence[Element], size: tuple[int, int]) -> list[str]:
    """The titles outside of lists, or else the first text that is no control's and no footer."""
    free = [one for one in elements if one.type == "TEXT" and not (one.covered or one.rows or one.owner)]
    free = [one for one in free if has_letters(one.text) and one.role not in TAKE_TAPS]
    titles = [one.text for one in free if one.role == "title"]
    return titles or [one.text for one in free if one.box.y1 < 0.6 * size[1]][:1]


class _Rows:
    """Each row's texts, the one that names it, and its list; all by the row's id."""

    def __init__(self, texts: Sequence[Element]) -> None:
        self.cells: dict[int, list[Element]] = defaultdict(list)
        self.lists: dict[int, tuple[int, ...]] = {}
        for text in texts:
            for row in (row for row in text.rows if row in text.path):
                if text.role != "button" or text.owner in text.rows:
                    self.cells[row].append(text)
                    self.lists[row] = text.path[: text.path.index(row)]
        siblings, self.names = defaultdict(list), dict[int, str]()
        for row, place in self.lists.items():
            siblings[place].append(row)
        for own in siblings.values():
            column = _naming_column([self.cells[row] for row in own])
            self.names |= {row: self.cells[row][min(column, len(self.cells[row]) - 1)].text for row in own}

    def is_name_in_list(self, text: Element) -> bool:
        row = self.of(text)
        return self.names.get(row) == text.text and list(self.lists.values()).count(self.lists[row]) > 1

    def of(self, element: Element) -> int:
        return next((row for row in reversed(element.rows) if row in self.names), 0)


def _naming_column(rows: list[list[Element]]) -> int:
    def merit(at: int) -> tuple[float, bool]:
        cells = [row[at] for row in rows if at < len(row) and has_letters(row[at].text)]
        share = len({one.text for one in cells}) / len(rows)
        return min(share, _DISTINCT), any(one.role in ("title", "link") for one in cells) and at < 3

    return max(range(min(max(map(len, rows)), 6)), key=merit)


def _targets(elements: Sequence[Element], texts: Sequence[Element], rows: _Rows) -> Iterator[Element]:
    served = set[int]()
    for one in elements:
        inner = {text.rows[len(one.rows) :][:1] for text in texts if one.path and one.path[-1] in text.path} - {()}
        is_list = len(inner) > 3  # which on a phone takes the taps for its rows
        if one.role in TAKE_TAPS and one.owner is None and not is_list:
            served.update(one.rows)
            yield from [one] * (one.enabled is not False)
    for one in texts:  # a row may take taps without saying so
        if one.rows and not served.intersection(one.rows) and rows.is_name_in_list(one):
            served.add(one.rows[-1])
            yield one


def _name(element: Element, labels: Sequence[Element], texts: Sequence[Element]) -> str:
    if element.role in (*FIELDS, *TOGGLES):
        name = next(iter(element.names), "") or (element.text if element.role in TOGGLES else "")
        return name or _label_beside(element, texts)
    written = next((one.text for one in labels if has_letters(one.text)), "")
    return written or element.text or next(iter(element.names), "") or "".join(one.text for one in labels[:1])


def _label_beside(element: Element, texts: Sequence[Element]) -> str:
    """The nearest text in its line, or else straight above it."""
    box, free = element.box, [one for one in texts if has_letters(one.text) and one.role not in ("button", "tab")]
    kin = [one for one in free if one.rows[-1:] == element.rows[-1:] and not box.contains(one.box.center)]
    beside = [one for one in kin if is_level(one.box, box) and (one.box.x1 < box.x1 or element.role in TOGGLES)]
    above = [one for one in kin if 0 <= box.y1 - one.box.y2 < one.box.height and abs(one.box.x1 - box.x1) < box.height]
    nearest = min(beside or above, key=lambda one: abs(one.box.center[0] - box.x1), default=None)
    return nearest.text if nearest else ""


def _place(found: list[tuple[Found, int]], lists: Mapping[int, tuple[int, ...]]) -> None:
    """Fill in each control's slot, rank and twin."""
    seen = Counter[Any]()

    def count(*key: Any) -> int:
        seen[key] += 1
        return seen[key] - 1

    def pattern(control: Control, row: int) -> tuple[Any, ...]:
        return lists.get(row), control.role, control.name.replace(control.row, "{}") if row else "{}"

    patterns, slots = Counter(pattern(one.control, row) for one, row in found), list[tuple[Any, ...]]()
    for (control, _), row in found:
        place, role, name = own = pattern(control, row)
        is_repeated = name != "{}" and patterns[own] > 1
        slots.append((place, role, count(row, own), f"={name}") if is_repeated else (place, role, count(row, role), ""))
    # Outside of rows, a run of like controls may be a list all the same.
    sizes = Counter(slots)
    slots = [
        slot if sizes[slot] > 1 else (one.parts[0].path[:-2], one.control.role, -1, "")
        for slot, (one, _) in zip(slots, found, strict=True)
    ]
    sizes, numbers = Counter(slots), {slot: number for number, slot in enumerate(dict.fromkeys(slots))}
    for slot, ((control, _), _) in zip(slots, found, strict=True):
        is_run = slot[2] < 0
        if not is_run:
            control.slot = f"{numbers[slot]}{slot[3]}"
        elif slot[0] and sizes[slot] > 2 and control.role in ("link", "row"):
            control.slot, control.row, control.cells = str(numbers[slot]), control.name, [control.name]
        control.rank, control.twin = count("rank", slot), count("twin", *control.key)
