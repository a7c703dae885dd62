"""Stage 2 on the reading heads, within a budget of time."""

import hashlib
import math
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import PrinterCallback, TrainerCallback
from trl import SFTConfig

from dataset_scripts.folder import read_manifest
from modeling_uihawk import UIHawkConfig

from ..models.fingerprints import answers_fingerprint
from ..training import StageArguments, load_for_stage, run_stage, stage_trainer


class _Spell(NamedTuple):
    head: str
    share: float  # of the time
    learning_rate: float
    batches_a_minute: int  # on two cores; a slower machine stops short of them


# The reader comes last, as it reads the sense head's opinions.
_SPELLS = (_Spell("senses", 0.15, 3e-4, 30), _Spell("reader", 0.85, 7e-4, 90))
_BATCH, _REHEARSAL = 24, 16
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
    heads = UIHawkConfig.from_pretrained(Path(checkpoint).expanduser().as_posix()).reading_heads
    for spell in (one for one in _SPELLS if one.head in heads):
        stage = StageArguments(
            [str(one) for one in datasets],
            checkpoint,
            tuning="heads",
            heads=[spell.head],
            rehearsal=_REHEARSAL,
            screens_kept=_SCREENS_KEPT,
        )
        config = SFTConfig(
            str(folder / spell.head),
            use_cpu=not torch.cuda.is_available(),
            bf16=False,
            activation_checkpointing=False,
            max_steps=math.ceil(spell.batches_a_minute * spell.share * minutes),
            per_device_train_batch_size=_BATCH,
            learning_rate=spell.learning_rate,
            lr_scheduler_type="linear",
            warmup_steps=0.05,
            logging_strategy="no",
            save_steps=100,
            save_total_limit=1,
            report_to="none",
        )
        trainer = stage_trainer(*load_for_stage(stage, config.seed), {"navigation": 1.0}, stage, config)
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(_Deadline(60 * minutes * spell.share))
        checkpoint = str(run_stage(trainer, stage))
        del trainer  # before the next one loads its model
    return Path(checkpoint)
