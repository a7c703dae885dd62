"""What the five task commands share."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

from processing_uihawk import Box, InputError, draw, save_pictures

if TYPE_CHECKING:
    from uihawk import Agent


def add_model_options(parser: ArgumentParser) -> None:
    parser.add_argument("--checkpoint", help="a folder or Hub id (default: the shipped checkpoint)")
    parser.add_argument("--device", help="cpu, cuda, … (default: cuda if there is one)")
    parser.add_argument("--dtype", help="float32, bfloat16 or float16 (default: the fastest, with int8 on some CPUs)")


def add_task_options(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--draw", metavar="OUT.png", help="write a picture of the result")
    parser.add_argument("--no-ocr", action="store_true", help="point with the model alone")
    add_model_options(parser)


def load_agent(options: Namespace) -> "Agent":
    """Call this once the input is checked: it takes seconds."""
    if options.draw:
        screens = getattr(options, "images", None) or [options.image]
        if Path(options.draw).resolve() in [Path(screen).resolve() for screen in screens]:
            raise InputError(f"--draw would overwrite the screenshot {options.draw!r}; choose another name.")
    return agent_from(options)


def agent_from(options: Namespace) -> "Agent":
    import uihawk

    checkpoint = options.checkpoint or uihawk.DEFAULT_CHECKPOINT
    return uihawk.Agent.from_pretrained(checkpoint, not options.no_ocr, options.device, options.dtype)


def print_json(result: Any) -> None:
    print(json.dumps(result, ensure_ascii=False))


def report(
    options: Namespace, screen: Image.Image, text: str, result: dict[str, Any], boxes: Iterable[Box] = ()
) -> None:
    if options.json:
        print_json(result)
    else:
        print(text)
    if options.draw:
        save_pictures([draw(screen, boxes, caption=result.get("query", text))], options.draw)
