"""Make training data from your own apps."""

from argparse import ArgumentParser, Namespace
from contextlib import nullcontext

from utils_uihawk import locked

from .detector_option import load_detector
from .device_options import add_crawl_options, explore
from .messages import tell
from .ports import require_free
from .table_options import add_encoding_option
from .task_options import add_request_option, first_given, request_options

_STEPS = {
    "crawl": "walk through an app, saving screens and their element trees",
    "annotate": "find each screenshot's elements, and write its screen annotation",
    "dedupe": "copy the screenshots that are no duplicates",
    "label": "write samples: for text by template, and the rest by a vision model",
    "review": "correct the samples in a browser, and run the acceptance check",
}


def add_arguments(parser: ArgumentParser) -> None:
    steps = parser.add_subparsers(dest="step", metavar="STEP", required=True)
    crawl, annotate, dedupe, label, review = (
        steps.add_parser(name, help=about, description=about) for name, about in _STEPS.items()
    )
    for step in (annotate, dedupe, label, review):
        step.add_argument("folder", metavar="IN", help="a folder of screenshots")
        add_encoding_option(step)
    for step in (crawl, dedupe):
        step.add_argument("--out", metavar="OUT", required=True, help="the folder to write, or to go on with")
    add_crawl_options(crawl, steps=100, minutes=None)
    annotate.add_argument("--source", choices=("auto", "tree", "ocr", "detector"), default="auto")
    annotate.add_argument("--detector", metavar="DIR", help="an RT-DETR from examples/train_detector.py")
    annotate.add_argument("--csv", metavar="FILE", help="convert a file of the Screen Annotation dataset instead")
    annotate.add_argument("--redo", action="store_true", help="replace the annotations that are there")
    dedupe.add_argument(
        "--status-bar", type=float, default=0.08, help="of the shorter side (default: 0.08; 0 for web pages)"
    )
    label.add_argument("--model", metavar="NAME", help="a vision model (default: only templates)")
    label.add_argument("--base-url", metavar="URL", help="its endpoint (default: OPENAI_BASE_URL, else OpenAI)")
    add_request_option(label)
    label.add_argument("--timeout", metavar="SECONDS", type=float, default=120, help="for a request (default: 120)")
    label.add_argument("--language", choices=("en", "zh"), help="(default: each screen's own)")
    label.add_argument("--concurrency", metavar="N", type=int, default=4, help="requests at a time (default: 4)")
    label.add_argument("--dry-run", action="store_true", help="only count the calls")
    review.add_argument("--port", metavar="N", type=int, default=7861, help="(default: 7861)")


def run(options: Namespace) -> None:
    # Reviewers work beside the other steps, and each of their decisions takes a lock of its own.
    is_shared = options.step == "review" or getattr(options, "dry_run", False)
    with nullcontext() if is_shared else locked(options.out if "out" in options else options.folder):
        _run_step(options)


def _run_step(options: Namespace) -> None:
    import dataset_scripts.curation as curation

    if options.step == "crawl":
        print(explore(options, options.out))
    elif options.step == "annotate" and options.csv:
        print(curation.convert_screen_annotation(options.csv, options.folder))
    elif options.step == "annotate":
        print(
            curation.annotate(options.folder, source=options.source, detector=load_detector(options), redo=options.redo)
        )
    elif options.step == "dedupe":
        print(curation.dedupe(options.folder, options.out, status_bar=options.status_bar))
    elif options.step == "label":
        chat = None
        if options.model:
            from uihawk import ChatEndpoint

            chat = ChatEndpoint(
                options.model, options.base_url, options=request_options(options.option), timeout=options.timeout
            )
        elif flag := first_given(options, "base_url", "option"):
            tell(f"{flag} has no effect without --model NAME, so only templates are used.")
        settings = {name: getattr(options, name) for name in ("language", "concurrency", "dry_run")}
        print(curation.label(options.folder, chat, **settings))
    else:
        from spaces_demo import serve_review

        require_free("127.0.0.1", options.port)
        serve_review(options.folder, options.port).block_thread()
