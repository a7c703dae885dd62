"""The models that a page offers, and the form with which its owner adds and removes them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import gradio as gr

from uihawk import Agent, ChatEndpoint, InputError, UnusableReplyError
from uihawk.models.dialects import DIALECTS
from utils_uihawk import NoReplyError

from .common import ON_PAGE, QUICK
from .replies import cause_of

OURS = "UI-Hawk"
_DIALECTS = [("Guess from the name", ""), *DIALECTS]


def name_of(agent: Agent, ours: str = OURS) -> str:
    model = agent.screen_model
    return " ".join(getattr(model, "name", ours if agent.processor else type(model).__name__).split())


class Models:
    """A request names its model, so what answers is what the visitor's chooser shows."""

    def __init__(self, agent: Agent, others: Mapping[str, Agent]) -> None:
        self.first, self.agents = name_of(agent), {name_of(agent): agent}
        if agent.processor is not None and getattr(agent.screen_model, "ocr", False):
            self.agents[f"{self.first} without OCR"] = Agent(agent.model, agent.processor, ocr=False)
        self.agents |= others
        self._given = list(self.agents)
        self._choosers: list[gr.Dropdown] = []

    def named(self, name: str) -> Agent:
        if (agent := self.agents.get(name)) is None:
            raise InputError(f"The server no longer has the model {name!r}; choose another.")
        return agent

    def chooser(self, label: str, at: int = 0) -> gr.Dropdown:
        names = list(self.agents)
        self._choosers.append(gr.Dropdown(names, value=names[at], label=label, interactive=True, filterable=False))
        return self._choosers[-1]

    def add_form(self, page: gr.Blocks) -> None:
        """Only for a page that nobody else can reach: it loads files, and sends screens to any address."""

        def offered() -> dict[Any, Any]:
            updates = {chooser: gr.update(choices=list(self.agents)) for chooser in self._choosers}
            return updates | {added: gr.update(choices=[name for name in self.agents if name not in self._given])}

        def add_model(*answers: str | None) -> dict[Any, Any]:
            try:
                name, agent = self._described(*((answer or "").strip() for answer in answers))
            except Exception as error:
                return {said: f"Not added. {cause_of(error)}"}
            while self.agents.setdefault(name, agent) is not agent:
                name += " (again)"
            updates = offered()
            for chooser in (self._choosers[0], self._choosers[-1], added):
                updates[chooser]["value"] = name
            return updates | {key: "", said: f"Added and chosen: {name}"}

        def remove_model(name: str | None, *chosen: str) -> dict[Any, Any]:
            if not name or name in self._given:
                return {said: "Choose a model that was added here."}
            self.agents.pop(name, None)
            updates = offered()
            for chooser, value in zip(self._choosers, chosen, strict=True):
                updates[chooser]["value"] = value if value in self.agents else self.first
            updates[added]["value"] = None
            return updates | {said: f"Removed: {name}"}

        gr.Markdown(
            "Name a checkpoint or a model at an endpoint, a planner, or both. An endpoint is tried with one short "
            "request. What you add is kept until the server stops."
        )
        field = partial(gr.Textbox, min_width=220, max_lines=1)
        with gr.Row():
            checkpoint = field(label="Checkpoint", placeholder="A folder or Hub id")
            served = field(label="Name at the endpoint")
            dialect = gr.Dropdown(_DIALECTS, value="", label="Dialect")
        with gr.Row():
            planner = field(label="Planner", placeholder="Its name at the endpoint")
            url = field(label="Endpoint", placeholder="http://127.0.0.1:8000/v1")
            key = field(label="Key", type="password")
        adding = gr.Button("Add this model", variant="primary", elem_classes="once")
        said = gr.Textbox(label="Result", lines=3, interactive=False, elem_id="verdict")
        added = gr.Dropdown([], value=None, label="Added models", interactive=True, filterable=False)
        removing = gr.Button("Remove this model", elem_classes="once")

        lists = [*self._choosers, added]
        adding.click(None, None, said, js="() => (uihawk.reveal('verdict'), ['Trying it.'])", **ON_PAGE)
        adding.click(add_model, [checkpoint, served, dialect, planner, url, key], [*lists, key, said], **ON_PAGE)
        removing.click(remove_model, [added, *self._choosers], [*lists, said], **QUICK, **ON_PAGE)
        page.load(offered, None, lists, **QUICK, **ON_PAGE)

    def _described(
        self, checkpoint: str, served: str, dialect: str, planner_name: str, url: str, key: str
    ) -> tuple[str, Agent]:
        if (checkpoint and served) or not (checkpoint or served or planner_name):
            raise InputError("Give a checkpoint or a name at the endpoint, and not both; or else a planner.")
        api_key = key if key or url else None  # the environment's key goes only to the environment's endpoint
        for name in filter(None, (served, planner_name)):
            _require_answers(ChatEndpoint(name, url or None, api_key=api_key, timeout=60, retries=0))
        planner = ChatEndpoint(planner_name, url or None, api_key=api_key) if planner_name else None
        if served:
            agent = Agent.from_endpoint(served, url or None, dialect or None, planner=planner, api_key=api_key)
        elif checkpoint:
            agent = Agent.from_pretrained(checkpoint, dialect=dialect or None, planner=planner)
        else:
            first = self.agents[self.first]
            agent = Agent(first.model, first.processor, planner=planner)
        return name_of(agent, ours=checkpoint), agent


def _require_answers(endpoint: ChatEndpoint) -> None:
    try:
        endpoint([{"role": "user", "content": "Reply with OK."}])
    except UnusableReplyError as error:  # a model that is only made for screens may have nothing to say
        if isinstance(error, NoReplyError):
            raise
