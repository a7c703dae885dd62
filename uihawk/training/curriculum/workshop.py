"""What the stages share: the model, its cached features, and the generated screens."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from torch import Tensor

from dataset_scripts.generated.screens import app_screens, read_screens, write_screens
from dataset_scripts.generated.sheets import icon_sheets
from dataset_scripts.schemas import Row
from modeling_uihawk.pointer_inputs import stitch_patches
from processing_uihawk import InputError
from processing_uihawk.prompt_encoding import View

from ...reading.meaning import SentenceEncoder
from ..examples import size_of
from ..feature_cache import FrozenFeatures
from ..phases import has_bf16
from ..recipe import Recipe

_EVERY_TEXT = 10**7


@dataclass
class Workshop:
    recipe: Recipe
    model: Any
    processor: Any

    @property
    def root(self) -> Path:
        return Path(self.recipe.output_dir).expanduser()

    @property
    def origin(self) -> dict[str, Any]:
        """What every stage's result depends on."""
        names = ("base_model", "base_revision", "sentence_encoder")
        return {name: getattr(self.model.config, name) for name in names} | {"data_seed": self.recipe.seed}

    @cached_property
    def features(self) -> FrozenFeatures:
        return FrozenFeatures(
            self.model.model, self.processor, self.root / "features", self.recipe.cache_gigabytes, has_bf16()
        )

    @cached_property
    def encoder(self) -> SentenceEncoder:
        encoder = SentenceEncoder(self.model.config.sentence_encoder, self.model.device, _EVERY_TEXT)
        if not encoder.is_available:
            raise InputError("These stages need a `sentence_encoder` that can be loaded.")
        self.model.config.meaning_size = encoder.size
        return encoder

    def screens(self, kind: str, count: int, split: str = "train") -> list[Row]:
        """`apps` or `sheets`, drawn on first use."""
        folder = self.root / "generated" / f"{kind}-{split}-{self.recipe.seed}-{count}"
        if count and not folder.exists():
            write_screens(folder, {"apps": app_screens, "sheets": icon_sheets}[kind](count, split, self.recipe.seed))
        return read_screens(folder) if count else []

    def patches(self, screen: str) -> Tensor:
        """(vision, height, width)"""
        return stitch_patches(
            self.features.patches(screen, View("tiles")), self.processor.image_processor.grid(size_of(screen))
        )
