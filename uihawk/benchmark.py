"""Speed and memory, side by side with stock transformers on the same base model. Run it on a quiet machine."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from statistics import median
from typing import Any, NamedTuple

import psutil
import torch
from PIL import Image
from tqdm.auto import tqdm
from transformers import AutoModelForImageTextToText, AutoProcessor

from processing_uihawk import InputError, load_image
from processing_uihawk.image_processing_uihawk import cut_thumbnail, cut_tiles
from processing_uihawk.images import ImageSource
from processing_uihawk.prompts import CLICK_CUE

from .agent import Agent
from .loading.int8 import Int8Linear
from .models import CheckpointModel

__all__ = ["benchmark"]

HISTORY = 4
_WINDOW = 5  # steps; times are compared over whole turns through the five screens
_ATTEMPTS = 3


class _Step(NamedTuple):
    seconds: float
    seconds_with_all_text: float  # as for a click on an icon, which needs OCR of the whole screen
    action: str
    tokens: int


def _timed(work: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _ever_new(screens: list[Image.Image], mark: int = 1) -> Iterator[Image.Image]:
    """The screens in turn, each changed by a pixel so that no cache has seen it."""
    for number in count():
        screen = screens[number % len(screens)].copy()
        screen.putpixel((0, 0), (number % 256, number // 256 % 256, mark))
        yield screen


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


def _fifth_step(agent: Agent, history: list[Image.Image], screen: Image.Image, instruction: str) -> _Step:
    episode, passes = agent.navigate(instruction, HISTORY), list[int]()
    for earlier in history:
        episode.record(earlier, 'SCROLL(direction="up")')
    with agent.model.lm_head.register_forward_hook(lambda *_: passes.append(1)):
        seconds = _timed(episode.step, screen)
    # Grounding does whatever the step could leave out. A step that is no click is charged for it, to be fair to stock.
    with_all_text = seconds + _timed(agent.ground, screen, episode.targets[-1] or instruction)
    action = episode.actions[-1].type
    # The reader writes no tokens, so stock is charged for as few as would name the same action.
    named = f"{CLICK_CUE} {episode.targets[-1]}" if action == "CLICK" else str(episode.actions[-1])
    tokens = len(passes) or len(agent.processor.tokenizer.encode(named))
    return _Step(seconds if action == "CLICK" else with_all_text, with_all_text, action, tokens)


def _late_over_early(times: list[float]) -> float | None:
    """The last steps against the first with full history that showed the same screens; None if no screen came again."""
    late = range(max(HISTORY + _WINDOW, len(times) - _WINDOW), len(times))
    early = [HISTORY + (step - HISTORY) % _WINDOW for step in late]
    return sum(times[step] for step in late) / sum(times[step] for step in early) if late else None


def benchmark(agent: Agent, images: Sequence[ImageSource], instruction: str, steps: int = 30) -> dict[str, Any]:
    """Times are in seconds and memory in gigabytes. `images` are five screenshots, shown in turn for `steps` steps."""
    if len(images) != HISTORY + 1 or steps < HISTORY + _WINDOW:
        raise InputError(f"The benchmark takes {HISTORY + 1} screenshots, and {HISTORY + _WINDOW} steps or more.")
    if not isinstance(agent.screen_model, CheckpointModel):
        raise InputError("The benchmark times a UI-Hawk checkpoint against its own base, and this is another model.")
    if agent.model.config.base_model is None:
        raise InputError("The checkpoint names no base model to compare with.")
    screens = [load_image(image) for image in images]
    stream, episode = _ever_new(screens), agent.navigate(instruction, HISTORY)
    times, memory = [], []
    for _ in tqdm(range(steps), "Steps"):
        times.append(_timed(episode.step, next(stream)))
        memory.append(psutil.Process().memory_info().rss / 1e9)
    agent.ground(screens[0], "Settings")  # loads whatever the steps did not need
    screen = next(stream)
    queries = [_timed(agent.ground, screen, query) for query in ("Settings", "Search", "back arrow", "Sign in")]

    # The one step that is compared: the fifth screen after the other four, taking turns with stock.
    size, stock = agent.processor.image_processor.tile_size, _stock(agent)
    tiles = cut_tiles(screens[-1], agent.processor.image_processor.grid(screens[-1].size), size)
    tiles += [cut_thumbnail(screen, size) for screen in screens]
    stream, ours, on_our_tiles = _ever_new(screens[-1:], mark=2), [], []
    _fifth_step(agent, screens[:-1], next(stream), instruction)  # encodes the history, as earlier steps would have
    for _ in range(_ATTEMPTS):
        ours.append(_fifth_step(agent, screens[:-1], next(stream), instruction))
        on_our_tiles.append(stock(tiles, instruction, ours[-1].tokens, do_image_splitting=False))
    gc.collect()
    by_default = stock(screens, instruction, ours[-1].tokens)
    step, slowest_kind = median(one.seconds for one in ours), median(one.seconds_with_all_text for one in ours)
    in_int8 = ", int8" * isinstance(agent.model.lm_head, Int8Linear)
    return {
        "setup": f"{agent.model.device.type}, {torch.get_num_threads()} threads, {agent.model.dtype}{in_int8}",
        "action": f"{ours[-1].action}, {ours[-1].tokens} tokens",
        "step": step,
        "step_reading_all_text": slowest_kind,
        "stock_by_default": by_default,
        "stock_on_our_tiles": median(on_our_tiles),
        "speedup_over_default": by_default / step,
        "speedup_on_our_tiles": median(on_our_tiles) / step,
        "late_over_early_steps": _late_over_early(times),
        "first_query": queries[0],
        "later_query": median(queries[1:]),
        "speedup_of_later_query": queries[0] / median(queries[1:]),
        "memory_early": memory[HISTORY + _WINDOW - 1],
        "memory_late": memory[-1],
        "memory_highest": max(memory),
    }
