"""What the commands that drive a device share."""

import math
import re
from argparse import ArgumentParser, Namespace
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from processing_uihawk import InputError

from .task_options import first_given

if TYPE_CHECKING:
    from uihawk.devices import Device


def add_device_options(parser: ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--serial", help="an Android device (default: the only one that is connected)")
    which.add_argument("--url", help="a web page or HTML file, in a phone-sized browser")
    which.add_argument("--practice", nargs="?", const="en", choices=("en", "zh"), help="the synthetic practice apps")
    parser.add_argument("--seed", type=int, default=0, help="the practice apps' look and content (default: 0)")
    parser.add_argument("--show", action="store_true", help="open the browser's window")
    parser.add_argument("--viewport", metavar="WxH", help="the browser's size, in CSS pixels (default: 393x851)")
    parser.add_argument("--storage-state", metavar="FILE", help="a login that Playwright has saved, for --url")


def add_crawl_options(parser: ArgumentParser, steps: int | None, minutes: float | None) -> None:
    add_device_options(parser)
    for flag, kind, default in (("--steps", int, steps), ("--minutes", float, minutes)):
        parser.add_argument(flag, metavar="N", type=kind, help=f"explore for so many (default: {default or 'any'})")
    about = "the app is a throwaway copy, so also tap save, delete, send and the like"
    parser.add_argument("--allow-destructive", action="store_true", help=about)
    parser.set_defaults(budget={"steps": steps, "minutes": minutes})


def explore(options: Namespace, out: str | Path) -> str:
    """A budget that is given replaces the default one."""
    from dataset_scripts.curation import crawl

    given = {"steps": options.steps, "minutes": options.minutes}
    if not all(0 <= value < math.inf for value in given.values() if value is not None):
        raise InputError("--steps and --minutes are numbers, zero or more.")
    budget = options.budget if set(given.values()) == {None} else given
    with open_device(options, explores=True) as device:
        return crawl(device, out, **budget, allow_destructive=options.allow_destructive)


def check_device_options(options: Namespace) -> None:
    if options.url is None and (flag := first_given(options, "viewport", "storage_state")):
        raise InputError(f"{flag} goes with --url.")
    _size(options.viewport)


def _size(viewport: str | None) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{3,4})\s*[x×,]\s*(\d{3,4})\s*", viewport or "393x851", re.IGNORECASE)
    if found is None or not all(100 <= int(side) <= 4000 for side in found.groups()):
        raise InputError(f"A viewport looks like 393x851, with sides from 100 to 4000; not {viewport!r:.40}.")
    return int(found[1]), int(found[2])


def open_device(options: Namespace, *, explores: bool = False) -> AbstractContextManager["Device"]:
    from uihawk.devices import AndroidDevice, BrowserDevice, ReadOnlyBrowser
    from uihawk.practice import PracticeDevice, practice_task

    check_device_options(options)
    if options.practice:
        return PracticeDevice(practice_task("open_about", options.seed, options.practice), headless=not options.show)
    if options.url is not None:
        browser = partial(ReadOnlyBrowser, throwaway=options.allow_destructive) if explores else BrowserDevice
        return browser(
            options.url, size=_size(options.viewport), headless=not options.show, storage_state=options.storage_state
        )
    return nullcontext(AndroidDevice(options.serial))
