"""Write a dataset as TRL's vision conversations: what a dialect would send, and the reply that would score."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from datasets import Features, Image, List, Value

from dataset_scripts.episodes import require_trainable
from dataset_scripts.folder import BuildReport, PlacedRow, read_manifest, write_dataset
from dataset_scripts.schemas import EPISODE_TASK, LANGUAGE_TASKS, SPLITS, Row
from processing_uihawk import Action, Box, InputError, load_image
from processing_uihawk.images import image_size
from processing_uihawk.prompts import Message
from utils_uihawk.chat import split_images

from ..models.dialects import Dialect, dialect_named
from ..models.screen_model import History, Step
from .cases import Case, Cases

_TURNS = List({"role": Value("string"), "content": List({"type": Value("string"), "text": Value("string")})})
# What the rewards score a reply against, in pixels of the original screenshot.
_REFERENCE = {
    **dict.fromkeys(["config", "dialect", "rule"], Value("string")),
    **dict.fromkeys(["box", "point"], List(Value("float64"))),
    **{"answers": List(Value("string")), "size": List(Value("int64")), "max_pixels": Value("int64")},
}


def export_conversations(
    sources: str | Path,
    out: str | Path,
    *,
    dialect: str = "plain",
    prompt: str | None = None,
    max_pixels: int | None = None,
    configs: Sequence[str] | None = None,
    limit: int | None = None,
    history: int = 4,
    completions: bool = False,
) -> BuildReport:
    """Write a folder for `load_dataset`, with a row of `messages` and `images` for each sample and each step.

    Args:
        sources: A dataset folder or its Hub id, a table, or a folder of recorded episodes.
        completions: Write `prompt` and `completion` in place of `messages`, so that only the reply is learned.
            Each row then also has the `reference` that the rewards need.
    """
    spoken, report = dialect_named(dialect)(prompt, max_pixels), BuildReport()
    by_split = _by_split(str(sources), configs or (), limit, history)
    if any(cases.path.resolve() == Path(out).expanduser().resolve() for cases in by_split.values()):
        raise InputError(f"{str(out)!r} is the source itself; choose another folder.")
    turns = {"prompt": _TURNS, "completion": _TURNS, "reference": _REFERENCE} if completions else {"messages": _TURNS}
    features = Features({"id": Value("string"), "task": Value("string"), **turns, "images": List(Image())})
    rows = _rows(by_split, spoken, report)
    return write_dataset(out, rows, report, "conversations", card_values={"dialect": dialect}, features=features)


def _by_split(sources: str, configs: Sequence[str], limit: int | None, history: int) -> dict[str, Cases]:
    whole = Cases(sources, None, configs, limit, history)
    if whole.is_folder:
        manifest = read_manifest(whole.path)
        # An unknown config gets its error when it is read.
        splits = {
            split for name in configs or manifest["default_configs"] for split in manifest["files"].get(name, SPLITS)
        }
    else:
        splits = {split for split in SPLITS if (whole.path / split).is_dir()}
    found = {split: Cases(str(whole.path), split, configs, limit, history) for split in SPLITS if split in splits}
    return found or {whole.path.stem if whole.path.stem in SPLITS else "train": whole}


def _rows(by_split: dict[str, Cases], dialect: Dialect, report: BuildReport) -> Iterator[PlacedRow]:
    for split, cases in by_split.items():
        for record in () if cases.is_folder or cases.table else cases.episodes:
            require_trainable(record)
        for case in cases:
            request, reply = _exchange(case, dialect)
            if reply is None:
                report.skipped[f"steps whose action the {dialect.name} dialect cannot write"] += 1
                continue
            turns, files = split_images([*request, {"role": "assistant", "content": reply}])
            # The folder's features choose between the two forms.
            forms: Row = {"messages": turns, "prompt": turns[:-1], "completion": turns[-1:]}
            forms["reference"] = {
                **{name: getattr(case, name) for name in ("config", "box", "point", "answers")},
                **{"dialect": dialect.name, "max_pixels": dialect.max_pixels},
                **{"rule": cases.rule, "size": image_size(case.image)},
            }
            images = [{"bytes": file, "path": None} for file in files]
            yield [("default", split)], {"id": case.id, "task": case.task, **forms, "images": images}


def _exchange(case: Case, dialect: Dialect) -> tuple[list[Message], str | None]:
    image = load_image(case.image)
    if case.task == "grounding":
        return dialect.grounding_request(image, case.query), dialect.write_place(Box(*case.box), case.query, image.size)
    if case.task == EPISODE_TASK:
        steps = (Step(load_image(screen), Action.parse(action), target) for screen, action, target in case.history)
        past = History(steps, ((Action.parse(action), target) for action, target in case.older))
        action = Action.parse(case.answers[0])
        return dialect.step_request(image, case.query, past), dialect.write_action(action, image.size)
    box = Box(*case.box) if case.box else None
    return dialect.question_request(image, LANGUAGE_TASKS[case.task], case.query, box), case.answers[0]
