"""The trainer for cached features, whose checkpoints are deltas."""

from pathlib import Path
from typing import Any

import torch
from trl import SFTConfig

from processing_uihawk import InputError

from .collators import ConversationCollator, GroundingCollator
from .deltas import restore_trainable, write_delta
from .trainer import UIHawkTrainer


class CachedTrainer(UIHawkTrainer):
    def __init__(
        self, model: Any, args: SFTConfig, data_collator: GroundingCollator | ConversationCollator, **kwargs: Any
    ) -> None:
        if any(weight.requires_grad for module in data_collator.features.modules for weight in module.parameters()):
            raise InputError(
                "Features are cached, so the vision encoder, the resampler, the embeddings and the layers that the "
                "box head reads must be frozen."
            )
        super().__init__(model, args, data_collator, processing_class=data_collator.features.processor, **kwargs)

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        if self.args.should_save:
            folder = Path(output_dir or self.args.output_dir)
            folder.mkdir(parents=True, exist_ok=True)
            write_delta(self.model, self.processing_class, folder, torch.float32)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        restore_trainable(model or self.model, resume_from_checkpoint)
