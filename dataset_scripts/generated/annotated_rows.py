"""Annotation rows of a few screens of a generated app, which random taps reach."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.app import FIELDS, OVERLAYS, Widget
from processing_uihawk import Action

from ..schemas import Row
from .apps import element_of
from .picture_rows import screenshot_of
from .picture_samples import annotation_row

_FIRST_NUMBER = 1_000_000  # so that these are other apps than those with episodes
_SCREENS = 3  # at most
_MOST_REPEATED = 0.75  # the share of a screen's elements that an earlier one may have had
_TYPED = ("word", "phrase", "name", "email", "digits", "city")


def annotated_rows(device: GeneratedDevice, task: GeneratedTask) -> Iterator[Row]:
    task = replace(task, number=_FIRST_NUMBER + task.number)
    device.reset(task)
    rng, app, seen = random.Random(f"{task.id}-taps"), device.composer.app, set[object]()
    for at in range(_SCREENS):
        if at and (app.stack[-1].kind in OVERLAYS or not _tap(device, rng, _leads_on)):
            device.perform(Action("PRESS", button="back") if app.stack[1:] else Action("SCROLL", direction="up"))
        below = [app.widgets[number] for number, side in device.view.beyond.items() if number >= 0 and side > 0]
        if at and any(widget.kind in FIELDS for widget in below):
            device.perform(Action("SCROLL", direction="up"))
        for _ in range(rng.choice([0, 1, 1, 1, 2])):
            if _tap(device, rng, lambda widget: widget.kind in FIELDS) and app.focus and rng.random() < 0.55:
                device.perform(Action("TYPE", text=device.composer.words.value(rng.choice(_TYPED))))
        shown = [one for one in device.view.shown if not (one.text and one.role == "keyboard")]
        looks = {(one.box, one.text, one.dimmed) for one in shown}
        if len(looks & seen) < _MOST_REPEATED * len(looks) or (app.focus and app.focus not in seen):
            seen |= {*looks, app.focus}
            screenshot = screenshot_of(device, f"{task.id}-{at}", rng.randint(70, 95))
            yield annotation_row(screenshot, [replace(element_of(one), box=one.frame) for one in shown])


def _leads_on(widget: Widget) -> float:
    if widget.opens:
        has_fields = any(one.kind in FIELDS for one in widget.opens.walk())
        return 12 if has_fields else 4 if widget.opens.kind in OVERLAYS else 2
    return {"tab": 2, "accordion": 1, "row": 1, "item": 0.5, "tile": 0.5, "link": 0.5, "button": 0.2}.get(
        widget.kind, 0
    )


def _tap(device: GeneratedDevice, rng: random.Random, weight: Callable[[Widget], float]) -> bool:
    """Tap one of the widgets in view, if any has weight."""
    boxes = {one.hit: one.box for one in device.view.shown if one.hit and weight(one.hit)}
    if boxes:
        device.perform(Action("CLICK", bbox=rng.choices(list(boxes.values()), list(map(weight, boxes)))[0]))
    return bool(boxes)
