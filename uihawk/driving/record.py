"""A driver's steps, kept in memory without its secrets until someone saves them."""

import io
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from rapidfuzz import fuzz

from processing_uihawk import Action, load_image
from processing_uihawk.labels import label_key
from processing_uihawk.ocr import lines_on

MASK = "••••"
_MOST_STEPS = 500
_ALIKE = 80  # of 100: OCR slips on a password
_SHORTEST_QUOTE = 12
_SHORTEST_PIECE = 5  # of a secret that a narrow field cuts short


class Record:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self.secrets = {secret for secret in ([secrets] if isinstance(secrets, str) else secrets) if secret}
        self.steps: list[dict[str, Any]] = []

    def add(self, screen: Image.Image, action: Action, target: str = "") -> None:
        file = io.BytesIO()
        screen.save(file, "PNG", compress_level=1)
        self.steps[:] = [*self.steps[-_MOST_STEPS:], {"image": file.getvalue(), "action": action, "target": target}]

    def masked(self, text: str) -> str:
        """Also where only a secret's start is quoted, as messages do with a long text."""
        for secret in sorted(self.secrets, key=len, reverse=True):
            for spelled in (secret, repr(secret)[1:-1]):
                for length in range(len(spelled), min(len(spelled), _SHORTEST_QUOTE) - 1, -1):
                    text = text.replace(spelled[:length], MASK)
        return text

    def shows_secret(self, text: str) -> bool:
        shown, keys = label_key(text), map(label_key, self.secrets)
        return any(
            len(shown) >= min(len(key), _SHORTEST_PIECE) and fuzz.partial_ratio(key, shown) >= _ALIKE for key in keys
        )

    def covered(self, screen: Image.Image) -> Image.Image:
        """A copy, with the lines that show a secret blacked out."""
        copy = screen.copy()
        for line in lines_on(screen) if self.secrets else ():
            if self.shows_secret(line.text):
                ImageDraw.Draw(copy).rectangle(line.box, "black")
        return copy

    def save(self, folder: str | Path, title: str, outcome: str, last: Image.Image | None) -> Path:
        """As an episode. It ends with the `last` screen, if there is one."""
        from devices_uihawk.loop import write_replay
        from devices_uihawk.recording import EpisodeWriter

        writer = EpisodeWriter(folder, self.masked(title))
        for step in self.steps:
            action = step["action"]
            texts = {name: self.masked(text) for name in ("text", "answer") if (text := getattr(action, name))}
            target = MASK if self.shows_secret(step["target"]) else step["target"]
            writer.add(self.covered(load_image(step["image"])), replace(action, **texts), target)
            writer.steps[-1] |= {name: self.masked(value) for name, value in step.items() if name == "note"}
        if last:
            writer.add(self.covered(last), Action("DONE", status="complete" if outcome == "complete" else "impossible"))
        writer.update(outcome=outcome)
        if writer.steps:
            write_replay(writer.folder)
        return writer.folder / "replay.html"
