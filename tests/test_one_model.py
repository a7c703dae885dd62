"""What is loaded, what is tuned, what is scored and what runs are the same model."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import stage1
import stage2
import torch
from PIL import Image, ImageDraw
from transformers import AutoModelForImageTextToText, AutoProcessor, pipeline

import uihawk
from dataset_scripts.folder import BuildReport, write_dataset
from dataset_scripts.schemas import Screenshot, Step, episode_row, sample_row
from processing_uihawk.drawing import _font
from tests import tiny
from tests.tiny import DEVICE, assistant, encode, listed, user
from uihawk import Action
from uihawk.evaluation import evaluate

pytestmark = pytest.mark.filterwarnings("ignore:This model hardly reads Chinese")
LABELS = {"en": ["Orders", "Wallet", "Help"], "zh": ["我的订单", "钱包", "帮助中心"]}
ASKED = {"en": ["my money", "What is first?", "Pay a friend"], "zh": ["我的钱", "第一项是什么？", "给朋友付款"]}
BOXES = [[40, 60 + 100 * at, 280, 120 + 100 * at] for at in range(3)]
CLICK = f"CLICK(bbox={BOXES[1]})"


@pytest.fixture(scope="module")
def screens(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screens")
    for language, labels in LABELS.items():
        image = Image.new("RGB", (320, 400), "white")
        for box, label in zip(BOXES, labels, strict=True):
            ImageDraw.Draw(image).text(uihawk.Box(*box).center, label, "black", _font(30), anchor="mm")
        image.save(folder / f"{language}.png")
    return {language: str(folder / f"{language}.png") for language in LABELS}


@pytest.fixture(scope="module")
def dataset(screens, tmp_path_factory):
    rows = []
    for language, (query, question, instruction) in ASKED.items():
        shot = Screenshot(language, "a.png", Path(screens[language]).read_bytes())
        steps = [Step(shot, Action.parse(CLICK)), Step(shot, Action("DONE", status="complete"))]
        for task, row in {
            "grounding": sample_row(f"find-{language}", shot, query, BOXES[1]),
            "qa": sample_row(f"ask-{language}", shot, question, (), LABELS[language][:1]),
            "navigation": episode_row(f"go-{language}", instruction, "", steps),
        }.items():
            rows.append(([(f"{task}_{language}", split) for split in ("train", "test")], row))
    write_dataset(folder := tmp_path_factory.mktemp("data") / "labels", rows, BuildReport(), "episodes")
    return folder


@pytest.fixture(scope="module")
def tuned(tiny_reader, dataset, tmp_path_factory):
    start, given = tiny_reader, f"--datasets {dataset} --use_cpu --bf16 false --lora_rank 2 --rehearsal 0".split()
    given += [
        "--learning_rate",
        "0.005",
        "--per_device_train_batch_size",
        "4",
        "--max_steps",
        "30",
        "--save_strategy",
        "no",
    ]
    for script in (stage1, stage2):
        out = tmp_path_factory.mktemp(script.__name__)
        script.main([*given, "--checkpoint", start, "--output_dir", str(out)])
        start = str(out / "model")
    return start


@pytest.fixture(params=["before tuning", "after"])
def checkpoint(request, tiny_reader):
    return request.getfixturevalue("tuned") if request.param == "after" else tiny_reader


def conversations(screens):
    for language, (query, question, instruction) in ASKED.items():
        screen, first = screens[language], user(screens[language], instruction, task="navigate")
        yield [user(screen, query, task="ground")]
        yield [user(screen, LABELS[language][2], task="ground")]
        yield [user(screen, task="refer", box=BOXES[0])]
        yield [user(screen, question, task="ask")]
        yield [user(screen, task="summarize")]
        yield [first]
        yield [first, assistant(CLICK), user(screen)]


def agents_answers(agent, screens):
    for language, (query, question, instruction) in ASKED.items():
        screen, later = screens[language], agent.navigate(instruction)
        later.record(screen, CLICK)
        yield from (str(agent.ground(screen, text).box) for text in (query, LABELS[language][2]))
        yield from (agent.refer(screen, BOXES[0]), agent.ask(screen, question), agent.summarize(screen))
        yield from (str(episode.step(screen)) for episode in (agent.navigate(instruction), later))


AS_REMOTE_CODE = """
import json, sys
for name in ["uihawk", "modeling_uihawk", "processing_uihawk", "utils_uihawk", "peft", "trl", *sys.argv[2:]]:
    sys.modules[name] = None
from transformers import pipeline

pipe = pipeline("image-text-to-text", sys.argv[1], trust_remote_code=True, device="cpu")
answers = pipe(text=json.load(sys.stdin), return_full_text=False, max_new_tokens=12)
print(json.dumps([answer[0]["generated_text"].strip() for answer in answers]))
"""


def run_as_remote_code(checkpoint, chats, folder, *missing):
    command = [sys.executable, "-c", AS_REMOTE_CODE, checkpoint, *missing]
    environment = {**os.environ, "HF_MODULES_CACHE": str(folder / "modules")}
    return subprocess.run(command, input=json.dumps(chats), cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.slow
def test_the_agent_the_pipeline_the_auto_classes_and_remote_code_agree(checkpoint, screens, tmp_path):
    chats = list(conversations(screens))
    expected = list(agents_answers(uihawk.Agent.from_pretrained(checkpoint, device="cpu", dtype="float32"), screens))
    assert expected[2] == LABELS["en"][0]

    pipe = pipeline("image-text-to-text", checkpoint, device="cpu")
    answers = pipe(text=chats, return_full_text=False, max_new_tokens=12, batch_size=5)
    assert [answer[0]["generated_text"].strip() for answer in answers] == expected

    model, processor = (kind.from_pretrained(checkpoint) for kind in (AutoModelForImageTextToText, AutoProcessor))
    texts = processor.apply_chat_template(chats, add_generation_prompt=True)
    images = [[turn["content"][0]["image"] for turn in chat if turn["role"] == "user"] for chat in chats]
    for side in ("left", "right"):
        inputs = processor(images, texts, return_tensors="pt", padding_side=side)
        output = model.generate(**{name: value.to("cpu") for name, value in inputs.items()})
        prompts, written = output.split_with_sizes(
            [length := inputs["input_ids"].shape[1], output.shape[1] - length], 1
        )
        assert torch.equal(prompts, inputs["input_ids"])
        assert [text.strip() for text in processor.batch_decode(written, skip_special_tokens=True)] == expected

    done = run_as_remote_code(checkpoint, chats, tmp_path)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == expected


@pytest.mark.slow
def test_remote_code_names_the_package_that_ocr_lacks(tiny_reader, screens, tmp_path):
    done = run_as_remote_code(tiny_reader, list(conversations(screens))[:1], tmp_path, "rapidocr")
    assert "Reading a screen needs rapidocr, which is not installed" in done.stderr


@pytest.mark.slow
def test_tuning_changes_what_the_default_agent_does_and_evaluate_scores_that(tuned, screens, dataset, tmp_path):
    episode = uihawk.Agent.from_pretrained(tuned).navigate(ASKED["en"][2])
    click, done = (episode.step(screens["en"]) for _ in range(2))
    assert uihawk.Box(*BOXES[1]).contains(click.tap_point) and done.status == "complete"
    results = evaluate(dataset, tmp_path, checkpoint=tuned, configs=["navigation_en"])
    assert (results["settings"]["ocr"], results["configs"]["navigation_en"]["per_type"]["DONE"]["value"]) == (True, 100)
    assert json.loads((tmp_path / "predictions.jsonl").read_text().splitlines()[0])["prediction"] == str(click)


@pytest.mark.filterwarnings("ignore:Moved the earlier")
def test_nothing_that_changes_an_answer_gets_the_old_predictions(tiny_reader, dataset, tmp_path, monkeypatch):
    copy, steps, act = shutil.copytree(tiny_reader, tmp_path / "copy"), [], uihawk.Episode.step
    monkeypatch.setattr(uihawk.Episode, "step", lambda *arguments: steps.append(1) or act(*arguments))

    def ran(**options):
        steps.clear()
        evaluate(dataset, tmp_path / "out", checkpoint=copy, configs=["navigation_en"], dtype="float32", **options)
        return bool(steps)

    assert [ran(), ran(), ran(history_as="text"), ran(history_as="text"), ran(ocr=False), ran()] == [1, 0, 1, 0, 1, 1]
    for name, change in {"config.json": {"sense_sharpness": 8.0}, "processor_config.json": {"max_words": 2}}.items():
        (copy / name).write_text(json.dumps(json.loads((copy / name).read_text()) | change))
        assert ran()

    agent = uihawk.Agent.from_pretrained(copy)
    before, agent.processor.history_as = agent.screen_model.fingerprint, "none"
    assert agent.screen_model.fingerprint != before


@pytest.mark.parametrize(
    ("task", "answer"), [("ground", "[20, 160, 220, 190]"), ("navigate", "CLICK(point=[30, 170])")]
)
def test_one_loss_reaches_the_reader_the_fusion_and_the_sense_head(tiny_reader, task, answer):
    model, processor = (kind.from_pretrained(tiny_reader) for kind in (AutoModelForImageTextToText, AutoProcessor))
    model.to(DEVICE)
    screen = {"type": "image", "size": [400, 800], "elements": listed("Orders", "Wallet")}
    asking = {"role": "user", "content": [screen, {"type": "text", "text": "my money", "task": task}]}
    output = model(**encode(processor, [asking, assistant(answer)], prompt=False))
    output.loss.backward()
    for head in ("reader", "senses", *["fusion"] * (task == "ground")):
        assert any(weight.grad is not None and weight.grad.any() for weight in model.reading[head].parameters()), head


def test_forward_gives_the_box_that_generate_does_and_learns_from_box_labels(tiny_reader, screens):
    model, processor = (kind.from_pretrained(tiny_reader) for kind in (AutoModelForImageTextToText, AutoProcessor))
    inputs = encode(processor, [user(screens["en"], "my money", task="ground")])
    (answer,) = model.to(DEVICE).generate(**inputs, return_dict_in_generate=True).answers
    output = model(**inputs, box_labels=torch.tensor([BOXES[1]], device=DEVICE))
    assert (output.pred_boxes[0].tolist(), pytest.approx(output.box_scores[0].item())) == answer.matches[0]
    torch.testing.assert_close(output.loss, output.box_loss + output.reading_loss)


def test_the_callers_elements_need_no_ocr_and_keep_their_boxes(tiny_reader, monkeypatch):
    monkeypatch.delattr("processing_uihawk.screen.lines_on")
    agent, image = uihawk.Agent.from_pretrained(tiny_reader), tiny.screen(size=(400, 800))
    elements = [*listed("Save", "Wallet"), {"box": [0, 900, 50, 950], "text": "Save"}]  # the last is scrolled away
    assert agent.ground(image, "save", elements=elements).box == (20, 100, 220, 130)
    assert not agent.ground(image, "Help", exact=True, elements=elements).found
    assert agent.refer(image, [0, 150, 400, 200], elements=elements) == "Wallet"
    episode = agent.navigate("Go")
    episode.record(image, "CLICK(point=[30, 110])", elements=elements)
    episode.step(image, elements=[])
    assert episode.targets[-1] not in ("Save", "Wallet")  # only the element head can still offer a control


@pytest.mark.parametrize(
    ("elements", "cause"),
    [
        ("Save", "are a list"),
        (["Save"], "a dict with a box"),
        ([{"text": "Save"}], "needs 4 numbers"),
        ([{"box": [0, 0, 9, 9], "label": "Save"}], "no 'label'"),
        ([{"box": [0, 0, 9, 9], "role": "knob"}], "role is one of"),
        ([{"box": [0.1, 0.1, 0.2, 0.2], "text": "Save"}], "fractions"),
    ],
)
def test_bad_elements_name_their_cause(tiny_reader, elements, cause):
    with pytest.raises(uihawk.InputError, match=cause):
        uihawk.Agent.from_pretrained(tiny_reader).ground(tiny.screen(), "Save", elements=elements)


def test_a_model_without_a_reader_refuses_elements(model, processor):
    with pytest.raises(uihawk.InputError, match="with a reader"):
        uihawk.Agent(model, processor).ground(tiny.screen(), "Save", elements=listed("Save"))
