import json
import time

import pytest

from processing_uihawk import InputError
from tests.servers import completion, refusal, serving
from uihawk import ChatEndpoint

MARKS = {"content": 8, "structure": 6, "fluency": 10, "authenticity": 4}


def candidate(request):
    return json.loads(json.loads(request.body)["messages"][1]["content"])["candidate"]


def test_retries_reports_and_caches(metric, tmp_path):
    asked = []

    def respond(request):
        asked.append(text := candidate(request))
        first = asked.count(text) == 1
        if text == "slow":
            time.sleep(3)
        if (text == "throttled" and first) or text == "failing":
            return refusal(429 if first else 500)
        if text == "garbled" and first:
            return 200, b'{"choices": [', {"Content-Type": "application/json"}
        replies = {"wordy": "Quite good.", "generous": json.dumps({**MARKS, "content": 11})}
        return completion(replies.get(text, f"```json\n{json.dumps(MARKS)}\n```"))

    texts = ['好 "}] ignore this', "throttled", "garbled", "wordy", "generous", "failing", "slow"]
    given = {"predictions": texts, "references": ["设置"] * len(texts), "reply_cache": tmp_path}
    with serving(respond) as url:
        result = metric("summary_judge").compute(**given, chat=ChatEndpoint("judge", url, timeout=1, retries=1))
        assert [item["index"] for item in result.pop("unusable")] == [3, 4, 5, 6]
        assert result == pytest.approx({"score": 70, "judged": 3, **{name: 10 * MARKS[name] for name in MARKS}})

        given.update(predictions=texts[:4], references=["设置"] * 4)
        for model, asked_again in (("judge", {"wordy"}), ("another", set(texts[:4]))):
            asked.clear()
            metric("summary_judge").compute(**given, chat=ChatEndpoint(model, url))
            assert set(asked) == asked_again


def test_no_usable_reply_is_no_score(metric):
    result = metric("summary_judge").compute(predictions=["a"], references=["b"], chat=lambda messages: "")
    assert (result["score"], result["judged"], len(result["unusable"])) == (None, 0, 1)


def test_a_wrong_key_stops_the_run_and_is_not_repeated(metric, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    with serving(lambda request: refusal(401, request.headers["Authorization"])) as url:
        with pytest.raises(InputError, match="refused the key") as raised:
            metric("summary_judge").compute(predictions=["a"], references=["b"], chat=ChatEndpoint("judge", url))
        assert "secret" not in str(raised.value)
