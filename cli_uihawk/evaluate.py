"""Score a checkpoint, or a file of predictions, on a dataset."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .task_options import add_model_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset", metavar="DATASET", help="a dataset folder or Hub id, a JSONL or CSV file, or episodes"
    )
    parser.add_argument("--out", metavar="DIR", help="where to write and resume (default: outputs/evaluation/NAME)")
    parser.add_argument("--predictions", metavar="FILE", help="score these, and run no model")
    parser.add_argument("--split", help="(default: test)")
    parser.add_argument("--configs", metavar="NAME", nargs="+", help="such as qa_en (default: all)")
    parser.add_argument("--limit", metavar="N", type=int, help="only each config's first N samples or episodes")
    add_model_options(parser)
    parser.add_argument("--ocr", action="store_true", help="let OCR help to point (default: the model alone)")
    parser.add_argument("--history", metavar="N", type=int, default=4, help="earlier screens in a step (default: 4)")
    parser.add_argument("--rule", choices=("paper", "gui_odyssey"), default="paper", help="how actions are matched")
    parser.add_argument("--iou", type=float, default=0.5, help="the threshold for grounding (default: 0.5)")
    parser.add_argument("--judge-model", metavar="NAME", help="a chat model that marks summaries")
    parser.add_argument("--judge-url", metavar="URL", help="its endpoint (default: OPENAI_BASE_URL, else OpenAI)")


def run(options: Namespace) -> None:
    from uihawk import ChatEndpoint
    from uihawk.evaluation import evaluate, format_tables

    out = options.out or Path("outputs", "evaluation", Path(options.dataset).resolve().stem)
    judge = ChatEndpoint(options.judge_model, options.judge_url) if options.judge_model else None
    passed = ("checkpoint", "predictions", "split", "configs", "limit", "ocr", "history", "rule", "device", "dtype")
    settings = {name: getattr(options, name) for name in passed}
    if results := evaluate(options.dataset, out, iou_threshold=options.iou, judge=judge, **settings):
        print(f"{format_tables(results)}\nWrote results.json, results.md and misses.html in {out}.")
