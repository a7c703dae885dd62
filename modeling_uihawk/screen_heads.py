"""Run the parts that see pixels on one of the processor's screens, which keeps what is worth keeping."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from .element_head import icon_features
from .pointer_inputs import PointerInputs, ScreenTiles, pointer_inputs, read_screen, stitch_patches

_PHRASES_KEPT = 64  # for each screen


def learns(module: nn.Module) -> bool:
    return any(weight.requires_grad for weight in module.parameters())


def encode_views(model: Any, views: Sequence[tuple[Any, Any]]) -> Tensor | None:
    """(tiles, patches, vision) for each (screen, view) in turn. `model` is a `UIHawkModel`."""
    tiles = [tile for screen, view in views for tile in screen.encoded(partial(_encode, model), view)]
    return torch.stack(tiles).to(model.device) if tiles else None


@torch.no_grad()
def _encode(model: Any, pixels: np.ndarray) -> Tensor:
    """The screen keeps these. To train the vision encoder, pass `pixel_values`."""
    return model.history_encoder.encode_tiles(torch.from_numpy(pixels))


@contextmanager
def without_dropout(module: nn.Module) -> Iterator[Any]:
    was_training = module.training
    try:
        yield module.eval()
    finally:
        module.train(was_training)


class ScreenHeads:
    """Its public methods speak NumPy, as the processor's `Screen.parse` calls them.

    They run without dropout, so that training meets the elements that the agent will.
    """

    def __init__(self, model: Any, screen: Any, tiles: Tensor | None = None) -> None:
        self._tiles = tiles  # if they are encoded already
        self._model, self._screen, self.icon_names = model, screen, model.config.icon_names
        self.reads_patches, self.reads_glyphs = "icons" in model.reading, "glyphs" in model.reading

    @property
    def tiles(self) -> Tensor:
        if self._tiles is not None:
            return self._tiles
        return torch.stack(self._screen.encoded(partial(_encode, self._model.model))).to(self._model.device)

    @property
    def patches(self) -> Tensor:
        """(vision, height, width), over the whole screen."""
        return stitch_patches(self.tiles, self._screen.grid)

    def element_inputs(self, line_height: float) -> Tensor:
        """For a screen whose lines of text are about so many pixels high."""
        if not (wanted := self._model.config.element_line_height):
            return self.patches
        return torch.from_numpy(self._screen.resized(wanted / line_height)).to(self._model.device).permute(2, 0, 1)

    def element_map(self, line_height: float) -> list[np.ndarray]:
        with torch.no_grad(), without_dropout(self._model.reading["elements"]) as head:
            return _arrays(*head.element_map(self.element_inputs(line_height)))

    def icons(self, centres: np.ndarray) -> list[np.ndarray]:
        """For places as fractions of the screen: embeddings, and log-probabilities of the names."""
        with torch.no_grad(), without_dropout(self._model.reading["icons"]) as head:
            embeddings, logits = head(icon_features(self.patches, centres))
        return _arrays(embeddings, logits.log_softmax(-1))

    def glyphs(self, inks: np.ndarray) -> list[np.ndarray]:
        """As `icons`, and the probability that each shape is one."""
        with torch.no_grad(), without_dropout(self._model.reading["glyphs"]) as head:
            embeddings, logits, is_icon = head(torch.from_numpy(inks))
        return _arrays(embeddings, logits.log_softmax(-1), is_icon.sigmoid())

    def pointer_inputs(self, *phrases: Sequence[int]) -> PointerInputs:
        """The screen keeps what the lower layers made of it and of its last phrases, unless they are being trained."""
        screen, backbone, keys = self._screen, self._model.model, list(map(tuple, phrases))
        lower = backbone.language_model.layers[: backbone.config.pointer_layers]
        is_trained = torch.is_grad_enabled() and learns(lower)
        memo = {} if is_trained else screen.memo
        with torch.set_grad_enabled(is_trained):
            if "pointer" not in memo:
                tiles = ScreenTiles(torch.tensor(screen.token_ids), self.tiles, screen.grid)
                memo["pointer"] = read_screen(backbone, tiles), {}
            read, known = memo["pointer"]
            if new := [key for key in dict.fromkeys(keys) if key not in known]:
                _, maps, vectors = pointer_inputs(backbone, read, list(map(torch.tensor, new)))
                known |= zip(new, zip(maps, vectors, strict=True), strict=True)
            found = [torch.stack(column) for column in zip(*map(known.get, keys), strict=True)]
        for key in list(known)[:-_PHRASES_KEPT]:
            del known[key]
        return PointerInputs(self.patches, *found)


def _arrays(*tensors: Tensor) -> list[np.ndarray]:
    return [tensor.float().cpu().numpy() for tensor in tensors]
