"""Lines for the user that are not a command's result."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager


def tell(message: object) -> None:
    print(f"uihawk: {message}", file=sys.stderr)


@contextmanager
def plain_warnings() -> Iterator[None]:
    """Show a warning as one line, without Python's file name and source."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: tell(message)
        yield
