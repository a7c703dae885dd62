"""Instructions from other apps, whose targets are not on the screen, and so call for a scroll and no click."""

import random
from collections.abc import Iterator

from dataset_scripts.schemas import Row
from processing_uihawk import Action
from processing_uihawk.letters import letters_of
from processing_uihawk.ocr import is_chinese

_FURTHER = str(Action("SCROLL", direction="up"))
_TRIES = 4


def with_absent_targets(episodes: list[Row], seed: int) -> list[Row]:
    """Each episode's first screen gets one, in place, unless a dialog is in the way."""
    rng, pool = random.Random(seed), [one for episode in episodes for step in episode["steps"] for one in _named(step)]
    for step in (step for episode in episodes for step in episode["steps"][:1] if pool):
        if any(one["dimmed"] for one in step["elements"]):
            continue
        shown = " ".join(letters_of(name) for one in step["elements"] for name in (one["text"], *one["names"]))
        fitting = (
            lesson
            for name, lesson in rng.choices(pool, k=_TRIES)
            if name not in shown and is_chinese(lesson["instruction"]) == is_chinese(step["instruction"])
        )
        if lesson := next(fitting, None):
            marks = [(start, stop, "elsewhere" if part == "here" else part) for start, stop, part in lesson["marks"]]
            step["first_steps"].append({**lesson, "right": [], "action": _FURTHER, "marks": marks})
    return episodes


def _named(step: Row) -> Iterator[tuple[str, Row]]:
    """The clicks whose target is called by a name that the screen shows, each with that name's letters."""
    shown = {letters_of(name) for one in step["elements"] for name in (one["text"], *one["names"])}
    for lesson in step["first_steps"]:
        names = [
            letters_of(lesson["instruction"][start:stop]) for start, stop, part in lesson["marks"] if part == "here"
        ]
        if lesson["right"] and not lesson["action"] and len(names) == 1 and names[0] in shown:
            yield names[0], lesson
