"""The routes for `gradio_client`, which the first model answers. The page itself does not use them."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import gradio as gr
from gradio.processing_utils import save_bytes_to_cache
from gradio.utils import get_upload_folder

from processing_uihawk import draw, require_text
from uihawk import InputError

from . import tasks
from .common import AS_SENT, QUICK, SLOW, answering, picture_output
from .episodes import Step, next_step, require_steps, zipped
from .live import MODEL, live_inputs, watch
from .models import Models
from .replies import attempted, timed
from .screenshots import Upload, open_screenshot, path_of
from .side_by_side import COMPARED

_Results = tuple[Any, ...]
_EARLIER_SHOWN = 4


@dataclass
class _Stream:
    """A client's episode. A browser keeps its own."""

    instruction: str = ""
    steps: list[Step] = field(default_factory=list)

    def shown(self, remark: str) -> _Results:
        numbered = list(enumerate(self.steps, 1))[-1 - _EARLIER_SHOWN :]
        if not (seen := [(step.opened(), f"{number}: {step.action}") for number, step in numbered]):
            return None, "", [], ""
        *earlier, (last, _) = ((draw(screen, [action]), caption) for (screen, action, _), caption in seen)
        status = f"Step {len(self.steps)}, with {len(earlier)} earlier screens: {remark}"
        return last, self.steps[-1].action, earlier, status


def _route(handler: Any, inputs: list[Any], outputs: list[Any], options: dict[str, Any]) -> None:
    gr.Button().click(handler, inputs, outputs, api_name=handler.__name__, **options)


def add_routes(models: Models) -> None:
    with gr.Column(visible=False):
        image = gr.Image(label="Screenshot")
        _add_one_screen(models, image)
        _add_stream(models, image)
        _add_live(models)
        _add_compare(models, image)


def _add_one_screen(models: Models, screenshot: gr.Image) -> None:
    def results(task: tasks.Task, image: Upload, *words: str) -> _Results:
        with answering():
            reply = timed(partial(tasks.reply_to, models, models.first, task, image, *words))
        return reply.picture, reply.text, reply.details

    # A handler's own parameters give the route's their names.
    def ground(image: Upload, query: str) -> _Results:
        return results(tasks.ground, image, query)

    def ground_all(image: Upload, query: str) -> _Results:
        return results(tasks.ground_all, image, query)

    def refer(image: Upload, box: str) -> _Results:
        return results(tasks.refer, image, box)

    def ask(image: Upload, question: str) -> _Results:
        return results(tasks.ask, image, question)

    def elements(image: Upload) -> _Results:
        return results(tasks.elements, image)

    def summarize(image: Upload) -> _Results:
        return results(tasks.summarize, image)

    words = gr.Textbox(label="Request")
    outputs = [picture_output("Result"), gr.Textbox(label="Answer"), gr.JSON(label="Details")]
    for route in (ground, ground_all, refer, ask, elements, summarize):
        _route(route, [screenshot] if route in (elements, summarize) else [screenshot, words], outputs, SLOW | AS_SENT)


def _add_stream(models: Models, screenshot: gr.Image) -> None:
    @answering()
    def step(stream: _Stream, instruction: str, image: Upload) -> _Results:
        stream.instruction, steps = require_text(instruction, "instruction"), stream.steps
        taken, remark = next_step(models.named(models.first), stream.instruction, list(steps), path_of(image))
        steps.append(taken)
        return stream, *stream.shown(remark)  # handing it back renews its time to live

    @answering()
    def correct(stream: _Stream, action: str) -> _Results:
        require_steps(stream.steps)
        screen = stream.steps[-1].screen
        stream.steps[-1] = Step(screen, str(Step(screen, action).opened()[1]))
        return stream.shown("corrected")

    @answering()
    def remove(stream: _Stream) -> _Results:
        require_steps(stream.steps)
        stream.steps.pop()
        return stream.shown("a step was removed")

    def start_over(stream: _Stream) -> _Results:
        stream.steps = []  # a step that is still being read goes to the old list
        return *stream.shown(""), None

    @answering()
    def export(stream: _Stream) -> str:
        return save_bytes_to_cache(zipped(stream.instruction, stream.steps), "episode.zip", get_upload_folder())

    state, archive = gr.State(_Stream(), time_to_live=3600), gr.File(label="Episode")
    action, earlier = gr.Textbox(label="Action"), gr.Gallery(label="The screens before it")
    shown = [picture_output("The action on its screen"), action, earlier, gr.Textbox(label="What the model read")]
    _route(step, [state, gr.Textbox(label="Instruction"), screenshot], [state, *shown], SLOW | AS_SENT)
    _route(correct, [state, action], shown, QUICK)
    _route(remove, [state], shown, QUICK)
    _route(start_over, [state], [*shown, archive], QUICK)
    _route(export, [state], [archive], QUICK)


def _add_live(models: Models) -> None:
    def live(template: str, language: str, seed: int, driver: str) -> Any:
        agent = models.named(models.first) if driver == MODEL else None
        with answering():
            for state in watch(agent, (template, language, seed or 0)):
                if state.tone == "failure":
                    raise InputError(state.text)
                yield state.picture, "\n".join([*state.steps, state.text])

    _route(live, live_inputs(), [picture_output("A synthetic phone"), gr.Textbox(label="Steps")], SLOW)


def _add_compare(models: Models, screenshot: gr.Image) -> None:
    @answering()
    def compare(image: Upload, task: str, request: str, first: str, second: str) -> _Results:
        if task not in COMPARED:
            raise InputError(f"The task is one of {', '.join(COMPARED)}.")
        asked = open_screenshot(path_of(image)), require_text(request, "request")
        replies = [attempted(partial(COMPARED[task], models.named(name), *asked)) for name in (first, second)]
        said = [(reply.picture, f"{reply.text}\n{reply.details.get('time', '')}".strip()) for reply in replies]
        return *said[0], *said[1]

    names = list(models.agents)
    task = gr.Radio(list(COMPARED), value="ground", label="What to do")
    choosers = [
        gr.Dropdown(names, value=names[at], label=f"{side} model") for side, at in (("First", 0), ("Second", -1))
    ]
    outputs = [part for side in ("First", "Second") for part in (picture_output(side), gr.Textbox(label=side))]
    _route(compare, [screenshot, task, gr.Textbox(label="Request"), *choosers], outputs, SLOW | AS_SENT)
