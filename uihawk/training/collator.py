"""Samples to batches, through the processor that the agent uses."""

import json
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from dataset_scripts.schemas import Row
from processing_uihawk import Action, Box, UIHawkProcessor
from processing_uihawk.given_elements import parse_elements
from processing_uihawk.lru import LRUCache
from processing_uihawk.prompt_encoding import EncodedPrompt
from processing_uihawk.screen import Screen
from processing_uihawk.screen_requests import Request, Requests

from .rows import Sample
from .screen_files import open_screen

IGNORED = -100


class SampleCollator:
    """Batches of the rows of `load_samples`, for either preset, with the loss on the answers only.

    Args:
        keeps: So many screens are kept with what the model made of them, which its encoders must then not change.
        encode: Gives the vision encoder's features for some tiles, in place of the model.
        points_apart: Queries go to the pointer head without the language model's upper layers.
    """

    def __init__(
        self,
        processor: UIHawkProcessor,
        keeps: int = 0,
        encode: Callable[[np.ndarray], Any] | None = None,
        points_apart: bool = False,
    ) -> None:
        self._points_apart = points_apart
        self.processor, self.keeps, self.encode = processor, keeps, encode
        self._screens = LRUCache[Screen](keeps)

    def __call__(self, rows: list[Row]) -> dict[str, Any]:
        spoken, silent = [], []
        for row in rows:
            sample = Sample(**json.loads(row["sample"]))
            screens = list(map(self._open, sample.screens))
            if screens and (known := screens[-1].memo.get(key := (row["sample"], row["history"]))):
                silent.append(known)
                continue
            prompt, request = encode_sample(self.processor, sample, row["history"], screens)
            if request.needs_no_prompt and not any(screen.has_picture for screen in screens):
                screens[-1].memo[key] = request  # with its facts, which take as long as the reader does
            if request.needs_no_prompt or (self._points_apart and request.task == "ground"):
                silent.append(request)
            else:
                spoken.append((sample, prompt, request))
        batch = self._for_language_model(*zip(*spoken, strict=True)) if spoken else {}
        if self.keeps or self.encode or "requests" in self.processor.model_input_names:
            batch["requests"] = Requests([*(request for *_, request in spoken), *silent])
        return batch

    def _open(self, stored: Row) -> Screen:
        screen = self._screens.get(json.dumps(stored), lambda: open_screen(self.processor, stored))
        screen.encode = self.encode
        return screen

    def _for_language_model(
        self, samples: Sequence[Sample], prompts: Sequence[EncodedPrompt], requests: Sequence[Request]
    ) -> dict[str, Any]:
        batch = {name: torch.from_numpy(value) for name, value in self.processor.pad(prompts, "right").items()}
        is_answer = pad_sequence([torch.tensor(prompt.answer_mask) for prompt in prompts], True, False)
        if self.processor.encoder_class.names_targets:
            boxes = [_pointed_box(sample) for sample in samples]
            is_answer &= torch.tensor([[sample.task != "grounding"] for sample in samples])  # the head answers those
            batch["target_mask"] *= torch.tensor([[bool(box)] for box in boxes])
            batch |= {"box_labels": torch.tensor([box for box in boxes if box]).float()} if any(boxes) else {}
        batch["labels"] = batch["input_ids"].masked_fill(~is_answer, IGNORED)
        batch["logits_to_keep"] = is_answer[:, 1:].any(0).nonzero()[:, 0]
        views = [view for request in requests for view in request.views]
        if views and not (self.keeps or self.encode):
            batch["pixel_values"] = torch.from_numpy(np.concatenate([screen.pixels(view) for screen, view in views]))
        return batch


def encode_sample(
    processor: UIHawkProcessor, sample: Sample, history: int, screens: Sequence[Screen]
) -> tuple[EncodedPrompt, Request]:
    prompt, request = processor.encode(processor.apply_chat_template(sample.messages, history=history), screens)
    if label := request.label:
        label.actions += map(Action.parse, sample.label.get("also_right") or ())
        label.marks = [(one["start"], one["stop"], one["part"]) for one in sample.label.get("marks") or ()]
        if (evidence := sample.label.get("evidence")) is not None:
            label.evidence = list(map(Box.parse, evidence))
        label.elements = parse_elements(sample.label.get("elements") or label.elements)
    return prompt, request


def _pointed_box(sample: Sample) -> list[float]:
    if sample.task == "grounding":
        return list(Box.parse(sample.answer)) if sample.answer else [math.nan] * 4
    return list((sample.action and sample.action.bbox) or ())
