"""Stage 2 on the reader, within a budget of time."""

import hashlib
import math
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import PrinterCallback, TrainerCallback
from trl import SFTConfig

from dataset_scripts.folder import read_manifest

from ..models.fingerprints import answers_fingerprint
from ..training import StageArguments, load_for_stage, run_stage, stage_trainer

_LEARNING_RATE, _BATCH, _REHEARSAL = 7e-4, 24, 10
_BATCHES_A_MINUTE = 150  # a slower machine stops short of them
_SCREENS_KEPT = 20_000  # they have no pictures


class _Deadline(TrainerCallback):
    """Ends training in time, with the learning rate brought down by then."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._end = time.monotonic() + self._seconds * (1 - state.global_step / state.max_steps)

    def on_step_begin(self, args: Any, state: Any, control: Any, optimizer: Any, **_: Any) -> None:
        left = max(self._end - time.monotonic(), 0) / self._seconds
        for group in optimizer.param_groups:
            group["lr"] = min(group["lr"], args.learning_rate * left)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        control.should_training_stop |= time.monotonic() >= self._end


def tune(checkpoint: str, datasets: Sequence[Path], work: Path, minutes: float) -> Path:
    """Returns the folder of the result, under `work`. The same call goes on where an earlier one was stopped."""
    # A stopped run with other data would be refused, so each has a folder of its own.
    about = [answers_fingerprint(checkpoint), checkpoint, minutes, [(one, read_manifest(one)) for one in datasets]]
    folder = work / hashlib.sha256(repr(about).encode()).hexdigest()[:12]
    stage = StageArguments(
        [str(one) for one in datasets],
        checkpoint,
        tuning="heads",
        heads=["reader"],  # a step of the sense head takes about ten times as long
        rehearsal=_REHEARSAL,
        screens_kept=_SCREENS_KEPT,
        muon=True,
    )
    config = SFTConfig(
        str(folder),
        use_cpu=not torch.cuda.is_available(),
        bf16=False,
        activation_checkpointing=False,
        max_steps=math.ceil(_BATCHES_A_MINUTE * minutes),
        per_device_train_batch_size=_BATCH,
        learning_rate=_LEARNING_RATE,
        lr_scheduler_type="linear",
        warmup_steps=0.02,
        logging_strategy="no",
        save_steps=100,
        save_total_limit=1,
        report_to="none",
    )
    trainer = stage_trainer(*load_for_stage(stage, config.seed), {"navigation": 1.0}, stage, config)
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(_Deadline(60 * minutes))
    return run_stage(trainer, stage)
