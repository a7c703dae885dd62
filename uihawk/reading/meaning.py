"""What short texts mean, in any language, by a sentence encoder."""

import warnings
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from modeling_uihawk.sense_head import SenseHead
from processing_uihawk.letters import spans_of

from .words import MOST_WORDS

_LONGEST_TEXT, _LONGEST_REQUEST = 48, 160  # tokens
_TEXTS_AT_ONCE = 32


class SentenceEncoder:
    """It remembers the last `capacity` texts, as most of a screen's were on the one before."""

    def __init__(self, name: str | None, device: torch.device, capacity: int = 4096) -> None:
        self.name, self.device, self._capacity = name, device, capacity
        self._texts: OrderedDict[str, np.ndarray] = OrderedDict()
        self._requests: OrderedDict[str, np.ndarray] = OrderedDict()

    @cached_property
    def _parts(self) -> Any:
        if not self.name:
            return None
        try:
            return AutoTokenizer.from_pretrained(self.name), AutoModel.from_pretrained(self.name).to(self.device)
        except Exception as error:  # a damaged file raises whatever its reader happens to meet
            is_absent = isinstance(error, OSError) and "not a valid JSON" not in str(error)
            cause = "is not on this machine and could not be downloaded" if is_absent else "is damaged in the cache"
            warnings.warn(f"{self.name} {cause}; only letters are matched.", stacklevel=1)
            return None

    @property
    def is_available(self) -> bool:
        return self._parts is not None

    @property
    def size(self) -> int:
        return self._parts[1].config.hidden_size

    def adapted(self, head: SenseHead) -> "SentenceEncoder":
        """Another encoder, which shares this one's weights and runs them with the head's adapters."""
        twin, (tokenizer, model) = SentenceEncoder(self.name, self.device, self._capacity), self._parts
        twin._parts = tokenizer, head.adapted(model.requires_grad_(False))
        return twin

    def embedded(self, texts: Sequence[str]) -> Tensor:
        """As `of_texts`, for training: nothing is remembered, and gradients flow."""
        tokenizer, model = self._parts
        order, found = sorted(range(len(texts)), key=lambda at: len(tokenizer.tokenize(texts[at].lower()))), []
        for part in np.array_split(order, min(3, len(order))):  # of a like length, so that little is padded
            inputs = tokenizer([texts[at].lower() for at in part], padding=True, return_tensors="pt").to(self.device)
            found.append((model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1))
        return torch.nn.functional.normalize(torch.cat(found)[np.argsort(order)], dim=-1)

    def closeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine between `text` and each of the others; none if there is no model."""
        return (self.of_texts(others) @ self.of_texts([text])[0]).tolist() if others and self.is_available else []

    def of_texts(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, size), each of length 1; but 0 for an empty text."""
        keys = [text.lower() for text in texts]  # buttons in capitals split into odd pieces
        for text, states, _ in self._encoded({key for key in keys if key not in self._texts}, _LONGEST_TEXT):
            self._texts[text] = _unit(states.mean(0)) * bool(text)
        return np.array(self._recalled(self._texts, keys), np.float32).reshape(len(keys), self.size)

    def of_requests(self, requests: Sequence[str]) -> list[np.ndarray]:
        """For each, (1 + words, size): its meaning, and then each word's in its context."""
        for text, states, offsets in self._encoded(
            {one for one in requests if one not in self._requests}, _LONGEST_REQUEST
        ):
            spans = np.array(spans_of(text)[:MOST_WORDS]).reshape(-1, 2)
            overlaps = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])
            self._requests[text] = _unit(np.concatenate([states.mean(0)[None], overlaps.astype(np.float32) @ states]))
        return self._recalled(self._requests, requests)

    def _recalled(self, memory: OrderedDict[str, np.ndarray], keys: Sequence[str]) -> list[np.ndarray]:
        found = [memory[key] for key in keys]
        for key in keys:
            memory.move_to_end(key)
        while len(memory) > self._capacity:
            memory.popitem(last=False)
        return found

    def _encoded(self, texts: Iterable[str], longest: int) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
        """Each text with its tokens' states, and their spans."""
        tokenizer, model = self._parts
        if not (ordered := sorted(texts)):
            return
        lowered = [text.lower() if len(text.lower()) == len(text) else text for text in ordered]
        tokens = tokenizer(lowered, truncation=True, max_length=longest, return_offsets_mapping=True)
        by_length = sorted(range(len(ordered)), key=lambda at: len(tokens["input_ids"][at]))  # so that little is padded
        for start in range(0, len(ordered), _TEXTS_AT_ONCE):
            part = by_length[start : start + _TEXTS_AT_ONCE]
            inputs = tokenizer.pad({"input_ids": [tokens["input_ids"][at] for at in part]}, return_tensors="pt")
            with torch.no_grad():
                states: Tensor = model(**inputs.to(self.device)).last_hidden_state.float().cpu()
            for at, own in zip(part, states.numpy(), strict=True):
                offsets = np.array(tokens["offset_mapping"][at])
                yield ordered[at], own[: len(offsets)], offsets


def _unit(vectors: np.ndarray) -> np.ndarray:
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)).astype(np.float16)
