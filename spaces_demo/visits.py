"""What one visitor's page is waiting for, so that a slow answer never lands on a page that has moved on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

import gradio as gr

# A handler must start as soon as it is asked for, to know what came after it. The model itself makes calls take turns.
SLOW: dict[str, Any] = {"trigger_mode": "multiple", "concurrency_limit": 16, "concurrency_id": "model"}
QUICK: dict[str, Any] = {"trigger_mode": "multiple", "concurrency_limit": None, "show_progress": "hidden"}
PRIVATE: dict[str, Any] = {"api_visibility": "private"}


@dataclass
class Visit:
    """Handlers change it in place and never return it, as a late one would put back an old state."""

    model: str = ""
    turns: dict[str, object] = field(default_factory=dict)  # by tab
    subjects: dict[str, Hashable] = field(default_factory=dict)  # what each tab's latest request was about

    def move_on(self, tab: str, subject: Hashable = None) -> Callable[[], bool]:
        """Outdate what the tab was waiting for. The result tells whether it has stayed where it is now."""
        self.turns[tab], self.subjects[tab] = object(), subject
        return self.watch(tab)

    def watch(self, tab: str) -> Callable[[], bool]:
        turn = self.turns.get(tab)
        return lambda: self.turns.get(tab) is turn


def latest_only(tab: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """For a handler that takes the visit and then a picture: its result or error is dropped once the tab moves on."""

    def wrap(handler: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(handler)
        def guarded(visit: Visit, image: str | None, *others: Any) -> Any:
            is_latest = visit.move_on(tab, image)
            try:
                result = handler(visit, image, *others)
            except gr.Error:
                if is_latest():
                    raise
            return result if is_latest() else gr.skip()

        return guarded

    return wrap


def clear_with(picture: gr.Image, visit: gr.State, tab: str, outputs: list[Any]) -> None:
    """Empty `outputs` when the picture changes, unless they are already about the new one."""

    def clear(visit: Visit, image: str | None) -> Any:
        if image and visit.subjects.get(tab) == image:
            return gr.skip()
        visit.move_on(tab)
        return [None] * len(outputs)

    picture.change(clear, [visit, picture], outputs, **QUICK, **PRIVATE)
