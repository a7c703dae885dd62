"""TRL's `SFTTrainer`, with the box loss and the tasks' metrics."""

from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor
from trl import SFTConfig, SFTTrainer

from .collators import IGNORED

_LOSSES = ("lm_loss", "box_loss")


class UIHawkTrainer(SFTTrainer):
    """Trains whatever requires a gradient, on the language loss and the box loss, which it logs apart.

    The stock trainer bypasses the model's `forward`, and with it the box loss.

    Args:
        task_metrics: Called with the model at each evaluation; what it returns is logged with the loss.
    """

    def __init__(
        self,
        model: Any,
        args: SFTConfig,
        data_collator: Any,
        *,
        task_metrics: Callable[[Any], dict[str, float]] | None = None,
        **kwargs: Any,
    ) -> None:
        args.remove_unused_columns, args.prediction_loss_only, args.label_names = False, True, ["labels"]
        args.dataset_kwargs = {"skip_prepare_dataset": True}
        args.dataloader_pin_memory = args.dataloader_pin_memory and torch.cuda.is_available()
        if args.ddp_find_unused_parameters is None:
            args.ddp_find_unused_parameters = model.config.box_head == "pointer"  # idle in a batch without boxes
        kwargs["processing_class"] = kwargs.get("processing_class") or data_collator.processor
        super().__init__(model, args, data_collator, **kwargs)
        self.loss_is_scaled_for_ga = True
        self._task_metrics, self._count_boxes = task_metrics, model.box_head.count_boxes

    def _item_counts(self, batch: dict[str, Any]) -> Tensor:
        """How many answer tokens and how many boxes the two losses average over."""
        tokens = int((batch["labels"][:, 1:] != IGNORED).sum()) if "labels" in batch else 0
        return torch.tensor([tokens, self._count_boxes(batch.get("labels"), batch.get("box_labels"))])

    def _get_num_items_in_batch(self, batch_samples: list[Any], device: Any) -> Any:
        if not batch_samples or not self.model.training:
            return None
        counts = torch.stack([self._item_counts(batch) for batch in batch_samples]).sum(0).to(device)
        # The mean, because the processes' gradients are averaged too.
        return self.accelerator.reduce(counts.float(), "mean")

    def get_batch_samples(self, epoch_iterator: Iterator[Any], num_batches: int, device: Any) -> tuple[list[Any], Any]:
        self.model.train()  # an evaluation may have come just before
        return super().get_batch_samples(epoch_iterator, num_batches, device)

    def compute_loss(
        self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """Weigh each loss by this batch's share of the step's tokens or boxes, so accumulating changes nothing."""
        outputs = model(**inputs, use_cache=False)
        counts = self._item_counts(inputs).tolist()
        totals = counts if num_items_in_batch is None else num_items_in_batch.tolist()
        loss = 0
        for name, count, total in zip(_LOSSES, counts, totals, strict=True):
            if name in outputs:
                loss += outputs[name] * count / (total or 1)
            if count:
                self._metrics["train" if self.model.training else "eval"][name].append(outputs[name].item())
        return (loss, outputs) if return_outputs else loss

    def evaluation_loop(self, *args: Any, **kwargs: Any) -> Any:
        output = super().evaluation_loop(*args, **kwargs)
        # Under FSDP no process holds the whole model.
        if self._task_metrics is not None and not self.is_fsdp_enabled:
            prefix = kwargs.get("metric_key_prefix", "eval")
            with self.accelerator.autocast():
                figures = self._task_metrics(self.accelerator.unwrap_model(self.model))
            output.metrics.update({f"{prefix}_{name}": value for name, value in figures.items()})
        return output
