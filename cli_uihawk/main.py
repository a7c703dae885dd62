"""The entry point."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .faults import run_plainly

# Each command, with the extra that it needs.
_COMMANDS = {
    **dict.fromkeys(["ground", "refer", "ask", "summarize", "navigate"], ""),
    **{"run": "devices", "learn": "train", "demo": "demo", "data": "evaluate", "curate": "all", "init": ""},
    **{"evaluate": "evaluate", "compare": "evaluate", "bench": "", "serve": "serve", "mcp": "serve", "hub": "all"},
}


def main(arguments: Sequence[str] | None = None) -> int:
    if not sys.stderr.isatty():  # in a log, the bars of a model's loading would bury a message
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    gc.set_threshold(100_000)  # or the collector keeps pausing the import of torch
    verdicts: list[int | None] = []
    return run_plainly(lambda: verdicts.append(_run(arguments))) or verdicts[0] or 0


def _run(arguments: Sequence[str] | None) -> int | None:
    """A command returns 1 if it worked, and its answer is no."""
    from processing_uihawk import InputError  # here, so that Ctrl-C is caught from the start
    from utils_uihawk import text_encoding

    parser = argparse.ArgumentParser("uihawk", description="A vision-language agent for phone screens.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in _COMMANDS:
        module = import_module(f"{__package__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        with text_encoding(vars(options).pop("encoding", None)):
            return options.run(options)
    except ModuleNotFoundError as error:
        if not (extra := _COMMANDS[options.command]):
            raise
        raise InputError(f'{error.name} is not installed; in a clone, run: pip install ".[{extra}]"') from None
