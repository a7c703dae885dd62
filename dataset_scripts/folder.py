"""Dataset folders: parquet files and a card that stock `datasets` loads."""

import json
import re
import shutil
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import filter as matching
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml
from datasets import Features

from processing_uihawk import InputError
from utils_uihawk.files import replacing_folder
from utils_uihawk.markdown import plain

from .overlap import Overlap
from .parquet_files import ParquetFiles, Place
from .schemas import SPLITS, Row, task_of

FORMAT_VERSION = 1
MANIFEST = "uihawk_dataset.json"
_PREFERRED = "grounding_en"  # as the default config
_HEADER = re.compile(r"---\n(.*?)^---\n(.*)", re.DOTALL | re.MULTILINE)
_CONFIGS = re.compile(r"^configs:.*\n(?:(?:- | ).*\n)*", re.MULTILINE)
_BUILD = re.compile(
    r"^## This build\n\nFormat version \d+\.\n\n(?:- .*\n)*(?:\n```python\n.*\n\n.*\n```\n)?", re.MULTILINE
)
_CONFIG_ROW = re.compile(r"^\| (`[^|]*`) \|.*\n", re.MULTILINE)
_LOADING = re.compile(r'^load_dataset\(".*", "[\w-]+", split="\w+"\)$', re.MULTILINE)
Files = dict[str, dict[str, list[str]]]  # by config and split
PlacedRow = tuple[Sequence[Place], Row]


@dataclass
class BuildReport:
    """What a builder wrote, and what it could not."""

    rows: dict[str, dict[str, int]] = field(default_factory=dict)  # by config and split
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [
            f"{config}: {', '.join(f'{count} {split}' for split, count in splits.items())}"
            for config, splits in self.rows.items()
        ]
        lines += [f"Skipped {count}: {reason}" for reason, count in sorted(self.skipped.items())]
        return "\n".join(lines + self.notes)


def write_dataset(
    out: str | Path,
    rows: Iterable[PlacedRow],
    report: BuildReport,
    card: str,
    *,
    card_values: dict[str, Any] | None = None,
    only_config: str | None = None,
    scoring: dict[str, Any] | None = None,
    features: Features | None = None,
) -> BuildReport:
    """Write rows, each with the (config, split) pairs that it is in. `out` changes only once all are written.

    Args:
        report: Filled by `rows` as they are made; it goes into the card.
        card: The name of a template in `cards/`.
        only_config: For configs that split the same rows in different ways: the one to read when none is named.
        scoring: For a benchmark: its `rule`, the columns to `group_by`, the configs to run `step_by_step`, and for
            each rule that gives a published figure the words for its `protocols`.
        features: For rows in another library's layout, which are for export only.
    """
    with replacing_folder(out, MANIFEST, unrecorded=_listed_files(out), revise={"README.md": _revised}) as folder:
        parquet, overlap = ParquetFiles(folder / "data", features), Overlap(by_config=bool(only_config))
        for places, row in rows:
            parquet.add(tuple(places), row)
            overlap.add(places, row)
        written = parquet.finish()
        report.notes += overlap.notes()
        if not written:
            raise InputError(f"There is nothing to build. {' '.join(str(report).splitlines())}".strip())

        files: Files = {}
        for config, split in sorted(written, key=lambda place: (place[0], SPLITS.index(place[1]))):
            paths, count = written[config, split]
            files.setdefault(config, {})[split] = [path.relative_to(folder).as_posix() for path in paths]
            report.rows.setdefault(config, {})[split] = count
        default = next(config for config in (only_config, _PREFERRED, *files) if config in files)
        manifest = {"format_version": FORMAT_VERSION, "name": card, "files": files, "rows": report.rows}
        manifest["default_configs"] = [default] if only_config else list(files)
        manifest |= {"scoring": scoring} if scoring else {}
        (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
        loading = _loading(Path(out).expanduser().resolve().name, files, default)
        (folder / "README.md").write_text(_card(card, card_values or {}, files, default, report, loading), "utf-8")
    return report


def copy_dataset(source: str | Path, out: Path, repository: str) -> None:
    """Copy what was built, and none of the files beside it. The card's example then loads it from the Hub."""
    source = Path(source).expanduser()
    manifest = read_manifest(source)
    for name in {*_listed_files(source), "README.md"}:
        if not ((source / name).is_file() and (out / name).resolve().is_relative_to(out.resolve())):
            raise InputError(f"{str(source / name)!r} is missing; build the dataset again.")
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, out / name)
    config = min(manifest["default_configs"], key=lambda name: name != _PREFERRED)
    loading = _loading(repository, manifest["files"], config)
    card = (out / "README.md").read_text("utf-8-sig", "replace")
    (out / "README.md").write_text(_LOADING.sub(lambda _: loading, card), "utf-8")


def _loading(name: str, files: Files, config: str) -> str:
    return f'load_dataset({json.dumps(name, ensure_ascii=False)}, "{config}", split="{next(iter(files[config]))}")'


def _card(name: str, values: dict[str, Any], files: Files, default: str, report: BuildReport, loading: str) -> str:
    _, header, body = (Path(__file__).parent / "cards" / f"{name}.md").read_text("utf-8").split("---\n", 2)
    configs = [
        {
            "config_name": config,
            **({"default": True} if config == default else {}),
            "data_files": [{"split": split, "path": paths} for split, paths in splits.items()],
        }
        for config, splits in files.items()
    ]
    contents = "".join(f"- {plain(line)}\n" for line in str(report).splitlines())
    header += yaml.safe_dump({"configs": configs}, sort_keys=False)
    contents += f"\n```python\nfrom datasets import load_dataset\n\n{loading}\n```\n"
    body = _CONFIG_ROW.sub(lambda row: _of_built_configs(row, files), body.format(**values))
    return f"---\n{header}---\n{body}\n## This build\n\nFormat version {FORMAT_VERSION}.\n\n{contents}"


def _of_built_configs(row: re.Match[str], files: Files) -> str:
    """A row of a card's table, without the configs that this build lacks."""
    built = ", ".join(name for name in row[1].split(", ") if matching(files, name.strip("`")))
    return built and row[0].replace(row[1], built, 1)


def _revised(theirs: str, ours: str) -> str:
    """A card that the user edited, with the new build's files and counts."""
    configs, build = (pattern.findall(ours)[-1] for pattern in (_CONFIGS, _BUILD))
    header, body = match.groups() if (match := _HEADER.fullmatch(theirs)) else ("", theirs)
    header = _CONFIGS.sub(lambda _: configs, header) if _CONFIGS.search(header) else header + configs
    return f"---\n{header}---\n{_BUILD.sub(lambda _: build, body, 1)}"


def _listed_files(folder: str | Path) -> list[str]:
    try:
        files = read_manifest(Path(folder).expanduser())["files"]
    except InputError:
        return []
    return [MANIFEST, *(name for splits in files.values() for names in splits.values() for name in names)]


def read_manifest(folder: str | Path) -> dict[str, Any]:
    path = Path(folder) / MANIFEST
    try:
        manifest = json.loads(path.read_text("utf-8-sig"))
        is_newer = manifest["format_version"] > FORMAT_VERSION
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{str(folder)!r} is not a UI-Hawk dataset folder: it has no {MANIFEST}.") from None
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{str(path)!r} is damaged; build the dataset again.") from None
    if is_newer:
        raise InputError(
            f"{str(folder)!r} has format version {manifest['format_version']}, and this release reads up to "
            f"{FORMAT_VERSION}; upgrade UI-Hawk."
        )
    return manifest


def read_config(folder: str | Path, config: str, split: str) -> Iterator[Row]:
    """Stream rows, their images undecoded. `load_dataset` would cache a screenshot once for each row."""
    manifest = read_manifest(folder)
    if manifest.get("name") == "conversations":
        raise InputError(
            f"{str(folder)!r} holds conversations for other trainers; name the dataset that they came from."
        )
    for name in manifest["files"][config].get(split, []):
        path = Path(folder) / name
        try:
            with pq.ParquetFile(path) as file:
                for group in range(file.num_row_groups):
                    for batch in file.read_row_group(group).to_batches(max_chunksize=16):
                        yield from batch.to_pylist()
        except (OSError, pa.ArrowInvalid):
            raise InputError(f"{str(path)!r} is missing or damaged; build the dataset again.") from None


def read_rows(folder: str | Path, split: str, tasks: Collection[str] | None = None) -> Iterator[tuple[str, Row]]:
    """Stream (config, row) pairs from the folder's default configs."""
    for config in read_manifest(folder)["default_configs"]:
        if tasks is None or task_of(config) in tasks:
            yield from ((config, row) for row in read_config(folder, config, split))


def require_limit(limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise InputError(f"The limit is at least 1, not {limit}.")
