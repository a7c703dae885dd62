"""The fusion, which weighs the reader's, the sense head's and the pointer head's opinions of each element."""

from functools import reduce

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_uihawk import UIHawkConfig

_HISTORY_SCALE = 8  # so that a few dozen steps of tuning can give the earlier steps the last word


class Fusion(nn.Module):
    """Until it is fitted, it takes the mean of the reader's and the sense head's log-probabilities."""

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.clues = config.fusion_clues
        self.linear = nn.Linear(len(self.clues), 1, bias=False)
        self.hidden, self.output = nn.Linear(len(self.clues), 16), nn.Linear(16, 1, bias=False)
        self.absence = nn.Linear(2 * len(self.clues) + 2, 1)
        self.history_weight = nn.Parameter(torch.zeros(1))
        for weight in (self.linear.weight, self.output.weight, *self.absence.parameters()):
            nn.init.zeros_(weight)
        # The reader alone does as well on generated apps, so fitting would never find that two err less elsewhere.
        if "sense_behind_best" in self.clues:
            nn.init.constant_(self.linear.weight[:, self.clues.index("reader")], -2)
            nn.init.constant_(self.linear.weight[:, self.clues.index("sense_behind_best")], 2)

    def forward(self, facts: dict[str, Tensor], absent: Tensor, with_history: Tensor | None) -> tuple[Tensor, Tensor]:
        """Log-probabilities of the elements if the target is there, and the logit that it is not.

        Args:
            facts: Each (elements,). `reader` is a quarter of the reader's log-probability.
            absent: The reader's own logit.
            with_history: The reader's log-probabilities given the earlier steps, which `facts` know nothing of.
        """
        clues = torch.stack([reduce(torch.mul, map(facts.__getitem__, clue.split("*"))) for clue in self.clues], -1)
        scores = 4 * facts["reader"] + (self.linear(clues) + self.output(functional.gelu(self.hidden(clues))))[:, 0]
        if with_history is not None:
            scores = scores + _HISTORY_SCALE * self.history_weight * with_history
        logs = scores.log_softmax(-1)
        shares = logs.detach().exp()
        evidence = torch.cat([shares @ clues, clues.amax(0), shares.max()[None], absent[None] / 4])
        return logs, absent + self.absence(evidence)[0]
