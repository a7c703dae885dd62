"""Speed and memory, side by side with stock transformers and llama.cpp on the same base. Run it on a quiet machine."""

import gc
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

import numpy as np
import psutil
import torch
from PIL import Image
from tqdm.auto import tqdm
from transformers import AutoModelForImageTextToText, AutoProcessor

from processing_uihawk import InputError, load_image
from processing_uihawk.image_processing_uihawk import cut_thumbnail, cut_tiles
from processing_uihawk.images import ImageSource
from processing_uihawk.prompts import CLICK_CUE

from .agent import Agent, Elements
from .loading.int8 import Int8Linear
from .models import CheckpointModel
from .timing.llama_cpp import LlamaCpp
from .timing.stages import stage_figures

__all__ = ["benchmark"]

HISTORY = 4
_WINDOW = 5  # steps; times are compared over whole turns through the five screens
_ATTEMPTS = 3


class _Step(NamedTuple):
    seconds: float
    action: str
    tokens: int


def _timed(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _ever_new(screens: list[Image.Image], mark: int = 1) -> Iterator[Image.Image]:
    """The screens in turn, under a faint noise, so that no cache has seen any part of them."""
    for number in count():
        pixels = np.asarray(screens[number % len(screens)])
        yield Image.fromarray(pixels ^ np.random.default_rng([mark, number]).integers(0, 2, pixels.shape, np.uint8))


def _peak_memory() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e9
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def _stock(agent: Agent) -> Callable[..., float]:
    config, model = agent.model.config, agent.model
    base = {"pretrained_model_name_or_path": config.base_model, "revision": config.base_revision}
    stock = AutoModelForImageTextToText.from_pretrained(**base, dtype=model.dtype).to(model.device)
    processor = AutoProcessor.from_pretrained(**base)

    def answer(images: list[Image.Image], instruction: str, length: int, options: dict[str, Any]) -> None:
        content = [*({"type": "image"} for _ in images), {"type": "text", "text": instruction}]
        text = processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
        inputs = processor(text=text, images=[images], return_tensors="pt", **options).to(model.device, model.dtype)
        stock.generate(**inputs, min_new_tokens=length, max_new_tokens=length, do_sample=False).tolist()

    return lambda images, instruction, length, **options: _timed(answer, images, instruction, length, options)


def _fifth_step(
    agent: Agent, history: list[Image.Image], screen: Image.Image, instruction: str, elements: Elements = None
) -> _Step:
    episode, passes = agent.navigate(instruction, HISTORY), list[int]()
    for earlier in history:
        episode.record(earlier, 'SCROLL(direction="up")')
    with agent.model.lm_head.register_forward_hook(lambda *_: passes.append(1)):
        seconds = _timed(partial(episode.step, elements=elements), screen)
    action = episode.actions[-1].type
    # The reader writes no tokens, so stock is charged for as few as would name the same action.
    named = f"{CLICK_CUE} {episode.targets[-1]}" if action == "CLICK" else str(episode.actions[-1])
    return _Step(seconds, action, len(passes) or len(agent.processor.tokenizer.encode(named)))


def _late_over_early(times: list[float]) -> float | None:
    """The last steps against the first with full history that showed the same screens; None if no screen came again."""
    late = range(max(HISTORY + _WINDOW, len(times) - _WINDOW), len(times))
    early = [HISTORY + (step - HISTORY) % _WINDOW for step in late]
    return sum(times[step] for step in late) / sum(times[step] for step in early) if late else None


def _long_episode(agent: Agent, screens: list[Image.Image], instruction: str, steps: int) -> dict[str, Any]:
    """Only the steps that are compared get new screens. Between them the last five come again, which is quick."""
    stream, episode = _ever_new(screens), agent.navigate(instruction, HISTORY)
    shown, times, memory = list[Image.Image](), [], []
    for step in tqdm(range(steps), "Steps"):
        fresh, is_compared = next(stream), step < HISTORY + _WINDOW or step >= steps - _WINDOW
        shown = [*shown, fresh if is_compared else shown[-_WINDOW]][-_WINDOW:]
        times.append(_timed(episode.step, shown[-1]))
        memory.append(psutil.Process().memory_info().rss / 1e9)
    figures = {"memory_early": memory[HISTORY + _WINDOW - 1], "memory_late": memory[-1], "memory_highest": max(memory)}
    return {"late_over_early_steps": _late_over_early(times), **figures}


def _queries(agent: Agent, screens: list[Image.Image]) -> dict[str, Any]:
    agent.ground(screens[0], "back arrow")  # loads whatever the steps did not need
    stream = _ever_new(screens[-1:], mark=3)
    screen = next(stream)
    times = [_timed(agent.ground, screen, query) for query in ("back arrow", "Settings", "Search", "Sign in")]
    figures = {"first_query": times[0], "later_query": median(times[1:])}
    agent.refer(screen, [0, 0, screen.width, screen.height // 8])
    agent.summarize(screen)
    return {**figures, "speedup_of_later_query": times[0] / median(times[1:]), **stage_figures(agent, next(stream))}


def _recorded_step(agent: Agent, recorded: Sequence[ImageSource], instruction: str) -> float:
    """The mean of those that have a full history."""
    episode = agent.navigate(instruction, HISTORY)
    return mean([_timed(episode.step, load_image(screen)) for screen in recorded][HISTORY:])


def benchmark(
    agent: Agent,
    images: Sequence[ImageSource],
    instruction: str,
    steps: int = 30,
    *,
    recorded: Sequence[ImageSource] = (),
    llama_cpp: bool | Sequence[str | Path] = False,
) -> dict[str, Any]:
    """Times are in seconds and memory in gigabytes. `images` are five screenshots, shown in turn for `steps` steps.

    Args:
        recorded: The screens of real episodes, in their order, to time as they are.
        llama_cpp: Whether to time `llama-server` too; or the GGUF files of the base and its projector for that.
    """
    if len(images) != HISTORY + 1 or steps < HISTORY + _WINDOW:
        raise InputError(f"The benchmark takes {HISTORY + 1} screenshots, and {HISTORY + _WINDOW} steps or more.")
    if 0 < len(recorded) <= HISTORY:
        raise InputError(f"Recorded episodes need more than {HISTORY} screens in all.")
    if not isinstance(agent.screen_model, CheckpointModel):
        raise InputError("The benchmark times a UI-Hawk checkpoint against its own base, and this is another model.")
    if agent.model.config.base_model is None:
        raise InputError("The checkpoint names no base model to compare with.")
    rival = LlamaCpp.found(() if llama_cpp is True else llama_cpp) if llama_cpp else None
    screens = [load_image(image) for image in images]
    alone = _long_episode(agent, screens, instruction, steps) | _queries(agent, screens)
    recorded_step = _recorded_step(agent, recorded, instruction) if recorded else None

    # The one step that is compared: the fifth screen after the other four.
    stream = _ever_new(screens[-1:], mark=2)
    _fifth_step(agent, screens[:-1], next(stream), instruction)  # encodes the history, as earlier steps would have
    ours = [_fifth_step(agent, screens[:-1], next(stream), instruction) for _ in range(_ATTEMPTS)]
    with_elements = {}
    if agent.screen_model.ocr:
        given = partial(_fifth_step, agent, screens[:-1], instruction=instruction, elements=agent.elements(screens[-1]))
        with_elements["step_with_elements"] = median(given(next(stream)).seconds for _ in range(_ATTEMPTS))
    step, tokens, peak = median(one.seconds for one in ours), ours[-1].tokens, _peak_memory()
    size, stock = agent.processor.image_processor.tile_size, _stock(agent)
    tiles = cut_tiles(screens[-1], agent.processor.image_processor.grid(screens[-1].size), size)
    thumbnails = [cut_thumbnail(screen, size) for screen in screens]
    on_new_tiles = min(stock(tiles, instruction, tokens, do_image_splitting=False) for _ in range(2))
    on_our_tiles = stock(tiles + thumbnails, instruction, tokens, do_image_splitting=False)
    by_default = stock(screens, instruction, tokens)
    del stock
    gc.collect()
    in_int8 = ", int8" * isinstance(agent.model.lm_head, Int8Linear)
    figures: dict[str, Any] = {
        "setup": f"{agent.model.device.type}, {torch.get_num_threads()} threads, {agent.model.dtype}{in_int8}",
        "action": f"{ours[-1].action}, {tokens} tokens",
        "step": step,
        **with_elements,
        "stock_by_default": by_default,
        "stock_on_our_tiles": on_our_tiles,
        "stock_on_new_tiles": on_new_tiles,
        "speedup_over_default": by_default / step,
        "speedup_on_our_tiles": on_our_tiles / step,
        "speedup_on_new_tiles": on_new_tiles / step,
    }
    if recorded_step:
        figures |= {"recorded_step": recorded_step, "speedup_of_recorded_step": by_default / recorded_step}
    if rival:
        for name, side in {"llama_cpp_by_default": None, "llama_cpp_at_our_tile_size": size}.items():
            # At its own tiling, caching each earlier screen takes over a minute. A shorter history only helps it.
            seconds, read = rival.last_step(screens if side else screens[-2:], instruction, tokens, side)
            figures |= {name: seconds, f"speedup_over_{name}": seconds / step}
            figures[f"tiles_of_{name}"] = read // agent.processor.tokens_per_tile
    return figures | alone | {"memory_peak": peak}
