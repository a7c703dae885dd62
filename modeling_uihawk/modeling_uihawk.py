"""The model: a history-aware visual encoder, a language model, a box head, and the reader with its heads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel
from transformers.modeling_outputs import CausalLMOutputWithPast
from transformers.utils import can_return_tuple

from .action_adapter import ActionAdapter
from .box_head import BoxBatch
from .configuration_uihawk import UIHawkConfig
from .detection_head import DetectionHead
from .element_head import ElementHead, IconHead
from .fusion import Fusion
from .generation_uihawk import Answer, UIHawkGenerationMixin
from .glyph_head import GlyphHead
from .history_encoder import UIHawkHistoryEncoder
from .pointer_head import PointerHead
from .pointer_inputs import marked_phrases
from .pretrained_uihawk import UIHawkPreTrainedModel
from .purpose_head import PurposeHead
from .reader import Reader
from .reader_loss import drift_loss, reading_losses
from .reader_policy import ReaderPolicy
from .screen_heads import ScreenHeads, encode_views
from .sense_head import SenseHead
from .sentence_encoder import SentenceEncoder

BOX_HEADS: dict[str, Any] = {head.name: head for head in (PointerHead, DetectionHead)}
READING_HEADS: dict[str, Any] = {
    **{"elements": ElementHead, "icons": IconHead, "glyphs": GlyphHead},
    **{"reader": Reader, "senses": SenseHead, "purposes": PurposeHead, "fusion": Fusion},
}
_HEAD_INPUTS = ("screen_mask", "target_mask", "image_sizes", "tile_grids", "requests")
_IGNORED = -100


@dataclass
class UIHawkOutput(CausalLMOutputWithPast):
    """`loss` is the sum of the others. The boxes follow the batch's marked phrases or box tokens, row by row."""

    pred_boxes: Tensor | None = None  # (phrases, 4), in pixels
    box_scores: Tensor | None = None  # (phrases,)
    box_loss: Tensor | None = None
    lm_loss: Tensor | None = None
    reading_loss: Tensor | None = None
    drift_loss: Tensor | None = None


class UIHawkModel(UIHawkPreTrainedModel):
    """The visual encoder and the language model, without heads."""

    _keys_to_ignore_on_load_unexpected = ["lm_head", "box_head", "reading"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.history_encoder = UIHawkHistoryEncoder(config)
        self.language_model = AutoModel.from_config(config.text_config)
        self.action_adapters = nn.ModuleList()
        for layer in self.language_model.layers[config.pointer_layers :] if config.action_adapter_rank else ():
            adapter = ActionAdapter(config.text_config.hidden_size, config.action_adapter_rank)
            layer.register_forward_hook(self.action_adapters.append(adapter)[-1].after_layer, with_kwargs=True)
        self.post_init()

    def get_input_embeddings(self) -> nn.Module:
        return self.language_model.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.language_model.set_input_embeddings(value)

    def embed(self, input_ids: Tensor, patch_features: Tensor | None, tile_places: Tensor | None = None) -> Tensor:
        """Token embeddings, with the tiles' tokens in place of the image tokens."""
        embeddings = self.get_input_embeddings()(input_ids)
        if patch_features is None:
            return embeddings
        tokens = self.history_encoder(patch_features=patch_features, tile_places=tile_places)
        is_image = input_ids == self.config.image_token_id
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
        tile_places: Tensor | None = None,
        wants_action: Tensor | None = None,
        **kwargs: Any,
    ) -> Any:
        """`pixel_values` are all tiles of the batch, in their tokens' order; `patch_features` can replace them."""
        if pixel_values is not None:
            patch_features = self.history_encoder.encode_tiles(pixel_values)
        if inputs_embeds is None:
            if input_ids is None:
                raise ValueError("Pass either `input_ids` or `inputs_embeds`.")
            inputs_embeds = self.embed(input_ids, patch_features, tile_places)
        options = {name: value for name, value in kwargs.items() if name not in _HEAD_INPUTS}
        if self.action_adapters and wants_action is not None and wants_action.any():
            options["adapted_rows"] = wants_action
        return self.language_model(
            inputs_embeds=inputs_embeds,
            attention_mask=attention_mask,
            position_ids=position_ids,
            cache=cache,
            **options,
        )


class UIHawkForConditionalGeneration(UIHawkPreTrainedModel, UIHawkGenerationMixin):
    """UI-Hawk with all of its heads."""

    # bf16 cannot tell neighbouring pixels apart.
    _keep_in_fp32_modules_strict = ["box_head", "reading"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.model = UIHawkModel(config)
        self.lm_head = nn.Linear(config.text_config.hidden_size, config.text_config.vocab_size, config.lm_head_bias)
        self._tied_weights_keys = {"lm_head.weight": f"{self.embeddings_name}.weight"}
        self.box_head = BOX_HEADS[config.box_head](config)
        self.reading = nn.ModuleDict({name: READING_HEADS[name](config) for name in config.reading_heads})
        self.sentence_encoder = SentenceEncoder(config)
        self.post_init()

    @property
    def embeddings_name(self) -> str:
        """Language models name their token embeddings differently."""
        return next(name for name, module in self.named_modules() if module is self.get_input_embeddings())

    def read(self, request: Any) -> Answer | None:
        """The reading heads' answer to one of the processor's `requests`; None leaves it to the language model."""
        with torch.no_grad(), torch.autocast(self.device.type, enabled=False):
            return ReaderPolicy(self).answer(request)

    def parse(self, screen: Any) -> None:
        """Find the elements of one of the processor's screens, which keeps them."""
        with torch.no_grad():
            screen.parse(ScreenHeads(self, screen))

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
        tile_places: Tensor | None = None,
        screen_mask: Tensor | None = None,
        target_mask: Tensor | None = None,
        image_sizes: Tensor | None = None,
        tile_grids: Tensor | None = None,
        requests: Sequence[Any] = (),
        labels: Tensor | None = None,
        box_labels: Tensor | None = None,
        logits_to_keep: int | Tensor = 0,
        wants_action: Tensor | None = None,
        rehearsal: Any = None,
        **kwargs: Any,
    ) -> UIHawkOutput:
        """Run the language model and the heads. The loss is the sum of those that the rows have labels for.

        Args:
            requests: The processor's, row by row. One whose conversation ends in its answer trains the reading heads.
                Those past the last row of `input_ids` are for these heads alone.
            box_labels: For the pointer head, (phrases, 4), in pixels: one box for each marked phrase, row by row;
                NaN for a phrase that is not on its screen.
            logits_to_keep: The last so many positions, or a tensor of positions. `labels` stay full length.
            rehearsal: Further `requests`, on which the reading heads are held to the opinions of its `heads`.
        """
        rows = 0 if input_ids is None else len(input_ids)
        if pixel_values is not None:
            patch_features = self.model.history_encoder.encode_tiles(pixel_values)
        elif patch_features is None:
            patch_features = encode_views(self.model, [view for one in requests[:rows] for view in one.views])
        fields: dict[str, Any] = {}
        marks = (screen_mask, target_mask, image_sizes, tile_grids)
        batch = BoxBatch(input_ids, patch_features, *marks, box_labels, labels is not None)
        if input_ids is not None or inputs_embeds is not None or not requests:
            images = {"patch_features": patch_features, "tile_places": tile_places, "wants_action": wants_action}
            states = self.model(input_ids, attention_mask, position_ids, cache, inputs_embeds, **images, **kwargs)
            kept = slice(-logits_to_keep, None) if isinstance(logits_to_keep, int) else logits_to_keep
            hidden = states.last_hidden_state[:, kept]
            logits = self.lm_head(hidden)
            fields.update(logits=logits, cache=states.cache)
            fields.update(hidden_states=states.hidden_states, attentions=states.attentions)
            if (tokens := input_ids if labels is None else labels) is not None:
                following = nn.functional.pad(tokens[:, 1:], (0, 1), value=_IGNORED)[:, kept]
                batch = batch._replace(hidden=hidden, logits=logits, next_tokens=following)
                if labels is not None:
                    fields["lm_loss"] = self._language_loss(logits.flatten(0, 1), following.flatten())
        fields.update(self.box_head.locate(self.model, batch))
        if self.reading and requests:
            fields.update(self._read_rows(requests, rows, batch, fields))
        if rehearsal is not None:
            with torch.autocast(self.device.type, enabled=False):
                fields["drift_loss"] = drift_loss(self, rehearsal.requests, rehearsal.heads)
        losses = [value for name, value in fields.items() if name.endswith("_loss")]
        return UIHawkOutput(loss=sum(losses) if losses else None, **fields)

    def _read_rows(self, requests: Sequence[Any], rows: int, batch: BoxBatch, fields: dict[str, Any]) -> dict[str, Any]:
        """A query that the reader answers gets its box, not the pointer head's; `box_labels` teach it too."""
        if fields.get("pred_boxes") is not None and batch.target_mask is not None and batch.input_ids is not None:
            boxes, scores, phrase = fields["pred_boxes"], fields["box_scores"], -1
            for row, request in enumerate(requests[:rows]):
                phrase += len(marked_phrases(batch.input_ids[row], batch.target_mask[row]))
                is_read = request.is_for_reader and request.task == "ground" and request.screen.has_picture
                if is_read and (answer := self.read(request)):
                    box, scores[phrase] = answer.matches[0]
                    boxes[phrase] = boxes.new_tensor(box)
                    if batch.box_labels is not None:
                        request.mark(batch.box_labels[phrase].tolist())
        if not (labelled := [request for request in requests if request.label]):
            return {}
        with torch.autocast(self.device.type, enabled=False):
            loss = sum(reading_losses(self, labelled, requests[:rows]), torch.zeros((), device=self.device)) / len(
                labelled
            )
        # A batch whose labels were all lost must still be stepped back through.
        trained = [] if loss.requires_grad else [weight for weight in self.parameters() if weight.requires_grad]
        return {"reading_loss": sum((0 * weight.sum() for weight in trained[-1:]), loss)}

    def _language_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        losses = nn.functional.cross_entropy(logits.float(), labels, reduction="none")
        return (losses * self.box_head.token_weights(labels)).sum() / (labels != _IGNORED).sum().clamp(min=1)
