"""The model: a history-aware visual encoder, a language model and a box head."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from torch import Tensor, nn
from transformers import AutoModel
from transformers.modeling_outputs import CausalLMOutputWithPast
from transformers.utils import can_return_tuple

from .action_adapter import ActionAdapter
from .box_head import BoxBatch
from .configuration_uihawk import UIHawkConfig
from .detection_head import DetectionHead
from .element_head import ElementHead, IconHead
from .generation_uihawk import UIHawkGenerationMixin
from .glyph_head import GlyphHead
from .history_encoder import UIHawkHistoryEncoder
from .pointer_head import PointerHead, Pointing
from .pointer_inputs import ReadScreen, pointer_inputs
from .pretrained_uihawk import UIHawkPreTrainedModel
from .reader import Fusion, Reader
from .sense_head import SenseHead

BOX_HEADS: dict[str, Any] = {head.name: head for head in (PointerHead, DetectionHead)}
_BOX_HEAD_INPUTS = ("screen_mask", "target_mask", "image_sizes", "tile_grids")
_IGNORED = -100


def reading_head(name: str, config: UIHawkConfig) -> nn.Module:
    """An untrained one of `UIHawkConfig.reading_heads`."""
    if name == "elements":
        return ElementHead(config.vision_config.hidden_size)
    if name == "icons":
        return IconHead(config.vision_config.hidden_size, config.meaning_size, len(config.icon_names or ()))
    if name == "glyphs":
        return GlyphHead(config.meaning_size, len(config.icon_names or ()))
    if name == "senses":
        return SenseHead(config.meaning_size)
    return Reader(config.meaning_size) if name == "reader" else Fusion("senses" in config.reading_heads)


@dataclass
class UIHawkOutput(CausalLMOutputWithPast):
    """`loss` is `lm_loss + box_loss`. The boxes follow the batch's marked phrases or box tokens, row by row."""

    pred_boxes: Tensor | None = None  # (phrases, 4), in pixels
    box_scores: Tensor | None = None  # (phrases,)
    box_loss: Tensor | None = None
    lm_loss: Tensor | None = None


class UIHawkModel(UIHawkPreTrainedModel):
    """The visual encoder and the language model, without heads."""

    _keys_to_ignore_on_load_unexpected = ["lm_head", "box_head", "reading"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.history_encoder = UIHawkHistoryEncoder(config)
        self.language_model = AutoModel.from_config(config.text_config)
        self.action_adapters = nn.ModuleList()
        if config.action_adapter_rank:
            self.add_action_adapters(config.action_adapter_rank)
        self.post_init()

    def add_action_adapters(self, rank: int) -> None:
        self.config.action_adapter_rank, self.config.format_version = rank, max(self.config.format_version, 2)
        for layer in self.language_model.layers[self.config.pointer_layers :]:
            self.action_adapters.append(adapter := ActionAdapter(self.config.text_config.hidden_size, rank))
            layer.register_forward_hook(adapter.after_layer, with_kwargs=True)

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
        options = {name: value for name, value in kwargs.items() if name not in _BOX_HEAD_INPUTS}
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
    """UI-Hawk with its language-modelling head and its box head."""

    # bf16 cannot tell neighbouring pixels apart.
    _keep_in_fp32_modules_strict = ["box_head", "reading"]  # noqa: RUF012

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__(config)
        self.model = UIHawkModel(config)
        self.lm_head = nn.Linear(config.text_config.hidden_size, config.text_config.vocab_size, config.lm_head_bias)
        self._tied_weights_keys = {"lm_head.weight": f"{self.embeddings_name}.weight"}
        self.box_head = BOX_HEADS[config.box_head](config)
        self.reading = nn.ModuleDict({name: reading_head(name, config) for name in config.reading_heads})
        self.post_init()

    def set_reading_head(self, name: str, head: nn.Module) -> None:
        self.reading[name] = head.to(self.device)
        version = 3 if name in ("glyphs", "senses") else 2
        self.config.reading_heads = list(self.reading)
        self.config.format_version = max(self.config.format_version, version)

    @property
    def embeddings_name(self) -> str:
        """Language models name their token embeddings differently."""
        return next(name for name, module in self.named_modules() if module is self.get_input_embeddings())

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
        tile_places: Tensor | None = None,
        screen_mask: Tensor | None = None,
        target_mask: Tensor | None = None,
        image_sizes: Tensor | None = None,
        tile_grids: Tensor | None = None,
        head_inputs: Sequence[Sequence[Tensor]] | None = None,
        labels: Tensor | None = None,
        box_labels: Tensor | None = None,
        logits_to_keep: int | Tensor = 0,
        wants_action: Tensor | None = None,
        **kwargs: Any,
    ) -> UIHawkOutput:
        """Run the language model, and the box head: on each phrase that `target_mask` marks, or on each box's tokens.

        Args:
            box_labels: For the pointer head, (phrases, 4), in pixels: one box for each marked phrase, row by row;
                NaN for a phrase that is not on its screen.
            head_inputs: The head's frozen inputs for each row of `image_sizes`, if they were cached. With these
                and no `input_ids`, only the head runs.
            logits_to_keep: The last so many positions, or a tensor of positions. `labels` stay full length.
        """
        if pixel_values is not None:
            patch_features = self.model.history_encoder.encode_tiles(pixel_values)
        fields: dict[str, Any] = {}
        marks = (screen_mask, target_mask, image_sizes, tile_grids)
        batch = BoxBatch(input_ids, patch_features, *marks, head_inputs, box_labels, labels is not None)
        if input_ids is not None or inputs_embeds is not None or head_inputs is None:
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
        losses = [fields[name] for name in ("lm_loss", "box_loss") if name in fields]
        return UIHawkOutput(loss=sum(losses) if losses else None, **fields)

    def _language_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        losses = nn.functional.cross_entropy(logits.float(), labels, reduction="none")
        return (losses * self.box_head.token_weights(labels)).sum() / (labels != _IGNORED).sum().clamp(min=1)
