"""`make checkpoint`, with a tiny base, one app and one step for each of its commands."""

import re
import subprocess
from pathlib import Path

import pytest
import torch

import uihawk
from tests import tiny
from tests.killing import call

ROOT = Path(__file__).parents[2]
SMALLER = {
    r"\S*/python examples/(\w+)\.py --config ": rf"\1 --max_steps 2 --use_cpu --max_per_task 4 --config {ROOT}/",
    r"\S*/python examples/join_heads.py": "join_heads",
    r"\S*/python examples/real_episodes.py \S+": "uihawk data trees --train 1",  # which would install real apps
    r"\S*/uihawk ": "uihawk ",
    r"--(train|annotated|icon-sheets|wishes|goals|described|questions|commands|icons) [1-9]\d*": r"--\1 1",
    r"--base \S+ --base-revision \S+": "--base BASE",
    r"--sentence-encoder \S+": "--sentence-encoder encoder",
}


@pytest.mark.browser
@pytest.mark.slow
def test_the_steps_train_every_head_and_end_in_an_agent(tiny_base, in_a_folder):
    make = ["make", "--dry-run", "--always-make", "--old-file", "install", "--no-print-directory", "checkpoint"]
    commands = subprocess.check_output(make, cwd=ROOT, text=True).replace("\\\n", "")
    for pattern, smaller in SMALLER.items():
        commands = re.sub(pattern, smaller, commands)
    tiny.save_sentence_encoder(Path("encoder"))
    for command in commands.replace("BASE", tiny_base).splitlines():
        assert call(command) == 0, command

    before, after = (uihawk.Agent.from_pretrained(f"outputs/smol/{name}") for name in ("init", "model"))
    for name in ("box_head", "model.action_adapters", *(f"reading.{head}" for head in after.model.reading)):
        pairs = zip(*(agent.model.get_submodule(name).parameters() for agent in (before, after)), strict=True)
        assert not all(torch.equal(old.half(), new.half()) for old, new in pairs), name
    assert after.processor.apply_ocr and after.navigate("Go back").step(uihawk.EXAMPLE_SCREENS / "shop.jpg").type
