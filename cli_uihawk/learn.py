"""Explore an app, and tune a model that knows its way around it."""

from argparse import ArgumentParser, Namespace

from processing_uihawk import InputError
from utils_uihawk import locked

from .device_options import add_crawl_options, check_device_options, explore
from .task_options import add_request_option, first_given, request_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", required=True, help="the folder to write, or to go on with")
    add_crawl_options(parser, steps=None, minutes=12)
    parser.add_argument("--tune-minutes", metavar="N", type=float, default=10, help="tune for so many (default: 10)")
    parser.add_argument("--checkpoint", help="the model to start from (default: the shipped one)")
    about = "your own recorded episodes, or a dataset of them, to mix in"
    parser.add_argument("--episodes", metavar="DIR", nargs="+", default=[], help=about)
    chat = parser.add_argument_group("a chat model that adds wordings, whose key is in OPENAI_API_KEY")
    chat.add_argument("--model", metavar="NAME", help="its name (default: only templates)")
    chat.add_argument("--base-url", metavar="URL", help="its endpoint (default: OPENAI_BASE_URL, else OpenAI)")
    add_request_option(chat)


def run(options: Namespace) -> None:
    check_device_options(options)
    if not options.model and (flag := first_given(options, "base_url", "option")):
        raise InputError(f"{flag} goes with --model NAME, the model's name at that endpoint.")
    from uihawk import ChatEndpoint
    from uihawk.learning import learn

    chat = options.model and ChatEndpoint(options.model, options.base_url, options=request_options(options.option))
    with locked(options.out):
        summary = learn(
            lambda folder: print(explore(options, folder)),
            options.out,
            checkpoint=options.checkpoint,
            minutes=options.tune_minutes,
            episodes=options.episodes,
            chat=chat or None,
        )
    print(summary)
