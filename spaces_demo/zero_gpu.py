"""On ZeroGPU, only a function under `spaces.GPU` has the GPU, and it runs in a process of its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from uihawk import Agent, Decision, InputError

from .models import name_of

_CALLS = ("ground", "ground_all", "elements", "answer", "act", "find_target")


class _Remote:
    def __init__(self, agent: Agent, decorate: Callable[[Callable[..., Any]], Callable[..., Any]]) -> None:
        model = agent.screen_model

        def call(name: str, *arguments: Any, **options: Any) -> Any:
            try:
                result = getattr(model, name)(*arguments, **options)
            except InputError as error:  # raised there, it would lose its words
                return error
            # Notes hold tensors that stay with the GPU, so earlier screens are encoded again.
            return replace(result, notes={}) if isinstance(result, Decision) else result

        self.name, self.caution_for, self._call = name_of(agent), agent.caution_for, decorate(call)
        self.fingerprint = self.name
        for name in _CALLS:
            if hasattr(model, name):
                setattr(self, name, partial(self._forward, name))

    def _forward(self, name: str, *arguments: Any, **options: Any) -> Any:
        if isinstance(result := self._call(name, *arguments, **options), InputError):
            raise result
        return result


def on_zero_gpu(agent: Agent, decorate: Callable[..., Any], planner: Any = None) -> Agent:
    """`decorate` is `spaces.GPU`. The planner stays outside it, so that its wait costs no GPU time."""
    remote: Any = _Remote(agent, decorate)
    return Agent(remote, planner=planner)
