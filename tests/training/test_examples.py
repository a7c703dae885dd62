import subprocess
import sys
from pathlib import Path

import pytest
import small_model

from dataset_scripts.folder import BuildReport, write_dataset
from tests import tiny

pytestmark = pytest.mark.slow


def test_a_small_paper_model_learns_to_ground():
    assert small_model.main(["grounding", "--buttons", "1", "--steps", "500", "--test", "40"]) >= 70


def test_only_screen_history_answers_from_an_earlier_screen():
    scores = [small_model.main(["memory", "--history-as", kind, "--test", "20"]) for kind in ("screens", "text")]
    assert scores[0] >= 80
    assert scores[1] < 40


def test_the_ablation_prints_its_grid(tiny_paper, tmp_path):
    write_dataset(tmp_path / "data", [*tiny.square_rows(1), *tiny.square_rows(1, "test")], BuildReport(), "episodes")
    given = f"--checkpoint {tiny_paper} --samples data --episodes data --stage1 qa --kinds text none"
    shared = "--max_steps 1 --use_cpu --bf16 false --dataloader_num_workers 0 --gradient_accumulation_steps 1"
    script = Path(small_model.__file__).with_name("ablation.py")
    table = subprocess.check_output([sys.executable, script, *given.split(), *shared.split()], cwd=tmp_path, text=True)
    rows = [line.split(" | ")[:4] for line in table.splitlines()[2:]]
    assert rows == [["| qa", "text", "4", "navigation_en"], ["| qa", "none", "0", "navigation_en"]]
