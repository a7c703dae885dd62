"""This checkout's speed against that of another: python benchmarks/against_release.py FOLDER

Each runs its own code and its own shipped checkpoint, in processes that take turns. `git worktree add` makes a FOLDER.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

_SHOP = "uihawk/example_screens/shop.jpg"


def measure_here() -> None:
    """Under a faint noise, so that no cache has seen any part of a screen."""
    sys.path.insert(0, str(Path.cwd()))
    import numpy as np

    import uihawk
    from processing_uihawk import load_image

    def fresh(name: str) -> np.ndarray:
        pixels = np.asarray(load_image(uihawk.EXAMPLE_SCREENS / f"{name}.jpg"))
        return pixels ^ np.random.default_rng().integers(0, 2, pixels.shape, np.uint8)

    agent = uihawk.Agent.from_pretrained()
    agent.ground(fresh("settings_zh"), "back arrow")
    agent.navigate("Go back").step(fresh("settings_zh"))
    episode, steps, labels = agent.navigate("Open the Cozy Pillow, and type 59405 as the code"), [], []
    for screen in map(fresh, ("shop", "form_1", "form_2", "form_3", "settings")):
        start = time.perf_counter()
        episode.step(screen)
        steps.append(time.perf_counter() - start)
    for screen in map(fresh, ["shop"] * 3):
        start = time.perf_counter()
        agent.ground(screen, "Cozy Pillow")
        labels.append(time.perf_counter() - start)
    print(json.dumps({"A step": sum(steps) / len(steps), "An exact label on a new screen": median(labels)}))


def measure(folder: Path) -> dict[str, float]:
    figures = json.loads(subprocess.check_output([sys.executable, Path(__file__).resolve()], cwd=folder))
    for name, query in {"a label": "Cozy Pillow", "an icon": "back arrow"}.items():
        start = time.perf_counter()
        subprocess.check_output([sys.executable, "-m", "cli_uihawk", "ground", _SHOP, query], cwd=folder)
        figures[f"A cold `uihawk ground` for {name}"] = time.perf_counter() - start
    return figures


def main(other: str) -> None:
    ours, theirs = measure(Path(__file__).resolve().parents[1]), measure(Path(other))
    for name, seconds in ours.items():
        print(f"{name}: {seconds:.2f} s against {theirs[name]:.2f} s, {theirs[name] / seconds:.2f} times as fast")


if __name__ == "__main__":
    main(sys.argv[1]) if sys.argv[1:] else measure_here()
