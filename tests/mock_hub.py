"""As much of the Hub as uploading and loading need, in memory."""

import base64
import hashlib
import json
import re
from urllib.parse import parse_qs, unquote, urlsplit

COMMIT = "c0ffee" * 6 + "0123"
_NAME = r"(?P<name>[^/]+/[^/]+)"


def _json(value):
    return 200, json.dumps(value).encode(), {"Content-Type": "application/json"}


def _absent(code):
    return 404, b"{}", {"X-Error-Code": code, "X-Repo-Commit": COMMIT}


def _entry(path, content):
    return {"type": "file", "path": path, "size": len(content), "oid": hashlib.sha1(content).hexdigest()}


class MockHub:
    """For `tests.servers.serving`. `repositories` maps (kind, name) to the files."""

    def __init__(self):
        self.repositories = {}

    def __call__(self, request):
        path = unquote(urlsplit(request.path).path)
        if path == "/api/validate-yaml":
            return _json({})
        if path == "/api/repos/create":
            asked = json.loads(request.body)
            kind, name = asked.get("type") or "model", f"{asked['organization']}/{asked['name']}"
            self.repositories.setdefault((kind, name), {})
            prefix = "" if kind == "model" else f"{kind}s/"
            return _json({"url": f"http://{request.headers['Host']}/{prefix}{name}"})
        match = re.fullmatch(rf"/api/(?P<kind>\w+)s/{_NAME}(?:/(?P<verb>[\w-]+)/[^/]+/?(?P<path>.*))?", path)
        match = match or re.fullmatch(
            rf"/(?:(?P<kind>dataset|space)s/)?{_NAME}/(?P<verb>resolve)/[^/]+/(?P<path>.*)", path
        )
        if (files := match and self.repositories.get((match["kind"] or "model", match["name"]))) is None:
            return _absent("RepoNotFound")
        return getattr(self, (match["verb"] or "revision").replace("-", "_"))(request, files, match)

    def preupload(self, request, files, match):
        modes = {"uploadMode": "regular", "shouldIgnore": False}
        return _json({"files": [{"path": one["path"], **modes} for one in json.loads(request.body)["files"]]})

    def commit(self, request, files, match):
        sent = (line["value"] for line in map(json.loads, request.body.splitlines()) if line["key"] == "file")
        files.update({one["path"]: base64.b64decode(one["content"]) for one in sent})
        return _json({"commitUrl": f"http://{request.headers['Host']}/{match['name']}/commit/1", "commitOid": COMMIT})

    def revision(self, request, files, match):
        return _json({"id": match["name"], "sha": COMMIT, "siblings": [{"rfilename": path} for path in files]})

    def tree(self, request, files, match):
        start, entries = match["path"] and f"{match['path']}/", {}
        is_recursive = "recursive=true" in request.path.lower()
        for path in (path for path in files if path.startswith(start)):
            first, _, rest = path.removeprefix(start).partition("/")
            if rest:
                entries[start + first] = {"type": "directory", "path": start + first, "oid": COMMIT}
            if is_recursive or not rest:
                entries[path] = _entry(path, files[path])
        return _json(list(entries.values())) if entries else _absent("EntryNotFound")

    def paths_info(self, request, files, match):
        return _json([_entry(path, files[path]) for path in parse_qs(request.body.decode())["paths"] if path in files])

    def resolve(self, request, files, match):
        if (content := files.get(match["path"])) is None:
            return _absent("EntryNotFound")
        return 200, content, {"ETag": f'"{_entry("", content)["oid"]}"', "X-Repo-Commit": COMMIT}
