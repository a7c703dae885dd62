"""The icon packs' drawings as masks, with their names."""

from collections.abc import Iterator

import numpy as np
from tqdm.auto import tqdm

from devices_uihawk.browser import PIXEL_RATIO
from devices_uihawk.generated import GeneratedDevice
from devices_uihawk.generated.icons import Icon, svg

_CELL, _ACROSS = 36, 24  # CSS pixels, and cells


def glyph_masks(icons: list[Icon]) -> Iterator[tuple[Icon, np.ndarray]]:
    """Each icon with its mask, from 0 to 255, cut to its ink."""
    side, count = _CELL * PIXEL_RATIO, _ACROSS**2
    grid = f"display:grid;grid:repeat({_ACROSS},{_CELL}px)/repeat({_ACROSS},{_CELL}px);place-items:center"
    with GeneratedDevice() as device:
        for start in tqdm(range(0, len(icons), count), desc="Drawing glyphs", unit="sheet"):
            own = icons[start : start + count]
            style = f"{grid};font-size:{_CELL - 2}px;color:#fff;background:#000"
            html = f'<div class="frame" style="{style}">{"".join(svg(icon.glyph) for icon in own)}</div>'
            device.show("own", (_CELL * _ACROSS,) * 2, html, {"classes": "", "style": ""})
            sheet = device.screenshot().convert("L")
            for at, icon in enumerate(own):
                top, left = (side * place for place in divmod(at, _ACROSS))
                cell = sheet.crop((left, top, left + side, top + side))
                if inked := cell.getbbox():
                    yield icon, np.asarray(cell.crop(inked))
