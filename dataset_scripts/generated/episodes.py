"""Episodes in generated apps, without pixels: each screen is the list of what its DOM shows."""

from collections.abc import Callable, Iterable, Iterator

from tqdm.auto import tqdm

from devices_uihawk.device import SlipError
from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.queries import first_steps, queries_about
from devices_uihawk.generated.tasks import Moves
from devices_uihawk.generated.view import View
from processing_uihawk import Action

from ..schemas import Row
from .screens import element_row, finished_part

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
        view, (moves, action) = device.view, device.expert_move()
        steps.append({"size": view.size, "elements": [*map(element_row, view.shown)], **_right(view, moves)})
        steps[-1]["finished"] = finished_part(device) if steps[:-1] and steps[-2]["was_right"] else ""
        if len(steps) - 1 == asked_at:
            steps[-1] |= _questions(device)
        elif not learner and action.type == "TYPE" and rng.random() < 0.4:  # or few requests would meet a focused field
            steps[-1]["first_steps"] = _first_steps(device, 1)
        taken = (
            learner(episode)
            if learner
            else _slip(device)
            if rng.random() < _SLIP_RATE and not action.status
            else action
        )
        steps[-1] |= {"taken": str(taken), "was_right": taken == action}
        actions.append(taken)
        if taken.status:
            break
        try:
            device.perform(taken)
        except SlipError:
            continue
        if (
            action.direction
            and not moves.taps
            and device.view.shown == view.shown
            and device.expert_move()[1] == action
        ):
            break  # the expert itself cannot reach its widget
    return episode | {"is_solved": device.is_solved(actions)}


def _right(view: View, moves: Moves) -> Row:
    return {"right": list(moves.taps), "action": str(moves.action or "")}


def _questions(device: GeneratedDevice) -> Row:
    view, composer = device.view, device.composer
    queries = [
        {"text": query.text, "kind": query.kind, "right": query.right}
        for query in queries_about(view, composer, _QUERIES)
    ]
    return {"queries": queries, "first_steps": _first_steps(device, _FIRST_STEPS)}


def _first_steps(device: GeneratedDevice, count: int) -> list[Row]:
    return [
        {"instruction": text, **_right(device.view, moves)}
        for text, moves in first_steps(device.view, device.composer, count)
    ]


def _slip(device: GeneratedDevice) -> Action:
    rng, shown = device.composer.rng, device.view.shown
    if shown and rng.random() < 0.8:
        return Action("CLICK", bbox=rng.choice(shown).box)
    return Action("SCROLL", direction=rng.choice(["up", "down"]))
