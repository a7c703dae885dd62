"""Play tasks on an app's map, as the teacher who now and then slips, or as a learner; and write the episodes."""

import json
import math
import os
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from devices_uihawk.generated.lessons import Mark
from devices_uihawk.recording import EPISODE_FILE, EPISODE_FORMAT_VERSION
from processing_uihawk import InputError
from processing_uihawk.given_elements import as_drawn, on_screen
from utils_uihawk.chat import Chat
from utils_uihawk.files import replacing_folder

from ..curation.graph import Graph
from ..folder import BuildReport, PlacedRow, write_dataset
from ..generated.tree_rows import Learner, Step, Tree, episode_row
from ..schemas import EPISODE_TASK
from .app_map import AppMap, Place
from .goals import Goal, Task, draw_goals, find_goals
from .simulation import DONE, Move, Simulation
from .wording import Writer

_FROM_THE_START = 0.6  # of the episodes
_SLIP_RATE, _MOST_SLIPS = 0.12, 2
_MOST_STEPS = 24
_INDEX = "index.json"


class Trial(NamedTuple):
    task: Task
    start: Place


class Teacher:
    """`chat` is a model that adds wordings; its replies are kept in `cache`."""

    def __init__(self, graph: Graph, chat: Chat | None = None, cache: Path | None = None, concurrency: int = 4) -> None:
        if not graph.nodes or not (goals := find_goals(app := AppMap(graph))):
            raise InputError("Nothing was found that a task could be about. Explore for longer, or check the login.")
        self.app, self.goals, self._rng = app, goals, random.Random(0)
        self._writer = Writer(app, self._rng)
        if chat:
            self._writer.reword(goals, chat, cache, concurrency)
        self._kept_back: set[str] = set()

    def keep_back(self, count: int) -> list[Trial]:
        """Tasks from the first screen, whose instructions are then never taught."""
        tasks = {task.instruction: task for task in map(self._writer.task, draw_goals(self.goals, count, self._rng))}
        self._kept_back |= tasks.keys()
        return [Trial(task, (self.app.start, "")) for task in tasks.values()]

    def solves(self, trial: Trial, learner: Learner) -> bool:
        """Whether the learner does the task, changes nothing else, and says so."""
        simulation, steps = Simulation(self.app, *trial, self._writer.say, random.Random(0)), list[Step]()
        while len(steps) < _MOST_STEPS and not simulation.is_spoiled:
            step = Step(self._tree(simulation, ""))
            action = learner(episode_row("", trial.task.instruction, [*steps, step])[1])
            if action.status:
                return action == DONE and simulation.is_solved
            steps.append(step._replace(taken=action))
            simulation.perform(action)
        return False

    def write(self, data: Path, recordings: Path, steps: int, kept_back: list[Trial]) -> BuildReport:
        """`data` gets a dataset with so many steps to train on. `recordings` gets those episodes that have pictures."""
        config, pictured = f"{EPISODE_TASK}_{self.app.language}", dict[Goal, dict[str, object]]()

        def rows() -> Iterator[PlacedRow]:
            count = 0
            for number, goal in enumerate(draw_goals(self.goals, steps, self._rng)):
                task = self._writer.task(goal)
                if count < steps and task.instruction not in self._kept_back:
                    own, pictures = self._play(Trial(task, self._start(task)), f"train-{number}", _SLIP_RATE)
                    count += len(own)
                    yield from [([(config, "train")], _row(f"train-{number}", task, own))] * bool(own)
                    if own and all(pictures) and all(step.taken in step.right for step in own):
                        pictured.setdefault(goal, _recording(task, own, pictures, self.app.graph.folder, recordings))
                if count >= steps:
                    break
            for number, trial in enumerate(kept_back):
                if own := self._play(trial, f"test-{number}", 0)[0]:
                    yield [(config, "test")], _row(f"test-{number}", trial.task, own)

        report = write_dataset(data, rows(), BuildReport(), "derived")
        with replacing_folder(recordings, _INDEX) as folder:
            for number, episode in enumerate(pictured.values()):
                (folder / f"{number:04}").mkdir()
                (folder / f"{number:04}" / EPISODE_FILE).write_text(
                    json.dumps(episode, indent=2, ensure_ascii=False), "utf-8"
                )
            instructions = [episode["instruction"] for episode in pictured.values()]
            (folder / _INDEX).write_text(json.dumps(instructions, indent=1, ensure_ascii=False), "utf-8")
        return report

    def _start(self, task: Task) -> Place:
        app, rng = self.app, self._rng
        node = rng.choice(list(app.records))
        place = node, rng.choice(app.records[node])
        distances = app.distances(task.goal.node, task.record if app.subject(task.goal.node) else "")
        is_usable = distances[place] < math.inf or (app.is_web and not node.is_dialog)
        return place if is_usable and rng.random() > _FROM_THE_START else (app.start, "")

    def _play(self, trial: Trial, name: str, slip_rate: float) -> tuple[list[Step], list[str]]:
        """The steps and their pictures; or none, if the map does not lead to the task's end."""
        rng, steps, pictures = self._rng, list[Step](), list[str]()
        simulation, slips = Simulation(self.app, *trial, self._writer.say, rng), 0
        while len(steps) < _MOST_STEPS and not simulation.is_spoiled and (move := simulation.right()).actions:
            wrong = simulation.slips() if slips < _MOST_SLIPS and rng.random() < slip_rate else []
            taken, slips = rng.choice(wrong or move.actions[:1]), slips + bool(wrong)
            tree = self._tree(simulation, f"{name}-{len(steps)}")
            steps.append(Step(tree, move.actions, _marks(simulation, move), taken))
            pictures.append(simulation.screen().picture)
            if taken == DONE:
                return steps, pictures
            simulation.perform(taken)
        return [], []

    def _tree(self, simulation: Simulation, name: str) -> Tree:
        """Rows do not keep a tree's structure, so it is turned into what the model would make of it."""
        size = simulation.place[0].size
        return Tree(name, size, on_screen(as_drawn(simulation.screen().elements), size))


def _marks(simulation: Simulation, move: Move) -> list[Mark]:
    task, is_done = simulation.task, move.actions == [DONE]
    parts = {name: "done" if is_done or simulation.has_met(name) else "later" for name in task.spans}
    pending = [name for name in sorted(parts, key=lambda name: name != "record") if parts[name] == "later"]
    if move.about in parts and move.actions[0].text is not None:
        parts |= {move.about.replace("value", "name"): "here", move.about: "value"}
    elif move.about in parts or pending:
        is_here = move.is_at_hand and move.about in parts
        parts[move.about if move.about in parts else pending[0]] = "here" if is_here else "elsewhere"
    whole = "done" if is_done else "clause" if pending else "elsewhere"
    return [Mark(0, len(task.instruction), whole), *(Mark(*span, parts[name]) for name, span in task.spans.items())]


def _row(name: str, task: Task, steps: list[Step]) -> dict[str, object]:
    return episode_row(name, task.instruction, steps)[1] | {"category": task.goal.kind}


def _recording(task: Task, steps: list[Step], pictures: list[str], crawl: Path, recordings: Path) -> dict[str, object]:
    folder = Path(os.path.relpath(crawl, recordings.resolve() / "episode"))
    listed = [
        {"image": (folder / name).as_posix(), "action": str(step.taken)}
        for step, name in zip(steps, pictures, strict=True)
    ]
    about = {"format_version": EPISODE_FORMAT_VERSION, "instruction": task.instruction, "category": task.goal.kind}
    return about | {"steps": listed}
