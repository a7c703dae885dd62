"""What `uihawk hub` writes, from the upload to a visitor who has not installed this package."""

import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from datasets import load_dataset
from huggingface_hub import ModelCard
from trl import SFTConfig

import evaluate_metrics
import uihawk
from cli_uihawk.main import main
from dataset_scripts.folder import BuildReport, read_manifest, write_dataset
from tests import tiny
from tests.mock_hub import MockHub
from tests.servers import serving
from uihawk import practice
from uihawk.evaluation import evaluate
from uihawk.publishing import model as publishing
from uihawk.training import UIHawkTrainer
from uihawk.training.export import export_delta

pytestmark = pytest.mark.usefixtures("in_a_folder")
VISITOR = """
import json, shlex, sys
from contextlib import suppress

def stay_on_the_mock(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise OSError(f"{arguments[0]} is not the mock")

sys.addaudithook(stay_on_the_mock)
ours = ["uihawk", "modeling_uihawk", "processing_uihawk", "utils_uihawk", "evaluate_metrics", "dataset_scripts"]
sys.modules.update(dict.fromkeys(ours))
import datasets, evaluate
from huggingface_hub.cli.hf import main

datasets.config.USE_PARQUET_EXPORT = False  # it would ask the dataset viewer, which has a host of its own
commands, examples = json.load(sys.stdin)
for command in commands:
    sys.argv = shlex.split(command)
    with suppress(SystemExit):
        main()
print("UPLOADED")
for example in examples:
    *lines, last = [line for line in example.splitlines() if not line.startswith("#")]
    exec("\\n".join([*lines, last if last.startswith(("print", ")")) else f"print({last})"]))
try:
    evaluate.load("ada/summary_judge")
except ImportError as error:
    print(error)
for name in ours:
    del sys.modules[name]
print(evaluate.load("ada/summary_judge").name)
"""


def example(card):
    return re.search(r"```python\n(.*?)```", Path(card).read_text("utf-8"), re.DOTALL)[1]


def figures(card):
    return {(one.dataset_config, one.metric_type): one.metric_value for one in ModelCard.load(card).data.eval_results}


@pytest.mark.slow
def test_each_cards_example_runs_by_id_without_the_package(tiny_checkpoint, capsys):
    export_delta(tiny_checkpoint, "delta")
    (tiny.save_dataset(Path("data"), 2) / "private.txt").write_text("mine")
    tiny.screen().save("screenshot.png")
    assert main(["hub", "ada/hawk", "--checkpoint", "delta", "--dataset", "data", "--out", "my hub"]) == 0
    commands = re.findall(r"^hf upload .*", capsys.readouterr().out, re.MULTILINE)
    metrics = [f"metrics/{name}" for name in evaluate_metrics.NAMES if name != "summary_judge"]
    examples = [example(f"my hub/{folder}/README.md") for folder in ("model", "dataset", *metrics)]
    examples[0] = examples[0].replace("=True)", '=True, device="cpu")')

    with serving(hub := MockHub()) as url:
        settings = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
        settings |= {"HF_ENDPOINT": url, "HF_HOME": str(Path("home").resolve()), "HF_UPDATE_DOWNLOAD_COUNTS": "0"}
        settings |= {f"HF_HUB_DISABLE_{name}": "1" for name in ("XET", "TELEMETRY", "UPDATE_CHECK", "PROGRESS_BARS")}
        given = json.dumps([commands, examples])
        ran = subprocess.run([sys.executable, "-c", VISITOR], input=given, env=settings, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr[-3000:]
    printed = ran.stdout.partition("UPLOADED\n")[2]
    assert printed.splitlines()[0].strip() == str(
        uihawk.Agent.from_pretrained("delta", device="cpu", dtype="float32").ground("screenshot.png", "Settings").box
    )
    assert "num_rows: 3" in printed and "{'accuracy': 50.0, 'click_accuracy': 100.0, 'unparsable': 0}" in printed
    assert printed.endswith("needs the UI-Hawk package; install it from a clone.\nsummary_judge\n")
    assert len(hub.repositories) == 8 and all("README.md" in files for files in hub.repositories.values())
    assert {"app.py", "uihawk/checkpoints/smol/delta.safetensors"} <= hub.repositories["space", "ada/hawk"].keys()
    assert not [
        path for files in hub.repositories.values() for path in files if re.search(r"private\.txt|\.uihawk-", path)
    ]


@pytest.mark.browser
def test_the_defaults_are_practice_episodes_and_the_shipped_model_with_its_cards_figures(monkeypatch):
    monkeypatch.setattr(publishing, "export_merged", lambda source, out: out.mkdir())
    monkeypatch.setattr(practice, "build_practice", partial(practice.build_practice, train=1, test=0))
    assert main(["hub", "ada/hawk", "--out", "hub"]) == 0
    assert read_manifest("hub/dataset")["name"] == "practice"
    card, measured = ModelCard.load("hub/model/README.md"), figures(Path(uihawk.DEFAULT_CHECKPOINT, "README.md"))
    assert card.data.base_model and len(measured) > 5 and figures("hub/model/README.md") == measured
    for (part, _), value in measured.items():
        assert re.search(rf"\| {re.escape(part)} .*\| {value} +\|", card.text)
    assert card.text.count("## Measured figures") == 1 and "## Limits" in card.text


def test_a_tuned_models_card_has_its_base_data_settings_and_scores(tiny_checkpoint, tmp_path, capsys):
    rows = load_dataset(str(tiny.save_dataset("colours", 2)), "qa_en", split="train")
    plain = {"use_cpu": True, "bf16": False, "activation_checkpointing": False, "report_to": "none"}
    args = SFTConfig("run", max_steps=2, save_steps=1, eval_strategy="steps", eval_steps=1, learning_rate=3e-4, **plain)
    trainer = UIHawkTrainer(tiny_checkpoint, args=args, train_dataset=rows, eval_dataset=rows)
    trainer.train()
    trainer.save_model()
    text, loss = Path("run/README.md").read_text("utf-8"), trainer.state.log_history[-2]["eval_loss"]
    assert f"tuned from {Path(tiny_checkpoint).name}" in text and "2 steps on colours" in text and "0.0003" in text
    assert "None" not in text and str(tmp_path.parent) not in text
    assert figures("run/README.md")["the trainer's evaluation at step 2", "loss"] == round(loss, 3)
    Path("run/README.md").write_text(text := text.replace("# A tuned", "# Ada's"), "utf-8")
    trainer.save_model()
    assert Path("run/README.md").read_text("utf-8") == text

    scores = evaluate("colours", "after", checkpoint="run", split="train", configs=["qa_en"], limit=1)
    command = ["hub", "ada/hawk", "--dataset", "colours", "--results", "after", "--out", "hub"]
    assert main(command) == 2 and "scores of another model" in capsys.readouterr().err
    assert main([*command, "--checkpoint", "run"]) == 0
    f1 = scores["configs"]["qa_en"]["metrics"]["f1"]["value"]
    assert figures("hub/model/README.md")["qa_en without OCR", "f1"] == round(f1, 1)
    assert not {"screens", "checkpoint-1", "training_args.bin"} & {path.name for path in Path("hub/model").iterdir()}
    assert uihawk.Agent.from_pretrained("hub/model").ask(tiny.screen(), "Colour?") is not None


def test_a_partial_dataset_has_a_card_for_what_it_holds():
    rows = (row for row in tiny.square_rows(1, "validation") if row[0][0][0] == "referring_en")
    write_dataset("part", rows, BuildReport(), "funui", card_values={"overlap": "are left out"})
    card = Path("part/README.md").read_text("utf-8")
    assert "`referring_en`" in card and "qa_en" not in card and "grounding_en" not in card
    assert 'load_dataset("part", "referring_en", split="validation")' in example("part/README.md")
    assert len(load_dataset("part", "referring_en", split="validation")) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hawk", "OWNER/NAME"),
        ("ada/hawk --dataset .", "not a UI-Hawk dataset folder"),
        ("ada/hawk --checkpoint .", "no checkpoint's folder"),
    ],
)
def test_bad_input_writes_nothing(arguments, cause, capsys):
    assert main(["hub", *arguments.split(), "--out", "hub"]) == 2
    assert cause in capsys.readouterr().err and not any(Path().iterdir())
