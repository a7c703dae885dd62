"""The first stage: the pointer, element and icon heads on the frozen base, and the glyph head on pixels."""

import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import set_seed

from dataset_scripts.folder import read_rows
from dataset_scripts.schemas import Row
from devices_uihawk.synthetic.lexicon import icon_names, icon_terms
from modeling_uihawk.element_head import icon_features
from modeling_uihawk.modeling_uihawk import reading_head
from processing_uihawk import Box, parse_annotation
from processing_uihawk.elements import flattened
from processing_uihawk.roles import ROLES, STATES, TEXT_ROLES

from ...reading.perception import patches_in
from ..examples import new_turn, size_of, stored
from ..phase_rows import add_absent_queries, grounding_screens
from ..phases import rendered_data, train_part
from ..recipe import SeeStage
from .fitting import Batches, fit, in_batches
from .glyphs import learn_glyphs
from .workshop import Workshop

# A rendered scene's annotation says less than a generated app's: any of these roles is right.
_ANNOTATED = {"TEXT": TEXT_ROLES, "INPUT_FIELD": ("field",), "IMAGE": ("picture",), "KEYBOARD": ("keyboard",)}
_MARGIN = 0.2  # of the width, where a rendered scene has toggles that its annotation leaves out
_BACKGROUND_WEIGHT = 0.1
_JITTERS, _JITTER = 3, 0.35  # an icon is read at so many places, this many patches off its middle


def see(shop: Workshop, stage: SeeStage) -> None:
    model, folder, seed = shop.model, shop.root / "see", shop.recipe.seed
    model.config.icon_names = icon_names()
    apps, sheets = shop.screens("apps", stage.apps), shop.screens("sheets", stage.icon_sheets)
    pointed, scenes = [_pointed(row) for row in apps], []
    if shop.recipe.rendered:
        rendered = rendered_data(shop.recipe)
        pointed += add_absent_queries(grounding_screens(rendered, shop.root / "screens"), 0.2, seed)
        scenes = list(_scenes(rendered, shop.root / "screens"))
    inputs = shop.origin | {"rendered": shop.recipe.rendered, "apps": stage.apps, "icon_sheets": stage.icon_sheets}
    train_part(model, shop.features, "box_head.", pointed, folder / "pointer", stage.pointer, inputs, seed)

    def of_elements() -> Batches:
        rows = random.Random(seed).sample(2 * apps + scenes, 2 * len(apps) + len(scenes))
        return in_batches(rows, 2), lambda batch: _element_batch(shop, batch)

    model.config.meaning_size = shop.encoder.size
    for name, batches in (("elements", of_elements), ("icons", lambda: _icon_batches(shop, apps + sheets + scenes))):
        set_seed(seed)
        model.set_reading_head(
            name, fit(reading_head(name, model.config), folder / name, getattr(stage, name), inputs, batches)
        )
    if stage.glyph_batches:
        learn_glyphs(shop, stage)


def _pointed(row: Row) -> Row:
    turns = [
        new_turn("grounding", text=query["text"], box=[*query["boxes"], [math.nan] * 4][0]) for query in row["queries"]
    ]
    return {"screens": [row["image"]], "turns": turns}


def _scenes(dataset: Path, screens: Path) -> Iterator[Row]:
    """Rendered scenes in the layout of generated screens."""
    for _, row in read_rows(dataset, "train", tasks=["annotation"]):
        elements = []
        for element in flattened(parse_annotation(row["answers"][0])):
            key = element.type.removeprefix("ICON_").lower()
            terms = [
                icon_terms(language).get(key) or icon_terms(language, "indicators.txt").get(key)
                for language in ("en", "zh")
            ]
            names = [name for term in terms if term and element.type.startswith("ICON_") for name in term.names]
            if roles := ("icon",) if names else _ANNOTATED.get(element.type):
                elements.append({"roles": roles, "box": element.box, "names": names})
        yield {"image": stored(row["image"], screens), "elements": elements, "is_partial": True}


def _element_batch(shop: Workshop, rows: Sequence[Row]) -> dict[str, Any]:
    patches = [shop.patches(row["image"]) for row in rows]
    return {
        "patches": patches,
        "labels": [element_labels(row, own.shape[1:]) for row, own in zip(rows, patches, strict=True)],
    }


def element_labels(row: Row, grid: Sequence[int]) -> dict[str, Tensor]:
    """Paint the elements onto the patches, the smaller over the larger. Each weighs about alike, whatever its size."""
    size = size_of(row["image"])
    roles = np.tile(np.isin(ROLES, ["nothing"]), (*grid, 1))
    if row.get("is_partial"):
        roles[:, -round(_MARGIN * grid[1]) :] |= np.isin(ROLES, ["switch", "checkbox", "radio"])
    states, boxes = np.full((*grid, len(STATES)), np.nan, np.float32), np.full((*grid, 4), np.nan, np.float32)
    weights = np.full(grid, _BACKGROUND_WEIGHT, np.float32)
    for element in sorted(row["elements"], key=lambda one: -Box(*one.get("frame", one["box"])).area):
        frame = Box(*element.get("frame", element["box"])).scaled(1 / size[0], 1 / size[1])
        cells = frame.scaled(grid[1], grid[0])
        if element.get("role") == "keyboard" and element["text"]:
            continue
        place = patches_in(cells)
        roles[place] = np.isin(ROLES, element.get("roles") or [element["role"]])
        weights[place] = max(weights[place].size, 1) ** -0.6 * (
            1 + 2 * (element.get("role") in ("checkbox", "radio", "switch", "link"))
        )
        boxes[place] = frame if "role" in element or element["roles"] != TEXT_ROLES else np.nan
        states[place] = [element.get(name, np.nan) for name in STATES]
    return {
        name: torch.from_numpy(array)
        for name, array in {"roles": roles, "states": states, "boxes": boxes, "weights": weights}.items()
    }


def _icon_batches(shop: Workshop, rows: list[Row]) -> Batches:
    rng, features, names = random.Random(shop.recipe.seed), [], []
    for row in rows:
        if icons := [one for one in row["elements"] if one["names"] and not one.get("dimmed")]:
            patches = shop.patches(row["image"]).float()
            middles = torch.tensor([Box(*one["box"]).center for one in icons]) / torch.tensor(size_of(row["image"]))
            off = torch.randn(_JITTERS, len(icons), 2) * _JITTER / torch.tensor(patches.shape[:0:-1])
            features.append(icon_features(patches, (middles + off).flatten(0, 1)).half().unflatten(0, off.shape[:2]))
            names += [tuple(one["names"]) for one in icons]
    stacked, known = torch.cat(features, 1), {name: at for at, name in enumerate(sorted(shop.model.config.icon_names))}
    groups = {one: at for at, one in enumerate(dict.fromkeys(own[0].casefold() for own in names))}
    shop.encoder.of_texts([name for own in names for name in own])

    def collate(chosen: Sequence[int]) -> dict[str, Tensor]:
        chosen = rng.sample(range(len(names)), len(chosen))  # afresh, so that each icon meets other rivals
        said = [names[at][0] if rng.random() < 0.35 else rng.choice(names[at]) for at in chosen]
        return {
            "features": stacked[rng.randrange(_JITTERS), chosen],
            "meanings": torch.from_numpy(shop.encoder.of_texts(said)),
            "groups": torch.tensor([groups[names[at][0].casefold()] for at in chosen]),
            "names": torch.tensor([known.get(names[at][0], -100) for at in chosen]),
        }

    return in_batches(range(len(names)), 384), collate
