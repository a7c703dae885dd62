"""Folders for `hf upload`, which work for people who have not installed this package. Needs the `train` extra."""

from .metrics import write_metric
from .model import write_model

__all__ = ["write_metric", "write_model"]
