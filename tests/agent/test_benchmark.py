import pytest

import uihawk
from tests.tiny import screen
from uihawk import benchmark


def test_stock_gets_the_same_screens_and_output_length_and_every_step_a_new_screen(model, processor, monkeypatch):
    asked, encoded = [], []

    def stock(images, instruction, length, **options):
        asked.append((len(images), length, options))
        return 1.0

    monkeypatch.setattr(benchmark, "_stock", lambda agent: stock)
    agent, screens = uihawk.Agent(model, processor, ocr=False), [screen(seed) for seed in range(5)]
    with model.model.history_encoder.vision_model.register_forward_hook(lambda *_: encoded.append(1)):
        figures = benchmark.benchmark(agent, screens, "Go", steps=9)
    length = int(figures["action"].split()[1])
    assert asked == [(2 + 5, length, {"do_image_splitting": False})] * 3 + [(5, length, {})]
    assert len(encoded) >= 2 * (9 + 3)  # tiles and thumbnail
    assert figures["speedup_over_default"] == pytest.approx(1 / figures["step"])
    with pytest.raises(uihawk.InputError, match="5 screenshots"):
        benchmark.benchmark(agent, screens[:2], "Go")


@pytest.mark.parametrize("steps", [10, 12, 30, 33])
def test_late_steps_are_compared_with_early_ones_on_the_same_screens(steps):
    times = [(step % 5 + 1.0) * (2 if step >= 9 else 1) for step in range(steps)]
    assert benchmark._late_over_early(times) == 2
    assert benchmark._late_over_early(times[:9]) is None
