"""Read the descriptions of apps, and keep a fifth of them out of training."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent.parent / "apps"
_HELD_OUT = 5  # one in so many


@dataclass(frozen=True, eq=False)
class Node:
    """`../apps/README.md` explains the fields."""

    kind: str
    label: str
    has: Sequence["Node"] = ()
    each: Sequence["Node"] = ()
    screen: str = ""
    icon: str = ""
    at: str = ""
    asks: str = ""
    confirm: str = ""
    says: str = ""
    detail: str = ""
    submit: str = ""
    adds: str = ""
    wants: Sequence[str] = ()
    enable: Sequence[str] = ()
    disable: Sequence[str] = ()
    search: Sequence[str] = ()
    questions: Sequence[str] = ()
    values: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)
    edit: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def labels(self) -> list[str]:
        return self.label.split(";")

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in (*self.has, *self.each):
            yield from child.walk()


def _node(written: dict[str, Any]) -> Node:
    (kind, label), *rest = written.items()
    facts: dict[str, Any] = {key: list(map(_node, one)) if key in ("has", "each") else one for key, one in rest}
    return Node(kind, label, **facts)


@cache
def description(path: Path) -> Node:
    return _node(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader))  # every value is text


@cache
def description_files(language: str, split: str) -> list[Path]:
    """`validation` and `test` share those that are held out."""
    paths = sorted((_FOLDER / language).glob("*.yaml"), key=lambda path: (zlib.crc32(path.name.encode()), path.name))
    count = len(paths) // _HELD_OUT
    return paths[:count] if split in ("validation", "test") else paths[count:]
