"""Finds a phrase on a cached screen: with the pointer head, and with OCR if there is a reader."""

from collections.abc import Sequence
from typing import Any

import torch

from modeling_uihawk.box_head import box_in_pixels
from modeling_uihawk.pointer_inputs import ReadScreen
from processing_uihawk import Box, Element
from processing_uihawk.ocr import TextReader

from .meaning import SentenceEncoder
from .ocr_fusion import Pointed, fuse, same_letters
from .screens import CachedScreen

_SURE = 0.9  # the score of a box whose text has been read back


class Locator:
    def __init__(self, model: Any, reader: TextReader | None) -> None:
        self.model, self.reader = model, reader
        name = model.config.sentence_encoder
        self.encoder = SentenceEncoder(name, model.device) if name else None

    def point(self, screen: CachedScreen, read: ReadScreen, phrase: Sequence[int]) -> Pointed:
        pointing = self.model.point(read, [torch.tensor(phrase)])
        box = Box(*box_in_pixels(pointing.boxes[0], screen.image.height, screen.image.width))
        patch_boxes = pointing.patch_boxes.cpu().numpy() * (screen.image.size * 2)
        return Pointed(box, pointing.scores.item(), pointing.heatmaps[0].cpu().numpy(), patch_boxes)

    def checked(self, screen: CachedScreen, text: str, pointed: Pointed) -> Pointed:
        """As `fused`, but if the head's box says the very text, the rest of the screen is not read."""
        is_unread = self.reader is not None and screen.text_lines is None
        if is_unread and self.reader and same_letters(self.reader.read_line(screen.image, pointed.box), text):
            return pointed._replace(score=max(pointed.score, _SURE))
        return self.fused(screen, text, pointed)

    def fused(self, screen: CachedScreen, text: str, pointed: Pointed) -> Pointed:
        if self.reader is None:
            return pointed
        lines = self.lines(screen)
        return fuse(text, pointed, lines, screen.image.size, self._closeness(screen, text, lines))

    def lines(self, screen: CachedScreen) -> list[Element]:
        if self.reader is not None and screen.text_lines is None:
            screen.text_lines = self.reader.read(screen.image)
        return screen.text_lines or []

    def _closeness(self, screen: CachedScreen, text: str, lines: list[Element]) -> list[float]:
        if self.encoder is None:
            return []
        if screen.line_meanings is None:
            screen.line_meanings = self.encoder.embed([line.text for line in lines])
        meaning = self.encoder.embed([text])
        return [] if screen.line_meanings is None or meaning is None else (screen.line_meanings @ meaning[0]).tolist()
