import pytest
import torch
from PIL import ImageOps

import uihawk
from processing_uihawk import Box, Element
from processing_uihawk.ocr import TextReader
from tests.tiny import assemble, prefer, screen
from uihawk.models.checkpoint import Written
from uihawk.models.smol import SmolModel

LINE = Element("TEXT", Box(10, 100, 80, 120), "Checkout")


@pytest.fixture
def agent(tiny_base, monkeypatch):
    """Its language model always clicks on gibberish, and its head finds nothing."""
    model, processor = assemble(tiny_base)
    model.box_head.presence.judge[-1].bias.data.fill_(-20)
    monkeypatch.setattr("uihawk.models.smol.lines_on", lambda _: [LINE])
    monkeypatch.setattr(TextReader, "read_line", lambda *_: "")
    with prefer(model, processor, "CLICK:"):
        yield uihawk.Agent(model, processor)


def second_step(agent):
    episode = agent.navigate("Go")
    episode.record(screen(1), 'PRESS(button="home")')
    return episode.step(screen())


def test_found_follows_the_score(agent):
    assert agent.ground(screen(), "Checkout").found
    assert not agent.ground(screen(), "Boarding pass").found


def test_a_first_click_on_nothing_falls_back_on_the_instruction(agent):
    assert agent.navigate("tap Checkout").step(screen()).bbox.contains(LINE.box.center)


def test_a_later_click_on_nothing_becomes_a_scroll_or_giving_up(agent):
    assert str(second_step(agent)).startswith(("SCROLL", 'DONE(status="impossible")'))
    assert second_step(uihawk.Agent(agent.model, agent.processor, ocr=False)).type == "CLICK"


def test_a_second_choice_reads_one_token_of_the_prompt_again_and_comes_out_the_same(agent, monkeypatch):
    def logits_and_long_passes():
        lengths, logits = [], []
        with (
            agent.model.lm_head.register_forward_hook(lambda _, __, output: logits.append(output[0, -1].clone())),
            agent.model.model.register_forward_hook(lambda _, __, output: lengths.append(output[0].shape[1])),
        ):
            second_step(agent)
        return torch.stack(logits), sum(length > 1 for length in lengths)

    logits, long_passes = logits_and_long_passes()
    monkeypatch.setattr(Written, "rewound", lambda *_: None)
    from_scratch = logits_and_long_passes()
    torch.testing.assert_close(logits, from_scratch[0], atol=1e-4, rtol=1e-4)
    assert (long_passes, from_scratch[1]) == (1, 2)


def test_a_target_that_is_read_back_spares_reading_the_screen(agent, monkeypatch):
    episode = uihawk.Agent(agent.model, agent.processor, ocr=False).navigate("Go")
    expected = episode.step(screen())
    monkeypatch.setattr(TextReader, "read_line", lambda *_: episode.targets[0])
    monkeypatch.delattr("uihawk.models.smol.lines_on")
    assert agent.navigate("Go").step(screen()) == expected


def test_the_last_click_is_repeated_only_on_another_screen(agent, monkeypatch):
    monkeypatch.setattr(SmolModel, "_checked", lambda *_: (LINE.box, 1.0))
    actions = []
    for before in (screen(), ImageOps.invert(screen())):
        episode = agent.navigate("Go")
        episode.record(before, f"CLICK(bbox={LINE.box})")
        actions.append(episode.step(screen()).type)
    assert actions[0] != "CLICK" == actions[1]


def test_a_question_is_not_answered_with_an_action(agent, monkeypatch):
    def generate(self, screen, prompt, begin_suppress_tokens=()):
        answers = [self.processor.tokenizer.encode(text) for text in (" CLICK: Price", 'TYPE(text="5")', "Five")]
        return Written(next(tokens for tokens in answers if tokens[0] not in begin_suppress_tokens), None)

    monkeypatch.setattr(SmolModel, "_generate", generate)
    assert agent.ask(screen(), "How much?") == "Five"


def test_chinese_in_a_region_is_read_by_ocr(agent, monkeypatch):
    monkeypatch.setattr("uihawk.models.smol.lines_on", lambda _: [Element("TEXT", LINE.box, "修改密码")])
    assert agent.refer(screen(), [5, 95, 85, 125]) == "修改密码"
    assert agent.refer(screen(), [5, 5, 85, 25]) != "修改密码"
