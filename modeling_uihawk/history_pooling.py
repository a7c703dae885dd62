"""How the reader remembers an earlier screen: learned queries compress all its elements into its step's token."""

from torch import Tensor, nn

_QUERIES = 4


class HistoryPooling(nn.Module):
    def __init__(self, facts: int, width: int) -> None:
        super().__init__()
        self.elements = nn.Sequential(nn.Linear(facts, width), nn.GELU())
        self.queries, self.values = nn.Linear(width, _QUERIES), nn.Linear(width, width)
        self.output = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.output.weight)

    def forward(self, facts: Tensor, owners: Tensor) -> Tensor:
        """(batch, elements, facts) of all earlier screens, and (batch, items, elements) -> (batch, items, width).

        `owners` is 1 where the item is the step that was taken on the element's screen.
        """
        hidden = self.elements(facts)
        weights = (8 * (self.queries(hidden) / 4).tanh()).exp()  # bounded, so that the softmax needs no maximum
        weighted = (weights[..., None] * self.values(hidden).unflatten(-1, (_QUERIES, -1))).flatten(2)
        pooled = (owners @ weighted).unflatten(-1, (_QUERIES, -1)) / (owners @ weights).clamp(min=1e-4)[..., None]
        return self.output(pooled.flatten(2))
