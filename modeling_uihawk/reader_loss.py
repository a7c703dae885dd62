"""The loss of each request that has a label, along the path that would answer it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .perception_loss import perception_losses, pointing_losses
from .reader import ABSENT, ENTER
from .reader_inputs import Vectors
from .reader_policy import ReaderPolicy, Scores
from .screen_heads import learns, without_dropout

_WORD_PARTS_WEIGHT = 1.5
_ABSENT_WEIGHT = 6  # a target counts as found from a score of a quarter, so even odds must come out as that
_GATE_SMOOTHING = 0.1


def reading_losses(model: Any, requests: Sequence[Any], written: Sequence[Any] = ()) -> Iterator[Tensor]:
    """They sum to the requests' loss. A label that perception has lost adds nothing.

    The `written` ones also went through the language model, and so have met the pointer head already.
    """
    policy, heads = ReaderPolicy(model), {name for name, head in model.reading.items() if learns(head)}
    queries = [one for one in requests if one.task == "ground" and one not in written]
    yield from pointing_losses(
        model, [one for one in queries if model.config.fusion_asks_pointer or not one.is_for_reader]
    )
    chosen = [one for one in requests if one.is_for_reader]
    if heads & {"reader", "fusion"}:
        asked = [one for one in requests if one.may_be_chosen and one.task == "ask" and model.config.reader_answers]
        yield from _choice_losses(policy, chosen + asked, "fusion" in heads)
    elif "senses" in heads:
        yield from _sense_losses(policy, [one for one in chosen if one.task == "ground"])
        yield from _choice_losses(policy, [one for one in chosen if one.task == "navigate"], False)
    for request in requests:
        if request.may_be_chosen and request.task == "summarize" and "purposes" in heads:
            yield from _purpose_losses(policy, request)
        elif request.task in ("annotate", "refer") and request.screen.has_picture:
            yield from perception_losses(model, request)


def _choice_losses(policy: ReaderPolicy, requests: Sequence[Any], fuses: bool) -> Iterator[Tensor]:
    batch, unsettled = [], []
    for request in requests:
        policy.parse(request)
        batch.append(
            policy.candidates(request, policy.point(request, request.text) if request.task == "ground" else None)
        )
    for request, scores in zip(requests, policy.score(batch), strict=True):
        if scores.candidates.is_question:
            yield from _answer_losses(scores, request.label.for_answer(scores.candidates))
            continue
        targets = request.label.for_reader(scores.candidates)
        targets.others[ENTER] &= policy.model.config.reader_edits
        yield from _reader_losses(scores, targets)
        if not fuses or not scores.candidates.elements:
            continue
        if scores.candidates.is_query and (targets.elements.any() or targets.others.any()):
            logs, absence = policy.fuse(scores)
            is_absent = float(targets.others[ABSENT])
            verdict = functional.binary_cross_entropy_with_logits(absence, absence.new_tensor(is_absent))
            yield _ABSENT_WEIGHT * verdict if is_absent else verdict + _choice_loss(logs, targets.elements)
        elif targets.elements.any():
            best_right = int(np.where(targets.elements, scores.clicks.tolist(), -np.inf).argmax())
            if other := policy.second_opinion(request, scores, best_right):
                unsettled.append((request, scores, other))
    for (request, first, _), second in zip(unsettled, policy.score([other for *_, other in unsettled]), strict=True):
        right = request.label.for_reader(second.candidates).elements
        if right.any():
            yield _choice_loss(policy.fuse(second, first if request.steps else None)[0], right)


def _sense_losses(policy: ReaderPolicy, requests: Sequence[Any]) -> Iterator[Tensor]:
    """For a query, the sense head alone needs none of the reader's facts."""
    if not requests:
        return
    for request in requests:
        policy.parse(request)
    batch = [request.candidates() for request in requests]
    names = [text for one in batch for mixture in one.names for text in mixture]
    senses = Vectors(policy.model, policy.heads["senses"], batch, names)
    for request, candidates in zip(requests, batch, strict=True):
        if (right := request.label.for_reader(candidates).elements).any():
            yield _choice_loss(senses.logits(candidates), right)


def _answer_losses(scores: Scores, targets: Any) -> Iterator[Tensor]:
    members = scores.reader.members
    if targets.choices.any():
        yield _choice_loss(scores.reader.answers, targets.choices)
    if targets.members is not None:
        wanted = torch.from_numpy(targets.members).to(members)
        yield functional.binary_cross_entropy_with_logits(members, wanted, reduction="sum") / 4
    elif targets.number is not None:
        yield functional.smooth_l1_loss(members.sigmoid().sum(), members.new_tensor(targets.number))


def _purpose_losses(policy: ReaderPolicy, request: Any) -> Iterator[Tensor]:
    if found := policy.purpose_logits(request):
        logits, unused = found
        right = request.label.for_purpose_head(sorted(policy.model.config.screen_purposes.items()))
        wanted = _GATE_SMOOTHING if right.any() else 1 - _GATE_SMOOTHING
        yield functional.binary_cross_entropy_with_logits(unused, unused.new_tensor(wanted))
        if right.any():
            yield _choice_loss(logits, right)


def _choice_loss(logits: Tensor, right: np.ndarray) -> Tensor:
    """Any of the right choices will do."""
    return -logits.log_softmax(0)[torch.from_numpy(right)].logsumexp(0)


def _reader_losses(scores: Scores, targets: Any) -> Iterator[Tensor]:
    output, (start, end), right = scores.reader, targets.typed, np.concatenate([targets.others, targets.elements])
    if right.any():
        yield _choice_loss(output.choices, right)
    if start >= 0:
        yield -output.starts[start] - (output.ends[start, end] if end >= 0 else 0)
        yield functional.binary_cross_entropy_with_logits(output.replaces, output.replaces.new_tensor(targets.replaces))
    if (targets.word_parts >= 0).any():
        parts = torch.from_numpy(targets.word_parts).to(output.word_parts.device)
        yield _WORD_PARTS_WEIGHT * functional.nll_loss(output.word_parts, parts)
    if scores.senses is not None and scores.candidates.is_query and targets.elements.any():
        yield _choice_loss(scores.senses, targets.elements)


def drift_loss(model: Any, requests: Sequence[Any], reference: Any) -> Tensor:
    """The mean divergence of the model's opinions from those that the `reference` heads have of the same requests."""
    policy, before = ReaderPolicy(model), ReaderPolicy(model, reference)
    for request in requests:
        policy.parse(request)
    batch = [request.candidates() for request in requests]
    with torch.no_grad():
        wanted = [logs for scores in before.score(batch) for logs in _opinions(before, scores)]
    with without_dropout(model.reading):  # so that it is 0 until the weights move
        found = [logs for scores in policy.score(batch) for logs in _opinions(policy, scores)]
    each = (
        functional.kl_div(*pair, reduction="batchmean", log_target=True) for pair in zip(found, wanted, strict=True)
    )
    return torch.stack(list(each)).sum() / len(requests)


def _opinions(policy: ReaderPolicy, scores: Scores) -> Iterator[Tensor]:
    """Log-probabilities, each (rows, choices)."""
    output = scores.reader
    if scores.candidates.is_question:
        yield from (output.answers[None], _both_ways(output.members))
        return
    yield from (output.choices[None], output.word_parts)
    if not scores.candidates.is_query:
        yield from (output.starts[None], output.ends)
    if scores.candidates.elements:
        logs, absence = policy.fuse(scores)
        yield from (logs[None], _both_ways(absence[None]))
        if scores.senses is not None:
            yield scores.senses.log_softmax(0)[None]


def _both_ways(logits: Tensor) -> Tensor:
    return functional.logsigmoid(torch.stack([logits, -logits], 1))
