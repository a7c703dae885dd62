"""Visitors' screenshots, which are known by their paths among Gradio's uploads."""

import html
import os
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.processing_utils import save_base64_to_cache
from gradio.utils import get_upload_folder
from PIL import Image

from processing_uihawk import InputError, load_image

from .common import ON_PAGE, QUICK

Upload = dict[str, Any] | None  # a `gr.Image`'s value as it is sent
_SHOWN_BY_BROWSERS = (b"\x89PNG", b"\xff\xd8", b"RIFF")


def path_of(upload: Upload) -> str:
    if upload and upload.get("path"):
        return upload["path"]
    if upload and (upload.get("url") or "").startswith("data:"):
        return save_base64_to_cache(upload["url"], get_upload_folder())
    raise InputError("Upload a screenshot first, or pick an example.")


def open_screenshot(path: str) -> Image.Image:
    """The path comes from a visitor, so it must be an upload's."""
    file = Path(path).resolve()
    if not (file.is_relative_to(Path(get_upload_folder()).resolve()) and file.is_file()):
        raise InputError("The server no longer has this screenshot; upload it again.")
    os.utime(file)  # Gradio deletes uploads by their age
    return load_image(file.read_bytes())


def screenshot_input(elem_id: str) -> gr.Image:
    with gr.Column(min_width=240):
        refusal = gr.HTML("", elem_classes="upload-refusal", apply_default_css=False, js_on_load=None)
        looks = {"show_label": False, "format": "png", "buttons": [], "elem_classes": "screen"}
        picture = gr.Image(label="Screenshot", sources=["upload", "clipboard"], elem_id=elem_id, **looks)
    picture.upload(_fit_for_a_browser, picture, [picture, refusal], **QUICK, **ON_PAGE)
    picture.change(None, [picture, refusal], refusal, js="(picture, refusal) => [picture ? '' : refusal]", **ON_PAGE)
    return picture


def _fit_for_a_browser(upload: Upload) -> tuple[Any, str]:
    try:
        screen = open_screenshot(path := path_of(upload))
    except InputError as error:
        return None, f'<p class="failure" role="alert">{html.escape(str(error))}</p>'
    return gr.skip() if Path(path).read_bytes().startswith(_SHOWN_BY_BROWSERS) else screen, ""
