"""What can lie on top of a page."""

from collections.abc import Callable

from . import blocks
from .canvas import Canvas, div


def dialog(canvas: Canvas) -> str:
    rng, words = canvas.rng, canvas.words
    parts = [canvas.text(words.headline(), "title")]
    canvas.title_node = len(canvas.nodes) - 1
    if canvas.chance(0.3):
        parts.append(div("", *blocks.choice_rows(canvas, rng.randint(2, 5))))
    else:
        parts.append(canvas.text(words.sentence() if canvas.chance(0.6) else words.paragraph(), "muted"))
    answers = [words.label("refuse"), words.label("accept")]
    if canvas.chance(0.7):
        parts.append(div("row end", *(canvas.button(term, "flat") for term in answers)))
    else:
        parts += [canvas.button(term, rng.choice(["", "grey", "outlined"])) for term in reversed(answers)]
    closer = div("row end", canvas.icon("close", target=36), style="margin:-14px -8px") if canvas.chance(0.3) else ""
    return div("scrim", div("panel dialog stack", closer, *parts))


def sheet(canvas: Canvas) -> str:
    count = canvas.rng.randint(2, 6)
    header = div("row apart padded", canvas.text(canvas.words.headline(), "title"), canvas.icons(1, "close expand"))
    if canvas.chance(0.6):
        rows = blocks.link_rows(canvas, canvas.words.labels("command", count))
    else:
        rows = [*blocks.choice_rows(canvas, count), blocks.buttons(canvas, 1)]
    return div("scrim", div("panel sheet", div("handle", style="width:36px"), header, *rows))


def drawer(canvas: Canvas) -> str:
    words = canvas.words
    account = [canvas.picture(56, 56, "round"), canvas.text(words.value("name"), "strong")]
    account.append(canvas.text(words.value("email"), "small muted"))
    rows = blocks.link_rows(canvas, words.labels("destination", canvas.rng.randint(5, 11)))
    return div("scrim", div("panel drawer", div("column padded", *account), *rows))


def menu(canvas: Canvas) -> str:
    return div("panel menu", *blocks.link_rows(canvas, canvas.words.labels("command", canvas.rng.randint(3, 6))))


OVERLAYS: dict[Callable[[Canvas], str], int] = {dialog: 8, sheet: 4, drawer: 4, menu: 4}
