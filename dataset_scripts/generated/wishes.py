"""Plain lists of labels and icons, each with queries that say what one of them is for in other words."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from devices_uihawk.generated.intents import ICONS, Intent
from devices_uihawk.generated.words import Words, taught_intents
from devices_uihawk.synthetic.lexicon import LANGUAGES, icon_terms
from processing_uihawk import Box, Element
from processing_uihawk.elements import type_of

from ..folder import PlacedRow
from .tree_rows import Tree, query_row

Entry = tuple[str, str]  # a role and a text
_LABELS, _OF_ONE_GROUP = 14, 9  # on a screen
_FEWEST, _MOST = 8, 10  # wishes for a screen
_SIZE, _ROW, _LINE = (720, 1520), 84, 36  # pixels


def wish_rows(amount: int, seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    return islice(_wish_rows(seed, chinese_share), amount)


def list_rows(name: str, language: str, entries: list[Entry], queries: dict[str, Entry]) -> Iterator[PlacedRow]:
    """Neighbouring rows share a list, so that its labels are encoded once."""
    tree = Tree(name, _SIZE, [_placed(role, text, at) for at, (role, text) in enumerate(entries)])
    for number, (query, right) in enumerate(queries.items()):
        row = query_row(f"{name}-{number}", tree, query, tree.elements[entries.index(right)].box)
        yield [(f"grounding_{language}", "train")], row


def _wish_rows(seed: int, chinese_share: float) -> Iterator[PlacedRow]:
    intents, groups = taught_intents(), defaultdict[str, list[Intent]](list)
    for intent in intents:
        groups[intent.group].append(intent)
    weights = list(map(_weight, intents))
    icons = {name.casefold(): term.names[0] for term in icon_terms("en").values() for name in term.names[:2]}
    for number in count():
        rng = random.Random(name := f"wish-{seed}-{number}")
        words = Words("zh" if rng.random() < chinese_share else "en", "train", rng)
        # Now and then the screen is in the other language.
        language = rng.choice(LANGUAGES) if rng.random() < 0.12 else words.language
        group = groups[rng.choices(intents, weights)[0].group]
        listed, taken = dict[Entry, Intent](), set[str]()
        for one in (*rng.sample(group, min(_OF_ONE_GROUP, len(group))), *rng.choices(intents, weights, k=2 * _LABELS)):
            if len(listed) < _LABELS and taken.isdisjoint(_names(one)):
                listed.setdefault(_entry(one, language, icons, rng), one)
                taken |= _names(one)
        wanted = sorted(listed, key=lambda entry: rng.expovariate(_weight(listed[entry])))
        wishes = {_wish(listed[entry], words): entry for entry in wanted[: rng.randint(_FEWEST, _MOST)]}
        entries = [*listed, ("text", _trap(rng.choice(list(wishes)), words))]
        yield from list_rows(name, words.language, rng.sample(entries, len(entries)), wishes)


def _weight(intent: Intent) -> int:
    """The more there is to learn, the more."""
    return 1 + sum(map(len, intent.purposes.values())) // 4


def _names(intent: Intent) -> set[str]:
    return {text.casefold() for own in (*intent.labels.values(), *intent.purposes.values()) for text in own}


def _wish(intent: Intent, words: Words) -> str:
    """A purpose, or another name."""
    rng, names, purposes = words.rng, intent.labels[words.language], intent.purposes[words.language]
    if rng.random() < len(purposes) / (len(purposes) + len(names) / 3):
        return words.say("wish", x=rng.choice(purposes))
    if rng.random() < 0.5:
        return rng.choice(names)
    return words.say(rng.choice(["tap", "open", "named"]), x=rng.choice(names), noun=words.noun("icon"))


def _entry(intent: Intent, language: str, icons: dict[str, str], rng: random.Random) -> Entry:
    if intent.group == ICONS:
        return "icon", intent.labels["en"][0]
    if rng.random() < 0.2 and (icon := icons.get(rng.choice(intent.labels["en"]).casefold())):
        return "icon", icon
    return "row", rng.choice(intent.labels[language])


def _trap(wish: str, words: Words) -> str:
    """A sentence that shares the wish's last words, and does nothing."""
    return words.say("prose", x=" ".join(wish.split()[-2:]) if words.space else wish[-3:], v=wish)


def _placed(role: str, text: str, at: int) -> Element:
    width = _LINE if role == "icon" else min(len(text.encode()) * _LINE * 0.4, _SIZE[0] - 2 * _LINE)
    box = Box(_LINE, (at + 1) * _ROW, _LINE + round(width), (at + 1) * _ROW + _LINE)
    return Element(type_of(role, text), box, text, (), role, False, False, False)
