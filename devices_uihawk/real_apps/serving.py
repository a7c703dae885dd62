"""Shared by the training apps, which each run in a folder with records.json: python NAME_site.py PORT LANGUAGE"""

import json
import sys
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server
from wsgiref.types import WSGIApplication

PORT, LANGUAGE = int(sys.argv[1]), sys.argv[2]
RECORDS = json.loads(Path("records.json").read_text("utf-8"))


class _Server(ThreadingMixIn, WSGIServer):
    request_queue_size = 64  # a page asks for its files all at once


def serve(application: WSGIApplication) -> None:
    server = make_server("127.0.0.1", PORT, application, _Server)
    server.base_environ["REMOTE_USER"] = "admin"  # as a proxy that has checked the login would say
    server.serve_forever()
