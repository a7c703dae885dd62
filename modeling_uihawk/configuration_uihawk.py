"""The model's configuration."""

from typing import Any

from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

from .reader_facts import CLUES, FIRST_FACTS, POINTER_CLUES, SENSE_CLUES

FORMAT_VERSION = 5
SENTENCE_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_ITS_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"  # with which every checkpoint of versions 2 and 3 ran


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
        reading_heads: Which of `elements`, `icons`, `glyphs`, `reader`, `senses`, `purposes` and `fusion` it has. They
            answer when the processor gives lines or elements.
        element_line_height: The element head has an encoder of its own, which sees a screen at the scale where a line
            of text is so many pixels high. None: it reads the vision encoder's patches.
        sentence_encoder, sentence_encoder_revision: The frozen model that gives them vectors of `meaning_size`.
        icon_names: The names, from English to Chinese, among which an icon's is chosen.
        reader_width, reader_heads, reader_layers: The reader's size. Its first `reader_lower_layers` tag the words.
        reader_facts: The names of what it is told about `words`, `items`, their `links` and the `screen`; and,
            if it pools the earlier screens, about their elements, as `earlier`.
        reader_thumbnails: Whether it also gets the earlier screens' pixels, as visual tokens.
        reader_edits: Whether it can press Enter, and replace a field's text.
        reader_answers: Whether it can choose the answer to a question.
        screen_purposes: What a screen may be for, from English to Chinese. A summary is chosen among them.
        fusion_asks_pointer: Whether the fusion weighs the pointer head's opinion too, which takes the vision encoder.
        score_exponent: A match's score is its probability to this power.
        repeat_penalty: An action's logit falls by this much for each time that it was taken on the same screen.
        least_completion: The reader says "complete" only if it gives that this probability.
        sense_layers, sense_rank: The sense head has an adapter of this width on so many of the encoder's last layers.
        sense_sharpness: Its logit for a cosine of 1.
        plain_meanings: Whether the other heads get the encoder's vectors without the sense head, in a second pass.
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

    format_version: int = FORMAT_VERSION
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
    sentence_encoder_revision: str | None = None
    icon_names: dict[str, str] | None = None
    reading_heads: Any = ()
    meaning_size: int = 384
    reader_width: int = 128
    reader_heads: int = 4
    reader_layers: int = 5
    reader_lower_layers: int = 3
    reader_facts: dict[str, list[str]] | None = None
    reader_thumbnails: bool = False
    reader_edits: bool = False
    reader_answers: bool = False
    element_line_height: int | None = None
    screen_purposes: dict[str, str] | None = None
    fusion_asks_pointer: bool = True
    score_exponent: float = 0.5
    repeat_penalty: float = 0.0
    least_completion: float = 0.0
    sense_layers: int = 12
    sense_rank: int = 48
    sense_sharpness: float = 16.0
    plain_meanings: bool = True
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
        if self.sentence_encoder == SENTENCE_ENCODER:
            self.sentence_encoder_revision = self.sentence_encoder_revision or _ITS_REVISION
        self.reader_facts = self.reader_facts or {kind: list(names) for kind, names in FIRST_FACTS.items()}
        self.format_version = FORMAT_VERSION
        kwargs.pop("reader_acts", None)  # of versions 2 and 3; the processor's `apply_ocr` takes it over
        super().__post_init__(**kwargs)

    @property
    def has_reader(self) -> bool:
        return {"elements", "reader", "fusion"} <= set(self.reading_heads) and self.names_icons

    @property
    def names_icons(self) -> bool:
        return bool({"icons", "glyphs"}.intersection(self.reading_heads))

    @property
    def fusion_clues(self) -> list[str]:
        clues = CLUES + SENSE_CLUES * ("senses" in self.reading_heads)
        return [clue for clue in clues if self.fusion_asks_pointer or clue not in POINTER_CLUES]

    @property
    def patches_per_side(self) -> int:
        return self.tile_patches or self.vision_config.image_size // self.vision_config.patch_size

    @property
    def tile_size(self) -> int:
        return self.patches_per_side * self.vision_config.patch_size

    @property
    def tokens_per_tile(self) -> int:
        return (self.patches_per_side // self.scale_factor) ** 2
