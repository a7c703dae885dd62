"""Explore, derive episodes, tune, and report."""

import math
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm.auto import tqdm

from dataset_scripts import build_episodes
from dataset_scripts.curation.graph import STATE, Graph
from dataset_scripts.derived.episodes import Teacher, Trial
from dataset_scripts.folder import MANIFEST
from dataset_scripts.generated.tree_rows import Learner
from dataset_scripts.user_files import find_episodes
from processing_uihawk import InputError
from utils_uihawk.chat import Chat
from utils_uihawk.files import require_replaceable
from utils_uihawk.resuming import replacing_results

from ..loading.checkpoints import DEFAULT_CHECKPOINT
from ..training import learner_from
from .page import write_page
from .tuning import tune

_SCREENS, _PAGE = "screens", "index.html"
_STEPS_A_MINUTE = 800  # are derived for each minute of tuning, which goes over them about twice
_STEPS_A_TRIAL, _MOST_TRIALS = 40, 50
_OWN_WEIGHT = 3  # as users' episodes are few


def learn(
    explore: Callable[[Path], None],
    out: str | Path,
    *,
    checkpoint: str | None = None,
    minutes: float = 10,
    episodes: Sequence[str | Path] = (),
    chat: Chat | None = None,
) -> str:
    """`explore` crawls the app into a folder, and tuning then takes `minutes` at most. Returns a summary."""
    if not 0 < minutes < math.inf:
        raise InputError(f"Tuning takes more than 0 minutes, not {minutes}.")
    folder, own = require_replaceable(out, f"{_SCREENS}/{STATE}"), [Path(one).expanduser() for one in episodes]
    recorded = [source for source in own if not (source / MANIFEST).exists() and find_episodes(source)]
    start = checkpoint or str(DEFAULT_CHECKPOINT)
    learner = learner_from(start)  # before the long wait, as it may not load
    explore(folder / _SCREENS)

    steps, work = math.ceil(_STEPS_A_MINUTE * minutes), folder / ".training"
    teacher = Teacher(Graph(folder / _SCREENS), chat, folder / "wordings")
    trials = teacher.keep_back(min(math.ceil(steps / _STEPS_A_TRIAL), _MOST_TRIALS))
    teacher.write(folder / "data", folder / "episodes", steps, trials)
    before = _solved(teacher, trials, learner, "Before")
    del learner
    for number, source in enumerate(recorded):
        own[own.index(source)] = work / f"own-{number}"
        build_episodes(source, work / f"own-{number}")
    model = tune(start, [folder / "data", *own * _OWN_WEIGHT], work, minutes)
    after = _solved(teacher, trials, learner_from(str(model)), "After")
    with replacing_results(folder) as draft:
        shutil.copytree(model, draft / "model")
        write_page(draft / _PAGE, teacher, list(zip(trials, before, after, strict=True)))
    shutil.rmtree(work)
    return (
        f"Of {len(trials)} tasks kept back, it solved {sum(before)} on the map before, and {sum(after)} now.\n"
        f"The model is in {Path(out, 'model')}, and the map in {Path(out, _PAGE)}."
    )


def _solved(teacher: Teacher, trials: list[Trial], learner: Learner, when: str) -> list[bool]:
    return [teacher.solves(trial, learner) for trial in tqdm(trials, when, unit="task")]
