"""The tab for a stream. Its episode lives in the browser, in `assets/episode.js`, which calls the functions here."""

import base64
import json
from typing import Any

import gradio as gr

from processing_uihawk import draw
from uihawk import EXAMPLE_SCREENS
from utils_uihawk import picture_uri

from .common import ON_PAGE, QUICK, SLOW, asset
from .episodes import Step, action_on, next_step, zipped
from .models import Models
from .replies import cause_of
from .screenshots import open_screenshot, screenshot_input

_Message = dict[str, Any]
_INSTRUCTION = "Tap the verification code field and type 59405"
_EXAMPLES = {f"Form {at}": [_INSTRUCTION, str(EXAMPLE_SCREENS / f"form_{at}.jpg")] for at in (1, 2, 3)}
_EXAMPLES["Chinese settings"] = ["点击修改密码", str(EXAMPLE_SCREENS / "settings_zh.jpg")]


def preview(step: _Message) -> _Message:
    """The step's screen with its action marked, or else with what is wrong."""
    screen, refusal = None, ""
    try:
        screen = open_screenshot(step["screen"])
        if step["action"] is not None:
            screen = draw(screen, [action_on(screen, step["action"])])
    except Exception as error:
        refusal = cause_of(error)
    return {"picture": screen and picture_uri(screen), "size": screen and screen.size, "refusal": refusal}


def archive(episode: _Message) -> _Message:
    try:
        content = zipped(episode["instruction"], [Step(*step) for step in episode["steps"]])
    except Exception as error:
        return {"refusal": cause_of(error)}
    return {"zip": base64.b64encode(content).decode()}


def add_stream(models: Models, chooser: gr.Dropdown) -> None:
    def decide(event: gr.EventData) -> _Message:
        try:
            model, instruction, steps, screen = json.loads(event.request)
            step, remark = next_step(models.named(model), instruction, [Step(*step) for step in steps], screen)
        except Exception as error:
            return {"request": event.request, "refusal": cause_of(error)}
        return {"request": event.request, "action": step.action, "target": step.target, "remark": remark}

    top = gr.Row()
    with gr.Row():
        image = screenshot_input("stream-screenshot")
        with gr.Column(scale=3, min_width=540):
            panel = gr.HTML(
                html_template=asset("episode.html"),
                js_on_load=asset("episode.js"),
                apply_default_css=False,
                server_functions=[preview, archive],
            )
    suggested, decision = gr.Textbox(visible=False), gr.JSON(visible=False)
    looks = {"example_labels": list(_EXAMPLES), "label": "Synthetic examples, to add in turn"}
    with top:
        examples = gr.Examples(list(_EXAMPLES.values()), [suggested, image], cache_examples=False, **looks)
    examples.load_input_event.then(None, suggested, js="(text) => uihawk.episode.instruct(text)", **ON_PAGE)
    panel.click(None, [image, chooser], js="(image, model) => uihawk.episode.add(image, model)", **QUICK, **ON_PAGE)
    # The model is asked through the queue, as that is where ZeroGPU learns whose quota to spend.
    asked = panel.submit(decide, None, decision, **SLOW, **ON_PAGE)
    asked.then(None, decision, js="(decision) => uihawk.episode.receive(decision)", **QUICK, **ON_PAGE)
