"""A checkpoint that works generated apps without pictures, so that the expert can correct its own mistakes."""

import json
from collections.abc import Callable
from functools import partial

from dataset_scripts.schemas import Row
from processing_uihawk import Action, InputError, prompts
from processing_uihawk.lru import LRUCache
from processing_uihawk.screen import Screen

from ..loading.checkpoints import load_checkpoint

_SCREENS_KEPT = 64  # more than an episode has


def learner_from(checkpoint: str) -> Callable[[Row], Action]:
    """It gets an episode's row, whose last step has not been `taken` yet."""
    model, processor = load_checkpoint(checkpoint, None, None)
    if not model.config.has_reader:
        raise InputError(f"{checkpoint!r} has no reader, so it cannot act without pictures.")
    known = LRUCache[Screen](_SCREENS_KEPT)

    def act(episode: Row) -> Action:
        shown = zip(episode["elements"], episode["sizes"], strict=True)
        screens = [known.get(json.dumps(pair), partial(Screen, processor, None, *pair)) for pair in shown]
        past = (column[: len(screens) - 1] for column in (episode["taken"], episode["targets"]))
        messages = prompts.request("navigate", episode["instruction"], (), *past)
        _, request = processor.encode(processor.apply_chat_template(messages, add_generation_prompt=True), screens)
        answer = model.read(request)
        assert answer is not None  # the reader answers every step whose screens have elements
        return Action.parse(request.decode(answer.tokens))

    return act
