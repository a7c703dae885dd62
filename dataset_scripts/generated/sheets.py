"""Sheets of icons. One tile holds a hundred, so thousands cost minutes to encode."""

import random
from collections.abc import Iterator

from tqdm.auto import tqdm

from devices_uihawk.generated import GeneratedDevice
from devices_uihawk.generated.icons import HELD_OUT_STYLES, STYLES, Icon, common_icons, rare_icons, svg
from devices_uihawk.synthetic.lexicon import icon_terms
from devices_uihawk.synthetic.look import colour

from ..schemas import Row
from .screens import jpeg

_SIDE = 256  # CSS pixels, which make one tile
_COMMON_SHARE = 0.55


def icon_sheets(count: int, split: str, seed: int) -> Iterator[Row]:
    rng, is_held_out = random.Random(f"sheets-{split}-{seed}"), split == "test"
    styles = HELD_OUT_STYLES if is_held_out else STYLES
    common = _in_turn([icon for key in icon_terms("en") for style in styles for icon in common_icons(key, style)], rng)
    rare = _in_turn(rare_icons(is_held_out), rng)
    with GeneratedDevice() as device:
        for _ in tqdm(range(count), desc="Drawing icons", unit="sheet"):
            across = rng.choice([9, 10, 10, 11])
            icons = [next(common if rng.random() < _COMMON_SHARE else rare) for _ in range(across**2)]
            device.show("own", (_SIDE, _SIDE), _html(icons, across, rng), {"classes": "", "style": ""})
            elements = [
                {"role": "icon", "box": shown.box, "names": [*icon.english, *icon.chinese]}
                for icon, shown in zip(icons, device.view.shown, strict=True)
            ]
            yield {"image": jpeg(device.screenshot(), rng.randint(75, 95)), "elements": elements}


def _in_turn(icons: list[Icon], rng: random.Random) -> Iterator[Icon]:
    while True:
        yield from rng.sample(icons, len(icons))


def _html(icons: list[Icon], across: int, rng: random.Random) -> str:
    """As on a phone's screen, whose tiles are stretched a little."""
    cells, stretch = [], rng.uniform(0.85, 1.12)
    for at, icon in enumerate(icons):
        if at % (3 * across) == 0:
            is_dark, hue = rng.random() < 0.35, rng.random()
            background = colour(
                hue, rng.choice([0, 0, 0.2, 0.7]), rng.uniform(0.03, 0.4) if is_dark else rng.uniform(0.9, 1)
            )
        ink = colour(rng.random(), rng.choice([0, 0, 0, 0.8]), rng.uniform(0.7, 1) if is_dark else rng.uniform(0, 0.5))
        place = f"translate:{rng.uniform(-2, 2):.1f}px {rng.uniform(-2, 2):.1f}px;scale:1 {stretch:.2f}"
        style = f"display:flex;font-size:{rng.uniform(12, 19):.1f}px;{place}"
        glyph = f'<span data-role="icon" style="{style}">{svg(icon.glyph)}</span>'
        cells.append(f'<div style="display:grid;place-items:center;background:{background};color:{ink}">{glyph}</div>')
    return (
        f'<div class="frame" style="display:grid;grid:repeat({across},1fr)/repeat({across},1fr)">{"".join(cells)}</div>'
    )
