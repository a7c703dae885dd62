"""Training on TRL and PEFT. Needs the `train` extra."""

from .collator import SampleCollator
from .export import export_merged, join_heads
from .learner import learner_from
from .samples import load_samples
from .settings import parse_arguments
from .stages import StageArguments, load_for_stage, run_stage, stage_trainer
from .trainer import UIHawkTrainer

__all__ = [
    "SampleCollator",
    "StageArguments",
    "UIHawkTrainer",
    "export_merged",
    "join_heads",
    "learner_from",
    "load_for_stage",
    "load_samples",
    "parse_arguments",
    "run_stage",
    "stage_trainer",
]
