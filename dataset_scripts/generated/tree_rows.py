"""Episodes and queries in a generated app, each screen as a list of elements."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from devices_uihawk.device import SlipError
from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.lessons import Lesson, Mark, bare_steps, finished_lesson, first_steps, lesson
from devices_uihawk.generated.queries import queries_about
from devices_uihawk.generated.tasks import FURTHER, Moves
from devices_uihawk.generated.view import View
from processing_uihawk import Action, Box, Element
from processing_uihawk.given_elements import layout_of
from processing_uihawk.layout import Layout

from ..schemas import EPISODE_TASK, Row, Screenshot
from .apps import element_cell, element_of
from .noise import elements_as_read

Learner = Callable[[Row], Action]  # given the episode so far, whose `taken` lacks the last step
_QUERIES = {"text": 1, "named": 1, "icon": 1, "intent": 2, "related": 1, "place": 2, "absent": 2}
_FIRST_STEPS = 3
_SLIP_RATE = 0.07  # of the expert's steps, so that there are slips to recover from


@dataclass(frozen=True)
class Tree:
    id: str
    size: tuple[int, int]
    elements: list[Element]
    picture: Screenshot | None = None  # which a row then has in place of the elements

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.elements, self.size)

    def shows(self, box: Box) -> bool:
        """Whether an element lies in the box, or a line of text runs through it."""
        return any(
            box.contains(one.box.center) or (one.type == "TEXT" and one.box.contains(box.center))
            for one in self.elements
        )


class Step(NamedTuple):
    tree: Tree
    right: Sequence[Action] = ()  # none if the step is only history
    marks: Sequence[Mark] = ()
    taken: Action | None = None


class TreeRows:
    """Works one app after another, as the expert does, or as a `learner` whom the expert corrects."""

    def __init__(self, device: GeneratedDevice, learner: Learner | None) -> None:
        self._device, self._learner = device, learner
        self._clicks: dict[tuple[str, str], list[Lesson]] = defaultdict(list)  # of earlier apps

    def of(self, task: GeneratedTask) -> Iterator[tuple[str, Row]]:
        """(task, row) pairs: the app's own episode, and shorter ones and queries on its screens."""
        device = self._device
        device.reset(task)
        rng, steps, was_right = device.composer.rng, list[Step](), False
        asked_at = -1 if self._learner else rng.choice([0, 0, 0, 1, 1, 2])
        while len(steps) < task.max_steps and not device.progress.is_spoiled:
            view, at = device.view, len(steps)
            tree = Tree(f"{task.id}-{at}", view.size, elements_as_read(view, task.id, task.language))
            taught = lesson(task.instruction, device.clauses, device.progress, view, is_first=not steps)
            expected, step = taught.moves.first(view), taught_step(tree, view, taught)
            if was_right and (finished := finished_lesson(device.requester, device.clauses, device.progress, view)):
                history = [Step(one.tree, taken=one.taken) for one in steps]
                yield episode_row(
                    f"{tree.id}-finished", finished.instruction, [*history, taught_step(tree, view, finished)]
                )
            firsts: list[Lesson] = []
            if at == asked_at:
                yield from _queries(tree, device)
                firsts = [*first_steps(view, device.composer, _FIRST_STEPS), *bare_steps(view, device.composer)]
            elif expected.type == "TYPE" and rng.random() < 0.4:  # or few requests would meet a focused field
                firsts = list(first_steps(view, device.composer, 1))
            yield from self._openings(task, tree, firsts, None if steps else taught)

            if self._learner:
                taken = self._learner(episode_row(task.id, task.instruction, [*steps, step._replace(taken=None)])[1])
            else:
                taken = _slip(device) if rng.random() < _SLIP_RATE and not expected.status else expected
            steps.append(step._replace(taken=taken))
            frames = [view.shown[at].frame for at in taught.moves.taps if taken.type == "CLICK"]
            was_right = taken == expected or any(frame.contains(taken.tap_point) for frame in frames)
            if taken.status:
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

    def _openings(
        self, task: GeneratedTask, tree: Tree, firsts: list[Lesson], own: Lesson | None
    ) -> Iterator[tuple[str, Row]]:
        """Episodes of one step. `own` is the task's first step, if this is its first screen."""
        view = self._device.view
        absent = self._absent_target(task) if own else []
        self._clicks[task.split, task.language] += [one for one in firsts if _clicks_by_name(one, view)]
        openings = [("first", one, taught_step(tree, view, one)) for one in firsts]
        openings += [("elsewhere", one, taught_step(tree, view, one)) for one in absent]
        for one in filter(None, [own, *firsts]):
            openings += [("focused", one, step) for step in _with_focus(tree, view, one, task)]
        for number, (kind, one, step) in enumerate(openings):
            if step.right:
                yield episode_row(f"{tree.id}-{number}-{kind}", one.instruction, [step])

    def _absent_target(self, task: GeneratedTask) -> list[Lesson]:
        """Another app's instruction, whose target is not on this screen, calls for a scroll and no click."""
        view, pool = self._device.view, self._clicks[task.split, task.language]
        if not pool or any(one.dimmed for one in view.shown):
            return []
        shown = " ".join(_names_on(view))
        for one in self._device.composer.rng.choices(pool, k=4):
            if one.words("here")[0].casefold() not in shown:
                marks = [mark._replace(part="elsewhere") if mark.part == "here" else mark for mark in one.marks]
                return [Lesson(one.instruction, Moves(action=FURTHER), marks)]
        return []


def _names_on(view: View) -> list[str]:
    return [name.casefold() for one in map(element_of, view.shown) for name in (one.text, *one.names)]


def _clicks_by_name(taught: Lesson, view: View) -> bool:
    names = taught.words("here")
    is_click = bool(taught.moves.taps) and not taught.moves.action
    return is_click and len(names) == 1 and names[0].casefold() in _names_on(view)


def taught_step(tree: Tree, view: View, taught: Lesson) -> Step:
    """Nothing is right if the noise has taken all that was."""
    boxes = list(filter(tree.shows, dict.fromkeys(view.shown[at].frame for at in taught.moves.taps)))
    if taught.moves.taps and not boxes:  # a tap on the label of an unseen control mostly reaches it
        names = {name.casefold() for name in taught.words("here")}
        labels = [one.box for one in view.shown if one.text.casefold() in names and not one.dimmed]
        boxes = list(filter(tree.shows, labels)) if len(labels) == 1 else []
    right = [*(Action("CLICK", bbox=box) for box in boxes), *filter(None, [taught.moves.action])]
    return Step(tree, right, taught.marks, taught.moves.first(view))


def _with_focus(tree: Tree, view: View, taught: Lesson, task: GeneratedTask) -> Iterator[Step]:
    """For a tap on a field that is to be filled: the same screen with the field in focus, where it is right to type."""
    fields = [view.shown[at].frame for at in taught.moves.taps if view.shown[at].role == "field"]
    if fields and (values := taught.words("value")):
        shown = [one._replace(focused=fields[0].contains(one.box.center)) for one in view.shown]
        elements = elements_as_read(replace(view, shown=shown), task.id, task.language)
        typing = Action("TYPE", text=values[0])
        if elements != tree.elements:
            yield Step(
                Tree(f"{tree.id}-focused-{taught.moves.taps[0]}", tree.size, elements), [typing], taught.marks, typing
            )


def _slip(device: GeneratedDevice) -> Action:
    rng, shown, goals = device.composer.rng, device.view.shown, device.progress.unmet()
    if goals and goals[0][1].kind == "fill" and not device.composer.app.focus and rng.random() < 0.5:
        return Action("TYPE", text=str(goals[0][1].value))
    if shown and rng.random() < 0.8:
        return Action("CLICK", bbox=rng.choice(shown).box)
    return Action("SCROLL", direction=rng.choice(["up", "down"]))


def _queries(tree: Tree, device: GeneratedDevice) -> Iterator[tuple[str, Row]]:
    for number, query in enumerate(queries_about(device.view, device.composer, _QUERIES)):
        boxes = list(filter(tree.shows, (device.view.shown[at].frame for at in query.right)))
        if boxes or not query.right:
            yield (
                "grounding",
                query_row(f"{tree.id}-{number}-{query.kind}", tree, query.text, boxes[0] if boxes else ()),
            )


def query_row(row_id: str, tree: Tree, query: str, box: Sequence[float]) -> Row:
    row = {"id": row_id, "screen_id": tree.id, "image": None, "query": query, "box": list(box), "answers": []}
    return row | {"elements": list(map(element_cell, tree.elements)), "size": tree.size}


def episode_row(row_id: str, instruction: str, steps: Sequence[Step]) -> tuple[str, Row]:
    screens: Row = {"images": [step.tree.picture and step.tree.picture.cell for step in steps]}
    if not all(screens["images"]):
        screens["elements"] = [list(map(element_cell, step.tree.elements)) for step in steps]
        screens["sizes"] = [step.tree.size for step in steps]
    return EPISODE_TASK, {
        "id": row_id,
        "instruction": instruction,
        "category": "",
        "screen_ids": [step.tree.id for step in steps],
        **screens,
        "actions": [str(step.right[0]) if step.right else "" for step in steps],
        "also_right": [list(map(str, step.right[1:])) for step in steps],
        "taken": [str(step.taken) for step in steps if step.taken],
        "marks": [[one._asdict() for one in step.marks] for step in steps],
        "targets": [step.tree.layout.target_of(step.taken) if step.taken else "" for step in steps],
        **{name: [""] * len(steps) for name in ("step_instructions", "box_sources")},
        "points": [[] for _ in steps],
    }
