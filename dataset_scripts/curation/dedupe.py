"""Drop screens whose pixels repeat, and then those that differ only in their pictures. One hash a step."""

import hashlib
import json
import shutil
from collections import Counter
from pathlib import Path

from tqdm.auto import tqdm

from processing_uihawk import Box, InputError, load_image
from processing_uihawk.atomic import replacing_file
from processing_uihawk.bounded import read_bytes
from processing_uihawk.elements import flattened
from utils_uihawk.files import require_replaceable

from ..records import read_log
from .screens import FORMAT_VERSION, Screen, find_screens

_LOG = "dedupe.jsonl"
_JPEG_BLOCK = 16  # a change inside a block spreads over all of it, and a pixel or two into its neighbours


def _masked(box: Box, is_jpeg: bool) -> tuple[int, int, int, int]:
    block, spill = (_JPEG_BLOCK, 2) if is_jpeg else (1, 1)
    x1, y1 = (int(side // block * block - spill) for side in box[:2])
    x2, y2 = (int(-(-side // block) * block + spill) for side in box[2:])
    return x1, y1, x2, y2


def _hashes(screen: Screen, status_bar: float) -> list[str]:
    content = read_bytes(screen.image)
    try:
        image, is_jpeg = load_image(content).copy(), content.startswith(b"\xff\xd8")
    except InputError as error:
        raise InputError(f"{str(screen.image)!r}: {error}") from None
    if status_bar:
        image.paste(0, _masked(Box(0, 0, image.width, status_bar * min(image.size)), is_jpeg))
    hashes = [hashlib.sha256(repr(image.size).encode() + image.tobytes()).hexdigest()[:24]]
    elements = list(flattened(screen.read_elements())) if screen.file("annotation").exists() else []
    if pictures := [element.box for element in elements if element.type == "IMAGE"]:
        for box in pictures:
            image.paste(0, _masked(box, is_jpeg))
        # What is drawn over a picture is masked with it, and still tells screens apart.
        hidden = [
            (element.type, element.text)
            for element in elements
            if element.type != "IMAGE"
            and element.box.center[1] > status_bar * min(image.size)
            and any(box.contains(element.box.center) for box in pictures)
        ]
        hashes.append(hashlib.sha256(repr((image.size, hidden)).encode() + image.tobytes()).hexdigest()[:24])
    return hashes


def dedupe(folder: str | Path, out: str | Path, *, status_bar: float = 0.08) -> str:
    """Copy the first of each set of duplicates into `out`, with the files beside it. `dedupe.jsonl` lists every screen.

    A reviewed screen is always copied, and counts as the first.

    Args:
        status_bar: Its height, as a share of the screen's shorter side. It is ignored, and its clock with it.
    """
    source, target = Path(folder).expanduser().resolve(), require_replaceable(out, _LOG)
    if target.is_relative_to(source) or source.is_relative_to(target):
        raise InputError(f"{str(out)!r} and {str(folder)!r} must not be inside one another.")
    if not 0 <= status_bar < 0.5:
        raise InputError(f"The status bar is a share of the shorter side, from 0 to 0.5, not {status_bar}.")
    screens, logged = find_screens(source), {entry["screen"]: entry for entry in read_log(target / _LOG)}
    screens.sort(key=lambda screen: not screen.file("decisions").exists())
    firsts: dict[str, str] = {}
    counts, problems = Counter[str](), []
    target.mkdir(parents=True, exist_ok=True)
    with (target / _LOG).open("a", encoding="utf-8") as log:
        log.write("\n" * bool(log.tell()))
        for screen in tqdm(screens, "Hashing", delay=1):
            name, inputs = screen.image.relative_to(source).as_posix(), (screen.image, screen.file("annotation"))
            stamp = [status_bar, *(path.stat().st_mtime_ns for path in inputs if path.exists())]
            try:
                hashes = (
                    logged[name]["hashes"]
                    if logged.get(name, {}).get("stamp") == stamp
                    else _hashes(screen, status_bar)
                )
            except InputError as error:
                problems.append(f"Skipped: {error}")
                continue
            step = next((step for step, digest in enumerate(hashes) if digest in firsts), None)
            original = None if step is None else firsts[hashes[step]]
            firsts.update({digest: original or name for digest in hashes if digest not in firsts})
            counts[{None: "kept", 0: "identical", 1: "identical but for pictures"}[step]] += 1
            if original is None or screen.file("decisions").exists():
                _copy([*screen.companions, screen.image], source, target)
            entry = {
                "format_version": FORMAT_VERSION,
                "screen": name,
                "duplicate_of": original,
                "hashes": hashes,
                "stamp": stamp,
            }
            if entry != logged.get(name):
                print(json.dumps(entry), file=log, flush=True)
    if not counts:
        raise InputError(f"No screenshot could be read. {problems[0]}")
    return "\n".join([", ".join(f"{count} {what}" for what, count in counts.items()) + ".", *problems])


def _copy(paths: list[Path], source: Path, target: Path) -> None:
    for path in paths:
        # A file that is there may have been labelled or corrected since.
        if not (copy := target / path.relative_to(source)).exists():
            with replacing_file(copy) as draft:
                shutil.copyfile(path, draft)
