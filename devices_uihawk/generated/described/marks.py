"""What each of a goal's words is to the present step."""

from ..app import LAYERS
from ..lessons import Lesson, Mark, span_of
from ..view import View
from .expert import Expert


def goal_lesson(instruction: str, expert: Expert, view: View) -> Lesson:
    moves, current, target, value = expert.advice(view)
    tapped = view.shown[moves.taps[0]].widget if moves.taps else None
    is_typed = bool(moves.action and moves.action.type == "TYPE")
    goal = target.parent if target and target.kind in LAYERS else target
    is_at_hand = is_typed or (tapped is not None and tapped is goal)
    marks = []
    for aim in expert.aims:
        if not (span := span_of(aim.text.strip(), instruction, (0, len(instruction)))):
            continue
        if expert.is_met(aim) or aim is not current:
            is_done = expert.is_met(aim) and not aim.places
            marks.append(Mark(*span, "done" if is_done else "later" if current else "elsewhere"))
            continue
        route = aim.offer.widget.path + (target.path if target else [])
        names = {one.label: "elsewhere" for one in route if one.kind not in LAYERS}
        if aim.offer.record and tapped and aim.offer.record.item in tapped.path:
            names[aim.offer.record.item.label] = "here" if tapped.kind == "item" else "clause"
        for setting, wanted in aim.values.items():
            if len(setting.inputs) > 1 or setting.is_text:
                names[wanted] = "done" if expert.app.draft(setting) == wanted else "later"
        if here := tapped or (target if is_typed else None):
            names[here.label] = "here"
        if value and target and target.kind in ("field", "search"):
            names.pop(value, None)
            names[value] = "value" if is_at_hand else "later"
        named = [Mark(*at, part) for name, part in names.items() if name and (at := span_of(name, instruction, span))]
        is_named = any(one.part in ("here", "elsewhere") for one in named)
        marks += [Mark(*span, "clause" if is_named else "here" if is_at_hand else "elsewhere"), *named]
    for tile in (one for one in (current.offer.widget.path if current else ()) if one.kind == "tile"):
        if span := span_of(tile.label, instruction, (0, len(instruction))):
            marks.append(
                Mark(*span, "here" if tapped is tile else "done" if tile.opens in expert.app.stack else "elsewhere")
            )
    return Lesson(instruction, moves, marks)
