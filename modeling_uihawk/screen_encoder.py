"""A small convolutional network that sees a screen's thin lines and ticks, for a two-hundredth of the tower's work."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_STEM, _WIDTHS = 32, (64, 96, 128)  # channels at strides 4, and 8, 16 and 32
_DILATIONS = ((1,), (1, (1, 3)), (1, (3, 2)))  # of each stride's blocks; wide ones reach the ends of a field
_EDGE_GAIN = 12


class _Block(nn.Module):
    def __init__(self, width: int, dilation: int | tuple[int, int] = 1) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)  # at each place alone, so that a screen's size changes nothing
        self.convolution = nn.Conv2d(width, width, 3, padding=dilation, dilation=dilation)
        self.output = nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        normed = self.norm(features.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
        return features + self.output(self.convolution(normed).relu().permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class ScreenEncoder(nn.Module):
    width = _WIDTHS[0]

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(4, _STEM, 6, 4, 1)
        self.down = nn.ModuleList(
            nn.Sequential(nn.Conv2d(before, after, 3, 2, 1), *(_Block(after, step) for step in steps))
            for before, after, steps in zip((_STEM, *_WIDTHS), _WIDTHS, _DILATIONS, strict=False)
        )
        self.context = nn.Sequential(nn.LayerNorm(2 * _WIDTHS[-1]), nn.Linear(2 * _WIDTHS[-1], _WIDTHS[-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(_WIDTHS[at + 1], _WIDTHS[at], 1) for at in (1, 0))
        self.up = nn.ModuleList(_Block(_WIDTHS[at]) for at in (1, 0))

    def forward(self, pixels: Tensor) -> Tensor:
        """(3, height, width), from 0 to 255 and in multiples of 32 -> (1, width, height / 8, width / 8)."""
        colours = pixels[None].to(self.stem.weight) / 127.5 - 1
        colours = _recoloured(colours) if self.training else colours
        grey = colours.mean(1, keepdim=True)
        edges = (_EDGE_GAIN * (grey - functional.avg_pool2d(grey, 3, 1, 1, count_include_pad=False))).tanh()
        stages = [self.stem(torch.cat([colours, edges], 1).contiguous(memory_format=torch.channels_last)).relu()]
        for stage in self.down:
            stages.append(stage(stages[-1]))
        features = stages.pop()
        features = (
            features + self.context(torch.cat([features.mean((2, 3)), features.amax((2, 3))], 1))[..., None, None]
        )
        for narrow, block in zip(self.narrow, self.up, strict=True):
            features = block(stages.pop() + functional.interpolate(narrow(features), scale_factor=2, mode="bilinear"))
        return features


def _recoloured(colours: Tensor) -> Tensor:
    """With other hues and a little less contrast. White stays near white, as a dimmed page is known by it."""
    mixing = torch.eye(3)[torch.randperm(3)] * (vividness := 0.6 + 0.5 * torch.rand(())) + (1 - vividness) / 3
    mixed = torch.einsum("oc,bchw->bohw", mixing.to(colours), colours)
    return mixed * (1 - 0.12 * torch.rand(())) + 0.03 * torch.randn(3, 1, 1).to(colours)
