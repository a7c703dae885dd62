"""From an app to a model that knows its way around it. Needs the `train` extra."""

from .run import learn

__all__ = ["learn"]
