"""Go on from where a run stopped, and only if it is the same run."""

import json
from pathlib import Path
from typing import Any

from processing_uihawk import InputError
from processing_uihawk.files import write_text


def _given(settings: dict[str, Any]) -> dict[str, Any]:
    """Without the unset ones, which a run by an earlier release did not record."""
    return {name: value for name, value in settings.items() if value is not None}


def claim(folder: Path, settings: dict[str, Any], work: str = "checkpoint-*") -> None:
    """Record the settings of the `work` in `folder`, and refuse to resume work that had others."""
    record = folder / "settings.json"
    if record.exists() and any(folder.glob(work)) and _given(json.loads(record.read_text("utf-8"))) != _given(settings):
        raise InputError(f"{str(folder)!r} was made with other settings or data; delete it, or change `output_dir`.")
    write_text(record, json.dumps(settings, indent=2))


def last_checkpoint(folder: Path) -> tuple[Path | None, bool]:
    """The newest whole checkpoint, and whether it ended its run. The trainer writes the state file last."""
    found = []
    for state_file in folder.glob("checkpoint-*/trainer_state.json"):
        try:
            state = json.loads(state_file.read_text("utf-8"))
        except ValueError:
            continue
        found.append((state["global_step"], state_file.parent, state["global_step"] >= state["max_steps"]))
    return max(found)[1:] if found else (None, False)
