import ast
import json
from pathlib import Path

import pytest
from PIL import Image

NOTEBOOK = Path(__file__).parents[1] / "examples/tutorial.ipynb"


def run_cell(source, names):
    """Returns what Jupyter would show: the value of a final expression."""
    tree = ast.parse(source)
    if isinstance(last := tree.body[-1], ast.Expr):
        tree.body[-1] = ast.Assign([ast.Name("_", ast.Store())], last.value)
    exec(compile(ast.fix_missing_locations(tree), NOTEBOOK.name, "exec"), names)  # noqa: S102 - our own file
    return names.pop("_", None)


@pytest.mark.slow
def test_the_notebook_runs_on_a_tiny_model(tiny_reader, tmp_path, capsys):
    cells = [cell for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"] if cell["cell_type"] == "code"]
    assert not any(cell["outputs"] or cell["execution_count"] for cell in cells)
    names, shown = {}, []
    for cell in cells:
        shown.append(run_cell("".join(cell["source"]), names))
        if "parameters" in cell["metadata"].get("tags", ()):
            names |= {"CHECKPOINT": tiny_reader, "WORK": tmp_path, "STEPS": {"stage1": 1, "stage2": 1}, "LIMIT": 1}
            names["MORE_FLAGS"] = ["--max_per_task", 1, "--rehearsal", 0, "--per_device_train_batch_size", 1]
    assert sum(isinstance(value, Image.Image) for value in shown) == 4
    printed = capsys.readouterr().out
    assert printed.count("after - before") == 2 and "# A tuned UI-Hawk model" in printed
