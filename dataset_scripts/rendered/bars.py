"""The strips above and below a page's content."""

from .canvas import Canvas, Node, div

_ACTIONS = "search search share settings add notifications cart filter edit delete refresh help info heart profile scan"
_ACTIONS += " check sort card coins history microphone tabs download send save star mail"
_DESTINATIONS = "home search add profile notifications chat heart compass settings grid bookmark cart people video"
_DESTINATIONS += " inbox mail music playlist artist album calendar wallet store"


def status_bar(canvas: Canvas) -> str:
    clock = canvas.text(canvas.words.value("clock"))
    if canvas.chance(0.1):
        canvas.note("ask_clock")
    rng = canvas.rng
    alerts = rng.sample(["mail", "chat", "download", "settings", "image", "shield"], rng.randint(0, 3))
    usual = {"wifi": 0.8, "cellular": 0.75, "battery": 1}
    rare = [key for key in canvas.words.indicators if key not in usual]
    signs = rng.sample(rare, rng.choice([0, 0, 1, 1, 2])) + [key for key in usual if canvas.chance(usual[key])]
    left, right = "".join(canvas.glyph(key, 14) for key in alerts), "".join(map(canvas.indicator, signs))
    parts = [clock, left, div("grow"), right] if canvas.chance(0.75) else [left, div("grow"), right, clock]
    return div("status bar", *parts, style="background:#000;color:#fff" if canvas.chance(0.25) else "")


def system_bar(canvas: Canvas) -> str:
    if canvas.chance(0.5):
        return div("handle")
    return div("system row spread", *(f"<span>{key}</span>" for key in canvas.rng.choice(["◀●■", "◁○□"])))


def search_field(canvas: Canvas) -> str:
    words = canvas.words
    before = canvas.glyph("search", 20) if canvas.chance(0.7) else ""
    after = canvas.icons(canvas.rng.randint(0, 2), "microphone clear camera scan tune", target=40)
    query = canvas.rng.choice([words.product().lower(), words.value("city"), words.value("word"), words.value("name")])
    return canvas.field(words.pattern("search_hints"), query, "shaded pill grow", before=before, after=after)


def top_bar(canvas: Canvas, title: str | None = None, searchable: bool = False) -> str:
    rng = canvas.rng
    leading_key = rng.choices(["back", "menu", "close", "profile", ""], [45, 22, 12, 5, 16])[0]
    leading = canvas.icon(leading_key, style="margin-right:8px") if leading_key else div("", style="width:12px")
    if searchable:
        middle = search_field(canvas)
    else:
        title = canvas.words.headline() if title is None else title
        heading = canvas.text(title, "title line") if title else ""
        if title:
            canvas.title_node = len(canvas.nodes) - 1
            canvas.note("ask_title")
        middle = div(f"column grow {'centred' if canvas.chance(0.25) else ''}", heading)
    trailing = canvas.icons(rng.randint(0, 1 if searchable else 2), _ACTIONS, target=rng.choice([40, 44, 48]))
    ending = rng.random()
    if ending < 0.4:
        trailing += canvas.icon("more", target=42)
    elif ending < 0.5 and not searchable:
        trailing += canvas.button(canvas.words.label(rng.choice(["accept", "refuse", "command"])), "flat")
    elif ending < 0.6 and not leading_key:
        trailing += canvas.icon(rng.choice(["close", "menu"]))
    return div("bar", leading, middle, trailing)


def tab_bar(canvas: Canvas) -> str:
    terms = canvas.words.labels("destination", canvas.rng.randint(2, 4))
    selected = canvas.rng.choice(terms)
    tabs = []
    for term in terms:
        tabs.append(canvas.label(term, "tab selected" if term is selected else "tab"))
        if term is selected:
            canvas.note("ask_selected")
    return div(f"bar {'spread' if canvas.chance(0.7) else ''}", *tabs, style="min-height:44px")


def chip_row(canvas: Canvas) -> str:
    style = canvas.rng.choice(["grey", "outlined"])
    names = [canvas.words.pattern(canvas.rng.choice(["nouns", "adjectives"])) for _ in range(canvas.rng.randint(3, 5))]
    return div("row padded", *(canvas.button(name, f"chip {style}") for name in names))


def navigation_bar(canvas: Canvas) -> str:
    count = canvas.rng.randint(3, 5)
    if canvas.chance(0.5):
        icons = canvas.icons(count, _DESTINATIONS, target=canvas.rng.choice([48, 56]))
        return div(f"bottom row spread {'shared' if canvas.chance(0.5) else ''}", icons)
    items = [
        canvas.group("column centred", canvas.icon(term.key, target=26, tappable=False), canvas.label(term, "small"))
        for term in canvas.words.labels("destination", count)
    ]
    return div("bottom row spread", *items)


def pager(canvas: Canvas, middle: str) -> str:
    """Arrows on both sides of something that has neighbours, such as a month or a banner."""
    thing, classes = canvas.words.pattern("things"), canvas.rng.choice(["", "", "tonal"])
    left, right = (
        canvas.icon(key, classes, name=canvas.words.pattern(pattern, thing=thing))
        for key, pattern in (("back", "step_back"), ("forward", "step_on"))
    )
    return div("row padded", left, div("column grow centred", middle), right)


def composer(canvas: Canvas) -> str:
    field = canvas.field(canvas.words.pattern("message_hints"), canvas.words.headline().lower(), "shaded pill grow")
    extras = canvas.icons(canvas.rng.randint(1, 3), "attach emoji camera image add microphone", target=40)
    return div("bottom row", extras, field, canvas.icon("send"), style="gap:2px")


def keyboard(canvas: Canvas) -> str:
    rows = [div("row", *(div("key", letter) for letter in row)) for row in ("qwertyuiop", "asdfghjkl", "zxcvbnm")]
    rows.append(div("row", div("key", ","), div("key space"), div("key", "."), div("key", "↵")))
    return canvas.mark(Node("KEYBOARD"), "keyboard", "".join(rows))
