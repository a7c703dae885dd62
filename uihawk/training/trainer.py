"""TRL's `SFTTrainer`, with the box loss."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from trl import SFTConfig, SFTTrainer

from processing_uihawk import InputError

from .collators import IGNORED, ConversationCollator, GroundingCollator
from .deltas import restore_trainable, write_delta

_LOSSES = ("lm_loss", "box_loss")


def _item_counts(batch: dict[str, Any]) -> Tensor:
    """How many answer tokens and how many boxes the two losses average over."""
    tokens = int((batch["labels"][:, 1:] != IGNORED).sum()) if "labels" in batch else 0
    return torch.tensor([tokens, len(batch.get("box_labels", ()))])


class UIHawkTrainer(SFTTrainer):
    """Trains whatever requires a gradient, on the language loss and the box loss, which it logs apart.

    The stock trainer bypasses the model's `forward`, and with it the box loss. Checkpoints are fp32 deltas.
    """

    def __init__(
        self, model: Any, args: SFTConfig, data_collator: GroundingCollator | ConversationCollator, **kwargs: Any
    ) -> None:
        args.remove_unused_columns = False
        args.dataset_kwargs = {"skip_prepare_dataset": True}
        features = data_collator.features
        kwargs.setdefault("processing_class", features.processor)
        super().__init__(model, args, data_collator, **kwargs)
        self.loss_is_scaled_for_ga = True
        if any(weight.requires_grad for module in features.modules for weight in module.parameters()):
            raise InputError(
                "Features are cached, so the vision encoder, the resampler, the embeddings and the layers that the "
                "box head reads must be frozen."
            )

    def get_batch_samples(self, epoch_iterator: Iterator[Any], num_batches: int, device: Any) -> tuple[list[Any], Any]:
        batches, _ = super().get_batch_samples(epoch_iterator, num_batches, device)
        if not batches:
            return batches, None
        counts = torch.stack([_item_counts(batch) for batch in batches]).sum(0).to(device)
        # The mean, because the processes' gradients are averaged too.
        return batches, self.accelerator.reduce(counts.float(), "mean")

    def compute_loss(
        self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """Weigh each loss by this batch's share of the step's tokens or boxes, so accumulating changes nothing."""
        outputs = model(**inputs, use_cache=False)
        counts = _item_counts(inputs).tolist()
        totals = counts if num_items_in_batch is None else num_items_in_batch.tolist()
        loss = 0
        for name, count, total in zip(_LOSSES, counts, totals, strict=True):
            if count:
                loss += outputs[name] * count / total
                self._metrics["train" if self.model.training else "eval"][name].append(outputs[name].item())
        return (loss, outputs) if return_outputs else loss

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        if self.args.should_save:
            folder = Path(output_dir or self.args.output_dir)
            folder.mkdir(parents=True, exist_ok=True)
            write_delta(self.model, self.processing_class, folder, torch.float32)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        restore_trainable(model or self.model, resume_from_checkpoint)
