"""Lists of records, and the questions that look up, count and compare them."""

import re
from collections.abc import Sequence

from devices_uihawk.generated.view import Shown

from .blocks import ask_by_rank
from .page import Page
from .scenes import Entry, Table

_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_NO_AMOUNT = re.compile(
    r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ago)|^[a-z]|[月号前室#]|\d日", re.IGNORECASE
)


def table(page: Page, source: Table) -> None:
    rng, noun = page.rng, page.rng.choice(source.names.labels)
    kept = sorted(rng.sample(range(len(source.columns)), min(len(source.columns), rng.randint(1, 3))))
    columns, count = [source.columns[at] for at in kept], rng.randint(2, 7)
    if source.rows:
        whole = [row for row in source.rows if len(row) > len(source.columns) and all(row)]
        drawn = [[row[0], *(row[at + 1] for at in kept)] for row in rng.sample(whole, min(count, len(whole)))]
    else:
        names = source.names.values
        names = rng.sample(names, min(count, len(names))) if len(names) > 1 else names * count
        drawn = [[page.value(name), *(page.value(rng.choice(one.values)) for one in columns)] for name in names]
    drawn = [row for row in drawn if page.claim(row[:1])]
    if not drawn or not page.fits(170):
        return
    plural = (
        noun if not page.words.space else re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", noun)) + "s"
    )
    if page.chance(0.2):  # a number that the screen states is not always the number that it shows
        total = str(len(drawn) + rng.choice([0, rng.randint(1, 200)]))
        line = page.text(page.words.say("total", x=plural, v=total), page.left, page.y + 14, 0.85)
        page.ask("stated", page.words.say("ask_total", x=plural), total, [line])
        page.y += 30
    else:
        total = ""
    shown, boxes = _lay_out(page, columns, drawn)
    names_shown = [row[0] for row in shown]
    page.ask("count", page.words.say("ask_visible" if total else "ask_count", x=plural), str(len(shown)), names_shown)
    page.ask_for_all(page.words.say("ask_all", x=plural), names_shown, ())
    ask_by_rank(page, names_shown, noun)
    if boxes:
        ticked, values = (
            [at for at, box in enumerate(boxes) if box.on],
            {"g": plural, "v": page.words.say("checkbox_on")},
        )
        page.ask("count", page.say("ask_count_state", **values), str(len(ticked)), [boxes[at] for at in ticked], boxes)
        page.ask_for_all(page.say("ask_which_state", **values), [names_shown[at] for at in ticked], boxes)
        name, box = rng.choice(list(zip(names_shown, boxes, strict=True)))
        page.ask("on", page.say("ask_checkbox_on", x=name.text), page.word("yes_no", box.on), [box], [name])
    for at, column in enumerate(columns, 1):
        _ask_column(page, column, noun, names_shown, [row[at] for row in shown], [row[at] for row in drawn])
    others = [row[0] for row in source.rows] or [one for one in source.names.values if len(source.names.values) > 1]
    if columns and others and not page.mentions(absent := rng.choice(others)) and "{" not in absent:
        page.ask_in_vain(page.say("ask_cell", x=absent, g=columns[0].labels[0].lower()))
        page.ask("there", page.say("ask_listed", x=absent), page.word("yes_no", False))
        name = rng.choice(names_shown)
        page.ask("there", page.say("ask_listed", x=name.text), page.word("yes_no", True), [name])


def _lay_out(page: Page, columns: Sequence[Entry], rows: Sequence[list[str]]) -> tuple[list[list[Shown]], list[Shown]]:
    """The cells of the rows that fit, and their checkboxes."""
    rng, shown, boxes = page.rng, list[list[Shown]](), list[Shown]()
    labels = [rng.choice(one.labels) for one in columns]
    widths = [max(page.span(text, 0.9) for text in cells) + 18 for cells in zip(["", *labels], *rows, strict=True)]
    if (spare := page.right - page.left - sum(widths)) > 0 and columns and page.chance(0.4):
        starts = [page.left + sum(widths[:at]) + spare * at / len(columns) for at in range(len(widths))]
        step = rng.uniform(28, 48)
        for x, label in zip(starts[1:], labels, strict=True):
            page.text(label, x, page.y + 14, 0.8)
        page.y += 28
        for row in rows:
            if page.fits(step):
                shown.append([page.text(text, x, page.y + step / 2, 0.9) for x, text in zip(starts, row, strict=True)])
                page.y += step
        return shown, boxes
    lead = rng.choice(["", "", "picture", "picture", "icon", "checkbox"])
    x = page.left + {"": 0, "picture": 60}.get(lead, 38)
    beside = rng.randint(1, len(columns)) if columns and page.chance(0.75) else 0
    beside *= x + widths[0] * 1.1 + widths[beside] < page.right
    # A bare number says nothing without its label.
    is_named = [all(_NUMBER.fullmatch(row[at]) for row in rows) or page.chance(0.12) for at in range(len(widths))]
    joint, gap, action = (
        rng.choice([" ", page.word("marks", 1)]),
        rng.uniform(14, 30),
        rng.choice(["", "", "More options"]),
    )
    for row in rows:
        under = [at for at in range(1, len(row)) if at != beside]
        height = page.font * 1.35 * (1 + len(under)) + gap
        if not page.fits(height) and shown:
            break
        y, middle = page.y + gap / 2 + page.font * 0.7, page.y + height / 2
        cells = [page.text(row[0], x, y, role="row")]
        for at, text in enumerate(row[1:], 1):
            text = labels[at - 1] + joint + text if is_named[at] else text
            if at == beside:
                cells.append(page.text(text, page.right, y, 0.9, align=1))
            else:
                cells.append(page.text(text, x, y + page.font * 1.35 * (1 + under.index(at)), 0.85))
        if lead == "checkbox":
            boxes.append(page.control(lead, page.left, middle, 22, 22, page.chance(0.5)))
        elif lead == "picture":
            page.control(lead, page.left, middle, 48, min(48, height - 6))
        elif lead:
            page.icon(page.left, middle)
        if action and not beside:
            page.icon(page.right - 24, middle, action)
        shown.append(cells)
        page.y += height
    return shown, boxes


def _ask_column(
    page: Page, column: Entry, noun: str, names: Sequence[Shown], cells: Sequence[Shown], values: Sequence[str]
) -> None:
    rng, phrases, values = page.rng, page.words.phrases, values[: len(cells)]
    label, at = rng.choice(column.labels).lower(), rng.randrange(len(cells))
    is_price = re.search("price|cost|fare|价|费", " ".join(column.labels).lower()) and re.search(r"\d", values[at])
    kind = "price" if is_price else next(iter(column.values), "")

    def say(phrase: str, **slots: str) -> str:
        own = f"{phrase}_{kind}"
        return page.say(own if own in phrases and page.chance(0.75) else phrase, g=label, n=noun, **slots)

    page.ask("cell", say("ask_cell", x=names[at].text), values[at], [cells[at]], [names[at]])
    if values.count(values[at]) == 1:
        page.ask("record", say("ask_record", v=values[at]), names[at].text, [names[at]], [cells[at]])
    elif not _NUMBER.search(values[at]):
        alike = [name for name, value in zip(names, values, strict=True) if value == values[at]]
        page.ask("count", say("ask_count_value", v=values[at]), str(len(alike)), alike, cells)
    if len(amounts := amounts_of(values)) > 1:
        for end, best in (("most", max(amounts)), ("least", min(amounts))):
            if amounts.count(best) == 1:
                at = amounts.index(best)
                page.ask("extreme", say(f"ask_{end}"), names[at].text, [names[at]], cells)
                if page.chance(0.5):
                    page.ask("extreme", say(f"ask_{end}_value"), values[at], [cells[at]], cells)


def amounts_of(values: Sequence[str]) -> list[float]:
    """The values as numbers, if each is one number in the same unit."""
    units = {re.sub("[-+−]", "", _NUMBER.sub("", one)) for one in values}
    if len(units) > 1 or any(len(_NUMBER.findall(one)) != 1 or _NO_AMOUNT.search(one) for one in values):
        return []
    signs = [-1 if re.match(r"[$¥€£]?[-−]", one) else 1 for one in values]
    return [sign * float(_NUMBER.findall(one)[0].replace(",", "")) for sign, one in zip(signs, values, strict=True)]
