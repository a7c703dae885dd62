"""What is right on a screen for an instruction, and which of the instruction's words say so."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from processing_uihawk import Action

from ..synthetic.lexicon import Lexicon
from .grammar import Composer
from .places import Place, places_on
from .requests import SYSTEM_ACTIONS, Clause, Requester, names_of
from .tasks import Goal, Moves, Progress
from .view import View

_VALUES = ("word", "phrase", "name", "first_name", "city", "product", "email", "digits", "sentence", "code")


class Mark(NamedTuple):
    """A span of the instruction, and one of `WORD_PARTS`. A later mark covers an earlier one."""

    start: int
    stop: int
    part: str


class Lesson(NamedTuple):
    instruction: str
    moves: Moves
    marks: list[Mark]

    def words(self, part: str) -> list[str]:
        return [self.instruction[mark.start : mark.stop] for mark in self.marks if mark.part == part]


def lesson(instruction: str, clauses: Sequence[Clause], progress: Progress, view: View, is_first: bool) -> Lesson:
    """`clauses` may be only the first of those that `progress` follows."""
    count, marks, goals = 0, list[Mark](), [goal for clause in clauses for goal in clause.goals]
    unmet = [at for at, _ in progress.unmet() if at < len(goals)]
    moves = progress.moves(view) if unmet or len(goals) == len(progress.goals) else Moves(action=progress.ending)
    if is_first and unmet and _names_no_field(clauses):
        # A caret blinks, and a keyboard may be a real one: whoever says only "type this" knows the focus best.
        moves = Moves(action=Action("TYPE", text=str(goals[0].value)))
    for clause in clauses:
        own, count = range(count, count + len(clause.goals)), count + len(clause.goals)
        if not (span := span_of(clause.text.strip(), instruction, (0, len(instruction)))):
            continue
        now = unmet[0] if unmet and unmet[0] in own else None
        naming = "here" if now is not None and _is_at_hand(goals[now], moves, view) else "elsewhere"
        named = {at: _names(goals[at], instruction, span) for at in own}
        whole = "done" if not set(own) & set(unmet) else "later" if now is None else "clause" if named[now] else naming
        marks.append(Mark(*span, whole))
        for at in sorted(own, key=lambda at: at == now):
            part = "done" if at not in unmet else naming if at == now else "later"
            marks += [Mark(*name, part) for name in named[at]]
            if goals[at].kind == "fill" and (value := span_of(str(goals[at].value), instruction, span)):
                marks.append(Mark(*value, "value" if at == now else part))
    return Lesson(instruction, moves, marks)


def finished_lesson(requester: Requester, clauses: list[Clause], progress: Progress, view: View) -> Lesson | None:
    """If the task goes on after a clause that has just been carried out: an instruction that ends there."""
    first_unmet, done = next((at for at, _ in progress.unmet()), -1), 0
    for count, clause in enumerate(clauses, 1):
        done += len(clause.goals)
        if done == first_unmet:
            return lesson(requester.instruction(clauses[:count]), clauses[:count], progress, view, is_first=False)
    return None


def first_steps(view: View, composer: Composer, count: int) -> Iterator[Lesson]:
    """Instructions about this screen alone."""
    near = {one.widget for one in view.shown if one.widget and not one.dimmed}
    for _ in range(count):
        requester = Requester(composer, near)
        if clauses := requester.clauses(1)[: composer.rng.choice([1, 1, 3])]:
            yield _opening(requester, clauses, view)


def bare_steps(view: View, composer: Composer) -> Iterator[Lesson]:
    """Instructions for one action, as a person gives them who is looking at the screen."""
    words, rng, requester = composer.words, composer.rng, Requester(composer)
    lexicon, clauses = Lexicon(words.language, rng), []
    if composer.chance(0.5):
        text, action = lexicon.pattern(phrase := rng.choice(list(SYSTEM_ACTIONS))), SYSTEM_ACTIONS[phrase]
        if composer.chance(0.5):  # its reason may well name something on the screen
            shown = [one.text for one in view.shown if one.text and composer.chance(0.3)]
            about = rng.choice([*shown[:2], *rng.choice(words.topics).names[:2]]).lower()
            text = words.say("scroll_for" if action.direction else "leave", v=text, x=about)
        clauses.append(Clause(text, [Goal("do", None, action)]))
    if composer.chance(0.4):
        value = words.value(rng.choice(_VALUES))
        text = lexicon.pattern("type", value=value) if composer.chance(0.6) else words.say("type", v=value)
        clauses.append(Clause(text, [Goal("fill", composer.new("field"), value)]))
    tapped = [one.widget for one in view.shown if one.widget and one.hit is one.widget and not one.dimmed]
    names = [next(iter(names_of(one, words.language)), "") for one in tapped]
    plain = [
        (one, name)
        for one, name in zip(tapped, names, strict=True)
        if name and names.count(name) == 1 and one.kind in ("row", "button", "tab", "tile", "entry", "link", "icon")
    ]
    if plain and composer.chance(0.5):
        widget, name = rng.choice(plain)
        widget.called.append(name)
        text = lexicon.pattern("click_text" if widget.label else "click_icon", text=name, name=name)
        clauses.append(Clause(text, [Goal("tap", widget)]))
    yield from (_opening(requester, [clause], view) for clause in clauses)
    for place in places_on(view, words, 2):
        yield Lesson(place.instruction, Moves(place.taps), _place_marks(place))


def _place_marks(place: Place) -> list[Mark]:
    """The target is named by its phrase, or by its label where the instruction has words of its own."""
    whole, label = (0, len(place.instruction)), place.widget.label
    name = span_of(place.phrase, place.instruction, whole) or span_of(label, place.instruction, whole) or whole
    return [Mark(*whole, "clause"), Mark(*name, "here")]


def opposite_steps(composer: Composer) -> Iterator[Lesson]:
    """Two opposite scrolls, a press and a text to type, which are right on any screen.

    Unless it meets both, a model copies the instruction's word, though "scroll down" is a finger going up.
    """
    words, rng = composer.words, composer.rng
    lexicon, value = Lexicon(words.language, rng), words.value(rng.choice(_VALUES))
    scrolls = ("scroll_up", "scroll_down") if composer.chance(0.75) else ("scroll_left", "scroll_right")
    for phrase in (*scrolls, rng.choice(["press_back", "press_home", "press_recent"]), "type"):
        action = SYSTEM_ACTIONS.get(phrase, Action("TYPE", text=value))
        yield Lesson(lexicon.pattern(phrase, value=value), Moves(action=action), [])


def _opening(requester: Requester, clauses: list[Clause], view: View) -> Lesson:
    progress = Progress(requester.app, [goal for clause in clauses for goal in clause.goals])
    return lesson(requester.instruction(clauses), clauses, progress, view, is_first=True)


def _names_no_field(clauses: Sequence[Clause]) -> bool:
    (kind, widget, _), *others = (goal for clause in clauses for goal in clause.goals)
    if others or kind != "fill" or widget is None or widget.kind != "field":
        return False
    return not any(name.lower() in clauses[0].text.lower() for name in widget.called)


def _is_at_hand(goal: Goal, moves: Moves, view: View) -> bool:
    if goal.kind == "do" or (moves.action and moves.action.type == "TYPE"):
        return True
    return any(view.shown[at].widget is goal.widget for at in moves.taps)


def _names(goal: Goal, instruction: str, within: tuple[int, int]) -> list[tuple[int, int]]:
    spans = (span_of(name, instruction, within) for name in reversed(goal.widget.called if goal.widget else ()))
    return [span for span in spans if span][:1]


def span_of(part: str, text: str, within: tuple[int, int]) -> tuple[int, int] | None:
    """Where `part` stands without cutting a Latin word."""
    found = re.compile(rf"(?<![a-z0-9]){re.escape(part)}(?![a-z0-9])", re.IGNORECASE).search(text, *within)
    return found.span() if found else None
