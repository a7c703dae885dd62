"""Frozen features on disk."""

import hashlib
import logging
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from processing_uihawk.files import replacing_file

logger = logging.getLogger(__name__)


class FeatureCache:
    """Keeps tensors under a hash of what they were computed from, until `max_bytes` are used.

    A full cache evicts nothing: epochs visit every entry in turn, so eviction would only make every visit a miss.
    """

    def __init__(self, folder: str | Path, max_bytes: float) -> None:
        self.folder = Path(folder)
        self.free_bytes = max_bytes - sum(path.stat().st_size for path in self.folder.glob("*.safetensors"))
        self._has_warned = False

    def get(self, sources: list[bytes], compute: Callable[[], dict[str, Tensor]]) -> dict[str, Tensor]:
        """Return the tensors for `sources`, in half precision whether or not they were on disk."""
        key = hashlib.sha256(b"".join(hashlib.sha256(source).digest() for source in sources)).hexdigest()
        path = self.folder / f"{key[:32]}.safetensors"
        try:
            return load_file(path)
        except (FileNotFoundError, SafetensorError):
            pass
        with torch.no_grad():
            tensors = {name: tensor.to("cpu", torch.float16).contiguous() for name, tensor in compute().items()}
        size = sum(tensor.nbytes for tensor in tensors.values())
        if size <= self.free_bytes:
            with replacing_file(path) as draft:
                save_file(tensors, draft)
            self.free_bytes -= size
        elif not self._has_warned:
            self._has_warned = True
            logger.warning("The feature cache in %s is full; further features are computed at every use.", self.folder)
        return tensors
