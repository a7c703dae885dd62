"""Measure speed and memory, side by side with stock transformers and llama.cpp on the same base model."""

import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from processing_uihawk import InputError, image_files

from .messages import tell
from .task_options import add_model_options, agent_from, first_given, print_json

_SCREENS = ("form_1.jpg", "form_2.jpg", "settings.jpg", "settings_zh.jpg", "shop.jpg")
_COLD_QUERIES = {"cold_start_for_a_label": "Cozy Pillow", "cold_start_for_an_icon": "profile icon"}
_UNITS = {"memory": " GB", "speedup": " times", "_over_": " times", "share": "", "gigaflops": "", "": " s"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("images", metavar="IMAGE", nargs="*", help="five screenshots (default: synthetic ones)")
    parser.add_argument("--instruction", default="Open the Cozy Pillow", help="it should call for a click")
    parser.add_argument("--steps", metavar="N", type=int, default=30, help="of one long episode (default: 30)")
    parser.add_argument("--episodes", metavar="DIR", help="also time the screens of the episodes that are saved there")
    parser.add_argument(
        "--gguf", metavar=("MODEL", "PROJECTOR"), nargs=2, help="for llama-server (default: the Hub's, at Q8_0)"
    )
    parser.add_argument("--no-llama-cpp", action="store_true", help="leave it out, though llama-server is on the PATH")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--no-ocr", action="store_true", help="point with the model alone")
    add_model_options(parser)


def run(options: Namespace) -> None:
    if flag := first_given(options, "model", "planner"):
        raise InputError(f"The benchmark times a UI-Hawk checkpoint against its own base, so it takes no {flag}.")
    import uihawk
    from uihawk.benchmark import benchmark

    recorded = image_files(options.episodes, recursive=True) if options.episodes else []
    llama_cpp = not options.no_llama_cpp and (options.gguf or bool(shutil.which("llama-server")))
    agent = agent_from(options)
    images = options.images or [uihawk.EXAMPLE_SCREENS / name for name in _SCREENS]
    figures = benchmark(agent, images, options.instruction, options.steps, recorded=recorded, llama_cpp=llama_cpp)
    figures |= {
        name: _cold_start(options, uihawk.EXAMPLE_SCREENS / "shop.jpg", text) for name, text in _COLD_QUERIES.items()
    }
    if not llama_cpp and not options.no_llama_cpp:
        tell("llama.cpp was left out, as llama-server is not on the PATH.")
    if options.json:
        print_json(figures)
        return
    for name, value in figures.items():
        print(f"{name.replace('_', ' '):36}", _shown(name, value))


def _cold_start(options: Namespace, screen: Path, query: str) -> float:
    """Of a whole `uihawk ground`. The benchmark has already filled the caches on disk."""
    flags = [f"--{name}={value}" for name in ("checkpoint", "device", "dtype") if (value := getattr(options, name))]
    command = [sys.executable, "-m", __package__, "ground", str(screen), query, *flags, *["--no-ocr"] * options.no_ocr]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def _shown(name: str, value: Any) -> str:
    unit = next(unit for part, unit in _UNITS.items() if part in name)
    return f"{value:.2f}{unit}" if isinstance(value, float) else value or "needs more --steps"
