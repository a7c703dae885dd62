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
    "Ask for a price": [str(EXAMPLE_SCREENS / "shop.jpg"), "ask", "How much does the Spicy Charger cost?"],
}


def add_side_by_side(models: Models) -> None:
    def compare(image: Upload, first: str, second: str, task: str, request: str) -> list[str]:
        return [tasks.card(models, model, COMPARED[task], image, request) for model in (first, second)]

    choosers, cards = [], []
    top = gr.Row()
    with gr.Row():
        task = gr.Radio([(tasks.TITLES[COMPARED[name]], name) for name in COMPARED], value="ground", label="What to do")
        request = gr.Textbox(label="Request for both", placeholder="A target, question or task", submit_btn="Compare")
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
