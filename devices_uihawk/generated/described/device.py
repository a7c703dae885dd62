"""Described apps in Chromium, as an `Environment`."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from processing_uihawk import Action

from ...device import prepared
from ...synthetic.lexicon import LANGUAGES
from ..app import FOLDS
from ..device import GeneratedTask, Stage
from ..look import HELD_OUT_KIT, KITS, random_app_look
from ..tasks import Moves
from ..words import Words
from .aims import Wisher
from .builder import Builder
from .descriptions import description, description_files
from .expert import Expert

# A new stylesheet or viewport costs more than a whole episode.
_TASKS_A_KIT, _TASKS_A_LOOK = 24, 4
_KITS = (*KITS, "plain", "text", "bootstrap", "own", "plain", "text", "bulma")  # with more web pages and bare lists
_SPARE_STEPS = 8
_ELSEWHERE = 0.15  # of tasks do not start on the home screen


@dataclass
class DescribedTask(GeneratedTask):
    """`validation` has the held-out descriptions, and `test` has them in the held-out kit."""

    @property
    def id(self) -> str:
        return f"described-{self.split}-{self.seed}-{self.language}-{self.number}"

    @property
    def kit(self) -> str:
        return HELD_OUT_KIT if self.split == "test" else _KITS[(self.seed + self.number // _TASKS_A_KIT) % len(_KITS)]

    def builder(self) -> Builder:
        """The numbers go through the descriptions in turn."""
        paths = description_files(self.language, self.split)
        look = random_app_look(f"described-{self.split}-{self.seed}-{self.number // _TASKS_A_LOOK}", self.kit)
        words = Words(self.language, self.split, random.Random(self.id))
        return Builder(description(paths[self.number % len(paths)]), words, look)


class DescribedDevice(Stage):
    """An `Environment` in which each task is a goal in a new drawing of a described app."""

    expert: Expert

    def __init__(self, tasks: Iterable[DescribedTask] = (), *, headless: bool = True) -> None:
        self._tasks = list(tasks)
        super().__init__(headless)

    def tasks(self) -> list[DescribedTask]:
        return self._tasks or [DescribedTask(number, language) for language in LANGUAGES for number in range(30)]

    def reset(self, task: DescribedTask) -> None:
        builder = task.builder()
        app, wisher = builder.app, Wisher(builder)
        aims = wisher.aims()
        task.instruction = wisher.instruction(aims)
        task.category = "impossible" if aims[0].places else "two goals" if aims[1:] else aims[0].offer.node.kind
        places = [one.widget for one in builder.offers if one.node.kind in ("page", "tab", "list")]
        places = [one for one in places if all(aim.offer.widget not in one.path for aim in aims)]
        if places and builder.chance(_ELSEWHERE):
            for widget in builder.rng.choice(places).path:
                if widget.opens or widget.kind in FOLDS:
                    app.tap(widget)
        self.open(app, builder.look, task.language)
        self.expert = Expert(app, aims, self.view)
        depths = (len((aim.offer.button or aim.offer.widget).layers) + len(aim.values) for aim in aims)
        task.max_steps = _SPARE_STEPS + len(app.stack) + 3 * sum(depths)

    def perform(self, action: Action) -> None:
        action = prepared(self, action).bare.as_scroll()
        before = self.view
        self.expert.note(action, self.act(action), before, self.view)

    def expert_move(self) -> tuple[Moves, Action]:
        """All that is right on this screen, and the action that the expert takes."""
        moves = self.expert.advice(self.view).moves
        return moves, moves.first(self.view)

    def is_solved(self, actions: list[Action]) -> bool:
        """Whether the goal is met with nothing else changed, and the last of `actions` says so."""
        return self.expert.is_solved(actions)
