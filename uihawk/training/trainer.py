"""TRL's `SFTTrainer`, on the model's own loss and with the tasks' metrics."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import torch
from datasets import IterableDataset
from torch import Tensor
from transformers import AutoProcessor
from trl import SFTConfig, SFTTrainer

from processing_uihawk import InputError

from ..loading.checkpoints import load_checkpoint
from .cards import Card, may_rewrite
from .collator import IGNORED, SampleCollator
from .export import restore_trainable, write_delta
from .muon import Muon
from .rehearsal import Rehearsal
from .runs import StopOnDivergence
from .sampler import ScreenSampler
from .samples import EVERY_TASK, fitted, load_samples, stored_samples
from .settings import check_supported
from .tuning import freeze_absence, heads_of, screens_stay_valid, train_by_default, without_adapter

REHEARSAL = 24
_LOSSES = ("lm_loss", "box_loss", "reading_loss", "drift_loss")
SCREENS_KEPT = 96  # of up to 20 MB
_VECTORS_KEPT = 64  # times as many as the agent keeps


class UIHawkTrainer(SFTTrainer):
    """Is called as `SFTTrainer` is, which would bypass the model's `forward` and so every loss but the tokens'.

    It trains whatever requires a gradient. In a model that it loads by name, that is the heads and the language
    model, without the layers that the pointer head reads. The datasets hold samples, episodes or conversations.

    Args:
        rehearsal: With each batch, hold the reader to its earlier opinions of so many samples from other apps.
        task_metrics: Called with the model at each evaluation; what it returns is logged with the loss.
        saves_deltas: Save checkpoints as deltas on the model's base, and not in PEFT's or transformers' form.
        screens_kept: So many screens stay in memory with what frozen weights have made of them.
        by_screen: Keep the samples of one screen or episode together, which is much faster for `box` and `senses`.
        muon: Optimize with Muon, in place of `optim`.
    """

    optimizer: Any

    def __init__(
        self,
        model: Any,
        args: SFTConfig | None = None,
        data_collator: Any = None,
        train_dataset: Any = None,
        eval_dataset: Any = None,
        processing_class: Any = None,
        *,
        rehearsal: int = REHEARSAL,
        task_metrics: Callable[[Any], dict[str, float]] | None = None,
        saves_deltas: bool = False,
        screens_kept: int = SCREENS_KEPT,
        by_screen: bool = False,
        muon: bool = False,
        **kwargs: Any,
    ) -> None:
        args = args or SFTConfig("uihawk-SFT", use_cpu=not torch.cuda.is_available(), bf16=torch.cuda.is_available())
        check_supported(args)
        self.card = Card.of(train_dataset)
        if isinstance(model, str | Path):
            model = train_by_default(
                load_checkpoint(Path(model).resolve() if Path(model).exists() else model, "cpu", "float32")[0]
            )
        processor = processing_class or getattr(data_collator, "processor", None)
        processor = processor or AutoProcessor.from_pretrained(model.name_or_path, trust_remote_code=False)
        if lora := kwargs.get("peft_config"):  # which would freeze the heads
            lora.modules_to_save = list(dict.fromkeys([*(lora.modules_to_save or ()), *heads_of(model).values()]))
        if data_collator is None or isinstance(data_collator, SampleCollator):
            train_dataset = _as_samples(train_dataset, "train", processor, args)
            if isinstance(eval_dataset, Mapping):
                eval_dataset = {name: _as_samples(one, name, processor, args) for name, one in eval_dataset.items()}
            else:
                eval_dataset = _as_samples(eval_dataset, "validation", processor, args)

        args.remove_unused_columns, args.prediction_loss_only, args.label_names = False, True, []
        args.dataset_kwargs, args.assistant_only_loss = {"skip_prepare_dataset": True}, False  # the collator does both
        args.dataloader_pin_memory = args.dataloader_pin_memory and torch.cuda.is_available()
        if args.ddp_find_unused_parameters is None:
            args.ddp_find_unused_parameters = model.box_head.takes_box_labels  # its heads take turns
        if args.neftune_noise_alpha and model.box_head.takes_box_labels:
            raise InputError(
                "`neftune_noise_alpha` is not supported, as this box head reads embeddings outside of a batch."
            )
        collator = data_collator or SampleCollator(processor)
        super().__init__(model, args, collator, train_dataset, eval_dataset, processor, **kwargs)
        self.can_return_loss, plain = True, without_adapter(self.model)
        if isinstance(collator, SampleCollator):
            if isinstance(train_dataset, IterableDataset) or not any(train_dataset["is_absent"]):
                freeze_absence(self.model)
            if screens_stay_valid(plain) and not self.args.dataloader_num_workers:
                self.data_collator = SampleCollator(processor, screens_kept, collator.encode, plain.config.has_reader)
            if collator.encode:  # it runs the model, so it has to stay in this process
                self.args.dataloader_num_workers, self.args.dataloader_persistent_workers = 0, False
                self.args.dataloader_prefetch_factor = self.args.dataloader_multiprocessing_context = None
        plain.sentence_encoder.capacity, self._by_screen, self._uses_muon = _VECTORS_KEPT, by_screen, muon
        self._rehearsal = Rehearsal(plain, processor, rehearsal) if rehearsal and plain.config.has_reader else None
        # FSDP wants one dtype in a unit; and only under autocast can a resampler in fp32 sit between bf16 backbones.
        trains_resampler = any(weight.requires_grad for name, weight in model.named_parameters() if "resampler" in name)
        if self.is_fsdp_enabled or (trains_resampler and not args.bf16 and not args.fp16):
            self.model.float()
        self.add_callback(StopOnDivergence)
        self.loss_is_scaled_for_ga, self._saves_deltas = True, saves_deltas
        self._task_metrics, self._count_boxes = task_metrics, model.box_head.count_boxes

    def create_optimizer(self, *args: Any, **kwargs: Any) -> Any:
        if self._uses_muon and self.optimizer is None:
            self.optimizer = Muon(self.model.parameters(), self.args.learning_rate, self.args.weight_decay)
        return super().create_optimizer(*args, **kwargs)

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        if not self._by_screen:
            return super()._get_train_sampler(train_dataset)
        return ScreenSampler(list((train_dataset or self.train_dataset)["screen"]), self.args.seed)

    def _item_counts(self, batch: dict[str, Any]) -> Tensor:
        """How many answer tokens, boxes and requests each of the losses averages over."""
        tokens, requests = (
            int((batch["labels"][:, 1:] != IGNORED).sum()) if "labels" in batch else 0,
            batch.get("requests", ()),
        )
        labelled = sum(bool(one.label) for one in requests) if self.model.config.reading_heads else 0
        boxes = self._count_boxes(batch.get("labels"), batch.get("box_labels"))
        return torch.tensor([tokens, boxes, labelled, sum(one.is_for_reader for one in requests)])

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
        """Weigh each loss by this batch's share of the step's items, so that accumulating changes nothing."""
        counts, extras = self._item_counts(inputs).tolist(), {}
        if self._rehearsal and self.model.training and counts[-1]:
            seed = [self.args.seed, self.state.global_step, [one.text for one in inputs["requests"]]]
            extras["rehearsal"] = self._rehearsal.batch(repr(seed), self.args.device)
        outputs = model(**inputs, **extras, use_cache=False)
        totals = counts if num_items_in_batch is None else num_items_in_batch.tolist()
        loss = 0
        for name, count, total in zip(_LOSSES, counts, totals, strict=True):
            if name in outputs:
                loss += outputs[name] * count / (total or 1)
            if count and name in outputs:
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
        if self.args.should_save and may_rewrite(self.args.output_dir):  # TRL calls this with every checkpoint
            self.card.write(self.args.output_dir, self, self.state)

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        folder = output_dir or self.args.output_dir
        writes_card = self.args.should_save and may_rewrite(folder)  # asked first, as PEFT adds to any card
        super().save_model(output_dir, _internal_call)
        if writes_card:
            self.card.write(folder, self, self.state)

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


def _as_samples(dataset: Any, split: str, processor: Any, args: Any) -> Any:
    folder, limit = Path(args.output_dir, "screens"), getattr(args, "max_length", None)
    if isinstance(dataset, Mapping) and split in dataset:
        dataset = dataset[split]
    if dataset is None or {"sample", "history"} <= set(getattr(dataset, "column_names", None) or ()):
        return dataset
    if not isinstance(dataset, IterableDataset):
        return load_samples([dataset], EVERY_TASK, processor, folder, split=split, max_length=limit, seed=args.seed)[0]

    def streamed() -> Iterator[Any]:
        samples = stored_samples(dataset, "", folder, random.Random(args.seed))
        yield from filter(None, (fitted(sample, processor, limit, Counter()) for sample in samples))

    return IterableDataset.from_generator(streamed)
