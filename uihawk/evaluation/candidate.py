"""The model under evaluation, which is loaded only once there is work for it, and the processes that run it."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState

from modeling_uihawk import UIHawkConfig
from processing_uihawk import InputError, UIHawkProcessor
from processing_uihawk.processing_uihawk import HISTORY_MODES
from utils_uihawk.locking import locked
from utils_uihawk.resuming import changed_settings, claim, recorded_settings

from ..agent import Agent
from ..loading.chat_models import architecture_of
from ..loading.checkpoints import DEFAULT_CHECKPOINT, load_errors_as_input_errors
from ..models import CheckpointModel
from ..models.fingerprints import answers_fingerprint

PROGRESS = "progress"
EPISODES, PREDICTIONS, JUDGE_CACHE = "episodes", "predictions.jsonl", "judge-cache"
_GPU_BATCH = 8
_SETTINGS = f"{PROGRESS}/settings.json"
_RESULTS = ("results.json", "results.md", "misses.html")
SHIPPED = "The shipped checkpoint"


@dataclass
class Candidate:
    """An agent, or else how to load one. What is not given is as `Agent` has it by default."""

    given: Agent | None = None
    checkpoint: str | Path | None = None
    ocr: bool | None = None
    history: Any = None
    device: str | None = None
    dtype: str | None = None
    batch_size: int | None = None
    history_as: str | None = None

    def __post_init__(self) -> None:
        if self.batch_size is not None and self.batch_size < 1:
            raise InputError(f"The batch size is at least 1, not {self.batch_size}.")
        if self.history_as not in (None, *HISTORY_MODES):
            raise InputError(f"The history is one of {', '.join(HISTORY_MODES)}, not {self.history_as!r}.")
        self._weights = str(self.checkpoint or DEFAULT_CHECKPOINT)
        own: dict[str, Any] = {}
        if self.given:
            own = {"apply_ocr": getattr(self.given.screen_model, "ocr", False), "history": self.given.history}
            ways_to_load = (self.checkpoint, self.device, self.dtype, self.history_as)
            if any(ways_to_load) or self.ocr not in (None, own["apply_ocr"]):
                raise InputError(
                    "An agent is run as it is, so it takes no checkpoint, OCR, device, dtype or history_as."
                )
        elif architecture_of(self._weights) == UIHawkConfig.model_type:
            with load_errors_as_input_errors(self._weights):
                own = UIHawkProcessor.get_processor_dict(Path(self._weights).expanduser().as_posix())[0]
            self.history_as = self.history_as or own.get("history_as", "screens")
        elif self.history_as:
            raise InputError("Only a UI-Hawk checkpoint has kinds of history.")
        self.ocr = self.ocr is not False and own.get("apply_ocr", False)
        self.history = own.get("history", 4) if self.history is None else self.history

    @property
    def name(self) -> str:
        if self.given:
            model = self.given.screen_model
            return getattr(model, "name", None) or f"{type(model).__name__} {model.fingerprint}"
        return str(self.checkpoint or SHIPPED)

    @property
    def settings(self) -> dict[str, Any]:
        """What its answers depend on."""
        if self.given:
            return {"checkpoint": self.given.screen_model.fingerprint, "ocr": self.ocr, "history": self.history}
        with load_errors_as_input_errors(self._weights):
            model = f"{answers_fingerprint(self._weights)} {self.history_as} {self.device}"
        return {"checkpoint": model, "ocr": self.ocr, "history": self.history, "dtype": self.dtype}

    def batch_for(self, model: CheckpointModel) -> int:
        """One sample already keeps a CPU busy."""
        return self.batch_size or (1 if model.model.device.type == "cpu" else _GPU_BATCH)

    def holding(self, out: Path) -> AbstractContextManager[None]:
        """The main process holds the folder for all of them. The others write nothing until it has claimed it."""
        return locked(out) if self.processes.is_main_process else nullcontext()

    def claim(self, out: Path, settings: dict[str, Any], runs_model: bool = True) -> None:
        """Set aside what another model or policy left in `out`, once this one is known to load."""
        if runs_model and changed_settings(out / _SETTINGS, settings):
            self.agent  # noqa: B018
        with self.processes.main_process_first():
            had_episodes = bool(recorded_settings(out / _SETTINGS).get("policy"))
            if settings["policy"] and not had_episodes and any(out.glob(f"{EPISODES}/*")):
                raise InputError(f"{str(out / EPISODES)!r} is not from an evaluation; choose another folder.")
            work = [*sorted(out.glob(f"{PROGRESS}/*.jsonl")), *[out / EPISODES] * had_episodes]
            if any(map(Path.exists, work)):
                work += [out / name for name in (PREDICTIONS, *_RESULTS)]
            claim(out, settings, work, _SETTINGS)

    @cached_property
    def processes(self) -> PartialState:
        # Shards end far apart, and the others have to wait.
        return PartialState(cpu=self.device == "cpu" or not torch.cuda.is_available(), timeout=timedelta(days=7))

    @cached_property
    def agent(self) -> Agent:
        device = str(self.processes.device) if self.processes.num_processes > 1 else self.device
        cache_size = max(_GPU_BATCH, self.history + 2, self.batch_size or 0)
        agent = self.given or Agent.from_pretrained(
            self._weights, bool(self.ocr), device, self.dtype, cache_size=cache_size
        )
        if self.history_as:
            agent.processor.history_as = self.history_as
        return agent
