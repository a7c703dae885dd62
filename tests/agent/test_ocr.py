import pytest
from PIL import Image, ImageDraw, ImageFont

import uihawk
from processing_uihawk import Box
from processing_uihawk.ocr import TextReader

SIZE = (400, 800)


def test_the_agent_reads_a_screen_once_and_finds_its_text(tiny_reader, monkeypatch):
    image = Image.new("RGB", SIZE, "white")
    ImageDraw.Draw(image).text((200, 600), "Checkout", "navy", ImageFont.load_default(30), anchor="mm")
    reads, read = [], TextReader.lines
    monkeypatch.setattr(TextReader, "lines", lambda *arguments: reads.append(1) or read(*arguments))
    agent = uihawk.Agent.from_pretrained(tiny_reader)
    for query in ("checkout", "Check out!"):
        assert Box(130, 580, 270, 620).contains(agent.ground(image, query).point)
    assert len(reads) == 1


@pytest.mark.parametrize("size", [(64, 64), (1, 1), (3000, 2)])
def test_a_blank_or_tiny_image_has_no_lines(size):
    assert TextReader().read(Image.new("RGB", size, "white")) == []


@pytest.mark.parametrize("size", [(3840, 2160), (1000, 4000), (600, 22)], ids=["desktop", "long", "strip"])
def test_small_labels_are_read_once_each_at_any_size(size):
    image, places = Image.new("RGB", size, "white"), {}
    for at, y in enumerate(range(11, size[1], 67)):
        places[f"Order {1000 + at}"] = x, y = 60 + at * 331 % (size[0] - 120), y
        ImageDraw.Draw(image).text((x, y), f"Order {1000 + at}", "black", ImageFont.load_default(15), anchor="mm")
    lines = TextReader().read(image)
    assert len(lines) == len(places)
    assert sum(one.text in places and one.box.contains(places[one.text]) for one in lines) >= 0.9 * len(places)


def test_a_screen_past_the_limit_is_refused():
    with pytest.raises(uihawk.InputError, match="limit of 40 megapixels"):
        TextReader().read(Image.new("1", (7000, 6000)))
