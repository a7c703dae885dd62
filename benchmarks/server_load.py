"""Do eight clients get the answers that each gets alone, and does the server's memory stay flat?

python benchmarks/server_load.py [REQUESTS]
"""

import base64
import io
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from urllib.request import Request, urlopen

import psutil
from PIL import Image

import uihawk

_QUERIES = ("Search", "Back", "Cozy Pillow", "修改密码")
_NEW_SCREEN_EVERY = 50  # requests, so that the caches fill and turn over


def main(count: int) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = subprocess.Popen([sys.executable, "-m", "cli_uihawk", "serve", "--port", str(port)])

    def post(body: dict[str, Any]) -> Any:
        request = Request(
            f"http://127.0.0.1:{port}/ground", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        with urlopen(request) as reply:
            return json.load(reply)

    try:
        while server.poll() is None:
            with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                break
            time.sleep(1)
        bodies = [{"image": _screen(number), "query": query} for number in range(2) for query in _QUERIES]
        with ThreadPoolExecutor(8) as clients:
            together = list(clients.map(post, bodies * 3))
            print(f"The same alone and together: {together == [post(body) for body in bodies] * 3}")
            for done in range(0, count, _NEW_SCREEN_EVERY):
                image = _screen(2 + done // _NEW_SCREEN_EVERY)
                list(
                    clients.map(post, ({"image": image, "query": _QUERIES[at % 2]} for at in range(_NEW_SCREEN_EVERY)))
                )
                megabytes = psutil.Process(server.pid).memory_info().rss / 1e6
                print(f"After {done + _NEW_SCREEN_EVERY} requests: {megabytes:.0f} MB", flush=True)
    finally:
        server.terminate()


def _screen(number: int) -> str:
    """No two have the same pixels."""
    picture, file = Image.open(uihawk.EXAMPLE_SCREENS / ("shop.jpg", "settings_zh.jpg")[number % 2]), io.BytesIO()
    picture.putpixel((number, 0), (255, 0, 255))
    picture.save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
