"""Generated apps in Chromium, as an `Environment`."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import Route

from processing_uihawk import Action, Box, InputError
from processing_uihawk.actions import FINGER

from ..browser import PIXEL_RATIO, BrowserDevice, NoFieldError, browser_errors
from ..device import prepared
from ..synthetic.artwork import photo_file
from ..synthetic.lexicon import LANGUAGES
from .app import App, Widget
from .drawing import Drawing, head_html
from .grammar import Composer, compose
from .look import HELD_OUT_KIT, KITS, Look, random_app_look
from .npm import VERSIONS, package_folder
from .requests import Clause, Requester
from .tasks import Moves, Progress
from .view import Shown, View
from .words import SPLITS

# Never resolved: every request is answered from memory or disk.
_ORIGIN = "http://generated.invalid/"
_APPS_IN_A_ROW = 8  # with one kit, as its stylesheet is slow to load
_SPARE_STEPS = 4


@dataclass
class GeneratedTask:
    """The same arguments give the same app and instruction. Only `test` has the held-out kit, icons and wordings."""

    number: int
    language: str = "en"
    split: str = "test"
    seed: int = 0
    instruction: str = field(default="", init=False)  # these three are written by `reset`
    category: str = field(default="", init=False)
    max_steps: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES or self.split not in SPLITS:
            raise InputError(f"A generated task is in {' or '.join(LANGUAGES)}, and of {', '.join(SPLITS)}.")

    @property
    def id(self) -> str:
        return f"app-{self.split}-{self.seed}-{self.language}-{self.number}"

    @property
    def kit(self) -> str:
        return HELD_OUT_KIT if self.split == "test" else KITS[self.number // _APPS_IN_A_ROW % len(KITS)]


class Stage(BrowserDevice):
    """Shows an `App`. Its logic runs here, and the page only draws."""

    settle_seconds = 0.0  # nothing is animated
    _is_foreign = False
    is_painted = True  # without screenshots, measuring is enough, and much quicker
    app: App
    view: View

    def __init__(self, headless: bool) -> None:
        self._kit = self._html = ""
        super().__init__(_ORIGIN, headless=headless)

    def open(self, app: App, look: Look, language: str) -> None:
        self.app = app
        self._drawing = Drawing(app, look, language)
        style = "".join(f"--{name}:{value};" for name, value in look.variables.items())
        style += f"color-scheme:{'dark' if look.is_dark else 'light'}"
        root = {"classes": self._drawing.root_class, "style": style, "css": self._drawing.css}
        self.show(look.kit, look.size, self._drawing.html(), root)

    def show(self, kit: str, size: tuple[int, int], html: str, root: dict[str, Any]) -> None:
        """Draw any HTML with a kit's styles. `root` has the `classes` and the `style` of its root, and any `css`."""
        with browser_errors():
            if self._page.viewport_size != {"width": size[0], "height": size[1]}:
                self._page.set_viewport_size({"width": size[0], "height": size[1]})
            if kit != self._kit:
                self._kit = kit
                self._page.goto(_ORIGIN + kit)
                if not self.is_painted:
                    self._page.add_style_tag(content="html { opacity: 0 } * { background-image: none !important }")
        self._html = html
        self._size = size[0] * PIXEL_RATIO, size[1] * PIXEL_RATIO
        self._measure("([html, root]) => show(html, root).then(measure)", [html, {**root, "size": size}])

    def screenshot(self) -> Image.Image:
        self._evaluate("painted()")
        return super().screenshot()

    def jpeg(self, quality: int) -> bytes:
        """A screenshot as Chromium encodes it, which spares writing and reading a PNG."""
        self._evaluate("painted()")
        with browser_errors():
            return self._page.screenshot(type="jpeg", quality=quality, caret="initial")

    def act(self, action: Action) -> Widget | None:
        """Returns what was tapped."""
        app, tapped = self.app, None
        if action.direction:
            self._measure("(share) => (scrollTop(share), measure())", -0.6 * FINGER[action.direction][1])
            return None
        if action.type == "CLICK":
            app.tap(tapped := self._at(*action.tap_point))
        elif action.text is not None:
            if app.focus is None:
                raise NoFieldError("No text field has the focus, so nothing was typed.")
            app.type(action.text)
        elif action.button == "enter":
            app.enter()
        elif action.button in ("back", "home"):
            for _ in app.stack[:] if action.button == "home" else [0]:
                app.back()
        if (html := self._drawing.html()) != self._html:
            self._html = html
            self._measure("(html) => show(html).then(measure)", html)
        return tapped

    def clear_text(self) -> None:
        if self.app.focus:
            self.app.values[self.app.focus] = ""

    def _at(self, x: float, y: float) -> Widget | None:
        """The browser is asked only where the view does not know."""
        for one in self.view.shown:
            if abs(one.box.center[0] - x) + abs(one.box.center[1] - y) <= PIXEL_RATIO:
                return one.hit
        return self._widget(self._evaluate("([x, y]) => tapped(x, y)", [x / PIXEL_RATIO, y / PIXEL_RATIO]))

    def _measure(self, script: str, argument: Any) -> None:
        found, beyond = json.loads(self._evaluate(script, argument))
        shown = [
            Shown(
                role, self._box(box), self._box(frame), text, on, focused, dimmed, self._widget(own), self._widget(hit)
            )
            for role, box, frame, text, on, focused, dimmed, own, hit in found
        ]
        self.view = View(self._size, shown, {int(key): side for key, side in beyond.items()})

    def _box(self, sides: list[float]) -> Box:
        return Box(*(min(max(round(side * PIXEL_RATIO), 0), self._size[at % 2]) for at, side in enumerate(sides)))

    def _widget(self, number: int) -> Widget | None:
        return None if number < 0 else self.app.widgets[number]

    def _start(self) -> None:
        if not self._kit:
            self._page.route("**/*", _serve)
            self._page.add_init_script(path=Path(__file__).parent / "stage.js")


class GeneratedDevice(Stage):
    """An `Environment` in which each task has an app of its own."""

    composer: Composer
    requester: Requester
    clauses: list[Clause]
    progress: Progress

    def __init__(self, tasks: Iterable[GeneratedTask] = (), *, headless: bool = True) -> None:
        self._tasks = list(tasks)
        super().__init__(headless)

    def tasks(self) -> list[GeneratedTask]:
        return self._tasks or [GeneratedTask(number, language) for language in LANGUAGES for number in range(30)]

    def reset(self, task: GeneratedTask) -> None:
        look = random_app_look(task.id, task.kit)
        self.composer, self.clauses = compose(task.id, task.language, task.split, look), []
        while not self.clauses:
            self.requester = Requester(self.composer)
            self.clauses = self.requester.clauses(self.composer.rng.choice([1, 1, 1, 1, 2, 2, 3]))
        task.instruction = self._instruction()
        self.progress = Progress(self.composer.app, [goal for clause in self.clauses for goal in clause.goals])
        task.max_steps = _SPARE_STEPS + sum(3 + (goal.kind == "fill") for goal in self.progress.goals)
        self.open(self.composer.app, look, task.language)

    def perform(self, action: Action) -> None:
        action = prepared(self, action).bare.as_scroll()
        before = self.view
        self.progress.note(action, self.act(action), before, self.view)

    def expert_move(self) -> tuple[Moves, Action]:
        """All that is right on this screen, and the action that the expert takes."""
        moves = self.progress.moves(self.view)
        return moves, moves.first(self.view)

    def is_solved(self, actions: list[Action]) -> bool:
        """Whether the goals are met with nothing else changed, and the last of `actions` says so."""
        return self.progress.is_solved(actions)

    def _instruction(self) -> str:
        """A notice may pop up first, and then the instruction may be about that."""
        composer, app = self.composer, self.composer.app
        page = app.stack[0]
        if page.detail != "launcher" and composer.chance(0.14):
            page.add(notice := composer.dialog())
            app.stack.append(notice)
            if composer.chance(0.55):
                self.requester = Requester(composer)
                self.clauses = self.requester.clauses(1) or self.clauses
        return self.requester.instruction(self.clauses)


def _serve(route: Route) -> None:
    folder, _, rest = urlsplit(route.request.url).path.strip("/").partition("/")
    package = next((name for name in VERSIONS if rest.startswith(f"{name}/")), None)
    if folder == "photos":
        route.fulfill(path=photo_file(rest))
    elif folder == "npm" and package:
        route.fulfill(path=package_folder(package) / rest.removeprefix(f"{package}/"))
    elif folder in (*KITS, HELD_OUT_KIT):
        route.fulfill(content_type="text/html", body=head_html(folder))
    else:
        route.abort()
