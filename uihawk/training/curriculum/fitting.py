"""Train one of the small heads, whose `forward` returns its loss."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors.torch import load_file
from transformers import Trainer, TrainingArguments

from ..runs import StopOnDivergence, claim_run, final_weights, train_to_end
from ..settings import bad_settings_as_input_errors

Head = TypeVar("Head", bound=torch.nn.Module)
Batches = tuple[Sequence[Any], Callable[[Any], dict[str, Any]]]  # each batch, and what turns one into arguments
_DEFAULTS = {
    "lr_scheduler_type": "cosine",
    "warmup_steps": 0.03,
    "weight_decay": 0.05,
    "save_steps": 500,
    "logging_steps": 100,
}
_FIXED = {"per_device_train_batch_size": 1, "remove_unused_columns": False, "dataloader_pin_memory": False}


def fit(
    head: Head, folder: Path, training: dict[str, Any], inputs: dict[str, Any], batches: Callable[[], Batches]
) -> Head:
    """Resume, or load the result if it is there. `inputs` say what it learns from, and `training` how."""
    with bad_settings_as_input_errors(f"In the training of `{folder.name}`: "):
        config = TrainingArguments(
            str(folder), **{**_DEFAULTS, "save_total_limit": 1, "report_to": "none", **training, **_FIXED}
        )
    claim_run(config, inputs)
    if final_weights(folder) is None:
        dataset, collate = batches()
        trainer = Trainer(
            head, config, lambda rows: collate(dataset[rows[0]]), range(len(dataset)), callbacks=[StopOnDivergence]
        )
        trainer.model_accepts_loss_kwargs = False
        train_to_end(trainer)
    head.load_state_dict(load_file(Path(str(final_weights(folder)), "model.safetensors")))
    return head.eval()


def in_batches(examples: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [examples[start : start + size] for start in range(0, len(examples), size)]
