"""Muon (Jordan et al., 2024) for small heads that start from nothing, which learn from fewer samples with it.

torch's own takes no convolutions, and works in bf16, which most CPUs only emulate.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.775, 2.0315), 5
_MOMENTUM, _ADAM_SIZE = 0.95, 0.2  # an update is about as large as Adam's, so that one learning rate serves both
_NARROWEST = 24


class Muon(torch.optim.AdamW):
    """AdamW takes the vectors and the narrow matrices."""

    def __init__(self, weights: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        trained = [weight for weight in weights if weight.requires_grad]
        wide = {weight: None for weight in trained if weight.ndim > 1 and min(weight.flatten(1).shape) >= _NARROWEST}
        rest = [weight for weight in trained if weight not in wide]
        groups: list[dict[str, Any]] = [{"params": rest, "weight_decay": 0.0}, {"params": list(wide)}]
        super().__init__(groups, lr, (0.9, 0.98), weight_decay=weight_decay)

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        group = self.param_groups[1]
        for weight in (one for one in group["params"] if one.grad is not None):
            state = self.state[weight]
            if not state:
                state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
            ahead = weight.grad.lerp(state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM).flatten(1)
            update = _orthogonal(ahead).reshape(weight.shape) * _ADAM_SIZE * max(ahead.shape) ** 0.5
            weight.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=group["lr"])
            weight.grad = None  # so that AdamW leaves it
        return super().step(closure)


def _orthogonal(matrix: Tensor) -> Tensor:
    is_tall, (a, b, c) = len(matrix) > matrix.shape[1], _NEWTON_SCHULZ
    rows = (matrix.T if is_tall else matrix).float() / matrix.norm().clamp(min=1e-12)
    for _ in range(_ITERATIONS):
        gram = rows @ rows.T
        rows = torch.addmm(rows, torch.addmm(gram, gram, gram, beta=b, alpha=c), rows, beta=a)
    return (rows.T if is_tall else rows).to(matrix.dtype)
