import ast
import importlib
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LIBRARY = {"processing_uihawk", "modeling_uihawk", "dataset_scripts", "evaluate_metrics", "uihawk"}
MAY_IMPORT = {
    "processing_uihawk": set(),
    "modeling_uihawk": set(),
    "dataset_scripts": {"processing_uihawk"},
    "evaluate_metrics": {"evaluate_metrics", "processing_uihawk"},
    "uihawk": LIBRARY,
    "spaces_demo": {*LIBRARY, "spaces_demo"},
    "cli_uihawk": {*LIBRARY, "spaces_demo"},
    "examples": LIBRARY,
}


def imports_of(package):
    """Yield (file, module, name) for every absolute import."""
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((path.name, node.module, alias.name) for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    ours = {module.split(".")[0] for _, module, _ in imports_of(package)} & set(MAY_IMPORT)
    assert ours <= MAY_IMPORT[package]


@pytest.mark.parametrize("package", ["cli_uihawk", "spaces_demo", "examples"])
def test_the_top_layer_uses_only_public_names(package):
    used = [(file, module, name) for file, module, name in imports_of(package) if module.split(".")[0] in LIBRARY]
    assert used
    for file, module, name in used:
        assert name is None or name in getattr(importlib.import_module(module), "__all__", ()), (file, module, name)


def test_a_saved_checkpoint_imports_only_what_torch_transformers_and_pillow_bring(tiny_checkpoint):
    modules = {module.split(".")[0] for _, module, _ in imports_of(tiny_checkpoint)}
    # HEIC is imported under `try`, which `transformers` takes as optional.
    assert modules - sys.stdlib_module_names - {"pillow_heif"} == {
        "torch",
        "transformers",
        "PIL",
        "numpy",
        "safetensors",
        "jinja2",
    }
