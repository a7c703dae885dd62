"""Whether a small shape is an icon, and what it means, from its own pixels. A patch is as large as a whole icon."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .element_head import naming_loss

GLYPH_SIDE = 32  # pixels
_LAYERS = ((1, 24, 5, 2), (24, 40, 3, 1), (40, 96, 3, 2), (96, 96, 3, 1), (96, 160, 3, 2))  # in, out, kernel, stride
_WIDTH = 512


class GlyphHead(nn.Module):
    def __init__(self, meaning_size: int, name_count: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(
                nn.Sequential(nn.Conv2d(before, after, size, stride, size // 2), nn.GroupNorm(1, after), nn.ReLU())
                for before, after, size, stride in _LAYERS
            )
        )
        flat = _LAYERS[-1][1] * (GLYPH_SIDE // 8) ** 2
        self.mixer = nn.Sequential(nn.Flatten(), nn.Linear(flat, _WIDTH), nn.LayerNorm(_WIDTH), nn.GELU())
        self.meaning, self.name = nn.Linear(_WIDTH, meaning_size), nn.Linear(_WIDTH, name_count)
        self.judge = nn.Linear(_WIDTH, 1)

    def describe(self, inks: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """`inks` is (shapes, side, side), from 0 to 1. As `IconHead.describe`, and the logit of being an icon."""
        hidden = self.mixer(self.layers(2 * inks[:, None].to(self.name.weight) - 0.5))
        meanings = functional.normalize(self.meaning(hidden).float(), dim=-1)
        return meanings, self.name(hidden).float(), self.judge(hidden)[:, 0].float()

    def forward(self, inks: Tensor, meanings: Tensor, groups: Tensor, names: Tensor) -> dict[str, Tensor]:
        """The labels are as `IconHead`'s, for the first of the shapes. The others are no icons."""
        found, logits, verdicts = self.describe(inks)
        is_icon = torch.arange(len(inks), device=inks.device) < len(meanings)
        judging = functional.binary_cross_entropy_with_logits(verdicts, is_icon.to(verdicts))
        return {"loss": naming_loss(found[is_icon], logits[is_icon], meanings, groups, names) + 3 * judging}
