"""Assemble an untrained model and its processor from a base model."""

from typing import Any

from transformers import AutoTokenizer, GenerationConfig

from modeling_uihawk import UIHawkConfig, UIHawkForConditionalGeneration
from modeling_uihawk.idefics3_conversion import config_from_base, read_base_weights
from modeling_uihawk.pointer_head import BOX_HEADS
from processing_uihawk import UIHawkImageProcessor, UIHawkProcessor
from processing_uihawk.prompts import default_chat_template
from processing_uihawk.token_table import build_token_table

# The pipeline's default too, so that it and `Agent` stop at the same place.
MAX_NEW_TOKENS = 256


def processor_for(config: UIHawkConfig, tokenizer: Any) -> UIHawkProcessor:
    return UIHawkProcessor(
        UIHawkImageProcessor(tile_size=config.vision_config.image_size),
        tokenizer,
        default_chat_template(),
        tokens_per_tile=config.tokens_per_tile,
        context_length=config.text_config.max_position_embeddings,
    )


def from_idefics3(
    base_model: str, revision: str | None = None, **settings: Any
) -> tuple[UIHawkForConditionalGeneration, UIHawkProcessor]:
    """Return a `smol` model in fp32 whose logits equal the base's, with a random box head, and its processor.

    `settings` go to `UIHawkConfig`.
    """
    tokenizer = AutoTokenizer.from_pretrained(base_model, revision=revision, padding_side="left", chat_template=None)
    table = build_token_table(tokenizer)
    config = config_from_base(base_model, revision, token_table=table, **settings)
    head = {f"box_head.{name}": tensor for name, tensor in BOX_HEADS[config.box_head](config).state_dict().items()}
    model = UIHawkForConditionalGeneration.from_pretrained(
        None, config=config, state_dict=read_base_weights(config) | head, dtype="float32"
    )
    model.generation_config = GenerationConfig(
        eos_token_id=table["end"], pad_token_id=tokenizer.pad_token_id, max_new_tokens=MAX_NEW_TOKENS
    )
    return model, processor_for(config, tokenizer)
