"""Phones and browsers, and the loop that drives them. Needs the `devices` extra, and no torch."""

from .android import AndroidDevice
from .browser import BrowserDevice
from .chromium import find_chromium
from .device import Device, DeviceError, Environment
from .loop import Policy, Run, run_episode
from .read_only import ReadOnlyBrowser

__all__ = [
    "AndroidDevice",
    "BrowserDevice",
    "Device",
    "DeviceError",
    "Environment",
    "Policy",
    "ReadOnlyBrowser",
    "Run",
    "find_chromium",
    "run_episode",
]
