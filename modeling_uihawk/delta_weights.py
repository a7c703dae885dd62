"""A delta: LoRA pairs and whole tensors that, with the base, make a model."""

from typing import Any

from safetensors.torch import load_file
from torch import Tensor
from transformers.utils import cached_file

DELTA_NAME = "delta.safetensors"
LORA_A, LORA_B = ".lora_A.weight", ".lora_B.weight"


def read_delta(checkpoint: str, **download_options: Any) -> tuple[dict[str, Tensor], dict[str, Tensor]]:
    """Return the adapter's tensors, and the whole ones."""
    tensors = load_file(cached_file(checkpoint, DELTA_NAME, **download_options))
    adapter = {name: tensor for name, tensor in tensors.items() if name.endswith((LORA_A, LORA_B))}
    return adapter, {name: tensor for name, tensor in tensors.items() if name not in adapter}


def merge_adapter(weights: dict[str, Tensor], adapter: dict[str, Tensor], settings: dict[str, int]) -> None:
    """Add the adapter to `weights`. The sums stay in fp32, so that they are rounded once, to the model's dtype."""
    for name, down in adapter.items():
        if name.endswith(LORA_A):
            module = name.removesuffix(LORA_A)
            change = adapter[module + LORA_B].float() @ down.float() * (settings["lora_alpha"] / settings["lora_rank"])
            weights[f"{module}.weight"] = weights[f"{module}.weight"].float() + change
