"""The paper's layout of a prompt: the thumbnail first, history at a quarter of its area, and boxes as tokens."""

from .actions import Action
from .boxes import Box
from .errors import require_text
from .image_processing_uihawk import View
from .prompt_encoding import IMAGE_TOKEN, PromptEncoder
from .prompts import BOX_CLOSE, BOX_COMMA, BOX_OPEN, CLICK_CLOSE, CLICK_OPEN, COORDINATE_TOKENS


class PaperPromptEncoder(PromptEncoder):
    history_views = (View("thumbnail"), View("history_tiles"))

    def _add_screen(self, tag: str) -> None:
        self._add_view(View("thumbnail"))
        self._add_view(View("tiles"))

    def _add_view(self, view: View) -> None:
        rows, columns = self._note_view(view)
        self._add([self._special_ids[IMAGE_TOKEN]] * (rows * columns * self._tokens_per_tile), view.kind == "tiles")

    def _add_target(self, phrase: str) -> None:
        if not self._in_answer:  # a click is written as its box, with no phrase
            self._add_text(" " + require_text(phrase, "query"), target=True)

    def _add_region(self, box: Box) -> None:
        self._add_box(box)

    def _add_box(self, box: Box) -> None:
        width, height = self._size_of(self._image)
        count = len(COORDINATE_TOKENS)
        thousandths = box.scaled(count / width, count / height).rounded()
        x1, y1, x2, y2 = (COORDINATE_TOKENS[min(max(int(side), 0), count - 1)] for side in thousandths)
        self._add([self._special_ids[token] for token in (BOX_OPEN, x1, y1, BOX_COMMA, x2, y2, BOX_CLOSE)])

    def _add_click(self, click: Action, has_target: bool) -> None:
        self._add_text(CLICK_OPEN)
        self._add_box(click.bbox or Box(*click.tap_point, *click.tap_point))
        self._add_text(CLICK_CLOSE)

    def _add_past_click(self, click: Action, target: str | None) -> None:
        self._add_click(click, has_target=False)
