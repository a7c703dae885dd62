"""Write the model, a dataset, the Space and the metrics as folders for `hf upload`. It uploads nothing."""

import re
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from processing_uihawk import InputError
from utils_uihawk import replacing_folder

_COMMANDS = "upload.txt"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("repository", metavar="OWNER/NAME", help="the model's id, after which the others are named")
    parser.add_argument("--out", metavar="DIR", required=True, help="gets a folder for each repository")
    parser.add_argument("--checkpoint", metavar="DIR", help="(default: the shipped one)")
    parser.add_argument("--results", metavar="DIR", nargs="+", default=[], help="its runs of `uihawk evaluate`")
    parser.add_argument("--dataset", metavar="DIR", help="from `uihawk data` (default: new practice episodes)")


def run(options: Namespace) -> None:
    name = options.repository
    if not re.fullmatch(r"\w+([.-]\w+)*/\w+([.-]\w+)*", name, re.ASCII):
        raise InputError(f"A model's id has the form OWNER/NAME, such as ada/ui-hawk, and not {name!r}.")
    import evaluate_metrics
    import uihawk
    from dataset_scripts import copy_dataset
    from spaces_demo import export_space
    from uihawk.practice import build_practice
    from uihawk.publishing import write_metric, write_model

    owner, out = name.partition("/")[0], Path(options.out).expanduser()
    uploads = [("model", name, "model"), ("dataset", f"{name}-data", "dataset"), ("space", name, "space")]
    uploads += [(f"metrics/{metric}", f"{owner}/{metric}", "space") for metric in evaluate_metrics.NAMES]
    commands = "".join(
        shlex.join(["hf", "upload", repository, str(out / folder), "--repo-type", kind]) + "\n"
        for folder, repository, kind in uploads
    )
    with replacing_folder(out, _COMMANDS) as draft:
        if options.dataset:  # first, as it is the quickest to refuse
            copy_dataset(options.dataset, draft / "dataset", f"{name}-data")
        write_model(options.checkpoint or uihawk.DEFAULT_CHECKPOINT, draft / "model", name, options.results)
        if not options.dataset:
            with TemporaryDirectory() as built:
                build_practice(built)
                copy_dataset(built, draft / "dataset", f"{name}-data")
        export_space(draft / "space")
        for metric in evaluate_metrics.NAMES:
            write_metric(metric, draft / "metrics" / metric, owner)
        for record in list(draft.glob("*/.uihawk-*")):  # the one of `out` covers all, and is not uploaded
            record.unlink()
        (draft / _COMMANDS).write_text(commands, "utf-8")
    print(f"Wrote {out}. Read the cards, and then upload what you want to publish:\n\n{commands}", end="")
    if options.checkpoint:
        print(f"\nFor the Space to run this model, set its variable UIHAWK_CHECKPOINT to {name}.")
