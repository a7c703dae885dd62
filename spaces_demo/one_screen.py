"""The tab for one screenshot: ground, refer, ask, summarize, and list its elements."""

from functools import partial

import gradio as gr

from uihawk import EXAMPLE_SCREENS

from . import tasks
from .common import ON_PAGE
from .models import Models
from .replies import Replies, reply_card
from .screenshots import Upload, screenshot_input

_EXAMPLES = {
    "A shop": [str(EXAMPLE_SCREENS / "shop.jpg"), "Cozy Pillow", "How much does the Tiny Bicycle cost?"],
    "Chinese settings": [str(EXAMPLE_SCREENS / "settings_zh.jpg"), "修改密码", "自动播放是什么状态？"],
}


def add_one_screen(models: Models, chooser: gr.Dropdown) -> None:
    def cards(task: tasks.Task, image: Upload, model: str, *words: str) -> list[str]:
        return [tasks.card(models, model, task, image, *words)]

    top = gr.Row()
    with gr.Row():
        image = screenshot_input("screenshot")
        with gr.Column(min_width=280):
            field = partial(gr.Textbox, max_lines=1)
            query = field(label="Find an element", placeholder="Its text, icon or purpose", submit_btn="Ground")
            hint = "Drag, or tap two corners"
            box = field(label="Describe a region", placeholder=hint, submit_btn="Refer", elem_id="region")
            question = field(label="Ask a question", submit_btn="Ask")
            with gr.Row():
                titles = ("All matches", "All elements", "Summarize")
                every_match, every_element, summary = (gr.Button(title, size="sm", min_width=90) for title in titles)
        with gr.Column(min_width=240):
            replies = Replies([reply_card("result")], [image, chooser])
    examples = {"example_labels": list(_EXAMPLES), "cache_examples": False, "label": "Synthetic examples"}
    with top:
        gr.Examples(list(_EXAMPLES.values()), [image, query, question], **examples)

    for listen, task, inputs in (
        (query.submit, tasks.ground, [query]),
        (every_match.click, tasks.ground_all, [query]),
        (every_element.click, tasks.elements, []),
        (box.submit, tasks.refer, [box]),
        (question.submit, tasks.ask, [question]),
        (summary.click, tasks.summarize, []),
    ):
        replies.answer(listen, partial(cards, task), inputs)
    image.change(None, None, box, js="() => (uihawk.dropCorner(), [''])", **ON_PAGE)
