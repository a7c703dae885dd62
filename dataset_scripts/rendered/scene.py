"""Compose one seeded scene: a page, perhaps an overlay, and the stages of typing into it."""

import random
from dataclasses import dataclass
from html import escape
from typing import Literal

from . import bars
from .canvas import FIELD_CLASS, FIELD_CONTENT, Canvas
from .overlays import OVERLAYS
from .pages import PAGES

Stage = Literal["idle", "focused", "filled"]
_OVERLAY_SHARE = 0.2
_FOCUSED_SHARE = 0.2  # of the scenes with a field
_EPISODE_SHARE = 0.08  # likewise
_KEYBOARD = "@keyboard@"


@dataclass(frozen=True)
class Scene:
    id: str
    canvas: Canvas
    kind: str
    stages: tuple[Stage, ...]  # one screenshot each
    layout: str
    keyboard: str

    def html(self, stage: Stage) -> str:
        html = self.layout.replace(_KEYBOARD, "" if stage == "idle" else self.keyboard)
        spot = self.canvas.typing_spot
        if spot is None:
            return html
        hint, caret = f"<span>{escape(self.canvas.nodes[spot.node].text)}</span>", '<div class="caret"></div>'
        content = {
            "idle": hint,
            "focused": caret + hint,
            "filled": f'<span class="value">{escape(spot.value)}</span>{caret}',
        }
        return html.replace(FIELD_CLASS, "" if stage == "idle" else "focused").replace(FIELD_CONTENT, content[stage])


def compose_scene(scene_id: str, chinese_share: float) -> Scene:
    """The id is the seed: the same id gives the same scene."""
    rng = random.Random(scene_id)
    canvas = Canvas(rng, "zh" if rng.random() < chinese_share else "en")
    page = rng.choices(list(PAGES), list(PAGES.values()))[0]
    kind = page.__name__
    layout = bars.status_bar(canvas) + page(canvas) + _KEYBOARD + bars.system_bar(canvas)

    stages: tuple[Stage, ...] = ("idle",)
    if canvas.chance(_OVERLAY_SHARE):
        overlay = rng.choices(list(OVERLAYS), list(OVERLAYS.values()))[0]
        kind = overlay.__name__
        layout += overlay(canvas)
    elif canvas.typing_spot and canvas.look.device == "phone":
        if canvas.chance(_EPISODE_SHARE):
            stages = ("idle", "focused", "filled")
        elif canvas.chance(_FOCUSED_SHARE):
            stages = ("focused",)
    return Scene(scene_id, canvas, kind, stages, layout, bars.keyboard(canvas))
