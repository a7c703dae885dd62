"""Positions for the patches of an image of any number of tiles."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def patch_coordinates(tile_places: Tensor, side: int) -> tuple[Tensor, Tensor]:
    """Where each tile's rows and columns of patches are in its image: as indices, and from 0 to 1. (tiles, 2, side)"""
    indices = tile_places[:, :2, None] * side + torch.arange(side, device=tile_places.device)
    return indices, indices / (tile_places[:, 2:, None] * side - 1)


def sinusoidal_positions(indices: Tensor, width: int) -> Tensor:
    """(tiles, 2, side) -> (tiles, patches, width): half of the channels for the row, and half for the column."""
    count = -(-width // 4)
    angles = indices[..., None] * 10_000 ** -(torch.arange(count, device=indices.device) / count)
    waves = torch.cat([angles.sin(), angles.cos()], dim=-1)
    rows, columns = torch.broadcast_tensors(waves[:, 0, :, None], waves[:, 1, None])
    return torch.cat([rows, columns], dim=-1).flatten(1, 2)[..., :width]


class ScalablePositions(nn.Module):
    """Each axis has two learned endpoints, and a position lies on the arc between them. The axes are added."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.endpoints = nn.Parameter(torch.randn(2, 2, heads, width // heads))  # (axes, ends, heads, head size)
        self.scale = nn.Parameter(torch.full((1,), (width // heads) ** 0.5))

    def forward(self, fractions: Tensor) -> Tensor:
        """(tiles, 2, side) -> (tiles, patches, width)"""
        start, end = functional.normalize(self.endpoints.float(), dim=-1)[:, :, None].unbind(1)
        angle = (start * end).sum(-1, keepdim=True).clamp(-1 + 1e-6, 1 - 1e-6).acos()
        along = fractions[..., None, None]
        on_arc = (((1 - along) * angle).sin() * start + (along * angle).sin() * end) / angle.sin()
        rows, columns = (self.scale.float() * on_arc).flatten(-2).unbind(1)  # each (tiles, side, width)
        return (rows[:, :, None] + columns[:, None]).flatten(1, 2)
