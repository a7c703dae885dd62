"""Where each element stands among its like: by place, and by the number that it shows."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from .layout import CLASS, TOGGLES, WAYS, Detection, Layout
from .roles import CLASSES
from .words import folded

Facts = dict[str, Any]  # each a column
MONEY = "$¢£¥\u20a0-\u20c0"
_AMOUNT = re.compile(
    rf"""(?P<sign>(?<![\w)])-)? (?P<money>[{MONEY}])? \ ? (?P<again>(?<=[{MONEY}])-)?
         (?P<digits>\d+(?:,\d{{3}})*(?:\.\d+)?) \ ? (?P<unit>[%°:/]|[^\W\d]{{1,2}})?""",
    re.VERBOSE,
)
_SHAPES = {
    "has_currency": re.compile(rf"[{MONEY}]|\d元"),
    "has_time": re.compile(r"\d:\d\d"),
    "has_at_sign": re.compile("@"),
    "ends_as_question": re.compile(r"\?$"),
    "ends_with_colon": re.compile(":$"),
}


def columns(names: Sequence[str], rows: Any) -> Facts:
    return dict(zip(names, np.array(rows, np.float32).reshape(-1, len(names)).T, strict=True))


def row_mates(boxes: np.ndarray, layout: Layout) -> np.ndarray:
    """(boxes, elements): whether each of the layout's is level with the box, and beside it."""
    own, other = boxes[:, None], layout.boxes[None]
    is_level = np.abs(own[..., 1] + own[..., 3] - other[..., 1] - other[..., 3]) < 1.5 * layout.line_height
    return is_level & ((own[..., 0] >= other[..., 2] - 2) | (own[..., 2] <= other[..., 0] + 2))


def placing(elements: Sequence[Detection], layout: Layout) -> Facts:
    """For some of the layout's elements, or pieces of them."""
    if "placing" not in layout.memo:
        facts = _placing(layout.elements, layout)
        layout.memo["placing"] = list(facts), np.array(list(facts.values()), np.float32)
    names, table = layout.memo["placing"]
    places = {one: at for at, one in enumerate(layout.elements)}
    if pieces := [one for one in elements if one not in places]:
        places |= {one: at for at, one in enumerate(pieces, len(places))}
        table = np.concatenate([table, np.array(list(_placing(pieces, layout).values()), np.float32)], 1)
    return dict(zip(names, table[:, [places[one] for one in elements]], strict=True))


def _kinds(elements: Sequence[Detection]) -> np.ndarray:
    return np.array([CLASS[one.role] + 100 * bool(one.line) for one in elements], int)


def _placing(elements: Sequence[Detection], layout: Layout) -> Facts:
    boxes, line = np.array([one.box for one in elements], np.float32).reshape(-1, 4), layout.line_height
    (middles, sides), (all_middles, all_sides) = (
        ((own[:, :2] + own[:, 2:]) / 2, own[:, 2:] - own[:, :2]) for own in (boxes, layout.boxes)
    )
    is_kind, mates = _kinds(elements)[:, None] == _kinds(layout.elements), row_mates(boxes, layout)
    in_column = is_kind & (np.abs(boxes[:, None, 0] - layout.boxes[:, 0]) < line)
    in_column &= np.abs(sides[:, None, 1] - all_sides[:, 1]) < 0.12 * line
    above, below, left, right = (
        (alike & order(middles[:, None, axis], all_middles[:, axis])).sum(1)
        for axis, alike in ((1, in_column), (0, is_kind & mates))
        for order in (np.greater, np.less)
    )
    is_toggle = np.array([not one.line and CLASS[one.role] in TOGGLES for one in layout.elements], bool)
    places, nearness = layout.neighbours(boxes, is_toggle)
    beside, nothing = places[np.arange(len(boxes)), nearness[:, :2].argmax(1)], np.zeros(len(CLASSES))
    toggles = columns(CLASSES, [layout.elements[at].probabilities if at >= 0 else nothing for at in beside])
    (labels, label_nearness), texts = layout.labels(boxes), [folded(one.text) for one in elements]
    facts = {
        **columns([f"{way}_nearness" for way in WAYS], label_nearness),
        **columns(["x", "y"], 2 * middles / layout.size - 1),
        **columns(["width", "height"], np.log((sides / line).clip(0.1)) / 2),
        **{f"is_{rank}": above == at for at, rank in enumerate(("first", "second", "third", "fourth"))},
        **{f"is_{rank}": left == at for at, rank in enumerate(("leftmost", "second_from_left", "third_from_left"))},
        **{"is_last": below == 0, "is_rightmost": right == 0},
        **{"column_size": np.log1p(above + below) / 2, "row_size": np.log1p(left + right) / 2},
        **{f"beside_{name}": toggles[name] for name in ("checkbox", "radio", "switch", "checked")},
        **{name: [bool(shape.search(text)) for text in texts] for name, shape in _SHAPES.items()},
        "digit_share": [sum(map(str.isdigit, text)) / max(len(text), 1) for text in texts],
    }
    own = [_amount(one.text) for one in elements]
    for name, is_so in _extremes(layout).items():
        holders = {
            (_amount(one.text), one.box.center[1]) for one, flag in zip(layout.elements, is_so, strict=True) if flag
        }
        facts[f"is_{name}"] = [
            (amount, one.box.center[1]) in holders for amount, one in zip(own, elements, strict=True)
        ]
        facts[f"row_has_{name}"] = (mates & is_so).any(1)
        for way in ("below", "above"):
            facts[f"{way}_is_{name}"] = np.append(is_so, False)[labels[:, WAYS.index(way)]]
    return facts


def _amount(text: str) -> tuple[str, float] | None:
    """The first number's unit and value."""
    if not (found := _AMOUNT.search(folded(text))):
        return None
    value = float(found["digits"].replace(",", "")) * (-1 if found["sign"] or found["again"] else 1)
    return found["money"] or found["unit"] or "", value


def _extremes(layout: Layout) -> dict[str, np.ndarray]:
    """Numbers are compared if they have one unit, and stand in one column. Prices are, wherever they stand."""
    if "extremes" not in layout.memo:
        amounts = {at: amount for at, one in enumerate(layout.elements) if (amount := _amount(one.text))}
        units, values = (np.array([amount[part] for amount in amounts.values()]) for part in (0, 1))
        boxes = layout.boxes[list(amounts)]
        is_aligned = (np.abs(boxes[:, None, ::2] - boxes[:, ::2]) < layout.line_height).any(-1)
        is_price = np.array([bool(_SHAPES["has_currency"].search(f"0{unit}")) for unit in units], bool)
        is_alike = (units[:, None] == units) & (is_aligned | is_price)
        found = {name: np.zeros(len(layout.elements), bool) for name in ("largest", "smallest")}
        for is_so, beats in zip(found.values(), (np.greater, np.less), strict=True):
            is_so[list(amounts)] = (is_alike.sum(1) > 1) & ~(is_alike & beats(values, values[:, None])).any(1)
        layout.memo["extremes"] = found
    return layout.memo["extremes"]
