"""Rows to batches, from pixels or from cached features."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from dataset_scripts.schemas import Row
from processing_uihawk import UIHawkProcessor, load_image
from processing_uihawk.errors import require_room
from processing_uihawk.prompt_encoding import EncodedPrompt
from processing_uihawk.smol_encoding import IMAGE_MARKERS

from .examples import encode_turn, size_of
from .feature_cache import FrozenFeatures

IGNORED = -100
_ANY_PHONE = (1080, 2340)


@dataclass
class _Packed(EncodedPrompt):
    """Several turns in one sequence, for the language model alone."""

    positions: list[int] = field(default_factory=list)
    branches: list[int] = field(default_factory=list)  # 0 for the shared start, then a number for each turn

    def add(self, turn: EncodedPrompt, positions: Sequence[int], branch: int) -> None:
        self.input_ids += [turn.input_ids[at] for at in positions]
        self.answer_mask += [turn.answer_mask[at] for at in positions]
        self.screen_mask = self.target_mask = [False] * len(self.input_ids)
        self.positions += positions
        self.branches += [branch] * len(positions)
        self.wants_action |= turn.wants_action


@dataclass
class SampleCollator:
    """Batches for either preset, with the loss on the answers only. With `features`, no screen is encoded twice.

    A row is one sample of `load_samples`, or `screens` with several `turns`. Those share one copy of the screens'
    tokens, and a block mask keeps them from seeing each other. The loss equals that of separate sequences, at about a
    fifth of the tokens.
    """

    processor: UIHawkProcessor
    features: FrozenFeatures | None = None

    def __call__(self, samples: list[Row]) -> dict[str, Any]:
        if "turns" not in samples[0]:
            return self._of_samples(samples)
        if self.features and samples[0]["turns"][0]["task"] == "grounding":
            return _for_the_head_alone(samples, self.features)
        packed = [self._pack(row) for row in samples]
        branches = _padded([row.branches for row in packed], -1)
        positions = _padded([row.positions for row in packed], 0)
        may_see = (branches[:, :, None] == branches[:, None]) | (branches[:, None] == 0)
        may_see &= positions[:, :, None] >= positions[:, None]
        mask = torch.where(may_see, 0, torch.finfo(torch.float32).min)[:, None]
        return {**self._batch(samples, packed), "position_ids": positions, "attention_mask": mask}

    def _of_samples(self, samples: list[Row]) -> dict[str, Any]:
        batch = self._batch(samples, [encode_turn(self.processor, sample, sample["sizes"]) for sample in samples])
        batch["target_mask"] *= torch.tensor([[bool(sample["box"])] for sample in samples])
        if self.processor.encoder_class.names_targets and (boxes := [one["box"] for one in samples if one["box"]]):
            batch["box_labels"] = torch.tensor(boxes, dtype=torch.float32)
        return batch

    def _batch(self, rows: list[Row], prompts: Sequence[EncodedPrompt]) -> dict[str, Any]:
        batch = {name: torch.from_numpy(value) for name, value in self.processor.pad(prompts, "right").items()}
        is_answer = _padded([prompt.answer_mask for prompt in prompts], False)
        batch["labels"] = batch["input_ids"].masked_fill(~is_answer, IGNORED)
        batch["logits_to_keep"] = is_answer[:, 1:].any(0).nonzero()[:, 0]
        views = [(row["screens"][at], view) for row, own in zip(rows, prompts, strict=True) for at, view in own.views]
        if views and self.features:
            batch["patch_features"] = torch.cat([self.features.patches(*pair) for pair in views])
        elif views:
            images = {screen: load_image(screen) for screen in {screen for screen, _ in views}}
            tiles = [self.processor.image_processor.pixels(images[screen], view) for screen, view in views]
            batch["pixel_values"] = torch.from_numpy(np.concatenate(tiles))
        return batch

    def _pack(self, row: Row) -> _Packed:
        sizes = [size_of(screen) for screen in row["screens"]]
        turns = [
            encode_turn(self.processor, turn, sizes or [_ANY_PHONE] * (len(turn["past_actions"]) + 1))
            for turn in row["turns"]
        ]
        require_room(max(len(turn.input_ids) for turn in turns), self.processor.context_length)
        if not sizes or len({(*turn["past_actions"], *turn["past_targets"]) for turn in row["turns"]}) > 1:
            return self._pack_around_screens(turns, has_screens=bool(sizes))
        first = turns[0]
        shared_views = [(image, view) for image, view in first.views if view.kind != "region"]
        shared_tiles = len(first.tile_places) - (len(first.views) - len(shared_views))
        image_positions = [at for at, token in enumerate(first.input_ids) if token == self.processor.image_token_id]
        shared = image_positions[shared_tiles * self.processor.tokens_per_tile - 1] + 1

        packed = _Packed(views=list(shared_views))
        packed.add(first, range(shared), branch=0)
        for branch, turn in enumerate(turns, 1):
            packed.add(turn, range(shared, _end(turn)), branch)
            packed.views += turn.views[len(shared_views) :]
        return packed

    def _pack_around_screens(self, turns: list[EncodedPrompt], has_screens: bool) -> _Packed:
        """Turns with different histories share screens inexactly: the screens' tokens see no text.

        Without screens their tokens are left out, and the others keep the positions that they would have had.
        """
        markers = {self.processor.image_token_id, *self.processor.tokenizer.encode(IMAGE_MARKERS)}

        def text_of(turn: EncodedPrompt) -> list[int]:
            return [at for at in range(1, _end(turn)) if not turn.screen_mask[at] and turn.input_ids[at] not in markers]

        first = turns[0]
        packed = _Packed(views=first.views if has_screens else [])
        packed.add(first, sorted(set(range(_end(first))) - set(text_of(first))) if has_screens else [0], branch=0)
        for branch, turn in enumerate(turns, 1):
            packed.add(turn, text_of(turn), branch)
        return packed


def _for_the_head_alone(rows: list[Row], features: FrozenFeatures) -> dict[str, Any]:
    inputs = (features.head_inputs(row["screens"][0], [turn["text"] for turn in row["turns"]]) for row in rows)
    return {
        "head_inputs": [tuple(one) for one in inputs],  # the trainer cannot move named tuples to a device
        "image_sizes": torch.tensor([size_of(row["screens"][0])[::-1] for row in rows]),
        "box_labels": torch.tensor([turn["box"] for row in rows for turn in row["turns"]], dtype=torch.float32),
    }


def _padded(rows: list[list[Any]], filler: int) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], True, filler)


def _end(turn: EncodedPrompt) -> int:
    return len(turn.input_ids) - turn.answer_mask[::-1].index(True)
