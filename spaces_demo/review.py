"""The page for correcting samples. It writes to this machine's files, so it is no part of the Space."""

import json
from pathlib import Path
from typing import Any

import gradio as gr
from PIL import Image

from dataset_scripts.curation import Review
from processing_uihawk import Box, draw

from .common import PRIVATE, answering, launch, picture_output

_COLUMNS = ["number", "task", "query", "box", "answers"]
_GUIDE = """# Review
Click a row to see its box. Correct any cell, and delete the rows that cannot be mended. When the images are done,
start a check: it samples a tenth of them, and passes if more than 95% of their samples need no change."""


def _answers_cell(answers: list[str]) -> str:
    is_plain = len(answers) == 1 and not answers[0].startswith("[")
    return answers[0] if is_plain else json.dumps(answers, ensure_ascii=False) if answers else ""


def serve_review(folder: str | Path, port: int | None = None) -> gr.Blocks:
    """Start the server on loopback, and return at once."""
    review = Review(folder)

    def show(name: str) -> tuple[str, Image.Image, list[list[str]], str]:
        with answering():
            samples = review.samples(name)
            rows = [
                [str(number), one.task, one.query, str(Box(*one.box)) if one.box else "", _answers_cell(one.answers)]
                for number, one in enumerate(samples, 1)
            ]
            return name, draw(review.image(name), [Box(*one.box) for one in samples if one.box]), rows, review.status

    def show_next() -> tuple[Any, ...]:
        return show((review.waiting or review.names)[0])

    def save(name: str, rows: list[list[Any]]) -> tuple[Any, ...]:
        with answering():
            review.save(name, [dict(zip(_COLUMNS, row, strict=False)) for row in rows if any(row[1:])])
        return show_next()

    def start_check() -> tuple[Any, ...]:
        review.start_check()
        return show_next()

    def highlight(name: str, event: gr.SelectData) -> Image.Image:
        with answering():
            box = event.row_value[_COLUMNS.index("box")]
            return draw(review.image(name), [Box.parse(box)] if box else [])

    with gr.Blocks(title="UI-Hawk review", analytics_enabled=False, fill_width=True) as page:
        gr.Markdown(_GUIDE)
        with gr.Row():
            name = gr.Dropdown(review.names, label="Image")
            status = gr.Textbox(label="Progress", interactive=False, scale=2)
        with gr.Row():
            picture = picture_output("Its boxes")
            table = gr.Dataframe(
                headers=_COLUMNS, type="array", interactive=True, wrap=True, static_columns=[0], scale=2
            )
        with gr.Row():
            accept, check = gr.Button("Save, and go to the next", variant="primary"), gr.Button("Start a check")
        shown = [name, picture, table, status]
        page.load(show_next, None, shown, **PRIVATE)
        name.input(show, name, shown, **PRIVATE)
        table.select(highlight, name, picture, show_progress="hidden", **PRIVATE)
        accept.click(save, [name, table], shown, api_name="save", show_progress_on=picture)
        check.click(start_check, None, shown, api_name="start_check")
    return launch(page, "127.0.0.1", port)
