"""A browser for exploring, in which taps cannot change the app's data or lead out of it."""

import json
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Request, Route
from playwright.sync_api import Error as PlaywrightError

from processing_uihawk import Element
from utils_uihawk.urls import origin_of

from .browser import BrowserDevice, browser_errors

LEAVES, SENDS, MAY_CHANGE = "It leads out of the app.", "It sends data.", "Its request may change data."
_SCRIPT = Path(__file__).with_name("read_only.js")
_STILL_SECONDS, _LONGEST_WAIT = 0.2, 4.0
# Some apps change data on a GET, against HTTP's rules. Their addresses mostly say so.
_CHANGING_ADDRESS = re.compile(
    r"(?<![a-z])(del|delete|remove|destroy|erase|purge|clear|reset|toggle|(log|sign)[-_]?(out|off)|approve|reject|"
    r"cancel|confirm|enable|disable|(de|re)?activate|mark|(un)?(star|like|follow|subscribe|publish|pin)|(up|down)?vote|"
    r"pay|send|save|add[-_]?to|\w*nonce|csrf\w*)(?![a-z])"
)
_MARKUP = """() => [...(window[Symbol.for("uihawk")]?.found ?? [])]
  .filter(([, { node }]) => node.matches?.("a[href], button, input, select, textarea"))
  .map(([id, { node }]) => [id, {
    href: /^(#\\W*|javascript:.*|)$/.test(node.getAttribute("href") ?? "") ? "" : String(node.href),
    form: [...document.forms].indexOf(node.form) + 1,
    input_type: node.localName === "a" ? "" : node.type,
    input_name: node.name ?? "",
    required: Boolean(node.required) || node.ariaRequired === "true",
  }])"""


class ReadOnlyBrowser(BrowserDevice):
    """Holds back every request that is not a plain read, and lists the reasons in `held`.

    `open_app` starts a fresh profile, which puts back cookies and storage. In a `throwaway` app all requests are sent.
    """

    def __init__(self, url: str, *, throwaway: bool = False, **options: Any) -> None:
        self.held: list[str] = []
        self.holds_reads = False  # for a tap that is suspected
        self._throwaway, self._app = throwaway, ""
        super().__init__(url, **options)

    @property
    def address(self) -> str:
        return self._tab.url

    @property
    def shows_dialog(self) -> bool:
        """One of the browser's own, or a `<select>`'s list."""
        return self._page is not self._tab

    def open_app(self, app: str) -> None:
        with browser_errors():
            self._close_profile()
            self._open_profile()

    def still_elements(self) -> list[Element]:
        """`page_elements`, once they have stopped changing. That takes a fraction of the time of screenshots."""
        deadline, earlier = time.monotonic() + _LONGEST_WAIT, None
        while (elements := self.page_elements()) != earlier and time.monotonic() < deadline:
            earlier = elements
            self._looked(lambda: self._page.wait_for_timeout(1000 * _STILL_SECONDS))
            with suppress(PlaywrightError):
                self._sheets and self._sheets.unless_stopped(lambda: self._page.wait_for_load_state(timeout=3000))
        return elements

    @property
    def size(self) -> tuple[int, int]:
        """Of the screen that was read last."""
        return self._dom.size

    def markup(self) -> dict[int, dict[str, Any]]:
        """What the HTML says about the controls that were read last, by their ids."""
        return dict(self._looked(lambda: self._page.evaluate(_MARKUP)))

    def _new_context(self) -> BrowserContext:
        context = self._browser.new_context(**self._profile, service_workers="block", reduced_motion="reduce")
        context.route("**/*", self._judge)
        if not self._throwaway:
            context.add_init_script(path=_SCRIPT)
        return context

    def _close_profile(self) -> None:
        """Chromium would send a request that is still being judged when its page closes."""
        with suppress(PlaywrightError):
            if self._sheets:
                self._sheets.answer(-1)
            for tab in self._context.pages:
                tab.goto("about:blank", timeout=5000)
        super()._close_profile()

    def _start(self) -> None:
        self._app = ""  # a login may lead through other sites
        super()._start()
        self._app = self.current_app()

    def _judge(self, route: Route) -> None:
        request = route.request
        reason = self._objection(request)
        self.held += filter(None, [reason])
        with suppress(PlaywrightError):  # its page has gone
            if not reason:
                route.continue_()
            elif request.is_navigation_request():
                route.fulfill(status=204)  # on which a browser stays where it is
            else:
                route.abort()

    def _objection(self, request: Request) -> str:
        if self._app and _opens_page(request) and origin_of(request.url) != self._app:
            return LEAVES
        if self._throwaway:
            return ""
        if request.method not in ("GET", "HEAD", "OPTIONS") and not _is_graphql_query(request):
            return SENDS
        parts = urlsplit(request.url)
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", f"{parts.path}?{parts.query}").lower()
        is_call = request.resource_type in ("document", "xhr", "fetch", "ping") and not parts.path.endswith(".svg")
        is_suspect = self.holds_reads or (is_call and _CHANGING_ADDRESS.search(words))
        return MAY_CHANGE if self._app and is_suspect and request.url != self._url else ""


def _opens_page(request: Request) -> bool:
    with suppress(PlaywrightError):  # a new tab has no frame yet
        return request.is_navigation_request() and request.frame.parent_frame is None
    return True


def _is_graphql_query(request: Request) -> bool:
    """Which only reads, though it is posted."""
    with suppress(ValueError, LookupError, TypeError):
        text = json.loads(request.post_data_buffer or b"")["query"]
        return bool(re.match(r"\s*(query\b[^{]*)?\{\s*\w", text)) and "mutation" not in text
    return False
