"""Dataset folders: parquet files and a card that stock `datasets` loads."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from processing_uihawk import InputError
from processing_uihawk.files import replacing_folder

from .schemas import features_of, task_of

FORMAT_VERSION = 1
MANIFEST = "uihawk_dataset.json"
Row = dict[str, Any]
_ROW_GROUP_BYTES = 32 << 20


def _images(row: Row) -> list[dict[str, Any]]:
    return row["images"] if "images" in row else [row["image"]]


class _SplitFile:
    """Buffers the rows of one config and split, and writes them a row group at a time."""

    def __init__(self, folder: Path, config: str, split: str) -> None:
        self.path = folder / config / f"{split}.parquet"
        self.path.parent.mkdir(exist_ok=True)
        self.schema = features_of(config).arrow_schema
        # A dictionary page with room for the whole row group stores a screenshot once for all of its rows.
        self.writer = pq.ParquetWriter(self.path, self.schema, dictionary_pagesize_limit=1 << 30)
        self.rows: list[Row] = []
        self.buffered_bytes = 0

    def add(self, row: Row) -> None:
        # A row group ends between screenshots, so that none is stored in two.
        if self.buffered_bytes > _ROW_GROUP_BYTES and _images(row) != _images(self.rows[-1]):
            self.flush()
        self.buffered_bytes += sum(len(image["bytes"]) for image in _images(row))
        self.rows.append(row)

    def flush(self) -> None:
        if self.rows:
            self.writer.write_table(pa.Table.from_pylist(self.rows, self.schema))
        self.rows, self.buffered_bytes = [], 0

    def finish(self) -> Path:
        """Close the file and put its hash in its name: `datasets` keys its cache on the card, not the files."""
        self.flush()
        self.writer.close()
        with self.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:12]
        return self.path.rename(self.path.with_stem(f"{self.path.stem}-{digest}"))


def write_dataset(
    out: str | Path, rows: Iterable[tuple[str, str, Row]], *, card: str, metadata: dict[str, Any]
) -> dict[str, dict[str, int]]:
    """Write (config, split, row) triples as a dataset folder, and return the rows in each config and split.

    Images are `{"bytes": …, "path": …}`. `out` is replaced only once the new folder is whole.
    """
    with replacing_folder(out, marker=MANIFEST) as folder:
        files: dict[tuple[str, str], _SplitFile] = {}
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for config, split, row in rows:
            if (config, split) not in files:
                files[config, split] = _SplitFile(folder, config, split)
            files[config, split].add(row)
            counts[config][split] += 1
        if not files:
            raise InputError("There are no rows to write.")

        paths: dict[str, dict[str, str]] = defaultdict(dict)
        for (config, split), file in files.items():
            paths[config][split] = file.finish().relative_to(folder).as_posix()
        row_counts = {config: dict(splits) for config, splits in sorted(counts.items())}
        manifest = {"format_version": FORMAT_VERSION, "files": paths, "rows": row_counts}
        (folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
        header = yaml.safe_dump({**metadata, "configs": _card_configs(paths)}, sort_keys=False, allow_unicode=True)
        (folder / "README.md").write_text(f"---\n{header}---\n\n{card}", "utf-8")
    return row_counts


def _card_configs(paths: dict[str, dict[str, str]]) -> list[dict[str, Any]]:
    default = "grounding_en" if "grounding_en" in paths else min(paths)
    return [
        {
            "config_name": config,
            **({"default": True} if config == default else {}),
            "data_files": [{"split": split, "path": path} for split, path in splits.items()],
        }
        for config, splits in sorted(paths.items())
    ]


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


def read_rows(folder: str | Path, split: str, tasks: Collection[str] | None = None) -> Iterator[tuple[str, Row]]:
    """Stream (config, row) pairs, images undecoded. `load_dataset` would cache a screenshot once a row."""
    for config, splits in sorted(read_manifest(folder)["files"].items()):
        if split in splits and (tasks is None or task_of(config) in tasks):
            with pq.ParquetFile(Path(folder) / splits[split]) as file:
                for batch in file.iter_batches(batch_size=64):
                    yield from ((config, row) for row in batch.to_pylist())
