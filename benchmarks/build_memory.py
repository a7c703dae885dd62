"""Peak memory of a dataset build at one and at ten times the rows, on Linux: python benchmarks/build_memory.py"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import uihawk


def peak_megabytes(episodes: int, folder: Path) -> float:
    screenshot = (uihawk.EXAMPLE_SCREENS / "shop.jpg").read_bytes()
    for number in range(episodes):
        (episode := folder / "sources" / str(number)).mkdir(parents=True)
        (episode / "0.jpg").write_bytes(screenshot + os.urandom(200_000))  # a size that real screenshots have
        steps = [{"image": "0.jpg", "action": 'PRESS(button="back")'}]
        (episode / "episode.json").write_text(json.dumps({"instruction": "Go back", "steps": steps}))
    report = "print(re.search(r'VmHWM:\\s*(\\d+)', open('/proc/self/status').read())[1])"
    program = f"import re, sys, dataset_scripts; dataset_scripts.build_episodes(*sys.argv[1:]); {report}"
    return int(subprocess.check_output([sys.executable, "-c", program, folder / "sources", folder / "out"])) / 1024


if __name__ == "__main__":
    for count in (400, 4000):
        with tempfile.TemporaryDirectory() as scratch:
            print(f"{count} episodes: {peak_megabytes(count, Path(scratch)):.0f} MB at the peak")
