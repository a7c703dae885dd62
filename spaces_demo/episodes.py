"""Go on with an episode, or export it. Each call brings the whole episode, so there is no copy to fall behind."""

import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from dataset_scripts import EpisodeWriter
from processing_uihawk import require_text
from uihawk import Action, Agent, Episode, InputError

from .screenshots import open_screenshot

_LONGEST = 40
_MOST_UNDER_WAY = 8


class Step(NamedTuple):
    screen: str  # an upload's path
    action: str
    target: str = ""

    def opened(self) -> tuple[Image.Image, Action, str]:
        screen = open_screenshot(self.screen)
        return screen, action_on(screen, self.action), self.target


# Episodes by all that has happened in them, so that one which goes on unedited keeps the model's notes.
_under_way: dict[tuple[Agent, str, tuple[Step, ...]], Episode] = {}


def action_on(screen: Image.Image, text: str) -> Action:
    action = Action.parse(text)
    if action.bbox is not None:
        action.bbox.require_inside(screen.size)
    if not all(0 <= x <= screen.width and 0 <= y <= screen.height for x, y in action.points.values()):
        raise InputError(f"That point is off the picture, which has {screen.width} by {screen.height} pixels.")
    return action


def next_step(agent: Agent, instruction: str, steps: Sequence[Step], screen: str) -> tuple[Step, str]:
    """The step, and a remark on what it took."""
    _require_short(len(steps) + 1)
    start, picture = time.perf_counter(), open_screenshot(screen)
    if (episode := _under_way.pop((agent, instruction, tuple(steps)), None)) is None:
        episode = agent.navigate(instruction)
        for opened in _opened(steps):
            episode.record(*opened)
    step = Step(screen, str(episode.step(picture)), episode.targets[-1])
    _under_way[agent, instruction, (*steps, step)] = episode
    for oldest in list(_under_way)[:-_MOST_UNDER_WAY]:
        _under_way.pop(oldest, None)
    tokens = f"{episode.prompt_tokens} tokens, " if episode.prompt_tokens else ""  # not all models count
    return step, f"{tokens}{time.perf_counter() - start:.1f} s"


def require_steps(steps: Sequence[Step]) -> None:
    if not steps:
        raise InputError("There is no step yet: add a screenshot first.")


def zipped(instruction: str, steps: Sequence[Step]) -> bytes:
    require_steps(steps)
    _require_short(len(steps))
    with TemporaryDirectory() as folder:
        writer = EpisodeWriter(Path(folder, "episode"), require_text(instruction, "instruction"))
        for opened in _opened(steps):
            writer.add(*opened)
        return Path(shutil.make_archive(str(writer.folder), "zip", folder, "episode")).read_bytes()


def _require_short(count: int) -> None:
    if count > _LONGEST:
        raise InputError(f"An episode here has at most {_LONGEST} steps.")


def _opened(steps: Sequence[Step]) -> Iterator[tuple[Image.Image, Action, str]]:
    for number, step in enumerate(steps, 1):
        try:
            yield step.opened()
        except InputError as error:
            raise InputError(f"Step {number}: {error}") from None
