"""Gathers what the pointer head reads, all of it from frozen layers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .attention_probe import Memory, read_phrases, read_prefix


class Screen(NamedTuple):
    """The current screen of one conversation."""

    token_ids: Tensor  # its tiles' tokens and markers
    patch_features: Tensor  # (tiles, patches, vision)
    grid: tuple[int, int]


class ReadScreen(NamedTuple):
    """A screen after the lower layers have read it; any number of phrases can follow."""

    screen: Screen
    memory: Memory
    image_positions: Tensor


class PointerInputs(NamedTuple):
    patches: Tensor  # (vision, height, width), over the whole screen's patches
    maps: Tensor  # (phrases, maps, height, width), over the whole screen's tokens
    phrases: Tensor  # (phrases, 2 * hidden)


def stitch(values: Tensor, grid: tuple[int, int]) -> Tensor:
    """(…, tiles * side * side) in the tiles' order -> (…, rows * side, columns * side)."""
    rows, columns = grid
    side = round((values.shape[-1] / (rows * columns)) ** 0.5)
    return values.unflatten(-1, (rows, columns, side, side)).transpose(-3, -2).flatten(-4, -3).flatten(-2)


def stitch_patches(patch_features: Tensor, grid: tuple[int, int]) -> Tensor:
    return stitch(patch_features.flatten(0, 1).T, grid)


def current_screen(
    row: int, input_ids: Tensor, screen_mask: Tensor, tile_grids: Tensor, patch_features: Tensor, image_token_id: int
) -> Screen:
    """Pick one row's current screen out of a batch, whose tiles are stored in the order of their tokens."""
    is_image, on_screen = input_ids == image_token_id, screen_mask[row].bool()
    tokens_per_tile = int(is_image.sum()) // len(patch_features)
    start = int(on_screen.int().argmax())
    first = int(is_image[:row].sum() + is_image[row, :start].sum()) // tokens_per_tile
    rows, columns = tile_grids[row].tolist()
    return Screen(input_ids[row, on_screen], patch_features[first : first + rows * columns], (rows, columns))


def marked_phrases(input_ids: Tensor, target_mask: Tensor) -> list[Tensor]:
    """The runs of marked tokens in one row."""
    marks, lengths = target_mask.bool().unique_consecutive(return_counts=True)
    return [run for run, marked in zip(input_ids.split(lengths.tolist()), marks, strict=True) if marked]


def read_screen(model: Any, screen: Screen) -> ReadScreen:
    """Run the head's own short prompt, whatever conversation the screen came in. `model` is a `UIHawkModel`."""
    config, ids = model.config, screen.token_ids.to(model.device)
    before, after = (ids.new_tensor(config.token_table[name]) for name in ("pointer_prefix", "pointer_suffix"))
    ids = torch.cat([before, ids, after])
    memory = read_prefix(model.language_model, config.pointer_layers, model.embed(ids, screen.patch_features))
    return ReadScreen(screen, memory, (ids == config.image_token_id).nonzero()[:, 0])


def pointer_inputs(model: Any, read: ReadScreen, phrases: Sequence[Tensor]) -> PointerInputs:
    reading = read_phrases(model.language_model, read.memory, read.image_positions, phrases)
    patches = stitch_patches(read.screen.patch_features, read.screen.grid)
    return PointerInputs(patches, stitch(reading.maps.sqrt(), read.screen.grid), reading.embeddings)


def inputs_by_row(model: Any, batch: Any) -> dict[int, PointerInputs]:
    """For each row of a `BoxBatch` that marks phrases, or whose inputs were cached."""
    if batch.head_inputs is not None or batch.target_mask is None:
        return {row: PointerInputs(*inputs) for row, inputs in enumerate(batch.head_inputs or ())}
    by_row = {}
    for row in batch.target_mask.any(1).nonzero()[:, 0].tolist():
        tiles = (batch.screen_mask, batch.tile_grids, batch.patch_features, model.config.image_token_id)
        screen = read_screen(model, current_screen(row, batch.input_ids, *tiles))
        by_row[row] = pointer_inputs(model, screen, marked_phrases(batch.input_ids[row], batch.target_mask[row]))
    return by_row
