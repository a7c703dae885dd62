"""The reader's history encoder: learned queries compress an earlier screen into the token of its step."""

from torch import Tensor, nn

_QUERIES = 4
CHANNELS, _TOKEN_WIDTH = 4, 32  # see `processing_uihawk.thumbnails`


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


class PixelHistory(nn.Module):
    """A thumbnail becomes a grid of visual tokens, which are pooled as a screen's elements are."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.tokens = nn.Sequential(
            nn.Conv2d(CHANNELS, _TOKEN_WIDTH // 2, 4, 4), nn.GELU(), nn.Conv2d(_TOKEN_WIDTH // 2, _TOKEN_WIDTH, 4, 4)
        )
        self.pooling = HistoryPooling(_TOKEN_WIDTH, width)

    def forward(self, pixels: Tensor, owners: Tensor) -> Tensor:
        """(batch, screens, CHANNELS, side, side) and (batch, items, screens) -> (batch, items, width)."""
        tokens = self.tokens(pixels.flatten(0, 1)).flatten(2).mT.unflatten(0, pixels.shape[:2])
        return self.pooling(tokens.flatten(1, 2), owners.repeat_interleave(tokens.shape[2], -1))
