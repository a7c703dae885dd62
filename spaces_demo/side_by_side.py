"""The tab in which two models answer the same request."""

import gradio as gr

from uihawk import EXAMPLE_SCREENS

from . import tasks
from .models import Models
from .replies import Replies, reply_card
from .screenshots import Upload, screenshot_input

COMPARED = {task.__name__: task for task in (tasks.ground, tasks.ask, tasks.step)}
_EXAMPLES = {
    "Find in Chinese": [str(EXAMPLE_SCREENS / "settings_zh.jpg"), "ground", "修改密码"],
    "Ask for a price": [str(EXAMPLE_SCREENS / "shop.jpg"), "ask", "How much does the Desk Lamp cost?"],
}


def add_side_by_side(models: Models) -> None:
    def compare(image: Upload, first: str, second: str, task: str, request: str) -> list[str]:
        return [tasks.card(models, model, COMPARED[task], image, request) for model in (first, second)]

    choosers, cards = [], []
    top = gr.Row()
    with gr.Row():
        choices = [(tasks.TITLES[task], name) for name, task in COMPARED.items()]
        task = gr.Radio(choices, value="ground", label="What to do", min_width=300)
        hint = "A target, question or task"
        request = gr.Textbox(label="Request for both", placeholder=hint, submit_btn="Compare", min_width=300)
    with gr.Row():
        image = screenshot_input("compared-screenshot")
        for side, at in (("First", 0), ("Second", -1)):
            with gr.Column(min_width=240):
                choosers.append(models.chooser(f"{side} model", at))
                cards.append(reply_card(f"{side.lower()}-result"))
    examples = {"example_labels": list(_EXAMPLES), "cache_examples": False, "label": "Synthetic examples"}
    with top:
        gr.Examples(list(_EXAMPLES.values()), [image, task, request], **examples)
    Replies(cards, [image, *choosers]).answer(request.submit, compare, [task, request])
