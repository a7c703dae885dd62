import pytest

from devices_uihawk.generated.icons import APP_PACKS, HELD_OUT_PACKS, PACKS, key_of, named_icons, rare_icons
from devices_uihawk.generated.intents import intents
from devices_uihawk.synthetic.lexicon import icon_terms


@pytest.mark.parametrize(
    ("glyph", "key"),
    [
        ("ph:caret-left-bold", "back"),
        ("ri:home-3-line", "home"),
        ("ph:list", "menu"),
        ("tabler:list", "list"),
        ("fluent:alert-24-regular", "notifications"),
        ("mdi:alert", "warning"),
        ("ic:round-filter-5", ""),
        ("simple-icons:x", "x_logo"),
        ("simple-icons:rocket", ""),
    ],
)
def test_a_name_means_what_its_pack_draws(glyph, key):
    assert key_of(glyph) == key


def test_every_icon_has_a_name_of_its_own_and_intents_are_for_those():
    names = [f"{term.names[0]} icon" for term in icon_terms("en").values()]
    assert len(set(names)) == len(names)
    assert {one.labels["en"][0] for one in intents("icons.txt")} <= set(names)


@pytest.mark.browser
def test_a_drawing_has_one_meaning_and_the_held_out_pack_is_not_taught():
    named = {icon.glyph for icon in named_icons(APP_PACKS) if icon.key in icon_terms("en")}
    assert len(named) > 3000 and not named & {icon.glyph for icon in rare_icons()}
    assert not set(HELD_OUT_PACKS) & set(PACKS)
