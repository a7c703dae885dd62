"""The element head's output for a screen, read by boxes."""

from collections.abc import Iterator, Sequence

import numpy as np

from .boxes import Box
from .layout import CLASS, Detection
from .roles import CONTROL_ROLES, ROLES

_CONTROLS = [CLASS[role] for role in CONTROL_ROLES]
_LIKELY = 0.4
_PATCHES_A_CONTROL, _FEWEST_CONTROLS = 25, 80  # the search ends at so many, as a noisy picture would give no end


class ElementMap:
    """For each patch, the `probabilities` of `CLASSES`, and the box around it as fractions of the screen."""

    def __init__(self, probabilities: np.ndarray, boxes: np.ndarray, size: tuple[int, int]) -> None:
        self._probabilities, self._boxes, self.size = probabilities, boxes * (size * 2), size

    def probabilities_in(self, box: Box) -> np.ndarray:
        """Given that there is something in the box."""
        weights, probabilities = self._under(box, self._probabilities)
        total = (weights * (1.02 - probabilities[:, 0])) @ probabilities
        return _given_something(total / max(total[: len(ROLES)].sum(), 1e-9))

    def frame_around(self, box: Box) -> Box:
        """The element that the head sees there."""
        weights, boxes = self._under(box, self._boxes)
        return Box(*(weights @ boxes / max(weights.sum(), 1e-9)).tolist())

    def _under(self, box: Box, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        down, across = _cover_along(box, self.size, values.shape)
        rows, columns = np.flatnonzero(down), np.flatnonzero(across)
        return np.outer(down[rows], across[columns]).ravel(), values[np.ix_(rows, columns)].reshape(-1, values.shape[2])

    def controls(self) -> Iterator[Detection]:
        """Patches that agree on a box are one control. Those in its middle know it best, and choose first."""
        (rows, columns), (width, height) = self._probabilities.shape[:2], self.size
        probabilities, boxes = self._probabilities.reshape(rows * columns, -1), self._boxes.reshape(-1, 4)
        places = np.stack(np.meshgrid(np.arange(columns) + 0.5, np.arange(rows) + 0.5), -1).reshape(-1, 2)
        places *= (width / columns, height / rows)
        before, after = places - boxes[:, :2], boxes[:, 2:] - places
        centredness = np.sqrt((np.minimum(before, after) / np.maximum(before, after)).clip(0.01).prod(1))
        sureness = probabilities[:, _CONTROLS].sum(1)
        free, weights, found = sureness > _LIKELY, sureness**2 * centredness, list[Detection]()
        whole, kept = sureness.reshape(rows, columns), (probabilities, boxes, places, weights, free)
        probabilities, boxes, places, weights, free = (values[sureness > _LIKELY] for values in kept)
        roles = probabilities[:, 1 : len(ROLES)].argmax(1) + 1
        while free.any() and len(found) < max(rows * columns / _PATCHES_A_CONTROL, _FEWEST_CONTROLS):
            best = int((weights * free).argmax())
            group = free & (_ious(boxes[best], boxes) > 0.4)
            group[best] = True
            box = Box(*np.average(boxes[group], 0, weights[group]).tolist()).rounded()
            control = Detection(box, _given_something(np.average(probabilities[group], 0, weights[group])))
            inside = ((places >= box[:2]) & (places <= box[2:])).all(1) | group
            # A stray patch claims a box that the others do not.
            claimed = whole[patches_in(box.scaled(columns / width, rows / height))]
            is_filled = claimed.size and claimed.mean() > _LIKELY
            free &= ~(group | (inside & (roles == CLASS[control.role])))
            is_twin = any(
                one.box.contains(box.center) and (one.role == control.role or box.iou(one.box) > 0.3) for one in found
            )
            if is_filled and not is_twin and box.area > 0 and CLASS[control.role] in _CONTROLS:
                found.append(control)
                yield control


def patch_cover(box: Box, size: tuple[int, int], grid: Sequence[int]) -> np.ndarray:
    """(rows, columns): how much of each patch is in the box."""
    return np.outer(*_cover_along(box, size, grid))


def _cover_along(box: Box, size: tuple[int, int], grid: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    cells = box.scaled(grid[1] / size[0], grid[0] / size[1])
    ys, xs = np.arange(grid[0]), np.arange(grid[1])
    down = (np.minimum(ys + 1, cells.y2) - np.maximum(ys, cells.y1)).clip(0)
    return down, (np.minimum(xs + 1, cells.x2) - np.maximum(xs, cells.x1)).clip(0)


def patches_in(cells: Box) -> tuple[slice, slice]:
    """The rows and columns whose middles are in a box of patches, or else the one under its own middle."""

    def along(start: float, stop: float) -> slice:
        first, last, middle = round(start), round(stop), int((start + stop) / 2)
        return slice(first, last) if first < last else slice(middle, middle + 1)

    return along(cells.y1, cells.y2), along(cells.x1, cells.x2)


def _given_something(probabilities: np.ndarray) -> np.ndarray:
    roles = probabilities[1 : len(ROLES)]
    return np.concatenate([[0], roles / max(roles.sum(), 1e-9), probabilities[len(ROLES) :]]).astype(np.float32)


def _ious(box: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    shared = (np.minimum(box[2:], boxes[:, 2:]) - np.maximum(box[:2], boxes[:, :2])).clip(0).prod(1)
    return shared / ((box[2:] - box[:2]).prod() + (boxes[:, 2:] - boxes[:, :2]).prod(1) - shared + 1e-9)
