"""What can be wanted of an app, worked out backwards from its screens; and tasks, which are goals with their values."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from processing_uihawk.roles import FIELDS, TOGGLES

from ..curation.controls import Control, has_letters
from ..curation.crawl import UNREACHED
from ..curation.graph import Node
from ..curation.verbs import ADDS, CHANGES, CLOSES, DELETES, SAVES, SEARCHES, SELECTS, SIGNS_OUT
from .app_map import AppMap

# How much of the teaching each kind gets, if the app has it.
SHARES = {"open": 3, "do": 1.5, "delete": 1.5, "field": 5, "choice": 1.5, "switch": 2, "form": 3, "search": 0.5}
_LONGEST_NAME = 60
# An age or a count, which nobody asks for by name as it is soon another.
_PASSING = re.compile(
    r"\bago\b|^just now$|^\d+(/\d+)? \w+$|[:：] ?\d+$|\d ?(秒|分钟?|小时|天)前?$|^刚刚$", re.IGNORECASE
)
_UNFOLDS = re.compile(r"toggle |(more )?actions$|more options|切换.*(栏|面板)$|更多(操作|动作|选项)", re.IGNORECASE)
_PICKS_ROWS = re.compile(r"sel(ect(ed|ion)?)?(\[\])?$|toggle", re.IGNORECASE)  # as an input's name in HTML
_WANTS_FILE = re.compile(r"\b(upload|from your computer)\b|上传|选择文件", re.IGNORECASE)


@dataclass(eq=False)
class Goal:
    """On `node`: tap `control`, or set it, or for a `form` fill in the inputs that go with it."""

    kind: str
    node: Node
    control: int
    name: str
    records: list[str]  # that it can be about; "" stands for none
    rows: dict[str, int] = field(default_factory=dict)  # if each record has a control of its own
    stays: bool = False  # on its screen, as a tap that sorts a list does
    has_namesake: bool = False  # on another screen, so that a wording must say which is meant
    rewordings: list[str] = field(default_factory=list)


@dataclass
class Task:
    goal: Goal
    record: str
    values: dict[int, str | bool] = field(default_factory=dict)  # for the node's inputs
    before: dict[int, str | bool] = field(default_factory=dict)  # what some of them hold at first
    taps: tuple[int, ...] = ()  # which follow
    presses_enter: bool = False
    instruction: str = ""
    spans: dict[str, tuple[int, int]] = field(default_factory=dict)  # "record", "name", "name 3", "value 3"


def find_goals(app: AppMap) -> list[Goal]:
    """Of two that would be worded alike, the one nearer to the start is kept."""
    goals, taken = [], set[tuple[str, str, str]]()
    for node in sorted(app.records, key=lambda node: len(app.graph.ancestry(node))):
        if app.is_list(node) or (node.is_front_door and node is not app.start):
            continue
        if app.subject(node) and (opener := app.graph.opener(node)) and _PASSING.search(opener.name):
            continue  # a record's count leads to other records, and not to its own settings
        for goal in (*_taps(app, node), *_inputs(app, node)):
            control = node.controls[goal.control]
            name = goal.name.casefold() + control.row * (control.is_repeated and not any(goal.records))
            goal.has_namesake = (goal.kind, name, "") in taken and not any(goal.records)
            if not (
                goal.has_namesake and control.is_input and (goal.kind != "search" or SEARCHES.search(control.name))
            ):
                goal.records = [one for one in goal.records if (goal.kind, name, one) not in taken]
            taken.update((goal.kind, name, one) for one in goal.records)
            goals += [goal] * bool(goal.records)
    return goals


def draw_goals(goals: list[Goal], count: int, rng: random.Random) -> list[Goal]:
    """Each kind gets its share. Within a kind, what was explored early and what has many records get more."""
    weights = [len(one.records) ** 0.4 / (1 + one.node.cost) / (1 + one.has_namesake + 3 * one.stays) for one in goals]
    totals, sizes = defaultdict[str, float](float), Counter(goal.kind for goal in goals)
    for goal, weight in zip(goals, weights, strict=True):
        totals[goal.kind] += weight
    shares = {kind: SHARES[kind] * min(size, 9) ** 0.5 / totals[kind] for kind, size in sizes.items()}
    return rng.choices(
        goals, [weight * shares[goal.kind] for goal, weight in zip(goals, weights, strict=True)], k=count
    )


def inputs_of(app: AppMap, node: Node, at: int) -> list[int]:
    """Those that are sent with one of them."""
    own = node.controls[at]
    return [
        place
        for place, one in node.controls_in_view.items()
        if _is_settable(app, node, place) and one.form == own.form and not app.is_search(one)
        if place == at or (app.submits(node, at) and app.submits(node, place)[-1:] == app.submits(node, at)[-1:])
    ]


def _is_settable(app: AppMap, node: Node, at: int) -> bool:
    one = node.controls[at]
    if not one.is_input or one.is_option or one.input_type in ("color", "range"):
        return False
    if one.role in TOGGLES:  # a row's box only picks it for a bulk action
        if any(
            _PICKS_ROWS.match(box.input_name) and box.row == one.row for box in node.controls if box.role in TOGGLES
        ):
            return False  # and the other boxes of such a row are named only by their column
        if any(other.name == one.name and other.row == one.row and other.role in FIELDS for other in node.controls):
            return False  # it has no name of its own
        return not SELECTS.match(one.name) and has_letters(one.name or one.row) and not app.result(node, at)
    return one.role == "field" or bool(app.options(node, at))


def _is_named(control: Control) -> bool:
    name = control.name
    return has_letters(name) and len(name) < _LONGEST_NAME and "://" not in name and not _PASSING.search(name)


def _taps(app: AppMap, node: Node) -> Iterator[Goal]:
    records, opener = app.records[node], app.graph.opener(node)
    if (yes := app.confirmation(node)) is not None and opener:
        yield Goal("delete" if DELETES.match(opener.name) else "do", node, yes, opener.name, records)
        return
    finishers, listed, slots = app.finishers(node), app.in_lists[node], set()
    for at, control in node.own.items():
        if at in finishers or not (kind := _kind_of_tap(app, node, at)):
            continue
        is_a_name = control.href and not control.is_repeated and listed.keys() & set(node.slots.get(control.slot, ()))
        if kind == "do" and is_a_name:
            continue  # a record that is called "Donate books" is no command
        if at not in listed or control.row == app.subject(node):
            stays = kind == "open" and (found := app.result(node, at)) is not None and app.kind(found) is node
            yield Goal(kind, node, at, control.name, records, stays=stays)
        elif control.slot not in slots and not app.subject(node):
            slots.add(control.slot)
            members = (one for one in node.slots[control.slot] if one in listed and node.views_with(one))
            rows = {node.controls[one].row: one for one in members}
            yield Goal(kind, node, at, control.name * control.is_repeated, list(rows), rows)


def _kind_of_tap(app: AppMap, node: Node, at: int) -> str:
    """Or "", if nobody would ask for it."""
    control, outcome, found = node.controls[at], app.outcome(node, at), app.result(node, at)
    to = found and app.kind(found)
    if not (outcome and node.views_with(at) and _is_named(control)) or (control.is_input and not found):
        return ""
    if control.role == "select" or CLOSES.match(control.name) or SIGNS_OUT.match(control.name):
        return ""
    if to and app.confirmation(to) is not None:  # the goal is on that screen
        return ""
    if DELETES.match(control.name):
        return "delete"
    if CHANGES.match(control.name) and (to in (None, node) or outcome.left_alone):
        sends_form = control.form and any(one.form == control.form and one.is_input for one in node.controls)
        return "" if sends_form or outcome.left_alone == UNREACHED else "do"
    is_elsewhere = to and app.subject(node) and not app.subject(to)  # which has nothing to do with the record
    return "open" if to and not is_elsewhere and not _UNFOLDS.match(control.name) else ""  # a menu is only a way


def _inputs(app: AppMap, node: Node) -> Iterator[Goal]:
    records, seen = app.records[node], set[int]()
    own = [at for at in node.own if node.views_with(at) and _is_settable(app, node, at)]
    for at in own:
        control, submits = node.controls[at], app.submits(node, at)
        if app.is_search(control):
            yield from [Goal("search", node, at, "", records)] * (at == own[0] and not any(records))
        elif at in seen or _is_doubtful(node, control, submits):
            continue
        elif name := _name_of_blank_form(app, node, at):
            seen.update(together := inputs_of(app, node, at))
            yield Goal("form", node, next(one for one in together if node.controls[one].role == "field"), name, records)
        elif not control.secret:
            kind = {"field": "field", "select": "choice", "radio": "choice"}.get(control.role, "switch")
            name = control.name or control.row * (control.role in TOGGLES)
            if kind == "switch" and sum(node.controls[one].name == control.name != "" for one in own) > 1:
                continue  # no wording could say which is meant
            if name or (control.value and control.value == app.subject(node)):
                yield Goal(kind, node, at, name, records)


def _is_doubtful(node: Node, control: Control, submits: tuple[int, ...]) -> bool:
    """Whether a task about an input would end unsent, need a file or rows, or have nothing to call the input by."""
    if not submits:
        return any(one.form == control.form != 0 and one.input_type == "submit" for one in node.controls)
    button = node.controls[submits[-1]]
    if _WANTS_FILE.search(button.name) or _sends_rows(node, button):
        return True
    is_unnamed = not control.name or len(control.name) > 2 * _LONGEST_NAME
    return is_unnamed and not (SAVES.match(button.name) or ADDS.match(button.name))


def _name_of_blank_form(app: AppMap, node: Node, at: int) -> str:
    """By what opens it or sends it. "" if the input belongs to no form that is filled in as a whole."""
    opener, submits = app.graph.opener(node), app.submits(node, at)
    fields = [one for place in inputs_of(app, node, at) if (one := node.controls[place]).role == "field"]
    adds = opener and ADDS.match(opener.name) and opener.name != app.subject(node)  # a record may be called "Add a map"
    if fields and submits and opener and adds and submits[-1] in node.own:
        return opener.name
    others = [one for one in node.own.values() if one.role == "field" and one not in fields and not app.is_search(one)]
    if not fields or any(one.value for one in fields) or app.subject(node) or (others and not fields[0].form):
        return ""
    return node.controls[submits[-1]].name if submits else fields[0].name * (node is app.start)


def _sends_rows(node: Node, submit: Control) -> bool:
    """Whether the form filters a list, or acts on the rows that are ticked."""
    boxes = (one for one in node.controls if one.role in TOGGLES and one.slot and SELECTS.match(one.name))
    return bool(SEARCHES.match(submit.name)) or any(one.form == submit.form != 0 for one in boxes)
