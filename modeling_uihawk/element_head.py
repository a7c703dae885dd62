"""What each patch of a screen is part of, and what an icon means by the vision encoder's patches."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .box_head import box_iou
from .configuration_uihawk import UIHawkConfig
from .reader_facts import ROLES, STATES
from .screen_encoder import ScreenEncoder

_WIDTH = 128
_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5))  # in patches, around an icon's middle
_TEMPERATURE = 0.06


class ElementHead(nn.Module):
    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.encoder = ScreenEncoder() if config.element_line_height else None
        width = self.encoder.width if self.encoder else _WIDTH
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, len(ROLES) + len(STATES) + 4))
        if self.encoder:
            return
        self.dropout = nn.Dropout(0.15)
        self.input = nn.Linear(config.vision_config.hidden_size, _WIDTH)
        self.context = nn.Linear(_WIDTH, _WIDTH)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.GroupNorm(1, _WIDTH),
                nn.Conv2d(_WIDTH, _WIDTH, 5, padding="same", dilation=step, groups=_WIDTH),
                nn.Conv2d(_WIDTH, 2 * _WIDTH, 1),
                nn.GELU(),
                nn.Conv2d(2 * _WIDTH, _WIDTH, 1),
            )
            for step in ((1, 1), (1, 4), (2, 2))
        )

    def element_map(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """The probabilities of the roles and states, and the boxes, at each patch."""
        roles, states, boxes = self(inputs)
        return torch.cat([roles.softmax(-1), states.sigmoid()], -1), boxes.clamp(0, 1)

    def _from_patches(self, patches: Tensor) -> Tensor:
        normed = functional.layer_norm(patches.permute(1, 2, 0).to(self.input.weight), patches.shape[:1])
        features = self.dropout(self.input(normed))
        features = (features + self.context(features.mean((0, 1))))[None].permute(0, 3, 1, 2)
        for block in self.blocks:
            features = features + block(features)
        return features

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Pixels or patches, (channels, height, width) -> logits of roles and states, and boxes as fractions."""
        features = self.encoder(inputs) if self.encoder else self._from_patches(inputs)
        roles, states, sides = self.output(features[0].permute(1, 2, 0)).float().split([len(ROLES), len(STATES), 4], -1)
        height, width = roles.shape[:2]
        ys, xs = (torch.arange(size, device=roles.device) + 0.5 for size in (height, width))
        centres, reach = torch.stack(torch.meshgrid(xs, ys, indexing="xy"), -1), 1.5 * sides.clamp(max=5).exp()
        boxes = torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], -1)
        return roles, states, boxes / boxes.new_tensor([width, height] * 2)


def element_loss(roles: Tensor, states: Tensor, boxes: Tensor, wanted: dict[str, Tensor]) -> Tensor:
    """For each patch: the `roles` that are right, `states` and `boxes` (NaN if not known), and `weights`."""
    errors = -roles.log_softmax(-1).masked_fill(~wanted["roles"], -1e4).logsumexp(-1)
    of_states = functional.binary_cross_entropy_with_logits(states, wanted["states"].nan_to_num(), reduction="none")
    errors = errors + (of_states * ~wanted["states"].isnan()).sum(-1)
    errors = errors + 1.5 * (1 - box_iou(boxes, wanted["boxes"].nan_to_num())) * ~wanted["boxes"][..., 0].isnan()
    return (errors * wanted["weights"]).sum() / wanted["weights"].sum()


def icon_features(patches: Tensor, centres: np.ndarray) -> Tensor:
    """(vision, height, width), and (icons, 2) as fractions of the screen -> (icons, corners, vision)."""
    middles = torch.tensor(centres, dtype=torch.float32, device=patches.device)
    places = middles[:, None] + middles.new_tensor(_CORNERS) / middles.new_tensor(patches.shape[:0:-1])
    sampled = functional.grid_sample(
        patches[None].float(), 2 * places[None] - 1, padding_mode="border", align_corners=False
    )
    return sampled[0].permute(1, 2, 0)


class IconHead(nn.Module):
    """Places an icon among the sentence encoder's meanings, so that any words in any language can be compared to it."""

    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        self.corner = nn.Sequential(nn.Dropout(0.1), nn.Linear(config.vision_config.hidden_size, 256))
        self.mixer = nn.Sequential(
            nn.Flatten(), nn.GELU(), nn.Dropout(0.15), nn.Linear(256 * len(_CORNERS), 768), nn.GELU()
        )
        self.meaning, self.name = nn.Linear(768, config.meaning_size), nn.Linear(768, len(config.icon_names or ()))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """From `icon_features`: embeddings of length 1, and logits for the config's `icon_names`, sorted."""
        hidden = self.mixer(self.corner(functional.layer_norm(features.to(self.name.weight), features.shape[-1:])))
        return functional.normalize(self.meaning(hidden).float(), dim=-1), self.name(hidden).float()


def naming_loss(found: Tensor, logits: Tensor, meanings: Tensor, groups: Tensor, names: Tensor) -> Tensor:
    """`meanings` are of one name of each icon. Icons of one of `groups` mean the same. `names` may be -100."""
    cosines = found @ meanings.T
    is_twin = (groups[:, None] == groups) & ~torch.eye(len(groups), dtype=torch.bool, device=groups.device)
    scaled, own = cosines.masked_fill(is_twin, -1) / _TEMPERATURE, torch.arange(len(groups), device=groups.device)
    contrast = (functional.cross_entropy(scaled, own) + functional.cross_entropy(scaled.T, own)) / 2
    naming = functional.cross_entropy(logits, names, label_smoothing=0.05, reduction="none").mean()
    # The last term keeps cosines on the scale that they have between texts.
    return contrast + naming + 4 * (1 - cosines.diagonal()).mean()
