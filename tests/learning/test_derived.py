"""A phone's app is explored by its words, and the derived episodes are then carried out in the app itself."""

import json
from itertools import count

import pytest

from dataset_scripts import build_episodes
from dataset_scripts.curation import crawl
from dataset_scripts.curation.graph import Graph
from dataset_scripts.derived.episodes import Teacher
from dataset_scripts.folder import read_rows
from processing_uihawk import Action, Box, Element, InputError
from tests.tiny import screen

NOTES = ("Groceries", "Holiday", "Taxes", "Recipes", "Garden", "Books")


class Notes:
    """A list of notes, each with a form, and a switch two screens deep."""

    settle_seconds = 0

    def __init__(self):
        self.data, self.opened = {**dict.fromkeys(NOTES, "Blue"), "Dark mode": False}, set()
        self.open_app("notes")

    def open_app(self, app):
        self.stack, self.draft, self.has_focus = ["Notes"], None, False

    def current_app(self):
        return "notes" if self.stack else "launcher"

    def screenshot(self):
        return screen().resize((400, 800))

    def elements(self):
        page, places = self.stack[-1], count(1)

        def shown(text, role, kind="TEXT", **facts):
            at = next(places)
            return Element(kind, Box(20, 60 * at, 300, 60 * at + 40), text, role=role, **{"path": (1, at), **facts})

        elements = [shown(page, "title")]
        if page == "Notes":
            rows = [shown(name, "row", path=(1, 50, 51 + at), rows=(51 + at,)) for at, name in enumerate(NOTES)]
            return [*elements, *rows, shown("Preferences", "button")]
        if page in NOTES:
            value = self.data[page] if self.draft is None else self.draft
            field = shown(value, "field", "INPUT_FIELD", value=value, names=("Colour",), focused=self.has_focus)
            return [*elements, field, shown("Save", "button"), shown("Delete", "button")]
        if page == "Preferences":
            return [*elements, shown("Display", "button"), shown("About", "button")]
        return [*elements, *[shown("Dark mode", "switch", checked=self.data["Dark mode"])] * (page == "Display")]

    def perform(self, action):
        target = next((one for one in self.elements() if action.bbox and one.box.contains(action.tap_point)), None)
        if action.button:
            self.stack, self.draft, self.has_focus = self.stack[:-1], None, False
        elif action.text and self.has_focus:
            self.draft = action.text
        elif target is None or target.role == "title":
            return
        elif target.role == "field":
            self.has_focus = True
        elif target.role == "switch":
            self.data["Dark mode"] ^= True
        elif target.text in ("Save", "Delete"):
            self.data[self.stack[-1]] = self.draft if target.text == "Save" else None
        else:
            self.stack.append(target.text)
            self.opened.add(target.text)


@pytest.fixture(scope="module")
def explored(tmp_path_factory):
    folder, app = tmp_path_factory.mktemp("notes"), Notes()
    crawl(app, folder / "screens", steps=200)
    teacher = Teacher(Graph(folder / "screens"))
    teacher.write(folder / "data", folder / "episodes", 700, teacher.keep_back(20))
    return folder, app


def episodes(folder, split="train"):
    return [row for _, row in read_rows(folder / "data", split)]


def test_exploring_changes_nothing_and_takes_a_lists_rows_as_one_kind(explored):
    folder, app = explored
    assert app.data == Notes().data
    assert (len(app.opened & set(NOTES)), app.opened - set(NOTES)) == (3, {"Preferences", "Display", "About"})
    assert len(Graph(folder / "screens").screens) == 5


def test_the_episodes_do_in_the_app_what_they_ask_for(explored):
    kinds, records = set(), set()
    for row in episodes(explored[0]):
        if row["elements"][0][0]["text"] != "Notes" or row["category"] == "open":
            continue
        app, actions = Notes(), list(map(Action.parse, row["taken"]))
        for action in actions[:-1]:
            app.perform(action)
        changes = {name: value for name, value in app.data.items() if value != Notes().data[name]}
        ((name, value),) = changes.items()
        assert name.lower() in row["instruction"].lower() or row["category"] == "switch", row["instruction"]
        assert value is None if row["category"] == "delete" else value is True or value in row["instruction"]
        assert actions[-1].status == "complete"
        kinds.add(row["category"])
        records.add(name)
    assert (kinds, records) == ({"field", "switch", "delete"}, {*NOTES, "Dark mode"})


def test_goals_name_no_route_and_wrong_turns_are_mended(explored):
    rows = episodes(explored[0])
    switches = [row["instruction"].lower() for row in rows if row["category"] == "switch"]
    assert switches and not any("preferences" in text or "display" in text for text in switches)
    pairs = [pair for row in rows for pair in zip(row["actions"], row["taken"], row["actions"][1:], strict=False)]
    assert any(right != taken and following == 'PRESS(button="back")' for right, taken, following in pairs)
    assert not any("replace" in row["actions"][0] for row in rows)
    assert not {row["instruction"] for row in rows} & {row["instruction"] for row in episodes(explored[0], "test")}


def test_only_the_right_actions_solve_a_task(explored):
    teacher = Teacher(Graph(explored[0] / "screens"))
    trials, rows = teacher.keep_back(20), {row["instruction"]: row for row in episodes(explored[0], "test")}

    def expert(episode):
        return Action.parse(rows[episode["instruction"]]["actions"][len(episode["taken"])])

    assert all(teacher.solves(trial, expert) for trial in trials if trial.task.goal.kind != "delete")
    assert not any(teacher.solves(trial, lambda _: Action("DONE", status="complete")) for trial in trials)


def test_the_episodes_with_pictures_are_ordinary_recordings(explored, tmp_path):
    assert build_episodes(explored[0] / "episodes", tmp_path / "built").rows["navigation_en"]["train"] >= 3


def test_a_chat_model_adds_wordings_and_sees_no_record(explored, tmp_path):
    asked = []

    def chat(messages):
        asked.append(messages[-1]["content"])
        return json.dumps({"requests": ["Paint {x} in {v}", "{0.__class__} {x} {v}"]})

    teacher = Teacher(Graph(explored[0] / "screens"), chat, tmp_path)
    instructions = [trial.task.instruction for trial in teacher.keep_back(60)]
    assert any("aint " in text for text in instructions) and not any("{" in text for text in instructions)
    assert not any(name in request for name in (*NOTES, "Blue") for request in asked)


def test_an_empty_crawl_is_refused(tmp_path):
    with pytest.raises(InputError, match="Nothing was found"):
        Teacher(Graph(tmp_path))


class OneForm(Notes):
    """Notes are added and renamed in the same form."""

    def elements(self):
        page = self.stack[-1]
        if page == "Notes":
            return [
                Element("TEXT", Box(320, 10, 390, 50), "New", role="button", path=(1, 99)),
                *super().elements()[:-1],
            ]
        name = page * (page in NOTES)
        field = Element(
            "INPUT_FIELD", Box(20, 60, 300, 99), name, names=("Name",), role="field", value=name, path=(1, 1)
        )
        return [field, Element("TEXT", Box(20, 120, 300, 160), "Save", role="button", path=(1, 2))]


def test_a_form_that_both_adds_and_edits_gives_goals_of_both_kinds(tmp_path):
    crawl(OneForm(), tmp_path / "screens", steps=60)
    goals = {goal.kind: goal.records for goal in Teacher(Graph(tmp_path / "screens")).goals}
    assert (goals["form"], goals["field"]) == ([""], sorted(NOTES))


class Cluttered(Notes):
    """Its preferences also have an age, a count and a button that only unfolds."""

    def elements(self):
        names = ("3 minutes ago", "Closed: 0", "Toggle sidebar", "Reports") * (self.stack[-1] == "Preferences")
        more = [
            Element("TEXT", Box(20, 400 + 60 * at, 300, 440 + 60 * at), name, role="button", path=(1, 70 + at))
            for at, name in enumerate(names)
        ]
        return [*super().elements(), *more]


def test_an_age_a_count_and_an_unfolding_button_are_no_goals(tmp_path):
    crawl(Cluttered(), tmp_path / "screens", steps=120)
    names = {goal.name for goal in Teacher(Graph(tmp_path / "screens")).goals}
    assert names & {"3 minutes ago", "Closed: 0", "Toggle sidebar", "Reports"} == {"Reports"}
