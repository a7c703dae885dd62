"""Sheets of about a hundred icons in many styles, among a few things that are no icons."""

import base64
import io
import random
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from tqdm.auto import tqdm

from devices_uihawk.generated import GeneratedDevice
from devices_uihawk.generated.icons import PACKS, Icon, named_icons, rare_icons, status_icons, svg
from devices_uihawk.generated.view import Shown
from devices_uihawk.synthetic.artwork import PHOTOS, photo_file
from devices_uihawk.synthetic.lexicon import Lexicon
from devices_uihawk.synthetic.look import colour
from processing_uihawk import Element, load_image
from processing_uihawk.elements import type_of
from processing_uihawk.roles import TOGGLES

from ..folder import PlacedRow
from .picture_rows import screenshot_of
from .picture_samples import annotation_row

_SIDE = 384  # CSS pixels
_OTHER_SHARE, _RARE_SHARE, _STATUS_SHARE = 0.15, 0.17, 0.025
# How many times as often as the rest these are drawn.
_USE = {
    key: times
    for times, keys in {
        14: "back more search close",
        8: "menu add share settings forward expand profile heart",
        5: "home cart star edit delete filter refresh scan chat notifications play microphone camera check clear info",
        3: "eye eye_off collapse bookmark send help download location tune sort pause image thumb_up history calendar "
        "phone mail grid list minus headphones copy volume emoji add_person people next previous fullscreen qr_code",
    }.items()
    for key in keys.split()
}
_PACK_USE = {"ic": 5, "material-symbols": 4, "mdi": 2}  # most Android apps draw Material's icons
_CHARACTERS = "ABCDEFGHKMNPRSUVWYZabdefghkmnprsuwy0123456789"  # without those that are icons too, such as X and i
_STROKE = re.compile(r'(?<=stroke-width=")[\d.]+')
_CENTRED = "display:flex;align-items:center;justify-content:center;"


class _Paper(NamedTuple):
    colour: str
    background: str
    is_dark: bool

    def ink(self, rng: random.Random) -> str:
        lightness = rng.uniform(0.75, 1) if self.is_dark else rng.uniform(0, 0.55)
        return colour(rng.random(), rng.choice([0, 0, 0, 0.8]), lightness)


def sheet_rows(device: GeneratedDevice, count: int, seed: int) -> Iterator[PlacedRow]:
    if not count:
        return
    rng = random.Random(f"sheets-train-{seed}")
    icons = _icons(rng)
    for number in tqdm(range(count), desc="Drawing icons", unit="sheet", mininterval=2):
        across = rng.choice([8, 10, 11, 11, 12, 12])
        cells = [None if rng.random() < _OTHER_SHARE else next(icons) for _ in range(across**2)]
        device.show("own", (_SIDE, _SIDE), _sheet(cells, across, rng), {"classes": "", "style": ""})
        elements = [_element(icon, shown) for icon, shown in zip(cells, device.view.shown, strict=True)]
        screenshot = screenshot_of(device, f"icons-train-{seed}-{number}", rng.randint(82, 96))
        yield [("annotation_en", "train")], annotation_row(screenshot, elements)


def _icons(rng: random.Random) -> Iterator[Icon]:
    """A meaning comes as often as apps use it, and a pack no more often for having more drawings of it."""
    named, rare = named_icons(PACKS), rare_icons(False, PACKS)
    sources = [(icon.key, icon.glyph.split(":")[0]) for icon in named]
    drawings, totals = Counter(sources), Counter[str]()
    for key, pack in drawings:
        totals[key] += _PACK_USE.get(pack, 1)
    shares = (_USE.get(key, 1) * _PACK_USE.get(pack, 1) / totals[key] / drawings[key, pack] for key, pack in sources)
    weights = list(accumulate(shares))
    while True:
        if rng.random() < _STATUS_SHARE:
            yield rng.choice(status_icons())
            continue
        yield rng.choice(rare) if rng.random() < _RARE_SHARE else rng.choices(named, cum_weights=weights)[0]


def _element(icon: Icon | None, shown: Shown) -> Element:
    if icon is None:
        checked = shown.on if shown.role in TOGGLES else None
        return Element(type_of(shown.role, shown.text), shown.box, shown.text, role=shown.role, checked=checked)
    name = icon.english[0]
    return Element(type_of("icon", icon.key or name), shown.box, name, role="icon", names=icon.english + icon.chinese)


def _sheet(cells: list[Icon | None], across: int, rng: random.Random) -> str:
    """Icons and letters are of like size, as on a screen: how far strokes are joined depends on the letters."""
    bands, usual = [], _SIDE / across * rng.uniform(0.39, 0.6)
    for start in range(0, len(cells), 2 * across):
        paper, drawn = _paper(rng), []
        for at, icon in enumerate(cells[start : start + 2 * across], start):
            place = f"padding:{rng.uniform(0, 2):.1f}px 0 0 {rng.uniform(0, 2):.1f}px;"
            inner = _icon(icon, paper, at, rng) if icon else _other(paper, rng)
            drawn.append(f'<div style="{_CENTRED}{place}font-size:{usual * rng.uniform(0.8, 1.2):.0f}px">{inner}</div>')
        grid = f"grid:auto-flow {_SIDE / across:.2f}px/repeat({across},minmax(0,1fr))"
        bands.append(f'<div style="display:grid;{grid};background:{paper.background}">{"".join(drawn)}</div>')
    return f'<div class="frame">{"".join(bands)}</div>'


def _paper(rng: random.Random) -> _Paper:
    """Plain, a gradient, or a photograph under a scrim."""
    is_dark, hue, draw = rng.random() < 0.4, rng.random(), rng.random()
    lightness = rng.uniform(0.03, 0.38) if is_dark else rng.uniform(0.9, 1)
    plain = background = colour(hue, rng.choice([0, 0, 0.2, 0.8]), lightness)
    if draw < 0.15:
        background = f"linear-gradient({rng.randrange(360)}deg,{plain},{colour(hue + 0.2, 0.8, lightness)})"
    elif draw < 0.27:
        background = f"linear-gradient({plain}b8,{plain}b8),{_photo(rng, 100)}"
    return _Paper(plain, background, is_dark)


@cache
def _thumbnail(name: str) -> str:
    """A data URL, as fetching and decoding whole photographs takes longer than drawing the sheet."""
    file = io.BytesIO()
    load_image(photo_file(name)).resize((160, 160)).save(file, "JPEG")
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _photo(rng: random.Random, percent: int) -> str:
    return f"url({_thumbnail(rng.choice(PHOTOS))}) {rng.randrange(100)}% {rng.randrange(100)}%/{percent}%"


def _vivid(rng: random.Random) -> str:
    return colour(rng.random(), rng.uniform(0.6, 1), rng.uniform(0.4, 0.55))


def _icon(icon: Icon, paper: _Paper, number: int, rng: random.Random) -> str:
    """On a disc or a squircle, in a ring, with a badge, or in several colours."""
    ink, behind, draw, style, badge = paper.ink(rng), paper.colour, rng.random(), "", ""
    if draw < 0.2:
        style = f"font-size:{rng.uniform(0.65, 0.9):.2f}em;border-radius:{rng.choice([50, 50, 30, 22])}%;"
    if draw < 0.08:
        ink, behind = "#ffffff", _vivid(rng)
        style += f"background:linear-gradient(135deg,{behind},{rng.choice([behind, _vivid(rng)])});"
    elif draw < 0.12:
        ink, behind = behind, ink
        style += f"background:{behind};"
    elif draw < 0.2:
        style += rng.choice([f"background:{ink}22;", f"background:{ink}33;", f"box-shadow:inset 0 0 0 1px {ink};"])
    elif draw < 0.27:
        count = rng.choice(["", "", rng.randint(1, 9), rng.randint(10, 99)])
        dot = f"min-width:1.2em;height:1.2em;border-radius:1em;font:{0.42 if count else 0.25}em/1.2 sans-serif"
        badge = f'<b style="position:absolute;top:2px;right:2px;{_CENTRED}{dot};color:#fff;background:#e33">{count}</b>'
    drawing = _weighted(svg(icon.glyph), ink, behind, rng)
    if draw > 0.88:
        drawing = _coloured(drawing, f"paint-{number}", rng)
    # The box has a margin, as JPEG's ringing widens a shape, and only a shape inside the box is taught.
    side = f"calc({1.2 if style or badge else 1}em + 5px)"
    inner = f'<span style="position:absolute;inset:2.5px;{_CENTRED}{style}color:{ink}">{drawing}</span>{badge}'
    return f'<span data-role="icon" style="position:relative;flex:none;width:{side};height:{side}">{inner}</span>'


def _weighted(drawing: str, ink: str, behind: str, rng: random.Random) -> str:
    weight = rng.choice([0.65, 0.8, 1, 1, 1, 1, 1.3])
    if _STROKE.search(drawing):
        return _STROKE.sub(lambda width: f"{float(width[0]) * weight:.2f}", drawing)
    # A filled shape is thinned by an outline in the colour behind it; a little, as some are thin already.
    outline = f'stroke="{ink}" stroke-width="2%"' if weight > 1 else f'stroke="{behind}" stroke-width="1.2%"'
    return drawing if 0.7 < weight <= 1 or "stroke=" in drawing else drawing.replace("<svg", f"<svg {outline}", 1)


def _coloured(drawing: str, name: str, rng: random.Random) -> str:
    """A colour for each part, a gradient, or two tones."""
    if drawing.count("currentColor") > 1:
        return re.sub("currentColor", lambda _: _vivid(rng), drawing)
    edges = rng.choice([(0, 1), (0, 1), (0.55, 0.55)])
    stops = "".join(f'<stop offset="{edge}" stop-color="{_vivid(rng)}"/>' for edge in edges)
    paint = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" y2="100%">{stops}</linearGradient>'
    return drawing.replace("currentColor", f"url(#{name})").replace("</svg>", f"{paint}</svg>")


def _other(paper: _Paper, rng: random.Random) -> str:
    """Text, a picture or a toggle."""
    role, ink = rng.choices(["text", "picture", "checkbox", "radio", "switch"], [13, 3, 1, 1, 1])[0], paper.ink(rng)
    if role == "text":
        english, chinese = Lexicon("en", rng).value("first_name"), Lexicon("zh", rng).value("word")
        text = rng.choice([rng.choice(_CHARACTERS), rng.randrange(100), english[:3], chinese[-1], chinese[:2]])
        font = f"{rng.choice([400, 400, 700])} {rng.uniform(0.6, 0.75):.1f}em sans-serif"
        return f'<span style="font:{font};white-space:nowrap;color:{ink}">{text}</span>'
    is_on, accent = rng.random() < 0.5, _vivid(rng)
    style = f"box-sizing:border-box;width:1em;height:1em;border:.1em solid {accent if is_on else ink};"
    if role == "picture":
        style = f"width:1.2em;height:1.2em;border-radius:{rng.choice([0, 15, 50])}%;background:{_photo(rng, 200)}"
    elif role == "switch":
        knob = f"radial-gradient(circle at {72 if is_on else 28}%,#fff .28em,#0000 .31em)"
        style = f"width:1.35em;height:.75em;border-radius:1em;background:{knob},{accent if is_on else '#999'}"
    elif role == "radio":
        style += "border-radius:50%;" + is_on * f"padding:.15em;background:{accent} content-box"
    else:
        style += f"border-radius:15%;color:#fff;{_CENTRED}" + is_on * f"background:{accent}"
    tick = svg("ic:baseline-check") if is_on and role == "checkbox" else ""
    return f'<span data-role="{role}" {"data-on" * is_on} style="flex:none;{style}">{tick}</span>'
