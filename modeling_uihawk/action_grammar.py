"""Keeps generation inside the five actions, and rewrites a named target into a box."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from transformers import LogitsProcessor

from .detection_head import BOX_LENGTH

LONGEST_TARGET = 32  # tokens


class ActionGrammar:
    """Works on token ids alone, from `UIHawkConfig.token_table`."""

    def __init__(self, table: dict[str, Any]) -> None:
        self.table = table
        self.end: int = table["end"]
        self.writes_boxes = "box_open" in table
        self._click = [*table["click_open"], table["box_open"]] if self.writes_boxes else table["click_cue"]
        self._openings: list[list[int]] = [*table["fixed_actions"], self._click, table["type_open"]]
        self._in_phrases = torch.ones(table["size"], dtype=torch.bool)
        self._in_phrases[table["special"]] = False
        self._in_strings = self._in_phrases.clone()
        self._in_strings[table["not_in_strings"]] = False

    @property
    def smallest_budget(self) -> int:
        """Enough new tokens to finish any action."""
        return max(map(len, self._openings)) + len(self.table["type_close"]) + 2 + BOX_LENGTH * self.writes_boxes

    def allowed(self, written: list[int], budget: int) -> list[int] | Tensor:
        """The tokens that may follow `written`, such that the action ends within `budget` tokens."""
        table, room = self.table, budget - len(written) - 1  # one is kept for the end of the turn
        if self.end in written:
            return [self.end]
        if (phrase := _after(self._click, written)) is not None:
            if self.writes_boxes:  # `BoxWriter` has the last word inside the box
                return [*[self.end] * (BOX_LENGTH - 1), *table["click_close"], self.end][len(phrase) :][:1]
            if room <= 0 or len(phrase) >= LONGEST_TARGET:
                return [self.end]
            return _ids(self._in_phrases, [self.end] if phrase else [])
        if (text := _after(table["type_open"], written)) is not None:
            return self._allowed_in_string(text, room)
        continuing = [rest[0] for opening in self._openings if (rest := _after(written, opening))]
        return continuing or [self.end]

    def _allowed_in_string(self, text: list[int], room: int) -> list[int] | Tensor:
        close, backslash = self.table["type_close"], self.table["backslash"]
        escaping = False
        for index, token in enumerate(text):
            if token == close[0] and not escaping:
                return close[len(text) - index :][:1] or [self.end]
            escaping = token == backslash and not escaping
        if escaping:
            return self.table["escape_letters"]
        if room <= len(close):
            return close[:1]
        return _ids(self._in_strings, close[:1] * bool(text) + [backslash] * (room > len(close) + 1))

    def target_of(self, written: list[int]) -> list[int] | None:
        """The phrase that a click names, or None for any other action."""
        return _after(self.table["click_cue"], written[: written.index(self.end)] if self.end in written else written)

    def spell_numbers(self, box: Sequence[int]) -> list[int]:
        return [self.table["characters"][character] for character in str(list(box))]

    def spell_box(self, box: Sequence[int], as_click: bool) -> list[int]:
        tokens = self.spell_numbers(box)
        if as_click:
            tokens = [*self.table["click_open"], *tokens, *self.table["click_close"]]
        return [*tokens, self.end]


def _after(prefix: list[int], tokens: list[int]) -> list[int] | None:
    return tokens[len(prefix) :] if tokens[: len(prefix)] == prefix else None


def _ids(mask: Tensor, extra: list[int]) -> Tensor:
    return torch.cat([mask.nonzero()[:, 0], torch.tensor(extra, dtype=torch.long)])


class ActionLogitsProcessor(LogitsProcessor):
    """Applies the grammar to the rows that want an action."""

    def __init__(self, grammar: ActionGrammar, wants_action: list[bool], prompt_length: int, budget: int) -> None:
        self.grammar, self.wants_action, self.prompt_length, self.budget = grammar, wants_action, prompt_length, budget

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        copies = len(input_ids) // len(self.wants_action)  # beams, or several sequences a prompt
        constrained = scores.clone()
        for row, written in enumerate(input_ids[:, self.prompt_length :].tolist()):
            if self.wants_action[row // copies]:
                allowed = self.grammar.allowed(written, self.budget)
                constrained[row] = -torch.inf
                # Another processor, such as a ban on repeats, may have ruled out all that the grammar allows.
                constrained[row, allowed] = scores[row, allowed].clamp(min=-1e4)
        return constrained
