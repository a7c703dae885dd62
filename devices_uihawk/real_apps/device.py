"""The apps' goals as an `Environment`. It is a test set: the shipped checkpoint never trains on it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from processing_uihawk import Action

from ..browser import BrowserDevice, browser_errors
from .apps import App, Data

Changes = dict[str, dict[str, Any] | None]


@dataclass
class Goal:
    id: str
    instruction: str
    language: str
    category: str  # the app's name
    changes: Changes
    max_steps: int = 20


def goals_of(app: App | type[App]) -> list[Goal]:
    listed = yaml.safe_load(Path(__file__).with_name("goals.yaml").read_text("utf-8"))[app.name]
    return [
        Goal(f"{app.name}-{number:02}", instruction, app.language, app.name, changes)
        for number, (instruction, changes) in enumerate(listed.items(), 1)
    ]


def differs_by(before: Data, after: Data, changes: Changes) -> bool:
    """Whether these are the changes, and there are no others."""
    wanted = dict(before)
    for name, fields in changes.items():
        if fields is None:
            del wanted[name]
        else:
            wanted[name] = before.get(name, after.get(name, {})) | fields
    return after == wanted


class RealAppsDevice(BrowserDevice):
    """Sets the goals of `apps`, which are running. Each starts logged in, in a fresh profile and on the first data."""

    def __init__(self, apps: Sequence[App], *, headless: bool = True) -> None:
        self._apps = {app.name: app for app in apps}
        super().__init__(apps[0].url, headless=headless)

    def tasks(self) -> list[Goal]:
        return [goal for app in self._apps.values() for goal in goals_of(app)]

    def reset(self, task: Goal) -> None:
        self._goal, app = task, self._apps[task.category]
        self._url = app.url
        self._profile |= {"viewport": {"width": app.size[0], "height": app.size[1]}, "storage_state": app.login}
        with browser_errors():
            self._close_profile()  # first, as its page may still be saving
            app.restore()
            self._before = app.data()
            self._open_profile()

    def is_solved(self, actions: list[Action]) -> bool:
        """The data has changed as was asked and in no other way, and the agent has said so."""
        app = self._apps[self._goal.category]
        if not actions or actions[-1].status != "complete":
            return False
        time.sleep(app.saving_seconds)
        return differs_by(self._before, app.data(), self._goal.changes)
