import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import uihawk
from processing_uihawk import Box, Element
from processing_uihawk.ocr import TextReader
from uihawk.models.screen_model import FOUND
from uihawk.reading.choosing import Pointed
from uihawk.reading.letter_rules import fuse
from uihawk.reading.meaning import SentenceEncoder

SIZE = (400, 800)
ICON = Box(350, 0, 400, 50)
LINES = [
    Element("TEXT", Box(10, 100, 110, 120), "Wi-Fi"),
    Element("TEXT", Box(10, 200, 110, 220), "Delete"),
    Element("TEXT", Box(10, 300, 110, 320), "Delete"),
    Element("TEXT", Box(0, 400, 400, 420), "推荐关注热榜视频"),
    Element("TEXT", Box(10, 500, 300, 520), "Your changes will be lost"),
    Element("TEXT", Box(10, 524, 200, 544), "if you leave now."),
    Element("TEXT", Box(10, 600, 300, 620), "Search for a nearby shop"),
]


def fusion(query, head_box=ICON, score=0.9, closeness=(), element=ICON, on_first_line=0.0):
    heatmap = np.zeros((80, 40))
    heatmap[int(LINES[0].box.center[1] / 10), int(LINES[0].box.center[0] / 10)] = on_first_line
    x, y = head_box.center
    heatmap[int(y / 10), int(x / 10)] = score
    head = Pointed(head_box, score, heatmap, np.broadcast_to(np.array(element, float), (80, 40, 4)))
    return fuse(query, head, LINES, SIZE, closeness)


def fused(*arguments, **options):
    return fusion(*arguments, **options).box


@pytest.mark.parametrize(
    ("query", "box"),
    [
        ("wifi", LINES[0].box),
        ("热榜", Box(200, 400, 300, 420)),
        ("Your changes will be lost if you leave now", Box(10, 500, 300, 544)),
    ],
)
def test_matching_text_overrules_the_head(query, box):
    assert fused(query).iou(box) > 0.85


@pytest.mark.parametrize("query", ["Search", "More options", "arch", "…"])
def test_weak_matches_leave_a_confident_head_alone(query):
    assert fused(query) == ICON


def test_the_head_chooses_between_equal_texts_and_keeps_its_touch_target():
    button = Box(0, 290, 130, 330)
    assert fused("Delete", button) == button


def test_text_that_the_head_missed_gets_the_element_around_it():
    button = Box(0, 90, 130, 130)
    assert fused("wifi", element=button) == button


def test_a_line_that_is_close_in_meaning_wins_over_an_unsure_head_only():
    closeness = [0.6, *[0.1] * 6]
    assert fused("get online", score=0.2, closeness=closeness, on_first_line=0.1).contains(LINES[0].box.center)
    assert fused("get online", score=0.9, closeness=closeness, on_first_line=0.1) == ICON


def test_a_faint_likeness_does_not_win_just_because_the_head_is_unsure():
    assert fused("get online", score=0.02, closeness=[0.6, *[0.1] * 6]) == ICON


def test_a_query_that_nothing_matches_keeps_a_low_score():
    assert fusion("Boarding pass", score=0.02, closeness=[0.25] * 7).score < FOUND < fusion("wifi", score=0.02).score


def test_a_sentence_encoder_that_is_not_to_be_had_is_a_warning(tmp_path):
    with pytest.warns(UserWarning, match="only letters are matched"):
        assert SentenceEncoder(str(tmp_path / "absent"), "cpu").closeness("Keep", ["Save"]) == []


def test_one_line_is_read_without_the_rest_of_the_screen():
    image, reader = Image.new("RGB", SIZE, "white"), TextReader()
    ImageDraw.Draw(image).text((200, 600), "Checkout", "black", ImageFont.load_default(30), anchor="mm")
    assert reader.read_line(image, Box(120, 580, 280, 620)) == "Checkout"
    assert reader.read_line(image, Box(120, 580, 121, 581)) == ""
    assert [line.text for line in reader.read(image)] == ["Checkout"]


def test_the_agent_reads_a_screen_once_and_finds_its_text(model, processor, monkeypatch):
    image = Image.new("RGB", SIZE, "white")
    ImageDraw.Draw(image).text((200, 600), "Checkout", "navy", ImageFont.load_default(30), anchor="mm")
    reads, read = [], TextReader.lines
    monkeypatch.setattr(TextReader, "lines", lambda *arguments: reads.append(1) or read(*arguments))
    agent = uihawk.Agent(model, processor)
    for query in ("checkout", "Check out!"):
        assert Box(130, 580, 270, 620).contains(agent.ground(image, query).point)
    assert len(reads) == 1


@pytest.mark.parametrize("size", [(64, 64), (1, 1), (3000, 2)])
def test_a_blank_or_tiny_image_has_no_lines(size):
    assert TextReader().read(Image.new("RGB", size, "white")) == []
