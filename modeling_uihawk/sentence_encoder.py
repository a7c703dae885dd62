"""The pinned sentence encoder, which gives the reader the meaning of short texts in any language."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer
from transformers.utils import CONFIG_NAME, SAFE_WEIGHTS_NAME, cached_file

from .configuration_uihawk import UIHawkConfig

_LONGEST_TEXT, _LONGEST_REQUEST = 48, 160  # tokens
_CPU_TOKENS, _GPU_TOKENS = 200, 8000  # at once; on a CPU more are no faster, and pad more
_TEXTS_KEPT, _REQUESTS_KEPT = 1 << 14, 1 << 10
_adapters: ContextVar[nn.Module | None] = ContextVar("adapters", default=None)
Spans = tuple[tuple[int, int], ...]


class SentenceEncoder:
    """Its weights are frozen and stay in their own repository, so it is no module. It loads on first use."""

    def __init__(self, config: UIHawkConfig) -> None:
        self.name, self.revision = config.sentence_encoder, config.sentence_encoder_revision
        self.download_options: dict[str, Any] = {}
        self.capacity = 1  # times as many vectors are kept; training raises it before the first use

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def fetch(self) -> None:
        """Download it, or raise if that cannot be done. That is quicker than loading it."""
        with self._required():
            for name in (CONFIG_NAME, SAFE_WEIGHTS_NAME):
                cached_file(self.name, name, revision=self.revision, **self.download_options)

    @contextmanager
    def _required(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a damaged file raises whatever its reader happens to meet
            raise OSError(
                f"The sentence encoder {self.name!r} is a part of this model, and is missing or damaged; "
                "check the connection to the Hugging Face Hub, or point HF_HOME at a cache that has it."
            ) from error

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        options = {"revision": self.revision, **self.download_options}
        with self._required():
            tokenizer = AutoTokenizer.from_pretrained(self.name, **options)
            model = AutoModel.from_pretrained(self.name, use_safetensors=True, **options)
        layers = next(part for part in model.modules() if isinstance(part, nn.ModuleList))
        for at, layer in enumerate(layers):
            layer.register_forward_pre_hook(partial(_adapt, len(layers), at))
        return tokenizer, model.requires_grad_(False)

    @cached_property
    def _slots(self) -> list[Callable[..., list[Tensor]]]:
        """For texts and for requests. A slot is empty until its batch has been encoded."""
        return [lru_cache(self.capacity * size)(lambda *key: []) for size in (_TEXTS_KEPT, _REQUESTS_KEPT)]

    def embed(self, texts: Sequence[str], device: torch.device, adapters: nn.Module | None = None) -> dict[str, Tensor]:
        """Each text's vector, of length 1; but 0 for an empty text."""
        keys = [(text.lower(), ()) for text in texts]  # buttons in capitals split into odd pieces
        found = self._kept(self._slots[0], keys, _LONGEST_TEXT, device, adapters)
        return {text: vectors[0] * bool(text) for text, vectors in zip(texts, found, strict=True)}

    def embed_words(
        self, requests: Sequence[tuple[str, Spans]], device: torch.device, adapters: nn.Module | None = None
    ) -> list[Tensor]:
        """For each text with the spans of its words, (1 + words, size): its vector, and each word's in its context."""
        keys = [(text.lower() if len(text.lower()) == len(text) else text, spans) for text, spans in requests]
        return self._kept(self._slots[1], keys, _LONGEST_REQUEST, device, adapters)

    def _kept(self, slot: Any, keys: list[Any], longest: int, device: torch.device, adapters: Any) -> list[Tensor]:
        weights = list(adapters.parameters()) if adapters else []
        if torch.is_grad_enabled() and any(weight.requires_grad for weight in weights):
            slots: dict[Any, list[Tensor]] = {key: [] for key in keys}
        else:
            version = sum(float(weight.detach().sum()) for weight in weights)  # the adapters may have been tuned since
            slots = {key: slot(key, version, device) for key in keys}
        if missing := [key for key, kept in slots.items() if not kept]:
            for key, vectors in self._encode(missing, longest, device, adapters).items():
                slots[key].append(vectors)
        return [slots[key][0] for key in keys]

    def _encode(self, keys: list[Any], longest: int, device: torch.device, adapters: Any) -> dict[Any, Tensor]:
        (tokenizer, model), found = self._parts, {}
        tokens = tokenizer([text for text, _ in keys], truncation=True, max_length=longest, return_offsets_mapping=True)
        parts = _by_length(list(map(len, tokens["input_ids"])), _CPU_TOKENS if device.type == "cpu" else _GPU_TOKENS)
        model = model if model.device == device else model.to(device)
        before = _adapters.set(adapters)
        try:
            for part in parts:
                inputs = tokenizer.pad({"input_ids": [tokens["input_ids"][at] for at in part]}, return_tensors="pt")
                for at, states in zip(part, model(**inputs.to(device))[0].float(), strict=True):
                    offsets, spans = np.array(tokens["offset_mapping"][at]), np.array(keys[at][1]).reshape(-1, 2)
                    in_word = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])
                    pooling = torch.from_numpy(np.vstack([np.ones(len(offsets), bool), in_word])).to(states)
                    found[keys[at]] = functional.normalize(pooling @ states[: len(offsets)], dim=-1)
        finally:
            _adapters.reset(before)
        return found


def _by_length(lengths: list[int], budget: int) -> list[list[int]]:
    """The places of `lengths`, in groups that take about `budget` tokens once they are padded."""
    parts: list[list[int]] = [[]]
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        if len(parts[-1]) * lengths[at] >= budget:
            parts.append([])
        parts[-1].append(at)
    return parts


def _adapt(layers: int, at: int, layer: nn.Module, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
    adapters = _adapters.get()
    return inputs if adapters is None else (adapters(inputs[0], at, layers), *inputs[1:])
