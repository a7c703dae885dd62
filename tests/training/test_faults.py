import json
import shutil
from pathlib import Path

import pytest
import stage1
import torch
from safetensors.torch import load_file
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from trl import SFTConfig, SFTTrainer

import uihawk
from tests.tiny import DEVICE
from uihawk import training
from uihawk.training import stages

pytestmark = pytest.mark.skipif(DEVICE != "cpu", reason="these compare weights exactly")
PLAIN = "--use_cpu --bf16 false --activation_checkpointing false --lora_rank 2 --max_per_task 2 --learning_rate 0.01"


@pytest.fixture
def run(tiny_checkpoint, tiny_dataset, tmp_path):
    def run(options="", start=tiny_checkpoint, out="run"):
        given = f"{PLAIN} --max_steps 3 --save_steps 1 --per_device_train_batch_size 2 {options}".split()
        stage1.main(
            ["--checkpoint", str(start), "--datasets", str(tiny_dataset), "--output_dir", str(tmp_path / out), *given]
        )
        return load_file(tmp_path / out / "model/model.safetensors")

    return run


def at_step(monkeypatch, number, mishap):
    step = training.UIHawkTrainer.training_step

    def unlucky_step(trainer, model, *arguments):
        loss = step(trainer, model, *arguments)
        if trainer.state.global_step + 1 == number:
            mishap(model)
        return loss

    monkeypatch.setattr(training.UIHawkTrainer, "training_step", unlucky_step)


def spoil_a_gradient(model):
    next(weight.grad for weight in model.parameters() if weight.grad is not None).fill_(torch.nan)


def interrupt(model):
    raise KeyboardInterrupt


def test_nan_gradients_stop_the_run_at_its_last_good_checkpoint(run, tmp_path, monkeypatch):
    at_step(monkeypatch, 3, spoil_a_gradient)
    with pytest.raises(uihawk.InputError, match=r"gradients are NaN or infinite at step 3.*checkpoint-2"):
        run("--save_total_limit 1 --max_grad_norm 0")
    (kept,) = tmp_path.glob("run/*/*.safetensors")
    assert kept.parent.name == "checkpoint-2"
    assert all(tensor.isfinite().all() for tensor in load_file(kept).values())


def test_a_stopped_run_resumes_with_other_logging_but_not_with_another_batch_size(run, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        at_step(patch, 2, interrupt)
        run()
    for change in ("per_device_train_batch_size 4", "gradient_accumulation_steps 2", "weight_decay 0.1"):
        with pytest.raises(uihawk.InputError, match=rf"other settings \({change.split()[0]}\)"):
            run(f"--{change}")
    torch.testing.assert_close(run("--logging_steps 1"), run(out="unbroken"), atol=0, rtol=0)


def test_a_finished_command_keeps_its_result(run, tmp_path):
    best = "--eval_strategy steps --eval_steps 1 --eval_split train --eval_samples 1 --load_best_model_at_end"
    best += " --metric_for_best_model loss --greater_is_better true --qa 0 --referring 0"
    first = run(best)
    assert json.loads((tmp_path / "run/trainer_state.json").read_text())["best_global_step"] < 3
    for more in ("", f"--resume_from_checkpoint {tmp_path}/run/checkpoint-2", "--ignore_data_skip --save_only_model"):
        torch.testing.assert_close(run(f"{best} {more}"), first, atol=0, rtol=0)
    (tmp_path / "run/model").rename(tmp_path / "shipped")
    torch.testing.assert_close(run(best), first, atol=0, rtol=0)


def test_an_earlier_model_stays_until_the_next_is_whole_and_then_joins_its_run(run, tmp_path, monkeypatch):
    first, model = run(), tmp_path / "run/model"
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt), pytest.warns(match="earlier-1"):
        at_step(patch, 2, interrupt)
        run("--seed 1", model)
    torch.testing.assert_close(load_file(model / "model.safetensors"), first, atol=0, rtol=0)
    with pytest.warns(match="earlier model"):
        run("--seed 1", model)
    torch.testing.assert_close(load_file(tmp_path / "run/earlier-1/model/model.safetensors"), first, atol=0, rtol=0)
    assert json.loads((tmp_path / "run/earlier-1/settings.json").read_text())["seed"] == 42


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--packing", "`packing` is not supported"),
        ("--padding_free", "`padding_free` is not supported"),
        ("--loss_type dft", "computes its own loss"),
        ("--optim adamw_bnb_8bit", "`optim`"),
        ("--lr_scheduler_type cosine_with_min_lr", "min_lr"),
        ("--dataloader_persistent_workers", "num_workers"),
        ("--train_sampling_strategy group_by_length", "no stored length"),
        ("--report_to nobody", "nobody"),
        ("--resume_from_checkpoint absent", "no checkpoint"),
        ("--load_best_model_at_end", "strategy"),
        ("--gradient_accumulation_steps 0", "cannot be 0"),
        ("--activation_offloading", "needs a GPU"),
        ("--fsdp full_shard", "several processes"),
        ("--save_strategy best", "metric_for_best_model"),
        ("--activation_checkpointing_kwargs x", "JSON object"),
        ("--loss_type x", "invalid choice"),
        ("--learning_rat_e 1", "learning_rat_e"),
    ],
)
def test_an_argument_that_cannot_work_is_one_line_before_the_model_loads(run, monkeypatch, options, cause):
    monkeypatch.delattr(stages, "load_checkpoint")
    with pytest.raises(uihawk.InputError, match=rf"^[^\n]*{cause}[^\n]*$"):
        run(options)


def test_the_feature_cache_is_an_option_of_a_stage(run, tmp_path):
    torch.testing.assert_close(
        run("--cache_gigabytes 1 --optim sgd"), run("--optim sgd", out="plain"), atol=1e-3, rtol=0
    )
    assert any(Path(tmp_path, "run/features").iterdir())


def test_bf16_weights_train_without_autocast(run, tiny_paper):
    assert run("--dtype bfloat16", tiny_paper)["lm_head.weight"].dtype == torch.bfloat16


def test_fsdp_gets_one_dtype_and_boxes_stay_exact(tiny_paper, tiny_dataset, tmp_path, monkeypatch):
    stage = training.StageArguments([str(tiny_dataset)], tiny_paper, lora_rank=2, dtype="bfloat16", max_per_task=2)
    model, processor = training.load_for_stage(stage, 0)
    set_up = SFTTrainer.__init__

    def as_under_fsdp(trainer, *arguments, **options):  # Accelerate offers FSDP only on a GPU
        set_up(trainer, *arguments, **options)
        trainer.is_fsdp_enabled = True

    monkeypatch.setattr(SFTTrainer, "__init__", as_under_fsdp)
    config = SFTConfig(str(tmp_path), use_cpu=True, bf16=True, activation_checkpointing=False)
    trainer = training.stage_trainer(model, processor, {"grounding": 1}, stage, config)
    assert {weight.dtype for weight in model.parameters()} == {torch.float32}

    torch.distributed.init_process_group("gloo", store=torch.distributed.HashStore(), rank=0, world_size=1)
    try:
        settings = {"mesh": init_device_mesh("cpu", (1,)), "mp_policy": MixedPrecisionPolicy(torch.bfloat16)}
        for unit in (*model.get_base_model().model.language_model.layers, model):
            fully_shard(unit, **settings)
        output = model(**trainer.data_collator(list(trainer.train_dataset)), use_cache=False)
        output.loss.backward()
    finally:
        torch.distributed.destroy_process_group()
    assert output.pred_boxes.dtype == torch.float32
    assert all(weight.grad is not None for weight in model.parameters() if weight.requires_grad)


@pytest.mark.parametrize("name", ["optimizer.pt", "adapter_model.safetensors"])
def test_a_damaged_checkpoint_is_named_and_the_run_goes_on_without_it(run, tmp_path, monkeypatch, name):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        at_step(patch, 3, interrupt)
        run()
    damaged = tmp_path / "run/checkpoint-2" / name
    damaged.write_bytes(damaged.read_bytes()[:100])
    with pytest.raises(uihawk.InputError, match=f"{name}' is damaged"):
        run()
    shutil.rmtree(damaged.parent)
    assert run()


def test_noise_on_embeddings_is_refused_for_the_pointer_head_alone(run, tiny_paper):
    with pytest.raises(uihawk.InputError, match="neftune_noise_alpha"):
        run("--neftune_noise_alpha 5")
    assert run("--neftune_noise_alpha 5", tiny_paper, "paper")
