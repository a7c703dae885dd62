"""Episodes in generated apps, without pixels: each screen is the list of what its DOM shows."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tqdm.auto import tqdm

from devices_uihawk.device import SlipError
from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.lessons import Lesson, bare_steps, first_steps, lesson
from devices_uihawk.generated.queries import queries_about
from devices_uihawk.generated.tasks import Moves
from devices_uihawk.generated.view import View
from processing_uihawk import Action

from ..schemas import Row
from .screens import element_row, finished_clauses

Learner = Callable[[Row], Action]  # given the episode so far, whose last step has no action yet
_QUERIES = {"text": 1, "named": 1, "icon": 1, "intent": 2, "related": 1, "absent": 2}
_FIRST_STEPS = 3
_SLIP_RATE = 0.07  # of the expert's steps, so that there are slips to recover from


def app_episodes(numbers: Iterable[int], split: str, seed: int, learner: Learner | None = None) -> Iterator[Row]:
    """Every step says what is right there, whatever was done. Every other app is Chinese."""
    with GeneratedDevice() as device:
        for number in tqdm(numbers, desc="Working generated apps", unit="app", mininterval=5):
            yield _episode(device, GeneratedTask(number, "zh" if number % 2 else "en", split, seed), learner)


def _episode(device: GeneratedDevice, task: GeneratedTask, learner: Learner | None) -> Row:
    device.reset(task)
    rng, steps, actions = device.composer.rng, list[Row](), list[Action]()
    episode: Row = {"id": task.id, "instruction": task.instruction, "steps": steps}
    asked_at = -1 if learner else rng.choice([0, 0, 0, 1, 1, 2])
    while len(steps) < task.max_steps and not device.progress.is_spoiled:
        view = device.view
        right = lesson(task.instruction, device.clauses, device.progress, view, is_first=not steps)
        action = right.moves.first(view)
        others = _other_lessons(device, bool(steps and steps[-1]["was_right"]), len(steps) == asked_at, action)
        steps.append({"size": view.size, "elements": [*map(element_row, view.shown)], **_row(right), **others})
        if learner:
            taken = learner(episode)
        else:
            taken = _slip(device) if rng.random() < _SLIP_RATE and not action.status else action
        steps[-1] |= {"taken": str(taken), "was_right": taken == action or _hits(taken, view, right.moves)}
        actions.append(taken)
        if taken.status:
            break
        try:
            device.perform(taken)
        except SlipError:
            continue
        is_stuck = taken == action and device.view.shown == view.shown and device.expert_move()[1] == action
        if action.direction and is_stuck:
            break  # the expert itself cannot reach its widget
    return episode | {"is_solved": device.is_solved(actions)}


def _row(taught: Lesson) -> Row:
    instruction, moves, marks = taught
    return {"instruction": instruction, "right": list(moves.taps), "action": str(moves.action or ""), "marks": marks}


def _hits(action: Action, view: View, moves: Moves) -> bool:
    return action.type == "CLICK" and any(view.shown[at].frame.contains(action.tap_point) for at in moves.taps)


def _other_lessons(device: GeneratedDevice, was_right: bool, is_asked: bool, action: Action) -> Row:
    """More that the same screen teaches: a `finished` twin of its instruction, `queries` and `first_steps`."""
    view, composer, row = device.view, device.composer, dict[str, Any]()
    if was_right and (done := finished_clauses(device)):
        row["finished"] = _row(lesson(device.requester.instruction(done), done, device.progress, view, False))
    if is_asked:
        queries = queries_about(view, composer, _QUERIES)
        row["queries"] = [{"text": query.text, "kind": query.kind, "right": query.right} for query in queries]
        firsts = [*first_steps(view, composer, _FIRST_STEPS), *bare_steps(view, composer)]
    else:  # or few requests would meet a focused field
        firsts = list(first_steps(view, composer, action.type == "TYPE" and composer.chance(0.4)))
    return row | {"first_steps": [_row(one) for one in firsts]}


def _slip(device: GeneratedDevice) -> Action:
    rng, shown, goals = device.composer.rng, device.view.shown, device.progress.unmet()
    if goals and goals[0][1].kind == "fill" and not device.composer.app.focus and rng.random() < 0.5:
        return Action("TYPE", text=str(goals[0][1].value))
    if shown and rng.random() < 0.8:
        return Action("CLICK", bbox=rng.choice(shown).box)
    return Action("SCROLL", direction=rng.choice(["up", "down"]))
