"""Figures with their counts and 95% confidence intervals, on the paper's scale."""

import math
from collections.abc import Iterable
from typing import TypedDict

import numpy as np

_Z = 1.959964
_RESAMPLES = 1000


class Figure(TypedDict):
    value: float | None  # None where there is nothing to score
    count: int
    interval: list[float] | None


def share(verdicts: Iterable[bool | float]) -> Figure:
    """A percentage, with Wilson's interval."""
    values = list(verdicts)
    if not values:
        return Figure(value=None, count=0, interval=None)
    count, rate = len(values), sum(values) / len(values)
    middle = rate + _Z**2 / (2 * count)
    half = _Z * math.sqrt(rate * (1 - rate) / count + _Z**2 / (4 * count**2))
    ends = [min(max(100 * end / (1 + _Z**2 / count), 0), 100) for end in (middle - half, middle + half)]
    return Figure(value=100 * rate, count=count, interval=ends)


def mean(scores: Iterable[float]) -> Figure:
    """100 times the mean, with a seeded bootstrap's interval."""
    values = 100 * np.array(list(scores), np.float64)
    if len(values) < 2:
        return Figure(value=float(values[0]) if len(values) else None, count=len(values), interval=None)
    rng = np.random.default_rng(0)
    means = [rng.choice(values, len(values)).mean() for _ in range(_RESAMPLES)]
    return Figure(value=float(values.mean()), count=len(values), interval=np.percentile(means, [2.5, 97.5]).tolist())
