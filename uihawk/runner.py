"""Runs the model on cached screens: the same prompts as the processor's, without encoding anything twice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from modeling_uihawk.box_head import box_in_pixels
from modeling_uihawk.box_writer import spell_boxes
from modeling_uihawk.detection_head import COORDINATE_PLACES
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
    patches: dict[str, Tensor]  # by kind of view
    action: Action


class Written(NamedTuple):
    tokens: list[int]
    logits: Any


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
        if self.model.grammar.writes_boxes:
            return self._written_box(screen, self._generate(screen, prompt, output_logits=True))
        return self._point(screen, prompt, torch.tensor(prompt.input_ids)[prompt.target_mask])

    @torch.no_grad()
    def answer(self, screen: CachedScreen, task: str, text: str = "", box: Sequence[float] = ()) -> str:
        written = self._generate(screen, self._encode(screen, task, text, box)).tokens
        return self._decode(written).strip()

    @torch.no_grad()
    def act(self, screen: CachedScreen, instruction: str, past: Sequence[PastStep]) -> Decision:
        prompt = self._encode(screen, "navigate", instruction, past=past)
        written = self._generate(screen, prompt, past).tokens
        if self.model.grammar.writes_boxes:
            written = spell_boxes(written, self.model.box_head, self.model.grammar, *screen.image.size[::-1])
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

    def past_step(self, screen: CachedScreen, action: Action) -> PastStep:
        views = self.processor.encoder_class.history_views if self.processor.history_as == "screens" else ()
        return PastStep(screen.image.size, {view.kind: self.patches(screen, view) for view in views}, action)

    def _encode(
        self, screen: CachedScreen, task: str, text: str, box: Sequence[float] = (), past: Sequence[PastStep] = ()
    ) -> EncodedPrompt:
        messages = prompts.request(task, text, box, [str(step.action) for step in past])
        rendered = self.processor.apply_chat_template(messages, add_generation_prompt=True, history=len(past))
        sizes = [*(step.size for step in past), screen.image.size]
        return self.processor.encode_prompt(rendered, sizes.__getitem__)

    def _generate(
        self, screen: CachedScreen, prompt: EncodedPrompt, past: Sequence[PastStep] = (), **options: Any
    ) -> Written:
        tiles = [
            past[at].patches[view.kind] if at < len(past) else self.patches(screen, view) for at, view in prompt.views
        ]
        inputs = {name: torch.from_numpy(value) for name, value in self.processor.pad([prompt]).items()}
        del inputs["image_sizes"]  # so that a click keeps its target's words, which OCR needs
        output = self.model.generate(
            **{name: value.to(self.model.device) for name, value in inputs.items()},
            patch_features=torch.cat(tiles),
            return_dict_in_generate=True,
            **options,
        )
        return Written(output.sequences[0, len(prompt.input_ids) :].tolist(), output.logits)

    def _written_box(self, screen: CachedScreen, written: Written) -> Found:
        box = box_in_pixels(self.model.box_head.fractions_of(written.tokens), screen.image.height, screen.image.width)
        chances = [written.logits[at][0].log_softmax(-1)[written.tokens[at]] for at in COORDINATE_PLACES]
        return Found(Box(*box), torch.stack(chances).mean().exp().item(), None)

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
