"""Episodes in a generated app, and samples of one of its screens, with screenshots."""

from collections.abc import Iterator, Sequence

from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.device import Stage
from devices_uihawk.generated.lessons import bare_steps, finished_lesson, first_steps, opposite_steps
from devices_uihawk.generated.queries import target_phrase
from devices_uihawk.generated.tasks import Moves
from processing_uihawk import Action

from ..schemas import EPISODE_TASK, Row, Screenshot, Step, episode_row
from .picture_samples import samples_of

_FIRST_STEPS = 6
_COMMAND_ROUNDS = 4  # with fewer, a short training learns to click whatever is asked
_FEWEST_SHOWN = 12  # an emptier screen teaches too little for what it costs to encode
_Step = tuple[Step, list[str]]  # with the other actions that are right


def screenshot_of(device: Stage, name: str, quality: int) -> Screenshot:
    return Screenshot(name, f"{name}.jpg", device.jpeg(quality))


def picture_rows(device: GeneratedDevice, task: GeneratedTask, absent_share: float) -> Iterator[tuple[str, Row]]:
    """(task, row) pairs. The samples, and the episodes of one step, are of one screen on the expert's way."""
    device.reset(task)
    composer, steps, is_sampled = device.composer, list[_Step](), False
    quality, earliest = composer.rng.randint(70, 95), composer.rng.choice([0, 0, 0, 1, 1, 2])
    for at in range(task.max_steps):
        view, (moves, action) = device.view, device.expert_move()
        screenshot = screenshot_of(device, f"{task.id}-{at}", quality)
        if finished := finished_lesson(device.requester, device.clauses, device.progress, view):
            ending = _step(device, screenshot, finished.moves)
            yield _episode(f"{screenshot.id}-finished", finished.instruction, [*steps, ending])
        is_last = action.status or at == task.max_steps - 1
        if not is_sampled and (is_last or (at >= earliest and len(view.shown) >= _FEWEST_SHOWN)):
            is_sampled = True
            yield from samples_of(view, composer, screenshot, absent_share)
            firsts = [
                *first_steps(view, composer, _FIRST_STEPS),
                *bare_steps(view, composer),
                *(one for _ in range(_COMMAND_ROUNDS) for one in opposite_steps(composer)),
            ]
            for number, one in enumerate(firsts):
                yield _episode(
                    f"{screenshot.id}-{number}-first", one.instruction, [_step(device, screenshot, one.moves)]
                )
        steps.append(_step(device, screenshot, moves))
        if action.status:
            break
        device.perform(action)
    if device.is_solved([step.action for step, _ in steps]):
        yield _episode(task.id, task.instruction, steps)


def _step(device: GeneratedDevice, screenshot: Screenshot, moves: Moves) -> _Step:
    tapped, action = [device.view.shown[at] for at in moves.taps], moves.first(device.view)
    target = target_phrase(tapped[0].widget, device.composer) if tapped and tapped[0].widget else ""
    right = dict.fromkeys([action, *(Action("CLICK", bbox=one.frame) for one in tapped), moves.action or action])
    return Step(screenshot, action, target, box_source="dom" if tapped else ""), list(map(str, right))[1:]


def _episode(row_id: str, instruction: str, steps: Sequence[_Step]) -> tuple[str, Row]:
    row = episode_row(row_id, instruction, "", [step for step, _ in steps])
    return EPISODE_TASK, row | {"also_right": [others for _, others in steps]}
