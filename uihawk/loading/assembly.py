"""Assemble an untrained model and its processor from pretrained parts."""

from pathlib import Path
from typing import Any

from torch import Tensor
from transformers import AutoConfig, AutoTokenizer, GenerationConfig
from transformers.utils import CONFIG_NAME, cached_file

from modeling_uihawk import UIHawkConfig, UIHawkForConditionalGeneration
from modeling_uihawk.action_adapter import ActionAdapter
from modeling_uihawk.history_encoder import RESAMPLERS
from modeling_uihawk.idefics3_conversion import config_from_base, read_base_weights
from modeling_uihawk.modeling_uihawk import BOX_HEADS, READING_HEADS
from modeling_uihawk.reader_facts import FACTS
from processing_uihawk import UIHawkImageProcessor, UIHawkProcessor
from processing_uihawk.prompts import default_chat_template
from processing_uihawk.token_table import build_token_table

from .checkpoints import load_errors_as_input_errors

# The pipeline's default too, so that it and `Agent` stop at the same place.
MAX_NEW_TOKENS = 256
_ADAPTER_RANK, _LINE_HEIGHT = 32, 17


def assemble(
    config: UIHawkConfig, weights: dict[str, Tensor], images: UIHawkImageProcessor, tokenizer: Any, dtype: str
) -> tuple[UIHawkForConditionalGeneration, UIHawkProcessor]:
    """The heads, the action adapters and the resampler start at random, unless `weights` has them."""
    fresh: dict[str, Any] = {"box_head": BOX_HEADS[config.box_head](config)}
    fresh["model.history_encoder.resampler"] = RESAMPLERS[config.resampler](config)
    fresh |= {f"reading.{name}": READING_HEADS[name](config) for name in config.reading_heads}
    for at in range(config.text_config.num_hidden_layers - config.pointer_layers if config.action_adapter_rank else 0):
        fresh[f"model.action_adapters.{at}"] = ActionAdapter(config.text_config.hidden_size, config.action_adapter_rank)
    random = {f"{prefix}.{name}": value for prefix, part in fresh.items() for name, value in part.state_dict().items()}
    model = UIHawkForConditionalGeneration.from_pretrained(
        None, config=config, state_dict=random | weights, dtype=dtype
    )
    model.generation_config = GenerationConfig(
        eos_token_id=config.token_table["end"], pad_token_id=tokenizer.pad_token_id, max_new_tokens=MAX_NEW_TOKENS
    )
    context_length = getattr(config.text_config, "max_position_embeddings", 8192)
    return model, UIHawkProcessor(
        images,
        tokenizer,
        default_chat_template(),
        config.tokens_per_tile,
        context_length=context_length,
        apply_ocr=config.has_reader,
    )


def _with_reader(sentence_encoder: str, revision: str | None) -> dict[str, Any]:
    # These need the `devices` extra.
    from devices_uihawk.generated.purposes import screen_purposes
    from devices_uihawk.synthetic.lexicon import icon_names

    with load_errors_as_input_errors(sentence_encoder):
        config_file = Path(cached_file(sentence_encoder, CONFIG_NAME, revision=revision))
        size = AutoConfig.from_pretrained(config_file).hidden_size
    commit = None if Path(sentence_encoder).is_dir() else config_file.parent.name  # as the Hub's cache names it
    pinned = {"sentence_encoder_revision": commit, "meaning_size": size, "icon_names": icon_names()}
    return {
        **pinned,
        "reading_heads": [name for name in READING_HEADS if name != "icons"],  # which would need the vision encoder
        "action_adapter_rank": _ADAPTER_RANK,
        "element_line_height": _LINE_HEIGHT,
        "reader_facts": {kind: list(names) for kind, names in FACTS.items()},
        "screen_purposes": screen_purposes(),
        **{"reader_edits": True, "reader_answers": True, "fusion_asks_pointer": False, "plain_meanings": False},
        **{"reader_thumbnails": True, "score_exponent": 1.0, "repeat_penalty": 2.0, "least_completion": 0.5},
    }


def from_idefics3(
    base_model: str, revision: str | None = None, **settings: Any
) -> tuple[UIHawkForConditionalGeneration, UIHawkProcessor]:
    """Return a `smol` model in fp32 whose logits equal the base's, with a random box head, and its processor.

    `settings` go to `UIHawkConfig`. With a `sentence_encoder`, it also has the reader and its heads, untrained.
    """
    if settings.get("sentence_encoder"):
        settings = _with_reader(settings["sentence_encoder"], settings.get("sentence_encoder_revision")) | settings
    with load_errors_as_input_errors(base_model):
        tokenizer = AutoTokenizer.from_pretrained(
            base_model, revision=revision, padding_side="left", chat_template=None
        )
        config = config_from_base(base_model, revision, token_table=build_token_table(tokenizer), **settings)
        weights = read_base_weights(config)
    images = UIHawkImageProcessor(preset=config.preset, tile_size=config.tile_size)
    return assemble(config, weights, images, tokenizer, "float32")
