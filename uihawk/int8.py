"""Faster work on CPUs with 8-bit dot products. The model keeps its own weights, so it is saved as ever."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.activations import GELUTanh
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

_HEAD_BY_HEAD = "sdpa_or_head_by_head"
_FEWEST_QUERIES = 128  # for fewer, the loop over heads costs more than it saves
_ROWS_AT_ONCE = 32  # of a weight; larger temporaries leave a gigabyte of holes in the heap


def int8_is_faster(device: torch.device) -> bool:
    """Without VNNI, torch multiplies integers in a plain loop; with AMX, bf16 has a matrix unit of its own."""
    capabilities = torch.cpu.get_capabilities() if device.type == "cpu" else {}
    return bool(capabilities.get("avx512_vnni")) and not capabilities.get("amx_bf16")


def _quantized(rows: Tensor) -> tuple[Tensor, Tensor]:
    """(rows, values) as int8, and each row's scale (rows, 1). In bf16, 127 could round up to 128 and wrap."""
    scale = rows.abs().amax(-1, keepdim=True).clamp(min=1e-20) / 126
    return (rows / scale).round_().to(torch.int8), scale


def _product(rows: Tensor, matrix: Tensor) -> Tensor:
    whole, scale = _quantized(rows)
    return torch._int_mm(whole, matrix).to(rows.dtype).mul_(scale)


class _FrozenProduct(torch.autograd.Function):
    """The gradient passes straight through the rounding, in int8 as well."""

    @staticmethod
    def forward(context: Any, rows: Tensor, weight: Tensor, scale: Tensor) -> Tensor:
        context.weight, context.scale = weight, scale.to(rows.dtype)
        return _product(rows, weight.T).mul_(context.scale)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _product(gradient * context.scale, context.weight), None, None


class Int8Linear(nn.Linear):
    """Multiplies in int8, with a scale for each token and each output, unless its own weight is being trained."""

    _made_from: tuple[int, int] | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if not inputs.is_cpu or not inputs.numel() or (torch.is_grad_enabled() and self.weight.requires_grad):
            return super().forward(inputs)
        dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else inputs.dtype
        outputs = _FrozenProduct.apply(inputs.reshape(-1, self.in_features).to(dtype), *self._rounded_weight())
        return (outputs if self.bias is None else outputs.add_(self.bias.to(dtype))).unflatten(0, inputs.shape[:-1])

    def _rounded_weight(self) -> tuple[Tensor, Tensor]:
        """Made at first use, and again if the weight has changed."""
        if self._made_from != (source := (self.weight.data_ptr(), self.weight._version)):
            whole, scale = torch.empty_like(self.weight, dtype=torch.int8), torch.empty(self.out_features, 1)
            for start in range(0, self.out_features, _ROWS_AT_ONCE):
                part = slice(start, start + _ROWS_AT_ONCE)
                whole[part], scale[part] = _quantized(self.weight.detach()[part].float())
            self._made_from, self._rounded = source, (whole, scale.T)
        return self._rounded


def _attend_head_by_head(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, scaling: float, **options: Any
) -> tuple[Tensor, None]:
    """In bf16 on a CPU this takes half of SDPA's time: one head's map stays in the cache."""
    batch, heads, length = query.shape[:3]
    if not query.is_cpu or value.dtype != torch.bfloat16 or length < _FEWEST_QUERIES or options.get("dropout"):
        return sdpa_attention_forward(module, query, key, value, mask, scaling=scaling, **options)
    if mask is None and options.get("is_causal", module.is_causal):
        mask = torch.ones(1, 1, length, key.shape[2], dtype=torch.bool).tril()
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.where(mask, 0, -torch.inf)
    bias = None if mask is None else mask.clamp(min=-1e30).to(value.dtype)[:, 0].expand(batch, -1, -1)
    parts = (part.to(value.dtype).flatten(0, 1).contiguous().unbind() for part in (query * scaling, key, value))
    queries, keys, values = parts
    attended = []
    for index, asked in enumerate(queries):
        shared = index * len(keys) // len(queries)
        logits = asked @ keys[shared].T if bias is None else bias[index // heads].addmm(asked, keys[shared].T)
        attended.append(logits.softmax(-1) @ values[shared])
    return torch.stack(attended).unflatten(0, (batch, heads)).transpose(1, 2).contiguous(), None


AttentionInterface.register(_HEAD_BY_HEAD, _attend_head_by_head)
AttentionMaskInterface.register(_HEAD_BY_HEAD, sdpa_mask)


def use_int8(model: Any) -> None:
    """Switch a `UIHawkForConditionalGeneration` over, in place. The resampler and the box head stay exact."""
    backbones = (model.model.history_encoder.vision_model, model.model.language_model)
    for backbone in backbones:
        backbone.config._attn_implementation = _HEAD_BY_HEAD
    for name, module in (("", model.lm_head), *(pair for part in backbones for pair in part.named_modules())):
        if type(module) is nn.Linear and "lora_" not in name:
            module.__class__ = Int8Linear
        elif isinstance(getattr(module, "activation_fn", None), GELUTanh):
            module.activation_fn = nn.GELU()  # four times as fast, and within 0.0005 of its own approximation
