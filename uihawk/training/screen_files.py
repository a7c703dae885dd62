"""A sample's screens as files, each written once under its hash."""

import hashlib
import io
import json
from pathlib import Path
from typing import Any

from transformers import image_utils

from dataset_scripts.schemas import Row
from processing_uihawk import load_image
from processing_uihawk.atomic import replacing_file
from processing_uihawk.bounded import read_bytes
from processing_uihawk.given_elements import parse_elements
from processing_uihawk.images import image_size
from processing_uihawk.screen import Screen


def store_screen(screen: Row, folder: Path) -> None:
    """In place: its `image` and its `elements` become paths, and it gets its `size`."""
    if screen["image"] is not None:
        content = _content(screen["image"])
        screen.update(image=_stored(content, folder), size=image_size(content))
    if screen["elements"] is not None:
        own = (vars(one) | {"children": ()} for one in parse_elements(screen["elements"]))
        listed = [{name: value for name, value in one.items() if value not in (None, (), "")} for one in own]
        screen["elements"] = _stored(json.dumps(listed).encode(), folder)


def open_screen(processor: Any, stored: Row, ocr: bool = True) -> Screen:
    elements = json.loads(Path(stored["elements"]).read_bytes()) if stored["elements"] else None
    screen = Screen(processor, stored["image"], elements, stored["size"], ocr=ocr)
    screen.size = stored["size"][0], stored["size"][1]  # so that fitting a prompt decodes no picture
    return screen


def _content(image: Any) -> bytes:
    if isinstance(image, dict):  # as `datasets` keeps it
        image = image["bytes"] or image["path"]
    if isinstance(image, str) and image.startswith(("http://", "https://", "data:image/")):
        image = image_utils.load_image(image)
    if isinstance(image, str | Path):
        return read_bytes(Path(image).expanduser())
    if isinstance(image, bytes):
        return image
    load_image(image).save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _stored(content: bytes, folder: Path) -> str:
    path = folder / hashlib.sha256(content).hexdigest()[:32]
    if not path.exists():
        with replacing_file(path) as draft:
            draft.write_bytes(content)
    return str(path)
