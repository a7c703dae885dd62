"""Each flow runs at two sizes and in two languages, against a server on loopback."""

from collections.abc import Callable

import pytest

SIZES = {"phone": (393, 851), "desktop": (1280, 800)}


@pytest.fixture(params=list(SIZES))
def size(request: pytest.FixtureRequest) -> tuple[int, int]:
    return SIZES[request.param]


@pytest.fixture(params=["en", "zh"])
def language(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture
def say(language: str) -> Callable[[str, str], str]:
    """`say("Save", "保存")` is the label in the language under test."""
    return lambda english, chinese: chinese if language == "zh" else english
