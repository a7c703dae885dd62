"""Episodes in described apps, each screen as a list of elements."""

import random
from collections.abc import Iterator

from devices_uihawk.device import SlipError
from devices_uihawk.generated.described import DescribedDevice, DescribedTask
from devices_uihawk.generated.described.marks import goal_lesson
from devices_uihawk.generated.tasks import FURTHER

from ..schemas import Row
from .noise import elements_as_read
from .tree_rows import Learner, Step, Tree, episode_row, taught_step

_EARLY_SLIP_RATE, _SLIP_RATE = 0.12, 0.05  # in the first two steps, or on a vain search; and otherwise
_HELP_RATE = 0.2  # of a learner's steps are the expert's, so that it gets out of circles and sees how tasks end


def described_rows(device: DescribedDevice, task: DescribedTask, learner: Learner | None) -> Iterator[tuple[str, Row]]:
    """The task's episode, as the expert works it, or as a `learner` does whom the expert corrects."""
    device.reset(task)
    rng, steps = random.Random(task.id), list[Step]()
    while len(steps) < task.max_steps:
        view, at = device.view, len(steps)
        tree = Tree(f"{task.id}-{at}", view.size, elements_as_read(view, task.id, task.language))
        taught = goal_lesson(task.instruction, device.expert, view)
        step = taught_step(tree, view, taught)
        taken = expected = taught.moves.first(view)
        if may_look := device.expert.may_look_further(taught.moves):
            step = step._replace(right=[*step.right, FURTHER])
        if learner:
            if rng.random() > _HELP_RATE:
                own = learner(episode_row(task.id, task.instruction, [*steps, step._replace(taken=None)])[1])
                taken = expected if own.status else own
        elif may_look and rng.random() < 0.5:
            taken = FURTHER
        elif rng.random() < (_EARLY_SLIP_RATE if at < 2 or device.expert.aims[0].places else _SLIP_RATE):
            taken = device.expert.slip(view, rng) or expected
        elif taught.moves.action and rng.random() < 0.4:  # the back button, in place of the arrow
            taken = taught.moves.action
        steps.append(step._replace(taken=taken))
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
