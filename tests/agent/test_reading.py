"""What the reader is told about a screen."""

import re

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw

from modeling_uihawk import reader, reader_facts
from modeling_uihawk.history_pooling import HistoryPooling, PixelHistory
from processing_uihawk import Action, Box, questions, roles
from processing_uihawk.history_features import PastStep
from processing_uihawk.labels import split_at_gaps
from processing_uihawk.layout import Detection, Layout
from processing_uihawk.matching import Matcher
from processing_uihawk.ocr import Line, even_edges
from processing_uihawk.outlines import with_outlined_fields
from processing_uihawk.placing import placing
from processing_uihawk.prompts import FIXED_ACTIONS
from processing_uihawk.reader_features import ReaderFeatures
from processing_uihawk.roles import CLASSES
from processing_uihawk.thumbnails import thumbnail


def seen(role, x, y, text=""):
    box, probabilities = Box(x, y, x + (10 * len(text) or 30), y + 20), np.isin(CLASSES, [role]).astype(np.float32)
    return Detection(box, probabilities, Line(text, box, even_edges(text, box.x1, box.x2)) if text else None)


def layout(*elements):
    return Layout((400, 800), list(elements), lambda box: elements[0].probabilities)


@pytest.mark.parametrize(
    ("request_text", "shown", "matched"),
    [
        ("Turn on Wi-Fi now", "WIFI", ["wi", "-", "fi"]),
        ("打开深色模式", "深色", ["深", "色"]),
        ("Open the checkout", "out", []),
        ("Pay 19.99 now", "$19.99", ["19", ".", "99"]),
        ("Pay 1999 now", "19.99", []),
    ],
)
def test_a_text_matches_whole_words_of_a_request(request_text, shown, matched):
    request = Matcher(request_text, 96)
    assert [word for word, mark in zip(request.words, request.match(shown).whole, strict=True) if mark == 1] == matched


def test_a_control_is_named_by_its_own_label():
    switch, field = seen("switch", 340, 50), seen("field", 10, 125)
    screen = layout(
        seen("row", 10, 10, "Sound"), seen("row", 10, 50, "Backups"), switch, seen("text", 10, 100, "Email"), field
    )
    assert (screen.name_of(switch), screen.name_of(field)) == ("Backups", "Email")


def test_tabs_that_ocr_joined_come_apart():
    line = Line("All New", Box(0, 0, 160, 20), np.array([0, 10, 20, 30, 130, 140, 150, 160]))
    assert [(part.text, part.box.x1) for part in split_at_gaps(line)] == [("All", 0), ("New", 130)]


def test_an_outline_is_a_field_if_it_is_blank_or_written_in_from_its_left():
    image, boxes = Image.new("RGB", (400, 800), "white"), [Box(20, y, 380, y + 44) for y in (100, 200, 300)]
    for box in boxes:
        ImageDraw.Draw(image).rounded_rectangle(box, 6, outline="#ccc")
    texts = [seen("text", 30, 212, "Email"), seen("button", 180, 312, "Save")]
    for text in texts:
        ImageDraw.Draw(image).text(text.box[:2], text.text, "black", font_size=18)
    astray = Detection(Box(20, 80, 300, 110), seen("field", 0, 0).probabilities)
    fields = with_outlined_fields(
        [astray], texts, image, lambda box: (astray.probabilities + texts[0].probabilities) / 2
    )
    assert [(one.role, one.box.iou(box) > 0.85) for one, box in zip(fields, boxes[:2], strict=True)] == [
        ("field", True)
    ] * 2


def test_the_processor_and_the_model_name_the_same_facts():
    screen = layout(seen("button", 0, 0, "Save"))
    features = ReaderFeatures(Matcher("Save", 96), screen, screen.elements, [])
    facts, by_meaning = reader_facts.FACTS, re.compile("(?<!letter_)similarity|sense")
    assert [len(set(one)) for one in reader_facts.FIRST_FACTS.values()] == [8, 82, 7, 8]
    given = {"words": features.word_facts, "items": features.item_facts, "links": features.links}
    for kind, own in (given | {"screen": features.screen_facts, "earlier": features.earlier_screens.facts}).items():
        assert set(own) == {name for name in facts[kind] if not by_meaning.search(name)}
    assert tuple(map(len, (questions.SCREEN_ANSWERS, questions.ELEMENT_ANSWERS))) == (
        reader.SCREEN_ANSWERS,
        reader.ELEMENT_ANSWERS,
    )
    assert (roles.ROLES, roles.STATES) == (reader_facts.ROLES, reader_facts.STATES)
    assert (len(FIXED_ACTIONS), len(roles.WORD_PARTS)) == (reader.TYPING, reader.PARTS)


def test_a_quoted_piece_of_a_line_is_a_candidate_and_an_earlier_value_is_recalled():
    before = layout(seen("text", 10, 10, "Serial"), seen("text", 200, 10, "XK-204"))
    now, steps = (
        layout(seen("text", 0, 0, "Read the terms first")),
        [PastStep(Action("PRESS", button="back"), "", before)],
    )
    features = ReaderFeatures(Matcher('Enter the serial and tap "terms"', 96), now, now.elements, steps)
    assert features.texts == ["Read the terms first", "terms", "back", "XK-204"] and len(features.elements) == 2


def test_each_earlier_screen_is_pooled_into_its_own_step():
    menu, form = layout(seen("row", 0, 0, "Profile"), seen("row", 0, 50, "Help")), layout(seen("field", 0, 0, "Ada"))
    actions = Action("PRESS", button="back"), Action("CLICK", bbox=menu.elements[0].box), Action("TYPE", text="Ada")
    steps = [PastStep(action, "", screen) for action, screen in zip(actions, (None, menu, form), strict=True)]
    earlier = ReaderFeatures(Matcher("Rename me", 96), form, form.elements, steps).earlier_screens
    assert earlier.names == ["Profile", "Help", "Ada"] and earlier.owners.argmax(0).tolist() == [2, 2, 3]
    assert [earlier.facts[name].tolist() for name in ("was_clicked", "was_typed")] == [[1, 0, 0], [0, 0, 1]]

    pooling, facts, owners = HistoryPooling(5, 8), torch.randn(1, 3, 5), torch.tensor(earlier.owners[None]).float()
    torch.nn.init.eye_(pooling.output.weight)
    before, after = (pooling(one, owners)[0] for one in (facts, facts + torch.tensor([[0], [1], [0]])))
    assert before.any(1).tolist() == [False, False, True, True]
    assert (before != after).any(1).tolist() == [False, False, True, False]


@pytest.mark.parametrize(("paper", "ink"), [("white", "blue"), ("black", "yellow")])
def test_the_pixels_of_a_step_show_what_its_tap_changed(paper, ink):
    screens = [layout(seen("icon", 350, 400)) for _ in range(3)]
    image = Image.new("RGB", (400, 800), paper)
    screens[1].thumbnail = thumbnail(image)
    ImageDraw.Draw(image).rectangle(box := screens[0].elements[0].box, ink)
    screens[2].thumbnail = thumbnail(image)
    steps = [PastStep(Action("CLICK", bbox=box), "", screen) for screen in screens[:2]]
    pixels, owners = ReaderFeatures(Matcher("Star it", 96), screens[2], screens[2].elements, steps).earlier_pixels
    assert owners.tolist() == [[False], [False], [True]]  # the first step has no picture
    drawn, changed, _, changed_at_tap = pixels[0]
    assert not drawn.any() and 0 < changed.mean() < 0.01 and changed_at_tap.max() > 0.9

    history = PixelHistory(8)
    inputs = torch.tensor(pixels[None]).float(), torch.tensor(owners[None]).float()
    assert not history(*inputs).any()  # so that it can be added to a trained reader
    torch.nn.init.eye_(history.pooling.output.weight)
    assert history(*inputs)[0].any(1).tolist() == [False, False, True]


def test_an_earlier_click_is_linked_to_the_words_that_name_its_row():
    cells = [seen("text", 100 * at, 50, text) for at, text in enumerate(["Rent", "May", "120", "edit"])]
    table, form = layout(seen("text", 0, 0, "Water"), *cells), layout(seen("button", 0, 0, "Save"))
    steps = [PastStep(Action("CLICK", bbox=cells[-1].box), "edit", table)]
    assert ReaderFeatures(Matcher("Water rent", 96), form, form.elements, steps).links["row"][1].tolist() == [0, 1]


def test_ranks_and_extremes_are_among_elements_of_one_kind():
    prices = [seen("text", 300, 100 + 50 * at, text) for at, text in enumerate(["$1,200.50", "-$30", "$99"])]
    tabs, row = [seen("tab", 100 * at, 50, name) for at, name in enumerate("ABC")], seen("row", 0, 150, "Refund")
    screen = layout(seen("text", 300, 0, "9:41"), *tabs, *prices, row)
    facts = placing(screen.elements, screen)
    named = {
        name: [one.text for one, is_so in zip(screen.elements, own, strict=True) if is_so]
        for name, own in facts.items()
    }
    assert (named["is_largest"], named["is_smallest"], named["row_has_smallest"]) == (
        ["$1,200.50"],
        ["-$30"],
        ["Refund"],
    )
    assert named["is_second_from_left"] == ["B"]
