"""Task success in closed loop, on the practice apps. Needs the `devices` extra too."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from dataset_scripts.user_files import EPISODE_FILE
from processing_uihawk import InputError
from processing_uihawk.files import write_text

from ..agent import Agent
from ..devices import Policy, run_episode
from ..loading import DEFAULT_CHECKPOINT
from ..practice import TEMPLATE_NAMES, Expert, PracticeDevice, RandomPolicy, Task, practice_task
from .intervals import share
from .progress import claim, fingerprint, processes
from .run import write_results

__all__ = ["evaluate_practice"]

_SCRIPTED: dict[str, Callable[[PracticeDevice], Policy]] = {"expert": Expert, "random": RandomPolicy}
_SPARE_STEPS = 6  # beyond the expert's moves, which leave out its scrolls


def evaluate_practice(
    out: str | Path,
    *,
    policy: str = "model",
    checkpoint: str | Path | None = None,
    languages: Sequence[str] = ("en", "zh"),
    templates: Sequence[str] = TEMPLATE_NAMES,
    seeds: int = 1,
    ocr: bool = False,
    history: int = 4,
    device: str | None = None,
    dtype: str | None = None,
) -> dict[str, Any] | None:
    """Run every template `seeds` times in each language, with `policy`: `model`, `expert` or `random`.

    `out` gets `results.json`, `results.md`, and each episode with its replay. A stopped run goes on from those.
    """
    if policy not in ("model", *_SCRIPTED) or seeds < 1:
        raise InputError(f"The policy is model, expert or random, and the seeds are 1 or more; got {policy}, {seeds}.")
    tasks = [
        practice_task(name, seed, language) for language in languages for name in templates for seed in range(seeds)
    ]
    out, weights, state = Path(out).expanduser(), str(checkpoint or DEFAULT_CHECKPOINT), processes(device)
    settings = {"policy": policy, "ocr": ocr, "history": history, "dtype": dtype}
    claim(
        out,
        {**settings, "checkpoint": fingerprint(weights) if policy == "model" else None},
        any(out.glob("episodes/*")),
    )
    remaining = [task for task in tasks if _success(out, task) is None][state.process_index :: state.num_processes]
    state.wait_for_everyone()
    if remaining:
        start = _SCRIPTED.get(policy)
        if start is None:
            agent = Agent.from_pretrained(weights, ocr, str(state.device) if state.num_processes > 1 else device, dtype)
        with PracticeDevice(remaining[0]) as phone:
            for task in tqdm(remaining, "Practice tasks", disable=not state.is_main_process):
                phone.reset(task)
                _attempt(phone, start(phone) if start else agent.navigate(task.instruction, history), out)
    state.wait_for_everyone()
    if not state.is_main_process:
        return None

    figures = {}
    for language in languages:
        verdicts = [(task.template, bool(_success(out, task))) for task in tasks if task.world.language == language]
        groups = {
            "all": verdicts,
            "trained templates": [pair for pair in verdicts if not pair[0].is_held_out],
            "held-out templates": [pair for pair in verdicts if pair[0].is_held_out],
        }
        for template, verdict in verdicts:
            groups.setdefault(template.category, []).append((template, verdict))
        figures[language] = {name: share(verdict for _, verdict in pairs) for name, pairs in groups.items()}
    ran = str(checkpoint or "The shipped checkpoint") if policy == "model" else f"The {policy} policy"
    settings.update(dataset="Synthetic practice apps", checkpoint=ran, seeds=seeds)
    failed = [task.id for task in tasks if not _success(out, task)]
    return write_results(out, settings, {"configs": {}, "task_success": figures, "failed": failed, "notes": []})


def _attempt(phone: PracticeDevice, policy: Policy, out: Path) -> None:
    task = phone.task
    folder = out / "episodes" / task.id
    shutil.rmtree(folder, ignore_errors=True)  # an attempt that was cut short
    fields = {"category": task.template.category, "synthetic": True}
    run = run_episode(phone, policy, folder, max_steps=len(task.moves) + _SPARE_STEPS, fields=fields)
    episode = json.loads((folder / EPISODE_FILE).read_text("utf-8"))
    episode["success"] = phone.is_solved(run.actions)
    write_text(folder / EPISODE_FILE, json.dumps(episode, indent=2, ensure_ascii=False) + "\n")


def _success(out: Path, task: Task) -> bool | None:
    path = out / "episodes" / task.id / EPISODE_FILE
    return json.loads(path.read_text("utf-8")).get("success") if path.exists() else None
