"""What the commands that drive a device share."""

from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uihawk.devices import Device


def add_device_options(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--serial", help="an Android device (default: the only one that is connected)")
    which.add_argument("--url", help="a web page or HTML file, in a phone-sized browser")
    which.add_argument("--practice", nargs="?", const="en", choices=("en", "zh"), help="the synthetic practice apps")
    parser.add_argument("--seed", type=int, default=0, help="the practice apps' look and content (default: 0)")
    parser.add_argument("--show", action="store_true", help="open the browser's window")


def open_device(options: Namespace) -> AbstractContextManager["Device"]:
    from uihawk.devices import AndroidDevice, BrowserDevice
    from uihawk.practice import PracticeDevice, practice_task

    if options.practice:
        return PracticeDevice(practice_task("open_about", options.seed, options.practice), headless=not options.show)
    if options.url is not None:
        return BrowserDevice(options.url, headless=not options.show)
    return nullcontext(AndroidDevice(options.serial))
