"""Turn the chat template's text into token ids, and a list of the image views that they stand for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .actions import Action
from .boxes import Box
from .errors import InputError, require_text
from .image_processing_uihawk import View
from .prompts import CLICK_CUE, spell_action, spell_past_action

IMAGE_TOKEN = "<image>"
_AROUND_IMAGE, _THUMBNAIL = "<fake_token_around_image>", "<global-img>"
_LAST_MARKED_TILE = 6  # the base has markers up to <row_6_col_6>
# The template writes this noncharacter for "<" in users' text, which therefore cannot spell a tag or special token.
_LESS_THAN = "\ufdd0"
_IMAGE_TAGS = ("image", "screen_tiles", "history_image", "skipped_image")
_TAG = re.compile(
    rf"<(?P<single>{'|'.join(_IMAGE_TAGS)}|next_action|/?answer)>"
    r"|<(?P<paired>target|region|action|past_action)>(?P<content>[^<]*)</(?P=paired)>"
    r"|(?P<special><[^<>\s]+>)"
)


def count_images(text: str) -> int:
    return sum(match["single"] in _IMAGE_TAGS for match in _TAG.finditer(text))


@dataclass
class EncodedPrompt:
    """One conversation. The three masks run along `input_ids`."""

    input_ids: list[int] = field(default_factory=list)
    screen_mask: list[bool] = field(default_factory=list)  # the current screen's tiles and their markers
    target_mask: list[bool] = field(default_factory=list)  # phrases for the box head
    answer_mask: list[bool] = field(default_factory=list)  # the assistant's last turn
    views: list[tuple[int, View]] = field(default_factory=list)  # (image's index, view), in the tokens' order
    size: tuple[int, int] = (0, 0)  # the current screen's (width, height)
    grid: tuple[int, int] = (0, 0)  # and its (rows, columns)
    wants_action: bool = False


class PromptEncoder:
    """Encodes one text. It needs only the images' sizes, so cached features never cost a decode or a resize."""

    def __init__(
        self,
        tokenizer: Any,
        tokens_per_tile: int,
        grid_of: Callable[[tuple[int, int]], tuple[int, int]],
        size_of: Callable[[int], tuple[int, int]],
    ) -> None:
        self._tokenizer = tokenizer
        self._special_ids = {token.content: index for index, token in tokenizer.added_tokens_decoder.items()}
        self._tile = IMAGE_TOKEN * tokens_per_tile
        self._grid_of, self._size_of = grid_of, size_of
        self._prompt = EncodedPrompt()
        self._image = -1
        self._in_answer = False

    def encode(self, text: str) -> EncodedPrompt:
        start = 0
        for match in _TAG.finditer(text):
            if match["special"] and match["special"] not in self._special_ids:
                continue
            self._add_text(text[start : match.start()])
            start = match.end()
            if match["special"]:
                self._add([self._special_ids[match["special"]]])
            elif match["single"]:
                self._single_tag(match["single"])
            else:
                content = match["content"].replace(_LESS_THAN, "<")
                self._paired_tag(match["paired"], content, has_target=text.startswith("<target>", start))
        self._add_text(text[start:])
        if (self._prompt.wants_action or any(self._prompt.target_mask)) and not any(self._prompt.screen_mask):
            raise InputError("Grounding and navigation need a screenshot, and the messages have none.")
        return self._prompt

    def _single_tag(self, tag: str) -> None:
        if tag == "next_action":
            self._prompt.wants_action = True
        elif tag.endswith("answer"):
            self._in_answer = tag == "answer"
        else:
            self._image += 1
            if tag in ("image", "screen_tiles"):
                self._add_tiles()
            if tag in ("image", "history_image"):
                self._add_single_tile(View("thumbnail"))

    def _paired_tag(self, tag: str, content: str, has_target: bool) -> None:
        if tag == "target":
            self._add_text(" " + require_text(content, "query"), target=True)
        elif tag == "action":
            pieces = spell_action(Action.parse(content))
            if pieces == [CLICK_CUE] and not has_target:
                raise InputError("To be trained on, a click needs a `target`: a phrase for what it lands on.")
            for piece in pieces:
                self._add_text(piece)
        elif self._image < 0:
            raise InputError("A box or a past action needs a screenshot before it.")
        elif tag == "region":
            self._add_single_tile(View("region", Box.parse(content).require_inside(self._size_of(self._image))))
        else:
            self._add_text(spell_past_action(Action.parse(content), self._size_of(self._image)))

    def _add_tiles(self) -> None:
        prompt = self._prompt
        prompt.size = self._size_of(self._image)
        prompt.grid = rows, columns = self._grid_of(prompt.size)
        prompt.views.append((self._image, View("tiles")))
        prompt.screen_mask = [False] * len(prompt.screen_mask)
        lines = [
            "".join(
                f"{_AROUND_IMAGE}<row_{row % _LAST_MARKED_TILE + 1}_col_{column % _LAST_MARKED_TILE + 1}>{self._tile}"
                for column in range(columns)
            )
            for row in range(rows)
        ]
        self._add(self._tokenizer.encode("\n".join(lines) + "\n\n", add_special_tokens=False), screen=True)

    def _add_single_tile(self, view: View) -> None:
        self._prompt.views.append((self._image, view))
        text = f"{_AROUND_IMAGE}{_THUMBNAIL}{self._tile}{_AROUND_IMAGE}"
        self._add(self._tokenizer.encode(text, add_special_tokens=False))

    def _add_text(self, text: str, target: bool = False) -> None:
        text = text.replace(_LESS_THAN, "<")
        ids = self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)
        self._add(ids, target=target)

    def _add(self, ids: list[int], screen: bool = False, target: bool = False) -> None:
        self._prompt.input_ids += ids
        self._prompt.screen_mask += [screen] * len(ids)
        self._prompt.target_mask += [target] * len(ids)
        self._prompt.answer_mask += [self._in_answer] * len(ids)
