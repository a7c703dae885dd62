import json
from pathlib import Path

import grpo
import pytest
from pyarrow import parquet
from transformers import AutoTokenizer

from dataset_scripts.folder import BuildReport, write_dataset
from dataset_scripts.schemas import Screenshot, Step, episode_row
from processing_uihawk import Action, InputError
from tests import tiny
from uihawk.evaluation import export_conversations, rewards
from uihawk.models.dialects import DIALECTS

pytestmark = pytest.mark.usefixtures("in_a_folder")


def exported(source, **options):
    export_conversations(source, "out", completions=True, **options)
    return {row["id"]: row for row in parquet.read_table("out/data").to_pylist()}


def reply(row):
    return row["completion"][0]["content"][0]["text"]


def rewarded(row, text, **turn):
    """The rewards that apply, each called as TRL calls it."""
    given = {"completions": [[{"role": "assistant", "content": text, **turn}]], "reference": [row["reference"]]}
    found = {name[:-7]: getattr(rewards, name)(prompts=[row["prompt"]], **given)[0] for name in rewards.__all__}
    return {name: value for name, value in found.items() if value is not None}


@pytest.mark.parametrize("dialect", sorted(DIALECTS))
def test_the_exported_reply_earns_the_reward_and_that_for_another_screen_does_not(tiny_dataset, dialect):
    rows = exported(tiny_dataset, dialect=dialect, limit=2, max_pixels=max(DIALECTS[dialect].min_pixels, 4000))
    first_step, other_step = (next(row for key, row in rows.items() if f"episode-{at}" in key) for at in (0, 1))
    for name, row, other in (("click", rows["square-0"], rows["square-1"]), ("action", first_step, other_step)):
        assert rewarded(row, reply(row)).items() >= {name: 1, "format": 1}.items()
        assert rewarded(row, reply(other)).items() >= {name: 0, "format": 1}.items()
        assert set(rewarded(row, "I would rather not.").values()) == {0}
    assert rewarded(rows["ask-0"], "red") == {"answer": 1, "format": 1}
    assert rewarded(rows["refer-0"], "dark red")["answer"] == pytest.approx(2 / 3)


def test_a_box_earns_its_overlap(tiny_dataset):
    row = exported(tiny_dataset, limit=1)["square-0"]
    x1, y1, x2, y2 = row["reference"]["box"]
    assert rewarded(row, str([x1, y1, x2, y2 - 10])) == {"click": 1, "iou": 0.5, "format": 1}


def test_a_click_without_a_box_must_be_near_and_may_come_as_a_parsed_tool_call():
    step = Step(Screenshot("0", "a.png", tiny.square_screen(0)[0]), Action("CLICK", point=(32, 64)))
    write_dataset(
        "data", [([("navigation_en", "train")], episode_row("a", "Go", "", [step]))], BuildReport(), "episodes"
    )
    (row,) = exported("data", dialect="qwen3-vl").values()
    for point, reward in (([520, 520], 1), ([900, 900], 0)):
        call = {"name": "mobile_use", "arguments": {"action": "click", "coordinate": point}}
        assert rewarded(row, "", tool_calls=[{"type": "function", "function": call}])["action"] == reward
    with pytest.raises(InputError, match="uihawk data export"):
        rewards.action_reward([[{"content": ""}]], task=["navigation"])


def test_the_example_trains_with_the_stock_trainer(tiny_dataset, tiny_chat_model):
    export_conversations(tiny_dataset, "out", limit=1, history=1, completions=True)
    # A random model would write image tokens.
    special = AutoTokenizer.from_pretrained(tiny_chat_model).convert_tokens_to_ids(tiny.SPECIAL[3:])
    flags = "--dataset out --output_dir run --use_cpu --bf16 false --report_to none --max_steps 5 --logging_steps 1"
    flags += " --num_generations 2 --per_device_train_batch_size 2 --max_completion_length 6 --model"
    grpo.main([*flags.split(), tiny_chat_model, "--generation_kwargs", json.dumps({"suppress_tokens": special})])
    logs = json.loads(Path("run/checkpoint-5/trainer_state.json").read_text())["log_history"]
    for name in ("click", "action", "answer", "format"):
        assert any(log.get(f"rewards/{name}_reward/mean") in (0, 0.5, 1) for log in logs)
    assert any(log["reward"] > 0 for log in logs) and Path("run/model.safetensors").exists()
