"""What is not computed again, and that the answers stay the same."""

import json
import os
import subprocess
import sys

import pytest
import torch
from PIL import Image, ImageDraw, ImageFont

import uihawk
from processing_uihawk import Box, find_label, ocr
from tests import tiny
from uihawk.loading import int8, rounded_cache


def labelled(*texts):
    image = Image.new("RGB", (400, 800), "white")
    for at, text in enumerate(texts):
        ImageDraw.Draw(image).text((200, 100 + 200 * at), text, "black", ImageFont.load_default(30), anchor="mm")
    return image


def test_only_the_tile_that_changed_is_encoded(model, processor):
    before, tiles = tiny.screen(), []
    after = before.copy()
    after.paste("black", (10, 170, 60, 190))
    agent, fresh = (uihawk.Agent(model, processor, ocr=False) for _ in range(2))
    agent.ground(before, "Save")
    vision = model.model.history_encoder.vision_model
    with vision.register_forward_hook(lambda module, inputs, output: tiles.append(len(output.last_hidden_state))):
        found = agent.ground(after, "Save")
    alone = fresh.ground(after, "Save")
    assert (tiles, found.box, found.score) == ([1], alone.box, pytest.approx(alone.score, abs=1e-5))


def test_only_the_line_that_changed_is_recognized(monkeypatch):
    crops, alone, reader = [], ocr._alone, ocr.TextReader()
    reader.read(labelled("Orders", "Wallet", "Help"))
    monkeypatch.setattr(ocr, "_alone", lambda *arguments: crops.append(1) or alone(*arguments))
    again = reader.read(labelled("Orders", "Wallet", "Logout"))
    assert len(crops) < 3 and [line.text for line in again] == ["Orders", "Wallet", "Logout"]
    assert again == ocr.TextReader().read(labelled("Orders", "Wallet", "Logout"))


def test_a_sole_label_is_found_with_its_button():
    image = labelled("Pay now", "Delete", "Delete")
    ImageDraw.Draw(image).rectangle((60, 62, 340, 138), outline="blue", width=3)
    assert find_label(image, "pay now!").iou(Box(60, 62, 340, 138)) > 0.85
    assert find_label(image, "Delete") is find_label(image, "Pay") is None


@pytest.mark.slow
def test_the_command_finds_a_label_without_torch(tmp_path):
    labelled("Checkout").save(tmp_path / "screen.png")
    program = "import sys; from cli_uihawk.main import main; main(sys.argv[1:]); assert 'torch' not in sys.modules"
    command = [sys.executable, "-c", program, "ground", tmp_path / "screen.png", "checkout", "--json"]
    result = json.loads(subprocess.check_output(command))
    assert result["found"] and Box(*result["box"]).contains((200, 100))


@pytest.mark.skipif(not int8.int8_is_faster(torch.device(tiny.DEVICE)), reason="int8 is not used here")
def test_rounded_weights_are_kept_until_they_or_their_source_change(model, processor, tmp_path, monkeypatch):
    model.save_pretrained(tmp_path / "model")
    processor.save_pretrained(tmp_path / "model")
    monkeypatch.setattr(rounded_cache, "FOLDER", tmp_path / "cache")
    monkeypatch.setattr(int8, "_SMALLEST_STORED", 1)
    rounded, calls = int8._rounded, []
    monkeypatch.setattr(int8, "_rounded", lambda *arguments: calls.append(1) or rounded(*arguments))

    def answer():
        calls.clear()
        return uihawk.Agent.from_pretrained(tmp_path / "model", ocr=False).ground(tiny.screen(), "Save"), len(calls)

    found, count = answer()
    assert count and answer() == (found, 0)
    cut, flipped, *_ = sorted((tmp_path / "cache").glob("*/*"))
    cut.write_bytes(cut.read_bytes()[:50])
    flipped.write_bytes(flipped.read_bytes()[:-1] + bytes([flipped.read_bytes()[-1] ^ 1]))
    assert (answer(), answer()) == ((found, 2), (found, 0))
    for stamp in range(4):
        os.utime(tmp_path / "model/model.safetensors", (stamp, stamp))
        assert answer() == (found, count)
    assert len(list((tmp_path / "cache").iterdir())) == 3
