"""The five tasks, one call each."""

import os
import threading
import warnings
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import torch

from modeling_uihawk import UIHawkForConditionalGeneration
from processing_uihawk import Action, Box, InputError, UIHawkProcessor
from processing_uihawk.errors import require_text
from processing_uihawk.images import ImageSource
from processing_uihawk.ocr import TextReader, is_chinese

from .loading import DEFAULT_CHECKPOINT, load_checkpoint
from .runner import FOUND, PastStep, Runner
from .screens import CachedScreen, ScreenCache

_CHINESE_QUESTION = "This model hardly reads Chinese, so its answer to a Chinese question is probably wrong."


@dataclass(frozen=True)
class Grounding:
    """Where an element is. `score` runs from 0 to 1; `heatmap` is the head's probability on a grid over the screen."""

    box: Box
    score: float
    heatmap: np.ndarray | None = field(default=None, repr=False, compare=False)

    @property
    def point(self) -> tuple[int, int]:
        """The pixel to tap."""
        x, y = self.box.center
        return int(x), int(y)

    @property
    def found(self) -> bool:
        """False if the score is so low that the element is probably not on the screen, and `box` only a guess."""
        return self.score >= FOUND


class Agent:
    """A model and its processor, with OCR and a cache of the last `cache_size` screens.

    An image is a path, encoded bytes, a PIL image or an array. Boxes are in its pixels, once it is upright.
    Calls from several threads take turns.
    """

    def __init__(
        self,
        model: UIHawkForConditionalGeneration,
        processor: UIHawkProcessor,
        *,
        ocr: bool = True,
        cache_size: int = 8,
    ) -> None:
        if cache_size < 0:
            raise InputError(f"The cache size is a number of screens, zero or more, not {cache_size}.")
        self.model, self.processor = model.eval(), processor
        self._runner = Runner(model, processor, TextReader() if ocr else None)
        self._screens = ScreenCache(cache_size)
        self._turn = threading.Lock()

    @classmethod
    def from_pretrained(
        cls,
        checkpoint: str | os.PathLike[str] = DEFAULT_CHECKPOINT,
        ocr: bool = True,
        device: str | torch.device | None = None,
        dtype: str | torch.dtype | None = None,
        *,
        cache_size: int = 8,
    ) -> "Agent":
        """Load a folder or Hub id: by default on CUDA if there is one, and in the fastest precision at hand."""
        return cls(*load_checkpoint(checkpoint, device, dtype), ocr=ocr, cache_size=cache_size)

    def ground(self, image: ImageSource, query: str) -> Grounding:
        """Find the element that `query` names: by its text, its icon's name or its purpose."""
        with self._turn:
            return Grounding(*self._runner.ground(self._screens.get(image), require_text(query, "query")))

    def refer(self, image: ImageSource, box: Iterable[float] | str) -> str:
        """Say what is in `box`, given as [x1, y1, x2, y2]."""
        with self._turn:
            return self._runner.answer(self._screens.get(image), "refer", box=Box.parse(box))

    def ask(self, image: ImageSource, question: str) -> str:
        """Answer a question about the screen, in a few words."""
        with self._turn:
            answer = self._runner.answer(self._screens.get(image), "ask", require_text(question, "question"))
        if caution := self.caution_for(question):
            warnings.warn(caution, stacklevel=2)
        return answer

    def caution_for(self, question: str) -> str:
        """Why the answer to `question` should not be trusted, or "". `ask` gives it as a warning."""
        return _CHINESE_QUESTION if self.model.config.preset == "smol" and is_chinese(question) else ""

    def summarize(self, image: ImageSource) -> str:
        """Describe the screen in a sentence."""
        with self._turn:
            return self._runner.answer(self._screens.get(image), "summarize")

    def navigate(self, instruction: str, history: int = 4) -> "Episode":
        """Start on an instruction. Each step sees the last `history` screens and what was done on them."""
        return Episode(self, instruction, history)


class Episode:
    """One instruction and its stream of screens.

    `actions` lists the steps so far, `targets` the phrase that each click aimed at (else ""), and `prompt_tokens`
    is what the model read for its last step.
    """

    def __init__(self, agent: Agent, instruction: str, history: int) -> None:
        if not isinstance(history, int) or history < 0:
            raise InputError(f"The history is a number of screens, zero or more, not {history!r}.")
        self.instruction = require_text(instruction, "instruction")
        self.actions: list[Action] = []
        self.targets: list[str] = []
        self.prompt_tokens = 0
        self._runner, self._screens, self._turn = agent._runner, agent._screens, agent._turn
        self._past: deque[PastStep] = deque(maxlen=history)

    def step(self, image: ImageSource) -> Action:
        """Choose the next action, and put the screen and the action into the history."""
        with self._turn:
            screen = self._screens.get(image)
            action, target, self.prompt_tokens = self._runner.act(screen, self.instruction, self._past)
            self._remember(screen, action, target)
        return action

    def record(self, image: ImageSource, action: Action | str, target: str = "") -> None:
        """Put a known step into the history. For a click, `target` names the element, which helps later steps."""
        with self._turn:
            self._remember(self._screens.get(image), _as_action(action), target)

    def correct(self, action: Action | str) -> None:
        """Replace the last step's action with what was really done."""
        if not self.actions:
            raise InputError("There is no step to correct yet.")
        with self._turn:
            self.actions[-1], self.targets[-1] = _as_action(action), ""
            if self._past:
                self._past[-1] = self._past[-1]._replace(action=self.actions[-1], target="")

    def _remember(self, screen: CachedScreen, action: Action, target: str) -> None:
        if self._past.maxlen:
            self._past.append(self._runner.past_step(screen, action, target))
        self.actions.append(action)
        self.targets.append(target)


def _as_action(action: Action | str) -> Action:
    return action if isinstance(action, Action) else Action.parse(action)
