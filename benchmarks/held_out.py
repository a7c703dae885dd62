"""Grounding in generated apps of the held-out kit, icon pack and wordings; and whether absent targets are `found`.

python benchmarks/held_out.py [--screens 30] [--no-ocr] [--checkpoint DIR]
"""

import argparse
from collections import defaultdict
from statistics import mean

import uihawk
from dataset_scripts.generated.screens import app_screens


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--screens", type=int, default=30)
    parser.add_argument("--checkpoint", default=uihawk.DEFAULT_CHECKPOINT)
    parser.add_argument("--no-ocr", action="store_true")
    options = parser.parse_args()

    agent, marks = uihawk.Agent.from_pretrained(options.checkpoint, not options.no_ocr), defaultdict(list)
    for screen in app_screens(options.screens, "test", seed=1):
        for query in screen["queries"]:
            found = agent.ground(screen["image"], query["text"])
            marks["shown, and found" if query["boxes"] else "absent, yet found"].append(found.found)
            if query["boxes"]:
                is_hit = any(box.contains(found.point) for box in query["boxes"])
                marks[f"{query['kind']} in {screen['language']}, clicked"].append(is_hit)
    for name, results in sorted(marks.items()):
        print(f"{name}: {100 * mean(results):.1f}% of {len(results)}")


if __name__ == "__main__":
    main()
