"""Start each app's server, read its data, and put that back."""

import json
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, closing
from http.cookiejar import CookieJar
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from urllib.parse import quote, urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import yaml

from processing_uihawk import InputError

from ..generated.npm import package_folder
from .virtual_environment import python_with

Data = dict[str, dict[str, Any]]  # each record's fields, by a name such as "user ann"
_FOLDER = Path(__file__).parent
_LONGEST_START = 120  # seconds


class Site(ABC):
    """In a `with` block it is served at `origin`, from a temporary folder. `url` is its first screen."""

    name: str
    language = "en"
    size = (393, 851)
    path = "/"

    def __enter__(self) -> Self:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.origin, self._cookies = f"http://127.0.0.1:{port}", CookieJar()
        self.url = self.origin + self.path
        with ExitStack() as stack:
            self.folder = Path(stack.enter_context(TemporaryDirectory()))
            log = stack.enter_context((self.folder / "server.log").open("w"))
            server = stack.enter_context(subprocess.Popen(self._command(port), cwd=self.folder, stdout=log, stderr=log))
            stack.callback(server.kill)
            deadline = time.monotonic() + _LONGEST_START
            while not _is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    said = " ".join(Path(log.name).read_text("utf-8", "replace").split())
                    raise InputError(f"The server of {self.name} did not start: {said[-300:]}")
                time.sleep(0.05)
            self._prepare()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    @property
    def login(self) -> dict[str, Any]:
        """As Playwright stores one."""
        cookies = [{"name": one.name, "value": one.value, "url": self.origin} for one in self._cookies]
        return {"cookies": cookies, "origins": []}

    @abstractmethod
    def _command(self, port: int) -> list[str]: ...

    @abstractmethod
    def _prepare(self) -> None: ...

    def _send(self, method: str, path: str, body: str | None = None) -> str:
        request = Request(self.origin + path, body.encode() if body else None, method=method)
        request.add_header("X-Requested-With", "TiddlyWiki")  # which refuses changes without
        with build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies)).open(request) as reply:
            return reply.read().decode()


def _is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class App(Site):
    """A site whose data can be read and put back, and so can prove a goal."""

    saving_seconds = 0.0  # how long its page may take to store a change

    @abstractmethod
    def data(self) -> Data: ...

    @abstractmethod
    def restore(self) -> None: ...


class SqliteApp(App):
    script: str
    login_form: tuple[str, dict[str, str]]
    queries: dict[str, str]  # for each kind of record; the first column names it

    def query(self, sql: str) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "site.sqlite3")) as database, database:
            return database.execute(sql).fetchall()

    def data(self) -> Data:
        found: Data = {}
        with closing(sqlite3.connect(self.folder / "site.sqlite3")) as database:
            database.row_factory = sqlite3.Row
            for kind, sql in self.queries.items():
                for row in database.execute(sql):
                    name = f"{kind} {row[0]}"
                    found[f"{name} {len(found)}" if name in found else name] = dict(list(dict(row).items())[1:])
        return found

    def restore(self) -> None:
        self._copy("start.sqlite3", "site.sqlite3")

    def _command(self, port: int) -> list[str]:
        return [self._python(), str(_FOLDER / self.script), str(port)]

    @abstractmethod
    def _python(self) -> str: ...

    def _prepare(self) -> None:
        path, answers = self.login_form
        token = re.findall(r'name="(csrf\w+)"[^>]* value="([^"]+)"', self._send("GET", path))
        self._send("POST", path, urlencode(answers | dict(token)))
        self._copy("site.sqlite3", "start.sqlite3")

    def _copy(self, source: str, target: str) -> None:
        with (
            closing(sqlite3.connect(self.folder / source)) as old,
            closing(sqlite3.connect(self.folder / target)) as new,
        ):
            old.backup(new)


class DjangoAdmin(SqliteApp):
    name, path, script = "django", "/en/admin/", "django_site.py"
    login_form = ("/en/admin/login/", {"username": "root", "password": "tulip-42", "next": path})
    queries = {  # noqa: RUF012
        "user": """select username, first_name, last_name, email, is_active, is_staff, is_superuser, password,
            (select count(*) from auth_user_groups where user_id = auth_user.id) as groups,
            (select count(*) from auth_user_user_permissions where user_id = auth_user.id) as permissions
            from auth_user""",
        "group": """select name, (select count(*) from auth_group_permissions where group_id = auth_group.id)
            as permissions from auth_group""",
        "department": "select name from shop_department",
        "product": "select name, price, stock, featured, department_id as department from shop_product",
    }

    def _python(self) -> str:
        if find_spec("django") is None:
            raise InputError('Django is not installed; in a clone, run: pip install ".[apps]"')
        return sys.executable


class IHateMoney(SqliteApp):
    name, path, script = "ihatemoney", "/flat/", "money_site.py"
    size = (1280, 800)
    login_form = ("/authenticate", {"id": "flat", "password": "tulip-42"})
    queries = {  # noqa: RUF012
        "project": "select id, name, contact_email, default_currency, logging_preference from project",
        "person": "select name, weight, activated from person",
        "bill": """select what, amount, date, payer_id as payer, bill_type, coalesce(external_link, '') as link,
            (select count(*) from billowers where bill_id = bill.id) as owers from bill""",
    }

    def _python(self) -> str:
        return python_with("ihatemoney==7.2.1")


class TiddlyWiki(App):
    name, language, size, saving_seconds = "tiddlywiki", "zh", (1280, 800), 2.5
    _USERS_OWN = (
        "[all[tiddlers]!is[system]] [all[tiddlers]regexp[^\\$:/(Site|Default|config/|language$|palette|theme)]]"
    )

    def store(self, title: str, **fields: str) -> None:
        self._send("PUT", f"/recipes/default/tiddlers/{quote(title, safe='')}", json.dumps(fields))

    def titles(self, wiki_filter: str) -> set[str]:
        return {tiddler["title"] for tiddler in self._tiddlers(wiki_filter)}

    def data(self) -> Data:
        """A draft is not yet a note."""
        tiddlers = (
            one for one in self._tiddlers(self._USERS_OWN) if "draft.of" not in one and "plugin-type" not in one
        )
        return {one["title"]: {"text": one.get("text", "").strip(), "tags": one.get("tags", "")} for one in tiddlers}

    def clear(self) -> None:
        for title in self.titles("[all[tiddlers]]") - self._own:
            self._send("DELETE", f"/bags/default/tiddlers/{quote(title, safe='')}")

    def restore(self) -> None:
        self.clear()
        for title, fields in yaml.safe_load((_FOLDER / "notes.yaml").read_text("utf-8")).items():
            self.store(title, **{"created": "20250301080000000", "modified": "20250301080000000"} | fields)

    def _tiddlers(self, wiki_filter: str) -> list[dict[str, str]]:
        return json.loads(self._send("GET", f"/recipes/default/tiddlers.json?exclude=bag&filter={quote(wiki_filter)}"))

    def _command(self, port: int) -> list[str]:
        setup = {
            "plugins": ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"],
            "themes": ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"],
            "languages": ["zh-Hans"],
        }
        (self.folder / "tiddlywiki.info").write_text(json.dumps(setup), "utf-8")
        program = package_folder("tiddlywiki") / "tiddlywiki.js"
        return [shutil.which("node") or "node", str(program), ".", "--listen", "host=127.0.0.1", f"port={port}"]

    def _prepare(self) -> None:
        for setting in ("Server/AllowAllExternalFilters", "SyncSystemTiddlersFromServer"):  # for `_tiddlers`
            self.store(f"$:/config/{setting}", text="yes")
        self._own = self.titles("[all[tiddlers]]") - {"$:/StoryList"}
        self.restore()


APPS: dict[str, type[App]] = {app.name: app for app in (DjangoAdmin, TiddlyWiki, IHateMoney)}
