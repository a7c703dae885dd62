"""The page about a learned app: its map, what was left alone, and success before and after."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from dataset_scripts.curation.graph import Node
from dataset_scripts.derived.app_map import AppMap
from dataset_scripts.derived.episodes import Teacher, Trial
from processing_uihawk import load_image
from utils_uihawk.files import write_text
from utils_uihawk.gallery import jpeg_uri

_KINDS = {
    **{"open": "Reach a screen", "do": "Do something", "delete": "Delete", "field": "Change a field"},
    **{"choice": "Choose an option", "switch": "Set a switch", "form": "Fill in a form", "search": "Search"},
}


def write_page(path: Path, teacher: Teacher, results: Sequence[tuple[Trial, bool, bool]]) -> None:
    """`results` say of each task that was kept back whether it was solved before, and after."""
    app, left_alone = teacher.app, defaultdict[str, dict[str, None]](dict)
    for (number, at), outcome in app.graph.tried.items():
        if outcome.left_alone:
            node = app.graph.nodes[number]
            left_alone[outcome.left_alone][f"{node.controls[at].name or 'An icon'} ({_title(app, node)})"] = None
    tasks = [(_KINDS[trial.task.goal.kind], trial.task.instruction, *solved) for trial, *solved in results]
    groups = {"All": tasks} | {
        kind: own for kind in _KINDS.values() if (own := [one for one in tasks if one[0] == kind])
    }
    source = Path(__file__).with_name("page.html.jinja").read_text("utf-8")
    facts = {"graph": app.graph, "goals": len(teacher.goals), "start": _branch(app, app.start)}
    write_text(path, jinja2.Template(source, autoescape=True).render(**facts, left_alone=left_alone, groups=groups))


def _title(app: AppMap, node: Node) -> str:
    if (opener := app.graph.opener(node)) is None:
        return "Start"
    return f"{opener.name}: {opener.row}" if opener.is_repeated else opener.name or "An icon"


def _branch(app: AppMap, node: Node) -> dict[str, Any]:
    children = [_branch(app, one) for one in app.screens if one.parent == node.number and not app.is_list(one)]
    picture = node.views[node.entry].picture
    return {
        "title": _title(app, node),
        "picture": picture and jpeg_uri(load_image(app.graph.folder / picture), (480, 480), 70),
        "records": len(app.records.get(node, ())) * bool(app.subject(node)),
        "children": sorted(children, key=lambda child: bool(child["children"])),
    }
