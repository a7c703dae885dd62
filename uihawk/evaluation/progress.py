"""What lets an evaluation resume, and run on several processes."""

import hashlib
import json
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState

from processing_uihawk import InputError
from processing_uihawk.files import write_text

PROGRESS = "progress"


def processes(device: str | None) -> PartialState:
    # Shards end far apart, and the others have to wait.
    return PartialState(cpu=device == "cpu" or not torch.cuda.is_available(), timeout=timedelta(days=7))


def fingerprint(checkpoint: str) -> str:
    """A folder is known by its weights, as training again often keeps the name."""
    digest = hashlib.sha256()
    weights = sorted(Path(checkpoint).expanduser().glob("*.safetensors"))
    for path in weights:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16] if weights else checkpoint


def claim(out: Path, settings: dict[str, Any], has_work: bool) -> None:
    """Record the run's settings, and refuse to mix with, or write over, work that had others."""
    record = out / PROGRESS / "settings.json"
    if has_work and not record.exists():
        raise InputError(f"{str(out)!r} holds results that are not from a run that can go on; choose another --out.")
    if has_work:
        before = json.loads(record.read_text("utf-8"))
        if changed := [name for name, value in settings.items() if before.get(name) != value]:
            raise InputError(f"{str(out)!r} holds a run with another {changed[0]} setting; choose another --out.")
    write_text(record, json.dumps(settings))
