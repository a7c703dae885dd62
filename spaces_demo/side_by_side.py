"""The tab in which two models answer the same request."""

import time
from typing import Any

import gradio as gr
from PIL import Image

from processing_uihawk import draw, require_text
from uihawk import EXAMPLE_SCREENS, Agent, InputError

from .common import answering, picture_output, require_screenshot, screenshot_input, shown_grounding
from .models import Models
from .visits import PRIVATE, SLOW, Visit, clear_with, latest_only

_TAB = "side by side"
_TASKS = [("Find", "ground"), ("Ask", "ask"), ("Next action", "step")]
_EXAMPLES = {
    "Find in Chinese": [str(EXAMPLE_SCREENS / "settings_zh.jpg"), "ground", "修改密码"],
    "Ask for a price": [str(EXAMPLE_SCREENS / "shop.jpg"), "ask", "How much does the Spicy Charger cost?"],
}


def _answered(agent: Agent, screen: Image.Image, task: str, request: str) -> tuple[Image.Image, str]:
    """One model's failure is its answer, and leaves the other's."""
    start = time.perf_counter()
    try:
        if task == "ground":
            screen, said = shown_grounding(screen, agent.ground(screen, request))
        elif task == "ask":
            said = agent.ask(screen, request)
        else:
            action = agent.navigate(request).step(screen)
            screen, said = draw(screen, [action]), str(action)
    except InputError as error:
        said = str(error)
    return screen, f"{said}\n{time.perf_counter() - start:.1f} s"


def add_side_by_side(models: Models, visit: gr.State) -> None:
    @latest_only(_TAB)
    def compare(visit: Visit, image: str | None, task: str, request: str, first: str, second: str) -> list[Any]:
        with answering():
            screen, request = require_screenshot(image), require_text(request, "request")
        return [part for name in (first, second) for part in _answered(models.named(name), screen, task, request)]

    names, shown = [], []
    top = gr.Row()
    with gr.Row():
        with gr.Column():
            image = screenshot_input("compared-screenshot")
            task = gr.Radio(_TASKS, value="ground", label="What to do")
            request = gr.Textbox(
                label="Request for both", placeholder="A target, question or task", submit_btn="Compare"
            )
        for side, at in (("First", 0), ("Second", -1)):
            with gr.Column():
                names.append(models.dropdown(f"{side} model", at))
                said = gr.Textbox(label=f"{side} reply", interactive=False, lines=2, elem_id=f"{side.lower()}-reply")
                shown += [picture_output(f"{side} result", f"{side.lower()}-result"), said]
    examples = {"example_labels": list(_EXAMPLES), "cache_examples": False, "label": "Synthetic examples"}
    with top:
        gr.Examples(list(_EXAMPLES.values()), [image, task, request], **examples)

    inputs = [visit, image, task, request, *names]
    request.submit(compare, inputs, shown, api_name="compare", show_progress_on=shown[::2], **SLOW)
    request.submit(None, js="() => showResult('first-reply')", **PRIVATE)
    clear_with(image, visit, _TAB, shown)
