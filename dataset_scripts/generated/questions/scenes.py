"""What a screen can hold: the scenes of `scenes.txt`, and the screens of the described apps."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from devices_uihawk import generated
from devices_uihawk.generated.purposes import purposes_by_key
from devices_uihawk.synthetic.lexicon import LANGUAGES

_FOLDER = Path(generated.__file__).parent


class Entry(NamedTuple):
    labels: list[str]  # that mean the same
    values: list[str]  # patterns for `Page.value`, or options
    questions: list[str]


class Table(NamedTuple):
    names: Entry  # labelled by the noun for one record
    columns: list[Entry]
    rows: list[list[str]]  # none, where they are drawn from the columns' values


@dataclass
class Scene:
    purpose: str
    titles: list[str]
    is_held_out: bool
    app: str = ""  # only a described app has a name
    entries: dict[str, list[Entry]] = field(default_factory=dict)  # by the kind of block that shows them
    tables: list[Table] = field(default_factory=list)


@cache
def written_scenes(language: str) -> list[Scene]:
    """A purpose's first scene is never held out, so that each purpose is taught."""
    scenes, at = list[Scene](), LANGUAGES.index(language)
    for line in (_FOLDER / "vocabulary" / "scenes.txt").read_text("utf-8").splitlines():
        kind, _, rest = line.partition(" ")
        if kind.startswith("["):
            purpose = kind.strip("[]")
            is_held_out = any(one.purpose == purpose for one in scenes) and zlib.crc32(rest.encode()) % 5 < 2
            scenes.append(Scene(purpose, rest.split("|")[at].split(";"), is_held_out))
        elif kind in ("bare", "tabs", "rows", "buttons"):
            scenes[-1].entries[kind] = [Entry([one], [], []) for one in _values(rest, at)]
        elif kind != "#":
            entries = [_entry(one, at) for one in rest.split(" + ")]
            if kind == "list":
                scenes[-1].tables.append(Table(entries[0], entries[1:], []))
            else:
                scenes[-1].entries[kind] = entries
    return scenes


def _values(cell: str, at: int) -> list[str]:
    return cell.split("=")[at if "=" in cell else 0].split(",")


def _entry(text: str, at: int) -> Entry:
    cells = [*text.split("|"), "", "", ""]
    return Entry(cells[at].split(";"), _values(cells[2], at), [one for one in cells[3 + at].split(";") if one])


@cache
def described_scenes(language: str) -> list[Scene]:
    scenes = list[Scene]()
    for file in sorted((_FOLDER / "apps" / language).glob("*.yaml")):
        app = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)  # which reads nothing but text
        name, is_held_out = _head(app)[1][0], zlib.crc32(file.stem.encode()) % 5 == 0
        for node in _walk(app):
            if node.get("screen") in purposes_by_key():
                scenes.append(Scene(node["screen"], _head(node)[1], is_held_out, name))
                _gather(node, scenes[-1])
    return [one for one in scenes if one.tables or sum(map(len, one.entries.values())) > 1]


def _head(node: dict[str, Any]) -> tuple[str, list[str]]:
    kind, labels = next(iter(node.items()))
    return kind, [label.strip() for label in labels.split(";")]


def _walk(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in node.get("has", ()):
        yield from _walk(child)


def _gather(parent: dict[str, Any], scene: Scene) -> None:
    blocks = {"fact": "facts", "field": "fields", "switch": "switches", "choice": "choices", "tab": "tabs"}
    blocks |= {"page": "rows", "form": "rows", "action": "buttons"}
    if _head(parent)[0] == "list":  # a record's own screen
        columns = list(zip(parent["columns"], zip(*parent["rows"], strict=False), strict=False))
        scene.titles = list(columns[0][1])
        scene.entries["facts"] = [Entry(label.split(";"), list(values), []) for label, values in columns[1:]]
    for node in parent.get("has", ()):
        kind, labels = _head(node)
        if kind == "section":
            _gather(node, scene)
        elif kind == "list":
            heads = [Entry(label.split(";"), [], []) for label in node["columns"][1:]]
            scene.tables.append(Table(Entry(labels, [], []), heads, node["rows"]))
        elif kind in blocks:
            values = list(node.get("values") or node.get("options") or ())
            questions = [one for one in node.get("questions") or () if "{" not in one]  # these name a record
            if values or kind not in ("fact", "field", "choice"):
                scene.entries.setdefault(blocks[kind], []).append(Entry(labels, values, questions))
