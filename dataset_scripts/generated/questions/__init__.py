"""Questions and summaries about screens that are laid out without a browser."""

from .rows import question_rows

__all__ = ["question_rows"]
