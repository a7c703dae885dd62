"""The paper's metrics as `evaluate` modules: `evaluate.load(evaluate_metrics.path("cider"))`."""

from pathlib import Path

from processing_uihawk import InputError

__all__ = ["NAMES", "path"]

NAMES = ("ui_grounding", "screen_qa", "cider", "action_matching", "summary_judge")


def path(name: str) -> str:
    """The module's folder, for `evaluate.load`."""
    if name not in NAMES:
        raise InputError(f"There is no metric {name!r}; choose from {', '.join(NAMES)}.")
    return str(Path(__file__).parent / name)
