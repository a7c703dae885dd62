"""Episodes in described apps: with screenshots if the device is painted, and else with lists of elements."""

import random
from collections.abc import Iterator

from devices_uihawk.device import SlipError
from devices_uihawk.generated.described import DescribedDevice, DescribedTask
from devices_uihawk.generated.described.expert import Expert
from devices_uihawk.generated.described.marks import goal_lesson
from devices_uihawk.generated.lessons import Lesson
from devices_uihawk.generated.tasks import COMPLETE, FURTHER, Moves
from devices_uihawk.generated.view import View
from processing_uihawk import Action

from ..folder import PlacedRow
from ..schemas import Row
from .apps import app_tasks
from .noise import elements_as_read
from .picture_rows import screenshot_of
from .tree_rows import Learner, Step, Tree, episode_row, taught_step

_EARLY_SLIP_RATE, _SLIP_RATE = 0.12, 0.05  # in the first two steps, or on a vain search; and otherwise
_HELP_RATE = 0.2  # of a learner's steps are the expert's, so that it gets out of circles and sees how tasks end
_RIVAL_SHARE = 0.7  # of the expert's episodes
_MIDDLE_SHARE = 0.2  # of a rival's steps are taught, beside the fork and the end
_QUALITY = 70, 95


def described_episodes(
    count: int, seed: int, chinese_share: float, is_painted: bool, learner: Learner | None = None
) -> Iterator[PlacedRow]:
    """Of so many training tasks."""
    if not count:
        return
    with DescribedDevice() as device:
        device.is_painted = is_painted
        for split, app in app_tasks({"train": count}, seed, chinese_share):
            rows = _episodes(device, DescribedTask(app.number, app.language, split, seed), learner)
            yield from (([(f"{task}_{app.language}", split)], row) for task, row in rows)


def _episodes(device: DescribedDevice, task: DescribedTask, learner: Learner | None) -> Iterator[tuple[str, Row]]:
    """The task's episode, as the expert works it, or as a `learner` does whom the expert corrects.

    The expert's episode may come again, with what would have been right for a goal that is nearly the same.
    """
    device.reset(task)
    rng, steps, rival_steps = random.Random(task.id), list[Step](), list[Step]()
    rival = device.rival if not learner and rng.random() < _RIVAL_SHARE else None
    quality = rng.randint(*_QUALITY)
    while len(steps) < task.max_steps:
        view, name = device.view, f"{task.id}-{len(steps)}"
        picture = screenshot_of(device, name, quality) if device.is_painted else None
        tree = Tree(name, view.size, elements_as_read(view, task.id, task.language), picture)
        taught = goal_lesson(task.instruction, device.expert, view)
        step = _step(taught, device.expert, view, tree)
        taken = expected = taught.moves.first(view)
        if not learner:
            taken = _slip(device, taught.moves, len(steps), rng) or expected
        elif rng.random() > _HELP_RATE:
            own = learner(episode_row(task.id, task.instruction, [*steps, step._replace(taken=None)])[1])
            taken = expected if own.status else own
        steps.append(step._replace(taken=taken))
        if rival:
            rival_steps.append(_step(goal_lesson(*rival, view), rival.expert, view, tree)._replace(taken=taken))
        if taken.status or device.expert.is_spoiled:
            break
        try:
            device.perform(taken)
        except SlipError:
            continue
        if taken.direction and device.view.shown == view.shown and device.expert_move()[1] == taken == expected:
            steps[-1] = Step(tree, taken=taken)
            break  # the expert itself cannot reach its widget
    if any(step.right for step in steps):
        yield episode_row(task.id, task.instruction, steps)
    rival_steps = _telling(rival_steps, rng)
    if rival and any(step.right for step in rival_steps):
        yield episode_row(f"{task.id}-rival", rival.instruction, rival_steps)


def _step(taught: Lesson, expert: Expert, view: View, tree: Tree) -> Step:
    step = taught_step(tree, view, taught)
    return step._replace(right=[*step.right, FURTHER]) if expert.may_look_further(taught.moves) else step


def _slip(device: DescribedDevice, moves: Moves, at: int, rng: random.Random) -> Action | None:
    """What the expert now and then does in place of the first of its `moves`."""
    expert = device.expert
    if expert.may_look_further(moves) and rng.random() < 0.5:
        return FURTHER
    if rng.random() < (_EARLY_SLIP_RATE if at < 2 or expert.aims[0].places else _SLIP_RATE):
        return expert.slip(device.view, rng)
    return moves.action if moves.action and rng.random() < 0.4 else None  # the back button, in place of the arrow


def _telling(steps: list[Step], rng: random.Random) -> list[Step]:
    """Keep the lessons that tell the two goals apart: where their ways part, and the last two."""
    steps = steps[: next((at for at, step in enumerate(steps, 1) if COMPLETE in step.right), None)]
    fork = next((at for at, step in enumerate(steps) if step.taken not in step.right), len(steps))
    kept = {at for at in range(fork, len(steps)) if at in (fork, len(steps) - 1) or rng.random() < _MIDDLE_SHARE}
    kept |= {len(steps) - 2} if len(steps) - 2 > fork and rng.random() < 0.5 else set()
    return [step if at in kept else Step(step.tree, taken=step.taken) for at, step in enumerate(steps)]
