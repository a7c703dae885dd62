"""Task success in closed loop, in three open-source apps. Needs the `apps` extra, and npm and pip on first use."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from devices_uihawk.real_apps import APPS, RealAppsDevice
from processing_uihawk import InputError

from ..agent import Agent
from .candidate import Candidate
from .closed_loop import ClosedLoop

__all__ = ["evaluate_real_apps"]

_NAME = "Real apps"


def evaluate_real_apps(
    out: str | Path, *, templates: Sequence[str] = tuple(APPS), agent: Agent | None = None, **loading: Any
) -> dict[str, Any] | None:
    """Try the 20 goals of each app that `templates` names. `loading` is a `checkpoint`, and how to run it.

    `out` gets `results.json`, `results.md`, and each episode with its replay. A stopped run goes on from those.
    """
    if not templates or set(templates) - set(APPS):
        raise InputError(f"The apps are {', '.join(APPS)}; got {', '.join(templates) or 'none'}.")
    candidate = Candidate(agent, **loading)
    with ExitStack() as stack:
        apps = [stack.enter_context(APPS[name]()) for name in dict.fromkeys(templates)]
        browser = stack.enter_context(RealAppsDevice(apps))
        return ClosedLoop(browser, Path(out).expanduser(), candidate, fields={"test_set": _NAME}).run(dataset=_NAME)
