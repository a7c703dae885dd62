"""A reply is one card, which names its own model and request. So no part of it can outlive the rest."""

import json
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import gradio as gr
import jinja2
from PIL import Image

from processing_uihawk import InputError
from utils_uihawk import picture_uri

from .common import ON_PAGE, QUICK, SLOW, asset

_CARD = jinja2.Template(asset("reply.html"), autoescape=True)


@dataclass(frozen=True)
class Reply:
    text: str
    picture: Image.Image | None = None
    details: dict[str, Any] = field(default_factory=dict)
    tone: Literal["", "waiting", "doubt", "failure", "success"] = ""
    steps: Sequence[str] = ()

    def card(self, model: str, request: str) -> str:
        details = json.dumps(self.details, ensure_ascii=False) if self.details else ""
        picture = self.picture and picture_uri(self.picture)
        return _CARD.render(reply=self, model=model, request=request, picture=picture, details=details).strip()


def cause_of(error: Exception) -> str:
    """What a visitor is told. `gr.Error` is how ZeroGPU says that their quota is spent."""
    if isinstance(error, InputError | gr.Error):
        return str(getattr(error, "message", error))
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return f"It failed with {type(error).__name__}; the server's log has the rest."


def timed(work: Callable[[], Reply]) -> Reply:
    start, reply = time.perf_counter(), work()
    return replace(reply, details={**reply.details, "time": f"{time.perf_counter() - start:.1f} s"})


def attempted(work: Callable[[], Reply]) -> Reply:
    """A failure is a reply too, and takes the last one's place."""
    try:
        return timed(work)
    except Exception as error:
        return Reply(cause_of(error), tone="failure")


@dataclass
class Turn:
    """What one visitor's tab is waiting for. Handlers never return it, as a late one would put back an old state."""

    subject: object = None
    request: object = None

    def take(self, subject: object) -> Callable[[], bool]:
        """Outdate what was waited for. The result tells whether this request is still the latest."""
        self.subject = subject
        self.request = request = object()
        return lambda: self.request is request


def reply_card(elem_id: str) -> gr.HTML:
    frame = '<section class="reply" role="status">${value}</section>'
    return gr.HTML("", html_template=frame, elem_id=elem_id, apply_default_css=False, js_on_load=None)


def show_waiting(listen: Callable[..., Any], cards: list[gr.HTML]) -> None:
    """In the browser, so that the last reply goes at once, even if the server cannot be reached."""
    ids = json.dumps([card.elem_id for card in cards])
    listen(None, None, cards, js=f"() => uihawk.waitingCards({ids})", **ON_PAGE)


class Replies:
    """Cards that show the reply to the latest request, for as long as the `subjects` stay as they were."""

    def __init__(self, cards: list[gr.HTML], subjects: list[Any]) -> None:
        def clear(turn: Turn, *values: Any) -> Any:
            if turn.subject == _subject(values):
                return gr.skip()
            turn.take(_subject(values))
            return dict.fromkeys(cards, "")

        self._cards, self._inputs = cards, [gr.State(Turn()), *subjects]
        gr.on([subject.change for subject in subjects], clear, self._inputs, cards, **QUICK, **ON_PAGE)

    def answer(self, listen: Callable[..., Any], handler: Callable[..., list[str]], others: list[Any]) -> None:
        """`handler` gets the values of the subjects and of the `others`, and returns the cards."""

        def latest_only(turn: Turn, *values: Any) -> Any:
            is_latest = turn.take(_subject(values[: len(self._inputs) - 1]))
            cards = handler(*values)
            return dict(zip(self._cards, cards, strict=True)) if is_latest() else gr.skip()

        show_waiting(listen, self._cards)
        listen(latest_only, [*self._inputs, *others], self._cards, **SLOW, **ON_PAGE)


def _subject(values: Sequence[Any]) -> list[Any]:
    return [value.get("path") if isinstance(value, dict) else value for value in values]
