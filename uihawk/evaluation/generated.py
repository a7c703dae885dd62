"""Task success in closed loop, in generated apps of the held-out kit. It needs npm on first use."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dataset_scripts.records import read_object
from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.described import DescribedDevice, DescribedTask
from devices_uihawk.recording import EPISODE_FILE
from processing_uihawk import InputError

from ..agent import Agent
from .candidate import EPISODES, Candidate
from .closed_loop import ClosedLoop

__all__ = ["evaluate_generated"]

_APPS_A_SEED = 25


def evaluate_generated(
    out: str | Path,
    *,
    checkpoint: str | Path | None = None,
    languages: Sequence[str] = ("en", "zh"),
    seeds: int = 1,
    described: bool = False,
    ocr: bool | None = None,
    history: int | None = None,
    history_as: str | None = None,
    device: str | None = None,
    dtype: str | None = None,
    agent: Agent | None = None,
) -> dict[str, Any] | None:
    """Try one task in each of 25 apps, for each seed and language.

    `out` gets `results.json`, `results.md`, and each episode with its replay. A stopped run goes on from those.
    With `described`, the tasks are goals in the described apps that are held out.
    """
    if not (numbers := [(number, one) for one in dict.fromkeys(languages) for number in range(_APPS_A_SEED * seeds)]):
        raise InputError("Generated apps need at least one language and one seed.")
    candidate = Candidate(agent, checkpoint, ocr, history, device, dtype, history_as=history_as)
    folder, name = Path(out).expanduser(), "Described apps" if described else "Generated apps"

    def said_complete(task: GeneratedTask) -> bool:
        path = folder / EPISODES / task.id / EPISODE_FILE
        return path.exists() and read_object(path).values.get("outcome") == "complete"

    with (
        DescribedDevice([DescribedTask(*one) for one in numbers])
        if described
        else GeneratedDevice([GeneratedTask(*one) for one in numbers])
    ) as browser:
        groups, fields = {"said complete": said_complete}, {"synthetic": True, "test_set": name}
        return ClosedLoop(browser, folder, candidate, groups=groups, fields=fields).run(dataset=name, seeds=seeds)
