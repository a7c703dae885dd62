"""Build a dataset folder."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    datasets = parser.add_subparsers(dest="dataset", metavar="DATASET", required=True)
    rendered = datasets.add_parser("rendered", help="synthetic screens, drawn by Chromium")
    rendered.add_argument("--out", metavar="DIR", required=True, help="the folder to write")
    for split, scenes in (("train", 600), ("validation", 0), ("test", 40)):
        rendered.add_argument(f"--{split}", metavar="N", type=int, default=scenes, help=f"scenes (default: {scenes})")
    rendered.add_argument("--seed", type=int, default=0, help="(default: 0)")
    rendered.add_argument("--chinese-share", type=float, default=0.2, help="from 0 to 1 (default: 0.2)")


def run(options: Namespace) -> None:
    from dataset_scripts.rendered import build_rendered

    settings = {name: getattr(options, name) for name in ("train", "validation", "test", "seed", "chinese_share")}
    counts = build_rendered(options.out, **settings)
    print(f"Wrote synthetic screens to {options.out}")
    for config, splits in counts.items():
        print(f"  {config:<18}", ", ".join(f"{rows} {split}" for split, rows in splits.items()))
