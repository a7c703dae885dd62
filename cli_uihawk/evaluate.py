"""Score a model, or a file of predictions, on a dataset."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from processing_uihawk import InputError

from .table_options import add_table_options
from .task_options import (
    add_model_options,
    add_request_option,
    agent_from,
    check_model_options,
    first_given,
    request_options,
)

_RULES = ("paper", "gui_odyssey", "android_control", "os_atlas", "cagui", "screenspot")
_OF_OTHER_MODELS = ("model", "planner", "dialect", "prompt", "max_pixels", "option", "no_probe", "trust_remote_code")
_OF_DATASETS = ("predictions", "split", "limit", "rule", "columns", "group_by", "batch_size")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        metavar="DATASET",
        help="a dataset folder or Hub id, a table, episodes, `generated`, `described`, `practice`, `miniwob` or `apps`",
    )
    parser.add_argument("--out", metavar="DIR", help="where to write and resume (default: outputs/evaluation/NAME)")
    parser.add_argument("--predictions", metavar="FILE", help="score these, and run no model")
    parser.add_argument("--split", help="(default: test)")
    parser.add_argument("--configs", metavar="NAME", nargs="+", help="such as qa_en (default: all)")
    parser.add_argument("--limit", metavar="N", type=int, help="only each config's first N samples or episodes")
    add_model_options(parser)
    parser.add_argument(
        "--ocr", action=BooleanOptionalAction, help="read the screens (default: as the checkpoint does)"
    )
    parser.add_argument("--history", metavar="N", type=int, help="earlier screens (default: the checkpoint's, or 4)")
    parser.add_argument(
        "--history-as", choices=("screens", "text", "none"), help="how earlier steps enter (default: the checkpoint's)"
    )
    parser.add_argument("--batch-size", metavar="N", type=int, help="samples at once (default: 8 on a GPU, else 1)")
    parser.add_argument("--rule", choices=_RULES, help="how to score (default: a benchmark's own, else paper)")
    parser.add_argument(
        "--group-by", metavar="COLUMN", nargs="+", action="extend", default=[], help="break the figures down"
    )
    add_table_options(parser)
    parser.add_argument("--iou", type=float, default=0.5, help="the threshold for grounding (default: 0.5)")
    parser.add_argument("--judge-model", metavar="NAME", help="a chat model that marks summaries")
    parser.add_argument("--judge-url", metavar="URL", help="its endpoint (default: OPENAI_BASE_URL, else OpenAI)")
    add_request_option(parser, "--judge-option")
    practice = parser.add_argument_group(
        "for `generated`, `described` and `practice`, whose configs are en and zh, and for `miniwob` and `apps`"
    )
    practice.add_argument("--policy", choices=("model", "expert", "random"), default="model", help="(practice only)")
    practice.add_argument("--seeds", metavar="N", type=int, default=1, help="tasks for each template (default: 1)")
    practice.add_argument(
        "--templates",
        metavar="NAME",
        nargs="+",
        help="kinds of task, or apps (default: all; for miniwob, the usual 35)",
    )


def run(options: Namespace) -> None:
    from uihawk import ChatEndpoint
    from uihawk.evaluation import evaluate, format_tables

    name = f"practice-{options.policy}" if options.dataset == "practice" else Path(options.dataset).resolve().stem
    out = options.out or Path("outputs", "evaluation", name)
    settings = _model_settings(options)
    # A folder of such a name is ./practice. But `generated` is a likely name for one, so there the folder comes first.
    if options.dataset in ("practice", "miniwob") or (
        options.dataset in ("generated", "described", "apps") and not Path(options.dataset).exists()
    ):
        results = _run_closed_loop(options, out, settings)
    elif options.policy != "model" or options.seeds != 1 or options.templates:
        raise InputError("--policy, --seeds and --templates go with `uihawk evaluate practice` or `miniwob`.")
    else:
        judge = None
        if options.judge_model:
            asked = request_options(options.judge_option)
            judge = ChatEndpoint.secondary(
                "judge", options.judge_model, options.judge_url, options.base_url, options=asked
            )
        settings |= {name: getattr(options, name) for name in (*_OF_DATASETS, "configs", "box_format", "coordinates")}
        results = evaluate(options.dataset, out, iou_threshold=options.iou, judge=judge, **settings)
    if results:
        print(f"{format_tables(results)}\nThe results and their pages are in {out}.")


def _model_settings(options: Namespace) -> dict[str, Any]:
    """A checkpoint alone is left for the evaluation to load, which it does only if there is work to do."""
    check_model_options(options)
    if not (flag := first_given(options, *_OF_OTHER_MODELS)):
        return {
            name: getattr(options, name) for name in ("checkpoint", "ocr", "history", "history_as", "device", "dtype")
        }
    if options.predictions or options.policy != "model":
        raise InputError(f"No model is run with --predictions or a scripted --policy, so they take no {flag}.")
    if options.history_as:
        raise InputError(f"--history-as is for a UI-Hawk checkpoint alone, so it does not go with {flag}.")
    return {"agent": agent_from(options, cache_size=max(8, (options.history or 0) + 2)), "history": options.history}


def _run_closed_loop(options: Namespace, out: str | Path, settings: dict[str, Any]) -> dict[str, Any] | None:
    from uihawk.evaluation.generated import evaluate_generated
    from uihawk.evaluation.miniwob import evaluate_miniwob
    from uihawk.evaluation.practice import evaluate_practice
    from uihawk.evaluation.real_apps import evaluate_real_apps

    if refused := first_given(
        options, "predictions", "split", "limit", "judge_model", "columns", "group_by", "batch_size"
    ):
        raise InputError(f"`{options.dataset}` runs the apps, and takes no {refused}.")
    chosen = {"languages": options.configs, "templates": options.templates}
    settings = {**settings, **{name: value for name, value in chosen.items() if value}}
    if options.dataset == "practice":
        return evaluate_practice(out, policy=options.policy, seeds=options.seeds, **settings)
    if options.dataset in ("generated", "described"):
        if options.templates or options.policy != "model":
            raise InputError(f"`{options.dataset}` takes no --templates or --policy; ask for more apps with --seeds.")
        return evaluate_generated(out, seeds=options.seeds, described=options.dataset == "described", **settings)
    if options.dataset == "apps":
        if options.configs or options.policy != "model" or options.seeds != 1:
            raise InputError("`apps` takes no --configs, --policy or --seeds; choose the apps with --templates.")
        return evaluate_real_apps(out, **settings)
    if options.configs or options.policy != "model":
        raise InputError("`miniwob` takes no --configs or --policy; choose its tasks with --templates.")
    return evaluate_miniwob(out, seeds=options.seeds, **settings)
