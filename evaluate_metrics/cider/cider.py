"""CIDEr-D, as the COCO caption scorer computes it, without Java."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import evaluate

from evaluate_metrics.common import TEXTS_WITH_REFERENCES, as_lists, metric_info, percent
from evaluate_metrics.tokens import caption_words

_ORDERS = (1, 2, 3, 4)
_SIGMA = 6.0
Grams = Counter[tuple[str, ...]]


def _grams(words: list[str], order: int) -> Grams:
    return Counter(zip(*(words[start:] for start in range(order)), strict=False))


def cider_scores(
    predictions: Sequence[str], references: Sequence[Sequence[str]], split: Callable[[str], list[str]] = caption_words
) -> list[float]:
    """Each sample's score, from 0 to 10. An n-gram weighs by its rarity among all of `references`."""
    truths = [[split(text) for text in texts] for texts in references]
    samples_with = Counter(
        gram for texts in truths for gram in {gram for words in texts for n in _ORDERS for gram in _grams(words, n)}
    )

    def weighed(words: list[str], order: int) -> dict[tuple[str, ...], float]:
        grams = _grams(words, order)
        return {gram: count * math.log(len(truths) / max(samples_with[gram], 1)) for gram, count in grams.items()}

    def similarity(words: list[str], truth: list[str], order: int) -> float:
        found, wanted = weighed(words, order), weighed(truth, order)
        shared = sum(min(weight, wanted[gram]) * wanted[gram] for gram, weight in found.items() if gram in wanted)
        if not shared:
            return 0.0
        length_penalty = math.exp(-((len(words) - len(truth)) ** 2) / (2 * _SIGMA**2))
        return length_penalty * shared / (math.hypot(*found.values()) * math.hypot(*wanted.values()))

    return [
        10 * sum(similarity(words, truth, n) for truth in texts for n in _ORDERS) / (len(texts) * len(_ORDERS))
        for words, texts in zip(map(split, predictions), truths, strict=True)
    ]


class Cider(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return metric_info(__doc__, TEXTS_WITH_REFERENCES)

    def _compute(
        self, predictions: list[str], references: list[Any], tokenized: bool = False, per_sample: bool = False
    ) -> dict[str, Any]:
        scores = cider_scores(predictions, as_lists(references), str.split if tokenized else caption_words)
        result: dict[str, Any] = {"cider": percent(scores)}
        if per_sample:
            result["per_sample"] = [{"cider": 100 * score} for score in scores]
        return result
