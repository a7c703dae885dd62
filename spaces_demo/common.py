"""What the pages and their routes share."""

import html
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import gradio as gr

from processing_uihawk import InputError

# A handler must start as soon as it is asked for, to know what came after it. The model itself makes calls take turns.
SLOW: dict[str, Any] = {"trigger_mode": "multiple", "concurrency_limit": 16, "concurrency_id": "model"}
QUICK: dict[str, Any] = {"trigger_mode": "multiple", "concurrency_limit": None}
# Gradio would open a picture with Pillow alone, and check a choice against an old list. Its errors name no cause.
AS_SENT: dict[str, Any] = {"preprocess": False}
ON_PAGE: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden", **AS_SENT}


def asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text("utf-8")


@contextmanager
def answering() -> Iterator[None]:
    """Give bad input to a route's caller as a message, which Gradio reads as HTML."""
    try:
        yield
    except InputError as error:
        raise gr.Error(html.escape(str(error)), print_exception=False) from None


def picture_output(label: str, elem_id: str | None = None) -> gr.Image:
    return gr.Image(label=label, elem_id=elem_id, format="png", interactive=False)


def launch(page: gr.Blocks, host: str | None, port: int | None, **options: Any) -> gr.Blocks:
    theme = gr.themes.Soft(primary_hue="rose", font=["system-ui", "sans-serif"], font_mono=["monospace"])
    page.launch(
        server_name=host, server_port=port, theme=theme, max_file_size="30mb", prevent_thread_lock=True, **options
    )
    return page
