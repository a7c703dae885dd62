"""One `gr.HTML` component, whose script in `assets/` calls the functions here."""

import base64
import io
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Any

import gradio as gr

from dataset_scripts.curation import Review
from processing_uihawk import InputError

from ..common import launch
from .routes import add_routes

_SCRIPTS = ("picture.js", "cards.js", "editor.js", "outbox.js", "page.js")
_Message = dict[str, Any]


def serve_review(folder: str | Path, port: int | None = None) -> gr.Blocks:
    """Start the server on loopback, and return at once."""
    with gr.Blocks(title="UI-Hawk review", analytics_enabled=False, fill_width=True) as page:
        gr.HTML(
            html_template=_asset("page.html"),
            css_template=_asset("page.css"),
            js_on_load="\n".join(map(_asset, _SCRIPTS)),
            apply_default_css=False,
            server_functions=_server_functions(Review(folder)),
        )
        add_routes(Review(folder))
    return launch(page, "127.0.0.1", port)


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text("utf-8")


def _server_functions(review: Review) -> list[Callable[[_Message], _Message]]:
    """Gradio hands each one object, and hides exceptions from the script: so a refusal is part of the reply."""

    def reply(request: _Message, change: Callable[[], None] = lambda: None) -> _Message:
        message: _Message = {"name": request.get("name"), "items": []}
        try:
            change()
        except InputError as error:
            message["refusal"] = str(error)
        try:
            name = message["name"] = message["name"] or (review.waiting or review.names)[0]
            message |= {"status": review.status, "waiting": review.waiting}
            message |= review.view(name) | ({} if name == request.get("shown") else {"picture": _picture(review, name)})
        except InputError as error:
            message["refusal"] = str(error)
        return message

    def show(request: _Message) -> _Message:
        return reply(request) | {"names": review.names}

    def decide(request: _Message) -> _Message:
        return reply(request, lambda: review.decide(request["name"], request["revision"], request["decisions"]))

    def undo(request: _Message) -> _Message:
        return reply(request, lambda: review.undo(request["name"], request["revision"]))

    def start_check(request: _Message) -> _Message:
        return reply(request, review.start_check)

    return [show, decide, undo, start_check]


def _picture(review: Review, name: str) -> str:
    file = io.BytesIO()
    review.image(name).save(file, "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
