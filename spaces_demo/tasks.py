"""What a model can be asked about one screen, each as a reply to show."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from processing_uihawk import draw
from uihawk import Agent, Box, Grounding

from .models import Models
from .replies import Reply, attempted
from .screenshots import Upload, open_screenshot, path_of

Task = Callable[..., Reply]  # of an agent, a screen and the request's words, if it has any
_LIKELY = 0.5  # a find with a lower score is shown as a guess


def ground(agent: Agent, screen: Image.Image, query: str) -> Reply:
    found = agent.ground(screen, query)
    details = {"box": list(found.box), "point": list(found.point), "score": round(found.score, 3), "found": found.found}
    if not found.found:
        doubt = f"It is probably not on this screen (score {found.score:.2f})."
        return Reply(doubt if any(found.box) else "The model says that it is not there.", screen, details, "doubt")
    if found.heatmap is not None:
        strength = Image.fromarray((110 * np.sqrt(found.heatmap / max(found.heatmap.max(), 1e-9))).astype(np.uint8))
        screen = Image.composite(Image.new("RGB", screen.size, "#ffb000"), screen, strength.resize(screen.size))
    return Reply(_said(found), _marked(screen, [found]), details, "doubt" if found.score < _LIKELY else "")


def ground_all(agent: Agent, screen: Image.Image, query: str) -> Reply:
    found = agent.ground_all(screen, query)
    matches = [{"box": list(one.box), "score": round(one.score, 3)} for one in found]
    return Reply("\n".join(map(_said, found)) or "Nothing matches.", _marked(screen, found), {"matches": matches})


def elements(agent: Agent, screen: Image.Image) -> Reply:
    seen = agent.elements(screen)
    lines = [f"{one.type} {one.text} {one.box}" for one in seen] or ["No element was seen."]
    listed = [{"type": one.type, "text": one.text, "box": list(one.box)} for one in seen]
    picture = draw(screen, [one.box for one in seen if one.type == "TEXT"], colour="#2563eb")
    picture = draw(picture, [one.box for one in seen if one.type != "TEXT"])
    return Reply("\n".join(lines), picture, {"elements": listed})


def refer(agent: Agent, screen: Image.Image, box: str) -> Reply:
    return Reply(agent.refer(screen, box), draw(screen, [Box.parse(box)]), {"box": list(Box.parse(box))})


def ask(agent: Agent, screen: Image.Image, question: str) -> Reply:
    answer, caution = agent.ask(screen, question), agent.caution_for(question)
    return Reply(answer, screen, {"warning": caution} if caution else {})


def summarize(agent: Agent, screen: Image.Image) -> Reply:
    return Reply(agent.summarize(screen), screen)


def step(agent: Agent, screen: Image.Image, instruction: str) -> Reply:
    action = agent.navigate(instruction).step(screen)
    return Reply(str(action), draw(screen, [action]))


TITLES: dict[Task, str] = {
    ground: "Find",
    ground_all: "All matches",
    elements: "All elements",
    refer: "Describe",
    ask: "Ask",
    summarize: "Summarize",
    step: "Next action",
}


def reply_to(models: Models, model: str, task: Task, image: Upload, *words: str) -> Reply:
    return task(models.named(model), open_screenshot(path_of(image)), *words)


def card(models: Models, model: str, task: Task, image: Upload, *words: str) -> str:
    reply = attempted(lambda: reply_to(models, model, task, image, *words))
    return reply.card(model, ": ".join(filter(None, [TITLES[task], *words])))


def _said(found: Grounding) -> str:
    return f"{'A weak guess: ' if found.score < _LIKELY else ''}{found.box}, score {found.score:.2f}"


def _marked(screen: Image.Image, found: Sequence[Grounding]) -> Image.Image:
    """A guess gets yellow and black dashes, which show on any ground."""
    guesses = [one.box for one in found if one.score < _LIKELY]
    yellow, black = (draw(screen, guesses, colour=colour) for colour in ("#ffd400", "black"))
    diagonals = np.add.outer(np.arange(screen.height), np.arange(screen.width))
    dashed = Image.composite(yellow, black, Image.fromarray(diagonals // max(6, min(screen.size) // 40) % 2 == 0))
    return draw(dashed, [one.box for one in found if one.score >= _LIKELY])
