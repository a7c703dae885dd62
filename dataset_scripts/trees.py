"""Elements from accessibility trees."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from processing_uihawk import Box, Element, InputError

from .records import read_object, read_text

RICO_SIZE = (1440, 2560)  # of its trees, whatever the screenshot's size
UNNAMED_ICON = "ICON_OTHER"
_LARGEST_ICON = 0.22  # of the screen's shorter side


class TreeNode(NamedTuple):
    """`kind` is a view's class, or any text with the same telling words."""

    kind: str
    box: Box
    text: str = ""
    description: str = ""
    is_clickable: bool = False
    is_leaf: bool = True


def elements_of(nodes: Iterable[TreeNode], size: tuple[int, int]) -> list[Element]:
    """A flat list, cut to the screen. An icon's text is its description, and a `WIDGET` is a clickable group."""
    elements: dict[Element, None] = {}
    for node in nodes:
        x1, y1, x2, y2 = node.box
        box = Box(max(x1, 0), max(y1, 0), min(x2, size[0]), min(y2, size[1])).rounded()
        if min(box.width, box.height) >= 3 and (kind := _type_of(node, max(box.width, box.height) / min(size))):
            elements[Element(kind, box, " ".join((node.text or node.description).split()))] = None
    return list(elements)


def _type_of(node: TreeNode, extent: float) -> str | None:
    kind = node.kind.rpartition(".")[2].lower()
    if "edittext" in kind or "autocomplete" in kind:
        return "INPUT_FIELD"
    if "keyboard" in kind:
        return "KEYBOARD"
    if node.text.strip():
        return "TEXT"
    if node.is_leaf and ("image" in kind or ((node.description or node.is_clickable) and extent <= _LARGEST_ICON)):
        return UNNAMED_ICON if extent <= _LARGEST_ICON else "IMAGE"
    return "WIDGET" if node.is_clickable else None


def uiautomator_nodes(xml: str) -> list[TreeNode]:
    try:
        views = list(ElementTree.fromstring(xml).iter("node"))
    except ElementTree.ParseError as error:
        raise InputError(f"it is not uiautomator's XML ({error}).") from None
    return [
        TreeNode(
            view.get("class", ""),
            Box(*map(int, sides)),
            "" if view.get("password") == "true" else view.get("text", ""),
            view.get("content-desc", ""),
            view.get("clickable") == "true",
            len(view) == 0,
        )
        for view in views
        if len(sides := re.findall(r"-?\d+", view.get("bounds", ""))) == 4 and view.get("visible-to-user") != "false"
    ]


def read_tree_file(path: Path, size: tuple[int, int]) -> list[TreeNode]:
    """uiautomator's XML, DroidBot's JSON or RICO's JSON, for a screenshot of `size`."""
    if (text := read_text(path)).lstrip().startswith("<"):
        try:
            return uiautomator_nodes(text)
        except InputError as error:
            raise InputError(f"Cannot read {str(path)!r}: {error}") from None
    record = read_object(path)
    try:
        if record.has("views"):
            return [
                _json_node(view, [*view["bounds"][0], *view["bounds"][1]])
                for view in record.values["views"]
                if view.get("visible", True)
            ]
        tree_size = RICO_SIZE if size[0] <= size[1] else RICO_SIZE[::-1]
        return list(_rico_nodes(record.values["activity"]["root"], size[0] / tree_size[0], size[1] / tree_size[1]))
    except (KeyError, IndexError, TypeError, ValueError, AttributeError):
        raise InputError(f"Cannot read {str(path)!r}: it is neither DroidBot's nor RICO's tree.") from None


def _rico_nodes(view: Any, x_factor: float, y_factor: float) -> Iterator[TreeNode]:
    if view and view.get("visibility", "visible") == "visible":
        if view.get("visible-to-user", True):
            yield _json_node(view, Box(*view["bounds"]).scaled(x_factor, y_factor))
        for child in view.get("children") or ():
            yield from _rico_nodes(child, x_factor, y_factor)


def _json_node(view: dict[str, Any], bounds: Iterable[float]) -> TreeNode:
    description = view.get("content_description") or view.get("content-desc") or ""
    description = (description[0] or "") if isinstance(description, list) else description
    # Apps subclass Android's views, and RICO lists the ancestors.
    kind = next(
        (name for name in (view.get("class"), *view.get("ancestors", ())) if str(name).startswith("android.widget.")),
        view.get("class"),
    )
    text = "" if view.get("is_password") else view.get("text") or ""
    return TreeNode(
        kind or "",
        Box(*map(float, bounds)),
        str(text),
        str(description),
        bool(view.get("clickable")),
        not view.get("children"),
    )
