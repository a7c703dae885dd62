"""Two layers of the vision tower and of the prefill in int8: our layer, ONNX Runtime and OpenVINO.

python benchmarks/runtimes.py, after: pip install onnx openvino
"""

import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import onnxruntime
import openvino
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

import uihawk

_LAYERS, _PROMPT_TOKENS = 2, 256


class Layers(nn.Module):
    def __init__(self, layers: Any, **options: Any) -> None:
        super().__init__()
        self.layers, self.options = layers[:_LAYERS], options

    def forward(self, hidden: Tensor) -> Tensor:
        for layer in self.layers:
            hidden = layer(hidden, **self.options)
        return hidden


def parts_of(dtype: str | None) -> dict[str, tuple[Layers, Tensor]]:
    model = uihawk.Agent.from_pretrained(ocr=False, dtype=dtype).model
    vision, language = model.model.history_encoder.vision_model, model.model.language_model
    pixels = torch.from_numpy(uihawk.UIHawkImageProcessor()(uihawk.EXAMPLE_SCREENS / "shop.jpg")["pixel_values"][:1])
    patches = vision.embeddings(pixels.to(model.dtype), torch.ones(1, 32, 32, dtype=torch.bool))
    tokens = language.embed_tokens(torch.arange(1000, 1000 + _PROMPT_TOKENS)[None])
    rotation = language.rotary_emb(tokens, torch.arange(_PROMPT_TOKENS)[None])
    # Without a mask, attention takes a short cut that ONNX lacks.
    causal = torch.ones(1, 1, _PROMPT_TOKENS, _PROMPT_TOKENS, dtype=torch.bool).tril()
    return {
        "tower": (Layers(vision.encoder.layers, attention_mask=None), patches),
        "prefill": (Layers(language.layers, position_embeddings=rotation, attention_mask=causal), tokens),
    }


def rivals(layers: Layers, hidden: Tensor, folder: Path) -> dict[str, Callable[[], Any]]:
    exact, rounded, threads = folder / "exact.onnx", folder / "rounded.onnx", torch.get_num_threads()
    torch.onnx.export(layers, (hidden,), exact, input_names=["hidden"], dynamo=False)
    # Without VNNI, sums of pairs must fit 16 bits.
    is_narrow = not torch.cpu.get_capabilities().get("avx512_vnni")
    quantize_dynamic(exact, rounded, ["MatMul"], per_channel=True, reduce_range=is_narrow, weight_type=QuantType.QInt8)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session, inputs = onnxruntime.InferenceSession(rounded, options), {"hidden": hidden.numpy()}
    compiled = openvino.Core().compile_model(rounded, "CPU", {"INFERENCE_NUM_THREADS": threads})
    return {"ONNX Runtime": lambda: session.run(None, inputs)[0], "OpenVINO": lambda: compiled(inputs)[0]}


@torch.no_grad()
def main() -> None:
    ours = parts_of(None)
    for name, (layers, hidden) in parts_of("float32").items():
        with tempfile.TemporaryDirectory() as folder:
            ways = {"float32": partial(layers, hidden), "ours": partial(ours[name][0], ours[name][1])}
            for way, run in (ways | rivals(layers, hidden, Path(folder))).items():
                exact = layers(hidden)
                error = (torch.as_tensor(run()).float() - exact).norm(dim=-1) / exact.norm(dim=-1)
                print(f"{name}, {way}: {1000 * min(timeit.repeat(run, number=1)):.0f} ms, error {error.mean():.3f}")


if __name__ == "__main__":
    main()
