import json
import os
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pretrain
import pytest
import stage1
import stage2
import torch
from safetensors.torch import load_file
from transformers import AutoProcessor
from trl import SFTConfig

import uihawk
from tests import tiny
from tests.tiny import DEVICE
from uihawk import training

EXAMPLES = Path(__file__).parents[2] / "examples"
EVERY_TASK = dict.fromkeys(["grounding", "referring", "qa", "navigation"], 1)
PLAIN = {"use_cpu": DEVICE == "cpu", "bf16": False, "report_to": "none", "dataloader_num_workers": 0, "warmup_steps": 0}
EXACT = {"optim": "sgd", "learning_rate": 0.05, "max_grad_norm": 0, "gradient_accumulation_steps": 1}


@pytest.fixture
def start(request, tiny_paper, tiny_checkpoint):
    return {"paper": tiny_paper, "smol": tiny_checkpoint}[request.param]


def trainer_for(start, dataset, folder, stage_settings, **settings):
    stage = training.StageArguments([str(dataset)], start, **{"lora_rank": 2, **stage_settings})
    model, processor = training.load_for_stage(stage, 0)
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
    config = SFTConfig(str(folder), **{**PLAIN, "activation_checkpointing": False, "save_strategy": "no", **settings})
    return training.stage_trainer(model, processor, EVERY_TASK, stage, config), stage


def flags(script, start, dataset, folder, **settings):
    settings = {**PLAIN, "dtype": "float32", "lora_rank": 2, "gradient_accumulation_steps": 1, **settings}
    settings.update(config=EXAMPLES / f"recipes/{script}.yaml", checkpoint=start, datasets=dataset, output_dir=folder)
    return [part for name, value in settings.items() for part in (f"--{name}", str(value))]


def weights(folder):
    return load_file(Path(folder) / "model.safetensors")


def is_trained(name, preset, stage):
    if name.startswith("box_head.presence."):  # it learns only where some targets are absent, and here none is
        return False
    if stage.tuning == "full":
        return "vision_model" not in name
    if preset == "smol":
        return "box_head" in name or any(f"language_model.layers.{at}." in name and "_proj" in name for at in (2, 3))
    if "vision_model" in name:
        return bool(stage.vision_lora_rank) and name.endswith(("q_proj.weight", "v_proj.weight"))
    return any(part in name for part in ("resampler", "box_head", "embed_tokens", "lm_head", "q_proj", "v_proj"))


@pytest.mark.parametrize(
    ("start", "settings"),
    [
        ("paper", {"vision_lora_rank": 1}),
        ("paper", {}),
        ("paper", {"tuning": "full"}),
        ("smol", {}),
        ("smol", {"tuning": "full"}),
    ],
    indirect=["start"],
)
def test_each_parameter_moves_or_stays_frozen(start, settings, tiny_dataset, tmp_path):
    sizes = {"max_steps": 2, "per_device_train_batch_size": 12, "logging_steps": 1}
    trainer, stage = trainer_for(
        start, tiny_dataset, tmp_path, settings, activation_checkpointing=True, learning_rate=0.01, **sizes
    )
    before, after = weights(start), weights(training.run_stage(trainer, stage))
    preset = trainer.model.config.preset
    moved = {name for name in before if not torch.equal(before[name], after[name])}
    assert moved == {name for name in before if is_trained(name, preset, stage)}
    if (preset, stage.tuning) == ("paper", "lora"):
        assert torch.equal(before["lm_head.weight"][:256], after["lm_head.weight"][:256])
    logged = trainer.state.log_history[0]
    assert logged["lm_loss"] + logged["box_loss"] == pytest.approx(logged["loss"], abs=1e-3)


@pytest.mark.parametrize("start", ["paper", "smol"], indirect=True)
def test_accumulation_equals_the_large_batch(start, tiny_dataset, tmp_path):
    results = []
    for size in (8, 2):
        settings = {**EXACT, "per_device_train_batch_size": size, "gradient_accumulation_steps": 8 // size}
        trainer, _ = trainer_for(start, tiny_dataset, tmp_path / str(size), {"tuning": "full"}, max_steps=1, **settings)
        trainer.train()
        results.append(trainer.model.state_dict())
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("language", ["llama", "tied", "gpt2"])
def test_merged_weights_give_the_adapters_logits(language, tiny_dataset, tmp_path):
    start = tiny.save_paper(tmp_path, language)
    trainer, stage = trainer_for(
        start, tiny_dataset, tmp_path / "run", {"vision_lora_rank": 1}, max_steps=2, learning_rate=0.01
    )
    merged = uihawk.UIHawkForConditionalGeneration.from_pretrained(training.run_stage(trainer, stage)).to(DEVICE)
    batch = {name: value.to(DEVICE) for name, value in trainer.data_collator(list(trainer.train_dataset)[:2]).items()}
    with torch.no_grad():
        found, expected = merged(**batch), trainer.model.eval()(**batch)
    torch.testing.assert_close(
        (found.logits, found.pred_boxes), (expected.logits, expected.pred_boxes), atol=2e-3, rtol=1e-3
    )


@pytest.mark.skipif(DEVICE != "cpu", reason="GPU kernels are not deterministic")
@pytest.mark.parametrize("tuning", ["lora", "full"])
def test_a_killed_run_resumes_to_the_same_weights(tiny_paper, tiny_dataset, tmp_path, monkeypatch, tuning):
    def run(folder, **changes):
        settings = {"max_steps": 5, "save_steps": 2, "tuning": tuning, "learning_rate": 0.01, **changes}
        stage2.main(flags("stage2", tiny_paper, tiny_dataset, tmp_path / folder, **settings))
        return weights(tmp_path / folder / "model")

    unbroken, steps, step = run("unbroken"), [], training.UIHawkTrainer.training_step

    def dying_step(*arguments, **options):
        steps.append(1)
        if len(steps) == 4:
            raise KeyboardInterrupt
        return step(*arguments, **options)

    monkeypatch.setattr(training.UIHawkTrainer, "training_step", dying_step)
    with pytest.raises(KeyboardInterrupt):
        run("broken")
    for _ in range(2):  # the second time there is nothing left to train
        torch.testing.assert_close(run("broken"), unbroken, atol=0, rtol=0)
    assert len(steps) == 4 + 3


# It ends only if both processes read the data at once, and so neither waits at a barrier for the other.
MEETING_WHILE_READING = """
import os, pathlib, time, stage1
from uihawk.training import stages

def load_samples(*arguments, load=stages.load_samples, **options):
    here = pathlib.Path(__file__).parent
    (here / f"reading-{os.environ['RANK']}").touch()
    while len(list(here.glob("reading-*"))) < 2:
        time.sleep(0.05)
    return load(*arguments, **options)

stages.load_samples = load_samples
stage1.main()
"""


@pytest.mark.slow
def test_two_gloo_processes_equal_one(tiny_paper, tiny_dataset, tmp_path):
    def arguments(folder, size):
        settings = {**EXACT, "max_steps": 2, "use_cpu": True, "per_device_train_batch_size": size}
        return flags("stage1", tiny_paper, tiny_dataset, tmp_path / folder, **settings)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", f"--master-port={port}"]
    (script := tmp_path / "meeting.py").write_text(MEETING_WHILE_READING)
    given = [*launch, script, *arguments("two", 2), "--ddp_backend=gloo"]
    subprocess.run(
        given, check=True, timeout=300, env={**os.environ, "PYTHONPATH": f"{EXAMPLES.parent}{os.pathsep}{EXAMPLES}"}
    )
    stage1.main(arguments("one", 4))
    torch.testing.assert_close(weights(tmp_path / "two/model"), weights(tmp_path / "one/model"), atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("start", ["paper", "smol"], indirect=True)
def test_the_three_scripts_chain_evaluate_and_push(start, tiny_dataset, tmp_path, monkeypatch):
    pushed = []
    monkeypatch.setattr(
        "transformers.Trainer.init_hf_repo", lambda self, token=None: setattr(self, "hub_model_id", "me/hawk")
    )
    monkeypatch.setattr("huggingface_hub.upload_folder", lambda **given: pushed.append(given["folder_path"]))
    evaluating = {"eval_strategy": "steps", "eval_steps": 1, "eval_split": "train", "eval_samples": 2, "tuning": "lora"}
    for script, settings in (
        (pretrain, {}),
        (stage1, {**evaluating, "qa": 0}),
        (stage2, {"history_as": "text", "push_to_hub": True}),
    ):
        script.main(flags(script.__name__, start, tiny_dataset, tmp_path / script.__name__, max_steps=1, **settings))
        start = tmp_path / script.__name__ / "model"
    history = json.loads((tmp_path / "stage1/trainer_state.json").read_text())["log_history"]
    logged = {name for entry in history for name in entry}
    assert {"eval_box_loss", "eval_lm_loss", "eval_grounding_en_accuracy", "eval_referring_en_cider"} <= logged
    assert not any("qa" in name for name in logged)
    assert pushed == [start]
    card = (tmp_path / "stage1/model/README.md").read_text("utf-8")
    assert all(words in card for words in ("model-index", "grounding_en_accuracy", "on squares", "lora_rank"))
    assert str(tmp_path.parent) not in card
    agent = uihawk.Agent.from_pretrained(start, ocr=False)
    assert (agent.processor.history_as, type(agent.navigate("Go").step(tiny.screen()))) == ("text", uihawk.Action)


def test_weights_and_caps_mix_the_tasks(tiny_paper, tiny_dataset, tmp_path):
    weighed = {"grounding": 2.5, "qa": 0.5, "referring": 0}
    samples, _ = training.load_samples(
        [str(tiny_dataset)], weighed, AutoProcessor.from_pretrained(tiny_paper), tmp_path, max_per_task=6
    )
    assert Counter(samples["task"]) == {"grounding": 15, "qa": 3}


def test_a_long_sample_loses_history_first_and_is_counted(tiny_paper, tiny_dataset, tmp_path):
    processor = AutoProcessor.from_pretrained(tiny_paper)

    def load(max_length):
        return training.load_samples(
            [f"{tiny_dataset}:navigation_en"], {"navigation": 1}, processor, tmp_path, max_length=max_length
        )

    collate = training.SampleCollator(processor)
    click, typing = (collate([sample]) for sample in list(load(None)[0])[:2])
    samples, dropped = load(limit := typing["input_ids"].shape[1] - 1)
    assert (len(samples), dropped) == (16, {f"earlier screens dropped, to fit {limit} tokens": 8})
    labels = collate([samples[1]])["labels"][0]
    assert processor.decode(labels[labels != -100]) == 'TYPE(text="hi")<end_of_utterance>'
    samples, dropped = load(limit := click["input_ids"].shape[1] - 1)
    assert (len(samples), dropped[f"samples left out, as they pass {limit} tokens with no history"]) == (8, 8)
