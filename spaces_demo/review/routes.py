"""The routes for `gradio_client`, which speak in whole tables. The page itself does not use them."""

import json
from typing import Any

import gradio as gr

from dataset_scripts.curation import Review
from processing_uihawk import Box, draw

from ..common import answering, picture_output

_COLUMNS = ["number", "task", "query", "box", "answers"]


def _answers_cell(answers: list[str]) -> str:
    is_plain = len(answers) == 1 and not answers[0].startswith("[")
    return answers[0] if is_plain else json.dumps(answers, ensure_ascii=False) if answers else ""


def add_routes(review: Review) -> None:
    """Each route returns an image's name, its picture, its table and the progress."""

    def show(name: str | None) -> tuple[Any, ...]:
        with answering():
            name = name or (review.waiting or review.names)[0]
            samples = review.samples(name)
            rows = [
                [str(number), one.task, one.query, str(Box(*one.box)) if one.box else "", _answers_cell(one.answers)]
                for number, one in enumerate(samples, 1)
            ]
            return name, draw(review.image(name), [Box(*one.box) for one in samples if one.box]), rows, review.status

    def save(name: str, rows: list[list[Any]]) -> tuple[Any, ...]:
        with answering():
            review.save(name, [dict(zip(_COLUMNS, row, strict=False)) for row in rows if any(row[1:])])
        return show(None)

    def start_check() -> tuple[Any, ...]:
        with answering():
            review.start_check()
        return show(None)

    with gr.Column(visible=False):
        name, picture = gr.Dropdown(review.names, label="Image"), picture_output("Its boxes", "picture")
        table, status = gr.Dataframe(headers=_COLUMNS, type="array"), gr.Textbox(label="Progress")
        for route, inputs in ((show, [name]), (save, [name, table]), (start_check, [])):
            gr.Button().click(route, inputs, [name, picture, table, status], api_name=route.__name__)
