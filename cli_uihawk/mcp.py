"""Offer the tasks and the driver's verbs to an MCP client, over standard input and output."""

from argparse import ArgumentParser, Namespace

from .device_options import add_device_options, check_device_options, open_device
from .task_options import add_model_options, agent_from, check_model_options


def add_arguments(parser: ArgumentParser) -> None:
    add_device_options(parser)
    parser.add_argument("--no-ocr", action="store_true", help="point with the model alone")
    add_model_options(parser)


def run(options: Namespace) -> None:
    check_model_options(options)
    check_device_options(options)
    from uihawk.serving import create_mcp_server

    create_mcp_server(lambda: agent_from(options), lambda: open_device(options)).run()
