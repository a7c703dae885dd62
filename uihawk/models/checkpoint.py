"""A UI-Hawk checkpoint as a `ScreenModel`. It calls `generate` as any user would, and adds only a cache of screens."""

from collections.abc import Iterable, Sequence
from typing import Any
from weakref import WeakValueDictionary

import torch
from PIL import Image

from modeling_uihawk.generation_uihawk import Answer
from processing_uihawk import Action, Box, Element, InputError, UIHawkProcessor, prompts
from processing_uihawk.lru import LRUCache, pixel_key
from processing_uihawk.ocr import is_chinese
from processing_uihawk.prompt_encoding import EncodedPrompt
from processing_uihawk.screen import Screen
from processing_uihawk.screen_requests import Request

from .fingerprints import model_fingerprint
from .repeated_labels import label_beside
from .screen_model import Decision, Elements, Grounding, History, Step, text_elements

_CHINESE_QUESTION = "This model hardly reads Chinese, so its answer to a Chinese question is probably wrong."
_SURE = 0.9  # the score of a label that stands beside the text that a planner named


class CheckpointModel:
    def __init__(self, model: Any, processor: UIHawkProcessor, ocr: bool = True, cache_size: int = 8) -> None:
        if cache_size < 0:
            raise InputError(f"The cache size is a number of screens, zero or more, not {cache_size}.")
        self.model, self.processor, self.ocr = model.eval(), processor, ocr and processor.apply_ocr
        self.takes_elements: bool = model.config.has_reader
        self._screens, self._tiles = LRUCache[Screen](cache_size), WeakValueDictionary[Any, Any]()

    @property
    def fingerprint(self) -> str:
        return model_fingerprint(self.model, self.processor, self.ocr)

    @property
    def history(self) -> int:
        return self.processor.history

    def caution_for(self, question: str) -> str:
        is_written = self.model.config.preset == "smol" and not (self.ocr and self.model.config.reader_answers)
        return _CHINESE_QUESTION if is_written and is_chinese(question) else ""

    def ground(self, image: Image.Image, query: str, elements: Elements = None) -> Grounding:
        return self.ground_all(image, query, elements)[0]

    def ground_all(self, image: Image.Image, query: str, elements: Elements = None) -> list[Grounding]:
        (answer,) = self._generate([self._encode("ground", query, self._screen(image, elements))])
        return [Grounding(Box(*box), score, answer.heatmap) for box, score in answer.matches]

    def find_target(self, image: Image.Image, target: str, near: str = "", instruction: str = "") -> Grounding:
        found = self.ground(image, target)
        texts = [one for one in self.elements(image) if one.type == "TEXT"] if self.ocr else []
        box = label_beside(target, near or instruction, texts)
        return Grounding(box, max(found.score, _SURE)) if box else found

    def elements(self, image: Image.Image) -> list[Element]:
        if not self.ocr:
            return text_elements(image)
        self.model.parse(screen := self._screen(image))
        return screen.listed()

    def answer(
        self, image: Image.Image, task: str, text: str = "", box: Box | None = None, elements: Elements = None
    ) -> str:
        prompt, request = self._encode(task, text, self._screen(image, elements), box or ())
        return request.decode(self._generate([(prompt, request)])[0].tokens)

    def answer_batch(self, requests: Sequence[tuple[Image.Image, str, str]]) -> list[str]:
        """As `answer` for each image, task and text, in one pass of the model."""
        batch = [self._encode(task, text, self._screen(image)) for image, task, text in requests]
        return [request.decode(one.tokens) for (_, request), one in zip(batch, self._generate(batch), strict=True)]

    def act(self, image: Image.Image, instruction: str, history: Sequence[Step], elements: Elements = None) -> Decision:
        screen = self._screen(image, elements)
        prompt, request = self._encode("navigate", instruction, screen, history=History.of(history))
        (answer,) = self._generate([(prompt, request)])
        action = Action.parse(request.decode(answer.tokens))
        return Decision(action, answer.target, len(prompt.input_ids), {"screen": screen})

    def _screen(self, image: Image.Image, elements: Elements = None) -> Screen:
        """The most recently used screens are kept by their pixels, so a file that changes is a new screen."""
        key = pixel_key(image), None if elements is None else tuple(elements)
        return self._screens.get(key, lambda: Screen(self.processor, image, elements, ocr=self.ocr, tiles=self._tiles))

    def _encode(
        self, task: str, text: str, screen: Screen, box: Iterable[float] = (), history: History | None = None
    ) -> tuple[EncodedPrompt, Request]:
        steps, older = (history, history.older[-self.processor.max_steps :]) if history is not None else ([], [])
        for step in (step for step in steps if "screen" not in step.notes):
            step.notes["screen"] = self._screen(step.image, step.elements)
        past = [*older, *((step.action, step.target) for step in steps)]
        messages = prompts.request(task, text, box, [str(one) for one, _ in past], [target for _, target in past])
        rendered = self.processor.apply_chat_template(messages, add_generation_prompt=True, history=len(steps))
        # The older steps' places are never looked at.
        return self.processor.encode(
            rendered, [*[screen] * len(older), *(one.notes["screen"] for one in steps), screen]
        )

    def _generate(self, batch: Sequence[tuple[EncodedPrompt, Request]]) -> list[Answer]:
        """Without `pixel_values`, the model takes each tile's features from its screen, and encodes only new ones."""
        arrays, requests = self.processor.pad([prompt for prompt, _ in batch], "left"), [one for _, one in batch]
        inputs = {name: torch.from_numpy(array).to(self.model.device) for name, array in arrays.items()}
        output = self.model.generate(**inputs, requests=requests, return_dict_in_generate=True)
        written = output.sequences[:, inputs["input_ids"].shape[1] :].tolist()
        return getattr(output, "answers", None) or list(map(Answer, written))
