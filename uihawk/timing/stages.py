"""Where a written answer's time goes, and how near each stage comes to the machine's rate of multiplying matrices."""

import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn

from processing_uihawk.ocr import lines_on

from ..agent import Agent

_SIDE = 1536


def _now(device: torch.device) -> float:
    if device.type != "cpu":
        torch.accelerator.synchronize()
    return time.perf_counter()


def matmul_rate(device: torch.device, dtype: torch.dtype) -> float:
    """Operations a second, at best."""
    matrix, times = torch.randn(_SIDE, _SIDE, device=device, dtype=dtype), []
    for _ in range(5):
        start = _now(device)
        matrix @ matrix
        times.append(_now(device) - start)
    return 2 * _SIDE**3 / min(times)


def stage_figures(agent: Agent, screen: Image.Image) -> dict[str, float]:
    """Only linear layers' operations are counted. In int8, a share can pass 1."""
    model, seconds, operations = agent.model, dict[str, float](), Counter[str]()
    running, since = "", 0.0

    def begin(stage: str, *_: Any) -> None:
        nonlocal running, since
        running, since = "decoding" if stage == "prefill" and stage in seconds else stage, _now(model.device)

    def end(*_: Any) -> None:
        seconds[running] = seconds.get(running, 0) + _now(model.device) - since

    def count(layer: nn.Linear, inputs: Any, output: Tensor) -> None:
        operations[running] += 2 * layer.in_features * output.numel()

    if getattr(agent.screen_model, "ocr", False):
        begin("ocr")
        lines_on(screen)
        end()
    with ExitStack() as hooks:
        for stage, part in {
            "tower": model.model.history_encoder.vision_model,
            "prefill": model.model.language_model,
        }.items():
            hooks.enter_context(part.register_forward_pre_hook(partial(begin, stage)))
            hooks.enter_context(part.register_forward_hook(end))
            for layer in (one for one in part.modules() if isinstance(one, nn.Linear)):
                hooks.enter_context(layer.register_forward_hook(count))
        # Without OCR, as the reader might else answer in its place.
        Agent(model, agent.processor, ocr=False).ask(screen, "What is this screen for?")
    rate = matmul_rate(model.device, model.dtype)
    shares = {f"{stage}_share_of_matmul_rate": done / seconds[stage] / rate for stage, done in operations.items()}
    return {
        "matmul_gigaflops": rate / 1e9,
        **{f"{stage}_in_a_question": took for stage, took in seconds.items()},
        **shares,
    }
