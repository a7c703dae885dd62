"""A metric as the Space from which `evaluate.load` takes it by id."""

import html
import re
from importlib import import_module
from pathlib import Path

from huggingface_hub import RepoCard

import evaluate_metrics

_OWN_IMPORT = re.compile(r"^from (\.\w+|(?:evaluate_metrics|processing_uihawk)[\w.]*) import (.+)$", re.MULTILINE)
# The judge has to catch the errors of the caller's own `ChatEndpoint`, so a copy of that module would not do.
_CHAT_IMPORT = re.compile(r"^from utils_uihawk.*$", re.MULTILINE)
_CHAT_GUARD = """try:
    \\g<0>
except ImportError:
    raise ImportError("This metric needs the UI-Hawk package; install it from a clone.") from None"""
_PAGE = '<!doctype html><meta charset="utf-8"><title>{}</title><pre style="white-space: pre-wrap">{}</pre>\n'


def write_metric(name: str, out: Path, owner: str) -> None:
    """Its script, with flat copies of those of our modules that it needs."""
    out.mkdir(parents=True)
    needed = [f"evaluate_metrics.{name}.{name}"]
    script, *helpers = (_flattened(module, needed) for module in needed)  # the list grows as it is read
    stems = [module.rpartition(".")[2] for module in needed[1:]]
    for stem, text in zip(stems, helpers, strict=True):
        (out / f"{stem}.py").write_text(text, "utf-8")
    fetched = "".join(f"from .{stem} import __name__ as _\n" for stem in stems)
    script = _CHAT_IMPORT.sub(_CHAT_GUARD, script) + f"\n\n# `evaluate` fetches only what this file imports.\n{fetched}"
    (out / f"{name}.py").write_text(script, "utf-8")

    card = RepoCard(Path(evaluate_metrics.path(name), "README.md").read_text("utf-8"))
    card.text = card.text.replace(f'evaluate_metrics.path("{name}")', f'"{owner}/{name}"')
    card.text = card.text.replace("import evaluate, evaluate_metrics", "import evaluate")
    card.data["sdk"], card.data["license"] = "static", "apache-2.0"
    card.save(out / "README.md")
    (out / "index.html").write_text(_PAGE.format(html.escape(card.data["title"]), html.escape(card.text)), "utf-8")


def _flattened(module: str, needed: list[str]) -> str:
    """The module's source, in which our imports are from files beside it. Their modules are added to `needed`."""

    def relative(statement: re.Match[str]) -> str:
        source, lines = import_module(statement[1], module.rpartition(".")[0]), []
        for name in statement[2].split(", "):
            home = getattr(source, name).__module__ if hasattr(source, "__path__") else source.__name__
            needed.extend({home} - set(needed))
            lines.append(f"from .{home.rpartition('.')[2]} import {name}")
        return "\n".join(lines)

    return _OWN_IMPORT.sub(relative, Path(str(import_module(module).__file__)).read_text("utf-8"))
