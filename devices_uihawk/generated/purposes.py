"""What a screen can be for, and the summary that says so."""

from functools import cache
from pathlib import Path

from ..synthetic.lexicon import records


@cache
def purposes_by_key() -> dict[str, tuple[str, str]]:
    lines = records(Path(__file__).parent / "vocabulary" / "purposes.txt")
    return {key: (english, chinese) for _, (key, english, chinese) in lines}


def screen_purposes() -> dict[str, str]:
    """Each purpose in English, with its Chinese."""
    return dict(purposes_by_key().values())


def summary_of(key: str, language: str) -> str:
    english, chinese = purposes_by_key()[key]
    return f"A screen for {english}." if language == "en" else f"用于{chinese}的页面。"
