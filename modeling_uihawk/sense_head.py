"""Adapters that teach the sentence encoder what a label is for: that "I can't get in" goes with "Forgot password?"."""

import copy
from functools import partial
from typing import Any

from torch import Tensor, nn

_ADAPTERS, _WIDTH = 12, 48


class SenseHead(nn.Module):
    def __init__(self, meaning_size: int) -> None:
        super().__init__()
        self.down = nn.ModuleList(nn.Linear(meaning_size, _WIDTH) for _ in range(_ADAPTERS))
        self.up = nn.ModuleList(nn.Linear(_WIDTH, meaning_size, bias=False) for _ in range(_ADAPTERS))
        for weight in self.up.parameters():
            nn.init.zeros_(weight)

    def adapted(self, encoder: nn.Module) -> nn.Module:
        """A twin that shares the encoder's weights, with an adapter before each of its last layers."""
        twin = copy.deepcopy(encoder, {id(weight): weight for weight in encoder.parameters()})
        layers = next(part for part in twin.modules() if isinstance(part, nn.ModuleList))
        for at, layer in enumerate(list(layers)[-_ADAPTERS:]):
            layer.register_forward_pre_hook(partial(self._adapt, at))
        return twin

    def _adapt(self, at: int, layer: nn.Module, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
        hidden: Tensor = inputs[0]
        change = self.up[at](nn.functional.gelu(self.down[at](hidden.to(next(self.parameters())))))
        return hidden + change.to(hidden), *inputs[1:]
