"""The four stages, on a tiny base and a handful of apps."""

import json
import shutil
from itertools import pairwise

import pytest
import torch
import yaml
from safetensors.torch import load_file

import uihawk
from processing_uihawk import Box
from tests import tiny
from uihawk.training import Recipe, train

pytestmark = [pytest.mark.slow, pytest.mark.browser, pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")]
BRIEFLY = {"max_steps": 2, "learning_rate": 0.05}
STAGES = {
    "see": {"apps": 4, "icon_sheets": 1, "pointer": BRIEFLY, "elements": BRIEFLY, "icons": BRIEFLY},
    "read": {"apps": 3, "corrected_apps": 1, "training": BRIEFLY, "correcting": BRIEFLY},
    "weigh": {"apps": 1, "training": BRIEFLY},
    "speak": {
        "apps": 4,
        "first_screens": 2,
        "later_screens": 1,
        "blind_steps": 2,
        "drills": 2,
        "rank": 4,
        "training": BRIEFLY,
        "drilling": BRIEFLY,
    },
}
STAGES["see"] |= {"glyph_batches": 2, "glyphs": BRIEFLY}
STAGES["read"] |= {"wide_apps": 2, "sense_batches": 2, "senses": BRIEFLY}
SHOP = uihawk.EXAMPLE_SCREENS / "shop.jpg"


def run(folder, **settings):
    (folder / "recipe.yaml").write_text(yaml.safe_dump({"output_dir": str(folder / "out"), **settings}))
    return train(Recipe.load(folder / "recipe.yaml"))


@pytest.fixture(scope="module")
def trained(tiny_base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stages")
    encoder = tiny.save_sentence_encoder(folder / "encoder")
    return run(
        folder, base_model=str(tiny_base), sentence_encoder=encoder, rendered={"train": 1, "test": 0}, stages=STAGES
    )


def test_each_stage_adds_its_part_and_leaves_the_others(trained):
    deltas = [load_file(trained.parent / name / "checkpoint/delta.safetensors") for name in STAGES]
    changed = [
        {
            ".".join(name.split(".")[:2])
            for name, value in later.items()
            if name not in earlier or not torch.equal(value, earlier[name])
        }
        for earlier, later in pairwise(deltas)
    ]
    assert changed == [
        {"reading.reader", "reading.senses", "reading.fusion"},
        {"reading.fusion"},
        {"model.action_adapters"},
    ]
    assert json.loads((trained / "config.json").read_text())["format_version"] == 3


def test_without_the_glyph_and_sense_heads_it_is_of_version_2_and_still_reads(tiny_base, trained, tmp_path):
    stages = {name: STAGES[name] | {"glyph_batches": 0} if name == "see" else STAGES[name] for name in ("see", "weigh")}
    stages["read"] = {"apps": 1, "training": BRIEFLY}
    encoder = str(trained.parents[1] / "encoder")
    plain = run(tmp_path, base_model=str(tiny_base), sentence_encoder=encoder, stages=stages)
    assert json.loads((plain / "config.json").read_text())["format_version"] == 2
    assert uihawk.Agent.from_pretrained(plain, dtype="float32").ground(SHOP, "look for a product").box.area


def test_a_stage_starts_from_the_delta_before_it_in_another_folder(trained, tmp_path):
    again = run(tmp_path, checkpoint=str(trained.parent / "weigh/checkpoint"), stages={"speak": STAGES["speak"]})
    first, second = (load_file(folder / "delta.safetensors") for folder in (trained, again))
    torch.testing.assert_close(first, second)


def test_the_adapter_changes_navigation_and_nothing_else(trained, tiny_base):
    agent, (base, _) = (
        uihawk.Agent.from_pretrained(trained, ocr=False, dtype="float32"),
        uihawk.from_idefics3(str(tiny_base)),
    )
    chats = [[tiny.user(tiny.screen(), "Go", task=task)] for task in ("ask", "summarize", "navigate")]
    inputs = tiny.encode(agent.processor, chats)
    with torch.no_grad():
        differences = (agent.model(**inputs).logits - base(**inputs).logits)[:, -1].abs().amax(-1)
    assert (differences > 1e-6).tolist() == [False, False, True]
    written = agent.model.generate(**tiny.encode(agent.processor, chats[2]), num_beams=2)
    assert uihawk.Action.parse(agent.processor.decode(written[0], skip_special_tokens=True).rpartition("Assistant:")[2])


def test_the_agent_reads_with_them_and_full_weights_keep_them(trained, tmp_path):
    agent = uihawk.Agent.from_pretrained(trained, dtype="float32")
    assert agent.refer(SHOP, Box(12, 1091, 142, 1130)) == "Cozy Pillow"
    assert "Cozy Pillow" in [element.text for element in agent.elements(SHOP)]
    episode = agent.navigate("Open the Cozy Pillow")
    episode.record(SHOP, "CLICK(point=[50, 1100])")
    action = episode.step(SHOP)
    assert action.is_basic and agent.navigate("Go").step(tiny.screen()).is_basic

    agent.model.save_pretrained(tmp_path)
    agent.processor.save_pretrained(tmp_path)
    again, first = (
        one.ground(SHOP, "Search") for one in (uihawk.Agent.from_pretrained(tmp_path, dtype="float32"), agent)
    )
    assert (again.box, again.score) == (first.box, pytest.approx(first.score, abs=1e-3))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"stages": {"sea": {"apps": 1}}}, "no setting 'sea'"),
        ({"stages": {"see": {"apps": -1}}}, "cannot be -1"),
        ({"stages": {"read": {"apps": 1}}, "dataset": "x"}, "make their own data"),
        ({"stages": {"weigh": {"apps": 1}}}, "needs the stages `see` and `read`"),
    ],
)
def test_a_bad_recipe_of_stages(tiny_base, tmp_path, settings, cause):
    with pytest.raises(uihawk.InputError, match=cause):
        run(tmp_path, base_model=str(tiny_base), **settings)
