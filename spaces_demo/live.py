"""The tab in which the agent works an app."""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue
from typing import Any

import gradio as gr
from PIL import Image

from devices_uihawk.generated import GeneratedDevice, GeneratedTask
from processing_uihawk import draw
from uihawk import Action, Agent, InputError
from uihawk.devices import find_chromium, run_episode
from uihawk.practice import TEMPLATE_NAMES, Expert, PracticeDevice, practice_task

from .common import answering, picture_output
from .models import Models
from .visits import PRIVATE, QUICK, SLOW, Visit

_TAB, _GENERATED = "live", "generated"
_MOST_STEPS = 15
_browsers = threading.Semaphore(3)
# A line of the log with its picture; what ended the run too soon; or None at its end.
News = SimpleQueue[tuple[str, Image.Image | None] | Exception | None]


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


def _work(agent: Agent | None, task: tuple[str, str, int], news: News, is_watched: Callable[[], bool]) -> None:
    def show(screen: Image.Image, action: Action, target: str) -> Action | None:
        steps.append(action)
        news.put((f"{len(steps)}. {action} {target}".strip(), draw(screen, [action])))
        return action if is_watched() else None

    steps: list[Action] = []
    try:
        with _browsers, ExitStack() as stack, tempfile.TemporaryDirectory() as folder:
            if not is_watched():
                return
            device, script = _opened(stack, *task)
            news.put((script.instruction, device.screenshot()))
            policy = agent.navigate(script.instruction) if agent else script
            run = run_episode(device, policy, folder, max_steps=_MOST_STEPS, review=show)
            verdict = f"{'Solved' if device.is_solved(run.actions) else 'Not solved'} ({run.outcome.replace('_', ' ')})"
            news.put(("\n".join([*run.unusable, verdict]), None))
    except Exception as error:  # it is raised again where the visitor sees it
        news.put(error)
    finally:
        news.put(None)


def _stop(visit: Visit, log: str) -> Any:
    is_running = visit.subjects.get(_TAB)
    visit.move_on(_TAB)
    return f"{log}\nStopped".strip() if is_running else gr.skip()


def add_live(models: Models, visit: gr.State) -> None:
    def watch(visit: Visit, template: str, language: str, seed: int, driver: str) -> Iterator[Any]:
        is_latest, news, lines, is_over = visit.move_on(_TAB, "running"), News(), list[str](), threading.Event()
        agent, task = models.named(visit.model) if driver == "The model" else None, (template, language, int(seed or 0))
        # Playwright must stay on one thread, and Gradio resumes a generator on any. Nothing waits for it to end.
        arguments = _work, agent, task, news, lambda: is_latest() and not is_over.is_set()
        threading.Thread(target=copy_context().run, args=arguments, daemon=True).start()
        try:
            yield (picture := None), ""
            with answering():
                while is_latest():
                    with suppress(Empty):
                        if (told := news.get(timeout=0.1)) is None or not is_latest():
                            break
                        if isinstance(told, Exception):
                            raise told
                        lines, picture = [*lines, told[0]], told[1] or picture
                        yield picture, "\n".join(lines)
            if not is_latest():
                yield gr.skip(), gr.skip()  # or Gradio would send the last result once more
        finally:
            is_over.set()
            if is_latest():
                visit.move_on(_TAB)

    try:
        find_chromium()
    except InputError:
        gr.Markdown("The apps run in Chromium, and this machine has none.")
        return
    tasks = [("A new, generated app", _GENERATED)] * bool(shutil.which("npm"))
    tasks += [(f"Practice app: {name.replace('_', ' ')}", name) for name in TEMPLATE_NAMES]
    with gr.Row():
        with gr.Column():
            template = gr.Dropdown(tasks, label="Task")
            with gr.Row():
                language = gr.Radio([("English", "en"), ("中文", "zh")], value="en", label="Language")
                driver = gr.Radio(["The model", "A script"], value="The model", label="Who acts")
                seed = gr.Number(0, precision=0, label="Number of the app")
            with gr.Row():
                start, stop = gr.Button("Run", variant="primary", min_width=90), gr.Button("Stop", min_width=90)
            log = gr.Textbox(label="Steps", lines=5, max_lines=10, interactive=False, elem_id="log")
        picture = picture_output("A synthetic phone", "phone")
    inputs = [visit, template, language, seed, driver]
    start.click(watch, inputs, [picture, log], api_name="live", show_progress="minimal", **SLOW)
    start.click(None, js="() => showResult('log')", **PRIVATE)
    stop.click(_stop, [visit, log], log, **QUICK, **PRIVATE)
