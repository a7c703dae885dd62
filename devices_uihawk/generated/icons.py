"""Icons from many packs, with their names in English and Chinese."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..synthetic.lexicon import icon_terms, records
from .npm import VERSIONS, package_folder

HELD_OUT_STYLES = ("lucide:{}",)
# A pack, and how it spells a glyph's name in one of its styles.
STYLES = (
    *("ic:baseline-{}", "ic:outline-{}", "ic:round-{}", "material-symbols:{}-outline", "material-symbols:{}"),
    *("mdi:{}", "mdi:{}-outline", "tabler:{}", "tabler:{}-filled", "fluent:{}-24-regular", "fluent:{}-24-filled"),
    *("ion:{}", "ion:{}-outline", "icon-park-outline:{}"),
)
APP_PACKS = tuple(dict.fromkeys(style.split(":")[0] for style in STYLES))
HELD_OUT_PACKS = ("lucide",)
# Only sheets of icons fetch them all.
PACKS = tuple(
    pack
    for scope, _, pack in (name.partition("/") for name in VERSIONS)
    if scope == "@iconify-json" and pack not in HELD_OUT_PACKS
)
# The styles from which rare icons are taken.
_CATALOGUED = (
    *("ic:baseline-{}", "tabler:{}", "icon-park-outline:{}", "ion:{}-outline", "fluent:{}-24-regular", "lucide:{}"),
    *("ph:{}", "ph:{}-fill", "ri:{}-line", "ri:{}-fill", "mingcute:{}-line", "mingcute:{}-fill", "bi:{}", "bxs:{}"),
    *("tdesign:{}", "iconoir:{}", "uil:{}", "heroicons:{}", "ant-design:{}-outlined", "icon-park-solid:{}"),
)
_MISLEADING = "-"  # in glyphs.txt
_WEIGHT = "outlined?|line|fill|filled|solid|bold|thin|light|duotone|twotone|regular|rounded|sharp"
_VARIANT = re.compile(rf"-({_WEIGHT}|f|o|alt|one|two|lg|simple|logo|[1-9]|0[1-9]|16|20|24)$|^(brand|logo)-(?=\w+$)")
_MATERIAL_VARIANT = re.compile(rf"-({_WEIGHT})$")  # a number is drawn here: filter-1 is a digit in a frame
_ODD = re.compile(
    rf"\d|^(letter|number|circle-letter|square-|hexagon-|pentagon-|circle-dashed)|-(.|two|three|four|{_WEIGHT})$"
    r"|^(arrows?|caret|chevrons?|dots|more|menu|checkbox|radio|toggle)\b"  # they look like common icons, or controls
)
_MOST_TAGS = 4


class Icon(NamedTuple):
    glyph: str  # pack:name
    english: tuple[str, ...]
    chinese: tuple[str, ...] = ()
    key: str = ""  # in icons.txt, if it is one of the icons that most apps have

    def names(self, language: str) -> tuple[str, ...]:
        return self.chinese if language == "zh" else self.english


def _json(package: str) -> Any:
    return json.loads((package_folder(package) / "icons.json").read_text("utf-8"))


@cache
def _pack(name: str) -> dict[str, Any]:
    return _json(f"@iconify-json/{name}")


def svg(glyph: str) -> str:
    pack_name, name = glyph.split(":")
    pack = _pack(pack_name)
    drawing = pack["icons"][name]
    width, height = (drawing.get(side, pack.get(side, 16)) for side in ("width", "height"))
    left, top = (drawing.get(side, pack.get(side, 0)) for side in ("left", "top"))
    return f'<svg viewBox="{left} {top} {width} {height}" width="1em" height="1em">{drawing["body"]}</svg>'


@cache
def _keys() -> dict[str, str]:
    """The key of icons.txt for each name that a pack may give a glyph."""
    keys = {name: key for key, term in icon_terms("en").items() for name in term.glyphs}
    for _, (line,) in records(Path(__file__).parent / "vocabulary" / "glyphs.txt"):
        key, *names = line.split()
        keys |= dict.fromkeys(names, key)
    return keys


def key_of(glyph: str) -> str:
    """What `pack:name` means, whatever its weight or variant. It is empty for a rare icon."""
    pack, name = glyph.split(":")
    if pack == "simple-icons":  # many a brand is named like a thing
        return _keys().get(glyph, "")
    variant = _MATERIAL_VARIANT if pack in ("ic", "material-symbols", "mdi") else _VARIANT
    name = name.partition("-")[2] if pack == "ic" else name
    while not (key := _keys().get(f"{pack}:{name}") or _keys().get(name, "")) and variant.search(name):
        name = variant.sub("", name, count=1)
    return key


def _named(glyph: str, key: str, file_name: str = "icons.txt") -> Icon:
    return Icon(glyph, icon_terms("en", file_name)[key].names, icon_terms("zh", file_name)[key].names, key)


@cache
def common_icons(key: str, style: str) -> list[Icon]:
    """The ways in which `style` draws an icon of icons.txt. There may be none."""
    pack = style.split(":")[0]
    names = (name.removeprefix(f"{pack}:") for name, own in _keys().items() if own == key)
    glyphs = dict.fromkeys(style.format(name) for name in (*icon_terms("en")[key].glyphs, *names))
    drawn = (glyph for glyph in glyphs if glyph.removeprefix(f"{pack}:") in _pack(pack)["icons"])
    return [_named(glyph, key) for glyph in drawn if key_of(glyph) == key]


@cache
def rare_icons(is_held_out: bool = False, packs: tuple[str, ...] = APP_PACKS) -> list[Icon]:
    """Thousands more, named by their packs. Packs agree on many names, so tags are shared between them."""
    english = {name: tuple(map(str, about["tags"][:_MOST_TAGS])) for name, about in _json("@tabler/icons").items()}
    chinese = {about["name"]: (about["title"], *about["tag"][:_MOST_TAGS]) for about in _json("@icon-park/svg")}
    icons = []
    for pack, spelling in (style.split(":") for style in _CATALOGUED):
        pattern = re.compile(spelling.format("(.+)"))
        for glyph in _pack(pack)["icons"] if pack in (HELD_OUT_PACKS if is_held_out else packs) else ():
            if (found := pattern.fullmatch(glyph)) is None:
                continue
            name = found[1]
            if name.count("-") < 2 and not _ODD.search(name) and not key_of(f"{pack}:{glyph}"):
                words = re.sub(r"^(brand|logo|device)-|-(one|alt|logo)$", "", name).replace("-", " ")
                tags = tuple(tag for tag in chinese.get(name, ()) if not tag.isascii())
                icons.append(Icon(f"{pack}:{glyph}", (words, *english.get(name, ())), tags))
    return icons


def named_icons(packs: tuple[str, ...]) -> list[Icon]:
    """Every drawing that `packs` have of the icons of icons.txt and indicators.txt. Each has one meaning."""
    keys = {glyph: key_of(glyph) for pack in packs for glyph in (f"{pack}:{name}" for name in _pack(pack)["icons"])}
    icons = {glyph: _named(glyph, key) for glyph, key in keys.items() if key not in ("", _MISLEADING)}
    for icon in status_icons():
        icons.setdefault(icon.glyph, icon)
    return list(icons.values())


@cache
def status_icons() -> list[Icon]:
    terms, drawn = icon_terms("en", "indicators.txt"), _pack("mdi")["icons"]
    return [
        _named(f"mdi:{name}", key, "indicators.txt") for key in terms for name in terms[key].glyphs if name in drawn
    ]
