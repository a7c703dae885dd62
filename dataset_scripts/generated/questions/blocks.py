"""The parts of a screen. Each lays itself out, and notes what can be asked about it."""

from collections.abc import Callable, Sequence

from devices_uihawk.generated.view import Shown

from .page import Page
from .scenes import Entry, Scene


def bars(page: Page, scene: Scene) -> Shown | None:
    """The status bar and the title bar. Returns the clock."""
    rng, clock = page.rng, None
    if page.chance(0.85):
        x, align = rng.choice([(page.left, 0), (page.left, 0), (page.width - 8, 1), (page.width / 2, 0.5)])
        clock = page.text(f"{rng.randint(1, 23)}:{rng.randrange(60):02}", x, 13, 0.85, align=align)
        for at, name in enumerate(["Battery", "Signal", "Wi-Fi"][: rng.randint(1, 3)]):
            page.icon(page.width - 72 - 20 * at, 13, name, 15)
        if page.chance(0.5):
            charge = page.text(f"{rng.randint(5, 100)}%", page.width - 120, 13, 0.75, align=1)
            page.kinds["percent"] += 1
            if page.chance(0.5) and scene.purpose not in ("devices", "settings", "ride") and not scene.app:
                page.ask("kind", page.say("ask_battery"), charge.text, [charge])
    page.y = 26
    if page.chance(0.92):
        if has_icon := page.chance(0.75):
            page.icon(12, 52, rng.choice(["Back", "Back", "Back", "Menu", "Close"]))
        for at in range(rng.randrange(3)):
            page.icon(page.width - 38 - 42 * at, 52, rng.choice(["Search", "More options", "Share", "Settings", "Add"]))
        x, y, size, align = rng.choice(
            [(60 if has_icon else page.left, 52, 1.25, 0), (page.width / 2, 52, 1.15, 0.5)] * 2
            + [(page.left, 98, 1.8, 0)]
        )
        text = rng.choice(scene.titles)
        title = page.text(text, x, y, size, "title", align)
        if text == scene.app or page.chance(0.5):
            page.ask("title", page.say("ask_app" if text == scene.app else "ask_title"), text, [title])
        page.y = y + 30
    if page.chance(0.2):
        page.control("field", page.left, page.y + 22, page.right - page.left, 40)
        page.icon(page.left + 8, page.y + 22, "Search")
        hint = page.text(page.say("search_for", x=rng.choice(scene.titles)), page.left + 44, page.y + 22, role="field")
        page.ask("notice", page.say("ask_hint"), hint.text, [hint])
        page.y += 50
    return clock


def bare(page: Page, entries: Sequence[Entry]) -> None:
    """Values without a label."""
    x, align = page.rng.choice([(page.left, 0), (page.width / 2, 0.5)])
    if page.chance(0.4):
        side = page.rng.choice([64, 96, 140])
        page.control("picture", x - align * side, page.y + side / 2, side, side)
        page.y += side + 8
    for entry in entries:
        kind, size = entry.labels[0], page.rng.choice([0.85, 1, 1, 1.3])
        size *= page.rng.choice([1, 1.5, 2.2]) if kind in ("temperature", "price", "time", "app", "name") else 1
        if page.fits(page.font * size * 1.6):
            page.y += page.font * size * 0.8
            line = page.text(page.value(kind), x, page.y, size, "title" if size > 1.4 else "text", align)
            page.by_kind[kind] = line.text, line
            page.y += page.font * size * 0.8


def question_about(page: Page, entry: Entry, label: str) -> str:
    """By its own questions, by the label, or by another label."""
    if entry.questions and page.chance(0.5):
        text = page.rng.choice(entry.questions)
        return text if text.endswith(("?", "？", ".", "。")) else text + page.word("marks", 0)
    is_number = any(one in page.words.phrases["amounts"] or one[:1] in "{$¥0123456789" for one in entry.values[:1])
    return page.say("ask_number" if is_number else "ask_value", x=page.rng.choice([label, *entry.labels]))


def _note(page: Page, entry: Entry, label: Shown, name: str, value: str, line: Shown, kind: str = "value") -> None:
    page.ask(kind, question_about(page, entry, name), value, [line], [label])
    page.by_kind[entry.values[0]] = value, line
    if page.chance(0.15):
        other = page.rng.choice([value, page.rng.choice(entry.values)])
        if other == value or not (other in page.words.phrases["values"] or "{" in other):
            page.ask("is", page.say("ask_is", x=name, v=other), page.word("yes_no", other == value), [line], [label])


def facts(page: Page, entries: Sequence[Entry]) -> None:
    rng = page.rng
    style = rng.choice(["right", "right", "right", "column", "under", "under", "grid", "grid", "colon", "inline"])
    pairs = [(one, name, page.value(rng.choice(one.values))) for one in entries if (name := page.claim(one.labels))]
    if style == "grid":
        _grid(page, pairs)
        return
    x, step = page.left + 40 * page.chance(0.25), page.font * rng.uniform(1.8, 3.4)
    has_arrows, colon = style == "right" and page.chance(0.35), page.word("marks", 1)
    ending = colon.strip() * (style == "column" and page.chance(0.5))
    column = x + max((page.span(name) for _, name, _ in pairs), default=0) + rng.uniform(20, 60)
    for entry, name, value in pairs:
        if not page.fits(step + 24):
            return
        y, end = page.y + step / 2, page.right - 24 * has_arrows
        start = column if style == "column" else x + page.span(name) + 16
        if x > page.left:
            page.icon(page.left, y)
        if has_arrows:
            page.icon(end + 8, y, "Forward", 16)
        if style == "under" or start + page.span(value) > end:
            sizes = (1, 0.85) if step > page.font * 2.5 else (0.8, 1)
            label = page.text(name, x, y, sizes[0], "row")
            line = page.text(value, x, y + page.font * 1.35, sizes[1])
            page.y += page.font * 1.6
        elif style in ("colon", "inline"):
            label = line = page.text(name + (colon if style == "colon" else " ") + value, x, y)
        else:
            label = page.text(name + ending, x, y, role="row" if has_arrows else "text")
            line = page.text(value, column, y) if style == "column" else page.text(value, end, y, 0.95, align=1)
        _note(page, entry, label, name, value, line)
        page.y += step


def _grid(page: Page, pairs: Sequence[tuple[Entry, str, str]]) -> None:
    """Tiles, each with its value over or under its label."""
    widest = max((max(page.span(name, 0.8), page.span(value, 1.25)) for _, name, value in pairs), default=1)
    across = max(min(int((page.right - page.left) / (widest + 20)), page.rng.randint(2, 4), len(pairs)), 1)
    cell, align, side = (page.right - page.left) / across, page.rng.choice([0, 0.5, 0.5]), page.rng.choice([-1, -1, 1])
    for start in range(0, len(pairs), across):
        if not page.fits(76):
            return
        for at, (entry, name, value) in enumerate(pairs[start : start + across]):
            x, y = page.left + cell * (at + align), page.y + 36
            label = page.text(name, x, y - side * page.font * 0.8, 0.8, align=align)
            _note(page, entry, label, name, value, page.text(value, x, y + side * page.font * 0.8, 1.25, align=align))
        page.y += 76


def counts(page: Page, entries: Sequence[Entry]) -> None:
    """Numbers that a line states, such as "128 reviews"."""
    x, is_level = float(page.left), page.chance(0.6)
    for entry in entries:
        noun, number = page.claim(entry.labels), page.value(entry.values[0] or "count")
        text = page.words.say("stated", x=noun, v=number)
        if x > page.left and (not is_level or x + page.span(text) > page.right):
            x, page.y = page.left, page.y + 26
        if noun and page.fits(26):
            line = page.text(text, x, page.y + 13, 0.9)
            page.ask("stated", page.words.say("ask_stated", x=page.rng.choice(entry.labels)), number, [line])
            x += page.span(text) + 20
    page.y += 26


def fields(page: Page, entries: Sequence[Entry]) -> None:
    style = page.rng.choice(["over", "over", "within", "beside", "unlabelled"])
    names, blanks = list[Shown](), list[Shown]()
    for entry in entries:
        if not (page.fits(76) and (name := page.claim(entry.labels))):
            continue
        is_filled, y = page.chance(0.75), page.y + (46 if style == "over" else 28)
        x = page.left + (max(page.span(name) + 16, 96) if style == "beside" else 0)
        page.control("field", x, y, max(page.right - x, 40), 52 if style == "within" else 42)
        is_known = entry.values[0] in ("email", "phone", "url", "address")  # without its label
        label = None
        if style != "unlabelled" or (is_filled and not is_known):
            rise = {"over": 34, "beside": 0}.get(style, 14)
            label = page.text(name, page.left + 10 * (rise == 14), y - rise, 0.8 if rise else 1)
        y += 8 * bool(label and style in ("within", "unlabelled"))
        if is_filled:
            line = page.text(page.value(page.rng.choice(entry.values)), x + 10, y, role="field")
            _note(page, entry, label or line, name, line.text, line, "field")
            page.ask(
                "field", page.say("ask_field", x=page.rng.choice(entry.labels)), line.text, [line], [label or line]
            )
        else:
            if not label or page.chance(0.6):
                hint = page.text(page.words.say("hint", x=name.lower()) if label else name, x + 10, y, role="field")
                label = label or hint
            blanks.append(label)
            page.ask_in_vain(question_about(page, entry, name))
        names.append(label or line)
        page.y = y + 32
    if len(names) > 1:
        ask_by_rank(page, names, page.words.noun("field"))
        page.ask_for_all(page.say("ask_all", x=page.words.say("field_plural")), names, ())
        page.ask("count", page.say("ask_count", x=page.words.say("field_plural")), str(len(names)), names)
    page.ask_for_all(page.say("ask_blank"), blanks, ())


def _toggles(page: Page, role: str, states: dict[str, bool]) -> list[tuple[Shown, Shown]]:
    """Each label with its control, as far as they fit."""
    step, width = page.font * page.rng.uniform(2.4, 3.8), page.rng.uniform(36, 52) if role == "switch" else 22
    is_leading, has_icons, has_details = (
        page.chance(0.05 if role == "switch" else 0.65),
        page.chance(0.3),
        page.chance(0.3),
    )
    pairs = []
    for name, is_on in states.items():
        if not page.fits(step + 18):
            break
        y, x = page.y + step / 2, page.left + (width + 14 if is_leading else 40 * has_icons)
        if has_icons and not is_leading:
            page.icon(page.left, y)
        label = page.text(name, x, y, min(1, (page.right - x - 60) / page.span(name)), "row")
        if has_details and page.chance(0.6):
            page.text(page.words.say("detail", x=name.lower())[:34], x, y + page.font * 1.3, 0.8)
            y, page.y = y + page.font * 0.6, page.y + page.font * 1.2
        pairs.append((label, page.control(role, page.left if is_leading else page.right - width, y, width, 23, is_on)))
        page.y += step
    return pairs


def switches(page: Page, entries: Sequence[Entry]) -> None:
    role = page.rng.choice(["switch", "switch", "checkbox"])
    named = {name: one for one in entries if (name := page.claim(one.labels))}
    pairs = _toggles(page, role, {name: page.chance(0.5) for name in named})
    for label, toggle in pairs:
        name, asks_on = page.rng.choice([label.text, *named[label.text].labels]), page.chance(0.65)
        question = page.say(f"ask_{role}_{'on' if asks_on else 'off'}", x=name)
        page.ask("toggled", question, page.word("yes_no", toggle.on == asks_on), [toggle, label])
        page.ask("status", page.say("ask_status", x=name), page.word("states", toggle.on), [toggle, label])
    everything = [one for pair in pairs for one in pair]
    if len(pairs) > 1:
        is_on = page.chance(0.7)
        state, found = (
            page.words.say(f"{role}_{'on' if is_on else 'off'}"),
            [one for one in pairs if one[1].on == is_on],
        )
        values = {"v": state, "g": page.words.say(f"{role}_plural")}
        page.ask("count", page.say("ask_count_state", **values), str(len(found)), [one for _, one in found], everything)
        page.ask_for_all(page.say("ask_which_state", **values), [one for one, _ in found], everything)


def choices(page: Page, entries: Sequence[Entry]) -> None:
    """One is spread out, and the others show only what is chosen."""
    entry, *others = entries
    options = entry.values[:6]
    if page.chance(0.25) or len(options) < 2 or not page.fits(60 + 66 * len(options)):
        facts(page, entries)
        return
    if not (name := page.claim(entry.labels)):
        return
    heading, chosen = page.text(name, page.left, page.y + 18, 0.95, "title"), page.rng.choice(options)
    page.y += 36
    if page.chance(0.3) and sum(map(page.span, options)) + 30 * len(options) < page.width:
        pairs = [(one, one) for one in across(page, options, page.y + 18, "tab", chosen)]
        page.y += 44
    else:
        pairs = _toggles(page, "radio", {one: one == chosen for one in options})
        if picked := [label for label, radio in pairs if radio.on]:
            page.ask("selected", page.say("ask_option"), chosen, picked, [one for _, one in pairs])
    needs = [heading, *(one for pair in pairs for one in pair)]
    for label, mark in pairs:
        if mark.on:
            page.ask("selected", page.say("ask_chosen", x=page.rng.choice(entry.labels)), chosen, [label], needs)
        if mark.on or page.chance(1 / len(pairs)):
            page.ask("on", page.say("ask_is_selected", x=label.text), page.word("yes_no", mark.on), [mark], [label])
    labels = [label for label, _ in pairs]
    page.ask("count", page.say("ask_count_options", x=name), str(len(labels)), labels, [heading])
    page.ask_for_all(page.say("ask_options", x=name), labels, [heading])
    ask_by_rank(page, labels, page.rng.choice(entry.labels).lower())
    if others:
        facts(page, others)


def across(page: Page, labels: Sequence[str], y: float, role: str, chosen: str = "", size: float = 1) -> list[Shown]:
    cell = page.width / len(labels)
    size = min(size, (cell - 14) / max(map(page.span, labels)))
    return [page.text(one, cell * (at + 0.5), y, size, role, 0.5, one == chosen) for at, one in enumerate(labels)]


def tabs(page: Page, labels: Sequence[str], is_at_bottom: bool, is_asked: bool = True) -> None:
    chosen = page.rng.choice([labels[0], *labels])
    if is_at_bottom:
        lines = across(page, labels, page.height - 14, "tab", chosen, 0.75)
        for at in range(len(labels)):
            page.icon(page.width / len(labels) * (at + 0.5) - 12, page.height - 38)
    else:
        lines = across(page, labels, page.y + 20, "tab", chosen)
        page.y += 48
    selected, other = lines[labels.index(chosen)], page.rng.choice(lines)
    page.ask("selected", page.say("ask_bottom_tab" if is_at_bottom else "ask_top_tab"), chosen, [selected], lines)
    if is_asked:
        page.ask("selected", page.say("ask_tab"), chosen, [selected], lines)
        page.ask("on", page.say("ask_is_tab", x=other.text), page.word("yes_no", other.on), [other])
        page.ask("count", page.say("ask_count", x=page.words.say("tab_plural")), str(len(lines)), lines)
        page.ask_for_all(page.say("ask_all", x=page.words.say("tab_plural")), lines, ())
        ask_by_rank(page, lines, page.words.noun("tab"))


def ask_by_rank(page: Page, lines: Sequence[Shown], noun: str) -> None:
    at = page.rng.choice([0, -1, *range(min(len(lines), 4))])
    page.ask("rank", page.words.say("ask_rank", x=noun, v=page.word("ranks", at)), lines[at].text, [lines[at]], lines)


def rows(page: Page, entries: Sequence[Entry]) -> None:
    x, step, has_arrows = page.left + 40 * page.chance(0.5), page.rng.uniform(40, 56), page.chance(0.5)
    lines = []
    for entry in entries:
        if page.fits(step) and (name := page.claim(entry.labels)):
            lines.append(page.text(name, x, page.y + step / 2, role="row"))
            if x > page.left:
                page.icon(page.left, page.y + step / 2)
            if has_arrows:
                page.icon(page.right - 16, page.y + step / 2, "Forward", 16)
            page.y += step
    if len(lines) > 1:
        if sum(one.role == "row" for one in page.shown) == len(lines):
            ask_by_rank(page, lines, page.words.noun("row"))
        at, is_after = page.rng.randrange(len(lines) - 1), page.chance(0.6)
        named, asked = lines[at + (not is_after)], lines[at + is_after]
        page.ask(
            "rank", page.say("ask_after" if is_after else "ask_before", x=named.text), asked.text, [asked], [named]
        )


def buttons(page: Page, entries: Sequence[Entry]) -> None:
    if page.fits(52) and (labels := [name for one in entries[:2] if (name := page.claim(one.labels))]):
        ask_about_buttons(page, across(page, labels, page.y + 26, page.rng.choice(["button", "button", "link"])))
        page.y += 52


def ask_about_buttons(page: Page, lines: Sequence[Shown]) -> None:
    plural = page.words.say("button_plural")
    page.ask("button", page.say("ask_count", x=plural), str(len(lines)), lines)
    page.ask_for_all(page.say("ask_all", x=plural), lines, ())
    if len(lines) == 1:
        page.ask("button", page.say("ask_button"), lines[0].text, lines)
        return
    side = page.rng.choice([0, -1])
    page.ask("button", page.say("ask_side_button", v=page.word("sides", side)), lines[side].text, [lines[side]], lines)


BLOCKS: dict[str, Callable[[Page, Sequence[Entry]], None]] = {
    one.__name__: one for one in (bare, counts, facts, fields, choices, switches, rows, buttons)
}
