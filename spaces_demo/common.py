"""What the three tabs share."""

import html
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from PIL import Image

from processing_uihawk import InputError, load_image

PRIVATE: dict[str, Any] = {"api_visibility": "private"}


@contextmanager
def answering() -> Iterator[Callable[[], str]]:
    """Show bad input as a message, which Gradio reads as HTML. Yields a function that gives the time so far."""
    start = time.perf_counter()
    try:
        yield lambda: f"{time.perf_counter() - start:.1f} s"
    except InputError as error:
        raise gr.Error(html.escape(str(error)), print_exception=False) from None


def screenshot_input(**options: Any) -> gr.Image:
    # A path to the file as it came, so that our loader reads it and words the errors.
    return gr.Image(
        label="Screenshot",
        show_label=False,
        type="filepath",
        image_mode=None,
        sources=["upload", "clipboard"],
        **options,
    )


def picture_output(label: str, **options: Any) -> gr.Image:
    return gr.Image(label=label, format="png", interactive=False, height=520, **options)


def require_screenshot(path: str | None) -> Image.Image:
    if not path:
        raise InputError("Upload a screenshot first, or pick an example.")
    return load_image(Path(path).read_bytes())


def launch(page: gr.Blocks, host: str | None, port: int | None) -> gr.Blocks:
    theme = gr.themes.Soft(primary_hue="rose", font=["system-ui", "sans-serif"], font_mono=["monospace"])
    page.launch(server_name=host, server_port=port, theme=theme, max_file_size="30mb", prevent_thread_lock=True)
    return page
