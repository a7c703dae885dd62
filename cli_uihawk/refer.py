"""Say what is in a box."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import Box, load_image

from .task_options import add_task_options, load_agent, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot")
    parser.add_argument("box", metavar="BOX", nargs="+", help="x1,y1,x2,y2 in pixels")
    add_task_options(parser)


def run(options: Namespace) -> None:
    screen = load_image(options.image)
    box = Box.parse(" ".join(options.box)).require_inside(screen.size)
    answer = load_agent(options).refer(screen, box)
    report(options, screen, answer, {"box": box, "answer": answer}, [box])
