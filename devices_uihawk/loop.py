"""Observe, act, wait for the screen to settle, and save each step."""

import json
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from PIL import Image

from processing_uihawk import Action, Element, InputError, draw
from processing_uihawk.actions import TAPS
from processing_uihawk.locator import describe
from utils_uihawk.chat import NoReplyError, UnusableReplyError
from utils_uihawk.gallery import Card, picture_uri, write_gallery

from .device import Device, EndsEpisodes, SlipError, elements_on, prepared, still_screenshot
from .recording import EPISODE_FILE, EpisodeWriter
from .repeats import Repeats
from .secrecy import Secrets

_ATTEMPTS = 3  # for one step, while the model's replies cannot be used
VERBS = {"CLICK": "tap", "LONG_PRESS": "long_press", "DOUBLE_CLICK": "double_tap"}  # the driver's, for a replay
Review = Callable[[Image.Image, Action, str], Action | None]


class Policy(Protocol):
    """What chooses the actions; `Agent.navigate` returns one.

    If it has `probe(size)`, that is called before each step, and what it returns goes into the episode.
    If it `takes_elements`, `step` gets those of the device's tree as `elements`, except in a simulated `Environment`,
    whose score is for the pixels.
    """

    instruction: str
    targets: list[str]  # for each step, a phrase for what its click lands on, or ""

    def step(self, image: Image.Image) -> Action: ...

    def correct(self, action: Action | str) -> None: ...


class Recorder(Protocol):
    steps: list[dict[str, Any]]
    secrets: Secrets

    def add(self, screen: Image.Image, action: Action, target: str = "", elements: Sequence[Element] = ()) -> None: ...


@dataclass
class Run:
    """`outcome` is `complete` or `impossible` as the agent says, or `step_limit`, `loop`, `unusable` or `stopped`.
    It is `ended` if the environment ended the episode, and `needs_consent` if nobody agreed to the `pending` action.

    `unusable` says what was wrong with each reply that led to no action.
    """

    folder: Path
    outcome: str = "step_limit"
    actions: list[Action] = field(default_factory=list)
    unusable: list[str] = field(default_factory=list)
    pending: Action | None = None
    probe: list[dict[str, Any]] = field(default_factory=list)


def run_episode(
    device: Device,
    policy: Policy,
    out: str | Path,
    *,
    max_steps: int = 20,
    review: Review | None = None,
    fields: dict[str, Any] | None = None,
) -> Run:
    """Drive `device` until the policy is done. `out` gets the episode, step by step, and `replay.html`.

    Args:
        review: Sees the screen, the action and its target first. It returns the action to perform, or None to stop.
            An action that has `confirm` is performed only if it comes back without, which is a person's consent.
        fields: More entries for `episode.json`, such as a `category`.
    """
    if max_steps < 1:
        raise InputError(f"The step limit is at least 1, not {max_steps}.")
    writer = EpisodeWriter(out, policy.instruction, **(fields or {}))
    run = Run(writer.folder)
    try:
        run.outcome = take_steps(device, policy, writer, run, max_steps, review)
    except BaseException as error:
        run.outcome = "stopped" if isinstance(error, KeyboardInterrupt) else "error"
        raise
    finally:
        remarks = {"unusable": run.unusable, "pending": run.pending and str(run.pending), "probe": run.probe}
        writer.update(outcome=run.outcome, **{name: value for name, value in remarks.items() if value})
        if writer.steps or run.unusable:
            write_replay(run.folder)
    return run


def take_steps(device: Device, policy: Policy, writer: Recorder, run: Run, limit: int, review: Review | None) -> str:
    """Returns the outcome."""
    repeats = Repeats()
    for _ in range(limit):
        screen, elements, proposed = _propose(device, policy, run, writer.secrets)
        if proposed is None:
            return "unusable"
        _note_secret(proposed, elements, writer.secrets)
        shown, target = writer.secrets.masked_action(proposed), writer.secrets.masked(policy.targets[-1])
        if (action := review(screen, shown, target) if review else shown) is None:
            return "stopped"
        if action.bare == shown.bare:
            action = replace(action, text=proposed.text)
        _note_secret(action, elements, writer.secrets)
        if action.confirm is not None and not getattr(device, "is_simulated", False):
            run.pending = writer.secrets.masked_action(action)
            return "needs_consent"
        action = replace(action, confirm=None)
        if action != replace(proposed, confirm=None):
            policy.correct(action)
        writer.add(screen, action, policy.targets[-1], elements)
        point = action.tap_point if action.type in TAPS else action.at if action.type == "TYPE" else None
        if point and (locator := describe(elements, point)):
            writer.steps[-1]["call"] = {"verb": VERBS.get(action.type, "tap"), **locator.arguments}
        run.actions.append(writer.secrets.masked_action(action))
        if action.status:
            return action.status
        if repeats.is_loop(screen, action, policy.targets[-1], device.screenshot):
            return "loop"
        try:
            device.perform(prepared(device, action))
        except SlipError as error:
            writer.steps[-1]["note"] = str(error)
        if isinstance(device, EndsEpisodes) and device.is_over():
            return "ended"
    return "step_limit"


def _note_secret(action: Action, elements: list[Element], secrets: Secrets) -> None:
    passwords = (one for one in elements if one.secret)
    if action.text and any(one.box.contains(action.at) if action.at else one.focused for one in passwords):
        secrets.add(action.text)


def _propose(
    device: Device, policy: Policy, run: Run, secrets: Secrets
) -> tuple[Image.Image, list[Element], Action | None]:
    for _ in range(_ATTEMPTS):
        screen = still_screenshot(device)
        is_for_pixels = hasattr(device, "is_solved") and getattr(device, "is_simulated", False)
        elements = [] if is_for_pixels else elements_on(device, screen)
        given = (
            {"elements": secrets.masked_elements(elements)}
            if elements and getattr(policy, "takes_elements", False)
            else {}
        )
        if hasattr(policy, "probe"):
            run.probe = policy.probe(screen.size)
        try:
            return screen, elements, policy.step(screen, **given)
        except NoReplyError:  # the server's failure must not count as the model's
            raise
        except UnusableReplyError as error:
            run.unusable.append(secrets.masked(str(error)))
            warnings.warn(run.unusable[-1], stacklevel=2)
    return screen, elements, None


def write_replay(folder: Path) -> None:
    episode = json.loads((folder / EPISODE_FILE).read_text("utf-8"))
    cards = [
        Card(
            f"Step {number}",
            picture_uri(draw(folder / step["image"], [Action.parse(step["action"])])),
            {name.capitalize(): step.get(name, "") for name in ("action", "target", "note")},
        )
        for number, step in enumerate(episode["steps"], 1)
    ]
    outcome = f"Outcome: {episode['outcome'].replace('_', ' ')}."
    if unusable := episode.get("unusable"):
        outcome += f" Unusable replies: {len(unusable)}. {' '.join(dict.fromkeys(unusable))}"
    write_gallery(folder / "replay.html", episode["instruction"], outcome, {"Steps": cards})
