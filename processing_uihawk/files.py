"""Write files and folders so that a failure leaves the old ones whole."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError


def _hidden_sibling(path: Path) -> Path:
    return path.with_name(f".{path.stem}-{uuid.uuid4().hex[:8]}{path.suffix}")


@contextmanager
def replacing_file(path: str | Path) -> Iterator[Path]:
    """Yield a temporary path with the same extension, which becomes `path` if the block succeeds."""
    target = Path(path).expanduser().resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = _hidden_sibling(target)
    try:
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def require_replaceable(path: str | Path, marker: str | None) -> Path:
    """Return the resolved path if it is absent, empty, or a folder of ours: one that holds `marker`."""
    target = Path(path).expanduser().resolve()
    is_ours = marker is not None and (target / marker).exists()
    if target.exists() and not (target.is_dir() and (is_ours or not any(target.iterdir()))):
        raise InputError(f"{str(path)!r} exists, and holds what this command will not replace; choose another folder.")
    return target


@contextmanager
def replacing_folder(path: str | Path, marker: str | None) -> Iterator[Path]:
    """Yield an empty temporary folder, which becomes `path` if the block succeeds."""
    target = require_replaceable(path, marker)
    draft, previous = _hidden_sibling(target), _hidden_sibling(target)
    draft.mkdir(parents=True)
    try:
        yield draft
        if target.exists():
            target.rename(previous)
        draft.rename(target)
        shutil.rmtree(previous, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_text(path: str | Path, text: str) -> None:
    with replacing_file(path) as draft:
        draft.write_text(text, "utf-8")
