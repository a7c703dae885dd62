"""Find an element, and print its box."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import load_image, require_text

from .messages import tell
from .task_options import add_task_options, load_agent, report


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot")
    parser.add_argument("query", metavar="QUERY", help="the element's text, its icon's name or its purpose")
    parser.add_argument("--exact", action="store_true", help="find only a label that says just this")
    add_task_options(parser)


def run(options: Namespace) -> None:
    screen, query = load_image(options.image), require_text(options.query, "query")
    found = load_agent(options).ground(screen, query, exact=options.exact)
    result = {"query": query, "box": found.box, "point": found.point, "score": round(found.score, 4)}
    report(options, screen, str(found.box), {**result, "found": found.found}, filter(any, [found.box]))
    if not found.found and not any(found.box):
        tell(f"The model says that {query!r} is not on this screen.")
    elif not found.found:
        tell(f"{query!r} is probably not on this screen (score {found.score:.2f}); the box is only a guess.")
