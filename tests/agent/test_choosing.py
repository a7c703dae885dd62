"""Answers, summaries and edits that the reader chooses, on screens of any number of elements."""

import pytest
import torch
from transformers import AutoModelForImageTextToText, AutoProcessor

import uihawk
from modeling_uihawk.reader import COMPLETE
from processing_uihawk.prompts import FIXED_ACTIONS
from tests import tiny
from tests.tiny import assistant, encode, listed
from uihawk.training.muon import Muon

SWITCH = {"box": [300, 100, 360, 130], "role": "switch", "checked": True}
SHOWN = [*listed("Sync", "Version 2.4", "余额：¥35.20", role="text"), SWITCH]


def asking(task, text, elements=SHOWN):
    screen = {"type": "image", "size": [400, 60 * len(elements) + 800], "elements": elements}
    return {"role": "user", "content": [screen, {"type": "text", "text": text, "task": task}]}


@pytest.fixture
def pair(tiny_reader):
    return [kind.from_pretrained(tiny_reader) for kind in (AutoModelForImageTextToText, AutoProcessor)]


def taught(model, processor, chats, steps=60):
    """What the model answers once it has been trained on each conversation's last turn."""
    model.to(tiny.DEVICE).requires_grad_(False)
    for head in ("reader", "purposes"):
        model.reading[head].requires_grad_(True)
    optimizer, requests = Muon(model.parameters(), 0.01, 0), encode(processor, chats, prompt=False)["requests"]
    for _ in range(steps):
        model(requests=requests).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    inputs = encode(processor, [chat[:-1] for chat in chats])
    return processor.batch_decode(model.generate(**inputs)[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True)


def test_ordinary_samples_teach_every_kind_of_answer(pair):
    answers = {
        "Which version is it?": "2.4",
        "还剩多少余额？": "¥35.20",
        "Is Sync on?": "Yes",
        "同步关了吗？": "否",
        "How many lines are there?": "3",
        "Who wrote it?": "The screen does not say.",
    }
    chats = [[asking("ask", question), assistant(answer)] for question, answer in answers.items()]
    assert taught(*pair, chats) == list(answers.values())


def test_a_summary_is_in_the_screens_language(pair):
    screens = {
        'A screen for changing settings, titled "Options".': listed("Options", role="title"),
        "用于点餐的页面。": listed("宫保鸡丁", "去结算"),
    }
    chats = [[asking("summarize", "", elements), assistant(summary)] for summary, elements in screens.items()]
    assert taught(*pair, chats) == list(screens)


def test_it_presses_enter_and_replaces_text_but_never_at_the_first_step(pair):
    first, click, edit = (
        asking("navigate", "Call it Tea"),
        assistant("CLICK(point=[30, 110])"),
        'TYPE(text="Tea", replace=true)',
    )
    typed = [first, click, asking("navigate", ""), assistant(edit)]
    chats = [typed, [*typed, asking("navigate", ""), assistant('PRESS(button="enter")')], [first, assistant(edit)]]
    assert taught(*pair, chats) == [edit, 'PRESS(button="enter")', 'TYPE(text="Tea")']


def test_an_element_past_the_readers_length_is_chosen_too(pair):
    model, processor = pair
    processor.max_elements, elements = 8, listed(*(f"Item {number}" for number in range(100, 130)))
    firsts = (asking("navigate", f"Tap Item {100 + at}", elements[:8]) for at in range(8))
    chats = [[first, assistant(f"CLICK(bbox={one['box']})")] for first, one in zip(firsts, elements, strict=False)]
    taught(model, processor, chats, 30)
    inputs = encode(processor, [asking("navigate", "Tap Item 127", elements)])
    (answer,) = model.generate(**inputs, return_dict_in_generate=True).answers
    assert answer.target == "Item 127"


def test_finding_and_acting_never_run_the_base(tiny_reader):
    agent, image = uihawk.Agent.from_pretrained(tiny_reader), uihawk.EXAMPLE_SCREENS / "form_1.jpg"
    for part in (agent.model.model.history_encoder.vision_model, agent.model.model.language_model.layers[0].mlp):
        part.register_forward_pre_hook(lambda *_: pytest.fail("The base ran."))
    assert agent.ground(image, "the way back").heatmap.sum() == pytest.approx(1, abs=0.01)
    assert agent.navigate("Go on").step(image).type


def test_too_many_elements_are_refused(tiny_reader):
    elements = [{"box": [0, 0, 9, 9], "text": "Row"}] * 4001
    with pytest.raises(uihawk.InputError, match="limit of 4,000 elements"):
        uihawk.Agent.from_pretrained(tiny_reader).navigate("Go").step(tiny.screen(), elements=elements)


def test_muon_moves_a_matrix_equally_in_every_direction():
    weight = torch.nn.Parameter(torch.zeros(32, 64))
    weight.grad = torch.randn(32, 64, generator=torch.Generator().manual_seed(0)) * torch.logspace(0, 1.5, 32)[:, None]
    Muon([weight], 1.0, 0).step()
    assert torch.linalg.cond(weight.detach()) < 2


@pytest.mark.parametrize(("role", "ends"), [("row", False), ("field", True)])
def test_typing_that_no_field_took_does_not_complete_a_goal(tiny_reader, role, ends):
    agent = uihawk.Agent.from_pretrained(tiny_reader)
    agent.model.reading["reader"].other.bias.data[COMPLETE] = 100
    shown = [uihawk.Element("TEXT", uihawk.Box(0, 0, 60, 15), "Mail", role=role, path=(1, 2))]
    episode = agent.navigate("Write to Ada")
    episode.record(tiny.screen(), 'TYPE(text="Ada")', elements=shown)
    assert (episode.step(tiny.screen(), elements=shown).status == "complete") == ends


def test_a_click_that_led_nowhere_is_not_made_again(tiny_reader):
    agent = uihawk.Agent.from_pretrained(tiny_reader)
    agent.model.config.repeat_penalty = 100
    agent.model.reading["reader"].other.bias.data.fill_(-100)  # so that it always clicks
    mail, maps, empty = (
        uihawk.Element("TEXT", uihawk.Box(0, 20 * at, 60, 20 * at + 15), text, role="row", path=(1, 2 + at))
        for at, text in enumerate(["Mail", "Maps", "Nothing here"])
    )
    for tried, other in ((mail, maps), (maps, mail)):
        episode = agent.navigate("Find the thing")
        episode.record(tiny.screen(), f"CLICK(bbox={tried.box})", elements=[mail, maps])
        episode.record(tiny.screen(), 'PRESS(button="back")', elements=[empty])
        assert episode.step(tiny.screen(), elements=[mail, maps]).bbox == other.box


def leaning(checkpoint, **logits):
    """An agent whose reader gives these logits to the actions that have no target, whatever it sees."""
    agent = uihawk.Agent.from_pretrained(checkpoint)
    other = agent.model.reading["reader"].other
    other.weight.data.zero_()
    other.bias.data.fill_(-100)
    for name, logit in logits.items():
        other.bias.data[next(at for at, action in enumerate(FIXED_ACTIONS) if f'"{name}"' in action)] = logit
    return agent


def test_a_scroll_that_moved_nothing_gives_way_to_the_next_best_action(tiny_reader):
    episode = leaning(tiny_reader, up=50, back=49).navigate("Find the thing")
    actions = [str(episode.step(tiny.screen(), elements=listed(text))) for text in ("Top", "End", "End")]
    assert actions == ['SCROLL(direction="up")', 'SCROLL(direction="up")', 'PRESS(button="back")']


@pytest.mark.parametrize(("least", "status"), [(0.5, "complete"), (0.9, "impossible")])
def test_it_says_complete_only_when_it_is_sure_enough(tiny_reader, least, status):
    agent = leaning(tiny_reader, complete=50, impossible=49)
    agent.model.config.least_completion = least
    assert agent.navigate("Find the thing").step(tiny.screen(), elements=listed("End")).status == status
