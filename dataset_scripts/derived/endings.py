"""Screens that were not seen: one that shows another record, and the one that follows a change that was held back."""

import random
import re
from collections.abc import Callable
from dataclasses import replace

from processing_uihawk import Box, Element

from ..curation.graph import Node, View
from .app_map import AppMap, Place
from .goals import Task


class Endings:
    """Apps answer a change in several ways, so these are drawn at random: the agent should know each of them."""

    def __init__(self, app: AppMap, task: Task, say: Callable[..., str], rng: random.Random) -> None:
        self._app, self._task, self._say, self._rng = app, task, say, rng

    def renamed(self, node: Node, text: str, record: str) -> str:
        """A text of a screen, were that about `record`: its name, and the other cells of its row."""
        subject, cells = self._app.subject(node), self._app.cells
        if not subject or not record or subject == record:
            return text
        names = {subject: record, record: subject}
        if len(cells.get(subject, ())) == len(cells.get(record, ())) and not node.inherited:
            names = dict(zip(cells.get(subject, ()), cells.get(record, ()), strict=True)) | names
        return names.get(text) or re.sub(
            rf"(?<![A-Za-z0-9]){re.escape(subject)}(?![A-Za-z0-9])", lambda _: record, text
        )

    def showing(self, node: Node, view: View, record: str) -> View:
        return _with_texts(view, lambda text: self.renamed(node, text, record))

    def after(self, place: Place, screen: View) -> tuple[View, Box | None]:
        """What follows the task's last action on `screen`. If that is a question, also its button for yes."""
        app, task, node = self._app, self._task, place[0]
        found = app.result(node, task.taps[-1]) if task.taps else None
        if task.goal.kind == "delete":
            is_answered = app.confirmation(node) is not None
            return (
                self._question(node)
                if not (is_answered or found) and self._rng.random() < 0.6
                else (self.after_deleting(place), None)
            )
        if found and not task.values:
            return self.showing(found, found.views[found.entry], task.record), None
        if task.goal.kind == "search":
            wanted = str(task.values[task.goal.control]).casefold()
            return _without_rows(screen, {row for row in app.cells if wanted not in row.casefold()}), None
        if not task.values:
            return self._with_notice(screen, "saved", node), None
        # The page may have shown its result without waiting for the server. Else it leads back to a list, or stays.
        if not found or any(node.controls[at].key in {one.key for one in found.controls} for at in task.values):
            found = self._list_before(node) if self._rng.random() < 0.7 or node.address == app.start.address else node
        changes = {
            self.renamed(node, node.controls[at].value, place[1]): str(value)
            for at, value in task.values.items()
            if isinstance(value, str)
        }
        view = self.showing(found, found.views[found.entry], place[1])
        if task.goal.kind == "form" and (rows := [one.text for one in view.elements if one.text in app.cells]):
            changes = {self._rng.choice(rows): str(next(iter(task.values.values())))}
        ending = _with_texts(view, lambda text: changes.get(text, text) if text else text)
        is_plain = ending.elements != view.elements and self._rng.random() < 0.4
        return ending if is_plain else self._with_notice(ending, "saved", found), None

    def after_deleting(self, place: Place) -> View:
        node, record = self._list_before(place[0]), self._task.record
        views = [view for view in node.views if any(one.text == record for one in view.elements)]
        ending = _without_rows(self._rng.choice([node.views[node.entry], *views[:1]]), {record})
        return ending if views and self._rng.random() < 0.4 else self._with_notice(ending, "deleted", node)

    def _list_before(self, node: Node) -> Node:
        """The screen that a form or a record's screen was opened from, or the node itself if it has the list."""
        app = self._app
        earlier = reversed(app.graph.ancestry(node)[: None if self._task.goal.rows else -1])
        return next((one for one in earlier if not app.subject(one)), node)

    def _with_notice(self, view: View, phrase: str, node: Node) -> View:
        (width, height), text = node.size, self._say(phrase)
        left, top = self._rng.choice([0.05, 0.3]) * width, self._rng.choice([0.03, 0.12, 0.2, 0.9]) * height
        notice = _text(text, "text", left, top, width)
        return View(
            [*(one for one in view.elements if one.type != "TEXT" or not one.box.shared_area(notice.box)), notice], {}
        )

    def _question(self, node: Node) -> tuple[View, Box]:
        rng, (width, height) = self._rng, node.size
        left, top = rng.uniform(0.04, 0.3) * width, rng.uniform(0.15, 0.5) * height
        places = [(left, top + 220), rng.choice([(left + 0.4 * width, top + 220), (left, top + 320)])]
        rng.shuffle(places)
        yes = _text(self._say("yes"), "button", *places[0], width)
        others = [
            _text(self._say("question", x=self._task.record), "text", left, top, width),
            _text(self._say("no"), rng.choice(["button", "link"]), *places[1], width),
        ]
        # As a page of its own, it keeps what stands at the top of the app's screens.
        header = [one for one in node.views[0].elements if one.box.y2 < top] if rng.random() < 0.5 else []
        return View([*header, *others, yes], {}), yes.box


def _text(text: str, role: str, left: float, top: float, width: int) -> Element:
    return Element(
        "TEXT", Box(left, top, min(left + 13 * len(text.encode()), width), top + 36).rounded(), text, role=role
    )


def _with_texts(view: View, change: Callable[[str], str]) -> View:
    elements = [one if (text := change(one.text)) == one.text else replace(one, text=text) for one in view.elements]
    return View(elements, view.parts, view.picture * (elements == view.elements))


def _without_rows(view: View, names: set[str]) -> View:
    gone = {one.rows[-1] for one in view.elements if one.text in names and one.rows and one.type == "TEXT"}
    return View(
        [
            one
            for one in view.elements
            if not gone.intersection(one.rows) and not (one.type == "TEXT" and one.text in names)
        ],
        {},
    )
