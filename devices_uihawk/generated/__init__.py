"""Apps that are generated from a grammar, each with a task, an expert and a check. They need npm on first use."""

from .device import GeneratedDevice, GeneratedTask

__all__ = ["GeneratedDevice", "GeneratedTask"]
