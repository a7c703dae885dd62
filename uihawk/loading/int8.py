"""Faster work on x86 CPUs, in 8-bit integers. The model keeps its own weights, so it is saved as ever.

torchao's layer would replace the weights, and without VNNI it is far slower than float32; see benchmarks/int8.py.
"""

from functools import cached_property, partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.activations import GELUTanh
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from .rounded_cache import RoundedCache, Tensors

_HEAD_BY_HEAD = "sdpa_or_head_by_head"
_FEWEST_QUERIES = 128  # for fewer, the loop over heads costs more than it saves
_SMALLEST_STORED = 1 << 17  # values; a smaller weight is rounded faster than a file is read
_ROWS_AT_ONCE = 32  # of a weight; larger temporaries leave a gigabyte of holes in the heap


def int8_is_faster(device: torch.device) -> bool:
    """Measured on AVX2 with and without VNNI. With AMX, bf16 has a matrix unit of its own."""
    capabilities = torch.cpu.get_capabilities() if device.type == "cpu" and torch.backends.mkldnn.is_available() else {}
    return bool(capabilities.get("avx2") or capabilities.get("avx512_vnni")) and not capabilities.get("amx_bf16")


def _row_scales(rows: Tensor, largest: int) -> Tensor:
    return rows.amax(-1, keepdim=True).maximum(-rows.amin(-1, keepdim=True)).clamp(min=1e-20) / largest


class _VnniMatrix:
    largest = 126  # in bf16, 127 could round up to 128 and wrap

    def __init__(self, whole: Tensor) -> None:
        self.whole = whole  # (outputs, inputs)

    def times(self, rows: Tensor, scales: Tensor) -> Tensor:
        return torch._int_mm((rows / scales).round_().to(torch.int8), self.whole.T).to(rows.dtype)


class _Avx2Matrix:
    """Without VNNI `torch._int_mm` is a plain loop, so this calls oneDNN, whose sums of pairs must fit 16 bits."""

    largest = 63

    def __init__(self, whole: Tensor) -> None:
        self.packed = torch.ops.onednn.qlinear_prepack(whole.contiguous(), None)
        self.unscaled = torch.ones(len(whole)), torch.zeros(len(whole), dtype=torch.long)

    def times(self, rows: Tensor, scales: Tensor) -> Tensor:
        unsigned = torch.addcdiv(torch.tensor(128.5), rows.float(), scales.float()).to(torch.uint8)
        plain_output: Any = (None, 1.0, 0, torch.float32, "none", [], "")  # no bias, scale or activation
        product = torch.ops.onednn.qlinear_pointwise(unsigned, 1.0, 128, self.packed, *self.unscaled, *plain_output)
        return product.to(rows.dtype)


def _rounded(weight: Tensor, largest: int) -> Tensors:
    scales, whole = _row_scales(weight, 1).float() / largest, torch.empty_like(weight, dtype=torch.int8)
    for start in range(0, len(whole), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        whole[part] = (weight[part].float() / scales[part]).round_()
    return {"whole": whole, "scales": scales}  # (outputs, inputs) and (outputs, 1)


def _identity(weight: Tensor) -> tuple[int, int]:
    return weight.data_ptr(), weight._version


class _Stored(NamedTuple):
    cache: RoundedCache
    name: str
    identity: tuple[int, int]  # of the weight as it was loaded


class _RoundedWeight:
    def __init__(self, weight: Tensor, stored: _Stored | None) -> None:
        self.weight, self.identity = weight.detach(), _identity(weight)
        self.kind = _VnniMatrix if torch.cpu.get_capabilities().get("avx512_vnni") else _Avx2Matrix
        compute = partial(_rounded, self.weight, self.kind.largest)
        if stored and stored.identity == self.identity:
            parts = stored.cache.get(f"{stored.name}-{self.kind.largest}", compute)
        else:
            parts = compute()
        self.scales, self.matrix = parts["scales"], self.kind(parts["whole"])

    @cached_property
    def transposed(self) -> _VnniMatrix | _Avx2Matrix:
        return self.kind(_rounded(self.weight, self.kind.largest)["whole"].T)


def _product(rows: Tensor, matrix: _VnniMatrix | _Avx2Matrix) -> Tensor:
    scales = _row_scales(rows, _VnniMatrix.largest)
    return matrix.times(rows, scales).mul_(scales)


class _FrozenProduct(torch.autograd.Function):
    """The gradient passes straight through the rounding, in int8 as well."""

    @staticmethod
    def forward(context: Any, rows: Tensor, weight: _RoundedWeight) -> Tensor:
        context.weight, context.scales = weight, weight.scales.T.to(rows.dtype)
        return _product(rows, weight.matrix).mul_(context.scales)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _product(gradient * context.scales, context.weight.transposed), None


class Int8Linear(nn.Linear):
    """Multiplies in int8, with a scale for each token and each output, unless its own weight is being trained."""

    _rounded: _RoundedWeight | None = None
    _stored: _Stored | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if not inputs.is_cpu or not inputs.numel() or (torch.is_grad_enabled() and self.weight.requires_grad):
            return nn.functional.linear(inputs, self.weight.to(inputs.dtype), self.bias)
        if self._rounded is None or self._rounded.identity != _identity(self.weight):
            self._rounded = _RoundedWeight(self.weight, self._stored)
        dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else inputs.dtype
        outputs = _FrozenProduct.apply(inputs.reshape(-1, self.in_features).to(dtype), self._rounded)
        return (outputs if self.bias is None else outputs.add_(self.bias.to(dtype))).unflatten(0, inputs.shape[:-1])

    def __getstate__(self) -> dict[str, Any]:
        """oneDNN's tensors cannot be copied, and a copy makes its own."""
        return {**super().__getstate__(), "_rounded": None, "_stored": None}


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


def keep_rounded_weights(model: Any, cache: RoundedCache) -> None:
    for name, module in model.named_modules():
        if isinstance(module, Int8Linear) and module.weight.numel() >= _SMALLEST_STORED:
            module._stored = _Stored(cache, name, _identity(module.weight))


def compute_in(model: Any, dtype: torch.dtype, leaves_mapped: bool) -> None:
    """Widen all but the weights that are rounded anyway and the tokens', which saves a gigabyte without bf16.

    With `leaves_mapped` those stay in their file, and take memory only where they are read.
    """
    tokens = model.get_input_embeddings()
    tokens.register_forward_hook(partial(_cast, dtype))
    for module in model.modules():
        for name, parameter in module.named_parameters(recurse=False):
            is_large = (isinstance(module, Int8Linear) or module is tokens) and name == "weight"
            stays = is_large or parameter.dtype == torch.float32
            parameter.data = parameter.data.to(
                parameter.dtype if stays else dtype, copy=not (is_large and leaves_mapped)
            )


def _cast(dtype: torch.dtype, module: nn.Module, inputs: Any, output: Tensor) -> Tensor:
    return output.to(dtype)
