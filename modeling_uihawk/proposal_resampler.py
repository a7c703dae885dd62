"""The paper's resampler: proposed queries, multi-level cross-attention, and rearrangement. It compresses 16 times."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_uihawk import UIHawkConfig
from .scalable_positions import ScalablePositions, patch_coordinates, sinusoidal_positions

_POOLED = 2  # patches along each side of a query
_JOINED = 4  # queries in a token


class _Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.output = (nn.Linear(width, width) for _ in range(4))

    def forward(self, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        projected = (self.query(queries), self.key(keys), self.value(values))
        by_head = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in projected)
        return self.output(functional.scaled_dot_product_attention(*by_head).transpose(1, 2).flatten(2))


class ResamplerLayer(nn.Module):
    def __init__(self, width: int, heads: int, has_self_attention: bool) -> None:
        super().__init__()
        self.self_norm = nn.LayerNorm(width) if has_self_attention else None
        self.self_attention = _Attention(width, heads) if has_self_attention else None
        self.cross_norm, self.cross_attention = nn.LayerNorm(width), _Attention(width, heads)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )

    def forward(self, queries: Tensor, query_positions: Tensor, features: Tensor, feature_positions: Tensor) -> Tensor:
        if self.self_attention is not None and self.self_norm is not None:
            normed = self.self_norm(queries)
            queries = queries + self.self_attention(normed + query_positions, normed + query_positions, normed)
        asking = self.cross_norm(queries) + query_positions
        queries = queries + self.cross_attention(asking, features + feature_positions, features)
        return queries + self.feed_forward(queries)


class ProposalResampler(nn.Module):
    """Attention stays within a tile. Positions and the tokens' order span the whole image."""

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        width, heads = config.vision_config.hidden_size, config.vision_config.num_attention_heads
        self.side, self.stages = config.patches_per_side, config.resampler_stages
        self.stage_norms = nn.ModuleList(nn.LayerNorm(width) for _ in config.vision_stages)
        self.positions = ScalablePositions(width, heads)
        self.proposal_mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, 4 * width))
        self.proposal_output = nn.Linear(4 * width, width)
        self.layers = nn.ModuleList(ResamplerLayer(width, heads, index > 0) for index in range(len(self.stages)))
        self.final_norm = nn.LayerNorm(width)
        self.projection = nn.Linear(_JOINED * width, config.text_config.hidden_size)
        # Proposals start as large as the positions that are added to them, or those drown what the screen shows.
        for layer in (self.proposal_mlp[0], self.proposal_mlp[2], self.proposal_output):
            nn.init.kaiming_normal_(layer.get_parameter("weight"), nonlinearity="relu")

    def forward(self, patch_features: Tensor, tile_places: Tensor | None) -> Tensor:
        """(tiles, patches, stages * vision) and each tile's (row, column, rows, columns) -> (tiles, tokens, hidden)"""
        if tile_places is None:
            raise ValueError("This resampler needs the processor's `tile_places`.")
        levels = patch_features.chunk(len(self.stage_norms), dim=-1)
        levels = tuple(norm(level) for norm, level in zip(self.stage_norms, levels, strict=True))
        indices, fractions = patch_coordinates(tile_places.to(patch_features.device), self.side)
        feature_positions = sinusoidal_positions(indices, levels[0].shape[-1]).to(patch_features)
        query_positions = self._squares(self.positions(fractions)).mean(2).to(patch_features)

        queries = self.proposal_output(self._squares(self.proposal_mlp(levels[-1])).amax(2)) + query_positions
        for layer, stage in zip(self.layers, self.stages, strict=True):
            queries = layer(queries, query_positions, levels[stage], feature_positions)
        return self.projection(rearrange(self.final_norm(queries), tile_places))

    def _squares(self, patches: Tensor) -> Tensor:
        """(tiles, patches, width) -> (tiles, queries, patches of a query, width)"""
        cells = self.side // _POOLED
        return patches.unflatten(1, (cells, _POOLED, cells, _POOLED)).transpose(2, 3).flatten(3, 4).flatten(1, 2)


def rearrange(queries: Tensor, tile_places: Tensor) -> Tensor:
    """Put each image's queries in the raster order of the whole image, and join neighbours in a row."""
    side = round(queries.shape[1] ** 0.5)
    grids = [(rows, columns) for row, column, rows, columns in tile_places.tolist() if row == column == 0]
    images = queries.split([rows * columns for rows, columns in grids])
    rasters = [
        image.reshape(*grid, side, side, -1).transpose(1, 2).flatten(0, 3)  # (rows, y, columns, x)
        for image, grid in zip(images, grids, strict=True)
    ]
    return torch.cat(rasters).reshape(len(queries), side * side // _JOINED, -1)
