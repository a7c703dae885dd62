"""How requests become chat messages, and how the language model spells its actions."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from .actions import ARGUMENTS, CHOICES, Action

Message = dict[str, Any]

# The pointer head reads a phrase as the answer to this request, whatever the conversation was.
POINTER_PREFIX = "<|im_start|>User:"
POINTER_SUFFIX = "<fake_token_around_image>Read one text or icon from the screen.<end_of_utterance>\nAssistant:"
END_OF_TURN = "<end_of_utterance>"

# The language model names a click's target after the cue; `generate` rewrites both into a box.
CLICK_CUE = "CLICK:"
CLICK_OPEN, CLICK_CLOSE = "CLICK(bbox=", ")"
TYPE_OPEN, TYPE_CLOSE = 'TYPE(text="', '")'
FIXED_ACTIONS = tuple(
    str(Action.parse(f'{action_type}({name}="{value}")'))
    for action_type, (name, *_) in ARGUMENTS.items()
    for value in CHOICES.get(name, ())
)


def default_chat_template() -> str:
    return (Path(__file__).parent / "chat_template.jinja").read_text("utf-8")


def spell_action(action: Action) -> list[str]:
    """The pieces that an action is tokenized in, apart, exactly as the decoding grammar allows them."""
    if action.type == "CLICK":
        return [CLICK_CUE]
    if action.type == "TYPE":
        return [TYPE_OPEN, json.dumps(action.text, ensure_ascii=False)[1:-1], TYPE_CLOSE]
    return [str(action)]


def spell_past_action(action: Action, size: tuple[int, int]) -> str:
    """A click in the history is given in thousandths of its screen, as the model never learns the pixel size."""
    x_factor, y_factor = 1000 / size[0], 1000 / size[1]
    if action.bbox is not None:
        return str(Action("CLICK", bbox=action.bbox.scaled(x_factor, y_factor).rounded()))
    if action.point is not None:
        return str(Action("CLICK", point=(round(action.point[0] * x_factor), round(action.point[1] * y_factor))))
    return str(action)


def request(task: str, text: str = "", box: Iterable[float] = (), past_actions: Sequence[str] = ()) -> list[Message]:
    """Messages that ask for `task`, with a placeholder image for each past action and one for the current screen."""
    messages: list[Message] = []
    for action in past_actions:
        messages += [{"role": "user", "content": [{"type": "image"}]}, answer(action)]
    part = {"type": "text", "text": text, "task": task, "box": list(box)}
    return [*messages, {"role": "user", "content": [{"type": "image"}, part]}]


def answer(text: str, target: str = "") -> Message:
    """The assistant's turn. `target` is the phrase for what a click lands on."""
    return {"role": "assistant", "content": [{"type": "text", "text": text, "target": target}]}
