"""Help a planner's words to their element: tell labels that repeat apart, and put an icon's name into English."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rapidfuzz import fuzz

from processing_uihawk import Box, Element
from processing_uihawk.letters import same_letters

_ALIKE = 85  # of 100, which allows for a slip of OCR
_ROW_WEIGHT = 4  # a label belongs to its row far more than to its column


def label_beside(target: str, clue: str, lines: list[Element]) -> Box | None:
    """Of several lines that say `target`, the one nearest to a text that `clue` mentions."""
    twins = [line.box for line in lines if same_letters(line.text, target)]
    if len(twins) < 2:
        return None
    others = [line for line in lines if len(line.text) > 1 and not same_letters(line.text, target)]
    likeness = {line: fuzz.partial_ratio(line.text.casefold(), clue.casefold()) for line in others}
    mentioned = [line for line in others if likeness[line] >= _ALIKE]
    if not mentioned:
        return None
    x, y = max(mentioned, key=lambda line: likeness[line] * min(len(line.text), len(clue))).box.center
    return min(twins, key=lambda box: abs(box.center[0] - x) + _ROW_WEIGHT * abs(box.center[1] - y))


def english_icon_name(target: str) -> str | None:
    """For the Chinese name that `target` starts with. The head knows icons far better by their English names."""
    known = [name for name in _glossary() if target.startswith(name)]
    return _glossary()[max(known, key=len)] if known else None


@cache
def _glossary() -> dict[str, str]:
    # The names that the head was trained on. Importing their package would need the `devices` extra.
    package = Path(str(getattr(find_spec("devices_uihawk"), "origin", ""))).parent
    lines = (package / "synthetic" / "vocabulary" / "icons.txt").read_text("utf-8").splitlines()
    rows = ([cell.strip().split(";") for cell in line.split("|")] for line in lines if not line.startswith("#"))
    return {name: english[0] for _, _, english, chinese, *_ in rows for name in chinese if name}
