"""The `--detector` option of two commands."""

from argparse import Namespace
from typing import Any


def load_detector(options: Namespace) -> Any:
    if not options.detector:
        return None
    from uihawk.detection import ElementDetector

    return ElementDetector(options.detector)
