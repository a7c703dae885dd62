"""Find an element, and print its box."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import find_label, load_image, require_text

from .messages import tell
from .task_options import add_task_options, check_drawing, load_agent, report, runs_the_default


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("image", metavar="IMAGE", help="a screenshot")
    parser.add_argument("query", metavar="QUERY", help="the element's text, its icon's name or its purpose")
    parser.add_argument("--exact", action="store_true", help="find only a label that says just this")
    add_task_options(parser)


def run(options: Namespace) -> None:
    screen, query = load_image(options.image), require_text(options.query, "query")
    # Such a label is the shipped checkpoint's answer too, and importing torch would take longer than all the rest.
    label = find_label(screen, query) if runs_the_default(options) else None
    if label:
        check_drawing(options)
        box, score, is_found = label, 1.0, True
    else:
        found = load_agent(options).ground(screen, query, exact=options.exact)
        box, score, is_found = found.box, found.score, found.found
    result = {"query": query, "box": box, "point": tuple(map(int, box.center)), "score": round(score, 4)}
    report(options, screen, str(box), {**result, "found": is_found}, filter(any, [box]))
    if not is_found and not any(box):
        tell(f"The model says that {query!r} is not on this screen.")
    elif not is_found:
        tell(f"{query!r} is probably not on this screen (score {score:.2f}); the box is only a guess.")
