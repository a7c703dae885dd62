"""The tab for a stream: screenshots one by one, an action for each, corrections, and an export."""

from typing import Any

import gradio as gr

from processing_uihawk import draw, require_text
from uihawk import EXAMPLE_SCREENS, Action

from .common import answering, picture_output, require_on, require_screenshot, screenshot_input
from .editable_episode import HISTORY, EditableEpisode
from .models import Models
from .visits import PRIVATE, QUICK, SLOW, Visit

_TAB = "stream"
_GALLERY: dict[str, Any] = {"object_fit": "contain", "fit_columns": False, "height": 330, "buttons": []}
_INSTRUCTION = "Tap the verification code field and type 59405"
_EXAMPLES = {f"Form {at}": [_INSTRUCTION, str(EXAMPLE_SCREENS / f"form_{at}.jpg")] for at in (1, 2, 3)}
_EXAMPLES["Chinese settings"] = ["点击修改密码", str(EXAMPLE_SCREENS / "settings_zh.jpg")]


def _shown(stream: EditableEpisode, remark: str) -> tuple[Any, ...]:
    if not (steps := list(enumerate(stream.steps[: stream.chosen], 1))[-1 - HISTORY :]):
        return None, "", [], ""
    seen = [(draw(step.screen, [step.action]), f"{number}: {step.action}") for number, step in steps]
    status = f"Step {steps[-1][0]}, with {len(seen) - 1} earlier screens: {remark}"
    return seen[-1][0], str(steps[-1][1].action), seen[:-1], status


def correct(stream: EditableEpisode, action: str) -> tuple[Any, ...]:
    with answering():
        stream.shown()
        stream.correct(Action.parse(action))
    return _shown(stream, "corrected")


def _correct_by_clicking(stream: EditableEpisode, event: gr.SelectData) -> tuple[Any, ...]:
    with answering():
        stream.correct(Action("CLICK", point=require_on(stream.shown().screen, event.index)))
    return _shown(stream, "corrected")


def _choose(stream: EditableEpisode, number: int | None) -> tuple[Any, ...]:
    stream.chosen = min(number or stream.chosen, len(stream.steps))
    return _shown(stream, "chosen")


def _remove(stream: EditableEpisode) -> tuple[Any, ...]:
    with answering():
        stream.remove()
    return _shown(stream, "a step was removed")


def export(stream: EditableEpisode) -> str:
    with answering():
        return stream.export()


def start_over(stream: EditableEpisode, visit: Visit) -> tuple[Any, ...]:
    visit.move_on(_TAB)
    stream.clear()
    return *_shown(stream, ""), None


def _refreshed(stream: EditableEpisode) -> tuple[Any, Any]:
    """The list of steps; and no file, once it is out of date."""
    numbers = gr.update(choices=list(range(1, len(stream.steps) + 1)), value=stream.chosen or None)
    return numbers, gr.skip() if stream.is_exported else None


def _instruct(stream: EditableEpisode, instruction: str) -> Any:
    stream.instruct(instruction)
    return _refreshed(stream)[1]


def add_stream(models: Models, visit: gr.State) -> None:
    def step(stream: EditableEpisode, visit: Visit, instruction: str, image: str | None) -> Any:
        with answering() as elapsed:
            is_wanted, screen = visit.watch(_TAB), require_screenshot(image)
            stream.instruct(require_text(instruction, "instruction"))
            if not (episode := stream.add(models.named(visit.model), screen, is_wanted)):
                return gr.skip()
            tokens = f"{episode.prompt_tokens} tokens, " if episode.prompt_tokens else ""  # not all models count
            result = _shown(stream, tokens + elapsed())
            return (stream, *result) if is_wanted() else gr.skip()  # handing it back renews its time to live

    state = gr.State(EditableEpisode(), time_to_live=3600)
    top = gr.Row()
    with gr.Row():
        image = screenshot_input("stream-screenshot")
        with gr.Column():
            instruction = gr.Textbox(label="Instruction", info="Changing it keeps the steps so far.")
            add = gr.Button("Add this screenshot", variant="primary")
            numbers = gr.Radio([], label="Step to show", interactive=True, elem_id="steps")
            hint = "Edit it to change the history, or click the right place on its screen."
            action = gr.Textbox(
                label="Action",
                info=hint,
                placeholder="No step yet",
                submit_btn="Correct",
                interactive=True,
                elem_id="action",
            )
            status = gr.Textbox(label="What the model read", interactive=False)
        picture = picture_output("The action on its screen", "stream-result")
    with gr.Row():
        remove, save, restart = (gr.Button(title, min_width=90) for title in ("Remove step", "Export", "Start over"))
        archive = gr.File(label="Episode", interactive=False, height=80, elem_id="archive")
    examples = {"example_labels": list(_EXAMPLES), "label": "Synthetic examples, to add in turn"}
    with top:
        gr.Examples(list(_EXAMPLES.values()), [instruction, image], cache_examples=False, **examples)
    history = gr.Gallery(label="The screens before it", show_label=False, columns=4, **_GALLERY)

    shown, inputs = [picture, action, history, status], [state, visit, instruction, image]
    for changed in (
        add.click(step, inputs, [state, *shown], api_name="step", show_progress_on=status, **SLOW),
        action.submit(correct, [state, action], shown, api_name="correct", **QUICK),
        picture.select(_correct_by_clicking, state, shown, **QUICK, **PRIVATE),
        remove.click(_remove, state, shown, api_name="remove", **QUICK),
        restart.click(start_over, [state, visit], [*shown, archive], api_name="start_over", **QUICK),
    ):
        changed.then(_refreshed, state, [numbers, archive], **QUICK, **PRIVATE)
    numbers.input(_choose, [state, numbers], shown, **QUICK, **PRIVATE)
    add.click(None, js="() => showResult('action')", **PRIVATE)
    instruction.input(_instruct, [state, instruction], archive, **{**QUICK, "trigger_mode": "always_last"}, **PRIVATE)
    save.click(export, state, archive, api_name="export", **QUICK)
