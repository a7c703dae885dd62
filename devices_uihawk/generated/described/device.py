"""Described apps in Chromium, as an `Environment`."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from processing_uihawk import Action

from ...device import prepared
from ...synthetic.lexicon import LANGUAGES
from ..app import FOLDS
from ..device import GeneratedTask, Stage
from ..look import HELD_OUT_KIT, KITS, random_app_look
from ..tasks import Moves
from ..words import Words
from .aims import Aim, Wisher
from .builder import Builder
from .descriptions import description, description_files
from .expert import Expert
from .launcher import Launcher
from .rivals import RivalWisher

# A new stylesheet or viewport costs more than a whole episode.
_TASKS_A_KIT, _TASKS_A_LOOK = 24, 4
_KITS = (*KITS, "plain", "text", "bootstrap", "own", "plain", "text", "bulma")  # with more web pages and bare lists
_SPARE_STEPS = 8
_ELSEWHERE = 0.15  # of tasks do not start on the home screen
_LAUNCHED, _ERRANDS = 0.3, 0.2  # of training tasks in phone apps start on a launcher; of those, involve another app
_NAMING_SHARE = 0.25  # of instructions name the app, although it is open


@dataclass
class DescribedTask(GeneratedTask):
    """`validation` has the held-out descriptions, and `test` has them in the held-out kit."""

    @property
    def id(self) -> str:
        return f"described-{self.split}-{self.seed}-{self.language}-{self.number}"

    @property
    def kit(self) -> str:
        return HELD_OUT_KIT if self.split == "test" else _KITS[(self.seed + self.number // _TASKS_A_KIT) % len(_KITS)]

    @property
    def path(self) -> Path:
        """The numbers go through the descriptions in turn."""
        paths = description_files(self.language, self.split)
        return paths[self.number % len(paths)]

    def builder(self) -> Builder:
        look = random_app_look(f"described-{self.split}-{self.seed}-{self.number // _TASKS_A_LOOK}", self.kit)
        words = Words(self.language, self.split, random.Random(self.id))
        return Builder(description(self.path), words, look)


class Rival(NamedTuple):
    """Another goal, whose expert follows the task's episode too."""

    instruction: str
    expert: Expert


class DescribedDevice(Stage):
    """An `Environment` in which each task is a goal in a new drawing of a described app."""

    expert: Expert
    rival: Rival | None

    def __init__(self, tasks: Iterable[DescribedTask] = (), *, headless: bool = True) -> None:
        self._tasks = list(tasks)
        super().__init__(headless)

    def tasks(self) -> list[DescribedTask]:
        return self._tasks or [DescribedTask(number, language) for language in LANGUAGES for number in range(30)]

    def reset(self, task: DescribedTask) -> None:
        builder = task.builder()
        app, wisher = builder.app, Wisher(builder)
        aims, naming_share, errand = wisher.aims(), _NAMING_SHARE, list[Aim]()
        if is_launched := task.split == "train" and not builder.is_web and builder.chance(_LAUNCHED):
            launcher = Launcher(builder, task.path, description_files(task.language, task.split))
            errand = launcher.errand() if not aims[0].places and builder.chance(_ERRANDS) else []
            aims, naming_share = errand or aims, 0 if errand else launcher.naming_share
        task.instruction = wisher.instruction(aims, naming_share)
        task.category = "impossible" if aims[0].places else "two goals" if aims[1:] else aims[0].offer.node.kind
        places = [one.widget for one in builder.offers if one.node.kind in ("page", "tab", "list")]
        places = [one for one in places if all(aim.offer.widget not in one.path for aim in aims)]
        if places and not is_launched and builder.chance(_ELSEWHERE):
            for widget in builder.rng.choice(places).path:
                if widget.opens or widget.kind in FOLDS:
                    app.tap(widget)
        self.open(app, builder.look, task.language)
        self.expert = Expert(app, aims, self.view)
        has_rival = task.split == "train" and not errand and not aims[0].places
        rivals = RivalWisher(builder, aims).aims() if has_rival else []
        self.rival = Rival(wisher.instruction(rivals, naming_share), Expert(app, rivals, self.view)) if rivals else None
        depths = (len((aim.offer.button or aim.offer.widget).layers) + len(aim.values) for aim in aims)
        task.max_steps = _SPARE_STEPS + len(app.stack) + 3 * sum(depths)

    def perform(self, action: Action) -> None:
        action = prepared(self, action).bare.as_scroll()
        before, tapped = self.view, self.act(action)
        self.expert.note(action, tapped, before, self.view)
        if self.rival:
            self.rival.expert.note(action, tapped, before, self.view)

    def expert_move(self) -> tuple[Moves, Action]:
        """All that is right on this screen, and the action that the expert takes."""
        moves = self.expert.advice(self.view).moves
        return moves, moves.first(self.view)

    def is_solved(self, actions: list[Action]) -> bool:
        """Whether the goal is met with nothing else changed, and the last of `actions` says so."""
        return self.expert.is_solved(actions)
