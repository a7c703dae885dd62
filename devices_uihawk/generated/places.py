"""Ways to ask for a control by its place, its rank, its neighbour, or by what it is not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from processing_uihawk import Box

from .app import Widget
from .requests import role_of
from .view import View
from .words import Words

_RANKED = ("tab", "row", "switch", "checkbox", "radio", "field", "button", "link", "icon")
# What a person may take for a noun's thing, so that it is a rival when one is meant.
_ALIKE = {"button": ("button", "icon"), "row": ("row", "radio", "checkbox", "switch", "select", "option")}


class Place(NamedTuple):
    phrase: str  # for grounding
    instruction: str  # for one step
    widget: Widget
    taps: tuple[int, ...]  # places in the view's `shown`


class _Target(NamedTuple):
    widget: Widget
    role: str
    box: Box
    taps: tuple[int, ...]


_Found = tuple[_Target, str, str]  # with its phrase, and its instruction unless that is to tap the phrase


def places_on(view: View, words: Words, count: int) -> list[Place]:
    """Up to so many, each of another kind and with one meaning on this screen."""
    words, targets = words.with_phrases("places.yaml"), list[_Target]()
    for widget in dict.fromkeys(one.widget for one in view.shown if one.widget and not one.dimmed):
        if (taps := tuple(view.handles(widget))) and (role := role_of(widget)) in (*_RANKED, "select", "option"):
            targets.append(_Target(widget, role, view.shown[taps[0]].frame, taps))
    writers = (_corners, _ranks, _twins, _neighbours, _negations, _dialog_buttons, _group_members)
    places = list[Place]()
    for writer in words.rng.sample(writers, len(writers)):
        if len(places) < count and (found := list(writer(view, targets, words))):
            target, phrase, instruction = words.rng.choice(found)
            places.append(Place(phrase, instruction or words.say("do", x=phrase), target.widget, target.taps))
    return places


def _rivals(targets: Sequence[_Target], role: str) -> list[_Target]:
    return [one for one in targets if one.role in _ALIKE.get(role, (role,))]


def _corners(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    width, height = view.size
    for name, (x, y) in {
        "top_left": (0, 0),
        "top_right": (1, 0),
        "bottom_left": (0, 1),
        "bottom_right": (1, 1),
    }.items():
        gaps = [(abs(one.box.center[0] / width - x), abs(one.box.center[1] / height - y), one) for one in targets]
        near = sorted((one for one in gaps if one[0] < 0.3 and one[1] < 0.16), key=lambda one: one[0] + 2 * one[1])
        if not near or near[0][2].role not in ("icon", "button", "tab"):
            continue
        # Another control that is nearer to either edge could be meant as well.
        across, down, target = near[0]
        if across < 0.2 and all(other[0] > across - 0.02 and other[1] > down - 0.02 for other in near[1:]):
            is_arrow = target.widget.icon and target.widget.icon.key in ("back", "forward") and words.rng.random() < 0.6
            noun = words.say("arrow") if is_arrow else words.noun(target.role)
            yield target, words.say("at_place", n=noun, v=words.say(name)), ""


def _in_order(view: View, group: Sequence[_Target], noun: str, words: Words) -> Iterator[_Found]:
    """Only of things in one line or one above another, and none counted from an end that is out of view."""
    is_across = all(abs(one.box.center[1] - group[0].box.center[1]) < group[0].box.height / 2 for one in group)
    group = sorted(group, key=lambda one: one.box.center[not is_across])
    if len(group) < 2 or not (is_across or all(a.box.center[1] < b.box.y1 for a, b in pairwise(group))):
        return
    hidden = {view.beyond.get(other.id) for one in group for other in _kin(one.widget)}
    ranks = [] if -1 in hidden else [*zip(group, map(words.rng.choice, words.phrases["ranks"]), strict=False)]
    for target, rank in ranks:
        phrase = words.rng.choice(["ranked"] * 3 + ["ranked_across" if is_across else "ranked_down"])
        yield target, words.say(phrase, n=noun, v=rank), ""
    if 1 not in hidden:
        yield group[-1], words.say("ranked", n=noun, v=words.say("last")), ""
        if len(group) > 3:
            yield group[-2], words.say("ranked", n=noun, v=words.say("next_to_last")), ""
    at = words.rng.choice([0, -1])
    side = words.phrases["sides"][(("top", "bottom"), ("left", "right"))[is_across][at]]
    yield group[at], words.say("at_side" if is_across else "at_edge", n=noun, v=side), ""


def _kin(widget: Widget) -> list[Widget]:
    return [one for one in widget.layers[-1].walk() if one.kind == widget.kind] if widget.layers else []


def _has_ornaments(view: View) -> bool:
    """Whether rows, tabs or fields have icons, which a person would count too."""
    return any(one.role == "icon" and one.widget and role_of(one.widget) != "icon" for one in view.shown)


def _ranks(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    for role in _RANKED:
        if role == "icon" and _has_ornaments(view):
            continue
        group = [one for one in targets if one.role == role]
        if group and (role != "row" or len(group) == len(_rivals(targets, role))):
            # Icons are buttons too, so only the first noun, which is the role's own, is safe.
            noun = words.phrases["nouns"][role][0] if role in ("icon", "radio") else words.noun(role)
            yield from _in_order(view, group, noun, words)


def _twins(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    by_name = defaultdict[str, list[_Target]](list)
    for one in targets:
        names = one.widget.icon.names(words.language) if one.widget.icon else ()
        by_name[one.widget.label or "".join(names[:1])].append(one)
    for name, group in by_name.items():
        if name and len({one.role for one in group}) == 1:
            yield from _in_order(view, group, name, words)


def _neighbours(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    """The nearest control on one side of a text that the screen has once."""
    texts = [one.text.casefold() for one in view.shown]
    for line in view.shown:
        if (
            line.dimmed
            or not 1 < len(line.text) < 30
            or texts.count(line.text.casefold()) > 1
            or line.role == "keyboard"
        ):
            continue
        gaps, box = defaultdict[str, list[tuple[float, _Target]]](list), line.box
        for one in targets:
            if one.box.y1 < box.center[1] < one.box.y2 and not one.box.shared_area(box):
                gaps["left_of" if one.box.x1 < box.x1 else "right_of"].append(
                    (abs(one.box.center[0] - box.center[0]), one)
                )
            elif (
                one.box.x1 < box.x2
                and box.x1 < one.box.x2
                and not one.box.shared_area(box)
                and one.widget is not line.widget
            ):
                gap = max(one.box.y1 - box.y2, box.y1 - one.box.y2)
                gaps["over" if one.box.y1 < box.y1 else "under"] += [(gap, one)] * (gap < 4 * box.height)
        for side, found in gaps.items():
            found.sort(key=lambda one: one[0])
            if found and (len(found) == 1 or found[1][0] - found[0][0] > box.height):
                target = found[0][1]
                # Of several in a line under a text, none is the one under it.
                level = [one for one in _rivals(targets, target.role) if one.box.y1 < target.box.center[1] < one.box.y2]
                icons = (one for one in view.shown if one.role == "icon" and one.widget is not target.widget)
                low, high = sorted((box.center[0], target.box.center[0]))
                is_hidden = any(Box(low, box.y1, high, box.y2).contains(one.box.center) for one in icons)
                if not is_hidden if side.endswith("_of") else len(level) == 1:
                    yield target, words.say(side, n=words.noun(target.role), x=line.text), ""


def _named_once(targets: Sequence[_Target]) -> list[_Target]:
    labels = [one.widget.label.casefold() for one in targets]
    return [one for one in targets if one.widget.label and labels.count(one.widget.label.casefold()) == 1]


def _negations(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    named = [one for one in _named_once(targets) if one.role != "field"]
    for target in named:
        if others := [one for one in named if one is not target and one.widget.parent is target.widget.parent]:
            labels = {"x": target.widget.label, "v": words.rng.choice(others).widget.label}
            if words.rng.random() < 0.6:
                labels = {key: label.lower() for key, label in labels.items()}
            yield target, words.say("instead", **labels), words.say("do_instead", **labels)
            if (
                len(others) == 1
                and others[0].role == target.role
                and sum(one.role == target.role for one in targets) == 2
            ):
                yield target, words.say("other", n=words.noun(target.role), v=labels["v"]), ""


def _dialog_buttons(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    """A button whose word is also in the dialog's question."""
    prose = " ".join(one.text for one in view.shown if not one.dimmed and one.role in ("text", "title")).casefold()
    for target in _named_once(targets):
        if target.widget.kind == "answer" and (label := target.widget.label).casefold() in prose:
            yield target, words.say("in_dialog", x=label), words.rng.choice([label, words.say("do", x=label)])


def _group_members(view: View, targets: Sequence[_Target], words: Words) -> Iterator[_Found]:
    texts = [one.text for one in view.shown if not one.dimmed]
    for target in targets:
        group, label = target.widget.parent, target.widget.label
        if not (group and label and group.kind == "section" and group.label and texts.count(group.label) == 1):
            continue
        if target.role != "field" and [one.label for one in group.children].count(label) == 1:
            yield (
                target,
                words.say("in_group", x=label, g=group.label),
                words.say("do_in_group", x=label, g=group.label),
            )
