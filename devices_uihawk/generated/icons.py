"""Icons from eight packs, with their names in English and Chinese."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..synthetic.lexicon import icon_terms
from .npm import package_folder

HELD_OUT_STYLES = ("lucide:{}",)
# A pack, and how it spells a glyph's name in one of its styles.
STYLES = (
    *("ic:baseline-{}", "ic:outline-{}", "ic:round-{}", "material-symbols:{}-outline", "material-symbols:{}"),
    *("mdi:{}", "mdi:{}-outline", "tabler:{}", "tabler:{}-filled", "fluent:{}-24-regular", "fluent:{}-24-filled"),
    *("ion:{}", "ion:{}-outline", "icon-park-outline:{}"),
)
_CATALOGUED = ("ic:baseline-{}", "tabler:{}", "icon-park-outline:{}", "ion:{}-outline", "fluent:{}-24-regular")
_ODD = re.compile(r"\d|^(letter|number|circle-letter|square-|hexagon-|pentagon-|circle-dashed)|-(.|two|three|four)$")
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
    return f'<svg viewBox="0 0 {width} {height}" width="1em" height="1em">{drawing["body"]}</svg>'


@cache
def _glyph_names() -> dict[str, tuple[str, ...]]:
    lines = (Path(__file__).parent / "vocabulary" / "glyphs.txt").read_text("utf-8").splitlines()
    others = {key: names for key, *names in map(str.split, lines[1:])}
    return {key: (*term.glyphs, *others.get(key, ())) for key, term in icon_terms("en").items()}


@cache
def common_icons(key: str, style: str) -> list[Icon]:
    """The ways in which `style` draws an icon of icons.txt. There may be none."""
    names = (icon_terms("en")[key].names, icon_terms("zh")[key].names)
    return [Icon(glyph, *names, key) for glyph in _drawn(_glyph_names()[key], [style])]


@cache
def rare_icons(is_held_out: bool = False) -> list[Icon]:
    """Thousands more, named by their packs. Packs agree on many names, so tags are shared between them."""
    english = {name: tuple(map(str, about["tags"][:_MOST_TAGS])) for name, about in _json("@tabler/icons").items()}
    chinese = {about["name"]: (about["title"], *about["tag"][:_MOST_TAGS]) for about in _json("@icon-park/svg")}
    common = {name for names in _glyph_names().values() for name in names}
    icons = []
    for style in HELD_OUT_STYLES if is_held_out else _CATALOGUED:
        pack, spelling = style.split(":")
        for glyph in _pack(pack)["icons"]:
            if (found := re.fullmatch(spelling.format("(.+)"), glyph)) is None:
                continue
            name = found[1]
            if name not in common and name.count("-") < 2 and not _ODD.search(name) and not name.endswith("-filled"):
                words = re.sub(r"^(brand|logo|device)-|-one$", "", name).replace("-", " ")
                tags = tuple(tag for tag in chinese.get(name, ()) if not tag.isascii())
                icons.append(Icon(f"{pack}:{glyph}", (words, *english.get(name, ())), tags))
    return icons


def named_icons() -> list[Icon]:
    """Every drawing of the icons of icons.txt and indicators.txt, and those that a pack calls by their names."""
    icons = [icon for key in icon_terms("en") for style in STYLES for icon in common_icons(key, style)]
    signs = [icon_terms(language, "indicators.txt") for language in ("en", "zh")]
    for key, term in signs[0].items():
        icons += [Icon(glyph, term.names, signs[1][key].names, key) for glyph in _drawn(term.glyphs, ("mdi:{}",))]
    taken = {icon.glyph for icon in icons}
    for key, term in icon_terms("en").items():
        spelled = [name.lower().replace(" ", "-") for name in term.names[:2]]
        glyphs = [glyph for glyph in _drawn(spelled, STYLES) if glyph not in taken]
        icons += [Icon(glyph, term.names, icon_terms("zh")[key].names, key) for glyph in glyphs]
    return icons


def _drawn(names: Iterable[str], styles: Iterable[str]) -> list[str]:
    glyphs = dict.fromkeys(style.format(name) for style in styles for name in names)
    return [glyph for glyph in glyphs if glyph.split(":")[1] in _pack(glyph.split(":")[0])["icons"]]
