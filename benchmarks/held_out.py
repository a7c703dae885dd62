"""Grounding in generated apps of the held-out kit, icon pack and wordings: hits, scores, roles and states.

python benchmarks/held_out.py [--screens 30] [--no-ocr] [--checkpoint DIR]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean

import uihawk
from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from devices_uihawk.generated.queries import queries_about
from devices_uihawk.generated.view import View
from processing_uihawk.labels import overlap
from processing_uihawk.roles import TOGGLES

QUERIES = {"text": 3, "named": 1, "icon": 4, "intent": 5, "related": 3, "place": 3, "absent": 3}  # at most, on a screen
STATES = {**dict.fromkeys(("checkbox", "radio", "switch", "tab"), "checked"), "field": "focused"}
SURE = 0.75


def control_marks(view: View, elements: list[uihawk.Element]) -> Iterator[tuple[str, bool]]:
    """A control that is not seen as one has its state wrong too. One kind of toggle may pass for another."""
    for shown in (one for one in view.shown if not one.dimmed and one.role in (*STATES, "link")):
        if shown.role == "field" and shown.text:
            continue
        kinds = TOGGLES if shown.role in TOGGLES else (shown.role,)
        seen = [one for one in elements if one.role in kinds and overlap(one.box, shown.box)]
        yield f"{shown.role}, seen as one", bool(seen)
        if state := STATES.get(shown.role):
            wanted = shown.on if state == "checked" else shown.focused
            is_right = bool(seen) and getattr(seen[0], state) == wanted
            yield from (
                (name, is_right) for name in ("state, right", f"state of a {shown.role} that is {wanted}, right")
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--screens", type=int, default=30)
    parser.add_argument("--checkpoint", default=uihawk.DEFAULT_CHECKPOINT)
    parser.add_argument("--no-ocr", action="store_true")
    options = parser.parse_args()

    agent, marks = uihawk.Agent.from_pretrained(options.checkpoint, not options.no_ocr), defaultdict(list)
    with GeneratedDevice() as device:
        for number in range(options.screens):
            device.reset(task := GeneratedTask(number, "zh" if number % 2 else "en", "test", seed=1))
            screen = device.screenshot()
            for name, is_right in () if options.no_ocr else control_marks(device.view, agent.elements(screen)):
                marks[name].append(is_right)
            for query in queries_about(device.view, device.composer, QUERIES):
                found = agent.ground(screen, query.text)
                marks["shown, and found" if query.right else "absent, yet found"].append(found.found)
                is_hit = any(device.view.shown[at].frame.contains(found.point) for at in query.right)
                if found.score > SURE:
                    marks[f"a score over {SURE}, right"].append(is_hit)
                if query.right:
                    marks[f"{query.kind} in {task.language}, clicked"].append(is_hit)
    for name, results in sorted(marks.items()):
        print(f"{name}: {100 * mean(results):.1f}% of {len(results)}")


if __name__ == "__main__":
    main()
