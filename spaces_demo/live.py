"""The tab in which the agent works an app."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from contextvars import copy_context
from dataclasses import replace
from queue import Empty, SimpleQueue
from typing import Any

import gradio as gr
from PIL import Image

from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from processing_uihawk import draw
from uihawk import Action, Agent, InputError
from uihawk.devices import find_chromium, run_episode
from uihawk.practice import TEMPLATE_NAMES, Expert, PracticeDevice, practice_task

from .common import ON_PAGE, QUICK, SLOW
from .models import Models
from .replies import Reply, Turn, cause_of, reply_card, show_waiting

MODEL, _SCRIPT = "The model", "A script"
_GENERATED, _STOPPED = "generated", "Stopped"
_MOST_STEPS = 15
_WHY_NOT = {
    "complete": "it stopped as if done, but the goal is not met",
    "impossible": "it gave up",
    "step_limit": f"it used all {_MOST_STEPS} steps",
    "loop": "it went round in circles",
    "unusable": "its replies could not be used",
}
_browsers = threading.Semaphore(3)
_App = tuple[str, str, int]  # a template, a language and a seed


class _GeneratedExpert:
    def __init__(self, device: GeneratedDevice, instruction: str) -> None:
        self._device, self.instruction, self.targets = device, instruction, [""]

    def step(self, image: Image.Image) -> Action:
        return self._device.expert_move()[1]

    def correct(self, action: Action | str) -> None:
        raise InputError("A scripted policy cannot be corrected.")


def _opened(stack: ExitStack, template: str, language: str, seed: int) -> tuple[Any, Any]:
    """A device that shows the task, and the script that would solve it."""
    if template != _GENERATED:
        phone = stack.enter_context(PracticeDevice(practice_task(template, seed, language)))
        return phone, Expert(phone)
    task = GeneratedTask(seed, language)
    (device := stack.enter_context(GeneratedDevice())).reset(task)
    return device, _GeneratedExpert(device, task.instruction)


def _work(agent: Agent | None, app: _App, tell: Callable[[Reply], None], is_watched: Callable[[], bool]) -> None:
    """Tells the whole state of the run each time. Its steps start with the instruction."""
    state = Reply("Waiting for a free browser.", tone="waiting")

    def report(*lines: str, **changes: Any) -> None:
        nonlocal state
        tell(state := replace(state, steps=[*state.steps, *lines], **changes))

    def show(screen: Image.Image, action: Action, target: str) -> Action | None:
        line = f"{len(state.steps)}. {action} {target}".strip()
        report(line, text=f"Choosing step {len(state.steps) + 1}.", picture=draw(screen, [action]))
        return action if is_watched() else None

    try:
        report()
        with _browsers, ExitStack() as stack, tempfile.TemporaryDirectory() as folder:
            if not is_watched():
                return
            report(text="Starting a browser and opening the app. The first time, that can take half a minute.")
            device, script = _opened(stack, *app)
            report(script.instruction, text="Choosing step 1.", picture=device.screenshot())
            policy = agent.navigate(script.instruction) if agent else script
            run = run_episode(device, policy, folder, max_steps=_MOST_STEPS, review=show)
            if device.is_solved(run.actions):
                report(*run.unusable, text=f"Solved ({run.outcome.replace('_', ' ')})", tone="success")
            else:
                report(*run.unusable, text=f"Not solved: {_WHY_NOT.get(run.outcome, 'it was stopped')}.", tone="doubt")
    except Exception as error:
        report(text=cause_of(error), tone="failure")


def watch(agent: Agent | None, app: _App, is_wanted: Callable[[], bool] = lambda: True) -> Iterator[Reply]:
    """Without an agent, a script acts."""
    news, is_over = SimpleQueue[Reply](), threading.Event()
    # Playwright must stay on one thread, and Gradio resumes a generator on any. Nothing waits for it to end.
    arguments = _work, agent, app, news.put, lambda: not is_over.is_set()
    threading.Thread(target=copy_context().run, args=arguments, daemon=True).start()
    try:
        while is_wanted():
            with suppress(Empty):
                yield (state := news.get(timeout=0.1))
                if state.tone != "waiting":
                    return
    finally:
        is_over.set()


def live_inputs() -> list[Any]:
    tasks = [("A new, generated app", _GENERATED)] * bool(shutil.which("npm"))
    tasks += [(f"Practice app: {name.replace('_', ' ')}", name) for name in TEMPLATE_NAMES]
    return [
        gr.Dropdown(tasks, label="Task"),
        gr.Radio([("English", "en"), ("中文", "zh")], value="en", label="Language"),
        gr.Number(0, precision=0, label="Number of the app"),
        gr.Radio([MODEL, _SCRIPT], value=MODEL, label="Who acts"),
    ]


def add_live(models: Models, chooser: gr.Dropdown) -> None:
    def cards(turn: Turn, model: str, template: str, language: str, seed: float | None, driver: str) -> Iterator[Any]:
        def card(state: Reply) -> str:
            instruction, *steps = state.steps or [""]
            return replace(state, steps=steps).card(model if driver == MODEL else driver, instruction)

        is_latest, state = turn.take(None), Reply("", tone="waiting")
        try:
            agent = models.named(model) if driver == MODEL else None
            for state in watch(agent, (template, language, int(seed or 0)), is_latest):
                yield card(state) if is_latest() else gr.skip()
        except InputError as error:
            yield card(Reply(str(error), tone="failure"))
        if turn.subject == _STOPPED:
            yield card(replace(state, text=_STOPPED, tone="") if state.tone == "waiting" else state)
        yield gr.skip()  # or Gradio would send the last card once more, over the next run's

    def stop_run(turn: Turn) -> None:
        turn.take(_STOPPED)

    try:
        find_chromium()
    except InputError:
        gr.Markdown("The apps run in Chromium, and this machine has none.")
        return
    turn = gr.State(Turn())
    with gr.Row():
        with gr.Column(min_width=260):
            inputs = live_inputs()
            with gr.Row():
                start = gr.Button("Run", variant="primary", min_width=90, elem_classes="once")
                stop = gr.Button("Stop", min_width=90)
        with gr.Column(scale=2):
            phone = reply_card("phone")
    show_waiting(start.click, [phone])
    start.click(cards, [turn, chooser, *inputs], phone, **SLOW, **ON_PAGE)
    stop.click(stop_run, turn, **QUICK, **ON_PAGE)
