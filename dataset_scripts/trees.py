"""Build a dataset folder of generated apps whose screens are lists of elements, without pictures."""

from collections.abc import Iterator
from pathlib import Path

from devices_uihawk.generated import GeneratedDevice

from .folder import BuildReport, PlacedRow, write_dataset
from .generated.apps import app_tasks, require_sizes
from .generated.command_rows import command_rows
from .generated.described_rows import described_episodes
from .generated.goal_rows import goal_rows
from .generated.icon_rows import icon_rows
from .generated.questions import question_rows
from .generated.tree_rows import Learner, TreeRows
from .generated.wishes import wish_rows

__all__ = ["build_trees"]

_WIDE_SHARE = 0.3


def build_trees(
    out: str | Path,
    *,
    train: int = 600,
    validation: int = 0,
    test: int = 0,
    seed: int = 0,
    chinese_share: float = 0.2,
    described: int = 0,
    wishes: int = 0,
    goals: int = 0,
    questions: int = 0,
    commands: int = 0,
    icons: int = 0,
    learner: Learner | None = None,
) -> BuildReport:
    """Write episodes and grounding queries in so many apps for each split into `out`.

    Args:
        described: So many more episodes in `train`, which pursue a goal in a described app.
        wishes: So many more grounding rows in `train`, which ask for a label or an icon by its purpose.
        goals: So many more grounding rows in `train`, which ask for the next label on a goal's route.
        questions: So many screens with questions and a summary in `train`, and a tenth as many in `test`.
        commands: So many more episodes of one step in `train`, which ask for a scroll, a button or some typing.
        icons: So many more queries and steps in `train`, which ask for any icon on a screen.
        learner: Chooses the action that is taken, from the episode's row so far. `actions` keeps the expert's.
    """
    sizes = {"train": train, "validation": validation, "test": test}
    extras = {"described": described, "wishes": wishes, "goals": goals, "questions": questions}
    extras |= {"commands": commands, "icons": icons}
    require_sizes(sizes | extras, chinese_share, "apps and of other rows")

    def rows() -> Iterator[PlacedRow]:
        if any(sizes.values()):
            with GeneratedDevice() as device:
                device.is_painted = False
                tree_rows = TreeRows(device, learner)
                for split, app in app_tasks(sizes, seed, chinese_share, 1 if learner else _WIDE_SHARE):
                    yield from (([(f"{task}_{app.language}", split)], row) for task, row in tree_rows.of(app))
        yield from described_episodes(described, seed, chinese_share, False, learner)
        yield from wish_rows(wishes, seed, chinese_share)
        yield from goal_rows(goals, seed, chinese_share)
        yield from question_rows(questions, seed, chinese_share)
        yield from command_rows(commands, seed, chinese_share)
        yield from icon_rows(icons, seed, chinese_share)

    settings = {"seed": seed, "chinese_share": chinese_share, **extras, **sizes}
    flag = " --learner CHECKPOINT" if learner else ""
    return write_dataset(out, rows(), BuildReport(), "trees", card_values={**settings, "learner": flag})
