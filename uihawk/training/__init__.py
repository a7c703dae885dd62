"""Training on TRL and PEFT. Needs the `train` extra."""

from .collators import ConversationCollator, GroundingCollator
from .data import conversations, grounding_screens
from .deltas import export_delta, load_for_training, upper_lora
from .frozen_features import FrozenFeatures
from .phases import train
from .recipe import Recipe
from .trainer import UIHawkTrainer

__all__ = [
    "ConversationCollator",
    "FrozenFeatures",
    "GroundingCollator",
    "Recipe",
    "UIHawkTrainer",
    "conversations",
    "export_delta",
    "grounding_screens",
    "load_for_training",
    "train",
    "upper_lora",
]
