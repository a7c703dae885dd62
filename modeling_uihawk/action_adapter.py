"""An adapter that is on only in rows that navigate, so that the base answers every question as it always did."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class ActionAdapter(nn.Module):
    """A bottleneck after one decoder layer."""

    def __init__(self, hidden_size: int, rank: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(hidden_size, rank), nn.Linear(rank, hidden_size, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, hidden: Tensor, rows: Tensor) -> Tensor:
        # In proportion to each token's state, whose size differs a hundredfold between layers.
        size = hidden.detach().float().square().mean(-1, keepdim=True).sqrt().clamp(min=1e-6)
        change = self.up(functional.gelu(self.down((hidden / size).to(self.down.weight.dtype))))
        return torch.where(rows.bool()[:, None, None], hidden + (0.25 * size * change).to(hidden.dtype), hidden)

    def after_layer(self, layer: nn.Module, args: Any, kwargs: dict[str, Any], hidden: Tensor) -> Tensor:
        """A forward hook. The rows come among the layer's arguments, so activation checkpointing sees them again."""
        rows = kwargs.get("adapted_rows")
        return hidden if rows is None else self(hidden, rows)
