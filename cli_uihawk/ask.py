"""Answer a question about a screen."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import load_image, require_text

from .task_options import add_task_options, load_agent, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot")
    parser.add_argument("question", metavar="QUESTION")
    add_task_options(parser)


def run(options: Namespace) -> None:
    screen, question = load_image(options.image), require_text(options.question, "question")
    answer = load_agent(options).ask(screen, question)
    report(options, screen, answer, {"question": question, "answer": answer})
