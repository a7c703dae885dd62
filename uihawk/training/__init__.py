"""Training on TRL and PEFT. Needs the `train` extra."""

from .phases import train
from .recipe import Recipe
from .samples import SampleCollator, load_samples
from .stages import StageArguments, load_for_stage, run_stage, stage_trainer
from .trainer import UIHawkTrainer
from .tuning import export_merged

__all__ = [
    "Recipe",
    "SampleCollator",
    "StageArguments",
    "UIHawkTrainer",
    "export_merged",
    "load_for_stage",
    "load_samples",
    "run_stage",
    "stage_trainer",
    "train",
]
