"""Read an Idefics3-family model, such as SmolVLM, as the backbones of ours."""

import json
from pathlib import Path
from typing import Any

from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoConfig
from transformers.utils import SAFE_WEIGHTS_INDEX_NAME, SAFE_WEIGHTS_NAME, cached_file

from .configuration_uihawk import UIHawkConfig

_RENAMED = {
    "model.vision_model.": "model.history_encoder.vision_model.",
    "model.connector.modality_projection.proj.": "model.history_encoder.resampler.projection.",
    "model.text_model.": "model.language_model.",
}


def config_from_base(base_model: str, revision: str | None, **settings: Any) -> UIHawkConfig:
    base = AutoConfig.from_pretrained(base_model, revision=revision)
    if base.model_type not in ("idefics3", "smolvlm"):
        raise ValueError(f"{base_model!r} is a {base.model_type} model, not one of the Idefics3 family.")
    return UIHawkConfig(
        vision_config=base.vision_config,
        text_config=base.text_config,
        image_token_id=base.image_token_id,
        scale_factor=base.scale_factor,
        tie_word_embeddings=base.tie_word_embeddings,
        base_model=base_model,
        base_revision=revision,
        **{"pointer_layers": base.text_config.num_hidden_layers // 2, "pointer_presence": True, **settings},
    )


def read_base_weights(config: UIHawkConfig, **download_options: Any) -> dict[str, Tensor]:
    """The base's weights under our names, downloaded if they are not in the Hub cache."""

    def fetch(name: str, **options: Any) -> Any:
        return cached_file(config.base_model, name, revision=config.base_revision, **download_options, **options)

    try:
        files = [fetch(SAFE_WEIGHTS_NAME, _raise_exceptions_for_missing_entries=False)]
        if files == [None]:
            shards = json.loads(Path(fetch(SAFE_WEIGHTS_INDEX_NAME)).read_text("utf-8"))["weight_map"].values()
            files = [fetch(name) for name in sorted(set(shards))]
    except OSError as error:
        raise OSError(
            f"The base model {config.base_model!r} is not on this machine and could not be downloaded; "
            "check the connection to the Hugging Face Hub, or point HF_HOME at a cache that has it."
        ) from error
    return {_our_name(name): tensor for file in files for name, tensor in load_file(file).items()}


def _our_name(name: str) -> str:
    return next((new + name.removeprefix(old) for old, new in _RENAMED.items() if name.startswith(old)), name)
