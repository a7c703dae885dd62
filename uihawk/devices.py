"""Phones and browsers, and the loop that drives them. Needs the `devices` extra."""

from devices_uihawk import (
    AndroidDevice,
    BrowserDevice,
    Device,
    DeviceError,
    Environment,
    Policy,
    ReadOnlyBrowser,
    Run,
    find_chromium,
    run_episode,
)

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
