"""The third stage: fit the fusion on screens and wordings that neither the reader nor the pointer head has seen."""

import hashlib
import random
from collections.abc import Iterator

import numpy as np
import torch
from tqdm.auto import tqdm
from transformers import set_seed

from dataset_scripts.schemas import Row
from modeling_uihawk.modeling_uihawk import reading_head
from processing_uihawk import InputError, load_image
from processing_uihawk.ocr import TextReader

from ...models.checkpoint import weights_digest
from ...reading.choosing import Chooser, pointed_at
from ...reading.perception import Perception
from ...reading.situation import batched
from ..recipe import WeighStage
from .fitting import Batches, fit, in_batches
from .read import hits
from .workshop import Workshop

# A target counts as found from a score of a quarter, so that even odds must come out as that.
_ABSENT_WEIGHT = 6
_CLICKS = 6  # instructions for each screen, beside its queries


def weigh(shop: Workshop, stage: WeighStage) -> None:
    model, seed = shop.model.eval(), shop.recipe.seed
    if not {"elements", "icons", "reader"} <= set(model.reading):
        raise InputError("`weigh` needs the stages `see` and `read` before it, or a `checkpoint` that has had them.")

    def batches() -> Batches:
        reader, chooser = TextReader(), Chooser(model.reading, shop.encoder)
        rows = tqdm(shop.screens("apps", stage.apps, "validation"), "Reading screens", mininterval=5)
        examples = [one for row in rows for one in _examples(shop, row, reader, chooser)]
        return in_batches(random.Random(seed).sample(examples, len(examples)), 128), batched

    heads = weights_digest(model.box_head, *(head for name, head in model.reading.items() if name != "fusion"))
    inputs = shop.origin | {"apps": stage.apps, "heads": hashlib.sha256(heads).hexdigest()}
    set_seed(seed)
    model.set_reading_head(
        "fusion",
        fit(reading_head("fusion", model.config), shop.root / "weigh" / "fusion", stage.training, inputs, batches),
    )


@torch.no_grad()
def _examples(shop: Workshop, row: Row, reader: TextReader, chooser: Chooser) -> Iterator[dict[str, np.ndarray]]:
    image = load_image(row["image"])
    clicks = [{"text": step["instruction"], "boxes": step["boxes"]} for step in row["first_steps"] if step["boxes"]]
    asked = [*row["queries"], *clicks[:_CLICKS]]
    inputs = shop.features.head_inputs(row["image"], [one["text"] for one in asked])
    perception, pointing = (
        Perception(shop.model, inputs.patches, image, reader.lines(image)),
        shop.model.box_head(inputs),
    )
    for at, one in enumerate(asked):
        is_query = "kind" in one
        situation, clues, absent = chooser.clues(
            one["text"], perception, pointed_at(pointing, at, image.size), None if is_query else []
        )
        right = np.array(hits(situation, one["boxes"]))
        if right.any() or not one["boxes"]:
            judged = is_query * (1 if one["boxes"] else _ABSENT_WEIGHT)
            yield {
                "clues": clues,
                "absent": np.array(absent, np.float32),
                "right": right,
                "judged": np.array(judged, np.float32),
            }
