"""Phones and browsers, and the loop that drives them. Needs the `devices` extra."""

from dataset_scripts.chromium import find_chromium
from processing_uihawk.device import Device, DeviceError

from .android import AndroidDevice
from .browser import BrowserDevice
from .loop import Policy, Run, run_episode

__all__ = [
    "AndroidDevice",
    "BrowserDevice",
    "Device",
    "DeviceError",
    "Policy",
    "Run",
    "find_chromium",
    "run_episode",
]
