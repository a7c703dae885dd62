"""Grounding, referring, QA, summarization and annotation samples of a generated app's screen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from devices_uihawk.generated.app import Widget
from devices_uihawk.generated.grammar import Composer
from devices_uihawk.generated.purposes import summary_of
from devices_uihawk.generated.queries import queries_about
from devices_uihawk.generated.view import Shown, View
from devices_uihawk.synthetic.lexicon import Lexicon
from processing_uihawk import Element, format_annotation

from ..schemas import Row, Screenshot, sample_row
from .apps import element_cell, element_of

_QUERIES = {"text": 8, "named": 2, "icon": 6, "intent": 6, "related": 3, "place": 3, "absent": 25}  # at most
# What a screen is for, by its overlay or by the widgets that it has most of: a key of purposes.txt.
_PURPOSES = {
    **dict.fromkeys(("switch", "checkbox"), "settings"),
    **dict.fromkeys(("field", "select"), "form"),
    **dict.fromkeys(("row", "tile", "sheet"), "menu"),
    "item": "records",
    "dialog": "confirm",
    "radio": "choose",
    "fact": "details",
}


def samples_of(
    view: View, composer: Composer, screenshot: Screenshot, absent_share: float
) -> Iterator[tuple[str, Row]]:
    """(task, row) pairs. A grounding or referring row's id ends in its kind."""
    rng, lexicon = composer.rng, Lexicon(composer.words.language, composer.rng)
    queries = queries_about(view, composer, _QUERIES)  # the absent ones come last
    count = int(sum(bool(query.right) for query in queries) * (1 + absent_share) + rng.random())
    for number, (kind, text, right) in enumerate(queries[:count]):
        box = view.shown[right[0]].frame if right else ()
        yield "grounding", sample_row(f"{screenshot.id}-{number}-{kind}", screenshot, text, box)

    shown = [one for one in view.shown if not one.dimmed and one.role != "keyboard"]
    lines = [one for one in shown if one.text]
    # Mostly icons, as a base model reads text already.
    named = [("text", one, [one.text]) for one in rng.sample(lines, min(len(lines), 2))]
    for one in shown:
        if one.role == "icon" and one.widget and one.widget.icon and not one.widget.label:
            named.append(("icon", one, list(one.widget.icon.names(lexicon.language))))
    for number, (kind, one, names) in enumerate(named):
        if names:
            yield "referring", sample_row(f"{screenshot.id}-{number}-refer-{kind}", screenshot, "", one.frame, names)

    layer = composer.app.stack[-1]
    title = layer.label if any(one.role == "title" and one.text == layer.label for one in lines) else ""
    facts = [*_facts(shown, composer, lexicon), *[("ask_title", "", title)] * bool(title)]
    asked = Counter(fact[:2] for fact in facts)
    for number, (pattern, key, answer) in enumerate(facts):
        if asked[pattern, key] == 1:
            question = lexicon.pattern(pattern, key=key)
            yield "qa", sample_row(f"{screenshot.id}-{number}-question", screenshot, question, (), [answer])
    if purpose := _purpose(lines, layer):
        summary = summary_of(purpose, lexicon.language)
        yield "summarization", sample_row(f"{screenshot.id}-summary", screenshot, answers=[summary])
    labels = [
        replace(element_of(one), box=one.frame) for one in view.shown if not (one.text and one.role == "keyboard")
    ]
    yield "annotation", annotation_row(screenshot, labels)


def annotation_row(screenshot: Screenshot, elements: Sequence[Element]) -> Row:
    """The text leaves out what a backdrop covers, and gives a field's text to the field."""
    on_top = [one for one in elements if not one.covered]
    fields = {one.box: list[str]() for one in on_top if one.type == "INPUT_FIELD"}
    for one in on_top:
        if one.type == "TEXT" and one.box in fields:
            fields[one.box].append(one.text)
    listed = [
        one if one.type == "TEXT" else replace(one, text=" ".join(fields.get(one.box, ())))
        for one in on_top
        if one.type != "TEXT" or one.box not in fields
    ]
    row = sample_row(f"{screenshot.id}-annotation", screenshot, answers=[format_annotation(listed)])
    return row | {"elements": list(map(element_cell, elements))}


def _facts(shown: Iterable[Shown], composer: Composer, lexicon: Lexicon) -> Iterator[tuple[str, str, str]]:
    """A question's pattern and key, and its answer, wherever the screen shows all that it takes."""
    parts = defaultdict[Widget, list[Shown]](list)
    for one in shown:
        if one.widget:
            parts[one.widget].append(one)
    for widget, own in parts.items():
        texts, roles, is_on = {one.text for one in own}, {one.role for one in own}, widget in composer.app.on
        if not widget.label or widget.label not in texts:
            continue
        value = widget.detail if widget.kind in ("fact", "item") else composer.app.value_of(widget)
        if widget.kind in ("fact", "field", "select") and value and value in texts:
            yield "ask_value", widget.label.lower(), value
        elif widget.kind == "item" and value.startswith(("$", "¥")) and value in texts:
            yield "ask_price", widget.label, value
        elif "switch" in roles:
            yield "ask_switch", widget.label, lexicon.wording["states"][is_on]
        elif is_on and (widget.kind == "tab" or "radio" in roles):
            yield "ask_selected" if widget.kind == "tab" else "ask_chosen", "", widget.label


def _purpose(lines: Iterable[Shown], layer: Widget) -> str:
    if layer.detail == "launcher" or layer.kind != "page":
        return _PURPOSES.get(layer.kind, "launcher")
    counts = Counter(_PURPOSES[one.widget.kind] for one in lines if one.widget and one.widget.kind in _PURPOSES)
    return counts.most_common(1)[0][0] if counts else ""
