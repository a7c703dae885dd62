"""Copies of one screenshot are built once, with what was decided on each of them."""

from collections import defaultdict
from collections.abc import Iterable

from ..schemas import Screenshot
from .decisions import VERDICTS, Decision, Step
from .items import Item, content
from .screens import Screen


def sets_of_copies(screens: Iterable[Screen]) -> list[list[Screen]]:
    """In each set, the reviewed screens lead."""
    sets = defaultdict(list)
    for screen in sorted(screens, key=lambda screen: not screen.file("decisions").exists()):
        sets[Screenshot.by_content("", screen.image.read_bytes()).id].append(screen)
    return list(sets.values())


def joined(histories: Iterable[dict[str, list[Decision]]]) -> tuple[list[Step], int]:
    """One list of steps, in which a rejection outweighs an edit, and an edit an acceptance.

    Nothing says which of two different edits is right, so their item is left out. Also returns how many those are.
    """
    by_item = defaultdict(list)
    for history in histories:
        for key, decisions in history.items():
            by_item[key].append(decisions)
    steps, disputed = [], 0
    for each_copy in by_item.values():
        each_copy.sort(key=lambda decisions: VERDICTS.index(_outcome(decisions)))
        steps += [Step("", decisions) for decisions in each_copy]
        edits = {_said(decisions[-1].after) for decisions in each_copy if _outcome(decisions) == "edit"}
        if len(edits) > 1 and _outcome(each_copy[-1]) == "edit":
            steps.append(Step("", [Decision.to_reject(each_copy[-1][-1].after)]))
            disputed += 1
    return steps, disputed


def _outcome(decisions: list[Decision]) -> str:
    if decisions[-1].verdict == "reject":
        return "reject"
    return "edit" if any(one.verdict == "edit" for one in decisions) else "accept"


def _said(item: Item) -> tuple[object, ...]:
    return item.type, item.text, item.box, frozenset(map(content, item.samples.values()))
