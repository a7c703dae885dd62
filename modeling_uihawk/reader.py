"""The reader: a small transformer over a request's words, a screen's elements, and the steps taken so far.

It sees no pixels and no tokens, only meanings and how they match. So it reads every language that the sentence encoder
does, and learns from a step in a few milliseconds, where the language model takes a second.

Its lower layers say which words are done and which name the next target. The upper ones choose, knowing that.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_uihawk import UIHawkConfig
from .history_pooling import HistoryPooling, PixelHistory

# The choices other than an element: the nine fixed actions, typing, that nothing matches, and pressing Enter.
COMPLETE, TYPING, ABSENT, ENTER, OTHER_CHOICES = 7, 9, 10, 11, 12
SCREEN_ANSWERS, ELEMENT_ANSWERS = 5, 5  # see `processing_uihawk.questions`
PARTS, _CLAUSE, _HERE, _ELSEWHERE = 7, 3, 4, 5  # see `processing_uihawk.roles.WORD_PARTS`
_FARTHEST = 8  # words apart
_RELATIONS = 8
_NEVER = -1e4


class ReaderOutput(NamedTuple):
    """Log-probabilities, but for the last two. A reader that cannot edit or answer gives logits of 0 for that."""

    choices: Tensor  # (batch, OTHER_CHOICES + items)
    starts: Tensor  # (batch, words + items): where the text to type starts, or the item whose text it is
    ends: Tensor  # (batch, words, words): given each start
    word_parts: Tensor  # (batch, words, PARTS)
    answers: Tensor  # (batch, SCREEN_ANSWERS + items * ELEMENT_ANSWERS)
    members: Tensor  # (batch, items): the logit that a count or a list takes each in
    replaces: Tensor  # (batch,): the logit that the typed text replaces the field's

    def row(self, at: int, words: int, elements: int, items: int) -> "ReaderOutput":
        """One row without its padding, and with only the items on the screen as choices."""
        starts = torch.cat([self.starts[at, :words], self.starts[at, self.ends.shape[1] :][:items]])
        choices = self.choices[at, : OTHER_CHOICES + elements]
        of_words = self.ends[at, :words, :words], self.word_parts[at, :words]
        answers = self.answers[at, : SCREEN_ANSWERS + elements * ELEMENT_ANSWERS], self.members[at, :elements]
        return ReaderOutput(choices, starts, *of_words, *answers, self.replaces[at])


class _Layer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.inputs = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.output = nn.Linear(width, width)
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width)
        )

    def forward(self, hidden: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.inputs(hidden).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        weights = (query * query.shape[-1] ** -0.5 @ key.mT + bias).softmax(-1)
        hidden = hidden + self.output((weights @ value).transpose(1, 2).flatten(2))
        return hidden + self.mlp(hidden)


def _relations(boxes: Tensor) -> Tensor:
    """(batch, items, 4), in heights of a line -> (batch, items, items, _RELATIONS). An earlier step has no box."""
    first, second = boxes[:, :, None], boxes[:, None]
    gaps = (first[..., :2].maximum(second[..., :2]) - first[..., 2:].minimum(second[..., 2:])).unbind(-1)
    in_column, in_row = ((gap < 0).to(boxes) for gap in gaps)
    across, down = (second[..., :2] + second[..., 2:] - first[..., :2] - first[..., 2:]).sign().unbind(-1)
    near_x, near_y = ((-gap.clamp(min=0) / 2).exp() for gap in gaps)
    related = [
        in_row,
        in_row * across,
        in_row * near_x,
        in_column * near_y,
        in_column * near_y * down,
        near_y,
        down,
        in_column,
    ]
    is_placed = boxes[..., 2] > 0
    return torch.stack(related, -1) * (is_placed[:, :, None] & is_placed[:, None])[..., None]


def _averaged(weights: Tensor, values: Tensor) -> Tensor:
    return weights @ values / weights.sum(-1, keepdim=True).clamp(min=1)


def _most(facts: Tensor, is_present: Tensor) -> Tensor:
    """Among the screen's elements, of which there may be none; and at least 0."""
    return functional.pad(facts * is_present[..., None], (0, 0, 0, 1)).amax(1)


def _in_focus(shares: Tensor, words: Tensor, items: Tensor, links: Tensor, is_present: Tensor) -> Tensor:
    """How each item matches each part of the request, by letters and by meaning: (batch, items, facts)."""
    matched = links.mT @ shares[:, None]  # (batch, items, LINKS, PARTS)
    of_part, of_item = matched / (shares.sum(1)[:, None, None] + 0.3), matched / (matched.sum(-1, keepdim=True) + 0.3)
    name = shares[..., _HERE] + shares[..., _ELSEWHERE]
    phrases = torch.stack([name, name + shares[..., _CLAUSE]], 1) @ words
    cosines = items @ functional.normalize(phrases, dim=-1, eps=0.1).mT
    behind = cosines - _most(cosines, is_present)[:, None]
    return torch.cat([of_part.flatten(2), of_item.flatten(2), 3 * cosines, 5 * behind.clamp(-0.4, 0.4)], -1)


class Reader(nn.Module):
    def __init__(self, config: UIHawkConfig) -> None:
        super().__init__()
        meaning_size, width, heads = config.meaning_size, config.reader_width, config.reader_heads
        sizes = {kind: len(names) for kind, names in (config.reader_facts or {}).items()}
        self.lower_layers, focus_facts = config.reader_lower_layers, 2 * sizes["links"] * PARTS + 4
        self.word_meaning = nn.Sequential(nn.Dropout(0.1), nn.Linear(meaning_size, width))
        # Narrow, and often dropped whole, so that labels are compared with the request and not remembered.
        self.item_meaning = nn.Sequential(nn.Linear(meaning_size, 48), nn.Dropout1d(0.25), nn.Linear(48, width))
        self.word_facts, self.screen_facts = nn.Linear(sizes["words"], width), nn.Linear(sizes["screen"], width)
        self.item_facts = nn.Sequential(nn.Linear(sizes["items"], width), nn.GELU(), nn.Linear(width, width))
        self.word_context = nn.Conv1d(width, width, 5, padding="same", groups=8)
        self.from_words, self.from_items = nn.Linear(4 * width, width), nn.Linear(3 * width, width)
        self.by_distance = nn.Embedding(2 * _FARTHEST + 1, heads)
        self.by_link, self.by_relation = (
            nn.Linear(sizes["links"], 2 * heads, bias=False),
            nn.Linear(_RELATIONS, heads, bias=False),
        )
        self.layers = nn.ModuleList(_Layer(width, heads) for _ in range(config.reader_layers))
        self.parts = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, PARTS))
        self.from_parts, self.from_focus = nn.Linear(PARTS, width), nn.Linear(focus_facts, width)
        self.from_best = nn.Linear(focus_facts + PARTS, width)
        self.norm = nn.LayerNorm(width)
        self.other = nn.Linear(width, ENTER + config.reader_edits)
        self.each, self.span = nn.Linear(width, 3), nn.Linear(width, 64)
        self.replaces = nn.Linear(width, 1) if config.reader_edits else None
        self.answers = nn.Linear(width, SCREEN_ANSWERS + ELEMENT_ANSWERS + 1) if config.reader_answers else None
        self.history = HistoryPooling(sizes["earlier"], width) if "earlier" in sizes else None
        self.pixel_history = PixelHistory(width) if config.reader_thumbnails else None

    def forward(
        self,
        words: Tensor,
        word_facts: Tensor,
        items: Tensor,
        item_facts: Tensor,
        boxes: Tensor,
        links: Tensor,
        screen: Tensor,
        earlier: Tensor | None = None,
        owners: Tensor | None = None,
        pixels: Tensor | None = None,
        pixel_owners: Tensor | None = None,
    ) -> ReaderOutput:
        """
        Args:
            words, items: (batch, words or items, meaning), each of length 1. The first of their facts is 0 for
                padding, and the second of an item's is 1 if it is on the present screen.
            links: (batch, items, words, LINKS): how each item, and the texts around it, match each word.
            earlier, owners, pixels, pixel_owners: For `HistoryPooling` and `PixelHistory`, if the reader has those.
        """
        is_word, is_item, is_present = word_facts[..., 0] > 0, item_facts[..., 0] > 0, item_facts[..., 1] > 0
        scale, count = words.shape[-1] ** 0.5, words.shape[1]
        said = (self.word_meaning(words * scale) + self.word_facts(word_facts)) * is_word[..., None]
        said = said + functional.gelu(self.word_context(said.mT).mT)
        seen = self.item_facts(item_facts) + 0.5 * self.item_meaning((items * scale).flatten(0, 1)).unflatten(
            0, items.shape[:2]
        )
        if self.history:
            seen = seen + self.history(earlier, owners)
        if self.pixel_history and pixels is not None and pixels.numel():
            seen = seen + self.pixel_history(pixels, pixel_owners)

        own, beside, above = links[..., 0], links[..., 3] + links[..., 4], links[..., 5]
        now, past = is_present[..., None], ~is_present[..., None]
        to_items = torch.cat([_averaged(weights, said) for weights in (own, links[..., 1], beside, above)], -1)
        to_words = torch.cat(
            [
                _averaged(weights.mT, seen)
                for weights in (own * now, beside * now, (own + links[..., 1] + 0.3 * (beside + above)) * past)
            ],
            -1,
        )
        whole = self.screen_facts(screen)[:, None] + _averaged(is_word[:, None].to(said), said)
        hidden = torch.cat([whole, said + self.from_items(to_words), seen + self.from_words(to_items)], 1)

        bias = (
            self._bias(links, boxes)
            + _NEVER * ~functional.pad(torch.cat([is_word, is_item], 1), (1, 0), value=True)[:, None, None]
        )
        for layer in self.layers[: self.lower_layers]:
            hidden = layer(hidden, bias)
        parts = self.parts(hidden[:, 1 : 1 + count]).float().log_softmax(-1)
        shares = (parts.exp() * is_word[..., None]).to(hidden)
        focus = _in_focus(shares, words, items, links, is_present)
        best = torch.cat([_most(focus, is_present), shares.sum(1).log1p()], -1)[:, None]
        hidden = hidden + 2 * torch.cat([self.from_best(best), self.from_parts(shares), self.from_focus(focus)], 1)
        for layer in self.layers[self.lower_layers :]:
            hidden = layer(hidden, bias)
        hidden = self.norm(hidden)
        clicks, starts, ends = self.each(hidden[:, 1:]).float().unbind(-1)
        others = functional.pad(
            self.other(hidden[:, 0]).float(), (0, OTHER_CHOICES - len(self.other.bias)), value=_NEVER
        )
        choices = torch.cat([others, clicks[:, count:].masked_fill(~is_present, _NEVER)], 1)
        first, last = self.span(hidden[:, 1 : 1 + count]).float().chunk(2, -1)
        may_end = is_word[:, None] & is_word.new_ones(count, count).triu()
        ends = (first @ last.mT / 6 + ends[:, None, :count]).masked_fill(~may_end, _NEVER)
        starts = starts.masked_fill(~torch.cat([is_word, is_item], 1), _NEVER)
        answers, members = self._answers(hidden[:, 0], hidden[:, 1 + count :], clicks[:, count:], is_present)
        replaces = self.replaces(hidden[:, 0])[:, 0].float() if self.replaces else starts.new_zeros(len(starts))
        logs = (one.log_softmax(-1) for one in (choices, starts, ends, parts, answers))
        return ReaderOutput._make([*logs, members, replaces])

    def _answers(self, whole: Tensor, items: Tensor, clicks: Tensor, is_present: Tensor) -> tuple[Tensor, Tensor]:
        """What is asked about is found as a target is, so an element's answers start from its logit for a click."""
        both = torch.cat([whole[:, None], items], 1)
        logits = (
            self.answers(both)
            if self.answers
            else both.new_zeros(*both.shape[:2], SCREEN_ANSWERS + ELEMENT_ANSWERS + 1)
        )
        own, each, members = logits.float().split([SCREEN_ANSWERS, ELEMENT_ANSWERS, 1], -1)
        each = (each[:, 1:] + each[:, :1] + clicks[..., None]).masked_fill(~is_present[..., None], _NEVER)
        return torch.cat([own[:, 0], each.flatten(1)], 1), members[:, 1:, 0]

    def _bias(self, links: Tensor, boxes: Tensor) -> Tensor:
        """(batch, heads, all, all), for every layer."""
        places = torch.arange(links.shape[2], device=links.device)
        among_words = self.by_distance((places - places[:, None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST)
        to_words, to_items = (6 * self.by_link(links)).chunk(2, -1)
        top = torch.cat([among_words.expand(len(links), -1, -1, -1), to_items.transpose(1, 2)], 2)
        bottom = torch.cat([to_words, 4 * self.by_relation(_relations(boxes))], 2)
        return functional.pad(torch.cat([top, bottom], 1).permute(0, 3, 1, 2), (1, 0, 1, 0)).contiguous()
