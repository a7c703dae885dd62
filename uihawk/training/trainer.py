"""TRL's `SFTTrainer`, with the box loss and the tasks' metrics."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from trl import SFTConfig, SFTTrainer

from processing_uihawk import InputError

from .collator import IGNORED
from .export import restore_trainable, write_delta
from .runs import StopOnDivergence

_LOSSES = ("lm_loss", "box_loss")


class UIHawkTrainer(SFTTrainer):
    """Trains whatever requires a gradient, on the language loss and the box loss, which it logs apart.

    The stock trainer bypasses the model's `forward`, and with it the box loss.

    Args:
        task_metrics: Called with the model at each evaluation; what it returns is logged with the loss.
        saves_deltas: Save checkpoints as deltas on the model's base, and not in PEFT's or transformers' form.
    """

    def __init__(
        self,
        model: Any,
        args: SFTConfig,
        data_collator: Any,
        *,
        task_metrics: Callable[[Any], dict[str, float]] | None = None,
        saves_deltas: bool = False,
        **kwargs: Any,
    ) -> None:
        args.remove_unused_columns, args.prediction_loss_only, args.label_names = False, True, ["labels"]
        args.dataset_kwargs, args.assistant_only_loss = {"skip_prepare_dataset": True}, False  # the collator does both
        args.dataloader_pin_memory = args.dataloader_pin_memory and torch.cuda.is_available()
        if args.ddp_find_unused_parameters is None:
            args.ddp_find_unused_parameters = model.box_head.takes_box_labels  # idle in a batch without them
        if args.neftune_noise_alpha and model.box_head.takes_box_labels:
            raise InputError(
                "`neftune_noise_alpha` is not supported, as this box head reads embeddings outside of a batch."
            )
        if features := getattr(data_collator, "features", None):
            if any(weight.requires_grad for weight in features.model.history_encoder.vision_model.parameters()):
                raise InputError("Features are cached, so the vision encoder must be frozen.")
            # The collator runs the model, so it has to stay in this process.
            args.dataloader_num_workers, args.dataloader_persistent_workers = 0, False
            args.dataloader_prefetch_factor = args.dataloader_multiprocessing_context = None
        kwargs["processing_class"] = kwargs.get("processing_class") or data_collator.processor
        super().__init__(model, args, data_collator, **kwargs)
        # FSDP wants one dtype in a unit; and only under autocast can a resampler in fp32 sit between bf16 backbones.
        trains_resampler = any(weight.requires_grad for name, weight in model.named_parameters() if "resampler" in name)
        if self.is_fsdp_enabled or (trains_resampler and not args.bf16 and not args.fp16):
            self.model.float()
        self.add_callback(StopOnDivergence)
        self.loss_is_scaled_for_ga, self._saves_deltas = True, saves_deltas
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

    def _determine_best_metric(self, metrics: dict[str, float], trial: Any) -> bool:
        try:
            return super()._determine_best_metric(metrics, trial)
        except KeyError:  # which configs there are is known only now
            raise InputError(f"`metric_for_best_model` must be one of {', '.join(metrics)}.") from None

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        if not Path(self.args.output_dir, "README.md").exists():  # TRL writes one with every checkpoint
            super().create_model_card(*args, **kwargs)

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        if not self._saves_deltas:
            super()._save(output_dir, state_dict)
        elif self.args.should_save:
            folder = Path(output_dir or self.args.output_dir)
            folder.mkdir(parents=True, exist_ok=True)
            write_delta(self.model, self.processing_class, folder, torch.float32)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        if self._saves_deltas:
            restore_trainable(model or self.model, resume_from_checkpoint)
        else:
            super()._load_from_checkpoint(resume_from_checkpoint, model)
