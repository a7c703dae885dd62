"""What a screen says in a sentence: in a dialog over it, in a bar at its foot, or among its content."""

from dataclasses import replace

from devices_uihawk.generated.view import Shown

from .blocks import across, ask_about_buttons
from .page import Page


def sentence(page: Page, x: float, y: float, align: float = 0) -> Shown:
    """Its questions ask for one of its parts."""
    pattern, kind, *questions = page.rng.choice(page.words.phrases["sentences"]).split("|")
    value = page.value(page.rng.choice(kind.split(",")))
    line = page.text(pattern.format(v=value), x, y, 0.9, align=align)
    page.ask("sentence", page.rng.choice(questions), value, [line])
    return line


def snackbar(page: Page) -> None:
    y = page.height - page.rng.uniform(70, 110)
    if page.y > y - 20:
        return
    line = sentence(page, page.left, y) if page.chance(0.5) else page.text(page.words.say("alert"), page.left, y, 0.9)
    page.ask("notice", page.words.say("ask_snackbar"), line.text, [line])
    if page.span(line.text) < page.width - 120 and page.chance(0.6):
        button = page.text(page.words.say("snackbar_button"), page.right, y, 0.9, "button", 1)
        page.ask("notice", page.words.say("ask_snackbar_button"), button.text, [button])


def dialog(page: Page) -> None:
    """It dims the page, about which nothing is asked any more."""
    words, rng = page.words, page.rng
    top, is_in_view = page.height * rng.uniform(0.3, 0.45), page.chance(0.7)
    hidden = (top - 30) * page.scale, (top + 150) * page.scale
    page.shown = [
        one._replace(dimmed=is_in_view) for one in page.shown if not hidden[0] < one.box.center[1] < hidden[1]
    ]
    page.icons = [
        replace(one, covered=is_in_view) for one in page.icons if not hidden[0] < one.box.center[1] < hidden[1]
    ]
    page.questions = []
    x, align = rng.choice([(48, 0), (page.width / 2, 0.5)])
    if page.chance(0.8):
        title = page.text(words.say("dialog_title"), x, top, 1.25, "title", align)
        page.ask("title", words.say("ask_dialog_title"), title.text, [title])
    is_asking = page.chance(0.45)
    line = page.text(words.say("dialog_question"), x, top + 42, 0.9, align=align) if is_asking else None
    line = line or sentence(page, x, top + 42, align)
    page.ask("notice", words.say("ask_dialog"), line.text, [line])
    labels = rng.choice(words.phrases["dialog_buttons"]).split(",")
    ask_about_buttons(page, across(page, labels, top + rng.uniform(90, 125), "button"))
