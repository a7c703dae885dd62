"""The processor: chat messages and screenshots in, model inputs out."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import TemplateError
from transformers import BatchFeature, PreTrainedConfig, ProcessorMixin

from .errors import InputError, require_history, require_room
from .image_processing_uihawk import ENCODERS
from .prompt_encoding import EncodedPrompt, PromptEncoder, count_images, escaped
from .prompts import IMAGE_TOKEN, default_chat_template
from .screen import Screen
from .screen_requests import Request, Requests

HISTORY_MODES = ("screens", "text", "none")
IMAGE_KEYS = ("image", "url", "path", "base64")
_DOWNLOAD_OPTIONS = ("cache_dir", "local_files_only", "token", "revision", "subfolder")
_ANSWER = re.compile("<answer>.*</answer>", re.DOTALL)


class UIHawkProcessor(ProcessorMixin):
    """Prepares the five tasks for `UIHawkForConditionalGeneration`.

    A text part of a message names its task with `"task"`: `ground`, `refer` (with a `"box"`), `ask`, `summarize`,
    `annotate` or `navigate`. The last image is the current screen. Up to `history` earlier ones are shown smaller,
    each with the action that the assistant took on it. `history_as` can be `"text"` (actions alone) or `"none"`.

    With `apply_ocr` it reads each screen's text, unless the image's part of the message has its own `"elements"`.
    The reader takes `max_elements` of those at once, `max_words` of the request, and the last `max_steps` actions.
    A question comes with `max_quoted` characters of the screen's text.
    """

    _auto_class = "AutoProcessor"  # makes `save_pretrained` copy the code, also when this is remote code

    def __init__(
        self,
        image_processor: Any,
        tokenizer: Any,
        chat_template: str | None = None,
        tokens_per_tile: int = 64,
        history: int = 4,
        context_length: int = 8192,
        history_as: str = "screens",
        apply_ocr: bool = False,
        max_elements: int = 160,
        max_words: int = 96,
        max_steps: int = 14,
        max_quoted: int = 1200,
    ) -> None:
        self.apply_ocr = apply_ocr
        self.max_elements, self.max_words, self.max_steps, self.max_quoted = (
            max_elements,
            max_words,
            max_steps,
            max_quoted,
        )
        self.history_as = history_as
        self.tokens_per_tile = tokens_per_tile
        self.history = history
        self.context_length = context_length
        self.image_token = IMAGE_TOKEN
        self.image_token_id = tokenizer.convert_tokens_to_ids(IMAGE_TOKEN)
        super().__init__(image_processor, tokenizer, chat_template=chat_template)

    @classmethod
    def get_processor_dict(cls, name: str | Path, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Checkpoint versions 2 and 3 left OCR to the agent, and their template tells the reader nothing."""
        options = {option: kwargs[option] for option in _DOWNLOAD_OPTIONS if option in kwargs}
        settings, rest = super().get_processor_dict(name, **kwargs)
        if "apply_ocr" not in settings:
            config = PreTrainedConfig.get_config_dict(name, **options)[0]
            if config.get("reading_heads"):
                reads = "fusion" in config["reading_heads"] and config.get("reader_acts", True)
                settings |= {"apply_ocr": reads, "chat_template": default_chat_template()}
        return settings, rest

    @property
    def encoder_class(self) -> type[PromptEncoder]:
        return ENCODERS[self.image_processor.preset]

    @property
    def model_input_names(self) -> list[str]:
        masks = ["attention_mask", "screen_mask", "target_mask"]
        return [
            "input_ids",
            *masks,
            "wants_action",
            *self.encoder_class.extra_inputs,
            *self.image_processor.model_input_names,
        ]

    def apply_chat_template(self, conversation: Any, *args: Any, history: int | None = None, **kwargs: Any) -> Any:
        """As in `transformers`; `history` overrides the number of earlier screens that are shown."""
        history = require_history(self.history if history is None else history)
        if self.history_as not in HISTORY_MODES:
            raise InputError(f"`history_as` is one of {', '.join(HISTORY_MODES)}, not {self.history_as!r}.")
        shown = {"history": history * (self.history_as != "none"), "history_screens": self.history_as == "screens"}
        if self.history_as == "none" and "history_actions" in self.chat_template:
            shown["history_actions"] = False
        try:
            return super().apply_chat_template(self._with_screens(conversation), *args, **shown, **kwargs)
        except TemplateError as error:
            raise InputError(str(error)) from None

    def _with_screens(self, value: Any) -> Any:
        """A copy of the messages, in which each image carries its elements along."""
        if isinstance(value, list | tuple):
            return [self._with_screens(one) for one in value]
        if isinstance(value, dict) and value.get("type") == "image" and value.get("elements") is not None:
            source = next((value[key] for key in IMAGE_KEYS if value.get(key) is not None), None)
            if source is not None or value.get("size") is not None:
                return {"type": "image", "image": Screen(self, source, value["elements"], value.get("size"))}
            raise InputError("An image's part with `elements` needs the `image` too, or else the screen's `size`.")
        if isinstance(value, dict) and "content" in value:
            return {**value, "content": self._with_screens(value["content"])}
        return value

    def post_process_image_text_to_text(self, *args: Any, **kwargs: Any) -> list[str]:
        """The language model's first word comes with a space, which is no part of its answer."""
        texts = super().post_process_image_text_to_text(*args, **kwargs)
        return [text.replace("Assistant: ", "Assistant:") for text in texts]

    def encode(
        self, text: str, screens: Sequence[Screen], max_length: int | None = None
    ) -> tuple[EncodedPrompt, Request]:
        """Tokenize the chat template's text, which has a place for each of the screens."""
        request, text = Request.from_prompt(self, text, screens)
        if request.needs_no_prompt:  # they need no thumbnail, and no answer in words
            text = (
                _ANSWER.sub("", text).replace("<history_image>", "<skipped_image>").replace("<image>", "<screen_tiles>")
            )
            if not screens[-1].has_picture:
                text = re.sub("</?target>|<screen_text>", "", text.replace("<screen_tiles>", "<skipped_image>"))
        quoted = "\n".join(line.text for line in screens[-1].lines) if screens and "<screen_text>" in text else ""
        # At two tiles the language model misreads small text.
        quote = f"Text on the screen:\n{escaped(quoted[: self.max_quoted])}\nQuestion: " if quoted else ""
        prompt = self.encoder_class(self, lambda at: screens[at].size).encode(text.replace("<screen_text>", quote))
        request.views = [(screens[at], view) for at, view in prompt.views]
        if not all(screen.has_picture for screen, _ in request.views):
            raise InputError("This task needs the screen's picture; only the reader's tasks can do without.")
        if not request.needs_no_prompt:
            require_room(len(prompt.input_ids), min(max_length or self.context_length, self.context_length))
        return prompt, request

    def pad(self, prompts: Sequence[EncodedPrompt], padding_side: str | None = None) -> dict[str, np.ndarray]:
        """Every tensor but the pixels."""
        length = max(len(prompt.input_ids) for prompt in prompts)
        on_left = (padding_side or self.tokenizer.padding_side) == "left"

        def stack(rows: list[list[Any]], filler: int = 0) -> np.ndarray:
            gaps = [[filler] * (length - len(row)) for row in rows]
            padded = [gap + row if on_left else row + gap for gap, row in zip(gaps, rows, strict=True)]
            return np.array(padded, np.int64)

        inputs = {
            "tile_places": np.array([place for prompt in prompts for place in prompt.tile_places], np.int64),
            "input_ids": stack([prompt.input_ids for prompt in prompts], self.tokenizer.pad_token_id),
            "attention_mask": stack([[1] * len(prompt.input_ids) for prompt in prompts]),
            "screen_mask": stack([prompt.screen_mask for prompt in prompts]),
            "target_mask": stack([prompt.target_mask for prompt in prompts]),
            "wants_action": np.array([prompt.wants_action for prompt in prompts]),
            "image_sizes": np.array([prompt.size[::-1] for prompt in prompts], np.int64),
            "tile_grids": np.array([prompt.grid for prompt in prompts], np.int64),
        }
        return {name: inputs[name] for name in self.model_input_names if name in inputs}

    def __call__(
        self,
        images: Any = None,
        text: str | Sequence[str] | None = None,
        return_tensors: str | None = None,
        padding_side: str | None = None,
        **kwargs: Any,
    ) -> BatchFeature:
        """Encode texts, in which `<image>` stands for a screenshot. A batch is always padded, and never truncated."""
        _refuse_unsupported(kwargs)
        sources = _flatten(images)
        if text is None:
            if not sources:
                raise InputError("The processor needs text, images or both.")
            return self.image_processor(sources, return_tensors=return_tensors)
        texts = [text] if isinstance(text, str) else list(text)
        counts = [count_images(one) for one in texts]
        if sum(counts) != len(sources):
            raise InputError(f"The text has places for {sum(counts)} images, but {len(sources)} were given.")

        screens = iter(one if isinstance(one, Screen) else Screen(self, one) for one in sources)
        pairs = [
            self.encode(one, [next(screens) for _ in range(count)]) for one, count in zip(texts, counts, strict=True)
        ]
        data, requests = self.pad([prompt for prompt, _ in pairs], padding_side), Requests(one for _, one in pairs)
        if tiles := [screen.pixels(view) for request in requests for screen, view in request.views]:
            data["pixel_values"] = np.concatenate(tiles)
        batch = BatchFeature(data, tensor_type=return_tensors)
        if "requests" in self.model_input_names:
            for screen in (screen for request in requests if request.is_for_reader for screen in request.screens):
                screen.lines  # noqa: B018 - OCR is the processor's work, and so a data loader's
            batch["requests"] = requests
        return batch


def _refuse_unsupported(options: dict[str, Any]) -> None:
    for name, value in options.items():
        is_what_we_do = name in ("add_special_tokens", "padding") and value in (True, False, "longest")
        if value and not is_what_we_do:
            raise InputError(f"The processor does not support {name}={value!r:.40}.")


def _flatten(images: Any) -> list[Any]:
    if isinstance(images, list | tuple):
        return [image for group in images for image in _flatten(group)]
    return [] if images is None else [images]
