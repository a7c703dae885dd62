import struct

import pytest

import uihawk
from tests.tiny import screen
from uihawk import benchmark
from uihawk.timing.llama_cpp import LlamaCpp


def test_stock_gets_the_same_screens_and_output_length_and_every_step_a_new_screen(model, processor, monkeypatch):
    asked, encoded = [], []

    def stock(images, instruction, length, **options):
        asked.append((len(images), length, options))
        return 1.0

    monkeypatch.setattr(benchmark, "_stock", lambda agent: stock)
    agent, screens = uihawk.Agent(model, processor, ocr=False), [screen(seed) for seed in range(5)]
    with model.model.history_encoder.vision_model.register_forward_hook(lambda *_: encoded.append(1)):
        figures = benchmark.benchmark(agent, screens, "Go", steps=9, recorded=screens + screens[-1:])
    length = int(figures["action"].split()[1])
    assert asked == [*((count, length, {"do_image_splitting": False}) for count in (2, 2, 2 + 5)), (5, length, {})]
    assert len(encoded) >= 2 * (9 + 3)  # tiles and thumbnail
    assert figures["speedup_over_default"] == pytest.approx(1 / figures["step"])
    assert figures["speedup_of_recorded_step"] == pytest.approx(1 / figures["recorded_step"])
    assert {"tower_share_of_matmul_rate", "prefill_share_of_matmul_rate"} <= set(figures)
    with pytest.raises(uihawk.InputError, match="5 screenshots"):
        benchmark.benchmark(agent, screens[:2], "Go")


@pytest.mark.parametrize("steps", [10, 12, 30, 33])
def test_late_steps_are_compared_with_early_ones_on_the_same_screens(steps):
    times = [(step % 5 + 1.0) * (2 if step >= 9 else 1) for step in range(steps)]
    assert benchmark._late_over_early(times) == 2
    assert benchmark._late_over_early(times[:9]) is None


def test_llama_cpp_gets_a_copy_of_its_projector_that_tiles_at_our_size(tmp_path):
    def content(side):
        return b"GGUF...clip.vision.preproc_image_size" + struct.pack("<II", 4, side) + b"weights"

    (given := tmp_path / "given.gguf").write_bytes(content(2048))
    rival = LlamaCpp("llama-server", given, given)
    assert (rival._projector_for(512, tmp_path).read_bytes(), given.read_bytes()) == (content(512), content(2048))
    given.write_bytes(b"GGUF")
    with pytest.raises(uihawk.InputError, match="not the projector"):
        rival._projector_for(512, tmp_path)
