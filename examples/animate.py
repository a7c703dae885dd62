"""Turn a recorded episode into an animation: python examples/animate.py EPISODE_FOLDER OUT.gif"""

import json
from argparse import ArgumentParser
from pathlib import Path

import uihawk
from cli_uihawk import run_plainly
from processing_uihawk import draw

_WIDTH, _MILLISECONDS = 300, 1500


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("episode", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args(arguments)
    frames = []
    for step in json.loads((options.episode / "episode.json").read_bytes())["steps"]:
        action = uihawk.Action.parse(step["action"])
        caption = f"{action.type} {step.get('target', '')}" if action.bbox else str(action)
        picture = draw(options.episode / step["image"], [action], caption)
        frames.append(picture.resize((_WIDTH, picture.height * _WIDTH // picture.width)))
    frames[0].save(options.out, save_all=True, append_images=frames[1:], duration=_MILLISECONDS, loop=0)


if __name__ == "__main__":
    raise SystemExit(run_plainly(main))
