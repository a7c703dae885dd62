"""Turn a measured screenshot into grounding, referring, QA, summarization and annotation samples."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from processing_uihawk import Box, Element, format_annotation

from .browser import Placed, Shot
from .scene import Scene

_LONGEST_QUERY = 70  # characters


class Sample(NamedTuple):
    task: str
    kind: str  # goes into the row's id
    query: str = ""
    box: Box | None = None
    answers: tuple[str, ...] = ()


def distinct_texts(shot: Shot) -> list[Placed]:
    """Texts and fields that their wording alone identifies."""
    counts = Counter(placed.node.text.lower() for placed in shot.visible.values())
    return [
        placed
        for placed in shot.visible.values()
        if 0 < len(placed.node.text) <= _LONGEST_QUERY
        and counts[placed.node.text.lower()] == 1
        and not placed.is_cut_short
    ]


def _is_pictorial(placed: Placed) -> bool:
    return placed.node.type.startswith(("ICON_", "IMAGE"))


def _is_captioned(placed: Placed) -> bool:
    """An icon beside a caption is not tappable itself, but its term has purposes; a logo or an indicator has none."""
    return not placed.node.tappable and bool(placed.node.term and placed.node.term.purposes)


def distinct_icons(shot: Shot) -> list[tuple[Placed, list[str]]]:
    """Icons drawn once, each with those of its names that mean nothing else on the screen."""
    icons = [(placed, placed.node.term) for placed in shot.visible.values() if _is_pictorial(placed)]
    uses = Counter(name.lower() for _, term in icons if term for name in term.names)
    uses.update(placed.node.text.lower() for placed in shot.visible.values())
    named = [(placed, [name for name in term.names if uses[name.lower()] == 1]) for placed, term in icons if term]
    return [(placed, names) for placed, names in named if names]


def purposeful(shot: Shot) -> list[tuple[Placed, tuple[str, ...]]]:
    """Tappable elements with their purposes, where no other element serves the same one."""
    tappable = [(placed, placed.node.term) for placed in shot.visible.values() if placed.node.tappable]
    uses = Counter(term.key or term.names[0] for _, term in tappable if term)
    unique = [(placed, term) for placed, term in tappable if term and uses[term.key or term.names[0]] == 1]
    return [(placed, term.purposes) for placed, term in unique if term.purposes]


def samples_of(scene: Scene, shot: Shot) -> Iterator[Sample]:
    yield from _grounding(scene, shot)
    yield from _referring(scene, shot)
    facts = [fact for fact in scene.canvas.facts if fact.node in shot.visible]
    asked = Counter(fact.question for fact in facts)
    for fact in facts:
        if asked[fact.question] == 1 and not shot.visible[fact.node].is_cut_short:
            yield Sample("qa", "question", fact.question, answers=(fact.answer,))
    if summary := _summary(scene, shot):
        yield Sample("summarization", "summary", answers=(summary,))
    yield Sample("annotation", "annotation", answers=(format_annotation(_elements(shot)),))


def _grounding(scene: Scene, shot: Shot) -> Iterator[Sample]:
    canvas, words = scene.canvas, scene.canvas.words
    for placed in distinct_texts(shot):
        query = placed.node.text
        if placed.node.tappable and canvas.chance(0.12):
            query = words.pattern("ground_text", text=query)
        if canvas.chance(0.12):
            query = query.capitalize() if query.isupper() else query.lower()
        yield Sample("grounding", "text", query, placed.box)
    for placed, names in distinct_icons(shot):
        for name in canvas.rng.sample(names, min(len(names), 2 if placed.node.tappable else 1)):
            query = name.lower() if canvas.chance(0.3) else name
            # Beside a caption, the bare name would mean the caption as much as the icon.
            if _is_captioned(placed) or canvas.chance(0.12):
                query = words.pattern("ground_icon", name=query)
            elif canvas.chance(0.3):
                # As in accessibility labels, which add what the icon acts on, or its state.
                query = words.pattern(
                    "describe_icon", name=query, thing=words.pattern("things"), title=words.headline()
                )
            yield Sample("grounding", "icon", query, placed.box)
    candidates = purposeful(shot)
    for placed, purposes in canvas.rng.sample(candidates, min(len(candidates), 8)):
        yield Sample("grounding", "intent", words.pattern("purpose", purpose=canvas.rng.choice(purposes)), placed.box)


def _referring(scene: Scene, shot: Shot) -> Iterator[Sample]:
    """Mostly icons: a base model reads text already."""
    texts = distinct_texts(shot)
    for placed in scene.canvas.rng.sample(texts, min(len(texts), 2)):
        yield Sample("referring", "text", box=placed.box, answers=(placed.node.text,))
    for placed in shot.visible.values():
        is_rare_enough = placed.node.tappable or scene.canvas.chance(0.4)  # every screen has the same indicators
        if _is_pictorial(placed) and placed.node.term and not _is_captioned(placed) and is_rare_enough:
            yield Sample("referring", "icon", box=placed.box, answers=placed.node.term.names)


def _summary(scene: Scene, shot: Shot) -> str:
    canvas, words = scene.canvas, scene.canvas.words
    items = [f'"{placed.node.text}"' for placed in distinct_texts(shot) if placed.node.tappable][:3]
    if len(items) < 2:
        return ""
    comma, conjunction = words.wording["list_joints"]
    values = {"Kind": words.wording["kinds"][scene.kind].capitalize()}
    values["items"] = comma.join(items[:-1]) + conjunction + items[-1]
    title = shot.visible.get(-1 if canvas.title_node is None else canvas.title_node)
    if title and not title.is_cut_short:
        return words.pattern("summary_titled", title=title.node.text, **values)
    return words.pattern("summary", **values)


def _elements(shot: Shot, parent: int | None = None) -> list[Element]:
    """The visible nodes as a tree. A node whose group is partly hidden moves to the top level."""
    elements = []
    for index, placed in shot.visible.items():
        if (placed.parent if placed.parent in shot.visible else None) == parent:
            children = tuple(_elements(shot, index))
            if children or placed.node.type != "WIDGET":
                elements.append(Element(placed.node.type, placed.box, placed.node.text, children))
    return elements
