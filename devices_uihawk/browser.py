"""A page in a phone-sized Chromium."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import chain, count, repeat
from pathlib import Path
from typing import Any, Self, TypeVar

from PIL import Image
from playwright.sync_api import BrowserContext, Page, Request
from playwright.sync_api import Error as PlaywrightError

from processing_uihawk import Action, Element, load_image, require_text
from processing_uihawk.actions import FINGER
from utils_uihawk.urls import origin_of, split_login, without_login

from .chromium import open_chromium
from .device import DeviceError, SlipError, prepared, wait
from .frames import Dom, element_at, focused_in
from .sheets import Sheets, choose_option, options_of
from .trees import in_view

PIXEL_RATIO = 2
_CAPTURE_RETRIES = 3
_SWIPE_MOVES = 12
_SHARPEST = 2_000_000  # pixels
_LONGEST_REQUEST = {"document": 10.0, "xhr": 1.5, "fetch": 1.5}  # seconds to wait for one: some never end
_AGENT = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/{} Mobile Safari/537.36"
_VIEW = (
    "[visualViewport.width, visualViewport.height, visualViewport.scale * devicePixelRatio, navigator.maxTouchPoints]"
)
_SLIDING_ROW = (Path(__file__).parent / "sliding_row.js").read_text("utf-8")
_KEYS = {
    **{key: key.title() for key in ("enter", "tab", "space", "escape", "backspace", "delete")},
    **{"page_up": "PageUp", "page_down": "PageDown", **{way: f"Arrow{way.title()}" for way in FINGER}},
    **{"select_all": "ControlOrMeta+a", "copy": "ControlOrMeta+c", "cut": "ControlOrMeta+x"},
    "paste": "ControlOrMeta+v",
}
_FORMS = {"date": "2031-12-24", "time": "18:30", "datetime-local": "2031-12-24T18:30", "month": "2031-12"}
_FORMS |= {"week": "2031-W52", "number": "12.5"}
_REFUSING_TYPE = """({ type }, value) =>
  value && !Object.assign(document.createElement("input"), { type, value }).value ? type : null"""
Result = TypeVar("Result")


class NoFieldError(SlipError):
    """Text was typed with no field to take it."""


def _url_of(address: str) -> str:
    if re.match(r"(https?|file)://", address, re.IGNORECASE):
        return address
    if (path := Path(address).expanduser()).is_file():
        return path.resolve().as_uri()
    raise DeviceError(f"{without_login(address)!r} is neither a file nor a URL that starts with https:// or http://.")


def _stored_login(file: str | Path) -> Any:
    try:
        state = json.loads(Path(file).expanduser().read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        cause = str(error.strerror).lower() if isinstance(error, OSError) else "it is not JSON"
        raise DeviceError(f"Cannot read the stored login {str(file)!r}: {cause}.") from None
    if not isinstance(state, dict) or not {"cookies", "origins"} & set(state):
        raise DeviceError(f"{str(file)!r} is not a stored login: Playwright saves one with `cookies` and `origins`.")
    return state


@contextmanager
def browser_errors() -> Iterator[None]:
    try:
        yield
    except PlaywrightError as error:
        raise DeviceError(f"The browser failed: {without_login(error.message.splitlines()[0])}") from None


def _go_back(page: Page) -> None:
    """The answer to a form is passed over, as it could be shown only by sending the form again."""
    try:
        page.go_back(wait_until="domcontentloaded")
    except PlaywrightError as error:
        if "ERR_CACHE_MISS" not in error.message:
            raise
        page.wait_for_url(lambda url: url.startswith("chrome-error:"))
        _go_back(page)


class BrowserDevice:
    """Opens `url`, or an HTML file, with a fresh profile. Use it in a `with` block, on one thread.

    `home` goes to `url`, `back` to the page before, and `recent` to the tab before. `OPEN` takes a web address.
    `storage_state` is a file of cookies and local storage, as Playwright saves it after a login.
    """

    settle_seconds = 0.4
    _behind: Sequence[Element] = ()  # the page's, while a dialog stands in for it
    _is_foreign = True  # else we know the page: it has no dialogs, and needs no finger to scroll

    def __init__(
        self,
        url: str,
        *,
        size: tuple[int, int] = (393, 851),
        headless: bool = True,
        storage_state: str | Path | None = None,
    ) -> None:
        self._url, login = split_login(_url_of(require_text(url, "URL")))  # which the page and errors would repeat
        credentials: Any = login and {"username": login[0], "password": login[1], "origin": origin_of(self._url)}
        state = None if storage_state is None else _stored_login(storage_state)
        with ExitStack() as stack, browser_errors():
            self._browser = stack.enter_context(open_chromium(headless, url=self._url if self._is_foreign else ""))
            self._profile: dict[str, Any] = {
                "viewport": {"width": size[0], "height": size[1]},
                "device_scale_factor": PIXEL_RATIO,
                "is_mobile": True,
                "has_touch": True,
                "user_agent": _AGENT.format(self._browser.version),
                "accept_downloads": False,
                "storage_state": state,
                "http_credentials": credentials,
            }
            self._open_profile()
            self.close: Callable[[], None] = stack.pop_all().close

    @classmethod
    def from_page(cls, page: Page) -> "BrowserDevice":
        """Drive a page of Playwright's sync API as it is, logged in or not. Closing the device leaves it open."""
        if not isinstance(page, Page):
            raise DeviceError("from_page takes a Page of playwright.sync_api.")
        device = cls.__new__(cls)
        with browser_errors():
            device._url = page.url
            device._adopt(page)
        device.close = device._sheets.release if device._sheets else lambda: None
        return device

    @property
    def is_simulated(self) -> bool:
        """Whether nothing that is done here has an effect in the world, so that no action needs consent."""
        return not self._is_foreign

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def screenshot(self) -> Image.Image:
        waits = chain([3_000], repeat(15_000))  # a capture that begins as the page is replaced never returns
        screen = self._looked(lambda: load_image(self._page.screenshot(timeout=next(waits))))
        if self._sheets and not self._sheets.page:
            self._sheets.behind = screen.copy
        return screen

    def perform(self, action: Action) -> None:
        sheets, action = self._sheets, prepared(self, action)
        with browser_errors():
            if sheets and sheets.page and action.button in ("back", "home", "recent"):
                return sheets.answer(-1)
            if sheets and sheets.select and action.text is not None:
                return sheets.answer(-1, action.text)
            self._guarded(lambda: self._perform(action))
            if sheets:
                sheets.take_answer()

    def clear_text(self) -> None:
        """Empty the field that has the focus."""

        def clear() -> None:
            node = focused_in(self._page.main_frame)
            if node and node.evaluate("(node) => node.matches(':read-write')"):
                self._page.keyboard.press("ControlOrMeta+a")
                self._page.keyboard.press("Backspace")

        self._guarded(clear)

    def elements(self) -> list[Element]:
        return self._looked(lambda: in_view((dom := Dom(self._page)).elements, dom.size))

    def page_elements(self) -> list[Element]:
        """Also those that are covered or scrolled out of view, once the page has what it has just asked for."""

        def read() -> list[Element]:
            pending = list(self._requests) * (self._page is self._tab)  # not later ones, as a page may poll for ever
            while any(time.monotonic() < self._requests.get(request, 0) for request in pending):
                self._page.wait_for_timeout(10)
            self._dom = Dom(self._page)
            if self._page is self._tab:
                self._behind = self._dom.elements
                return self._dom.elements
            return [*(replace(one, covered=True) for one in self._behind), *self._dom.elements]

        return self._looked(read)

    def capture(self) -> Callable[[], Image.Image]:
        """A quick screenshot for the record, which is decoded only if it is wanted. A large page's is less sharp."""
        size = self._dom.size
        scale: Any = "css" if size[0] * size[1] > _SHARPEST else "device"
        file = self._looked(lambda: self._page.screenshot(type="jpeg", quality=90, caret="initial", scale=scale))

        def picture() -> Image.Image:
            return load_image(file).resize(size)

        if self._sheets and not self._sheets.page:
            self._sheets.behind = picture
        return picture

    def aim(self, element: Element) -> tuple[float, float] | None:
        """A point that reaches one of `page_elements`. If it is moving or covered there is none, and it is scrolled to.

        Until `missed` is called, the page gets no input that would land on anything else.
        """
        with suppress(DeviceError):  # the page is being replaced
            return next(iter(self._guarded(lambda: self._dom.aim(element))), None)
        return None

    def missed(self) -> bool:
        """Whether input was held back since `aim`. It also gives the page a moment to react."""
        if self._sheets and self._sheets.page and not self._sheets.select:  # a dialog stalls the page
            return False
        with suppress(DeviceError):
            return any(self._guarded(self._dom.missed))
        return False

    @property
    def has_unlisted_rows(self) -> bool:
        """Whether a list on the page makes its rows only as they are scrolled to."""
        return self._dom.frame_with_lazy_list is not None

    def scroll_unlisted_rows(self, direction: str) -> bool:
        """By one height of that list. Returns whether it has moved."""
        return any(self._guarded(lambda: self._dom.scroll_lazy_list(FINGER[direction][1])))

    def matches(self, element: Element, selector: str) -> bool:
        with suppress(DeviceError):  # it has gone
            return self._dom.page is self._page and any(self._guarded(lambda: self._dom.matches(element, selector)))
        return False

    def set_value(self, element: Element, text: str) -> None:
        """Of a field or a `<select>`, in one step, so that no script can move the focus in between."""

        def enter() -> None:
            node = self._dom.node(element)
            if element.role == "select":
                return choose_option(node, text)
            if (kind := node.evaluate(_REFUSING_TYPE, text)) in _FORMS:
                raise SlipError(f"The {kind} field takes a text such as {_FORMS[kind]}.")
            node.fill(text, force=True)
            self._page.keyboard.press("Shift")  # some pages listen for keys alone

        self._guarded(enter)

    def hover(self, point: tuple[float, float]) -> None:
        self._guarded(lambda: self._page.mouse.move(*self._on_page(point)))

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """With the mouse, as a finger would scroll."""

        def move() -> None:
            mouse = self._page.mouse
            mouse.move(*self._on_page(start))
            mouse.down()
            mouse.move(*self._on_page(end), steps=_SWIPE_MOVES)
            self._page.wait_for_timeout(100)
            mouse.move(*self._on_page(end))  # a drop needs a second `dragover`
            mouse.up()

        self._guarded(move)

    def upload(self, point: tuple[float, float], files: Sequence[Path]) -> None:
        """Tap there, and answer the file chooser that opens."""

        def choose() -> None:
            try:
                with self._page.expect_file_chooser(timeout=3000) as chooser:
                    self._tap(self._on_page(point))
            except PlaywrightError:
                raise SlipError("The tap opened no file chooser.") from None
            chooser.value.set_files(files)

        self._guarded(choose)

    def current_app(self) -> str:
        return origin_of(self._tab.url)

    def open_app(self, app: str) -> None:
        with browser_errors():
            if self._sheets:
                self._sheets.answer(-1)
            for tab in self._tabs[1:]:
                tab.close()
            self._guarded(self._start)

    @property
    def _page(self) -> Page:
        return (self._sheets and self._sheets.page) or self._tab

    @property
    def _tab(self) -> Page:
        self._tabs[:] = [tab for tab in self._tabs if not tab.is_closed()]
        if not self._tabs:
            raise DeviceError("The browser has no open page.")
        return self._tabs[-1]

    def _new_context(self) -> BrowserContext:
        return self._browser.new_context(**self._profile)

    def _open_profile(self) -> None:
        self._context = self._new_context()
        self._adopt(self._context.new_page())
        self._guarded(self._start)

    def _close_profile(self) -> None:
        if self._sheets:
            self._sheets.release()
        self._context.close()

    def _adopt(self, page: Page) -> None:
        self._tabs: list[Page] = []
        self._requests: dict[Request, float] = {}
        self._sheets = Sheets(page) if self._is_foreign else None
        self._follow(page)

    def _follow(self, tab: Page) -> None:
        self._tabs.append(tab)
        tab.on("popup", lambda opened: self._follow(opened))
        tab.on("request", lambda request: self._await(request))
        tab.on("requestfinished", lambda request: self._forget(request))
        tab.on("requestfailed", lambda request: self._forget(request))

    def _await(self, request: Request) -> None:
        if seconds := _LONGEST_REQUEST.get(request.resource_type):
            self._requests[request] = time.monotonic() + seconds

    def _forget(self, request: Request) -> None:
        self._requests.pop(request, None)

    def _guarded(self, work: Callable[[], Result]) -> list[Result]:
        """Nothing, if a dialog stops the work."""
        with browser_errors():
            return self._sheets.unless_stopped(work) if self._sheets else [work()]

    def _looked(self, look: Callable[[], Result]) -> Result:
        """At the page, or at the dialog that it has just opened. A page that is being replaced cannot be looked at."""
        for _ in range(_CAPTURE_RETRIES):
            with suppress(DeviceError):
                return next(found for _ in count() for found in self._guarded(look))
            time.sleep(self.settle_seconds)
        with browser_errors():
            return look()

    def _evaluate(self, script: str, argument: Any = None) -> Any:
        with browser_errors():
            return self._page.evaluate(script, argument)

    def _perform(self, action: Action) -> None:
        if action.type == "CLICK":
            self._tap(self._on_page(action.tap_point))
        elif action.type == "DOUBLE_CLICK":
            self._double_tap(self._on_page(action.tap_point))
        elif action.type == "LONG_PRESS":
            self._drag([self._on_page(action.tap_point)], rest=1.0)
        elif action.start and action.end:
            self._swipe(self._on_page(action.start), self._on_page(action.end))
        elif action.app:
            self._open(action.app)
        elif action.seconds:
            wait(action.seconds)
        elif action.direction:
            self._scroll(replace(action, at=action.at and self._on_page(action.at)))
        elif action.text is not None:
            self._type(action.text.replace("\r\n", "\n"))
        elif action.button in _KEYS:
            self._page.keyboard.press(_KEYS[action.button])
        elif action.button in ("back", "home", "recent"):
            self._press(action.button)
        elif action.button in ("forward", "refresh") and self._is_foreign:
            (self._page.go_forward if action.button == "forward" else self._page.reload)(wait_until="domcontentloaded")
        elif action.button:
            raise SlipError(f"This browser has no button {action.button!r}.")

    def _tap(self, point: tuple[float, float]) -> None:
        page = self._page
        node = element_at(page.main_frame, point) if self._sheets else None
        if self._sheets and node and options_of(node):
            self._sheets.show_list(page, node)
        else:
            (page.touchscreen.tap if page.evaluate(_VIEW)[3] else page.mouse.click)(*point)

    def _double_tap(self, point: tuple[float, float]) -> None:
        page = self._page
        if not page.evaluate(_VIEW)[3]:
            return page.mouse.dblclick(*point)
        for _ in range(2):
            page.touchscreen.tap(*point)

    def _type(self, text: str) -> None:
        node = focused_in(self._page.main_frame)
        if node and options_of(node):
            return choose_option(node, text)
        if node is None or not node.evaluate("(node) => node.matches(':read-write')"):
            raise NoFieldError("No text field has the focus, so nothing was typed.")
        if node.evaluate("(node) => node.type") in _FORMS.keys() - {"number"}:  # whose keys depend on the locale
            with suppress(PlaywrightError):
                return node.fill(text, force=True)
        self._page.keyboard.type(text)

    def _scroll(self, scroll: Action) -> None:
        """Its `at` is in the page's pixels."""
        page, (across, down) = self._page, FINGER[str(scroll.direction)]
        width, height, _, has_touch = page.evaluate(_VIEW)
        x, y = scroll.at or (width / 2, page.evaluate(_SLIDING_ROW, height / 2) if across else height / 2)
        if has_touch and self._is_foreign and scroll.at:
            (x1, y1), (x2, y2) = scroll.swipe_ends((round(width), round(height)))
            self._swipe((x1, y1), (x2, y2))
        elif has_touch and self._is_foreign:
            # A carousel turns only once it is dragged past its middle, and scrolling back must not end just short.
            reach = across * width * 0.35, down * height * (0.26 if down > 0 else 0.25)
            self._swipe((x - reach[0], y - reach[1]), (x + reach[0], y + reach[1]))
        else:
            page.mouse.move(x, y)
            page.mouse.wheel(-across * width / 2, -down * height / 2)

    def _start(self) -> None:
        self._page.goto(self._url, wait_until="domcontentloaded")

    def _on_page(self, point: tuple[float, float]) -> tuple[float, float]:
        """Touches are in the page's pixels, and a page that was not made for phones is shown smaller."""
        scale = self._page.evaluate(_VIEW)[2]
        return point[0] / scale, point[1] / scale

    def _swipe(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        (x1, y1), (x2, y2), shares = start, end, (move / _SWIPE_MOVES for move in range(_SWIPE_MOVES + 1))
        self._drag([(x1 + share * (x2 - x1), y1 + share * (y2 - y1)) for share in shares], rest=0.15)

    def _drag(self, path: list[tuple[float, float]], rest: float) -> None:
        """Playwright itself can only tap. The finger rests at the end of its path, so that a swipe does not fling."""
        page = self._page
        if not page.evaluate(_VIEW)[3]:
            for number, point in enumerate(path):
                page.mouse.move(*point)
                if not number:
                    page.mouse.down()
            time.sleep(rest)
            return page.mouse.up()
        session = page.context.new_cdp_session(page)
        for number, (x, y) in enumerate(path):
            kind = "touchMove" if number else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        time.sleep(rest)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def _open(self, app: str) -> None:
        if not re.match(r"https?://", app, re.IGNORECASE):  # never a file: the name is a model's choice
            raise SlipError(f"A browser opens only addresses that start with https:// or http://, not {app!r:.40}.")
        try:
            self._page.goto(app, wait_until="domcontentloaded")
        except PlaywrightError as error:
            raise SlipError(f"The page did not open: {without_login(error.message.splitlines()[0])}") from None

    def _press(self, button: str) -> None:
        page = self._page
        if button == "home":
            self._start()
        elif button == "recent":
            self._tabs[-2:] = reversed(self._tabs[-2:])
        elif len(self._tabs) > 1 and page.evaluate("history.length") == 1:
            page.close()
        else:
            _go_back(page)
            if page.url == "about:blank":
                self._start()
