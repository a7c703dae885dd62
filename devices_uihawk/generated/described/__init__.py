"""Apps that are drawn from the descriptions in `../apps`, with goals that do not name their route."""

from .device import DescribedDevice, DescribedTask

__all__ = ["DescribedDevice", "DescribedTask"]
