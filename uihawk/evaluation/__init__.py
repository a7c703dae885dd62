"""Score a checkpoint, or any model's predictions, as the paper does. Needs the `evaluate` extra."""

from .run import evaluate
from .tables import format_tables

__all__ = ["evaluate", "format_tables"]
