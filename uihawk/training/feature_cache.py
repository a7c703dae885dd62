"""What the frozen vision encoder makes of training screens, computed once and kept on disk."""

import hashlib
import logging
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from processing_uihawk import InputError
from processing_uihawk.atomic import replacing_file

from ..models.fingerprints import weights_digest

logger = logging.getLogger(__name__)


class FeatureCache:
    """Encodes tiles, and keeps each one's features under its hash until `max_bytes` are used.

    A full cache evicts nothing: epochs visit every entry in turn, so eviction would only make every visit a miss.
    """

    def __init__(self, model: Any, folder: str | Path, max_bytes: float) -> None:
        self._encoder, self.folder, self._has_warned = model.model.history_encoder, Path(folder), False
        if any(weight.requires_grad for weight in self._encoder.vision_model.parameters()):
            raise InputError("Features are cached, so the vision encoder must be frozen.")
        self._source = (weights_digest(self._encoder.vision_model) + type(model.lm_head).__name__).encode()
        self.free_bytes = max_bytes - sum(path.stat().st_size for path in self.folder.glob("*.safetensors"))

    def __call__(self, tiles: np.ndarray) -> list[Tensor]:
        """In half precision, whether or not they were on disk."""
        return [self._features(tile) for tile in tiles]

    @torch.no_grad()
    def _features(self, tile: np.ndarray) -> Tensor:
        path = self.folder / f"{hashlib.sha256(self._source + tile.tobytes()).hexdigest()[:32]}.safetensors"
        try:
            return load_file(path)["patches"]
        except (FileNotFoundError, SafetensorError):
            patches = self._encoder.encode_tiles(torch.from_numpy(tile[None]))[0].to("cpu", torch.float16)
        if patches.nbytes <= self.free_bytes:
            with replacing_file(path) as draft:
                save_file({"patches": patches}, draft)
            self.free_bytes -= patches.nbytes
        elif not self._has_warned:
            self._has_warned = True
            logger.warning("The feature cache in %s is full; further features are computed at every use.", self.folder)
        return patches
