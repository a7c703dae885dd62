"""A browser for exploring, in which taps cannot change the app's data or lead out of it."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, CDPSession
from playwright.sync_api import Error as PlaywrightError

from processing_uihawk import Element
from utils_uihawk.urls import origin_of

from .browser import BrowserDevice, browser_errors

LEAVES, SENDS, MAY_CHANGE = "It leads out of the app.", "It sends data.", "Its request may change data."
_SCRIPT = Path(__file__).with_name("read_only.js")
_GUARDED = ("Document", "XHR", "Fetch", "Ping", "Other")  # pictures, scripts and styles can only be read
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

    `open_app` puts back cookies and storage. In a `throwaway` app all requests within it are sent.
    """

    def __init__(self, url: str, *, throwaway: bool = False, **options: Any) -> None:
        self.held: list[str] = []
        self.holds_reads = False  # for a tap that is suspected
        self._throwaway, self._app = throwaway, ""
        self._guard: CDPSession | None = None
        self._stored: Any = None  # as the first screen found or left it
        self._cookies: Any = []
        super().__init__(url, **options)
        close = self.close
        self.close = lambda: self._leave(close)

    @property
    def address(self) -> str:
        return self._tab.url

    @property
    def shows_dialog(self) -> bool:
        """One of the browser's own, or a `<select>`'s list."""
        return self._page is not self._tab

    def open_app(self, app: str) -> None:
        """A fresh profile costs a second, so it is kept for when the storage has changed."""
        self.holds_reads = False
        with browser_errors():
            if self._sheets:
                self._sheets.answer(-1)
            is_there = self.current_app() == self._app and "#" not in self._url
            if is_there and self._guarded(self._storage) == [self._stored]:
                self._context.clear_cookies()
                self._context.add_cookies(self._cookies)
                return super().open_app(app)
            self._close_profile()
            self._open_profile()

    def still_elements(self) -> list[Element]:
        """`page_elements`, once they have stopped changing. That takes a fraction of the time of screenshots."""
        deadline, earlier = time.monotonic() + _LONGEST_WAIT, None
        while (elements := self.page_elements()) != earlier and time.monotonic() < deadline:
            earlier = elements
            with suppress(PlaywrightError):  # the tab has closed, or is still loading
                self._tab.wait_for_timeout(1000 * _STILL_SECONDS)
                self._tab.wait_for_load_state(timeout=1 if self.shows_dialog else 3000)
        if self._stored is None and not self.shows_dialog:
            self._stored, self._cookies = next(iter(self._guarded(self._storage)), None), self._context.cookies()
        return elements

    @property
    def size(self) -> tuple[int, int]:
        """Of the screen that was read last."""
        return self._dom.size

    def markup(self) -> dict[int, dict[str, Any]]:
        """What the HTML says about the controls that were read last, by their ids."""
        return dict(self._looked(lambda: self._page.evaluate(_MARKUP)))

    def _storage(self) -> Any:
        return self._context.storage_state(indexed_db=True)["origins"], self._tab.evaluate("({ ...sessionStorage })")

    def _new_context(self) -> BrowserContext:
        if self._guard is None:
            # On the whole browser. Playwright's routes miss redirects and a closing page, and turn off the cache.
            self._guard = self._browser.new_browser_cdp_session()
            self._guard.on("Fetch.requestPaused", self._judge)
            self._guard.send("Fetch.enable", {"patterns": [{"resourceType": kind} for kind in _GUARDED]})
        context = self._browser.new_context(**self._profile, service_workers="block", reduced_motion="reduce")
        if not self._throwaway:
            context.add_init_script(path=_SCRIPT)
        return context

    def _leave(self, close: Callable[[], None]) -> None:
        """The pages go before the guard does, as Chromium sends what is still waiting for that."""
        try:
            with suppress(PlaywrightError):
                self._close_profile()
        finally:
            close()

    def _start(self) -> None:
        self._app = ""  # a login may lead through other sites
        super()._start()
        self._app = self.current_app()

    def _judge(self, event: dict[str, Any]) -> None:
        assert self._guard
        request = {"requestId": event["requestId"]}
        with suppress(PlaywrightError):  # its page has gone
            if not (reason := self._objection(event)):
                self._guard.send("Fetch.continueRequest", request)
                return
            self.held.append(reason)
            self._guard.send("Fetch.failRequest", request | {"errorReason": "Aborted"})  # so the page stays

    def _objection(self, event: dict[str, Any]) -> str:
        assert self._guard
        request, is_page = event["request"], event["resourceType"] == "Document"
        if self._app and is_page and origin_of(request["url"]) != self._app:
            targets = self._guard.send("Target.getTargets")["targetInfos"]
            if any(one["targetId"] == event["frameId"] and one["type"] == "page" for one in targets):
                return LEAVES
        if self._throwaway:
            return ""
        if request["method"] not in ("GET", "HEAD", "OPTIONS") and not _is_graphql_query(request.get("postData", "")):
            return SENDS
        parts = urlsplit(request["url"])
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "-", f"{parts.path}?{parts.query}").lower()
        is_suspect = self.holds_reads or (_CHANGING_ADDRESS.search(words) and not parts.path.endswith(".svg"))
        return MAY_CHANGE if self._app and is_suspect and request["url"] != self._url else ""


def _is_graphql_query(body: str) -> bool:
    """Which only reads, though it is posted."""
    with suppress(ValueError, LookupError, TypeError):
        text = json.loads(body)["query"]
        return bool(re.match(r"\s*(query\b[^{]*)?\{\s*\w", text)) and "mutation" not in text
    return False
