"""Screenshots to normalised tiles."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from PIL import Image
from transformers import BatchFeature
from transformers.image_processing_backends import PilBackend
from transformers.processing_utils import ImagesKwargs

from .boxes import Box
from .cropping import choose_grid, choose_grid_by_overlap, cut_region, cut_thumbnail, cut_tiles
from .images import load_image


class View(NamedTuple):
    """One way to look at an image: its grid of tiles, that of a quarter of its area, its thumbnail, or one region."""

    kind: Literal["tiles", "history_tiles", "thumbnail", "region"]
    box: Box | None = None


class UIHawkImageKwargs(ImagesKwargs, total=False):  # type: ignore[call-arg]
    preset: str
    tile_size: int
    max_tiles: int
    max_history_tiles: int


class UIHawkImageProcessor(PilBackend):
    """Cuts each screenshot into at most `max_tiles` squares of `tile_size` pixels, and a thumbnail."""

    _auto_class = "AutoImageProcessor"
    valid_kwargs = UIHawkImageKwargs
    model_input_names = ["pixel_values", "image_sizes", "tile_grids"]  # noqa: RUF012
    image_mean = (0.5, 0.5, 0.5)
    image_std = (0.5, 0.5, 0.5)
    preset = "smol"
    tile_size = 512
    max_tiles = 12
    max_history_tiles = 36

    def grid(self, size: tuple[int, int], kind: str = "tiles") -> tuple[int, int]:
        """(rows, columns) of tiles in a view of an image of `size` (width, height)."""
        if kind == "history_tiles":
            return choose_grid_by_overlap((size[0] / 2, size[1] / 2), self.tile_size, self.max_history_tiles)
        choose = choose_grid_by_overlap if self.preset == "paper" else choose_grid
        return choose((size[0], size[1]), self.tile_size, self.max_tiles) if kind == "tiles" else (1, 1)

    def pixels(self, image: Image.Image, view: View) -> np.ndarray:
        """The view's tiles, (tiles, 3, tile_size, tile_size)."""
        if view.box is not None:
            tiles = [cut_region(image, view.box, self.tile_size)]
        elif view.kind == "thumbnail":
            tiles = [cut_thumbnail(image, self.tile_size)]
        else:
            tiles = cut_tiles(image, self.grid(image.size, view.kind), self.tile_size)
        scaled = np.stack([np.asarray(tile) for tile in tiles]).astype(np.float32) / 255
        normalised = (scaled - np.array(self.image_mean, np.float32)) / np.array(self.image_std, np.float32)
        return np.ascontiguousarray(normalised.transpose(0, 3, 1, 2))

    def preprocess(self, images: Any, return_tensors: str | None = None) -> BatchFeature:
        """Return every image's tiles and thumbnail in one `pixel_values`, with (height, width) and (rows, columns)."""
        is_many = isinstance(images, Sequence) and not isinstance(images, str | bytes)
        screens = [load_image(image) for image in (images if is_many else [images])]
        kinds = (View("tiles"), View("thumbnail"))[:: -1 if self.preset == "paper" else 1]
        tiles = [self.pixels(screen, view) for screen in screens for view in kinds]
        data = {
            "pixel_values": np.concatenate(tiles),
            "image_sizes": [[screen.height, screen.width] for screen in screens],
            "tile_grids": [list(self.grid(screen.size)) for screen in screens],
        }
        return BatchFeature(data, tensor_type=return_tensors)
