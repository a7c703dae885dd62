"""ScreenQA's word F1 and exact match, against the best of several references."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import evaluate

from evaluate_metrics.common import TEXTS_WITH_REFERENCES, as_lists, metric_info, percent
from evaluate_metrics.tokens import answer_words

NO_ANSWER = "<no answer>"


class AnswerScore(NamedTuple):
    f1: float
    exact_match: float


def score_answer(prediction: str, references: Sequence[str]) -> AnswerScore:
    if prediction == NO_ANSWER:
        return AnswerScore(*[float(NO_ANSWER in references)] * 2)
    words = answer_words(prediction)
    truths = [answer_words(reference) for reference in references if reference != NO_ANSWER]
    return AnswerScore(max((_f1(words, truth) for truth in truths), default=0.0), float(words in truths))


def _f1(words: list[str], truth: list[str]) -> float:
    shared = (Counter(words) & Counter(truth)).total()
    return 2 * shared / (len(words) + len(truth)) if shared else 0.0


class ScreenQa(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metric_info(__doc__, TEXTS_WITH_REFERENCES)

    def _compute(self, predictions: list[str], references: list[Any], per_sample: bool = False) -> dict[str, Any]:
        scores = [score_answer(*pair) for pair in zip(predictions, as_lists(references), strict=True)]
        result: dict[str, Any] = {name: percent(getattr(row, name) for row in scores) for name in AnswerScore._fields}
        if per_sample:
            result["per_sample"] = [{name: 100 * value for name, value in row._asdict().items()} for row in scores]
        return result
