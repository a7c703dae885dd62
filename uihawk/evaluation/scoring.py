"""Score one config's predictions with the metric that the paper uses for its task."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from dataset_scripts.schemas import EPISODE_TASK
from evaluate_metrics.action_matching.action_matching import (
    Match,
    click_notes,
    episode_verdicts,
    has_right_type,
    match_action,
    require_rule,
)
from evaluate_metrics.cider.cider import cider_scores
from evaluate_metrics.screen_qa.screen_qa import NO_ANSWER, score_answer
from evaluate_metrics.spaces import BOTH_FILES
from evaluate_metrics.summary_judge.summary_judge import ASPECTS, count_saved, judge_summaries
from evaluate_metrics.ui_grounding.ui_grounding import location_notes, place, require_threshold
from processing_uihawk.questions import UNSAID
from utils_uihawk.chat import Chat

from .cases import Case
from .groups import grouped_figures
from .intervals import Figure, mean, share

_BY_CLICK = ("screenspot", "cagui")  # the rules under which a point in the box is a hit
_WITH_TYPE_ACCURACY = ("android_control", "os_atlas", "cagui")
_POOR = 0.5  # an F1 or a CIDEr (of 10) under this goes on the page of misses


class Answered(NamedTuple):
    case: Case  # without its images
    prediction: str
    size: Sequence[int] = ()


@dataclass
class Scores:
    metrics: dict[str, Figure]
    misses: list[str]  # ids
    details: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # doubts about the coordinates
    reused: int = 0  # of the judge's replies


@dataclass
class Scorer:
    rule: str = "paper"
    iou_threshold: float = 0.5
    judge: Chat | None = None
    reply_cache: Path | None = None
    files: Collection[str] = BOTH_FILES  # the sides whose coordinates are the user's own

    def __post_init__(self) -> None:
        if self.rule != "screenspot":
            require_rule(self.rule)
        require_threshold(self.iou_threshold)

    def score(self, rows: list[Answered]) -> Scores:
        task = rows[0].case.task
        by_task = {"grounding": self._grounding, "qa": self._answers, EPISODE_TASK: self._actions}
        scores = by_task.get(task, self._descriptions)(rows)
        if task == "summarization" and self.judge is not None:
            self._add_judge(rows, self.judge, scores)
        per_sample = {name: figure for name, figure in scores.metrics.items() if name != "episode_success"}
        if groups := grouped_figures([row.case.groups for row in rows], per_sample):
            scores.details["groups"] = groups
        return scores

    def _grounding(self, rows: list[Answered]) -> Scores:
        placements = [place(row.prediction, row.case.box) for row in rows]
        found = [placement.iou >= self.iou_threshold for placement in placements]
        inside, screens = [placement.is_inside for placement in placements], _clusters(rows)
        metrics = {"accuracy": share(found, screens), "click_accuracy": share(inside, screens)}
        if self.rule in _BY_CLICK:
            metrics, found = dict(reversed(metrics.items())), inside
        details = {"unparsable": sum(not placement.is_parsed for placement in placements)}
        texts, boxes, sizes = zip(*((text, case.box, size) for case, text, size in rows), strict=True)
        notes = location_notes(texts, boxes, sizes, self.files)
        return Scores(metrics, _ids(rows, found), details, notes)

    def _answers(self, rows: list[Answered]) -> Scores:
        texts = ([NO_ANSWER if one in UNSAID else one for one in (row.prediction, *row.case.answers)] for row in rows)
        f1, exact = zip(*(score_answer(prediction, answers) for prediction, *answers in texts), strict=True)
        metrics = {"f1": mean(f1, _clusters(rows)), "exact_match": share(map(bool, exact), _clusters(rows))}
        return Scores(metrics, _ids(rows, [score >= _POOR for score in f1]))

    def _descriptions(self, rows: list[Answered]) -> Scores:
        scores = cider_scores([row.prediction for row in rows], [row.case.answers for row in rows])
        cider = {"cider": mean(scores, _clusters(rows))}
        if self.rule == "cagui":
            exact = [row.prediction.strip() in row.case.answers for row in rows]
            return Scores({"exact_match": share(exact, _clusters(rows)), **cider}, _ids(rows, exact))
        return Scores(cider, _ids(rows, [score >= _POOR for score in scores]))

    def _add_judge(self, rows: list[Answered], judge: Chat, scores: Scores) -> None:
        references = ["\n".join(row.case.answers) for row in rows]
        summaries, screens = [row.prediction for row in rows], _clusters(rows)
        scores.reused = count_saved(summaries, references, judge, self.reply_cache) if self.reply_cache else 0
        verdicts = judge_summaries(summaries, references, judge, self.reply_cache)
        marks = [verdict if isinstance(verdict, dict) else None for verdict in verdicts]
        scores.metrics["score"] = mean([fmean(row.values()) / 10 if row else None for row in marks], screens)
        for name in ASPECTS:
            scores.metrics[name] = mean([row[name] / 10 if row else None for row in marks], screens)
        pairs = zip(rows, verdicts, strict=True)
        scores.details["unusable"] = {row.case.id: str(why) for row, why in pairs if not isinstance(why, dict)}

    def _actions(self, rows: list[Answered]) -> Scores:
        matches, clusters = list(map(self.match, rows)), _clusters(rows)
        verdicts = _merged([match.is_correct for match in matches], rows)
        by_type = _shares_by([match.gold_type for match in matches], verdicts, clusters)
        by_category = _shares_by([row.case.category for row in rows], verdicts, clusters)
        episodes = episode_verdicts((row.case.group for row in rows), matches)
        category_mean = fmean(figure["value"] for figure in by_category.values()) if by_category else None
        metrics = {
            "action_matching": share(verdicts, clusters),
            "click_accuracy": by_type.get("CLICK", share([])),
            "category_mean": Figure(value=category_mean, count=len(by_category), interval=None),
            "episode_success": share(episodes, list({row.case.group: row.case.cluster for row in rows}.values())),
        }
        if self.rule in _WITH_TYPE_ACCURACY:
            types = [
                has_right_type(text, case.answers[0], self.rule) or bool(match.is_correct)
                for (case, text, _), match in zip(rows, matches, strict=True)
            ]
            metrics["type_accuracy"] = share(_merged(types, rows), clusters)
            if self.rule == "os_atlas":  # of the clicks that were answered with a click
                pairs = zip(matches, types, strict=True)
                clicks = [
                    match.is_correct if is_same and match.gold_type == "CLICK" else None for match, is_same in pairs
                ]
                metrics["grounding_accuracy"] = share(clicks, clusters)
        details = {
            "per_category": by_category,
            "per_type": by_type,
            "unparsable": sum(not match.is_parsed for match in matches),
            "clicks_without_box": sum(match.is_correct is None for match in matches),
            "episodes_not_judged": episodes.count(None),
        }
        texts, gold, sizes = zip(*((text, case.answers[0], size) for case, text, size in rows), strict=True)
        notes = click_notes(texts, gold, sizes, self.files)
        return Scores(metrics, _ids(rows, [match.is_correct is not False for match in matches]), details, notes)

    def match(self, row: Answered) -> Match:
        rule = "paper" if self.rule == "screenspot" else self.rule
        first, *others = (
            match_action(row.prediction, gold, rule, row.size, row.case.point) for gold in row.case.answers
        )
        if rule == "paper" and others:  # a long press, which the paper counts among the clicks
            first = first._replace(gold_type=others[0].gold_type)
        return first._replace(is_correct=True) if any(other.is_correct for other in others) else first


def _merged(verdicts: Sequence[bool | None], rows: list[Answered]) -> list[bool | None]:
    """A step that is merged with the one before it carries the verdict on both."""
    merged = list(verdicts)
    for at, row in enumerate(rows):
        if at and row.case.is_merged:
            both = verdicts[at - 1 : at + 1]
            merged[at - 1 : at + 1] = None, None if None in both else all(both)
    return merged


def _shares_by(keys: list[str], verdicts: list[bool | None], clusters: list[str]) -> dict[str, Figure]:
    pairs = list(zip(keys, verdicts, strict=True))
    names = sorted({key for key, verdict in pairs if key and verdict is not None})
    return {name: share([verdict if key == name else None for key, verdict in pairs], clusters) for name in names}


def _clusters(rows: list[Answered]) -> list[str]:
    return [row.case.cluster for row in rows]


def _ids(rows: list[Answered], are_right: list[bool]) -> list[str]:
    return [row.case.id for row, is_right in zip(rows, are_right, strict=True) if not is_right]
