"""Describe a screen in a sentence."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import load_image

from .task_options import add_task_options, load_agent, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot")
    add_task_options(parser)


def run(options: Namespace) -> None:
    screen = load_image(options.image)
    summary = load_agent(options).summarize(screen)
    report(options, screen, summary, {"summary": summary})
