import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import load_file

import uihawk
from tests.tiny import DEVICE, screen
from uihawk.training import Recipe, UIHawkTrainer, train


@pytest.fixture(scope="module")
def recipe(tiny_base, tiny_dataset, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    steps = {"max_steps": 5, "save_steps": 2, "per_device_train_batch_size": 3, "learning_rate": "1e-2"}
    steps["use_cpu"] = DEVICE == "cpu"
    settings = {"output_dir": str(folder), "base_model": tiny_base, "dataset": str(tiny_dataset)}
    settings["head"] = {"training": steps}
    settings["language"] = {"turns_per_screen": {"navigation": 1, "qa": 0.5}, "training": dict(steps)}
    (folder / "recipe.yaml").write_text(yaml.safe_dump(settings))
    return Recipe.load(folder / "recipe.yaml")


@pytest.fixture(scope="module")
def unbroken(recipe):
    return train(recipe)


def tensors(checkpoint):
    return load_file(checkpoint / "delta.safetensors")


def test_a_recipe_ends_in_a_checkpoint_that_the_agent_loads(unbroken):
    assert isinstance(uihawk.Agent.from_pretrained(unbroken, ocr=False).navigate("Go").step(screen()), uihawk.Action)


@pytest.mark.skipif(DEVICE != "cpu", reason="only a CPU repeats its sums exactly")
def test_a_run_interrupted_in_each_phase_equals_an_unbroken_one(recipe, unbroken, tmp_path, monkeypatch):
    recipe, steps, step = replace(recipe, output_dir=str(tmp_path)), [], UIHawkTrainer.training_step

    def interrupting_step(*arguments, **options):
        steps.append(1)
        if len(steps) in (4, 11):
            raise KeyboardInterrupt
        return step(*arguments, **options)

    monkeypatch.setattr(UIHawkTrainer, "training_step", interrupting_step)
    for phase in ("head", "language-1"):
        with pytest.raises(KeyboardInterrupt):
            train(recipe)
        (tmp_path / phase / "checkpoint-3").mkdir()  # as a kill in the middle of saving leaves it
    torch.testing.assert_close(tensors(train(recipe)), tensors(unbroken), atol=0, rtol=0)
    assert len(steps) == 10 + 2 * 2  # each interruption repeats the two steps since its checkpoint


def test_a_changed_phase_is_trained_again_with_those_after_it(recipe, unbroken, tmp_path):
    shutil.copytree(recipe.output_dir, tmp_path, dirs_exist_ok=True)
    changed = replace(recipe, head=replace(recipe.head, training={**recipe.head.training, "max_steps": 2}))
    with pytest.warns(UserWarning, match="Moved the earlier"):
        again = train(replace(changed, output_dir=str(tmp_path)))
    assert all((tmp_path / phase / "earlier-1/last").exists() for phase in ("head", "language-1"))
    torch.testing.assert_close(tensors(tmp_path / "earlier-1/checkpoint"), tensors(unbroken), atol=0, rtol=0)
    assert train(replace(changed, output_dir=str(tmp_path))) == again
    assert not (tmp_path / "earlier-2").exists()


def test_training_goes_on_from_a_delta(recipe, unbroken, tmp_path):
    further = tensors(
        train(replace(recipe, output_dir=str(tmp_path), base_model=None, checkpoint=str(unbroken), head=None))
    )
    start = tensors(unbroken)
    assert further.keys() == start.keys()
    assert all(torch.equal(further[name], start[name]) == name.startswith("box_head") for name in start)


def test_a_second_language_phase_goes_on_with_the_adapter(recipe, unbroken, tmp_path):
    shutil.copytree(recipe.output_dir, tmp_path, dirs_exist_ok=True)
    phases = [*recipe.language, replace(recipe.language[0], episode_repeats=1)]
    further, start = tensors(train(replace(recipe, output_dir=str(tmp_path), language=phases))), tensors(unbroken)
    assert all(torch.equal(further[name], start[name]) == name.startswith("box_head") for name in start)


def test_a_run_of_the_first_release_resumes(recipe, unbroken, tmp_path):
    shutil.copytree(recipe.output_dir, tmp_path, dirs_exist_ok=True)
    for record in tmp_path.glob("*/settings.json"):
        later = ("int8", "practice_data", "absent_share", "practice", "history_as")
        record.write_text(json.dumps({k: v for k, v in json.loads(record.read_text()).items() if k not in later}))
    torch.testing.assert_close(tensors(train(replace(recipe, output_dir=str(tmp_path)))), tensors(unbroken))


@pytest.mark.browser
def test_a_recipe_with_practice_episodes_absent_queries_and_int8(recipe, tmp_path):
    amounts = {"episodes": 1, "openings": 1, "blind_steps": 3, "borrowed_steps": 3}
    phase = replace(recipe.language[0], max_screens=1, practice=amounts, history_as="text")
    changes = {"head": replace(recipe.head, absent_share=1), "language": [phase], "practice": {"train": 2}}
    checkpoint = train(replace(recipe, output_dir=str(tmp_path), int8=True, sentence_encoder="some/name", **changes))
    agent = uihawk.Agent.from_pretrained(checkpoint, ocr=False)
    assert (agent.processor.history_as, agent.model.config.sentence_encoder) == ("text", "some/name")
    assert all(tensor.isfinite().all() for tensor in tensors(checkpoint).values())


def test_the_last_of_two_equal_keys_counts_with_a_warning(tmp_path):
    (tmp_path / "twice.yaml").write_text(START + "head: {}\nseed: 1\nseed: 2")
    with pytest.warns(UserWarning, match="'seed' is set twice"):
        assert Recipe.load(tmp_path / "twice.yaml").seed == 2


def test_the_shipped_recipe_loads():
    assert Recipe.load(Path(__file__).parents[2] / "examples/recipes/smol.yaml").stages["speak"].rank == 32


START = "output_dir: o\nbase_model: b\ndataset: d\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must be a mapping"),
        ("a: [", "line 1"),
        ("base_model: b", "needs `output_dir`"),
        (START, "nothing to train"),
        (START + "checkpoint: c\nhead: {}", "either `base_model` or `checkpoint`"),
        (START + "heads: {}", "no setting 'heads'"),
        (START + "head: {training: {learning_rte: 1}}", "no setting 'learning_rte'"),
        (START + "head: {training: {learning_rate: fast}}", "must be a number"),
        (START + "language: {lora_rank: 4}", "needs `turns_per_screen`"),
        (START + "language: {turns_per_screen: {qa: many}}", "`qa` in `turns_per_screen` cannot be 'many'"),
        (START + "language: {turns_per_screen: {qa: 1}, practice: {episodes: 1}}", "needs `practice`"),
        (START + "language: {turns_per_screen: {qa: 1}, practice: {steps: 1}}", "no setting 'steps'"),
        (START + "language: {turns_per_screen: {qa: 1}, history_as: video}", "not 'video'"),
        (START + "head: !!python/object/apply:os.getcwd []", "constructor"),
    ],
)
def test_a_bad_recipe_names_the_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(uihawk.InputError, match=rf"bad\.yaml.*{cause}"):
        Recipe.load(tmp_path / "bad.yaml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("output_dri: out", "Did you mean 'output_dir'"),
        ("output_dir: out\nhead: {training: {learning_rat: 1}}", "Did you mean 'learning_rate'"),
        ("[" * 5000, "nested too deeply"),
        ("a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "over the limit"),
    ],
    ids=range(4),
)
def test_a_slip_in_a_recipe_is_named(tmp_path, text, cause):
    (tmp_path / "recipe.yaml").write_text(text, "utf-16")
    with pytest.raises(uihawk.InputError, match=cause):
        Recipe.load(tmp_path / "recipe.yaml")
