import json

import pytest

from cli_uihawk.main import main
from dataset_scripts.curation import crawl
from dataset_scripts.folder import read_manifest
from processing_uihawk import Box, Element
from tests.tiny import screen

LINKS = {
    "start": {"Inbox": "inbox", "Partner": "elsewhere", "Sign out": "ruin", "": "ruin"},
    "inbox": {"Letter": "letter", "Drafts": "drafts", "删除": "ruin"},
    "letter": {"Pay now": "ruin"},
}


class App:
    settle_seconds = 0

    def __init__(self):
        self.stack, self.seen = ["start"], []

    def screenshot(self):
        return screen()

    def elements(self):
        labels = [self.stack[-1], *LINKS.get(self.stack[-1], ())]
        return [
            Element("TEXT" if text else "ICON_OTHER", Box(0, 20 + 20 * at, 90, 38 + 20 * at), text)
            for at, text in enumerate(labels)
        ]

    def perform(self, action):
        assert self.current_app() == "mail"
        if action.button:
            self.stack.pop()
        elif action.bbox:
            text = next(element.text for element in self.elements() if element.box == action.bbox)
            self.stack += filter(None, [LINKS.get(self.stack[-1], {}).get(text)])
        self.seen += self.stack[-1:]

    def current_app(self):
        return "mail" if self.stack and self.stack[-1] != "elsewhere" else "other"

    def open_app(self, app):
        self.stack = ["start"]


def saved(folder):
    return {json.loads(path.read_text())["elements"][0].split()[1] for path in folder.glob("*.tree.json")}


def test_it_stays_in_the_app_leaves_destructive_controls_and_resumes(tmp_path):
    app = App()
    assert "in 2 steps" in crawl(app, tmp_path, steps=2)
    app.open_app("mail")
    assert "4 screens" in crawl(app, tmp_path, steps=99)
    assert saved(tmp_path) == {"start", "inbox", "letter", "drafts"}
    assert ("ruin" in app.seen, app.seen.count("elsewhere")) == (False, 1)
    assert json.loads((tmp_path / "crawl.json").read_text())["steps"] < 99


def test_a_crawl_of_the_first_release_goes_on(tmp_path):
    screens = {"abc": {"untried": [], "ways": {}, "left_alone": 0}}
    (tmp_path / "crawl.json").write_text(
        json.dumps({"format_version": 1, "app": "mail", "steps": 7, "screens": screens})
    )
    assert "in 9 steps" in crawl(App(), tmp_path, steps=9)


def test_destructive_controls_when_told(tmp_path):
    crawl(App(), tmp_path, allow_destructive=True)
    assert "ruin" in saved(tmp_path)


@pytest.mark.browser
def test_from_a_practice_app_to_a_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in ("crawl --practice zh --steps 8 --out a", "annotate a", "dedupe a --out b", "label b"):
        assert main(["curate", *command.split()]) == 0
    assert main(["data", "curated", "--sources", "b", "--out", "data"]) == 0
    assert {"annotation_zh", "grounding_zh", "referring_zh"} <= set(read_manifest("data")["rows"])
