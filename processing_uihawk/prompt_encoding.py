"""Turn the chat template's text into token ids, and a list of the image views that they stand for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from .actions import Action
from .boxes import Box
from .errors import InputError, require_text
from .image_processing_uihawk import View
from .prompts import CLICK_CUE, IMAGE_TOKEN, spell_action, spell_past_click

_AROUND_IMAGE, _THUMBNAIL = "<fake_token_around_image>", "<global-img>"
IMAGE_MARKERS = _AROUND_IMAGE + _THUMBNAIL
_LAST_MARKED_TILE = 6  # the base has markers up to <row_6_col_6>
# The template writes this noncharacter for "<" in users' text, which therefore cannot spell a tag or special token.
_LESS_THAN = "\ufdd0"
_IMAGE_TAGS = ("image", "screen_tiles", "history_image", "skipped_image")
_TAG = re.compile(
    rf"<(?P<single>{'|'.join(_IMAGE_TAGS)}|next_action|/?answer)>"
    r"|<(?P<paired>target|past_target|region|action|past_action|located|annotation)>(?P<content>[^<]*)</(?P=paired)>"
    r"|(?P<special><[^<>\s]+>)"
)
_TARGET = re.compile(r"<(?:past_)?target>([^<]*)")
_BOX_AT_LINE_END = re.compile(r"(\[[-\d., ]+\])(?=(?: \()?$)", re.MULTILINE)


@lru_cache(maxsize=4)  # slow to read when there are a thousand coordinate tokens
def _special_ids(tokenizer: Any) -> dict[str, int]:
    return {token.content: index for index, token in tokenizer.added_tokens_decoder.items()}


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
    tile_places: list[tuple[int, ...]] = field(default_factory=list)  # each tile's (row, column, rows, columns)
    size: tuple[int, int] = (0, 0)  # the current screen's (width, height)
    grid: tuple[int, int] = (0, 0)  # and its (rows, columns)
    wants_action: bool = False


class PromptEncoder:
    """Encodes one text. It needs only the images' sizes, so cached features never cost a decode or a resize."""

    history_views: tuple[View, ...] = (View("thumbnail"),)

    def __init__(
        self,
        tokenizer: Any,
        tokens_per_tile: int,
        grid_of: Callable[[tuple[int, int], str], tuple[int, int]],
        size_of: Callable[[int], tuple[int, int]],
    ) -> None:
        self._tokenizer = tokenizer
        self._special_ids = _special_ids(tokenizer)
        self._tokens_per_tile = tokens_per_tile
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
                self._paired_tag(match["paired"], content, _TARGET.match(text, start))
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
                self._add_screen(tag)
            for view in self.history_views if tag == "history_image" else ():
                self._add_view(view)

    def _paired_tag(self, tag: str, content: str, target: re.Match[str] | None) -> None:
        if tag == "past_target":
            pass  # read with the action before it
        elif tag == "target":
            self._add_target(content)
        elif self._image < 0:
            raise InputError("A box or an action needs a screenshot before it.")
        elif tag == "region":
            self._add_region(Box.parse(content).require_inside(self._size_of(self._image)))
        elif tag == "located":
            self._add_box(Box.parse(content))
        elif tag == "annotation":
            for number, piece in enumerate(_BOX_AT_LINE_END.split(content)):
                if number % 2:
                    self._add_box(Box.parse(piece))
                else:
                    self._add_text(piece)
        else:
            self._add_action(Action.parse(content), tag == "past_action", target[1] if target else None)

    def _add_action(self, action: Action, is_past: bool, target: str | None) -> None:
        if action.type != "CLICK":
            for piece in [str(action)] if is_past else spell_action(action):
                self._add_text(piece)
        elif is_past:
            self._add_past_click(action, target)
        else:
            self._add_click(action, has_target=target is not None)

    def _note_view(self, view: View) -> tuple[int, int]:
        prompt, size = self._prompt, self._size_of(self._image)
        rows, columns = self._grid_of(size, view.kind)
        prompt.views.append((self._image, view))
        prompt.tile_places += [(row, column, rows, columns) for row in range(rows) for column in range(columns)]
        if view.kind == "tiles":
            prompt.size, prompt.grid, prompt.screen_mask = size, (rows, columns), [False] * len(prompt.screen_mask)
        return rows, columns

    # From here to `_add_past_click`, the smol preset's layout.
    def _add_screen(self, tag: str) -> None:
        rows, columns = self._note_view(View("tiles"))
        tile = IMAGE_TOKEN * self._tokens_per_tile
        lines = [
            "".join(
                f"{_AROUND_IMAGE}<row_{row % _LAST_MARKED_TILE + 1}_col_{column % _LAST_MARKED_TILE + 1}>{tile}"
                for column in range(columns)
            )
            for row in range(rows)
        ]
        self._add(self._tokenizer.encode("\n".join(lines) + "\n\n", add_special_tokens=False), screen=True)
        if tag == "image":
            self._add_view(View("thumbnail"))

    def _add_view(self, view: View) -> None:
        self._note_view(view)
        text = f"{_AROUND_IMAGE}{_THUMBNAIL}{IMAGE_TOKEN * self._tokens_per_tile}{_AROUND_IMAGE}"
        self._add(self._tokenizer.encode(text, add_special_tokens=False))

    def _add_target(self, phrase: str) -> None:
        self._add_text(" " + require_text(phrase, "query"), target=True)

    def _add_region(self, box: Box) -> None:
        self._add_view(View("region", box))

    def _add_box(self, box: Box) -> None:
        width, height = self._size_of(self._image)
        self._add_text(str(box.scaled(1000 / width, 1000 / height).rounded()))

    def _add_click(self, click: Action, has_target: bool) -> None:
        if not has_target:
            raise InputError("To be trained on, a click needs a `target`: a phrase for what it lands on.")
        self._add_text(CLICK_CUE)

    def _add_past_click(self, click: Action, target: str | None) -> None:
        self._add_text(f"{CLICK_CUE} {target}" if target else spell_past_click(click, self._size_of(self._image)))

    def _add_text(self, text: str, target: bool = False) -> None:
        if not text:
            return
        text = text.replace(_LESS_THAN, "<")
        ids = self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)
        self._add(ids, target=target)

    def _add(self, ids: list[int], screen: bool = False, target: bool = False) -> None:
        self._prompt.input_ids += ids
        self._prompt.screen_mask += [screen] * len(ids)
        self._prompt.target_mask += [target] * len(ids)
        self._prompt.answer_mask += [self._in_answer] * len(ids)
