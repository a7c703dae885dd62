"""The reader's path through the model: from one of the processor's requests to scores, and from those to an answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from .box_head import box_in_pixels
from .generation_uihawk import Answer
from .reader import ABSENT, COMPLETE, ELEMENT_ANSWERS, ENTER, OTHER_CHOICES, SCREEN_ANSWERS, TYPING, ReaderOutput
from .reader_inputs import Meanings, as_tensor, meanings_of, padded
from .screen_heads import ScreenHeads, without_dropout

_LEAST_LOG = -12  # so that one sure opinion cannot drown all others
_ROWS_AT_ONCE = 8  # of like sizes, so that little is padded
_LIKELY, _SURE = 0.5, 0.9


class Pointed(NamedTuple):
    """The pointer head's answer."""

    box: list[int]
    score: float
    heatmap: np.ndarray  # (rows, columns)


class Scores(NamedTuple):
    """For one request, and without padding."""

    candidates: Any
    reader: ReaderOutput
    similarity: Tensor  # (elements,)
    senses: Tensor | None  # (elements,), logits

    @property
    def clicks(self) -> Tensor:
        return self.reader.choices[OTHER_CHOICES:]


class ReaderPolicy:
    """`heads` stand in for the model's own reader, sense head and fusion."""

    def __init__(self, model: Any, heads: Any = None) -> None:
        self.model, self.heads = model, model.reading if heads is None else heads

    def parse(self, request: Any) -> None:
        if not self.model.config.has_reader:
            raise ValueError("This checkpoint has no reader, so it takes no elements, and needs apply_ocr=False.")
        for screen in request.screens:
            screen.parse(ScreenHeads(self.model, screen))

    def point(self, request: Any, text: str) -> Pointed | None:
        if not (request.screen.has_picture and self.model.config.fusion_asks_pointer):
            return None
        with torch.no_grad():
            found = self.model.box_head(
                ScreenHeads(self.model, request.screen).pointer_inputs(request.phrase_ids(text))
            )
        box = box_in_pixels(found.boxes[0], *request.screen.size[::-1])
        return Pointed(box, found.scores[0].item(), found.heatmaps[0].cpu().numpy())

    def candidates(self, request: Any, pointed: Pointed | None = None, clause: str = "") -> Any:
        """A screen with more elements than the reader takes at once is read in parts, and then the best of all."""
        if len(parts := request.parts()) < 2:
            return request.candidates(pointed, clause)
        with torch.no_grad(), without_dropout(self.heads):
            batch = self.score([request.candidates(None, clause, part) for part in parts])
        ranked = (one.candidates.relevance(_relevance(one).cpu().numpy()) for one in batch)
        members = (one.reader.members[: len(part)] > 0 for one, part in zip(batch, parts, strict=True))
        counted = torch.cat(list(members)).cpu().numpy() & (request.task == "ask")
        return request.candidates(pointed, clause, request.shortlist(np.concatenate(list(ranked)), counted))

    def score(self, batch: Sequence[Any]) -> list[Scores]:
        """For each of the processor's `Candidates`."""
        if not batch:
            return []
        meanings = Meanings(self.model, self.heads["senses"] if "senses" in self.heads else None, batch)  # noqa: SIM401
        by_size, scores = sorted(batch, key=lambda one: len(one.items) + len(one.spans)), {}
        column = self.model.config.reader_facts["items"].index("similarity")
        for start in range(0, len(batch), _ROWS_AT_ONCE):
            rows = by_size[start : start + _ROWS_AT_ONCE]
            senses = [meanings.senses.logits(one) if meanings.senses else None for one in rows]
            inputs = padded([meanings.reader_inputs(*pair) for pair in zip(rows, senses, strict=True)])
            output = self.heads["reader"](inputs.pop("words"), **inputs)  # PEFT's wrapper wants one by position
            for row, one in enumerate(rows):
                own = output.row(row, len(one.spans), count := len(one.elements), len(one.items))
                scores[one] = Scores(one, own, inputs["item_facts"][row, :count, column], senses[row])
        return [scores[one] for one in batch]

    def purpose_logits(self, request: Any) -> tuple[Tensor, Tensor] | None:
        """As the purpose head gives them, if there is one and the screen has something to read."""
        if "purposes" not in self.heads:
            return None
        self.parse(request)
        (texts, facts), purposes = request.overview(), sorted(self.model.config.screen_purposes)
        if not texts:
            return None
        meanings, wanted = (meanings_of(self.model, own) for own in (texts, purposes))
        return self.heads["purposes"](meanings, as_tensor(facts, self.model.device), wanted)

    def fuse(self, scores: Scores, with_history: Scores | None = None) -> tuple[Tensor, Tensor]:
        """Log-probabilities of the elements if the target is there, and the logit that it is not."""
        candidates, similarity = scores.candidates, scores.similarity
        facts = {name: as_tensor(column, similarity.device) for name, column in candidates.clues.items()} | {
            "reader": scores.clicks.log_softmax(0).clamp(min=_LEAST_LOG) / 4,
            "similarity": similarity,
            "similarity_behind_best": 2 * (similarity - similarity.max()).clamp(min=-1),
            "is_action": torch.full_like(similarity, not candidates.is_query),
        }
        if scores.senses is not None:
            facts["sense"] = 2 * scores.senses / self.model.config.sense_sharpness
            facts["sense_behind_best"] = (scores.senses - scores.senses.max()).clamp(min=_LEAST_LOG) / 4
        absent = (scores.reader.choices[ABSENT] - scores.clicks.logsumexp(0)).clamp(-10, 10)
        earlier = None
        if with_history is not None:
            earlier = _for_elements(candidates, with_history.candidates, with_history.clicks.log_softmax(0))
        return self.heads["fusion"](facts, absent, earlier)

    def second_opinion(self, request: Any, scores: Scores, choice: int) -> Any:
        """The candidates for a click that the instruction does not name, or None if the reader's `choice` stands.

        The pointer head knows more words than the reader, but not what has been done, so it gets one clause.
        """
        if not self.model.config.fusion_asks_pointer or scores.candidates.is_settled(choice):
            return None
        if not (clause := scores.candidates.present_clause(scores.reader.word_parts.argmax(-1).tolist())):
            return None
        return self.candidates(request, self.point(request, clause), clause)

    def answer(self, request: Any) -> Answer | None:
        """None where the language model has to write it."""
        if request.is_for_reader:
            return self._ground(request) if request.task == "ground" else self._act(request)
        if request.lists_elements:
            self.parse(request)
            return Answer(request.encode(request.annotation()))
        if request.may_be_chosen:
            text = self._ask(request) if request.task == "ask" else self._summarize(request)
            if not text and not request.screen.has_picture:
                raise ValueError("This checkpoint needs the screen's picture for this task.")
            return Answer(request.encode(text)) if text else None
        if request.task == "refer" and self.model.config.names_icons:
            request.screen.parse(ScreenHeads(self.model, request.screen))
            return Answer(request.encode(text)) if (text := request.region_text()) else None
        return None

    def _ground(self, request: Any) -> Answer:
        if found := request.sole_label(self.model.config.patches_per_side):
            return Answer(request.encode(str(found[0])), [(list(found[0]), 1.0)], found[1])
        self.parse(request)
        pointed = self.point(request, request.text)
        if not (candidates := self.candidates(request, pointed)).elements:
            return Answer(request.encode(str([0] * 4)), [([0] * 4, 0.0)])
        logs, absence = self.fuse(*self.score([candidates]))
        shares, config = logs.exp().cpu().numpy(), self.model.config
        matches = candidates.matches(shares, 1 - float(absence.sigmoid()), config.score_exponent)
        heatmap = pointed.heatmap if pointed else candidates.heatmap(shares, config.patches_per_side)
        return Answer(request.encode(str(matches[0][0])), [(list(box), score) for box, score in matches], heatmap)

    def _ask(self, request: Any) -> str:
        """Unless the reader is sure, the language model writes the answer, where it can."""
        if not self.model.config.reader_answers:
            return ""
        self.parse(request)
        (scores,) = self.score([self.candidates(request)])
        shares, members = scores.reader.answers.exp().cpu().numpy(), (scores.reader.members > 0).tolist()
        text, probability = scores.candidates.answer(shares, members, request.can_be_written)
        return text if probability > _SURE or not request.can_be_written else ""

    def _summarize(self, request: Any) -> str:
        if not (found := self.purpose_logits(request)):
            return ""
        (logits, unused), purposes = found, sorted(self.model.config.screen_purposes.items())
        if request.screen.has_picture and unused > 0:
            return ""
        is_sure = logits.softmax(0).max() > _LIKELY
        return request.summary(purposes[int(logits.argmax())]) if is_sure or not request.can_be_written else ""

    def _act(self, request: Any) -> Answer:
        self.parse(request)
        (scores,) = self.score([candidates := self.candidates(request)])
        config, choices = self.model.config, scores.reader.choices
        logs = choices - config.repeat_penalty * as_tensor(candidates.repeats, choices.device)
        kinds = torch.cat([logs[:OTHER_CHOICES], logs[OTHER_CHOICES:].logsumexp(0, keepdim=True)])
        kinds[ABSENT] = -torch.inf
        if choices[COMPLETE].exp() < config.least_completion:
            kinds[COMPLETE] = -torch.inf
        if candidates.has_typed_in_vain:
            kinds[[COMPLETE, TYPING]] = -torch.inf
        best = int(kinds.argmax())
        if best < TYPING or best == ENTER:
            return Answer(request.encode(candidates.fixed_action(best)))
        if best == TYPING:
            has_text = torch.tensor([True] * len(candidates.spans) + list(map(bool, candidates.texts)))
            start = int(scores.reader.starts.cpu().masked_fill(~has_text, -torch.inf).argmax())
            end = int(scores.reader.ends[start].argmax()) if start < len(candidates.spans) else -1
            return Answer(request.encode(candidates.typing(start, end, bool(scores.reader.replaces > 0))))
        choice = int((logs[OTHER_CHOICES:] if request.steps else self._first_click(request, scores)).argmax())
        if other := self.second_opinion(request, scores, choice):
            logs, _ = self.fuse(self.score([other])[0], scores if request.steps else None)
            candidates, choice = other, int(logs.argmax())
        action, target = candidates.click(choice)
        return Answer(request.encode(action), target=target)

    def _first_click(self, request: Any, scores: Scores) -> Tensor:
        """A first click that the reader is unsure of is also looked for as a query, where the sense head has a say."""
        candidates, logs, config = scores.candidates, scores.clicks.log_softmax(0), self.model.config
        if config.fusion_asks_pointer or logs.max().exp() > _SURE or candidates.is_settled(int(logs.argmax())):
            return logs
        if not (clause := candidates.present_clause(scores.reader.word_parts.argmax(-1).tolist())):
            return logs
        (query,) = self.score([self.candidates(request.as_query(clause))])
        return logs + _for_elements(candidates, query.candidates, self.fuse(query)[0])


def _for_elements(candidates: Any, others: Any, logs: Tensor) -> Tensor:
    """From log-probabilities for the elements of `others`."""
    known, least = dict(zip(others.elements, logs.clamp(min=_LEAST_LOG), strict=True)), logs.new_tensor(_LEAST_LOG)
    return torch.stack([known.get(element, least) for element in candidates.elements])


def _relevance(scores: Scores) -> Tensor:
    """Each element's log-probability of being the target, or what an answer is read from."""
    if scores.candidates.is_question:
        return scores.reader.answers[SCREEN_ANSWERS:].view(-1, ELEMENT_ANSWERS).logsumexp(1)
    return scores.clicks
