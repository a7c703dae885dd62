"""Icons, the focus and dialogs, as they are found in a screen's pixels."""

from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from processing_uihawk import Box
from processing_uihawk.dialogs import mark_covered
from processing_uihawk.focus import with_focus
from processing_uihawk.glyphs import Glyph, glyphs_on, with_glyphs
from processing_uihawk.layout import CLASS, Detection, IconGuess
from processing_uihawk.shapes import shapes_on
from tests.agent.test_reading import seen

SIZE = (400, 800)


def page():
    image = Image.new("RGB", SIZE, "white")
    return image, ImageDraw.Draw(image)


def focused(elements):
    return [one for one in elements if one.probabilities[CLASS["focused"]] == 1]


def test_strokes_make_one_shape_with_the_same_ink_in_any_theme_and_text_makes_none():
    image, draw = page()
    for y in (100, 108, 116):
        draw.rectangle((20, y, 44, y + 2), "#333")
    draw.text((100, 100), "Inbox", "black", font_size=18)
    light, dark = (shapes_on(one, [Box(98, 100, 150, 120)], 20) for one in (image, ImageOps.invert(image)))
    assert light[0][0].iou(Box(19, 99, 46, 120)) > 0.9 and all(box.x2 < 50 for box, _ in light)
    np.testing.assert_allclose(light[0][1], dark[0][1], atol=1e-5)


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (2000, 3), SIZE])
def test_a_blank_screen_of_any_size_has_no_shape_focus_or_dialog(size):
    image = Image.new("RGB", size, "grey")
    assert shapes_on(image, [], 20) == [] and with_focus([], [], image) == []
    mark_covered([text := seen("text", 0, 0, "Hello")], image)
    assert not text.probabilities[CLASS["covered"]]


def test_crowded_glyphs_split_one_icon_and_a_tick_stays_a_checkbox():
    merged, box = Detection(Box(100, 0, 160, 30), seen("icon", 0, 0).probabilities), seen("checkbox", 10, 200)
    inks = [Box(105, 5, 125, 25), Box(135, 5, 155, 25), Box(15, 202, 35, 218)]
    glyphs = [Glyph(ink, IconGuess(np.ones(1), np.zeros(1))) for ink in inks]
    found = with_glyphs([merged, box], glyphs, SIZE, lambda _: merged.probabilities, lambda own: own)
    assert [(one.role, one.box.center) for one in found] == [
        ("checkbox", box.box.center),
        *(("icon", ink.center) for ink in inks[:2]),
    ]


@pytest.mark.parametrize("sign", ["caret", "outline"])
def test_a_caret_or_a_coloured_outline_shows_the_focus(sign):
    (image, draw), texts = page(), [seen("text", 20, 170, "Email")]
    fields = [Detection(Box(20, y, 380, y + 44), seen("field", 0, 0).probabilities) for y in (200, 300)]
    for field in fields:
        draw.rounded_rectangle(field.box, 6, outline="#aaa")
    assert focused(with_focus(fields, texts, image)) == []
    if sign == "caret":
        draw.rectangle((40, 311, 41, 333), "black")
    else:
        draw.rounded_rectangle(fields[1].box, 6, outline="#1a73e8", width=2)
    assert focused(with_focus(fields, texts, image)) == fields[1:]


def test_letters_dividers_and_a_theme_of_coloured_outlines_show_no_focus():
    (image, draw), texts = page(), [seen("text", 30, 212, "Illicit hill")]
    fields = [Detection(Box(20, y, 380, y + 44), seen("field", 0, 0).probabilities) for y in (200, 300)]
    for field in fields:
        draw.rectangle(field.box, outline="#1a73e8")
    draw.text((30, 212), texts[0].text, "black", font_size=18)
    draw.line((300, 310, 300, 334), "#ddd")
    assert focused([*with_focus(fields, texts, image), *texts]) == []


def test_a_coloured_caret_alone_is_a_field():
    image, draw = page()
    draw.rectangle((40, 311, 41, 333), "#e91e63")
    (field,) = focused(with_focus([], [seen("title", 20, 100, "New note")], image))
    assert field.role == "field" and field.box.contains((50, 320))


def dimmed_texts(background, ink, panel, panel_colour, panel_ink, bar="9:41"):
    """Of a page with a clock or a title at its top, and a panel that holds two lines."""
    image = Image.new("RGB", SIZE, background)
    draw, (x, y, *_) = ImageDraw.Draw(image), panel
    draw.rectangle(panel, panel_colour)
    lines = [(10, 8, bar, "white"), (300, 80, "Inbox", ink), (300, 120, "Drafts", ink)]
    lines += [(x + 20, y + 30, "Delete it?", panel_ink), (x + 20, y + 90, "Cancel", "grey")]
    for left, top, text, colour in lines:
        draw.text((left, top), text, colour, font_size=18)
    elements = [seen("text", *line[:3]) for line in lines]
    mark_covered(elements, image)
    return [one.text for one in elements if one.probabilities[CLASS["covered"]]]


@pytest.mark.parametrize(
    "panel", [(50, 300, 350, 450), (0, 600, 400, 800), (0, 40, 280, 800)], ids=["dialog", "sheet", "drawer"]
)
@pytest.mark.parametrize("colours", [("#999", "black", "white", "black"), ("#0a0a0a", "#999", "#222", "white")])
def test_a_panel_dims_what_is_around_it_in_any_theme(panel, colours):
    assert dimmed_texts(*colours[:2], panel, *colours[2:]) == ["Inbox", "Drafts"]


def test_a_card_on_a_page_dims_nothing():
    card = (0, 300, 400, 450)
    assert dimmed_texts("#eee", "black", card, "white", "black") == []
    assert dimmed_texts("navy", "white", card, "white", "black") == []
    assert dimmed_texts("black", "#999", card, "#222", "white", bar="Settings") == []


@pytest.mark.parametrize(("knows_the_pair", "widths"), [(False, [22, 22]), (True, [48])])
def test_close_neighbours_are_two_icons_unless_they_make_a_known_one(knows_the_pair, widths):
    def glyphs(inks):
        is_known = (inks[:, 0].max(1) > 0.5) | (inks[:, 2].max(1) > 0.5) | knows_the_pair  # a square fills its ink
        return np.ones((len(inks), 1)), np.log(np.where(is_known, 0.9, 0.1))[:, None], np.ones(len(inks))

    image, draw = page()
    for x in (300, 326):
        draw.rectangle((x, 10, x + 19, 29), "black")
    assert [one.box.width for one in glyphs_on(image, [], SimpleNamespace(glyphs=glyphs))] == widths
