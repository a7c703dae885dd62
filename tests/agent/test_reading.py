"""What the reader is told about a screen, and how its choice comes back."""

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw

from modeling_uihawk.element_head import ROLE_COUNT, STATE_COUNT
from modeling_uihawk.reader import Reader
from modeling_uihawk.sense_head import SenseHead
from processing_uihawk import Action, Box
from processing_uihawk.labels import split_at_gaps
from processing_uihawk.ocr import Line, even_edges
from processing_uihawk.roles import ROLES, STATES, TRAITS
from tests import tiny
from uihawk.reading.choosing import Chooser
from uihawk.reading.meaning import SentenceEncoder
from uihawk.reading.outlines import with_outlined_fields
from uihawk.reading.senses import fitness
from uihawk.reading.sight import Seen, Sight
from uihawk.reading.situation import Past, batched, situation_of
from uihawk.reading.words import Request


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return SentenceEncoder(tiny.save_sentence_encoder(tmp_path_factory.mktemp("encoder")), "cpu")


def seen(role, x, y, text=""):
    box, traits = Box(x, y, x + (10 * len(text) or 30), y + 20), np.isin(TRAITS, [role]).astype(np.float32)
    return Seen(box, traits, Line(text, box, even_edges(text, box.x1, box.x2)) if text else None)


def sight(*elements):
    return Sight((400, 800), list(elements), lambda box: elements[0].traits)


def test_the_head_has_an_output_for_each_trait():
    assert (len(ROLES), len(STATES)) == (ROLE_COUNT, STATE_COUNT)


@pytest.mark.parametrize(
    ("request_text", "shown", "matched"),
    [
        ("Turn on Wi-Fi now", "WIFI", ["wi", "-", "fi"]),
        ("打开深色模式", "深色", ["深", "色"]),
        ("Open the checkout", "out", []),
    ],
)
def test_a_text_matches_whole_words_of_a_request(request_text, shown, matched):
    request = Request(request_text)
    assert [word for word, mark in zip(request.words, request.match(shown).whole, strict=True) if mark == 1] == matched


def test_a_control_is_named_by_its_own_label():
    switch, field = seen("switch", 340, 50), seen("field", 10, 125)
    screen = sight(
        seen("row", 10, 10, "Sound"), seen("row", 10, 50, "Backups"), switch, seen("text", 10, 100, "Email"), field
    )
    assert (screen.name_of(switch), screen.name_of(field)) == ("Backups", "Email")


def test_tabs_that_ocr_joined_come_apart():
    line = Line("All New", Box(0, 0, 160, 20), np.array([0, 10, 20, 30, 130, 140, 150, 160]))
    assert [(part.text, part.box.x1) for part in split_at_gaps(line)] == [("All", 0), ("New", 130)]


def test_a_quoted_piece_of_a_line_is_a_candidate_and_an_earlier_value_is_recalled(encoder):
    before = sight(seen("text", 10, 10, "Serial"), seen("text", 200, 10, "XK-204"))
    past = [Past(Action("PRESS", button="back"), "", before)]
    situation = situation_of(
        encoder, Request('Enter the serial and tap "terms"'), sight(seen("text", 0, 0, "Read the terms first")), past
    )
    assert situation.texts == ["Read the terms first", "terms", "back", "XK-204"] and len(situation.elements) == 2


def test_padding_changes_no_choice_and_an_empty_screen_gets_no_click(encoder):
    torch.manual_seed(0)
    reader = Reader(encoder.size).eval()
    screens = (sight(seen("button", 0, 0, "Save")), sight(*(seen("row", 0, 30 * at, f"Row {at}") for at in range(5))))
    small, large = (
        situation_of(encoder, Request(text), one, []).inputs
        for text, one in zip(("Save", "Open the last row"), screens, strict=True)
    )
    alone, padded = (reader.read(**batched(batch)).choices[0] for batch in ([small], [small, large]))
    torch.testing.assert_close(alone, padded[: len(alone)], atol=1e-4, rtol=1e-4)
    assert Chooser({"reader": reader}, encoder).next_action("Save", sight(), [])[0].type != "CLICK"


def test_an_outline_is_a_field_if_it_is_blank_or_written_in_from_its_left():
    image, boxes = Image.new("RGB", (400, 800), "white"), [Box(20, y, 380, y + 44) for y in (100, 200, 300)]
    for box in boxes:
        ImageDraw.Draw(image).rounded_rectangle(box, 6, outline="#ccc")
    texts = [seen("text", 30, 212, "Email"), seen("button", 180, 312, "Save")]
    for text in texts:
        ImageDraw.Draw(image).text(text.box[:2], text.text, "black", font_size=18)
    astray = Seen(Box(20, 80, 300, 110), seen("field", 0, 0).traits)
    fields = with_outlined_fields([astray], texts, image, lambda box: (astray.traits + texts[0].traits) / 2)
    assert [(one.role, one.box.iou(box) > 0.85) for one, box in zip(fields, boxes[:2], strict=True)] == [
        ("field", True)
    ] * 2


def test_the_adapted_encoder_learns_and_leaves_the_plain_one_as_it_was(encoder):
    before, head = encoder.embedded(["Save", "Open the last row"]).detach(), SenseHead(encoder.size)
    adapted = encoder.adapted(head)
    np.testing.assert_allclose(adapted.of_texts(["Save", "Open the last row"]), before, atol=2e-3)
    adapted.embedded(["Save"])[0, 0].backward()
    torch.optim.SGD(head.parameters(), 10).step()
    assert not torch.allclose(adapted.embedded(["Save"])[0], before[0], atol=1e-3)
    torch.testing.assert_close(encoder.embedded(["Save", "Open the last row"]), before)


def test_an_icon_fits_by_its_second_guess_too_and_a_switch_by_its_label(encoder):
    icon, label, switch = seen("icon", 300, 300), seen("row", 10, 50, "Save"), seen("switch", 340, 50)
    icon.guesses = {"Menu": 0.6, "Open": 0.4}
    screen = sight(label, switch, icon)
    assert fitness(encoder, "Open icon", [icon], screen)[0] > 0.93
    assert fitness(encoder, "Save", [label, switch], screen) == pytest.approx([1, 1], abs=0.01)
