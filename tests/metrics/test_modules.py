import ast
import re
from pathlib import Path

import pytest

import evaluate_metrics
from evaluate_metrics.tokens import answer_words, caption_words
from processing_uihawk import Box, InputError

BUTTON = "CLICK(bbox=[100, 100, 200, 150])"


@pytest.mark.parametrize("name", sorted(set(evaluate_metrics.NAMES) - {"summary_judge"}))
def test_the_card_shows_what_its_example_returns(name, metric):
    card = (Path(evaluate_metrics.path(name)) / "README.md").read_text("utf-8")
    call, key, shown = re.search(r"(metric\.compute\(.*?\))(?:\[\"(\w+)\"\])?\n# (.*?)\n```", card, re.DOTALL).groups()
    arguments = {item.arg: ast.literal_eval(item.value) for item in ast.parse(call, mode="eval").body.keywords}
    result = metric(name).compute(**arguments)
    assert (result[key] if key else result) == pytest.approx(ast.literal_eval(shown))


def test_grounding_at_any_threshold(metric):
    given = {"predictions": [Box(0, 0, 10, 4), [], [20, 20, 30, 30], [9, 9, 1, 1]], "references": [[0, 0, 10, 10]] * 4}
    assert metric("ui_grounding").compute(**given) == {"accuracy": 0, "click_accuracy": 25, "unparsable": 2}
    assert metric("ui_grounding").compute(**given, iou_threshold=0.4)["accuracy"] == 25
    with pytest.raises(InputError, match="IoU threshold"):
        metric("ui_grounding").compute(**given, iou_threshold=50)


@pytest.mark.parametrize(
    ("prediction", "references", "f1"),
    [
        ("<no answer>", ["5", "<no answer>"], 100),
        ("<no answer>", ["no answer"], 0),
        ("no answer", ["<no answer>"], 0),
        ("", ["5"], 0),
        ("“北京”，Wi-Fi。", ["北京 wifi"], 100),
        ("Inbox", "the inbox", 100),
    ],
)
def test_screen_qa(metric, prediction, references, f1):
    assert metric("screen_qa").compute(predictions=[prediction], references=[references])["f1"] == f1


def test_words():
    assert answer_words("打开 the QQ音乐！") == ["打", "开", "qq", "音", "乐"]
    assert " ".join(caption_words("Don't pay $2.50 (Tom's, 9:30 a.m.)? 好。")) == (
        "do n't pay $ 2.50 -lrb- tom 's 9:30 a.m. -rrb- 好"
    )


def test_cider_weighs_by_the_corpus_and_reads_chinese(metric):
    texts = ["打开设置页面。", "分享给好友"]
    assert metric("cider").compute(predictions=texts, references=texts)["cider"] == pytest.approx(1000)
    assert metric("cider").compute(predictions=texts[:1], references=texts[:1])["cider"] == 0


@pytest.mark.parametrize(
    ("prediction", "reference", "by_paper", "by_odyssey"),
    [
        ("CLICK(point=[200, 150])", BUTTON, 100, 100),
        ("CLICK(bbox=[0, 0, 300, 250])", BUTTON, 100, 100),
        ("CLICK(point=[150, 390])", BUTTON, 0, 100),
        ("CLICK(point=[300, 125])", BUTTON, 0, 0),
        ("CLICK(point=[5, 5])", "CLICK(point=[5, 5])", None, 100),
        ('TYPE(text="")', 'TYPE(text="tea")', 0, 100),
        ('TYPE(text="奶茶")', 'TYPE(text="绿茶")', 100, 100),
        ('DONE(status="impossible")', 'DONE(status="complete")', 100, 0),
        ('PRESS(button="home")', 'PRESS(button="back")', 0, 0),
        ("__import__('os').abort()", BUTTON, 0, 0),
    ],
)
def test_the_two_rules(metric, prediction, reference, by_paper, by_odyssey):
    given = {"predictions": [prediction], "references": [reference], "image_sizes": [[1000, 2000]]}
    scores = [metric("action_matching").compute(**given, rule=rule) for rule in ("paper", "gui_odyssey")]
    assert [score["action_matching"] for score in scores] == [by_paper, by_odyssey]


def test_actions_are_pooled_and_grouped(metric):
    back = 'PRESS(button="back")'
    result = metric("action_matching").compute(
        predictions=[BUTTON, back, "tap it", back, BUTTON],
        references=[BUTTON, back, BUTTON, back, "CLICK(point=[1, 1])"],
        categories=["shop", "shop", "shop", "tool", "tool"],
        episode_ids=[0, 0, 1, 2, 2],
    )
    assert result.pop("per_category") == pytest.approx({"shop": 200 / 3, "tool": 100})
    assert result.pop("per_type") == {"CLICK": 50, "PRESS": 100}
    counts = {"steps": 4, "unparsable": 1, "clicks_without_box": 1, "episodes_not_judged": 1}
    figures = {"action_matching": 75, "click_accuracy": 50, "category_mean": 250 / 3, "episode_success": 50}
    assert result == pytest.approx(counts | figures)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rule": "gui_odyssey"}, "needs `image_sizes`"),
        ({"rule": "x"}, "one of paper"),
        ({"categories": []}, "0 `categ"),
    ],
)
def test_bad_options(metric, options, cause):
    with pytest.raises(InputError, match=cause):
        metric("action_matching").compute(predictions=[BUTTON], references=[BUTTON], **options)
