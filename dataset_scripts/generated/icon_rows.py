"""Queries and steps that ask for any icon on a screen, also one in the status bar or one that only decorates."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, starmap

from devices_uihawk.generated.intents import icon_descriptions
from devices_uihawk.generated.lessons import Mark
from devices_uihawk.generated.words import Words
from devices_uihawk.synthetic.lexicon import Lexicon, icon_terms
from processing_uihawk import Action, Element

from ..folder import PlacedRow
from .questions.page import Page
from .questions.rows import elements_of, training_pages
from .tree_rows import Step, Tree, episode_row, query_row

_STATUS_BAR = 26  # points
_COMMON = 60  # the first icons of the list, which most apps have
_A_SCREEN = 5


def icon_rows(amount: int, seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    screens = starmap(_on_screen, training_pages(f"icon-{seed}", chinese_share))
    return islice((row for rows in screens for row in rows), amount)


def _on_screen(name: str, words: Words, page: Page) -> Iterator[PlacedRow]:
    rng, language = words.rng, words.language
    for _ in range(rng.randint(2, 6)):
        page.icon(rng.uniform(0, page.width), rng.choice([page.height - 30, rng.uniform(90, page.height - 30)]))
    elements, sources = list[Element](), dict[Element, tuple[str, str]]()
    for element in elements_of(page):
        if element.role == "icon":
            source = _source(element, page)
            element = replace(element, text=icon_terms("en", source[0])[source[1]].names[0])
            sources[element] = source
        elements.append(element)
    tree, uses = Tree(name, page.size, elements), Counter(key for _, key in sources.values())
    texts = [one.text for one in elements if one.type == "TEXT" and len(one.text) < 24]
    icons = [one for one, (_, key) in sources.items() if uses[key] == 1]
    if len(pictures := [one for one in elements if one.role == "picture"]) == 1 and texts:
        query = words.say("picture", x=rng.choice(texts[:4]))
        yield [(f"grounding_{language}", "train")], query_row(f"{name}-picture", tree, query, pictures[0].box)
    for number, icon in enumerate(rng.sample(icons, min(len(icons), _A_SCREEN))):
        file_name, key = sources[icon]
        term = icon_terms(language, file_name)[key]
        query = rng.choice(rng.choice([term.names, icon_descriptions(icon.text, language) or term.names]))
        if any(query.casefold() in text.casefold() for text in texts):
            continue
        if term.purposes and rng.random() < 0.4:
            text = rng.choice([Lexicon(language, rng).pattern("click_icon", name=query), rng.choice(term.purposes)])
            step = Step(tree, [click := Action("CLICK", bbox=icon.box)], [Mark(0, len(text), "here")], click)
            task, row = episode_row(f"{name}-{number}", text, [step])
            yield [(f"{task}_{language}", "train")], row
            continue
        if term.purposes and rng.random() < 0.35:  # a description often says what the icon acts on
            query += words.space + rng.choice([*texts[:4], *rng.choice(words.topics).names[:2]]).lower()
        yield [(f"grounding_{language}", "train")], query_row(f"{name}-{number}", tree, query, icon.box)


def _source(icon: Element, page: Page) -> tuple[str, str]:
    """The file and the key of what it shows."""
    if icon.box.y2 < _STATUS_BAR * page.scale:
        return "indicators.txt", page.rng.choice(list(icon_terms("en", "indicators.txt")))
    return "icons.txt", page.rng.choice(list(icon_terms("en", "icons.txt"))[: _COMMON if page.chance(0.7) else None])
