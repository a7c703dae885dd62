"""What generated apps and their users say. Each split keeps some wordings to itself."""

import copy
import random
import re
import string
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..synthetic.lexicon import LANGUAGES, Lexicon, Term, icon_terms, label_terms
from .intents import ICONS, Intent, icon_descriptions, label_intents

SPLITS = ("train", "wide", "validation", "test")  # `wide` is `train`, with many controls from the list of intents
_FOLDER = Path(__file__).parent / "vocabulary"
_CHOICE = re.compile(r"<([^<>]*)>")
_ALWAYS_TAUGHT = 5  # of a choice's alternatives, which start with the commonest
_POOL = 400  # made-up values of a kind; few, so that their meanings are computed once
_OLDER_GROUPS = {"button": "button", "command": "button", "destination": "row", "setting": "row"}


@dataclass(frozen=True)
class Control:
    kind: str
    names: tuple[str, ...]
    purposes: tuple[str, ...]
    extra: tuple[str, ...] = ()  # a choice's options, a field's kind of value, or an icon's key
    split: str = ""  # the only one that may ask for it by its purposes


@dataclass(frozen=True)
class Topic:
    names: tuple[str, ...]
    controls: list[Control]


def _share(text: str, parts: int) -> int:
    return zlib.crc32(text.encode()) % parts


def _control(kind: str, cells: list[str], language: str, is_shared: bool) -> Control:
    at = LANGUAGES.index(language)
    extra = cells[4 + at] if kind == "choice" else "".join(cells[4:5])
    split = "" if is_shared else {0: "test", 1: "validation"}.get(_share(cells[0], 9), "train")
    return Control(kind, tuple(cells[at].split(";")), tuple(cells[2 + at].split(";")), tuple(extra.split(";")), split)


@cache
def _groups(language: str) -> tuple[list[Topic], dict[str, list[Control]]]:
    """The topics; and controls by their kind, or by the group that they are listed in."""
    topics, pools = list[Topic](), dict[str, list[Control]]()
    for line in (_FOLDER / "topics.txt").read_text("utf-8").splitlines():
        first, *cells = (cell.strip(" []") for cell in line.split("|"))
        if line.startswith("["):
            group = "" if cells else first
            topics += [Topic(tuple([first, *cells][LANGUAGES.index(language)].split(";")), [])] if cells else []
        elif not line.startswith("#"):
            control = _control(first, cells, language, is_shared=bool(group))
            pools.setdefault(group or first, []).append(control)
            topics[-1].controls.extend([] if group else [control])
    for group, kind in _OLDER_GROUPS.items():
        pools[kind] += [
            Control(kind, term.names, term.purposes, (term.key,), "train") for term in label_terms(language, group)
        ]
    return topics, pools


@cache
def _of_intents(language: str, kind: str, split: str) -> list[Control]:
    """Far more controls to ask for by purpose. Validation has the purposes that are kept back."""
    return [
        Control(kind, intent.labels[language], intent.purposes[language], ("",), split)
        for intent in label_intents(split == "validation")
        if intent.purposes[language]
    ]


def taught_intents() -> list[Intent]:
    """Those of the lists, the topics and the icons, without any purpose that a held-out control has."""
    found, (english, chinese) = [*label_intents()], (_groups(language) for language in LANGUAGES)
    for topic, translated in zip(english[0], chinese[0], strict=True):
        pairs = zip(topic.controls, translated.controls, strict=True)
        found += [_intent(topic.names[0], pair) for pair in pairs if pair[0].split == "train"]
    for file_name in ("icons.txt", "indicators.txt"):
        for pair in zip(*(icon_terms(language, file_name).values() for language in LANGUAGES), strict=True):
            icon = _intent(ICONS, pair)
            purposes = {key: own + icon_descriptions(pair[0].names[0], key) for key, own in icon.purposes.items()}
            found.append(icon._replace(purposes=purposes))
    controls = (one for _, pools in (english, chinese) for pool in pools.values() for one in pool)
    held_out = {text for one in controls if one.split not in ("", "train") for text in one.purposes}
    return [
        one._replace(
            purposes={key: tuple(text for text in own if text not in held_out) for key, own in one.purposes.items()}
        )
        for one in found
    ]


def _intent(group: str, pair: Sequence[Control | Term]) -> Intent:
    english, chinese = pair
    return Intent(group, {"en": english.names, "zh": chinese.names}, {"en": english.purposes, "zh": chinese.purposes})


@cache
def _phrases(file_name: str = "phrases.yaml") -> dict[str, Any]:
    return yaml.safe_load((_FOLDER / file_name).read_text("utf-8"))


@cache
def _made_up(language: str, split: str, kind: str, number: int) -> str:
    rng = random.Random(f"{split}-{kind}-{number}")
    lexicon = Lexicon(language, rng)
    if kind == "code":
        return "".join(rng.choices(string.ascii_letters + string.digits, k=rng.randint(2, 8)))
    if kind in ("digits", "number"):
        return str(rng.randint(1, 10 ** rng.randint(*((4, 11) if kind == "digits" else (1, 3)))))
    if kind in ("phrase", "product", "sentence"):
        return getattr(lexicon, kind.replace("phrase", "headline"))()
    return lexicon.value(kind)


class Words:
    """Draws words in one language, for one of `SPLITS`."""

    def __init__(self, language: str, split: str, rng: random.Random) -> None:
        self.language, self.split, self.rng = language, split, rng
        self.topics, self.pools = _groups(language)
        if split in ("wide", "validation"):
            self.pools = self.pools | {
                kind: self.pools[kind] + _of_intents(language, kind, split) for kind in ("row", "button")
            }
        self.phrases: dict[str, Any] = _phrases()[language]
        self.space = " " if language == "en" else ""

    def say(self, phrase: str, /, **values: str) -> str:
        text = self.rng.choice(self.phrases[phrase])
        while "<" in text:  # innermost first
            text = _CHOICE.sub(lambda match: self._alternative(match[1].split("|")), text)
        return text.format(**values)

    def with_phrases(self, file_name: str) -> "Words":
        """These words, and the phrases of another file in `vocabulary/`."""
        words = copy.copy(self)
        words.phrases = self.phrases | _phrases(file_name)[self.language]
        return words

    def noun(self, role: str) -> str:
        return self.rng.choice(self.phrases["nouns"].get(role, self.phrases["nouns"]["row"]))

    def listed(self, parts: list[str]) -> str:
        comma, last = self.phrases["list"]
        last = self.rng.choice([comma, last, last])
        return last.join(filter(None, [comma.join(parts[:-1]), parts[-1]]))

    def value(self, kind: str) -> str:
        """`code`, `digits`, `number`, `phrase`, `product`, `sentence`, or what `Lexicon.value` takes."""
        return _made_up(self.language, self.split, kind, self.rng.randrange(_POOL))

    def control(self, kind: str, topic: Topic | None = None) -> Control:
        """Mostly one of the topic's. Other splits than `train` favour their own, which they can ask for by purpose."""
        pool = self.pools[kind]
        own = [control for control in pool if control.split == self.split] if self.split != "train" else []
        on_topic = [control for control in topic.controls if control.kind == kind] if topic else []
        if own and self.rng.random() < 0.5:
            return self.rng.choice(own)
        return self.rng.choice(on_topic if on_topic and self.rng.random() < 0.75 else pool)

    def purposes(self, control: Control | None) -> tuple[str, ...]:
        return (
            control.purposes
            if control and control.split in ("", self.split, self.split.replace("wide", "train"))
            else ()
        )

    def _alternative(self, choices: list[str]) -> str:
        if self.split != "test":
            choices = [text for at, text in enumerate(choices) if at < _ALWAYS_TAUGHT or _share(text, 5)]
        return self.rng.choice(choices)
