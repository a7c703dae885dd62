"""The kinds of page. Each returns the HTML between the status bar and the system's buttons."""

from collections.abc import Callable

from . import bars, blocks
from .canvas import Canvas, div

_ACCOUNTS = "facebook google apple twitter wechat mail gmail microsoft github qq weibo"


def _main(*children: str) -> str:
    return f"<main>{''.join(children)}</main>"


def _app_page(canvas: Canvas, *content: str, title: str | None = None, searchable: float = 0.25) -> str:
    """Wrap content in the bars that a top-level page of an app tends to have."""
    top = bars.top_bar(canvas, title, searchable=canvas.chance(searchable))
    if canvas.chance(0.35):
        top += canvas.rng.choice([bars.tab_bar, bars.tab_bar, bars.chip_row])(canvas)
    floating = canvas.icons(1, "add edit chat camera microphone", "filled floating", 56) if canvas.chance(0.3) else ""
    return top + _main(*content, floating) + (bars.navigation_bar(canvas) if canvas.chance(0.6) else "")


def settings(canvas: Canvas) -> str:
    terms = canvas.words.labels("setting", 15)
    rows = []
    for start in range(0, len(terms), 5):
        section = terms[start : start + 5]
        rows += [blocks.section_heading(canvas)] if canvas.chance(0.5) else []
        if canvas.chance(0.45):
            rows += [blocks.switch_row(canvas, term) for term in section]
        else:
            rows.append(div("card" if canvas.chance(0.3) else "", *blocks.link_rows(canvas, section)))
    title = canvas.words.icons["settings"].names[0] if canvas.chance(0.6) else None
    return bars.top_bar(canvas, title) + _main(*rows)


def inbox(canvas: Canvas) -> str:
    words = canvas.words
    rows = []
    for _ in range(canvas.rng.randint(3, 10)):
        name = words.value("name")
        lines = [canvas.text(name, "strong line", tappable=True), canvas.text(words.sentence(), "small muted line")]
        when = canvas.text(words.value(canvas.rng.choice(["clock", "date"])), "small muted")
        canvas.note("ask_when", key=name)
        rows.append(canvas.group("item", canvas.picture(44, 44, "round"), div("column grow", *lines), when))
    return _app_page(canvas, *rows)


def directory(canvas: Canvas) -> str:
    words = canvas.words
    has_pictures, ending = canvas.chance(0.4), canvas.rng.choice(["icon", "icon", "button", "value", ""])
    rows = []
    for _ in range(canvas.rng.randint(3, 11)):
        parts = [canvas.picture(48, 48)] if has_pictures else []
        parts.append(div("column grow", canvas.text(words.headline(), tappable=True)))
        if ending == "icon":
            parts.append(canvas.icons(1, "more star delete download play phone info edit add close heart"))
        elif ending == "button":
            parts.append(canvas.button(words.label("command"), "chip outlined"))
        elif ending == "value":
            parts.append(canvas.text(words.value(canvas.rng.choice(["distance", "price", "percent"])), "muted"))
        rows.append(canvas.group("item", *parts))
    return _app_page(canvas, *rows, searchable=0.5)


def feed(canvas: Canvas) -> str:
    return _app_page(canvas, *(blocks.post(canvas) for _ in range(3)))


def shop(canvas: Canvas) -> str:
    lead = blocks.shortcut_grid(canvas, canvas.rng.randint(1, 2)) if canvas.chance(0.5) else canvas.picture(120)
    lead += bars.pager(canvas, canvas.picture(70)) if canvas.chance(0.4) else ""
    return _app_page(canvas, lead, blocks.section_heading(canvas), blocks.product_grid(canvas, 2), searchable=0.6)


def form(canvas: Canvas) -> str:
    rng, words = canvas.rng, canvas.words
    heading = div("stack padded", canvas.text(words.headline(), "huge"), canvas.text(words.sentence(), "muted"))
    logo = div("stack centred", canvas.logo(words.value("last_name"), rng.randint(48, 96))) * canvas.chance(0.3)
    parts = [div("", style=f"height:{rng.randint(0, 70)}px"), logo, heading if canvas.chance(0.6) else ""]
    parts.append(blocks.form_fields(canvas, rng.randint(1, 5)))
    if canvas.chance(0.4):
        parts.append(div("row padded", div("title accent", rng.choice("☐☑")), canvas.text(words.sentence(), "small")))
    parts += [div("grow") if canvas.chance(0.3) else "", blocks.buttons(canvas, rng.randint(1, 4))]
    if canvas.chance(0.3):
        parts.append(div("row spread padded", canvas.icons(3, _ACCOUNTS, "tonal")))
    return bars.top_bar(canvas, "" if canvas.chance(0.5) else None) + _main(*parts)


def welcome(canvas: Canvas) -> str:
    rng, words = canvas.rng, canvas.words
    corner = canvas.button(words.label("refuse"), "flat") if canvas.chance(0.3) else canvas.icons(1, "close help back")
    on_picture = canvas.chance(0.35)
    side = min(rng.randint(90, 260), canvas.look.height // 4)
    art = canvas.picture(canvas.look.height, None, "backdrop") if on_picture else canvas.picture(side, side, "round")
    app = words.value("last_name") + rng.choice(["", " Go", " Pro", "+"])
    if canvas.chance(0.6):
        art = (art if on_picture or canvas.chance(0.3) else "") + canvas.logo(app, rng.randint(56, 120))
    name = canvas.text(app, "huge")
    canvas.note("ask_app")
    pitch = [canvas.text(words.sentence(), rng.choice(["title", "", "muted"])) for _ in range(rng.randint(1, 2))]
    small_print = div("stack centred padded", canvas.text(words.sentence(), "small muted")) * canvas.chance(0.5)
    content = div(
        f"stack grow {'on-picture' if on_picture else ''}",
        div(rng.choice(["row", "row end"]), corner),
        div("stack grow centred padded", art, name, *pitch, style="justify-content:center"),
        blocks.buttons(canvas, rng.randint(1, 3)),
        small_print,
    )
    return _main(content)


def player(canvas: Canvas) -> str:
    rng, words = canvas.rng, canvas.words
    song = words.headline()
    names = [canvas.text(song, "title line")]
    canvas.note("ask_song")
    names.append(canvas.text(words.value("name"), "muted", tappable=True))
    canvas.note("ask_artist", key=song)
    before, after = rng.choice([("previous", "next"), ("previous", "next"), ("rewind", "fast_forward")])
    play = canvas.icon(rng.choice(["play", "pause"]), rng.choice(["", "filled"]), 68)
    controls = [canvas.icon("shuffle"), canvas.icon(before), play, canvas.icon(after), canvas.icon("repeat")]
    progress = f"background:linear-gradient(90deg,var(--accent) {rng.randint(5, 90)}%,#8886 0)"
    return bars.top_bar(canvas) + _main(
        div("padded", canvas.picture(round(canvas.look.height * rng.uniform(0.15, 0.4)))),
        div("row padded", div("column grow", *names), canvas.icons(1, "heart add star")),
        div("slider", style=progress),
        div("row apart padded", *(canvas.text(words.value("clock"), "small muted") for _ in range(2))),
        div("row spread", *controls),
        div("grow"),
        blocks.icon_row(canvas, "playlist cast volume mute share alarm download tune fullscreen"),
    )


def launcher(canvas: Canvas) -> str:
    search = div("row padded", bars.search_field(canvas))
    parts = [search, blocks.shortcut_grid(canvas, canvas.rng.randint(2, 4)), div("grow"), blocks.icon_row(canvas)]
    return _main(canvas.picture(canvas.look.height, None, "backdrop"), div("stack grow on-picture", *parts))


def article(canvas: Canvas) -> str:
    words = canvas.words
    parts = [canvas.text(words.headline(), "huge"), canvas.text(words.value("date"), "small muted")]
    canvas.note("ask_value", key=next(key for key, kind in words.wording["facts"].items() if kind == "date"))
    for _ in range(3):
        parts += [canvas.text(words.paragraph()), canvas.text(words.headline(), "accent strong", tappable=True)]
    tools = canvas.icons(5, "forward bookmark share tabs font translate home refresh list download chat")
    picture = canvas.picture(canvas.rng.randint(100, 220)) if canvas.chance(0.6) else ""
    return bars.top_bar(canvas) + _main(picture, div("stack padded", *parts)) + div("bottom row spread", tools)


def profile(canvas: Canvas) -> str:
    words = canvas.words
    lines = []
    for kind, classes in (("name", "title"), ("email", "small muted")):
        lines.append(canvas.text(words.value(kind), classes))
        canvas.note("ask_value", key=next(key for key, found in words.wording["facts"].items() if found == kind))
    header = div(
        "row padded", canvas.picture(68, 68, "round"), div("column grow", *lines), canvas.icons(1, "edit scan")
    )
    rows = blocks.link_rows(canvas, words.labels("destination", 8))
    return _app_page(canvas, header, blocks.counters(canvas), *rows, searchable=0)


def chat(canvas: Canvas) -> str:
    bubbles = [
        canvas.text(canvas.words.sentence(), canvas.rng.choice(["bubble", "bubble mine"]))
        for _ in range(canvas.rng.randint(2, 7))
    ]
    top = bars.top_bar(canvas, canvas.words.value("name"))
    return top + _main(div("stack padded", *bubbles)) + bars.composer(canvas)


def details(canvas: Canvas) -> str:
    picture = canvas.picture(canvas.rng.randint(80, 180)) if canvas.chance(0.4) else ""
    actions = blocks.icon_row(canvas, "phone directions share globe bookmark mail calendar") * canvas.chance(0.5)
    rows = blocks.fact_rows(canvas, canvas.rng.randint(4, 8))
    return bars.top_bar(canvas) + _main(picture, actions, *rows) + blocks.buttons(canvas, canvas.rng.randint(1, 2))


def tools(canvas: Canvas) -> str:
    """A camera, map or editor: mostly icons without captions."""
    on_picture = canvas.chance(0.45)
    backdrop = canvas.picture(canvas.look.height, None, "backdrop") if on_picture else ""
    side = div("column", canvas.icons(canvas.rng.randint(2, 4), "locate layers add minus flash zoom_in", "tonal"))
    parts = [blocks.icon_row(canvas), div(canvas.rng.choice(["row grow padded", "row end grow padded"]), side)]
    parts += [blocks.icon_row(canvas) for _ in range(canvas.rng.randint(2, 3))]
    return bars.top_bar(canvas) + _main(backdrop, div(f"stack grow {'on-picture' if on_picture else ''}", *parts))


def symbols(canvas: Canvas) -> str:
    """A picker that is all icons: one screenshot shows dozens of them."""
    rng = canvas.rng
    columns, classes = rng.randint(4, 6), rng.choice(["", "", "", "tonal"])
    icons = canvas.icons(columns * rng.randint(6, 8), classes=classes, target=rng.choice([44, 48, 56]))
    grid = div("grid padded grow centres", icons, style=f"grid-template-columns:repeat({columns},1fr)")
    return bars.top_bar(canvas) + _main(grid) + bars.navigation_bar(canvas)


def picker(canvas: Canvas) -> str:
    """A choice among languages, or among the days of a month."""
    rng, words = canvas.rng, canvas.words
    if canvas.chance(0.5):
        names = rng.sample(words.wording["languages"], rng.randint(4, 9))
        choices = [div("item", canvas.picture(22, 30), canvas.text(name, tappable=True)) for name in names]
    else:
        days = [div("", str(day)) for day in range(1, 31)]
        choices = [bars.pager(canvas, canvas.text(words.value("date")[:7], "strong"))]
        choices.append(div("grid padded centres", *days, style="grid-template-columns:repeat(7,1fr)"))
    return bars.top_bar(canvas) + _main(*choices) + blocks.buttons(canvas, rng.randint(1, 2))


# With how often each is drawn.
PAGES: dict[Callable[[Canvas], str], int] = {
    settings: 10,
    inbox: 5,
    directory: 9,
    feed: 8,
    shop: 7,
    form: 13,
    welcome: 10,
    player: 5,
    launcher: 3,
    article: 5,
    profile: 6,
    chat: 4,
    details: 7,
    tools: 8,
    symbols: 13,
    picker: 4,
}
