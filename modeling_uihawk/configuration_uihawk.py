"""The model's configuration."""

from typing import Any

from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

FORMAT_VERSION = 3  # a checkpoint has the lowest version that holds its parts, so that older releases read it


class UIHawkConfig(PreTrainedConfig):
    """
    Args:
        vision_config, text_config: The two backbones.
        resampler: How a tile's patches become tokens. `"pixel_shuffle"` joins squares of `scale_factor` patches.
            `"query_proposal"` is the paper's; its layers read the `vision_stages` that `resampler_stages` index.
        vision_stages: The vision layers, counted from 1, whose outputs are the features. None: the final output.
        tile_patches: Patches along a tile's side. None: as many as the vision encoder was trained with.
        box_head: How boxes are found. `"pointer"` reads the attention of the first `pointer_layers` layers, through
            convolutions with `pointer_width` channels. `"detection"` is the paper's, on coordinate tokens.
        pointer_presence: Whether the pointer head also judges if a phrase is on the screen at all.
        sentence_encoder: The model with which `Agent` compares a query's meaning to the lines that OCR reads.
        icon_names: The names, from English to Chinese, among which `Agent` chooses for an icon.
        reading_heads: Which of `elements`, `icons`, `glyphs`, `reader`, `senses` and `fusion` it has. `Agent` runs
            them with OCR.
        meaning_size: The size of the sentence encoder's vectors, for those heads.
        reader_acts: Whether the reader chooses actions too. Tuning the language model on episodes turns it off.
        action_adapter_rank: The width of the adapter that the layers above `pointer_layers` use to navigate, or 0.
        token_table: Token ids for pointing and for the action grammar; see `processing_uihawk.token_table`.
        base_model, base_revision: The Idefics3-family model that the backbones came from.
        delta: Set only in a delta checkpoint, to its adapter's `lora_rank` and `lora_alpha`.
    """

    model_type = "uihawk"
    sub_configs_defaults = {  # noqa: RUF012
        "vision_config": SubConfigSpec(config_class=AutoConfig, model_type="idefics3_vision"),
        "text_config": SubConfigSpec(config_class=AutoConfig, model_type="llama"),
    }

    format_version: int = 1
    preset: str = "smol"
    vision_config: Any = None
    text_config: Any = None
    image_token_id: int = 49190
    resampler: str = "pixel_shuffle"
    scale_factor: int = 4
    vision_stages: Any = None
    resampler_stages: Any = (3, 3, 3, 2, 2, 2, 1, 0)
    tile_patches: int | None = None
    lm_head_bias: bool = False
    box_head: str = "pointer"
    pointer_layers: int = 16
    pointer_width: int = 128
    pointer_presence: bool = False
    sentence_encoder: str | None = None
    icon_names: dict[str, str] | None = None
    reading_heads: Any = ()
    meaning_size: int = 384
    reader_acts: bool = True
    action_adapter_rank: int = 0
    token_table: Any = None
    base_model: str | None = None
    base_revision: str | None = None
    delta: dict[str, int] | None = None
    tie_word_embeddings: bool = False

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"The checkpoint has format version {self.format_version}, and this release reads up to "
                f"{FORMAT_VERSION}; upgrade UI-Hawk."
            )
        self.resampler_stages, self.reading_heads = list(self.resampler_stages), list(self.reading_heads)
        super().__post_init__(**kwargs)

    @property
    def patches_per_side(self) -> int:
        return self.tile_patches or self.vision_config.image_size // self.vision_config.patch_size

    @property
    def tile_size(self) -> int:
        return self.patches_per_side * self.vision_config.patch_size

    @property
    def tokens_per_tile(self) -> int:
        return (self.patches_per_side // self.scale_factor) ** 2
