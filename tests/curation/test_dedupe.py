import importlib

import pytest

from dataset_scripts.curation import dedupe
from dataset_scripts.curation.screens import Screen
from processing_uihawk import Box, Element, InputError
from tests.tiny import screen

PICTURE = Box(35, 101, 150, 203)


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_clocks_and_pictures_make_no_new_screen(tmp_path, suffix, monkeypatch):
    changes = {
        "1": None,
        "2": None,
        "3": (8, 3, 40, 14),
        "4": PICTURE,
        "5": (20, 300, 26, 308),
        "6": PICTURE,
        "10": None,
    }
    (tmp_path / "in").mkdir()
    for name, change in changes.items():
        image = screen(size=(200, 400))
        if change:
            image.paste("blue" if name == "6" else "red", tuple(change))
        image.save(path := tmp_path / "in" / f"{name}{suffix}")
        caption = [Element("TEXT", Box(40, 110, 90, 130), "Sale")] * (name == "6")
        Screen(path).write_elements("annotation", [Element("IMAGE", PICTURE), *caption], "tree")
    before = sorted((tmp_path / "in").iterdir())
    report = dedupe(tmp_path / "in", tmp_path / "out")
    assert report == "3 kept, 3 identical, 1 identical but for pictures."
    assert sorted(path.stem for path in (tmp_path / "out").glob(f"*{suffix}")) == ["1", "5", "6"]
    assert len(list((tmp_path / "out").glob("*.annotation.json"))) == 3
    assert sorted((tmp_path / "in").iterdir()) == before

    monkeypatch.setattr(importlib.import_module("dataset_scripts.curation.dedupe"), "_hashes", None)
    assert dedupe(tmp_path / "in", tmp_path / "out") == report
    with pytest.raises(InputError, match="inside one another"):
        dedupe(tmp_path / "in", tmp_path / "in/out")
