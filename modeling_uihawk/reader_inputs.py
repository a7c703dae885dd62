"""Add meanings to what the processor found, and lay both out as the reader's and the fusion's tensors."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .reader_facts import WAYS

Mixture = dict[str, float]  # texts that something may say, each with its probability


def meanings_of(model: Any, texts: Sequence[str]) -> Tensor:
    """(texts, size), in the space that the reader gets its meanings in."""
    head = None if model.config.plain_meanings else model.reading["senses"]
    with torch.no_grad():
        vectors = model.sentence_encoder.embed(list(dict.fromkeys(texts)), model.device, head)
    return torch.stack([vectors[text] for text in texts])


class Vectors:
    """Of some texts and of the requests of a batch of `Candidates`, with the sense `head` or without."""

    def __init__(self, model: Any, head: nn.Module | None, batch: Sequence[Any], texts: Iterable[str]) -> None:
        self._sharpness, encoder, device = model.config.sense_sharpness, model.sentence_encoder, model.device
        self.texts = encoder.embed(list(dict.fromkeys(["", *texts])), device, head)
        requests = [(one.text, tuple(one.spans)) for one in batch]
        self.words = dict(zip(batch, encoder.embed_words(requests, device, head), strict=True))

    def mixed(self, mixtures: Sequence[Mixture]) -> tuple[Tensor, Tensor]:
        """(mixtures, texts) and (texts, size)"""
        places = {text: at for at, text in enumerate(dict.fromkeys(text for one in mixtures for text in one))}
        shares = np.zeros((len(mixtures), len(places)), np.float32)
        for row, mixture in zip(shares, mixtures, strict=True):
            for text, share in mixture.items():
                row[places[text]] = share
        vectors = _stacked(self.texts, [self.texts[text] for text in places])
        return as_tensor(shares, vectors.device), vectors

    def logits(self, candidates: Any) -> Tensor:
        """How well each element does what is asked, by the sense head alone. An icon may be any of its names."""
        shares, vectors = self.mixed(candidates.names)
        return (shares @ (self._sharpness * vectors @ self.words[candidates][0]).exp()).log()


class Meanings:
    """The vectors of all texts of a batch of the processor's `Candidates`."""

    def __init__(self, model: Any, sense_head: nn.Module | None, batch: Sequence[Any]) -> None:
        self._model, self._device = model, model.device
        texts = [text for one in batch for row in (one.texts, *one.around) for text in row]
        texts += [item.name for one in batch for item in one.items if item and item.embedding is None]
        if "earlier" in model.config.reader_facts:
            texts += [name for one in batch for name in one.earlier_screens.names]
        names = [text for one in batch for mixture in (*one.labels, *one.names) for text in mixture]
        if model.config.plain_meanings:
            own = Vectors(model, None, batch, texts)
            self.senses = None if sense_head is None else Vectors(model, sense_head, batch, names)
        else:
            own = self.senses = Vectors(model, sense_head, batch, texts + names)
        self._texts, self._words = own.texts, own.words

    def reader_inputs(self, candidates: Any, sense_logits: Tensor | None) -> dict[str, Tensor]:
        words, count, names = self._words[candidates], len(candidates.elements), self._model.config.reader_facts
        pairs = zip(candidates.items, candidates.texts, strict=True)
        items = _stacked(self._texts, [self._item(*pair) for pair in pairs])
        cosines = items @ words.T  # (items, 1 + words)
        if self.senses:  # the less sure an icon's names are, the shorter is its vector
            shares, vectors = self.senses.mixed(candidates.labels)
            cosines = (cosines + shares @ vectors @ self.senses.words[candidates].T) / 2
        whole, by_word = cosines[:, 0], cosines[:, 1:]
        sense = whole[:count] if sense_logits is None else sense_logits / self._model.config.sense_sharpness
        sense = torch.cat([sense, whole[count:]])
        best, best_sense = (functional.pad(one[:count], (0, 1)).max() for one in (whole, sense))
        around = _stacked(self._texts, [self._texts[text] for row in candidates.around for text in row]) @ words[0]
        facts = {
            "similarity": 2 * whole,
            "similarity_behind_best": 4 * (whole - best).clamp(-0.5, 0.5),
            "best_word_similarity": 2 * by_word.amax(1),
            "sense": 2 * sense,
            "sense_behind_best": 5 * (sense - best_sense).clamp(-0.5, 0.5),
            **{f"{way}_similarity": 2 * around[at :: len(WAYS)] for at, way in enumerate(WAYS)},
        }
        return {
            "words": words[1:],
            "word_facts": self._columns(candidates.word_facts, {}, names["words"]),
            "items": items,
            "item_facts": self._columns(candidates.item_facts, facts, names["items"]),
            "boxes": as_tensor(candidates.boxes, self._device),
            "links": self._columns(candidates.links, {"similarity": 2 * by_word.clamp(min=0) ** 2}, names["links"]),
            "screen": self._columns(candidates.screen_facts, {"best_sense": 2 * best_sense}, names["screen"]),
            **(self._earlier_screens(candidates, names["earlier"]) if "earlier" in names else {}),
            **(self._earlier_pixels(candidates) if self._model.config.reader_thumbnails else {}),
        }

    def _earlier_pixels(self, candidates: Any) -> dict[str, Tensor]:
        pixels, owners = candidates.earlier_pixels
        return {"pixels": as_tensor(pixels, self._device), "pixel_owners": as_tensor(owners, self._device)}

    def _earlier_screens(self, candidates: Any, names: Sequence[str]) -> dict[str, Tensor]:
        screens = candidates.earlier_screens
        cosines = _stacked(self._texts, [self._texts[name] for name in screens.names]) @ self._words[candidates].T
        sense, owners = cosines[:, 0], as_tensor(screens.owners, self._device)
        best = functional.pad(owners * sense, (0, 1)).amax(1) @ owners  # of each element's own screen
        facts = {
            "sense": 2 * sense,
            "sense_behind_best": 5 * (sense - best).clamp(min=-0.5),
            "best_word_similarity": 2 * cosines[:, 1:].amax(1),
        }
        return {"earlier": self._columns(screens.facts, facts, names), "owners": owners}

    def _item(self, item: Any, text: str) -> Tensor:
        if item and item.embedding is not None:
            return as_tensor(item.embedding, self._device)
        return self._texts[(item and item.name) or text]

    def _columns(self, given: Mapping[str, Any], own: Mapping[str, Tensor], names: Sequence[str]) -> Tensor:
        """The processor's facts become one tensor at once, as a hundred small ones take longer than the reader."""
        table = np.zeros((*np.shape(given[names[0]]), len(names)), np.float32)
        for at, name in enumerate(names):
            table[..., at] = 0 if name in own else given[name]
        columns = as_tensor(table, self._device)
        if places := [at for at, name in enumerate(names) if name in own]:
            columns[..., places] = torch.stack([own[names[at]] for at in places], -1)
        return columns


def _stacked(known: Mapping[str, Tensor], vectors: list[Tensor]) -> Tensor:
    """There may be none."""
    return torch.stack([known[""], *vectors])[1:]


def as_tensor(values: Any, device: torch.device) -> Tensor:
    return values if isinstance(values, Tensor) else torch.from_numpy(np.asarray(values, np.float32)).to(device)


def padded(rows: Sequence[dict[str, Tensor]]) -> dict[str, Tensor]:
    """Stack each entry, with zeros after the end of every axis."""
    batch = {}
    for name, first in rows[0].items():
        batch[name] = first.new_zeros(len(rows), *map(max, zip(*(row[name].shape for row in rows), strict=True)))
        for at, row in enumerate(rows):
            batch[name][at][tuple(map(slice, row[name].shape))] = row[name]
    return batch
