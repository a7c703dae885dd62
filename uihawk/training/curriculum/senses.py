"""Teach the sense head to match what is wanted with the label or icon that does it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import set_seed

from devices_uihawk.generated.senses import Sense, label_senses, senses
from devices_uihawk.generated.words import Words
from devices_uihawk.synthetic.lexicon import LANGUAGES, icon_terms
from modeling_uihawk.sense_head import SenseHead

from ...reading.meaning import SentenceEncoder
from ...reading.senses import SHARPNESS, icon_label
from ..recipe import ReadStage
from .fitting import Batches, fit
from .workshop import Workshop

_TOGETHER, _GROUPS, _TRAPS = 12, 4, 6  # a batch has so many senses from each of so many groups, and sentences
_ICONS = "icons"


class _Matching(nn.Module):
    def __init__(self, encoder: SentenceEncoder) -> None:
        super().__init__()
        self.head = SenseHead(encoder.size)
        self._embedded = encoder.adapted(self.head).embedded  # not a module, so the encoder is not saved

    def forward(self, wishes: list[str], labels: list[str], is_also_right: Tensor) -> dict[str, Tensor]:
        """Each wish goes with the label in its place. The further labels are traps."""
        wished, labelled = self._embedded(wishes), self._embedded(labels)
        logits = (SHARPNESS * wished @ labelled.T).masked_fill(is_also_right, -1e4)
        own = torch.arange(len(wishes), device=logits.device)
        return {"loss": functional.cross_entropy(logits, own) + 0.5 * functional.cross_entropy(logits.T[own], own)}


def learn_senses(shop: Workshop, stage: ReadStage) -> None:
    set_seed(shop.recipe.seed)
    matching = fit(
        _Matching(shop.encoder),
        shop.root / "read" / "senses",
        stage.senses,
        shop.origin | {"batches": stage.sense_batches},
        lambda: _batches(stage.sense_batches, random.Random(shop.recipe.seed)),
    )
    shop.model.set_reading_head("senses", matching.head)


def _batches(count: int, rng: random.Random) -> Batches:
    words = {language: Words(language, "train", rng) for language in LANGUAGES}
    taught, groups = list(taught_senses(words)), defaultdict[str, list[Sense]](list)
    for sense in taught:  # more often, the more there is to learn
        groups[sense.group] += [sense] * (1 + sum(map(len, sense.purposes.values())) // 4)
    icons = {
        name.casefold(): icon_label(term.names[0]) for term in icon_terms("en").values() for name in term.names[:2]
    }

    def collate(_: int) -> dict[str, Any]:
        drawn = rng.choices(list(groups.values()), list(map(len, groups.values())), k=_GROUPS)
        chosen = [sense for group in drawn for sense in rng.sample(group, min(_TOGETHER, len(group)))]
        chosen = list({id(sense): sense for sense in chosen}.values())
        language = rng.choices(LANGUAGES, (3, 2))[0]
        pairs = [_pair(sense, words[language], icons) for sense in chosen]
        traps = [_trap(wish, words[language]) for wish, _ in rng.sample(pairs, min(_TRAPS, len(pairs)))]
        names = [{name.casefold() for own in sense.labels.values() for name in own} for sense in chosen]
        is_twin = [
            [
                own is not other and (bool(own & other) or pair[1] == rival[1])
                for other, rival in zip(names, pairs, strict=True)
            ]
            for own, pair in zip(names, pairs, strict=True)
        ]
        return {
            "wishes": [wish for wish, _ in pairs],
            "labels": [label for _, label in pairs] + traps,
            "is_also_right": functional.pad(torch.tensor(is_twin), (0, len(traps))),
        }

    return range(count), collate


def _pair(sense: Sense, words: Words, icons: dict[str, str]) -> tuple[str, str]:
    """A purpose or another name, and a label. Now and then the screen is in the other language, or has an icon."""
    rng, language = words.rng, words.language
    names, purposes = sense.labels[language], sense.purposes[language]
    label = rng.choice(sense.labels[rng.choice(LANGUAGES) if rng.random() < 0.12 else language])
    if sense.group == _ICONS:
        label = icon_label(sense.labels["en"][0])
    elif rng.random() < 0.2:
        label = icons.get(rng.choice(sense.labels["en"]).casefold(), label)
    if purposes and rng.random() < len(purposes) / (len(purposes) + len(names) / 3):
        return words.say("wish", x=rng.choice(purposes)), label
    name = rng.choice(names)
    if rng.random() < 0.5:
        return name, label
    return words.say(rng.choice(["tap", "open", "named"]), x=name, noun=words.noun("icon")), label


def _trap(wish: str, words: Words) -> str:
    """A heading or a sentence that shares the wish's last words, and does nothing."""
    ending = " ".join(wish.split()[-2:]) if words.space else wish[-3:]
    return words.say("prose", x=ending, v=wish)


def taught_senses(words: dict[str, Words]) -> Iterator[Sense]:
    """All senses, with no purpose that a held-out control has."""
    controls = [(own.language, one) for own in words.values() for pool in own.pools.values() for one in pool]
    held_out = {text for _, one in controls if one.split not in ("", "train") for text in one.purposes}
    for sense in (*label_senses(), *_of_topics(words), *_of_icons()):
        yield sense._replace(
            purposes={key: tuple(text for text in own if text not in held_out) for key, own in sense.purposes.items()}
        )


def _of_topics(words: dict[str, Words]) -> Iterator[Sense]:
    for topics in zip(*(own.topics for own in words.values()), strict=True):
        for twins in zip(*(topic.controls for topic in topics), strict=True):
            if twins[0].split == "train":
                yield _sense(topics[0].names[0], twins)


def _of_icons() -> Iterator[Sense]:
    further = {sense.labels["en"][0]: sense.purposes for sense in senses("icons.txt")}
    for file_name in ("icons.txt", "indicators.txt"):
        for key, term in icon_terms("en", file_name).items():
            sense = _sense(_ICONS, [icon_terms(language, file_name)[key] for language in LANGUAGES])
            more = further.get(icon_label(term.names[0]), {})
            yield sense._replace(purposes={key: own + more.get(key, ()) for key, own in sense.purposes.items()})


def _sense(group: str, twins: Sequence[Any]) -> Sense:
    """`twins` are a control or a term in each language."""
    by_language = dict(zip(LANGUAGES, twins, strict=True))
    return Sense(
        group,
        {key: one.names for key, one in by_language.items()},
        {key: one.purposes for key, one in by_language.items()},
    )
