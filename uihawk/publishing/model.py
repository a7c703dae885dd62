"""A checkpoint as full weights with their code, and its card with the figures of its `model-index`."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml
from huggingface_hub import RepoCard

from modeling_uihawk.delta_weights import DELTA_NAME
from processing_uihawk import InputError

from ..evaluation.candidate import SHIPPED
from ..evaluation.saved_runs import read_results
from ..evaluation.tables import metric_name
from ..loading.checkpoints import DEFAULT_CHECKPOINT
from ..training.cards import FIGURES, figures_section, index_entry, public_name
from ..training.export import export_merged

_WITHOUT_CARD = (
    "---\nlibrary_name: transformers\npipeline_tag: image-text-to-text\ntags: [uihawk, gui]\n---\n\n# UI-Hawk\n"
)
_USE = """## Use

```sh
pip install torch transformers pillow rapidocr onnxruntime rapidfuzz opencv-python-headless
```

```python
from transformers import pipeline

pipe = pipeline("image-text-to-text", "{repository}", trust_remote_code=True)
content = [{{"type": "image", "image": "screenshot.png"}}, {{"type": "text", "task": "ground", "text": "Settings"}}]
print(pipe(text=[{{"role": "user", "content": content}}], return_full_text=False)[0]["generated_text"])
```

That prints a box, as `[x1, y1, x2, y2]` in pixels. The other tasks are `refer`, `ask`, `summarize` and `navigate`.
With the UI-Hawk package, `uihawk.Agent.from_pretrained("{repository}")` runs the same model.

"""


def write_model(checkpoint: str | Path, out: Path, repository: str, runs: Sequence[str | Path] = ()) -> None:
    """`runs` are folders from `uihawk evaluate` with this checkpoint, whose figures join its card's."""
    source = Path(checkpoint).expanduser().resolve()
    if not any((source / name).exists() for name in ("config.json", "adapter_config.json")):
        raise InputError(f"{str(checkpoint)!r} is no checkpoint's folder; that of a training run is OUTPUT_DIR/model.")
    results = [entry for run in runs for entry in _results(Path(run).expanduser(), source)]
    card = _card(source / "README.md", repository, results)
    if any((source / name).exists() for name in (DELTA_NAME, "adapter_config.json")):
        export_merged(source, out)
    else:
        _copy(source, out)
    (out / "README.md").write_text(card, "utf-8")


def _copy(source: Path, out: Path) -> None:
    """Only the checkpoint: a trainer's folder also has its settings, its logs and the screenshots."""
    if not (source / "modeling_uihawk.py").exists():
        raise InputError(f"{str(source)!r} is not a UI-Hawk checkpoint.")
    out.mkdir(parents=True)
    for pattern in ("*config.json", "tokenizer.json", "*.safetensors*", "*.jinja", "*.py", "LICENSE*"):
        for path in source.glob(pattern):
            shutil.copyfile(path, out / path.name)


def _results(run: Path, checkpoint: Path) -> Iterator[dict[str, Any]]:
    results = read_results(run)
    settings = results["settings"]
    name = DEFAULT_CHECKPOINT if settings.get("checkpoint") == SHIPPED else settings.get("checkpoint")
    if not name or Path(settings.get("directory", ""), Path(name).expanduser()).resolve() != checkpoint:
        raise InputError(f"{str(run)!r} holds the scores of another model than {str(checkpoint)!r}.")
    for config, scored in results["configs"].items():
        metrics = [
            {"type": key, "name": metric_name(key, settings), "value": round(one["value"], 1)}
            | {"args": {"cases": one["count"]}}
            for key, one in scored["metrics"].items()
            if one["value"] is not None
        ]
        part = config if settings.get("ocr", True) else f"{config} without OCR"
        yield index_entry(public_name(settings["dataset"]), metrics, config=part, split=settings.get("split") or "test")


def _card(path: Path, repository: str, results: list[dict[str, Any]]) -> str:
    try:
        card = RepoCard(path.read_text("utf-8-sig") if path.exists() else _WITHOUT_CARD)
        results = [one for model in card.data.get("model-index", []) for one in model["results"]] + results
        if results:
            card.data["model-index"] = [{"name": repository.partition("/")[2], "results": results}]
        figures = figures_section(card.data.get("model-index"))
    except (ValueError, KeyError, TypeError, yaml.YAMLError) as error:
        raise InputError(f"Cannot read the card {str(path)!r}: {' '.join(repr(error).split()):.200}") from None
    opening, *sections = re.split(r"^(?=## )", card.text.rstrip() + "\n\n", flags=re.MULTILINE)
    # Under its heading, the section may say how the figures were measured.
    old = next((section for section in sections if section.startswith(FIGURES)), FIGURES)
    method = re.sub(r"^(\|.*|It has not been scored\.|<!-- The trainer .*)\n", "", old[len(FIGURES) :], flags=re.M)
    others = "".join(section for section in sections if section is not old)
    card.text = f"{opening}{_USE.format(repository=repository)}{others}{figures}\n{method.strip()}".rstrip() + "\n"
    return str(card)
