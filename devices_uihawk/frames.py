"""A page's DOM across its frames and shadow roots. Places are in the page's own pixels."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import ElementHandle, Frame
from playwright.sync_api import Error as PlaywrightError

from processing_uihawk import Box

from .trees import TreeNode

_NODES = (Path(__file__).parent / "dom_nodes.js").read_text("utf-8")
_FOCUSED = """() => {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  return node;
}"""
_AT = """([x, y]) => {
  let node = document.elementFromPoint(x, y);
  for (let inner; (inner = node?.shadowRoot?.elementFromPoint(x, y)) && inner !== node; ) node = inner;
  return node;
}"""
_INSIDE = """(frame) => {
  const { left, top } = frame.getBoundingClientRect(), style = getComputedStyle(frame);
  const x = left + frame.clientLeft + parseFloat(style.paddingLeft);
  const y = top + frame.clientTop + parseFloat(style.paddingTop);
  return [x, y, left + frame.clientLeft + frame.clientWidth, top + frame.clientTop + frame.clientHeight];
}"""
_REACHING = """(frame, points) => points.map(([x, y]) => frame.getRootNode().elementFromPoint(x, y) === frame)"""


def nodes_in(frame: Frame) -> Iterator[TreeNode]:
    for kind, box, *facts in frame.evaluate(_NODES):
        yield TreeNode(kind, Box(*box), *facts)
    for child in frame.child_frames:
        with suppress(PlaywrightError):  # it may go away meanwhile
            holder = child.frame_element()
            inside = Box(*holder.evaluate(_INSIDE))
            nodes = (
                [node._replace(box=_moved_into(node.box, inside)) for node in nodes_in(child)] if inside.area else []
            )
            shown = holder.evaluate(_REACHING, [list(node.box.center) for node in nodes])
            yield from (node for node, is_shown in zip(nodes, shown, strict=True) if is_shown)


def _moved_into(box: Box, frame: Box) -> Box:
    x, y = frame.x1, frame.y1
    return Box(max(box.x1 + x, x), max(box.y1 + y, y), min(box.x2 + x, frame.x2), min(box.y2 + y, frame.y2))


def focused_in(frame: Frame) -> ElementHandle | None:
    node = frame.evaluate_handle(_FOCUSED).as_element()
    inner = node and node.content_frame()
    return focused_in(inner) if inner else node


def element_at(frame: Frame, point: tuple[float, float]) -> ElementHandle | None:
    node = frame.evaluate_handle(_AT, list(point)).as_element()
    if node and (inner := node.content_frame()):
        x, y, *_ = node.evaluate(_INSIDE)
        return element_at(inner, (point[0] - x, point[1] - y))
    return node
