"""Whether a small shape is an icon, and what it means, from its own pixels."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_uihawk import UIHawkConfig

_SIDE = 32  # pixels
_LAYERS = ((1, 24, 5, 2), (24, 40, 3, 1), (40, 96, 3, 2), (96, 96, 3, 1), (96, 160, 3, 2))  # in, out, kernel, stride
_WIDTH = 512


class GlyphHead(nn.Module):
    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(
                nn.Sequential(nn.Conv2d(before, after, size, stride, size // 2), nn.GroupNorm(1, after), nn.ReLU())
                for before, after, size, stride in _LAYERS
            )
        )
        flat = _LAYERS[-1][1] * (_SIDE // 8) ** 2
        self.mixer = nn.Sequential(nn.Flatten(), nn.Linear(flat, _WIDTH), nn.LayerNorm(_WIDTH), nn.GELU())
        self.meaning, self.name = (
            nn.Linear(_WIDTH, config.meaning_size),
            nn.Linear(_WIDTH, len(config.icon_names or ())),
        )
        self.judge = nn.Linear(_WIDTH, 1)

    def forward(self, inks: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """`inks` is (shapes, side, side), from 0 to 1. As `IconHead`, and the logit of being an icon."""
        inks = inks[:, None].to(self.name.weight)
        hidden = self.mixer(self.layers(2 * (_varied(inks) if self.training else inks) - 0.5))
        meanings = functional.normalize(self.meaning(hidden).float(), dim=-1)
        return meanings, self.name(hidden).float(), self.judge(hidden)[:, 0].float()


def _varied(inks: Tensor) -> Tensor:
    """Each a little stretched, turned and moved, and thinner or bolder."""

    def noise(*shape: int) -> Tensor:
        return torch.randn(len(inks), *shape).clamp(-2, 2).to(inks)

    warps = torch.eye(2, 3).to(inks) + noise(2, 3) * inks.new_tensor([[0.05, 0.025, 0.03], [0.025, 0.05, 0.03]])
    grid = functional.affine_grid(warps, list(inks.shape), align_corners=False)
    return functional.grid_sample(inks, grid, align_corners=False) ** (0.35 * noise(1, 1, 1)).exp()
