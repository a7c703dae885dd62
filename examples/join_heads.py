"""Join checkpoints in which different heads were trained, side by side, from one start.

python examples/join_heads.py outputs/see/model outputs/read/model --start outputs/init --out outputs/joined
"""

from argparse import ArgumentParser

from cli_uihawk import run_plainly
from uihawk.training import join_heads


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkpoints", metavar="CHECKPOINT", nargs="+", help="a delta, as `--tuning heads` writes it")
    parser.add_argument("--start", metavar="CHECKPOINT", required=True, help="that they all came from")
    parser.add_argument("--average", action="store_true", help="take the mean of a weight that several have changed")
    parser.add_argument("--out", metavar="DIR", required=True)
    join_heads(**vars(parser.parse_args(arguments)))


if __name__ == "__main__":
    raise SystemExit(run_plainly(main))
