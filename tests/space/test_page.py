"""The page in a real browser, with a model that answers only when it is allowed to. The tests share one visit."""

import base64
import io
import json
import re
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image
from playwright.sync_api import expect

import spaces_demo
import uihawk
from devices_uihawk.chromium import open_chromium
from tests.servers import completion, refusal, serving
from tests.tiny import screen
from uihawk import Action, Box, Decision, Element, Grounding

pytestmark = pytest.mark.browser
SIZE, BACK, WIDE = (360, 800), 'PRESS(button="back")', {"width": 1366, "height": 1000}
MARKUP = "<img src=x id=injected><script>document.title = 'run'</script>${document.title = 'run'}{{value}}"


class Gated:
    def __init__(self, name):
        self.name = self.fingerprint = name
        self.open, self.entered, self.left, self.histories = threading.Event(), threading.Event(), threading.Event(), []
        self.open.set()

    def wait(self):
        self.entered.set()
        assert self.open.wait(60)
        self.left.set()

    def hold(self):
        for event in (self.open, self.entered, self.left):
            event.clear()

    def ground(self, image, query):
        self.wait()
        if query == "crash":
            raise RuntimeError("a secret of the server")
        return Grounding(Box(10, 20, 310, 260), {"absent": 0.01, "vague": 0.3}.get(query, 0.9))

    def ground_all(self, image, query):
        return [Grounding(Box(10, y, 110, y + 40), 0.9) for y in (20, 220)]

    def elements(self, image):
        return [Element("TEXT", Box(10, 20, 110, 60), MARKUP), Element("ICON_MENU", Box(300, 20, 340, 60))]

    def answer(self, image, task, text="", box=None):
        return f"{task} {box or text}"

    def act(self, image, instruction, history):
        self.histories.append([str(step.action) for step in history])
        self.wait()
        if instruction == "Fail":
            raise uihawk.InputError("It cannot.")
        if instruction == "Wander" and len(history) == 12:
            return Decision(Action.parse('DONE(status="complete")'))
        return Decision(Action("TYPE", text=f"{instruction} {len(history)}"))


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with open_chromium() as browser:
        yield browser


def opened(browser, url):
    page = browser.new_page(viewport=WIDE, reduced_motion="reduce")
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
    page.goto(url)
    return page


@pytest.fixture(scope="module")
def visit(browser):
    model = Gated("Gated")
    blocks = spaces_demo.serve(uihawk.Agent(model), others={"Other": uihawk.Agent(Gated("Other"))})
    page = opened(browser, blocks.local_url)
    yield model, page
    page.close()
    blocks.close()


@pytest.fixture
def model(visit):
    yield visit[0]
    visit[0].open.set()


@pytest.fixture
def page(visit, model):
    page = visit[1]
    page.set_viewport_size(WIDE)
    tab(page, "One screen")
    choose(page, "Model", "Gated")
    yield page
    assert (page.title(), page.locator("#injected").count()) == ("UI-Hawk", 0)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def press(page, name, **how):
    page.get_by_role("button", name=name, exact=True).click(**how)


def choose(page, label, name):
    chooser = page.get_by_label(label, exact=True)
    if chooser.input_value() != name:
        chooser.click()
        page.get_by_role("option", name=name, exact=True).click()


def upload(page, where, name="screen.png", content=None):
    if content is None:
        (Image.new("RGB", SIZE, "white") if name == "white.png" else screen(size=SIZE)).save(
            file := io.BytesIO(), "PNG"
        )
        content = file.getvalue()
    if (clear := page.locator(f"#{where}").get_by_label("Remove Image")).count():
        clear.click()
    page.locator(f"#{where} input[type=file]").set_input_files(
        {"name": name, "mimeType": "image/png", "buffer": content}
    )
    if name != "text.png":
        expect(page.locator(f"#{where} img")).to_have_js_property("naturalWidth", SIZE[0])


def until(page, event):
    for _ in range(600):
        if event.is_set():
            return
        page.wait_for_timeout(50)
    raise AssertionError("The model was not reached.")


def let_answer(page, model):
    model.open.set()
    until(page, model.left)
    page.wait_for_timeout(700)  # for an answer that must not come


def spot(page, where, x, y):
    frame = page.locator(f"#{where} img").bounding_box()
    scale = min(frame["width"] / SIZE[0], frame["height"] / SIZE[1])
    middle = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    return middle[0] + (x - SIZE[0] / 2) * scale, middle[1] + (y - SIZE[1] / 2) * scale


def numbers_in(text):
    return [float(number) for number in re.findall(r"[\d.]+", text)]


def find(page, query, said=None):
    page.get_by_label("Find an element").fill(query)
    press(page, "Ground")
    if said:
        expect(page.locator("#result .said")).to_contain_text(said)


def test_one_screen_finds_lists_and_takes_a_region_by_clicks_or_a_drag(page):
    upload(page, "screenshot")
    said = page.locator("#result .said")
    find(page, MARKUP, "[10, 20, 310, 260]")
    expect(page.locator("#result header")).to_have_text(f"Gated Find: {MARKUP}")
    press(page, "All matches")
    expect(said).to_have_text(re.compile(r"110, 60\].*\s\[10, 220"))
    press(page, "All elements")
    expect(said).to_have_text(re.compile(r"injected.*\sICON_MENU"))

    page.mouse.click(*spot(page, "screenshot", 300, 500))
    expect(page.get_by_text("Now the opposite corner")).to_be_visible()
    page.mouse.click(*spot(page, "screenshot", 60, 200))
    expect(said).to_contain_text("refer")
    assert numbers_in(said.inner_text()) == pytest.approx([60, 200, 300, 500], abs=4)

    page.mouse.move(*spot(page, "screenshot", 200, 700))
    page.mouse.down()
    page.mouse.move(*spot(page, "screenshot", -30, 620), steps=5)
    page.mouse.up()
    expect(said).to_contain_text("refer [0, ")
    assert numbers_in(said.inner_text()) == pytest.approx([0, 620, 200, 700], abs=4)


def test_a_weak_guess_is_not_drawn_like_a_find(page):
    def dark_share_of_the_edge(query, said):
        find(page, query, said)
        source = page.locator("#result img").get_attribute("src").partition(",")[2]
        return (np.asarray(Image.open(io.BytesIO(base64.b64decode(source))).convert("L"))[20, 10:310] < 150).mean()

    upload(page, "screenshot", "white.png")
    assert dark_share_of_the_edge("Save", "score 0.90") > 0.95
    assert 0.3 < dark_share_of_the_edge("vague", "A weak guess") < 0.7
    assert dark_share_of_the_edge("absent", "probably not") == 0


def test_a_failure_takes_the_last_answers_place(page):
    upload(page, "screenshot")
    for query, said in ((" ", "The query is empty."), ("crash", "It failed with RuntimeError")):
        find(page, "Save", "score 0.90")
        find(page, query, said)
        assert not page.locator("#result img, .toast-body").count() and "secret" not in page.content()


def test_a_reply_goes_with_its_model_or_its_picture_even_if_it_is_late(page, model):
    upload(page, "screenshot")
    card = page.locator("#result .reply")
    find(page, "Save", "score")
    choose(page, "Model", "Other")
    expect(card).to_be_empty()
    find(page, "Save", "score")
    expect(card.locator(".model")).to_have_text("Other")

    for change in (lambda: choose(page, "Model", "Other"), lambda: press(page, "A shop")):
        choose(page, "Model", "Gated")
        expect(card).to_be_empty()
        model.hold()
        find(page, "Save")
        until(page, model.entered)
        change()
        expect(card).to_be_empty()
        let_answer(page, model)
        assert not card.inner_text()


_TWO_SERVERS = """
import os, sys
import spaces_demo, uihawk

told = sys.stdin.buffer.raw.readline  # a buffer would keep what is meant for the next server

class Model:
    name = "First"
    def ground(self, image, query):
        return uihawk.Grounding(uihawk.Box(0, 0, *image.size), 0.9)

for others in ({"Added": uihawk.Agent(Model())}, {}):
    if not os.fork():
        port = int(told() or sys.exit()) or None
        print(spaces_demo.serve(uihawk.Agent(Model()), port=port, others=others).local_url, flush=True)
        told()
        os._exit(0)
    os.wait()
"""


@pytest.mark.slow
def test_odd_files_after_a_jpeg_in_a_fresh_process_and_a_model_that_a_restart_took(browser):
    def started(port):
        print(port, file=server.stdin, flush=True)
        return next(line for line in server.stdout if line.startswith("http")).strip()

    jpeg, heic = io.BytesIO(), io.BytesIO()
    screen(size=SIZE).save(jpeg, "JPEG")
    pillow_heif.from_pillow(screen(size=SIZE)).save(heic)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _TWO_SERVERS], cwd=Path(__file__).parents[2], **pipes) as server:
        page = opened(browser, url := started(0))
        upload(page, "screenshot", "screen.jpg", jpeg.getvalue())
        find(page, "Save", "[0, 0, 360, 800]")
        upload(page, "screenshot", "text.png", b"no picture")
        expect(page.get_by_role("alert").get_by_text("not in a known image format")).to_be_visible()
        upload(page, "screenshot", "screen.heic", heic.getvalue())
        expect(page.get_by_text("not in a known image format")).to_have_count(0)
        choose(page, "Model", "Added")
        find(page, "Save", "[0, 0, 360, 800]")

        print(file=server.stdin, flush=True)
        started(url.strip("/").rpartition(":")[2])
        find(page, "Save", "no longer has the model 'Added'")
        page.close()


class Stream:
    last = None

    def __init__(self, page):
        self.page, self.actions = page, page.locator(".episode .action")
        self.instruction = page.get_by_label("Instruction")

    def press(self, name, **how):
        if self.last == name:
            self.page.wait_for_timeout(400)  # or it would be the second half of a double click
        self.last = name
        press(self.page, name, **how)

    def add(self, *numbers):
        for number in numbers:
            self.press("Add this screenshot")
            expect(self.actions.nth(number - 1)).to_have_value(re.compile("TYPE"))

    def shown(self):
        return self.instruction.input_value(), self.actions.evaluate_all("(all) => all.map((one) => one.value)")

    def exported(self):
        with self.page.expect_download() as download:
            self.press("Export")
        with zipfile.ZipFile(download.value.path()) as archive:
            episode = json.loads(archive.read("episode/episode.json"))
        return episode["instruction"], [step["action"] for step in episode["steps"]]


def typed(*numbers):
    return [f'TYPE(text="Go {number}")' for number in numbers]


@pytest.fixture
def stream(page):
    tab(page, "A stream")
    upload(page, "stream-screenshot")
    stream = Stream(page)
    stream.instruction.fill("Go")
    if stream.actions.count():
        press(page, "Start over")
    return stream


def test_export_writes_what_is_shown_however_it_got_there(page, stream):
    stream.add(1)
    stream.instruction.press("Backspace")
    assert stream.exported()[0] == "G"
    stream.instruction.focus()
    page.keyboard.insert_text(" pasted")
    composing = {"text": "设置", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    assert stream.exported()[0] == "G pasted设置"

    press(page, "Form 1")
    expect(stream.instruction).not_to_have_value(re.compile("pasted"))
    stream.actions.fill(MARKUP)
    stream.press("Export")
    expect(page.locator(".episode .notice")).to_have_text(re.compile("Step 1: .* is not an action"))
    stream.actions.fill("CLICK(point=[400, 20])")
    expect(page.locator(".episode li p")).to_contain_text("off the picture")
    stream.actions.fill(BACK)
    assert stream.exported() == stream.shown() and stream.shown()[1] == [BACK]


def test_a_double_click_counts_once_and_every_change_can_be_undone(page, stream):
    stream.press("Add this screenshot", click_count=2, delay=60)
    expect(stream.actions).to_have_value(typed(0)[0])
    stream.add(2, 3)
    page.get_by_role("button", name="Remove", exact=True).first.dblclick()
    assert stream.shown()[1] == typed(1, 2)

    press(page, "Show step 1")
    page.mouse.click(*spot(page, "stream-result", 100, 400))
    clicked, untouched = stream.shown()[1]
    assert numbers_in(clicked) == pytest.approx([100, 400], abs=4) and [untouched] == typed(2)
    assert stream.exported() == ("Go", [clicked, untouched])

    press(page, "Start over")
    for actions in ([clicked, untouched], typed(1, 2), typed(0, 1, 2), typed(0, 1)):
        press(page, "Undo")
        assert stream.shown()[1] == actions


def test_a_step_that_arrives_leaves_the_typing_alone_and_follows_the_correction(page, model, stream):
    stream.add(1)
    model.hold()
    stream.press("Add this screenshot")
    until(page, model.entered)
    stream.actions.first.fill(BACK[:9])
    let_answer(page, model)
    page.keyboard.type(BACK[9:])
    expect(stream.actions.last).to_have_value(typed(1)[0])
    expect(stream.actions.first).to_be_focused()
    assert (model.histories[-1], stream.exported()[1]) == ([BACK], [BACK, *typed(1)])

    model.hold()
    stream.press("Add this screenshot")
    until(page, model.entered)
    press(page, "Start over")
    let_answer(page, model)
    assert not stream.actions.count()

    stream.instruction.fill("Fail")
    stream.press("Add this screenshot")
    expect(page.locator(".episode li p")).to_contain_text("Gated: It cannot.")
    stream.instruction.fill("Go")
    choose(page, "Model", "Other")
    stream.add(1)
    expect(page.locator(".episode li p")).to_contain_text("Other, for “Go”")


def test_the_episode_outlives_a_reload_and_a_network_drop(page, model, stream):
    stream.add(1)
    stream.actions.fill(BACK)
    page.context.set_offline(True)
    try:
        stream.press("Add this screenshot")
        page.wait_for_timeout(1000)
    finally:
        page.context.set_offline(False)
    expect(stream.actions.nth(1)).to_have_value(typed(1)[0])

    page.reload()
    expect(page.locator("#stream-result img")).to_be_visible()
    assert stream.exported() == stream.shown() == ("Go", [BACK, *typed(1)])


class App:
    """Its own script, which is done at once. Only that solves it."""

    instruction, targets, settle_seconds, seed = "Wander", ("",), 0, 0

    def screenshot(self):
        return screen(self.seed)

    def perform(self, action):
        self.seed += 1

    def step(self, image):
        return Action.parse('DONE(status="complete")')

    def is_solved(self, actions):
        return len(actions) == 1


def test_live_speaks_at_once_stops_and_keeps_its_verdict_in_view(page, model, monkeypatch):
    opening = Gated("The app")
    monkeypatch.setattr("spaces_demo.live._opened", lambda *_: opening.wait() or (App(), App()))
    monkeypatch.setattr(model, "history", 20, raising=False)
    tab(page, "Live")
    page.set_viewport_size({"width": 1366, "height": 650})
    said = page.locator("#phone .said")
    opening.hold()
    press(page, "Run")
    expect(said).to_contain_text("opening the app")
    opening.open.set()
    expect(said).to_have_text("Not solved: it stopped as if done, but the goal is not met.")
    for part in (said, page.locator("#phone img"), page.locator("#phone .log p").last):
        expect(part).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#phone header")).to_have_text("Gated Wander")

    model.hold()
    page.wait_for_timeout(400)
    press(page, "Run")
    until(page, model.entered)
    press(page, "Stop")
    expect(said).to_have_text("Stopped")
    page.get_by_label("A script").click()
    press(page, "Run")  # while the model is still at its step
    expect(said).to_have_text("Solved (complete)")
    let_answer(page, model)
    assert (said.inner_text(), page.locator("#phone .model").inner_text()) == ("Solved (complete)", "A script")


def test_only_a_model_that_answers_is_added_and_it_can_be_compared_and_removed(page, monkeypatch):
    def add(url, key, outcome):
        page.get_by_label("Endpoint", exact=True).fill(url)
        page.get_by_label("Key", exact=True).fill(key)
        page.wait_for_timeout(400)
        press(page, "Add this model")
        expect(page.get_by_label("Result", exact=True)).to_have_value(re.compile(outcome))
        assert not page.locator(".toast-body").count()

    def respond(request):
        keys.append(request.headers["Authorization"])
        return refusal(401) if "wrong" in keys[-1] else completion("[5, 6, 70, 80]")

    monkeypatch.setenv("OPENAI_API_KEY", "the-owners-key")
    keys, first, second = [], page.locator("#first-result .reply"), page.locator("#second-result .reply")
    tab(page, "Models")
    page.get_by_label("Name at the endpoint", exact=True).fill("second")
    with serving(respond) as endpoint:
        add(endpoint, "wrong", "Not added.*refused the key")
        add(endpoint, "", "Added and chosen: second in the plain dialect$")
        tab(page, "Side by side")
        upload(page, "compared-screenshot")
        page.get_by_label("Request for both").fill("Save")
        press(page, "Compare")
        expect(first).to_have_text(re.compile(r"Gated Find: Save\s+\[10, 20, 310, 260\]"))
        expect(second).to_have_text(re.compile(r"second in the plain dialect Find: Save\s+\[5, 6, 70, 80\]"))
    assert set(keys) == {"Bearer wrong", "Bearer none"}
    choose(page, "Second model", "Other")
    expect(second).to_be_empty()

    tab(page, "Models")
    add(endpoint, "", "Not added. Cannot reach")
    press(page, "Remove this model")
    expect(page.get_by_label("Model", exact=True)).to_have_value("Gated")
    page.get_by_label("Model", exact=True).click()
    expect(page.get_by_role("option")).to_have_count(2)
    page.get_by_role("option", name="Gated").click()


def test_the_result_comes_into_view_in_a_low_or_narrow_window(page):
    upload(page, "screenshot")
    page.set_viewport_size({"width": 1366, "height": 650})
    page.evaluate("scrollTo(0, 0)")
    find(page, "Save", "score")
    expect(page.locator("#result .reply")).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 390, "height": 800})
    page.locator("#screenshot").evaluate("(picture) => picture.scrollIntoView()")
    on_top = "([x, y]) => document.elementFromPoint(x, y).tagName"
    assert [page.evaluate(on_top, spot(page, "screenshot", x, 8)) for x in (8, SIZE[0] - 8)] == ["IMG", "IMG"]
    for corner in ((60, 200), (300, 500)):
        page.mouse.click(*spot(page, "screenshot", *corner))
    expect(page.locator("#result .said")).to_contain_text("refer")
    expect(page.locator("#result .reply")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("is_dark", [True, False])
def test_outline_buttons_can_be_read(page, is_dark):
    def luminance(colour):  # as WCAG has it
        channels = np.array(numbers_in(colour)[:3]) / 255
        linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722]

    page.evaluate("(isDark) => document.body.classList.toggle('dark', isDark)", is_dark)
    colours = """async (button) => {
        await Promise.allSettled(button.getAnimations().map((one) => one.finished));
        return [getComputedStyle(button).color, getComputedStyle(button).backgroundColor];
    }"""
    text, ground = map(luminance, page.get_by_role("button", name="Summarize").evaluate(colours))
    assert (max(text, ground) + 0.05) / (min(text, ground) + 0.05) >= 7 and (text > ground) == is_dark
