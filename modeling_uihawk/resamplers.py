"""Resamplers: a tile's patch features in, fewer tokens for the language model out."""

from torch import Tensor, nn

from .configuration_uihawk import UIHawkConfig
from .proposal_resampler import ProposalResampler


class PixelShuffleResampler(nn.Module):
    """Concatenates each square of neighbouring patches and projects it, as Idefics3 does."""

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.factor = config.scale_factor
        self.cells = config.patches_per_side // config.scale_factor
        width = config.vision_config.hidden_size * self.factor**2
        self.projection = nn.Linear(width, config.text_config.hidden_size, bias=False)

    def forward(self, patch_features: Tensor, tile_places: Tensor | None) -> Tensor:
        # (tiles, patches, vision) -> (tiles, cells, cells, factor, factor, vision)
        squares = patch_features.unflatten(1, (self.cells, self.factor, self.cells, self.factor)).transpose(2, 3)
        return self.projection(squares.flatten(3).flatten(1, 2))  # (tiles, tokens, hidden)


RESAMPLERS = {"pixel_shuffle": PixelShuffleResampler, "query_proposal": ProposalResampler}
