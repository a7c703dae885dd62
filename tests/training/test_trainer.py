"""`UIHawkTrainer`, called as TRL's users call `SFTTrainer`."""

import json
import os
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import torch
from datasets import Dataset, concatenate_datasets, load_dataset
from peft import LoraConfig
from transformers import AutoProcessor
from trl import SFTConfig

import uihawk
from dataset_scripts import episode_steps
from dataset_scripts.folder import BuildReport, write_dataset
from processing_uihawk import Box
from processing_uihawk.ocr import Line
from tests import tiny
from tests.tiny import DEVICE, listed
from uihawk.training import SampleCollator, UIHawkTrainer, learner_from, load_samples
from uihawk.training.feature_cache import FeatureCache
from uihawk.training.rehearsal import Rehearsal
from uihawk.training.samples import EVERY_TASK
from uihawk.training.tuning import train_heads

EXAMPLES = Path(__file__).parents[2] / "examples"
PLAIN = {"use_cpu": DEVICE == "cpu", "bf16": False, "activation_checkpointing": False, "save_strategy": "no"}
CLICK, DONE = "CLICK(bbox=[20, 160, 220, 190])", 'DONE(status="complete")'
EPISODE = {"instruction": "Archive it", "actions": [CLICK, DONE], "sizes": [[400, 800]] * 2}
EPISODE["elements"] = [listed("Scuttle", "Mothball"), listed("Shipshape")]


def config(folder, **settings):
    return SFTConfig(str(folder), **{**PLAIN, "max_steps": 1, "report_to": "none", "disable_tqdm": True, **settings})


def moved_by(trainer):
    before = {name: weight.detach().clone() for name, weight in trainer.model.named_parameters()}
    trainer.train()
    names = (name for name, weight in trainer.model.named_parameters() if not torch.equal(weight, before[name]))
    parts = (name.removeprefix("base_model.model.").split(".") for name in names)
    return {own[1] if own[0] != "box_head" else own[0] for own in parts}


def conversation():
    asking = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": "Colour?", "task": "ask"}]}
    return [asking], [{"role": "assistant", "content": [{"type": "text", "text": "red"}]}], {"images": [tiny.screen()]}


def tasks_in(source, processor, folder):
    return Counter(load_samples([source], EVERY_TASK, processor, folder)[0]["task"])


def test_rows_tell_their_task_in_every_form_of_dataset(processor, tiny_dataset, tmp_path, monkeypatch):
    expected = {"grounding": 12, "referring": 8, "qa": 8, "annotation": 8}
    configs = [load_dataset(str(tiny_dataset), f"{task}_en", split="train", cache_dir=tmp_path) for task in expected]
    samples = concatenate_datasets(configs)
    samples.save_to_disk(tmp_path / "saved")
    samples.to_parquet(tmp_path / "hub/train.parquet")
    monkeypatch.setattr("dataset_scripts.hub.Repository.download", lambda repository: tmp_path / "hub")
    for source in (samples, str(tmp_path / "saved"), "someone/screens"):
        assert tasks_in(source, processor, tmp_path) == expected
    episodes = load_dataset(str(tiny_dataset), "navigation_en", cache_dir=tmp_path)
    for source in (episodes, episode_steps(episodes["train"]), f"{tiny_dataset}:navigation_en"):
        assert tasks_in(source, processor, tmp_path) == {"navigation": 16}


def test_conversations_in_either_form_give_the_batch_of_the_plain_sample(processor, tmp_path):
    prompt, completion, images = conversation()
    rows = [
        {"image": tiny.screen(), "query": "Colour?", "answers": ["red"]},
        {"messages": prompt + completion, **images},
        {"prompt": prompt, "completion": completion, **images},
    ]
    loaded = (load_samples([Dataset.from_list([row])], EVERY_TASK, processor, tmp_path)[0] for row in rows)
    first, *others = (SampleCollator(processor)(list(samples)) for samples in loaded)
    assert processor.decode(first["labels"][first["labels"] >= 0]).strip() == "red<end_of_utterance>"
    assert all(torch.equal(other[name], first[name]) for other in others for name in ("labels", "pixel_values"))
    plain = {"prompt": "Colour?", "completion": "red", "image": tiny.screen()}
    assert tasks_in(Dataset.from_list([plain]), processor, tmp_path) == {"chat": 1}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "Hello"}, "columns text"),
        ({"messages": [*conversation()[0], *conversation()[1]]}, "places for 1 images"),
    ],
)
def test_rows_that_cannot_be_trained_on_say_why(tiny_checkpoint, tmp_path, row, cause):
    with pytest.raises(uihawk.InputError, match=cause):
        UIHawkTrainer(tiny_checkpoint, config(tmp_path), train_dataset=Dataset.from_list([row]))


@pytest.mark.parametrize(
    ("task", "parts"),
    [
        ("annotation", {"elements", "glyphs"}),
        ("grounding", {"reader", "senses", "fusion"}),
        ("qa", {"language_model", "weight", "reader", "senses"}),
    ],
)
def test_each_task_trains_the_parts_that_answer_it(tiny_reader, tmp_path, task, parts):
    content, box = tiny.square_screen(1)
    row = {"image": content, "query": "", "box": [], "answers": []}
    row |= {
        "annotation": {"answers": [f"TEXT a [0, 0, 9, 12]\nICON_STOP {box}\nICON_HOME [50, 0, 60, 9]"]},
        "grounding": {
            "query": "red",
            "box": box,
            "elements": [{"box": box, "text": "a"}, {"box": [0, 0, 9, 9], "text": "b"}],
        },
        "qa": {"query": "Colour?", "answers": ["red"]},
    }[task]
    trainer = UIHawkTrainer(
        tiny_reader, config(tmp_path, max_steps=2), train_dataset=Dataset.from_list([row]), rehearsal=0
    )
    assert moved_by(trainer) == parts


def test_a_question_is_trained_with_the_screens_text_as_it_is_asked(tiny_reader, tmp_path):
    processor, image, elements = (
        AutoProcessor.from_pretrained(tiny_reader),
        tiny.screen(size=(400, 800)),
        listed("Tea $4"),
    )
    row = {"image": image, "query": "Price?", "answers": ["$4"], "elements": elements}
    batch = SampleCollator(processor)(list(load_samples([[row]], EVERY_TASK, processor, tmp_path)[0]))
    asking = tiny.user(image, "Price?", task="ask")
    asking["content"][0]["elements"] = elements
    asked = tiny.encode(processor, [asking])["input_ids"][0].tolist()
    assert batch["input_ids"][0, : len(asked)].tolist() == asked and "Tea $4" in processor.decode(asked)


@pytest.mark.parametrize("kind", ["plain", "streamed", "with LoRA"])
def test_steps_without_pictures_teach_the_reader(tiny_reader, tmp_path, kind):
    episodes = Dataset.from_list([EPISODE])
    trainer = UIHawkTrainer(
        tiny_reader,
        args=config(tmp_path, max_steps=25, learning_rate=0.01, per_device_train_batch_size=2),
        train_dataset=episodes.to_iterable_dataset() if kind == "streamed" else episodes,
        eval_dataset=episodes,
        peft_config=LoraConfig(target_modules=["q_proj"]) if kind == "with LoRA" else None,
        rehearsal=0,
    )
    assert {"reader", "senses"} <= moved_by(trainer) <= {"reader", "senses", "fusion"}
    assert trainer.evaluate()["eval_loss"] < 0.5
    if kind == "plain":
        trainer.save_model()
        act = learner_from(str(tmp_path))
        assert str(act({**EPISODE, "taken": [CLICK], "targets": ["Mothball"]})) == DONE


def test_the_sense_head_alone_learns_from_the_readers_loss_on_a_step_without_a_click(tiny_reader, tmp_path):
    ending = Dataset.from_list([EPISODE | {"actions": ["", DONE], "taken": [CLICK, DONE]}])
    trainer = UIHawkTrainer(tiny_reader, config(tmp_path), train_dataset=ending, rehearsal=0)
    train_heads(trainer.model, ["senses"])
    assert moved_by(trainer) == {"senses"}


def test_rehearsal_holds_the_reader_to_what_it_thought_before(tiny_reader, tmp_path):
    drifts = []
    for size in (0, 4):
        settings = config(tmp_path, max_steps=8, learning_rate=0.01)
        trainer = UIHawkTrainer(tiny_reader, settings, train_dataset=Dataset.from_list([EPISODE]), rehearsal=size)
        others = Rehearsal(trainer.model, trainer.processing_class, 8).batch("unseen", DEVICE)
        trainer.train()
        drifts.append(trainer.model.eval()(requests=others.requests[:1], rehearsal=others).drift_loss.item())
    assert drifts[1] < drifts[0] / 2


def test_accumulating_steps_of_the_reader_equals_the_large_batch(tiny_reader, tmp_path):
    results = []
    for size in (2, 1):
        sizes = {"per_device_train_batch_size": size, "gradient_accumulation_steps": 2 // size}
        settings = config(tmp_path, optim="sgd", learning_rate=0.1, max_grad_norm=0, **sizes)
        trainer = UIHawkTrainer(tiny_reader, settings, train_dataset=Dataset.from_list([EPISODE]), rehearsal=0)
        for module in trainer.model.modules():
            module.p = 0  # of dropout
        trainer.train()
        results.append(trainer.model.reading.state_dict())
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-3)


@pytest.mark.slow
def test_two_cpu_processes_train_the_reader_under_accelerate(tiny_reader, tmp_path):
    Dataset.from_list([EPISODE] * 2).save_to_disk(tmp_path / "data")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--config_file", EXAMPLES / "accelerate/cpu.yaml"]
    script = [
        EXAMPLES / "stage2.py",
        "--config",
        EXAMPLES / "recipes/laptop_episodes.yaml",
        "--checkpoint",
        tiny_reader,
    ]
    given = [
        "--datasets",
        "data",
        "--output_dir",
        "out",
        "--max_steps",
        "3",
        "--per_device_train_batch_size",
        "1",
        "--rehearsal",
        "1",
    ]
    environment = {**os.environ, "PYTHONPATH": str(EXAMPLES.parent), "OMP_NUM_THREADS": "1"}
    command = [*launch, f"--main_process_port={port}", *script, *given]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, timeout=300)
    assert json.loads((tmp_path / "out/settings.json").read_text())["processes"] == 2
    before, after = (
        uihawk.Agent.from_pretrained(one).model.reading["reader"] for one in (tiny_reader, tmp_path / "out/model")
    )
    assert not torch.allclose(before.other.weight, after.other.weight, atol=2e-4)


def test_the_pointer_head_learns_to_point_on_unseen_screens(tiny_base, tmp_path):
    model, processor = tiny.assemble(tiny_base)
    dataset = f"{tiny.save_dataset(tmp_path / 'data', count=32)}:grounding_en"
    settings = config(tmp_path, max_steps=80, learning_rate=1e-2, per_device_train_batch_size=3)
    UIHawkTrainer(train_heads(model), settings, train_dataset=dataset, processing_class=processor).train()
    agent, unseen = uihawk.Agent(model, processor), [tiny.square_screen(seed) for seed in range(500, 520)]
    assert sum(agent.ground(image, "square").box.iou(uihawk.Box(*box)) >= 0.5 for image, box in unseen) >= 17


@pytest.mark.parametrize("has_absent", [False, True])
def test_only_data_with_absent_targets_trains_the_judgement_of_presence(tiny_checkpoint, tmp_path, has_absent):
    content, box = tiny.square_screen(1)
    rows = [{"image": content, "query": "square", "box": own} for own in (box, [] if has_absent else box)]
    trainer = UIHawkTrainer(tiny_checkpoint, config(tmp_path), train_dataset=Dataset.from_list(rows))
    before = trainer.model.box_head.presence.judge[0].weight.clone()
    trainer.train()
    assert torch.equal(before, trainer.model.box_head.presence.judge[0].weight) != has_absent


def test_every_training_answer_is_a_path_through_the_grammar(model, processor, tmp_path):
    actions = ["CLICK(bbox=[1, 2, 3, 4])", 'TYPE(text="a \\"b\\"\\n茶")', DONE]
    episode = {"instruction": "Go", "images": [tiny.screen()] * 3, "actions": actions, "targets": ["Save", "", ""]}
    for labels in SampleCollator(processor)(list(load_samples([[episode]], EVERY_TASK, processor, tmp_path)[0]))[
        "labels"
    ]:
        answer = labels[labels >= 0].tolist()
        assert answer and all(token in model.grammar.allowed(answer[:at], 99) for at, token in enumerate(answer))


def test_without_ocr_a_click_is_named_by_the_text_under_it_or_left_out(processor, tmp_path, monkeypatch):
    episodes = [(places, {**row, "targets": ["", ""]}) for places, row in tiny.square_rows(2) if "actions" in row]
    write_dataset(tmp_path / "data", episodes, BuildReport(), "episodes")
    monkeypatch.setattr(
        "uihawk.training.samples.lines_on", lambda _: [Line("Red", Box(*tiny.square_screen(0)[1]), None)]
    )
    samples, dropped = load_samples([tmp_path / "data"], EVERY_TASK, processor, tmp_path)
    assert (len(samples), list(dropped.values())) == (3, [1]) and '"target": "Red"' in samples[0]["sample"]


def test_the_feature_cache_keeps_its_cap_survives_damage_and_serves_only_its_own_weights(tiny_base, tmp_path):
    model, tiles = tiny.assemble(tiny_base)[0], np.random.default_rng(0).random((5, 3, 64, 64), np.float32)
    with pytest.raises(uihawk.InputError, match="must be frozen"):
        FeatureCache(model, tmp_path, 1e4)
    first = FeatureCache(model.requires_grad_(False), tmp_path, 1e4)(tiles)
    files = list(tmp_path.iterdir())
    assert len(files) == 2
    files[0].write_bytes(b"damaged")
    torch.testing.assert_close(FeatureCache(model, tmp_path, 1e4)(tiles), first)
    model.model.history_encoder.vision_model.post_layernorm.bias[-1] += 1
    assert not torch.equal(FeatureCache(model, tmp_path, 1e4)(tiles)[1], first[1])
