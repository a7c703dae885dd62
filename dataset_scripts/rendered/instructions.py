"""Turn measured screenshots into instructions and the actions that carry them out."""

from collections.abc import Iterator
from typing import NamedTuple

from processing_uihawk import Action
from processing_uihawk.actions import CHOICES

from ..schemas import Step
from .browser import Placed, Shot
from .canvas import Canvas
from .samples import distinct_icons, distinct_texts, purposeful
from .scene import Scene

_CLICKS_OF_EACH_KIND = {"text": 2, "icon": 1, "purpose": 2}
_TYPED_KINDS = ("word", "name", "email", "count", "city", "bs", "phone_number")


class Episode(NamedTuple):
    instruction: str
    steps: tuple[Step, ...]


def episodes_of(scene: Scene, shots: list[Shot]) -> Iterator[Episode]:
    """One-step episodes for every action on the first screenshot, and the filling of a field if there are three."""
    canvas, shot = scene.canvas, shots[0]
    for wording, step in [*_clicks(canvas, shot), *_typing(canvas, shot), *_gestures(canvas, shot)]:
        yield Episode(_as_people_write(canvas, wording), (step,))

    spot = canvas.typing_spot
    if spot and len(shots) == 3 and all(spot.node in stage.visible for stage in shots):
        field = shot.visible[spot.node]
        steps = (
            _click(shot, field, field.node.text),
            Step(shots[1].screenshot, Action("TYPE", text=spot.value)),
            Step(shots[2].screenshot, Action("DONE", status="complete")),
        )
        yield Episode(_filling(canvas, field.node.text, spot.value), steps)

    # Such scenes are few. Without more first steps, the model types before it has tapped.
    for placed in distinct_texts(shot):
        if placed.node.type == "INPUT_FIELD" and placed.node.tappable:
            for name in (placed.node.text, placed.node.text.lower()):
                wording = _filling(canvas, name, canvas.words.value(canvas.rng.choice(_TYPED_KINDS)))
                yield Episode(wording, (_click(shot, placed, placed.node.text),))


def _filling(canvas: Canvas, field: str, value: str) -> str:
    words = canvas.words
    parts = words.pattern("click_field", text=field), words.pattern("type", value=value)
    return _as_people_write(canvas, words.wording["list_joints"][1].join(parts))


def _as_people_write(canvas: Canvas, wording: str) -> str:
    if canvas.chance(0.1) and not wording.startswith(("I ", "I'", "我")):
        wording = canvas.words.pattern("polite", text=wording)
    if canvas.chance(0.75):
        wording = wording[0].upper() + wording[1:]
    return wording + "." if canvas.words.language == "en" and canvas.chance(0.25) else wording


def _click(shot: Shot, placed: Placed, target: str) -> Step:
    return Step(shot.screenshot, Action("CLICK", bbox=placed.box), target, box_source="dom")


def _clicks(canvas: Canvas, shot: Shot) -> Iterator[tuple[str, Step]]:
    rng, words = canvas.rng, canvas.words
    found: dict[str, list[tuple[str, Step]]] = {kind: [] for kind in _CLICKS_OF_EACH_KIND}
    targets = {}
    for placed in distinct_texts(shot):
        node = placed.node
        if node.tappable:
            targets[placed.box] = node.text
            pattern = "click_field" if node.type == "INPUT_FIELD" else "click_text"
            if node.switched_on is not None:
                pattern = "switch_off" if node.switched_on else "switch_on"
            # Sometimes a synonym, so that the target has to be read from the screen and not copied.
            name = rng.choice(node.term.names) if node.term and canvas.chance(0.4) else node.text
            wording = words.pattern(pattern, text=name.lower() if canvas.chance(0.6) else name)
            found["text"].append((wording, _click(shot, placed, node.text)))
    for placed, names in distinct_icons(shot):
        if placed.node.tappable:
            targets[placed.box] = names[0]
            wording = words.pattern("click_icon", name=rng.choice(names).lower())
            found["icon"].append((wording, _click(shot, placed, names[0])))
    for placed, purposes in purposeful(shot):
        if placed.box in targets:
            wording = words.pattern("purpose", purpose=rng.choice(purposes))
            found["purpose"].append((wording, _click(shot, placed, targets[placed.box])))
    for kind, count in _CLICKS_OF_EACH_KIND.items():
        yield from rng.sample(found[kind], min(count, len(found[kind])))


def _typing(canvas: Canvas, shot: Shot) -> Iterator[tuple[str, Step]]:
    words, spot = canvas.words, canvas.typing_spot
    if spot is None or spot.node not in shot.visible:
        return
    field = shot.visible[spot.node].node.text.lower()
    pattern = "type_in_search" if spot.is_search else "type_in_field"
    yield words.pattern(pattern, value=spot.value, field=field), Step(shot.screenshot, Action("TYPE", text=spot.value))
    for kind in canvas.rng.sample(_TYPED_KINDS, 2):
        value = words.value(kind)
        yield words.pattern("type", value=value), Step(shot.screenshot, Action("TYPE", text=value))


def _gestures(canvas: Canvas, shot: Shot) -> Iterator[tuple[str, Step]]:
    rng = canvas.rng
    actions = [Action("SCROLL", direction=direction) for direction in rng.sample(CHOICES["direction"], 3)]
    actions += [Action("PRESS", button=button) for button in rng.sample(CHOICES["button"], rng.randint(1, 2))]
    if canvas.chance(0.25):
        actions.append(Action("DONE", status=rng.choice(CHOICES["status"])))
    for action in actions:
        yield canvas.words.pattern(f"{action.type.lower()}_{action.argument[1]}"), Step(shot.screenshot, action)
