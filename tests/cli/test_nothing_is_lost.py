"""Every command that writes a folder: while it is held, beside a stranger's file, killed, and with other settings."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pytest
from pyarrow import parquet

from dataset_scripts.folder import read_manifest
from tests import curated, tiny, upstream
from tests.datasets import test_benchmarks as published
from tests.killing import KILLED, call, run_and_kill
from utils_uihawk import locked

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
STEPS = "--use_cpu --bf16 false --report_to none --max_steps 1 --output_dir out"
STAGE = f"{STEPS} --datasets data --activation_checkpointing false --lora_rank 2 --max_per_task 1 --checkpoint"


class Command(NamedTuple):
    first: str
    other: str  # further flags
    kept: tuple = ()  # patterns for the first run's results, which must outlive the others. A dataset is rebuilt.
    browser: bool = False


def building(name, other, **fields):
    return Command(f"uihawk data {name} --out out", other, **fields)


COMMANDS = {
    "samples": building("samples --sources rows.json", "--box-format xywh"),
    "episodes": building("episodes --sources episodes", "--sources episodes/a"),
    "gui-zouwu": building("gui-zouwu --sources episodes", "--sources episodes/a"),
    "funui": building("funui --sources funui", "--allow-overlap"),
    "gui-odyssey-plus": building("gui-odyssey-plus --sources odyssey", "--limit 1"),
    "screenspot": building("screenspot --sources in", "--limit 1"),
    "android-control": building("android-control --sources in", "--splits test"),
    "cagui": building("cagui --sources in", "--limit 1"),
    "curated": building("curated --sources screens", "--test-share 0.5"),
    "export": building("export data", "--dialect ui-tars"),
    "rendered": building("rendered --train 1 --test 0", "--seed 1", browser=True),
    "trees": building("trees --train 1", "--seed 1", browser=True),
    "practice": building("practice --train 1 --test 0", "--seed 1", browser=True),
    "score": Command(
        "uihawk evaluate rows.json --predictions right.json --out out", "--predictions wrong.json", ("results.*",)
    ),
    "evaluate": Command(
        "uihawk evaluate rows.json --checkpoint SMOL --out out",
        "--checkpoint PAPER",
        ("results.*", "predictions.jsonl"),
    ),
    "closed loop": Command(
        "uihawk evaluate practice --policy expert --templates open_about --configs en --out out",
        "--policy random",
        ("results.*", "episodes/*/*"),
        browser=True,
    ),
    "compare": Command("uihawk compare right wrong --out out", "--out out", ("comparison.*",)),
    "init": Command("uihawk init --preset smol --base BASE --out out", "--seed 1", ("*.safetensors",)),
    "pretrain": Command(f"pretrain {STAGE} PAPER", "--seed 1", ("model/*.safetensors",)),
    "stage1": Command(f"stage1 {STAGE} SMOL", "--seed 1", ("model/*.safetensors",)),
    "stage2": Command(f"stage2 {STAGE} SMOL", "--seed 1", ("model/*.safetensors",)),
    "detector": Command(
        f"train_detector {STEPS} --train data --input_size 128 96", "--seed 1", ("model/*.safetensors",)
    ),
    "space": Command("uihawk demo --export out", "", ("app.py",)),
    "hub": Command(
        "uihawk hub a/b --dataset data --out out --checkpoint SMOL", "--checkpoint PAPER", ("space/app.py",)
    ),
    "run": Command(
        "uihawk run Go --practice --max-steps 1 --checkpoint SMOL --no-ocr --out out",
        "--seed 1",
        ("episode.json", "*.png"),
        True,
    ),
    "crawl": Command("uihawk curate crawl --practice --steps 1 --out out", "--steps 3", ("*.png",), browser=True),
    "dedupe": Command("uihawk curate dedupe screens --out out", "--status-bar 0", ("*.png", "*.samples.json")),
    "annotate": Command("uihawk curate annotate out --source tree", "--redo", ("*.png", "*.samples.json")),
    "label": Command("uihawk curate label out", "--language zh", ("*.png", "*.annotation.json")),
}
REFUSE_A_SECOND_RUN = ("init", "run")


@pytest.fixture(scope="module")
def sources(tmp_path_factory, tiny_base):
    folder = tmp_path_factory.mktemp("sources")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        upstream.write_screen(Path("a.png"))
        upstream.write(Path("rows.json"), [{"image": "a.png", "query": "Save", "box": [2, 2, 40, 40]}])
        for name, box in (("right", [2, 2, 40, 40]), ("wrong", [50, 50, 60, 60])):
            upstream.write(Path(f"{name}.json"), [{"id": 1, "prediction": box}])
            call(f"uihawk evaluate rows.json --predictions {name}.json --out {name}")
        upstream.episode_folder(Path("episodes/a"))
        upstream.funui_sources(Path("funui"))
        upstream.gui_odyssey(Path("odyssey"))
        published.screenspot("v1"), published.android_control_files(), published.cagui_grounding_files()
        tiny.save_dataset("data", 2)
        for path in curated.labelled(Path("screens"), 2).glob("*.annotation.json"):
            shutil.copy(path, str(path).replace("annotation.json", "tree.json"))
    return folder


def contents(paths):
    return {path.read_bytes() for path in paths if path.is_file()}


def is_a_whole_dataset(folder):
    splits = (names for own in read_manifest(folder)["files"].values() for names in own.values())
    return all(parquet.read_table(folder / name).num_rows for names in splits for name in names)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.browser] * one.browser) for name, one in COMMANDS.items()]
)
def test_nothing_is_lost(name, sources, tmp_path, monkeypatch, tiny_base, tiny_checkpoint, tiny_paper, capsys):
    command, out = COMMANDS[name], Path("out")
    monkeypatch.chdir(shutil.copytree(sources, tmp_path / "work"))
    first, other = command.first, f"{command.first} {command.other}"
    other = other.replace("right wrong", "wrong right")
    for word, path in (("SMOL", tiny_checkpoint), ("PAPER", tiny_paper), ("BASE", tiny_base)):
        first, other = first.replace(word, path), other.replace(word, path)
    if name in ("annotate", "label"):
        shutil.copytree("screens", out)

    with ThreadPoolExecutor(1) as holder:  # another thread stands for another command
        holder.submit((lock := locked(out)).__enter__).result()
        before, status = contents(out.glob("*")), call(first)  # a trainer may fill the caches in subfolders
        assert (status, contents(out.glob("*"))) == (2, before)
        assert "Another command is writing" in capsys.readouterr().err
        holder.submit(lock.__exit__, None, None, None).result()

    notes = upstream.write(out / "notes.txt", "mine")
    if call(first) == 2:  # a folder that holds only a stranger's files may be refused
        assert contents(out.rglob("*")) == {b"mine"}
        notes.unlink()
        assert call(first) in ((0, 1) if name == "run" else (0,))  # the tiny model need not finish its task
        notes.write_text("mine")
    results = contents(path for pattern in command.kept for path in out.glob(pattern))
    assert results or not command.kept
    if name in ("dedupe", "label"):  # these two have work only if there are new screens
        folder = curated.labelled(Path("screens") if name == "dedupe" else out, 4)
        for path in folder.glob("[23].png.samples.json"):
            path.unlink()

    statuses = []
    for finish in (lambda: run_and_kill(other, ".", 1), lambda: run_and_kill(other, ".", 3), lambda: call(other)):
        statuses.append(finish())
        assert notes.read_text() == "mine"
        assert results <= contents(path for path in out.rglob("*") if ".uihawk-draft" not in str(path))
        assert command.kept or is_a_whole_dataset(out)
    assert (statuses[0], statuses[-1]) == ((2, 2) if name in REFUSE_A_SECOND_RUN else (KILLED, 0))
