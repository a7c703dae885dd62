"""MiniWoB++, on the pages that the `miniwob` package carries. It is a test set: nothing may train on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

from processing_uihawk import Action, InputError

from .browser import PIXEL_RATIO, BrowserDevice, browser_errors

# The tasks that SeeClick and ShowUI report on.
TASK_NAMES = (
    *("choose-date", "click-button", "click-button-sequence", "click-checkboxes", "click-checkboxes-large"),
    *("click-checkboxes-soft", "click-checkboxes-transfer", "click-collapsible", "click-collapsible-2", "click-color"),
    *("click-dialog", "click-dialog-2", "click-link", "click-option", "click-pie", "click-shades", "click-shape"),
    *("click-tab", "click-tab-2", "click-tab-2-hard", "click-test", "click-test-2", "click-widget", "count-shape"),
    *("enter-date", "grid-coordinate", "identify-shape", "navigate-tree", "simple-algebra", "simple-arithmetic"),
    *("text-transform", "tic-tac-toe", "unicode-test", "use-autocomplete", "use-slider"),
)
# The step limits and the reward that counts as success are SeeClick's.
_STEPS, _STEPS_OF_LONG_TASKS = 10, 30
_LONG_TASKS = ("choose-date", "guess-number", "use-slider")
_ENOUGH_REWARD = 0.8
_SIZE = (160, 210)

# The pages were made for a desktop window, with a scoreboard beside the task.
_FIT_TO_SCREEN = """(width) => {
  document.head.insertAdjacentHTML("beforeend", `
    <meta name="viewport" content="width=${width}, initial-scale=1, minimum-scale=1, maximum-scale=1">
    <style>#reward-display, #click-canvas { display: none; }</style>`);
}"""
_BEGIN = """(seed) => {
  Math.seedrandom(seed);
  core.setDataMode("train");  // the benchmark's default; the other mode changes the transfer tasks
  core.startEpisodeReal();
  clearTimeout(core.EP_TIMER);  // no time limit; the page still rewards, as it keeps the timer's id
  core.clearTimer();
  core.startEpisode = () => {};  // or a late click would begin another episode, and wipe the reward
}"""
_INSTRUCTION = "() => { const said = core.getUtterance(); return said.utterance ?? said; }"


@dataclass
class MiniWobTask:
    category: str  # the page's name
    seed: int
    instruction: str = ""  # the page writes it, at `reset`
    language: str = "en"

    @property
    def id(self) -> str:
        return f"{self.category}-seed-{self.seed}"

    @property
    def max_steps(self) -> int:
        return _STEPS_OF_LONG_TASKS if self.category in _LONG_TASKS else _STEPS


def find_pages() -> dict[str, Path]:
    """Importing the package would also load Selenium and Gymnasium."""
    package = find_spec("miniwob")
    if package is None or package.origin is None:
        raise InputError('The pages of MiniWoB++ are not installed; in a clone, run: pip install ".[miniwob]"')
    return {page.stem: page for page in (Path(package.origin).parent / "html" / "miniwob").glob("*.html")}


class MiniWobDevice(BrowserDevice):
    """An `Environment` whose tasks are the pages in `names`, each with the seeds from 0 to `seeds` - 1."""

    _is_foreign = False

    def __init__(self, names: Sequence[str] = TASK_NAMES, seeds: int = 1, *, headless: bool = True) -> None:
        self._pages = find_pages()
        for name in names:
            if name not in self._pages:
                nearest = ", ".join(get_close_matches(name, self._pages, cutoff=0))
                raise InputError(f"MiniWoB++ has no task {name!r}; the nearest names are {nearest}.")
        self._tasks = [MiniWobTask(name, seed) for name in dict.fromkeys(names) for seed in range(seeds)]
        if not self._tasks:
            raise InputError("MiniWoB++ needs at least one task and one seed.")
        self._task = self._tasks[0]
        super().__init__(str(self._pages[self._task.category]), size=_SIZE, headless=headless)

    def tasks(self) -> list[MiniWobTask]:
        return self._tasks

    def reset(self, task: MiniWobTask) -> None:
        self._task = task
        with browser_errors():
            self._start()

    def perform(self, action: Action) -> None:
        if action.type != "CLICK":
            return super().perform(action)
        with browser_errors():  # with a mouse, as Chromium moves a touch onto a control that it nearly hits
            self._page.mouse.click(*(value / PIXEL_RATIO for value in action.tap_point))

    def is_over(self) -> bool:
        """Whether the page has given its reward, good or bad."""
        with browser_errors():
            return self._page.evaluate("WOB_DONE_GLOBAL")

    def is_solved(self, actions: list[Action]) -> bool:
        """By the page's reward, before its discount for time. What the agent says does not count."""
        with browser_errors():
            return self._page.evaluate("WOB_RAW_REWARD_GLOBAL") > _ENOUGH_REWARD

    def _start(self) -> None:
        page = self._page
        page.mouse.move(0, 0)  # or the last task's click would leave something hovered
        page.goto(self._pages[self._task.category].as_uri())
        page.evaluate(_FIT_TO_SCREEN, _SIZE[0])
        page.wait_for_function("(width) => innerWidth === width", arg=_SIZE[0])
        page.evaluate(_BEGIN, self._task.id)  # by the seed alone, all pages would draw the same numbers
        page.wait_for_function("WOB_TASK_READY")
        self._task.instruction = page.evaluate(_INSTRUCTION)

    def _press(self, button: str) -> None:
        """The benchmark has no buttons, and going back would leave the task."""
