"""What the tabs share."""

import html
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
import numpy as np
from PIL import Image

from processing_uihawk import InputError, draw, load_image
from uihawk import Grounding

from .visits import PRIVATE, QUICK

_SHOWN_BY_BROWSERS = (b"\x89PNG", b"\xff\xd8", b"RIFF")


@contextmanager
def answering() -> Iterator[Callable[[], str]]:
    """Show bad input as a message, which Gradio reads as HTML. Yields a function that gives the time so far."""
    start = time.perf_counter()
    try:
        yield lambda: f"{time.perf_counter() - start:.1f} s"
    except InputError as error:
        raise gr.Error(html.escape(str(error)), print_exception=False) from None


def screenshot_input(elem_id: str) -> gr.Image:
    """Its value is the path of the file as it came, so that our loader reads it and words the errors."""
    picture = _picture("Screenshot", elem_id, type="filepath", image_mode=None, sources=["upload", "clipboard"])
    decode = picture.preprocess  # which would open the file with Pillow alone
    picture.preprocess = lambda payload: payload.path if payload and payload.path else decode(payload)
    picture.upload(_fit_for_a_browser, picture, picture, **QUICK, **PRIVATE)
    return picture


def picture_output(label: str, elem_id: str) -> gr.Image:
    return _picture(label, elem_id, interactive=False)


def _picture(label: str, elem_id: str, **options: Any) -> gr.Image:
    shown = {"show_label": False, "height": 520, "format": "png", "buttons": []}
    return gr.Image(label=label, elem_id=elem_id, elem_classes="screen", **shown, **options)


def _fit_for_a_browser(path: str | None) -> Any:
    try:
        screen = require_screenshot(path)
    except InputError as error:
        gr.Warning(html.escape(str(error)))
        return None
    return gr.skip() if Path(str(path)).read_bytes().startswith(_SHOWN_BY_BROWSERS) else screen


def require_screenshot(path: str | None) -> Image.Image:
    if not path:
        raise InputError("Upload a screenshot first, or pick an example.")
    return load_image(Path(path).read_bytes())


def require_on(screen: Image.Image, point: Any) -> tuple[float, float]:
    if not point or None in point or not (0 <= point[0] <= screen.width and 0 <= point[1] <= screen.height):
        raise InputError(f"That point is off the picture, which has {screen.width} by {screen.height} pixels.")
    return point[0], point[1]


def shown_grounding(screen: Image.Image, found: Grounding) -> tuple[Image.Image, str]:
    """A picture and a sentence. What is not found gets no box."""
    if not found.found:
        doubt = f"It is probably not on this screen (score {found.score:.2f})."
        return screen, doubt if any(found.box) else "The model says that it is not there."
    if found.heatmap is not None:
        strength = Image.fromarray((110 * np.sqrt(found.heatmap / max(found.heatmap.max(), 1e-9))).astype(np.uint8))
        screen = Image.composite(Image.new("RGB", screen.size, "#ffb000"), screen, strength.resize(screen.size))
    return draw(screen, [found.box]), f"{found.box}, score {found.score:.2f}"


def launch(page: gr.Blocks, host: str | None, port: int | None, **options: Any) -> gr.Blocks:
    theme = gr.themes.Soft(primary_hue="rose", font=["system-ui", "sans-serif"], font_mono=["monospace"])
    page.launch(
        server_name=host, server_port=port, theme=theme, max_file_size="30mb", prevent_thread_lock=True, **options
    )
    return page
