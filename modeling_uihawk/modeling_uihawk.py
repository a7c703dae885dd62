"""The model: a history-aware visual encoder, a language model and a box head."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel
from transformers.modeling_outputs import CausalLMOutputWithPast
from transformers.utils import can_return_tuple

from .configuration_uihawk import UIHawkConfig
from .generation_uihawk import UIHawkGenerationMixin
from .history_encoder import UIHawkHistoryEncoder
from .pointer_head import BOX_HEADS, Pointing
from .pointer_inputs import PointerInputs, ReadScreen, current_screen, marked_phrases, pointer_inputs, read_screen
from .pretrained_uihawk import UIHawkPreTrainedModel

_BOX_HEAD_INPUTS = ("screen_mask", "target_mask", "wants_action", "image_sizes", "tile_grids")


@dataclass
class UIHawkOutput(CausalLMOutputWithPast):
    """`loss` is `lm_loss + box_loss`. The boxes follow the batch's marked phrases, row by row."""

    pred_boxes: Tensor | None = None  # (phrases, 4), in pixels
    box_scores: Tensor | None = None  # (phrases,)
    box_loss: Tensor | None = None
    lm_loss: Tensor | None = None


class UIHawkModel(UIHawkPreTrainedModel):
    """The visual encoder and the language model, without heads."""

    _keys_to_ignore_on_load_unexpected = ["lm_head", "box_head"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.history_encoder = UIHawkHistoryEncoder(config)
        self.language_model = AutoModel.from_config(config.text_config)
        self.post_init()

    def get_input_embeddings(self) -> nn.Module:
        return self.language_model.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.language_model.set_input_embeddings(value)

    def embed(self, input_ids: Tensor, patch_features: Tensor | None) -> Tensor:
        """Token embeddings, with the tiles' tokens in place of the image tokens."""
        embeddings = self.get_input_embeddings()(input_ids)
        if patch_features is None:
            return embeddings
        tokens, is_image = self.history_encoder(patch_features=patch_features), input_ids == self.config.image_token_id
        if int(is_image.sum()) != tokens.shape[:2].numel():
            raise ValueError(
                f"The text has {int(is_image.sum())} image tokens, but {len(tokens)} tiles make "
                f"{tokens.shape[:2].numel()}; was the text truncated?"
            )
        return embeddings.masked_scatter(is_image[..., None], tokens.to(embeddings))

    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        position_ids: Tensor | None = None,
        cache: Any = None,
        inputs_embeds: Tensor | None = None,
        pixel_values: Tensor | None = None,
        patch_features: Tensor | None = None,
        **kwargs: Any,
    ) -> Any:
        """`pixel_values` are all tiles of the batch, in their tokens' order; `patch_features` can replace them."""
        if pixel_values is not None:
            patch_features = self.history_encoder.encode_tiles(pixel_values)
        if inputs_embeds is None:
            if input_ids is None:
                raise ValueError("Pass either `input_ids` or `inputs_embeds`.")
            inputs_embeds = self.embed(input_ids, patch_features)
        options = {name: value for name, value in kwargs.items() if name not in _BOX_HEAD_INPUTS}
        return self.language_model(
            inputs_embeds=inputs_embeds,
            attention_mask=attention_mask,
            position_ids=position_ids,
            cache=cache,
            **options,
        )


class UIHawkForConditionalGeneration(UIHawkPreTrainedModel, UIHawkGenerationMixin):
    """UI-Hawk with its language-modelling head and its box head."""

    _tied_weights_keys = {"lm_head.weight": "model.language_model.embed_tokens.weight"}  # noqa: RUF012
    # bf16 cannot tell neighbouring pixels apart.
    _keep_in_fp32_modules_strict = ["box_head"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.model = UIHawkModel(config)
        self.lm_head = nn.Linear(config.text_config.hidden_size, config.text_config.vocab_size, bias=False)
        self.box_head = BOX_HEADS[config.box_head](config)
        self.post_init()

    def point(self, screen: ReadScreen, phrases: Sequence[Tensor]) -> Pointing:
        return self.box_head(pointer_inputs(self.model, screen, phrases))

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        position_ids: Tensor | None = None,
        cache: Any = None,
        inputs_embeds: Tensor | None = None,
        pixel_values: Tensor | None = None,
        patch_features: Tensor | None = None,
        screen_mask: Tensor | None = None,
        target_mask: Tensor | None = None,
        image_sizes: Tensor | None = None,
        tile_grids: Tensor | None = None,
        head_inputs: Sequence[Sequence[Tensor]] | None = None,
        labels: Tensor | None = None,
        box_labels: Tensor | None = None,
        logits_to_keep: int | Tensor = 0,
        **kwargs: Any,
    ) -> UIHawkOutput:
        """Run the language model, and the box head on every phrase that `target_mask` marks.

        Args:
            box_labels: (phrases, 4), in pixels: one box for each marked phrase, row by row.
            head_inputs: The head's frozen inputs for each row of `image_sizes`, if they were cached. With these
                and no `input_ids`, only the head runs.
            logits_to_keep: The last so many positions, or a tensor of positions. `labels` stay full length.
        """
        if pixel_values is not None:
            patch_features = self.model.history_encoder.encode_tiles(pixel_values)
        fields: dict[str, Any] = {}
        if input_ids is not None or inputs_embeds is not None or head_inputs is None:
            states = self.model(
                input_ids, attention_mask, position_ids, cache, inputs_embeds, patch_features=patch_features, **kwargs
            )
            kept = slice(-logits_to_keep, None) if isinstance(logits_to_keep, int) else logits_to_keep
            logits = self.lm_head(states.last_hidden_state[:, kept])
            fields.update(logits=logits, cache=states.cache)
            fields.update(hidden_states=states.hidden_states, attentions=states.attentions)
            if labels is not None:
                following = nn.functional.pad(labels[:, 1:], (0, 1), value=-100)[:, kept]
                fields["lm_loss"] = nn.functional.cross_entropy(logits.flatten(0, 1).float(), following.flatten())

        by_row = {row: PointerInputs(*inputs) for row, inputs in enumerate(head_inputs or ())}
        if head_inputs is None and target_mask is not None and target_mask.any():
            by_row = self._head_inputs(input_ids, screen_mask, target_mask, tile_grids, patch_features)
        if by_row or box_labels is not None:
            fields.update(self._run_box_head(by_row, image_sizes, box_labels))
        losses = [fields[name] for name in ("lm_loss", "box_loss") if name in fields]
        return UIHawkOutput(loss=sum(losses) if losses else None, **fields)

    def _head_inputs(
        self, input_ids: Any, screen_mask: Any, target_mask: Tensor, tile_grids: Any, patch_features: Any
    ) -> dict[int, PointerInputs]:
        by_row = {}
        for row in target_mask.any(1).nonzero()[:, 0].tolist():
            screen = current_screen(row, input_ids, screen_mask, tile_grids, patch_features, self.config.image_token_id)
            phrases = marked_phrases(input_ids[row], target_mask[row])
            by_row[row] = pointer_inputs(self.model, read_screen(self.model, screen), phrases)
        return by_row

    def _run_box_head(self, by_row: dict[int, PointerInputs], image_sizes: Any, labels: Any) -> dict[str, Tensor]:
        counts = [len(inputs.phrases) for inputs in by_row.values()]
        if labels is not None and (len(labels) != sum(counts) or not counts):
            raise ValueError(f"There are {len(labels)} `box_labels` for {sum(counts)} marked phrases.")
        boxes, scores, losses = [], [], []
        for index, (row, inputs) in enumerate(by_row.items()):
            scale = image_sizes[row].flip(0).repeat(2)  # (height, width) -> (width, height, width, height)
            pointing = self.box_head(inputs, None if labels is None else labels.split(counts)[index] / scale)
            boxes.append(pointing.boxes * scale.to(pointing.boxes))
            scores.append(pointing.scores)
            losses.append(pointing.loss)
        fields = {"pred_boxes": torch.cat(boxes), "box_scores": torch.cat(scores)}
        return fields if labels is None else {**fields, "box_loss": torch.cat(losses).mean()}
