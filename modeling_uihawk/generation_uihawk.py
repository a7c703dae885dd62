"""`generate`, with boxes and actions written into the returned tokens."""

from functools import cached_property
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationMixin, LogitsProcessorList
from transformers.generation import GenerateDecoderOnlyOutput

from .action_grammar import ActionGrammar, ActionLogitsProcessor
from .box_head import box_in_pixels
from .box_writer import BoxWriter, spell_boxes
from .pointer_inputs import current_screen, marked_phrases, read_screen


class UIHawkGenerationMixin(GenerationMixin):
    @cached_property
    def grammar(self: Any) -> ActionGrammar:
        return ActionGrammar(self.config.token_table)

    @torch.no_grad()
    def generate(
        self: Any,
        input_ids: Tensor | None = None,
        generation_config: Any = None,
        *,
        pixel_values: Tensor | None = None,
        patch_features: Tensor | None = None,
        tile_places: Tensor | None = None,
        screen_mask: Tensor | None = None,
        target_mask: Tensor | None = None,
        wants_action: Tensor | None = None,
        image_sizes: Tensor | None = None,
        tile_grids: Tensor | None = None,
        **kwargs: Any,
    ) -> Any:
        """Generate as usual, except in two kinds of row, which the processor marks.

        A grounding row returns `[x1, y1, x2, y2]`, straight from the box head. A navigation row is decoded under
        the action grammar. Given `image_sizes`, a click's target is grounded and the row returns `CLICK(bbox=[…])`;
        without them it keeps the language model's own words, `CLICK: <phrase>`. With the detection head,
        boxes are written as tokens, and `image_sizes` turn them into the same text.
        """
        kwargs["generation_config"] = generation_config
        input_ids = kwargs.pop("inputs", input_ids)
        if input_ids is None:
            return super().generate(**kwargs)
        if pixel_values is not None:
            patch_features = self.model.history_encoder.encode_tiles(pixel_values)
        batch, length = input_ids.shape
        wants = [False] * batch if wants_action is None else wants_action.bool().tolist()
        if self.grammar.writes_boxes:
            kwargs["inputs_embeds"] = self.model.embed(input_ids, patch_features, tile_places)
            return self._write_boxes(input_ids, wants, target_mask, image_sizes, kwargs)
        queries: list[Tensor | None] = [None] * batch
        if target_mask is not None and image_sizes is not None:
            queries = [next(reversed(marked_phrases(*row)), None) for row in zip(input_ids, target_mask, strict=True)]

        speaking = [row for row in range(batch) if queries[row] is None]
        output = None
        if speaking:
            embeddings = self.model.embed(input_ids, patch_features)[speaking]
            if kwargs.get("attention_mask") is not None:
                kwargs["attention_mask"] = kwargs["attention_mask"][speaking]
            if any(wants):
                kwargs.update(self._grammar_options([wants[row] for row in speaking], length, kwargs))
            output = super().generate(input_ids=input_ids[speaking], inputs_embeds=embeddings, **kwargs)
            if image_sizes is None or (len(speaking) == batch and not any(wants)):
                return output

        copies = self._option("num_return_sequences", kwargs) or 1
        spoken = iter([] if output is None else getattr(output, "sequences", output)[:, length:].tolist())
        answers = []
        for row in (row for row in range(batch) for _ in range(copies)):
            answer = next(spoken) if queries[row] is None else []
            phrase = self.grammar.target_of(answer) if wants[row] else queries[row]
            if phrase is not None:
                if screen_mask is None or tile_grids is None or patch_features is None or image_sizes is None:
                    raise ValueError("To point, `generate` needs all that the processor returned.")
                screen = current_screen(
                    row, input_ids, screen_mask, tile_grids, patch_features, self.config.image_token_id
                )
                pointing = self.point(read_screen(self.model, screen), [torch.as_tensor(phrase)])
                answer = self.grammar.spell_box(
                    box_in_pixels(pointing.boxes[0], *image_sizes[row].tolist()), wants[row]
                )
            answers.append(answer)
        return self._joined(input_ids, answers, kwargs)

    def _write_boxes(
        self: Any, input_ids: Tensor, wants: list[bool], target_mask: Any, image_sizes: Any, kwargs: dict[str, Any]
    ) -> Any:
        batch, length = input_ids.shape
        writer = BoxWriter(self, [False] * batch if target_mask is None else target_mask.any(1).tolist(), length)
        if any(wants) or any(writer.wants_box):
            kwargs.update(self._grammar_options(wants, length, kwargs))
        kwargs["logits_processor"] = LogitsProcessorList([*(kwargs.get("logits_processor") or []), writer])
        with self.lm_head.register_forward_pre_hook(writer.keep_hidden):
            output = super().generate(input_ids=input_ids, **kwargs)
        written = getattr(output, "sequences", output)[:, length:]
        if image_sizes is None or not (written == self.grammar.table["box_open"]).any():
            return output
        sizes = image_sizes.repeat_interleave(len(written) // batch, dim=0).tolist()
        rows = zip(written.tolist(), sizes, strict=True)
        return self._joined(
            input_ids, [spell_boxes(row, self.box_head, self.grammar, *size) for row, size in rows], kwargs
        )

    def _joined(self: Any, input_ids: Tensor, answers: list[list[int]], kwargs: dict[str, Any]) -> Any:
        padding = self._option("pad_token_id", kwargs)
        rows = [input_ids.new_tensor(answer) for answer in answers]
        new_tokens = pad_sequence(rows, True, self.grammar.end if padding is None else padding)
        sequences = torch.cat([input_ids.repeat_interleave(len(answers) // len(input_ids), dim=0), new_tokens], dim=1)
        # Scores and caches are left out: they describe the tokens before the rewriting.
        return GenerateDecoderOnlyOutput(sequences) if self._option("return_dict_in_generate", kwargs) else sequences

    def _option(self: Any, name: str, kwargs: dict[str, Any]) -> Any:
        given = [kwargs.get(name), getattr(kwargs["generation_config"], name, None)]
        return next((value for value in given if value is not None), getattr(self.generation_config, name, None))

    def _grammar_options(self, wants: list[bool], length: int, kwargs: dict[str, Any]) -> dict[str, Any]:
        asked = self._option("max_new_tokens", kwargs) or (self._option("max_length", kwargs) or 0) - length
        budget = max(asked, self.grammar.smallest_budget)
        processors = [
            *(kwargs.get("logits_processor") or []),
            ActionLogitsProcessor(self.grammar, wants, length, budget),
        ]
        options = {"logits_processor": LogitsProcessorList(processors)}
        return options if budget == asked else {**options, "max_new_tokens": budget}
