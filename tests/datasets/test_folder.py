import io
import json

import numpy as np
import pytest
from datasets import load_dataset
from PIL import Image

from dataset_scripts.folder import MANIFEST, BuildReport, read_rows, write_dataset
from processing_uihawk import InputError
from tests import tiny


def test_stock_datasets_loads_and_streams_both_schemas(tiny_dataset, tmp_path):
    sample = load_dataset(str(tiny_dataset), split="train", cache_dir=tmp_path)[0]
    assert (sample["query"], sample["image"].size, sample["box"]) == ("square", (64, 128), tiny.square_screen(0)[1])
    episode = next(iter(load_dataset(str(tiny_dataset), "navigation_en", split="train", streaming=True)))
    assert [image.size for image in episode["images"]] == [(64, 128)] * 2


def test_a_rebuilt_folder_never_returns_stale_rows(tmp_path):
    for count in (2, 3):
        tiny.save_dataset(tmp_path / "data", count)
        assert len(load_dataset(str(tmp_path / "data"), "qa_en", split="train", cache_dir=tmp_path / "cache")) == count


def test_a_failed_build_leaves_the_old_folder_whole(tmp_path):
    def failing_rows():
        yield from tiny.square_rows(1)
        raise RuntimeError

    tiny.save_dataset(tmp_path / "data", 3)
    with pytest.raises(RuntimeError):
        write_dataset(tmp_path / "data", failing_rows(), BuildReport(), "episodes")
    assert len(list(read_rows(tmp_path / "data", "train", ["qa"]))) == 3
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_screenshot_is_stored_once_for_all_its_rows(tmp_path):
    places, row = next(tiny.square_rows(1))
    images = []
    for seed in range(4):
        file = io.BytesIO()
        Image.fromarray(np.random.default_rng(seed).integers(0, 256, (500, 500, 3), np.uint8)).save(file, "PNG")
        images.append({"bytes": file.getvalue(), "path": None})
    rows = [(places, {**row, "image": image}) for image in images for _ in range(30)]
    write_dataset(tmp_path / "data", rows, BuildReport(), "episodes")
    stored = sum(path.stat().st_size for path in tmp_path.rglob("*.parquet"))
    assert stored < 1.1 * sum(len(image["bytes"]) for image in images)


def test_a_newer_or_foreign_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a UI-Hawk dataset folder"):
        next(read_rows(tmp_path, "train"))
    (tmp_path / MANIFEST).write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InputError, match="format version 99"):
        next(read_rows(tmp_path, "train"))
