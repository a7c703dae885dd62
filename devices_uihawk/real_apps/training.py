"""Open-source apps to learn from. None is one of `APPS`, which only test."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .apps import Site
from .virtual_environment import python_with

__all__ = ["TRAINING_APPS", "TrainingApp"]

_FOLDER = Path(__file__).parent
_DESKTOP, _PHONE = (1280, 800), (393, 851)
_REQUIREMENTS = {
    "trac": ("Trac==1.6", "Babel==2.17.0", "setuptools==80.9.0"),  # for its translations, and for `pkg_resources`
    "roundup": ("roundup==2.5.0",),
    "wagtail": ("wagtail==7.0.10",),
}


class Variant(NamedTuple):
    name: str
    language: str
    size: tuple[int, int]
    path: str = "/"  # an app's variants start apart, as a crawl stays near its first screen


TRAINING_APPS = {
    f"{variant.name}-{variant.language}": variant
    for variant in (
        Variant("trac", "en", _DESKTOP, "/admin/ticket/components"),
        Variant("trac", "zh", _DESKTOP, "/admin/ticket/milestones"),
        Variant("roundup", "en", _DESKTOP),
        Variant("wagtail", "en", _PHONE, "/admin/"),
        Variant("wagtail", "zh", _PHONE, "/admin/users/"),
    )
}


def records(language: str) -> dict[str, Any]:
    return yaml.safe_load((_FOLDER / "training_records.yaml").read_text("utf-8"))[language]


class TrainingApp(Site):
    """One of `TRAINING_APPS`. It takes every visitor for its administrator, so there is no login."""

    def __init__(self, variant: str) -> None:
        self.name, self.language, self.size, self.path = TRAINING_APPS[variant]

    def _command(self, port: int) -> list[str]:
        (self.folder / "records.json").write_text(json.dumps(records(self.language)), "utf-8")  # its Python has no YAML
        return [python_with(*_REQUIREMENTS[self.name]), str(_FOLDER / f"{self.name}_site.py"), str(port), self.language]

    def _prepare(self) -> None:
        self._send("GET", self.path)  # the first page is slow, as templates are compiled
