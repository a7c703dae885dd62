"""Runs the model on cached screens: the same prompts as the processor's, without encoding anything twice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from modeling_uihawk.generation_uihawk import box_in_pixels
from modeling_uihawk.pointer_inputs import Screen, read_screen
from processing_uihawk import Action, Box, UIHawkProcessor, prompts
from processing_uihawk.image_processing_uihawk import View
from processing_uihawk.ocr import TextReader
from processing_uihawk.prompt_encoding import EncodedPrompt

from .ocr_fusion import fuse
from .screens import CachedScreen


class PastStep(NamedTuple):
    """All that the model needs of an earlier screen."""

    size: tuple[int, int]
    thumbnail: Tensor
    action: Action


class Found(NamedTuple):
    box: Box
    score: float
    heatmap: np.ndarray | None


class Decision(NamedTuple):
    action: Action
    target: str
    prompt_tokens: int


class Runner:
    def __init__(self, model: Any, processor: UIHawkProcessor, reader: TextReader | None) -> None:
        self.model, self.processor, self.reader = model, processor, reader

    @torch.no_grad()
    def ground(self, screen: CachedScreen, query: str) -> Found:
        prompt = self._encode(screen, "ground", query)
        return self._point(screen, prompt, torch.tensor(prompt.input_ids)[prompt.target_mask])

    @torch.no_grad()
    def answer(self, screen: CachedScreen, task: str, text: str = "", box: Sequence[float] = ()) -> str:
        written = self._generate(screen, self._encode(screen, task, text, box))
        return self._decode(written).strip()

    @torch.no_grad()
    def act(self, screen: CachedScreen, instruction: str, past: Sequence[PastStep]) -> Decision:
        prompt = self._encode(screen, "navigate", instruction, past=past)
        written = self._generate(screen, prompt, past)
        phrase = self.model.grammar.target_of(written)
        if phrase is None:
            return Decision(Action.parse(self._decode(written)), "", len(prompt.input_ids))
        click = Action("CLICK", bbox=self._point(screen, prompt, torch.tensor(phrase)).box)
        return Decision(click, self._decode(phrase).strip(), len(prompt.input_ids))

    @torch.no_grad()
    def patches(self, screen: CachedScreen, view: View) -> Tensor:
        if view.kind in screen.patches:
            return screen.patches[view.kind]
        pixels = torch.from_numpy(self.processor.image_processor.pixels(screen.image, view))
        patches = self.model.model.history_encoder.encode_tiles(pixels)
        if view.box is None:
            screen.patches[view.kind] = patches
        return patches

    def _encode(
        self, screen: CachedScreen, task: str, text: str, box: Sequence[float] = (), past: Sequence[PastStep] = ()
    ) -> EncodedPrompt:
        messages = prompts.request(task, text, box, [str(step.action) for step in past])
        rendered = self.processor.apply_chat_template(messages, add_generation_prompt=True, history=len(past))
        sizes = [*(step.size for step in past), screen.image.size]
        return self.processor.encode_prompt(rendered, sizes.__getitem__)

    def _generate(self, screen: CachedScreen, prompt: EncodedPrompt, past: Sequence[PastStep] = ()) -> list[int]:
        tiles = [past[at].thumbnail if at < len(past) else self.patches(screen, view) for at, view in prompt.views]
        input_ids = torch.tensor([prompt.input_ids], device=self.model.device)
        # Without `image_sizes` a click keeps its target's words, which OCR needs.
        output = self.model.generate(
            input_ids,
            attention_mask=torch.ones_like(input_ids),
            patch_features=torch.cat(tiles),
            wants_action=torch.tensor([prompt.wants_action]),
        )
        return output[0, input_ids.shape[1] :].tolist()

    def _decode(self, tokens: list[int]) -> str:
        return self.processor.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)

    def _point(self, screen: CachedScreen, prompt: EncodedPrompt, phrase: Tensor) -> Found:
        if screen.read is None:
            token_ids = torch.tensor(prompt.input_ids)[prompt.screen_mask]
            tiles = Screen(token_ids, self.patches(screen, View("tiles")), prompt.grid)
            screen.read = read_screen(self.model.model, tiles)
        pointing = self.model.point(screen.read, [phrase])
        box = Box(*box_in_pixels(pointing.boxes[0], screen.image.height, screen.image.width))
        score, heatmap = pointing.scores.item(), pointing.heatmaps[0].cpu().numpy()
        if self.reader is not None:
            if screen.text_lines is None:
                screen.text_lines = self.reader.read(screen.image)
            query = self._decode(phrase.tolist()).strip()
            box, score = fuse(query, box, score, heatmap, screen.text_lines, screen.image.size)
        return Found(box, score, heatmap)
