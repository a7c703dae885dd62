"""Name an icon by pointing: the head knows far more icons than the language model does."""

from collections.abc import Mapping
from typing import Any

import torch

from modeling_uihawk.pointer_inputs import ReadScreen
from processing_uihawk import Box
from processing_uihawk.ocr import is_chinese

from .perception import patches_in

_LARGEST = 0.25  # of the screen's short side
_MOST_OBLONG = 2


def is_icon(box: Box, size: tuple[int, int], guess: str, reading: str | None, names: Mapping[str, str]) -> bool:
    """`guess` is the language model's answer for the box, and `reading` is OCR's, or None without OCR."""
    short, long = sorted((box.width, box.height))
    if long > _LARGEST * min(size) or long > _MOST_OBLONG * short:
        return False
    if reading is None:
        return guess in names or guess in names.values()
    if reading and reading.casefold() == guess.casefold():
        return False
    return sum(map(str.isalnum, reading)) < 2  # OCR takes many icons for a letter or a few marks


def name_icon(model: Any, tokenizer: Any, read: ReadScreen, box: Box, size: tuple[int, int], guess: str) -> str:
    """The checkpoint's icon name that points most strongly into the box, in the language of `guess`."""
    names = list(model.config.icon_names)
    phrases = [torch.tensor(tokenizer.encode(f" {name}", add_special_tokens=False)) for name in names]
    # Not the heat maps: each sums to 1, so a name that fits nothing would look as sure as one that fits.
    logits = model.point(read, phrases).logits  # (names, rows, columns)
    cells = box.scaled(logits.shape[2] / size[0], logits.shape[1] / size[1])
    inside = logits[:, *patches_in(cells)]
    best = names[inside.flatten(1).logsumexp(1).argmax()]
    return model.config.icon_names[best] if is_chinese(guess) else best
