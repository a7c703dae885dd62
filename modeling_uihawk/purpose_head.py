"""What a screen is for, from the meanings of its texts and icons."""

from torch import Tensor, nn
from torch.nn import functional

from .configuration_uihawk import UIHawkConfig
from .reader_facts import ROLES, STATES

_SHARPNESS = 16
_GATE_SCALE = 100  # so that a short tuning on other summaries hands them to the language model


class PurposeHead(nn.Module):
    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        size, facts = config.meaning_size, len(ROLES) + len(STATES) + 2
        self.weigh = nn.Sequential(nn.Linear(facts, 16), nn.GELU(), nn.Linear(16, 1))
        self.adapter = nn.Sequential(nn.Dropout(0.2), nn.Linear(size, 64), nn.GELU(), nn.Linear(64, size, bias=False))
        self.gate = nn.Linear(1, 1, bias=False)
        for weight in (*self.adapter[-1].parameters(), self.gate.weight):
            nn.init.zeros_(weight)

    def forward(self, meanings: Tensor, facts: Tensor, purposes: Tensor) -> tuple[Tensor, Tensor]:
        """(elements, meaning), (elements, facts), (purposes, meaning) -> their logits, and that of using none."""
        pooled = self.weigh(facts)[:, 0].softmax(0) @ (meanings + self.adapter(4 * meanings))
        centred = functional.normalize(purposes - purposes.mean(0), dim=-1)
        return _SHARPNESS * centred @ functional.normalize(pooled, dim=0), _GATE_SCALE * self.gate.weight[0, 0]
