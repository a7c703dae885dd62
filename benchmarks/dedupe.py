"""Dedupe's precision, recall and growth, on synthetic screens with planted duplicates and near misses.

python benchmarks/dedupe.py [COUNT ...]
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw

from dataset_scripts.curation import dedupe
from dataset_scripts.curation.screens import Screen
from processing_uihawk import Box, Element


def save_screen(path: Path, layout: int, count: int, picture: int, clock: int) -> None:
    """Screens are duplicates if they share `layout` and `count`, which is one small digit."""
    rng, image = random.Random(layout), Image.new("RGB", (360, 720), "white")
    pen, top = ImageDraw.Draw(image), rng.randrange(90, 300)
    box = Box(rng.randrange(8, 60), top, rng.randrange(200, 350), top + rng.randrange(60, 200))
    pen.text((12, 5), f"{clock // 60}:{clock % 60:02}", "black", font_size=14)
    pen.text((16, 56), f"Order {layout}", "black", font_size=20)
    pen.text((box.x1, box.y2 + rng.randrange(4, 60)), f"{count} items", "grey", font_size=13)
    noise = Image.frombytes("RGB", (4, 4), random.Random(picture).randbytes(48))
    image.paste(noise.resize((int(box.width), int(box.height))), (int(box.x1), int(box.y1)))
    image.save(path.with_suffix(".jpg" if layout % 2 else ".png"), compress_level=1)
    Screen(path.with_suffix(".jpg" if layout % 2 else ".png")).write_elements(
        "annotation", [Element("IMAGE", box)], "tree"
    )


def measure(total: int, folder: Path) -> str:
    rng, made, is_duplicate = random.Random(0), list[tuple[int, int, int, int]](), []
    (folder / "in").mkdir()
    for number in range(total):
        settings = [number, 1, number, rng.randrange(1440)]
        if made and rng.random() < 0.5:
            earlier, changed = rng.choice(made), rng.choice([(), (3,), (2,), (2, 3), (1,)])
            settings[1] = rng.randint(2, 9)
            settings = [settings[at] if at in changed else earlier[at] for at in range(4)]
        layout, count, picture, clock = settings
        is_duplicate.append(any(other[:2] == (layout, count) for other in made))
        made.append((layout, count, picture, clock))
        save_screen(folder / "in" / str(number), *made[-1])
    start = time.perf_counter()
    dedupe(folder / "in", folder / "out")
    seconds = time.perf_counter() - start
    dropped = [
        json.loads(line)["duplicate_of"] is not None for line in (folder / "out/dedupe.jsonl").read_text().splitlines()
    ]
    hits = sum(found and planted for found, planted in zip(dropped, is_duplicate, strict=True))
    scores = f"precision {100 * hits / sum(dropped):.1f}, recall {100 * hits / sum(is_duplicate):.1f}"
    return f"{total} screens, {sum(is_duplicate)} planted: {scores}, {1000 * seconds / total:.1f} ms a screen"


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (500, 5000)):
        with tempfile.TemporaryDirectory() as scratch:
            print(measure(size, Path(scratch)))
