"""How many of each real app's goals are solved before `uihawk learn` and after it, and how long that takes.

It also checks that exploring has left the app's data as it was. Other arguments go to `uihawk learn`.

    python benchmarks/learn_apps.py --apps django --out outputs/learned
"""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path

from devices_uihawk.real_apps import APPS


def uihawk(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "cli_uihawk", *map(str, arguments)], check=True)


def solved(name: str, out: Path, checkpoint: object) -> str:
    uihawk("evaluate", "apps", "--templates", name, "--out", out, *["--checkpoint", checkpoint] * bool(checkpoint))
    episodes = [json.loads(path.read_text("utf-8")) for path in out.glob("episodes/*/episode.json")]
    return f"{sum(episode['success'] for episode in episodes)} of {len(episodes)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--apps", nargs="+", choices=APPS, default=list(APPS))
    parser.add_argument("--out", type=Path, default=Path("outputs/learned"), help="an empty folder")
    parser.add_argument("--checkpoint")
    options, others = parser.parse_known_args()
    others += ["--checkpoint", options.checkpoint] * bool(options.checkpoint)
    lines = ["| App | Minutes | Data unchanged | Solved before | Solved after |", "|---|---|---|---|---|"]
    for name in options.apps:
        out = options.out / name
        with APPS[name]() as app:
            (login := app.folder / "login.json").write_text(json.dumps(app.login))
            data, began, viewport = app.data(), time.monotonic(), "x".join(map(str, app.size))
            uihawk("learn", "--url", app.url, "--viewport", viewport, "--storage-state", login, "--out", out, *others)
            minutes, is_unchanged = (time.monotonic() - began) / 60, app.data() == data
        before, after = solved(name, out / "before", options.checkpoint), solved(name, out / "after", out / "model")
        lines.append(f"| {name} | {minutes:.1f} | {'yes' if is_unchanged else 'NO'} | {before} | {after} |")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
