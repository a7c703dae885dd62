"""Score a checkpoint, or any model's predictions, as the paper does. Needs the `evaluate` extra."""

from .practice import evaluate_practice
from .run import evaluate
from .tables import format_tables

__all__ = ["evaluate", "evaluate_practice", "format_tables"]
