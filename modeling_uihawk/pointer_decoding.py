"""Decoding with the pointer head: the language model names a target, and the head's box replaces the name."""

from typing import Any

import torch
from torch import Tensor

from .action_grammar import ActionGrammar, after, token_ids
from .box_head import box_in_pixels
from .generation_uihawk import Generation
from .pointer_inputs import current_screen, marked_phrases, read_screen

LONGEST_TARGET = 32  # tokens


class PhraseGrammar(ActionGrammar):
    def __init__(self, table: dict[str, Any]) -> None:
        super().__init__(table, table["click_cue"])

    def _allowed_in_click(self, written: list[int], room: int) -> list[int] | Tensor:
        if room <= 0 or len(written) >= LONGEST_TARGET:
            return [self.end]
        return token_ids(self._in_phrases, [self.end] if written else [])

    def target_of(self, written: list[int]) -> list[int] | None:
        """The phrase that a click names, or None for any other action."""
        return after(self._click, written[: written.index(self.end)] if self.end in written else written)


def decode_by_pointing(call: Generation) -> Any:
    model, input_ids, wants = call.model, call.input_ids, call.wants_action
    batch, length = input_ids.shape
    queries: list[Tensor | None] = [None] * batch
    if call.target_mask is not None and call.image_sizes is not None:
        queries = [next(reversed(marked_phrases(*row)), None) for row in zip(input_ids, call.target_mask, strict=True)]

    speaking, output = [row for row in range(batch) if queries[row] is None], None
    if speaking:
        embeddings = model.model.embed(input_ids, call.patch_features)[speaking]
        if call.options.get("attention_mask") is not None:
            call.options["attention_mask"] = call.options["attention_mask"][speaking]
        if any(wants):
            call.keep_to_grammar([wants[row] for row in speaking])
            call.options["wants_action"] = input_ids.new_tensor(wants)[speaking]
        output = call.stock_generate(input_ids=input_ids[speaking], inputs_embeds=embeddings, **call.options)
        if call.image_sizes is None or (len(speaking) == batch and not any(wants)):
            return output

    copies = call.option("num_return_sequences") or 1
    spoken = iter([] if output is None else getattr(output, "sequences", output)[:, length:].tolist())
    answers = []
    for row in (row for row in range(batch) for _ in range(copies)):
        answer = next(spoken) if queries[row] is None else []
        phrase = model.grammar.target_of(answer) if wants[row] else queries[row]
        answers.append(answer if phrase is None else _pointed(call, row, torch.as_tensor(phrase)))
    return call.joined(answers)


def _pointed(call: Generation, row: int, phrase: Tensor) -> list[int]:
    model, grammar = call.model, call.model.grammar
    if call.screen_mask is None or call.tile_grids is None or call.patch_features is None or call.image_sizes is None:
        raise ValueError("To point, `generate` needs all that the processor returned.")
    tiles = (call.screen_mask, call.tile_grids, call.patch_features, model.config.image_token_id)
    pointing = model.point(read_screen(model.model, current_screen(row, call.input_ids, *tiles)), [phrase])
    tokens = grammar.spell_numbers(box_in_pixels(pointing.boxes[0], *call.image_sizes[row].tolist()))
    if call.wants_action[row]:
        tokens = [*grammar.table["click_open"], *tokens, *grammar.table["click_close"]]
    return [*tokens, grammar.end]
