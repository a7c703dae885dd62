"""The losses of the heads that see pixels."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .element_head import element_loss, icon_features, naming_loss
from .reader_inputs import meanings_of
from .screen_heads import ScreenHeads, learns

_JITTER = 0.35  # an icon is read this many patches off its middle
_ZOOM = 0.13  # the deviation of a screen's logarithmic scale
_MAIN_NAME_SHARE = 0.35


def pointing_losses(model: Any, requests: Sequence[Any]) -> Iterator[Tensor]:
    """For queries. Those on one screen take one pass."""
    by_screen = defaultdict(list)
    for request in requests if learns(model.box_head) else ():
        by_screen[request.screen].append(request)
    for screen, own in by_screen.items():
        if screen.has_picture:
            inputs = ScreenHeads(model, screen).pointer_inputs(*(one.phrase_ids(one.text) for one in own))
            boxes = torch.tensor([[*one.label.boxes, [math.nan] * 4][0] for one in own])
            yield model.box_head(inputs, boxes / torch.tensor(screen.size * 2)).loss.sum()


def perception_losses(model: Any, request: Any) -> Iterator[Tensor]:
    """For a screen's annotation, or for the name of a region that shows an icon. A frozen head is not run."""
    heads, screen, label = (
        {name: one for name, one in model.reading.items() if learns(one)},
        request.screen,
        request.label,
    )
    seeing, icons = ScreenHeads(model, screen), label.icons
    if request.task == "refer" and heads.keys() & {"icons", "glyphs"}:
        screen.parse(seeing)
        icons = [(request.box, label.names)] if request.region_icon() else []
    if label.elements and "elements" in heads:
        zoom = math.exp(model.training * _ZOOM * torch.randn(()).item())
        roles, states, boxes = heads["elements"](seeing.element_inputs(zoom * label.line_height(screen.size)))
        wanted = label.for_element_head(screen.size, roles.shape[:2])
        yield element_loss(
            roles, states, boxes, {key: torch.from_numpy(one).to(model.device) for key, one in wanted.items()}
        )
    if icons and "icons" in heads:
        centres = np.array([box.center for box, _ in icons]) / screen.size
        centres += model.training * _JITTER * torch.randn(centres.shape).numpy() / seeing.patches.shape[:0:-1]
        embeddings, logits = heads["icons"](icon_features(seeing.patches, centres))
        yield _naming_loss(model, embeddings, logits, [one for _, one in icons])
    if (label.elements or icons) and "glyphs" in heads:
        inks, names = label.for_glyph_head(screen, icons)
        if inks:
            embeddings, logits, verdicts = heads["glyphs"](torch.from_numpy(np.stack(inks)))
            is_icon = (torch.arange(len(inks)) < len(names)).to(verdicts)
            yield 3 * functional.binary_cross_entropy_with_logits(verdicts, is_icon)
        if names:
            yield _naming_loss(model, embeddings[: len(names)], logits[: len(names)], names)


def _naming_loss(model: Any, embeddings: Tensor, logits: Tensor, names: Sequence[Sequence[str]]) -> Tensor:
    """Each icon is drawn towards one of its names, and classified by the main one if the checkpoint lists that."""
    listed = sorted(model.config.icon_names.items())
    known = {name.casefold(): at for at, pair in enumerate(listed) for name in pair[::-1]}
    known |= {english.casefold(): at for at, (english, _) in enumerate(listed)}
    said = [own[0] if random.random() < _MAIN_NAME_SHARE else random.choice(own) for own in names]
    wanted, mains = meanings_of(model, said), [own[0].casefold() for own in names]
    groups, classes = ([mains.index(main) for main in mains], [known.get(main, -100) for main in mains])
    return naming_loss(
        embeddings, logits, wanted, *(torch.tensor(one, device=logits.device) for one in (groups, classes))
    )
