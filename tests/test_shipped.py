"""The shipped checkpoint and its real base."""

import re
import runpy
from pathlib import Path

import pytest
import torch
from transformers import AutoModelForImageTextToText, pipeline

import uihawk
from processing_uihawk import load_image
from processing_uihawk.ocr import TextReader
from tests.tiny import assistant, encode, user
from uihawk.loading.int8 import int8_is_faster

pytestmark = pytest.mark.shipped
ROOT = Path(__file__).parents[1]
SHOP, FORM, FOCUSED, FILLED = (
    str(uihawk.EXAMPLE_SCREENS / f"{name}.jpg") for name in ("shop", "form_1", "form_2", "form_3")
)
FIELD = (220, 220)
INSTRUCTION = "Tap the verification code field and type 59405"


@pytest.fixture(scope="module")
def agent():
    return uihawk.Agent.from_pretrained(ocr=False, device="cpu")


def test_the_delta_is_small_and_has_a_card():
    files = list(Path(uihawk.DEFAULT_CHECKPOINT).iterdir())
    assert sum(path.stat().st_size for path in files) <= 25e6
    assert "README.md" in [path.name for path in files]


def test_the_five_tasks(agent):
    caption = uihawk.Box(51, 481, 235, 528)
    assert agent.ground(SHOP, "Desk Lamp").box.contains(caption.center)
    assert agent.refer(SHOP, caption).casefold().rstrip(".") == "desk lamp"
    assert re.search(r"\d", agent.ask(SHOP, "How much does the Tiny Bicycle cost?"))
    assert len(agent.summarize(SHOP).split()) >= 4
    assert uihawk.Box(0, 810, 720, 920).contains(agent.navigate("Open the Cozy Pillow").step(SHOP).tap_point)
    assert str(agent.navigate("Type hello there").step(SHOP)) == 'TYPE(text="hello there")'
    reading = uihawk.Agent(agent.model, agent.processor)  # without OCR it takes "down" for the finger's direction
    assert str(reading.navigate("Scroll down to see more").step(SHOP)) == 'SCROLL(direction="up")'


def test_ocr_finds_chinese(agent):
    screen, query = uihawk.EXAMPLE_SCREENS / "settings_zh.jpg", "修改密码"
    reading = uihawk.Agent(agent.model, agent.processor)
    box = reading.ground(screen, query).box
    assert any(line.text == query and box.contains(line.box.center) for line in TextReader().read(load_image(screen)))


def test_it_answers_in_both_languages_and_says_what_a_screen_is_for(agent):
    reading, chinese = uihawk.Agent(agent.model, agent.processor), uihawk.EXAMPLE_SCREENS / "settings_zh.jpg"
    assert reading.ask(SHOP, "How much does the Tiny Bicycle cost?").rstrip(".") == "$63.00"
    assert [reading.ask(chinese, f"{name}是什么状态？") for name in ("自动播放", "深色模式")] == ["开启", "关闭"]
    assert [reading.ask(chinese, f"{name}开了吗？") for name in ("自动播放", "深色模式")] == ["是", "否"]
    assert reading.summarize(chinese).startswith("用于")


def test_the_pipeline_and_the_agent_take_the_same_right_steps(agent):
    pipe = pipeline("image-text-to-text", agent.model, processor=agent.processor, device="cpu")
    episode, chat = uihawk.Agent(agent.model, agent.processor).navigate(INSTRUCTION), []
    for screen in (FORM, FOCUSED, FILLED):
        chat.append(user(screen, INSTRUCTION, task="navigate"))
        chat.append(assistant(str(episode.step(screen))))
    assert pipe(text=chat[:-1], return_full_text=False)[0]["generated_text"] == str(episode.actions[-1])
    assert episode.actions[0].bbox.contains(FIELD)
    assert list(map(str, episode.actions[1:])) == ['TYPE(text="59405")', 'DONE(status="complete")']


def test_the_auto_classes_work_a_chinese_screen(agent):
    screen = str(uihawk.EXAMPLE_SCREENS / "settings_zh.jpg")
    inputs = encode(agent.processor, [user(screen, "我想换一个登录口令", task="navigate")]).to("cpu")
    written = agent.model.generate(**inputs)[0, inputs["input_ids"].shape[1] :]
    action = uihawk.Action.parse(agent.processor.decode(written, skip_special_tokens=True))
    assert uihawk.Box(0, 450, 720, 565).contains(action.tap_point)  # the row of 修改密码


def test_the_callers_elements_take_the_place_of_ocr(agent):
    elements = [
        {"box": [12, 1091, 142, 1130], "text": "Delete my account"},
        {"box": [400, 1091, 600, 1130], "text": "Help"},
    ]
    assert agent.ground(SHOP, "I need support", elements=elements).box == (400, 1091, 600, 1130)
    assert agent.navigate("Remove my account").step(SHOP, elements=elements).bbox == (12, 1091, 142, 1130)


@torch.no_grad()
def test_the_untrained_conversion_has_the_bases_logits(agent):
    config = agent.model.config
    model, processor = uihawk.from_idefics3(config.base_model, config.base_revision)
    base = AutoModelForImageTextToText.from_pretrained(
        config.base_model, revision=config.base_revision, dtype="float32"
    )
    inputs = processor(images=[SHOP], text="User:<history_image>Hi", return_tensors="pt")
    expected = base(inputs["input_ids"], pixel_values=inputs["pixel_values"][None]).logits
    torch.testing.assert_close(model(**inputs).logits, expected, atol=1e-3, rtol=1e-3)


def test_the_readmes_example_with_auto_classes(tmp_path, capsys):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "example.py").write_text(next(block for block in blocks if "AutoProcessor" in block), "utf-8")
    runpy.run_path(str(tmp_path / "example.py"))
    assert uihawk.Box.parse(capsys.readouterr().out).area


@pytest.mark.skipif(
    not Path("/proc/self/maps").exists() or not int8_is_faster(torch.device("cpu")), reason="Linux, x86"
)
def test_the_bases_weights_stay_in_their_file(agent):
    address = agent.model.lm_head.weight.data_ptr()
    ranges = (line.split() for line in Path("/proc/self/maps").read_text().splitlines())
    own = next(one for one in ranges if address in range(*(int(end, 16) for end in one[0].split("-"))))
    assert own[4] != "0"  # a file has an inode, and the heap has none
