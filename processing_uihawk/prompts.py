"""How requests become chat messages, and how the language model spells its actions."""

import json
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

from .actions import ARGUMENTS, CHOICES, Action
from .errors import InputError

Message = dict[str, Any]

# The pointer head reads a phrase as the answer to this request, whatever the conversation was.
POINTER_PREFIX = "<|im_start|>User:"
POINTER_SUFFIX = "<fake_token_around_image>Read one text or icon from the screen.<end_of_utterance>\nAssistant:"
END_OF_TURN = "<end_of_utterance>"
IMAGE_TOKEN = "<image>"

BOX_OPEN, BOX_COMMA, BOX_CLOSE = "<|box_open|>", "<|box_comma|>", "<|box_close|>"
COORDINATE_TOKENS = tuple(f"<|coordinate_{value:03}|>" for value in range(1000))
PAPER_TOKENS = ("<|im_start|>", END_OF_TURN, IMAGE_TOKEN, BOX_OPEN, BOX_COMMA, BOX_CLOSE, *COORDINATE_TOKENS)

# The language model names a click's target after the cue; `generate` rewrites both into a box.
CLICK_CUE = "CLICK:"
CLICK_OPEN, CLICK_CLOSE = "CLICK(bbox=", ")"
TYPE_OPEN, TYPE_CLOSE = 'TYPE(text="', '")'
FIXED_ACTIONS = tuple(
    str(Action.parse(f'{action_type}({name}="{value}")'))
    for action_type, (name, *_) in ARGUMENTS.items()
    for value in CHOICES.get(name, ())
)
ENTER = str(Action("PRESS", button="enter"))  # which only the reader can choose


def default_chat_template() -> str:
    return (Path(__file__).parent / "chat_template.jinja").read_text("utf-8")


def spell_action(action: Action) -> list[str]:
    """The pieces that an action other than a click is tokenized in, as the decoding grammar allows them."""
    if not action.is_basic:
        raise InputError(f"A UI-Hawk checkpoint cannot be taught {action}: it writes only the paper's five actions.")
    if action.type == "TYPE":
        return [TYPE_OPEN, json.dumps(action.text, ensure_ascii=False)[1:-1], TYPE_CLOSE]
    return [str(action)]


def spell_past_action(action: Action, size: tuple[int, int]) -> str:
    """Places are given in thousandths of their screen, as the model never learns the pixel size."""
    return str(action.as_scroll().rescaled(1000 / size[0], 1000 / size[1]))


def request(
    task: str,
    text: str = "",
    box: Iterable[float] = (),
    past_actions: Sequence[str] = (),
    past_targets: Sequence[str] = (),
) -> list[Message]:
    """Messages that ask for `task`, with a placeholder image for each past action and one for the current screen."""
    messages: list[Message] = []
    for action, target in zip_longest(past_actions, past_targets, fillvalue=""):
        messages += [{"role": "user", "content": [{"type": "image"}]}, answer(action, target)]
    part = {"type": "text", "text": text, "task": task, "box": list(box)}
    return [*messages, {"role": "user", "content": [{"type": "image"}, part]}]


def answer(text: str, target: str = "") -> Message:
    """The assistant's turn. `target` is the phrase for what a click lands on."""
    return {"role": "assistant", "content": [{"type": "text", "text": text, "target": target}]}
