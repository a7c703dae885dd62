"""The visual encoder for current and earlier screens."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from .configuration_uihawk import UIHawkConfig
from .resamplers import RESAMPLERS


class UIHawkHistoryEncoder(nn.Module):
    """Turns tiles into tokens. Tiles are independent, so a screen's thumbnail serves again once it is history."""

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.vision_model = AutoModel.from_config(config.vision_config)
        self.resampler = RESAMPLERS[config.resampler](config)

    def encode_tiles(self, pixel_values: Tensor) -> Tensor:
        """(tiles, 3, size, size) -> patch features (tiles, patches, vision): the part worth caching."""
        pixel_values = pixel_values.to(self.vision_model.device, self.vision_model.dtype)
        # On a CPU a batch is no faster than its tiles one by one, and takes more memory.
        chunks = pixel_values.split(1) if pixel_values.is_cpu else [pixel_values]
        return torch.cat([self.vision_model(pixel_values=chunk).last_hidden_state for chunk in chunks])

    def forward(self, pixel_values: Tensor | None = None, patch_features: Tensor | None = None) -> Tensor:
        """Return (tiles, tokens, hidden), from pixels or from what `encode_tiles` made of them."""
        if patch_features is None:
            if pixel_values is None:
                raise ValueError("Pass either `pixel_values` or `patch_features`.")
            patch_features = self.encode_tiles(pixel_values)
        return self.resampler(patch_features.to(self.vision_model.device, self.vision_model.dtype))
