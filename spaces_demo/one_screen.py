"""The tab for one screenshot: ground, refer, ask, summarize, and list its elements."""

from typing import Any

import gradio as gr
from PIL import Image

from processing_uihawk import draw
from uihawk import EXAMPLE_SCREENS, Action, Box

from .common import answering, picture_output, require_on, require_screenshot, screenshot_input, shown_grounding
from .models import Models
from .visits import PRIVATE, SLOW, Visit, clear_with, latest_only

Answer = tuple[Image.Image, str, dict[str, Any]]
_TAB = "one screen"
_EXAMPLES = {
    "A shop": [str(EXAMPLE_SCREENS / "shop.jpg"), "Cozy Pillow", "How much does the Tiny Bicycle cost?"],
    "Chinese settings": [str(EXAMPLE_SCREENS / "settings_zh.jpg"), "修改密码", "What time is shown?"],
}


def add_one_screen(models: Models, visit: gr.State) -> None:
    @latest_only(_TAB)
    def ground(visit: Visit, image: str | None, query: str) -> Answer:
        with answering() as elapsed:
            found = models.named(visit.model).ground(screen := require_screenshot(image), query)
            details = {"box": list(found.box), "point": list(found.point), "score": round(found.score, 3)}
            return *shown_grounding(screen, found), {**details, "found": found.found, "time": elapsed()}

    @latest_only(_TAB)
    def ground_all(visit: Visit, image: str | None, query: str) -> Answer:
        with answering() as elapsed:
            found = models.named(visit.model).ground_all(screen := require_screenshot(image), query)
            lines = [f"{one.box}, score {one.score:.2f}" for one in found] or ["Nothing matches."]
            matches = [{"box": list(one.box), "score": round(one.score, 3)} for one in found]
            return draw(screen, [one.box for one in found]), "\n".join(lines), {"matches": matches, "time": elapsed()}

    @latest_only(_TAB)
    def elements(visit: Visit, image: str | None) -> Answer:
        with answering() as elapsed:
            seen = models.named(visit.model).elements(screen := require_screenshot(image))
            lines = [f"{one.type} {one.text} {one.box}" for one in seen] or ["No element was seen."]
            listed = [{"type": one.type, "text": one.text, "box": list(one.box)} for one in seen]
            picture = draw(screen, [one.box for one in seen if one.type == "TEXT"], colour="#2563eb")
            picture = draw(picture, [one.box for one in seen if one.type != "TEXT"])
            return picture, "\n".join(lines), {"elements": listed, "time": elapsed()}

    @latest_only(_TAB)
    def refer(visit: Visit, image: str | None, box: str) -> Answer:
        with answering() as elapsed:
            answer = models.named(visit.model).refer(screen := require_screenshot(image), box)
            return draw(screen, [Box.parse(box)]), answer, {"box": list(Box.parse(box)), "time": elapsed()}

    @latest_only(_TAB)
    def ask(visit: Visit, image: str | None, question: str) -> Answer:
        with answering() as elapsed:
            agent = models.named(visit.model)
            answer = agent.ask(screen := require_screenshot(image), question)
            if caution := agent.caution_for(question):
                gr.Warning(caution)
            return screen, answer, {"time": elapsed(), **({"warning": caution} if caution else {})}

    @latest_only(_TAB)
    def summarize(visit: Visit, image: str | None) -> Answer:
        with answering() as elapsed:
            screen = require_screenshot(image)
            return screen, models.named(visit.model).summarize(screen), {"time": elapsed()}

    def pick_corner(visit: Visit, image: str | None, first: tuple[int, int] | None, event: gr.SelectData) -> Any:
        with answering():
            x, y = require_on(screen := require_screenshot(image), event.index)
        if first is None:
            visit.move_on(_TAB, image)
            return (x, y), "", draw(screen, [Action("CLICK", point=(x, y))]), "Now click the opposite corner.", None
        (x1, x2), (y1, y2) = sorted((first[0], x)), sorted((first[1], y))
        box = str(Box(x1, y1, max(x2, x1 + 1), max(y2, y1 + 1)))
        answer = refer(visit, image, box)
        return (None, box, *answer) if isinstance(answer, tuple) else answer

    first_corner = gr.State(None)
    top = gr.Row()
    with gr.Row():
        image = screenshot_input("screenshot")
        with gr.Column():
            query = gr.Textbox(label="Find an element", placeholder="Its text, icon or purpose", submit_btn="Ground")
            hint = "Drag a box, or click two corners"
            box = gr.Textbox(label="Describe a region", placeholder=hint, submit_btn="Refer", elem_id="region")
            question = gr.Textbox(label="Ask a question", submit_btn="Ask")
            with gr.Row():
                titles = ("All matches", "All elements", "Summarize")
                every_match, every_element, summary = (gr.Button(title, size="sm", min_width=90) for title in titles)
            answer = gr.Textbox(label="Answer", interactive=False, max_lines=5, autoscroll=False, elem_id="answer")
        picture = picture_output("Result", "result")
    examples = {"example_labels": list(_EXAMPLES), "cache_examples": False, "label": "Synthetic examples"}
    with top:
        gr.Examples(list(_EXAMPLES.values()), [image, query, question], **examples)
    with gr.Accordion("Details", open=False):
        details = gr.JSON(show_label=False)

    shown, slow = [picture, answer, details], {**SLOW, "show_progress_on": picture}
    for listen, handler, inputs in (
        (query.submit, ground, [query]),
        (every_match.click, ground_all, [query]),
        (every_element.click, elements, []),
        (box.submit, refer, [box]),
        (question.submit, ask, [question]),
        (summary.click, summarize, []),
    ):
        listen(handler, [visit, image, *inputs], shown, api_name=handler.__name__, **slow)
        listen(None, js="() => showResult('answer')", **PRIVATE)
    image.select(pick_corner, [visit, image, first_corner], [first_corner, box, *shown], **slow, **PRIVATE)
    clear_with(image, visit, _TAB, [first_corner, box, *shown])
