"""Episodes of one step that ask for a scroll, a button or some typing. They are right on any screen."""

from collections.abc import Iterator
from itertools import islice, starmap

from devices_uihawk.generated.lessons import Mark, span_of
from devices_uihawk.generated.requests import SYSTEM_ACTIONS
from devices_uihawk.generated.words import Words
from devices_uihawk.synthetic.lexicon import Lexicon
from processing_uihawk import Action

from ..folder import PlacedRow
from .questions.page import Page
from .questions.rows import elements_of, training_pages
from .tree_rows import Step, Tree, episode_row

_PHRASES = (*SYSTEM_ACTIONS, "scroll_up", "scroll_down", "scroll_left", "scroll_right", "type", "type")
_A_SCREEN = 6
_VALUES = ("word", "phrase", "first_name", "city", "email", "digits", "code", "url", "file_path", "sentence")


def command_rows(amount: int, seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    screens = starmap(_on_screen, training_pages(f"command-{seed}", chinese_share))
    return islice((row for rows in screens for row in rows), amount)


def _on_screen(name: str, words: Words, page: Page) -> Iterator[PlacedRow]:
    rng, language = words.rng, words.language
    lexicon = Lexicon(language, rng)
    tree = Tree(name, page.size, elements_of(page))
    for number, phrase in enumerate(rng.sample(_PHRASES, _A_SCREEN)):
        value = words.value(rng.choice(_VALUES))
        text, action = lexicon.pattern(phrase, value=value), SYSTEM_ACTIONS.get(phrase, Action("TYPE", text=value))
        if action.text and f'"{value}"' in text and rng.random() < 0.3:  # a mark within quotes is part of the text
            action = Action("TYPE", text=value + rng.choice("?!.:"))
            text, value = text.replace(value, str(action.text)), str(action.text)
        if not action.text and rng.random() < 0.35:  # its reason may well name something on the screen
            about = rng.choice([one.text for one in page.shown if one.text] + list(rng.choice(words.topics).names))
            text = words.say("scroll_for" if action.direction else "leave", v=text, x=about.lower())
        text = text[0].upper() + text[1:] if rng.random() < 0.6 and not text.startswith(value) else text
        marks = [Mark(0, len(text), "here")]
        marks += [Mark(*span, "value") for span in [action.text and span_of(value, text, (0, len(text)))] if span]
        task, row = episode_row(f"{name}-{number}", text, [Step(tree, [action], marks, action)])
        yield [(f"{task}_{language}", "train")], row
