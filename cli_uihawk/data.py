"""Build a dataset folder."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from .detector_option import load_detector
from .table_options import add_encoding_option, add_table_options
from .task_options import add_dialect_options, prompt_in

_BUILDERS = {
    "funui": "FunUI, from RICO and four public sources",
    "gui-odyssey-plus": "GUI-Odyssey+, from either version of GUI-Odyssey",
    "gui-zouwu": "Chinese episodes in GUI-Zouwu's six scenarios",
    "screenspot": "ScreenSpot, ScreenSpot-v2 or ScreenSpot-Pro",
    "android-control": "AndroidControl, at its high and its low level",
    "cagui": "CAGUI's Chinese episodes and grounding",
    "samples": "your own screenshots, listed in JSONL or CSV",
    "curated": "screenshots that `uihawk curate` annotated and labelled",
    "episodes": "your own episodes",
    "rendered": "synthetic screens, drawn by Chromium",
    "trees": "synthetic episodes and queries, each screen as a list of elements",
    "practice": "synthetic episodes of an expert in the practice apps",
    "export": "a dataset as vision conversations, for tuning any model with TRL",
}
_PUBLISHED = ("screenspot", "android-control", "cagui")
_IN_PROCESSES = ("funui", "gui-odyssey-plus", "gui-zouwu", "samples", "curated", "episodes")
_SYNTHETIC_SIZES = {
    "rendered": ("apps", 600, 0, 40),
    "trees": ("apps", 600, 0, 0),
    "practice": ("episodes", 280, 0, 35),
}


def add_arguments(parser: ArgumentParser) -> None:
    datasets = parser.add_subparsers(dest="dataset", metavar="DATASET", required=True)
    parsers = {name: datasets.add_parser(name, help=about, description=about) for name, about in _BUILDERS.items()}
    funui, odyssey = parsers["funui"], parsers["gui-odyssey-plus"]

    funui.add_argument("--sources", metavar="DIR", required=True, help="holds rico/ and the upstream repositories")
    funui.add_argument("--download", action="store_true", help="first fetch the public files that it lacks (6 GB)")
    funui.add_argument("--allow-overlap", action="store_true", help="keep test screens in train splits")
    odyssey.add_argument("--sources", metavar="DIR", help="a folder or Hub id (default: download it, which is 93 GB)")
    odyssey.add_argument("--version", type=int, choices=(1, 2), default=2, help="which to look for (default: 2)")
    odyssey.add_argument("--detector", metavar="DIR", help="an element detector, for clicks that have no box")
    parsers["curated"].add_argument("--sources", metavar="DIR", required=True, help="the folder of screenshots")
    parsers["curated"].add_argument("--test-share", type=float, default=0.1, help="of the screens (default: 0.1)")
    parsers["curated"].add_argument("--reviewed-only", action="store_true", help="keep only what a reviewer approved")
    parsers["samples"].add_argument("--sources", metavar="DIR", required=True, help="holds train.jsonl, test.csv, …")
    add_table_options(parsers["samples"])
    for name in _PUBLISHED:
        parsers[name].add_argument("--sources", metavar="DIR", required=True, help="as published: a folder or Hub id")
    for name in ("gui-odyssey-plus", *_PUBLISHED, "export"):
        parsers[name].add_argument("--limit", metavar="N", type=int, help="only the first N of each part")
    parsers["screenspot"].add_argument(
        "--version", choices=("v1", "v2", "pro"), help="(default: the one that is there)"
    )
    splits = ("train", "validation", "test")
    parsers["android-control"].add_argument(
        "--splits", nargs="+", choices=splits, default=splits, help="(default: all)"
    )
    _add_export_arguments(parsers["export"])
    for name in ("funui", "gui-odyssey-plus", "gui-zouwu", "curated", "episodes", "export", *_PUBLISHED):
        add_encoding_option(parsers[name])
    for name in ("gui-zouwu", "episodes"):
        parsers[name].add_argument("--sources", metavar="DIR", required=True, help="holds a folder for each episode")
    for name, (unit, *sizes) in _SYNTHETIC_SIZES.items():
        for split, size in zip(splits, sizes, strict=True):
            parsers[name].add_argument(
                f"--{split}", metavar="N", type=int, default=size, help=f"{unit} (default: {size})"
            )
        parsers[name].add_argument("--seed", type=int, default=0, help="(default: 0)")
        parsers[name].add_argument("--chinese-share", type=float, default=0.2, help="from 0 to 1 (default: 0.2)")
    rendered, trees = parsers["rendered"], parsers["trees"]
    for one in (rendered, trees):
        one.add_argument("--described", metavar="N", type=int, default=0, help="goals in described apps (default: 0)")
    rendered.add_argument("--absent-share", type=float, default=0.0, help="more queries with no target (default: 0)")
    rendered.add_argument("--icon-sheets", metavar="N", type=int, default=0, help="sheets of icons (default: 0)")
    rendered.add_argument("--annotated", metavar="N", type=int, default=0, help="apps only to annotate (default: 0)")
    trees.add_argument("--wishes", metavar="N", type=int, default=0, help="more queries by purpose (default: 0)")
    trees.add_argument("--commands", metavar="N", type=int, default=0, help="more steps without a target (default: 0)")
    trees.add_argument("--icons", metavar="N", type=int, default=0, help="more rows about icons (default: 0)")
    trees.add_argument("--goals", metavar="N", type=int, default=0, help="more queries by goal (default: 0)")
    trees.add_argument("--questions", metavar="N", type=int, default=0, help="screens with questions (default: 0)")
    trees.add_argument("--learner", metavar="CHECKPOINT", help="a model that acts, while the expert says what is right")
    for name, builder in parsers.items():
        builder.add_argument("--out", metavar="DIR", required=True, help="the folder to write")
        if name in _IN_PROCESSES:
            builder.add_argument("--num-proc", metavar="N", type=int, default=1, help="processes (default: 1)")


def _add_export_arguments(export: ArgumentParser) -> None:
    source = export.add_mutually_exclusive_group(required=True)
    source.add_argument("source", metavar="DATASET", nargs="?", help="a dataset folder or Hub id, a table, or episodes")
    source.add_argument("--sources", metavar="DATASET", help="the same")
    add_dialect_options(export, "plain")
    export.set_defaults(dialect="plain")
    export.add_argument("--configs", metavar="NAME", nargs="+", help="such as grounding_en (default: all)")
    export.add_argument("--history", metavar="N", type=int, default=4, help="earlier screens in a step (default: 4)")
    export.add_argument("--completions", action="store_true", help="write prompt and completion, not messages")


def run(options: Namespace) -> None:
    build: Callable[..., object]
    if "detector" in options:
        options.detector = load_detector(options)
    if options.dataset == "rendered":
        from dataset_scripts.rendered import build_rendered as build
    elif options.dataset == "trees":
        from dataset_scripts.trees import build_trees as build

        if options.learner is not None:
            from uihawk.training import learner_from

            options.learner = learner_from(options.learner)
    elif options.dataset == "curated":
        from dataset_scripts.curation import build_curated as build
    elif options.dataset == "export":
        from uihawk.evaluation import export_conversations as build

        options.sources, options.prompt = vars(options).pop("source") or options.sources, prompt_in(options.prompt)
    elif options.dataset == "practice":
        from uihawk.practice import build_practice as build
    else:
        import dataset_scripts

        build = getattr(dataset_scripts, f"build_{options.dataset.replace('-', '_')}")
    report = build(
        **{name: value for name, value in vars(options).items() if name not in ("command", "dataset", "run")}
    )
    print(f"{report}\nWrote {options.out}: {_BUILDERS[options.dataset]}.")
