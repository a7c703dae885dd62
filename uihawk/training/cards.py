"""A tuned model's card: its base, data, settings and scores. It names no path of the machine that trained it."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from datasets import Dataset
from huggingface_hub.repocard_data import model_index_to_eval_results
from transformers import Trainer, TrainerState

from dataset_scripts.hub import is_hub_id
from utils_uihawk.files import write_text
from utils_uihawk.markdown import plain

from ..evaluation.tables import markdown_table
from ..loading.checkpoints import DEFAULT_CHECKPOINT

FIGURES = "## Measured figures"
_SETTINGS = (
    *("learning_rate", "lr_scheduler_type", "warmup_steps", "weight_decay"),
    *("per_device_train_batch_size", "gradient_accumulation_steps", "world_size", "seed"),
)
_NO_SCORE = re.compile(r"runtime|per_second|_time|num_tokens")
_SEAL = "<!-- The trainer rewrites this card until it is edited. {:08x} -->\n"
_CARD = """---
{header}---

# A tuned UI-Hawk model

This vision-language agent for phone screens has UI-Hawk's `{preset}` preset, and was tuned from {base}.
It can click where you did not ask it to, so check its actions before they reach an account that matters.

## Training

It was trained for {steps} steps on {data}.{samples}

{settings}

{figures}
"""


@dataclass
class Card:
    """What the trainer cannot see for itself: the names of its datasets, and a script's own settings."""

    datasets: list[str]
    settings: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, dataset: Any) -> "Card":
        dataset = dataset.get("train") if isinstance(dataset, Mapping) else dataset
        name = str(dataset) if isinstance(dataset, str | Path) else getattr(dataset, "info", None)
        return cls(list(filter(None, [getattr(name, "dataset_name", name)])))

    def write(self, folder: str | Path, trainer: Trainer, state: TrainerState) -> None:
        text = self._text(trainer, state)
        write_text(Path(folder, "README.md"), text + _SEAL.format(zlib.crc32(text.encode())))

    def _text(self, trainer: Trainer, state: TrainerState) -> str:
        model, args, rows = trainer.model, trainer.args, trainer.train_dataset
        is_at_best = args.load_best_model_at_end and state.global_step >= state.max_steps
        steps = (is_at_best and state.best_global_step) or state.global_step
        data = ", ".join(map(public_name, self.datasets)) or "an unnamed dataset"
        results = _scores(state, steps, data)
        header = {
            "library_name": "transformers",
            "pipeline_tag": "image-text-to-text",
            "tags": ["uihawk", "gui", "trl"],
            "base_model": next(filter(is_hub_id, map(str, [model.name_or_path, model.config.base_model])), None),
            "datasets": [name for source in self.datasets if is_hub_id(name := source.partition(":")[0])],
            "model-index": results and [{"name": "UI-Hawk, tuned", "results": results}],
        }
        tasks = Counter(rows["task"] if isinstance(rows, Dataset) and "task" in rows.column_names else ())
        counts = ", ".join(f"{count} of {task}" for task, count in sorted(tasks.items()))
        settings = {**self.settings, **{name: getattr(args, name) for name in _SETTINGS}}
        settings["trained weights"] = f"{sum(one.numel() for one in model.parameters() if one.requires_grad):,}"
        cells = [[name, str(getattr(value, "value", value))] for name, value in settings.items()]
        is_shipped = Path(model.name_or_path).resolve() == Path(DEFAULT_CHECKPOINT).resolve()
        start = "the checkpoint that UI-Hawk ships" if is_shipped else public_name(model.name_or_path)
        backbones = model.config.base_model and f", which is built on {public_name(model.config.base_model)}"
        return _CARD.format(
            header=yaml.safe_dump({name: value for name, value in header.items() if value}, sort_keys=False),
            preset=model.config.preset,
            base=plain((start or "a model that was assembled for this run") + (backbones or "")),
            steps=steps,
            data=plain(data),
            samples=counts and f" The samples of an epoch were {counts}.",
            settings=markdown_table([["Setting", "Value"], *cells]),
            figures=figures_section(header["model-index"]),
        )


def may_rewrite(folder: str | Path) -> bool:
    """Whether the folder has no card, or one that is still as a trainer wrote it."""
    if not (path := Path(folder, "README.md")).exists():
        return True
    *lines, last = path.read_text("utf-8", "replace").splitlines(keepends=True) or [""]
    return last == _SEAL.format(zlib.crc32("".join(lines).encode()))


def public_name(source: str) -> str:
    """A Hub id, or only the last part of a path. A run's model goes by the run's name."""
    if not source or is_hub_id(source.partition(":")[0]):
        return source
    path = Path(source).resolve()
    return path.parent.name if path.name == "model" else path.name


def index_entry(dataset: str, metrics: Iterable[dict[str, Any]], **where: str) -> dict[str, Any]:
    """One of the `results` in a `model-index`."""
    described = {"type": re.sub(r"[^\w./-]+", "-", dataset, flags=re.ASCII).strip("-") or "private", "name": dataset}
    return {"task": {"type": "image-text-to-text"}, "dataset": described | where, "metrics": list(metrics)}


def figures_section(index: Any) -> str:
    """A card's `model-index`, for people to read."""
    if not index:
        return f"{FIGURES}\n\nIt has not been scored.\n"
    rows = [["Data", "Part", "Measure", "Cases", "Value"]]
    for one in model_index_to_eval_results(index)[1]:
        part = ", ".join(filter(None, [one.dataset_config, one.dataset_split]))
        cases = (one.metric_args or {}).get("cases", "")
        rows.append([one.dataset_name, part, one.metric_name or one.metric_type, str(cases), str(one.metric_value)])
    return f"{FIGURES}\n\n{markdown_table(rows)}\n"


def _scores(state: TrainerState, steps: int, data: str) -> list[dict[str, Any]]:
    """Those of the last evaluation that came no later than the weights."""
    logs = [log for log in state.log_history if log["step"] <= steps and any(key.startswith("eval_") for key in log)]
    metrics = [
        {"type": key.removeprefix("eval_"), "value": round(value, 3)}
        for log in logs
        if log["step"] == logs[-1]["step"]
        for key, value in log.items()
        if key.startswith("eval_") and not _NO_SCORE.search(key)
    ]
    return [index_entry(data, metrics, config=f"the trainer's evaluation at step {logs[-1]['step']}")] if logs else []
