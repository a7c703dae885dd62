"""How long a step takes with the shipped checkpoint, against another one: python benchmarks/step_time.py CHECKPOINT

The two take turns through the same episode, on screens that no cache has seen.
"""

import sys
import time

import uihawk
from processing_uihawk import load_image

_SCREENS = ("shop", "form_1", "form_2", "form_3", "settings")


def main(other: str) -> None:
    agents = {name: uihawk.Agent.from_pretrained(name) for name in (uihawk.DEFAULT_CHECKPOINT, other)}
    seconds = dict.fromkeys(agents, 0.0)
    for agent in agents.values():  # loads whatever is loaded on first use
        agent.ground(uihawk.EXAMPLE_SCREENS / "settings_zh.jpg", "Back")
        agent.navigate("Go back").step(uihawk.EXAMPLE_SCREENS / "settings_zh.jpg")
    episodes = {
        name: agent.navigate("Open the Cozy Pillow, and type 59405 as the code") for name, agent in agents.items()
    }
    for screen in _SCREENS:
        for mark, (name, episode) in enumerate(episodes.items()):
            picture = load_image(uihawk.EXAMPLE_SCREENS / f"{screen}.jpg")
            picture.putpixel((mark, 0), (255, 0, 255))
            start = time.perf_counter()
            episode.step(picture)
            seconds[name] += (time.perf_counter() - start) / len(_SCREENS)
    ours, theirs = seconds.values()
    print(f"A step takes {ours:.2f} s, against {theirs:.2f} s: {ours / theirs:.2f} times as long.")


if __name__ == "__main__":
    main(sys.argv[1])
