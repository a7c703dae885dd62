"""Queries for things that a screen does not show, borrowed from other screens."""

import math
import random
import re
from collections import defaultdict

from datasets import Dataset

from processing_uihawk.ocr import is_chinese

_TRIES = 20
_WORD = re.compile(r"[a-z]{4,}|[\u3400-\u9fff]")


def with_absent_queries(screens: Dataset, share: float, seed: int = 0) -> Dataset:
    """Give each row of `grounding_screens` `share` times as many queries again, whose boxes are NaN."""
    rng, rows = random.Random(seed), screens.to_list()
    # Queries that name one box on any screen are taken to mean the same on all.
    synonyms: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        by_box = defaultdict(set)
        for query, box in zip(row["queries"], row["boxes"], strict=True):
            by_box[tuple(box)].add(query.casefold())
        for names in by_box.values():
            for name in names:
                synonyms[name] |= names
    borrowed = [query for row in rows for query in row["queries"]]
    for row in rows:
        shown = {name for query in row["queries"] for name in synonyms[query.casefold()]}
        words, chinese = set(_WORD.findall(" ".join(row["queries"]).casefold())), any(map(is_chinese, row["queries"]))
        count = round(share * len(row["queries"]))
        candidates = dict.fromkeys(rng.choices(borrowed, k=_TRIES * count))
        absent = [
            query
            for query in candidates
            # In the screen's language, or the script alone would tell.
            if is_chinese(query) == chinese
            and not synonyms[query.casefold()] & shown
            and not _mostly_among(query, words)
        ][:count]
        row.update(queries=row["queries"] + absent, boxes=row["boxes"] + [[math.nan] * 4] * len(absent))
    return Dataset.from_list(rows)


def _mostly_among(query: str, words: set[str]) -> bool:
    own = set(_WORD.findall(query.casefold()))
    return 2 * len(own & words) >= len(own) > 0
