"""The page in a real browser, with a model that answers only when it is allowed to."""

import json
import re
import threading
import zipfile

import pillow_heif
import pytest
from playwright.sync_api import expect

import spaces_demo
import uihawk
from devices_uihawk.chromium import open_chromium
from tests.servers import completion, serving
from tests.tiny import screen
from uihawk import Action, Box, Decision, Element, Grounding

pytestmark = pytest.mark.browser
SIZE, BACK = (360, 800), 'PRESS(button="back")'
MARKUP = "<img src=x id=injected><script>document.title = 'run'</script>"


class Gated:
    name = fingerprint = "Gated"

    def __init__(self):
        self.open, self.entered, self.left, self.histories = threading.Event(), threading.Event(), threading.Event(), []

    def wait(self):
        self.entered.set()
        assert self.open.wait(60)
        self.left.set()

    def hold(self):
        for event in (self.open, self.entered, self.left):
            event.clear()

    def ground(self, image, query):
        self.wait()
        return Grounding(Box(10, 20, 110, 60), 0.01 if query == "absent" else 0.9)

    def ground_all(self, image, query):
        return [Grounding(Box(10, y, 110, y + 40), 0.9) for y in (20, 220)]

    def elements(self, image):
        return [Element("TEXT", Box(10, 20, 110, 60), MARKUP), Element("ICON_MENU", Box(300, 20, 340, 60))]

    def answer(self, image, task, text="", box=None):
        return f"{task} {box or text}"

    def act(self, image, instruction, history):
        self.histories.append([str(step.action) for step in history])
        self.wait()
        return Decision(Action("TYPE", text=f"{instruction} {len(history)}"))


@pytest.fixture(scope="module")
def served():
    model = Gated()
    blocks = spaces_demo.serve(uihawk.Agent(model))
    expect.set_options(timeout=30_000)
    with open_chromium() as browser:
        yield model, blocks.local_url, browser
    blocks.close()


@pytest.fixture
def model(served):
    served[0].open.set()
    yield served[0]
    served[0].open.set()


@pytest.fixture
def page(served, model):
    _, url, browser = served
    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    page.route(lambda address: not address.startswith(url), lambda route: route.abort())
    page.goto(url)
    yield page
    assert (page.title(), page.locator("#injected").count()) == ("UI-Hawk", 0)
    page.close()


@pytest.fixture
def upload(page, tmp_path):
    def upload(where, name="screen.png", seed=0):
        if not (tmp_path / name).exists():
            screen(seed, size=SIZE).save(tmp_path / name)
        page.locator(f"#{where} input[type=file]").set_input_files(tmp_path / name)
        if name != "text.png":
            expect(page.locator(f"#{where} img")).to_have_js_property("naturalWidth", SIZE[0])

    return upload


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def until(page, event):
    for _ in range(600):
        if event.is_set():
            return
        page.wait_for_timeout(50)
    raise AssertionError("The model was not reached.")


def let_answer(page, model):
    model.open.set()
    until(page, model.left)
    page.wait_for_timeout(1200)  # for an answer that must not come


def spot(page, where, x, y):
    frame = page.locator(f"#{where} img").bounding_box()
    scale = min(frame["width"] / SIZE[0], frame["height"] / SIZE[1])
    middle = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    return middle[0] + (x - SIZE[0] / 2) * scale, middle[1] + (y - SIZE[1] / 2) * scale


def numbers_in(field):
    return [float(number) for number in re.findall(r"[\d.]+", field.input_value())]


def test_one_screen_finds_lists_and_takes_a_region_by_clicks_or_a_drag(page, upload):
    upload("screenshot")
    answer, sources = page.get_by_label("Answer"), []
    for query, said in ((MARKUP, r"\[10, 20, 110, 60\]"), ("absent", "probably not")):
        page.get_by_label("Find an element").fill(query)
        press(page, "Ground")
        expect(answer).to_have_value(re.compile(said))
        sources.append(page.locator("#result img").get_attribute("src"))
    assert sources[0] != sources[1]
    press(page, "All matches")
    expect(answer).to_have_value(re.compile(r"110, 60\].*\n\[10, 220"))
    press(page, "All elements")
    expect(answer).to_have_value(re.compile(r"injected.*\nICON_MENU"))

    page.mouse.click(*spot(page, "screenshot", 300, 500))
    expect(answer).to_have_value("Now click the opposite corner.")
    page.mouse.click(*spot(page, "screenshot", 60, 200))
    expect(answer).to_have_value(re.compile("refer"))
    assert numbers_in(answer) == pytest.approx([60, 200, 300, 500], abs=4)

    page.mouse.move(*spot(page, "screenshot", 200, 700))
    page.mouse.down()
    page.mouse.move(*spot(page, "screenshot", -30, 620), steps=5)
    page.mouse.up()
    expect(answer).to_have_value(re.compile(r"refer \[0, "))
    assert numbers_in(answer) == pytest.approx([0, 620, 200, 700], abs=4)
    expect(page.locator("#screenshot img")).to_be_visible()


def test_an_answer_about_a_picture_that_has_gone_is_dropped_and_odd_files_are_handled(page, model, upload, tmp_path):
    (tmp_path / "text.png").write_text("no picture")
    upload("screenshot", "text.png")
    expect(page.get_by_text("not in a known image format")).to_be_visible()
    pillow_heif.from_pillow(screen(size=SIZE)).save(tmp_path / "screen.heic")
    upload("screenshot", "screen.heic")

    model.hold()
    page.get_by_label("Find an element").fill("Save")
    press(page, "Ground")
    until(page, model.entered)
    press(page, "A shop")
    expect(page.get_by_label("Find an element")).to_have_value("Cozy Pillow")
    page.wait_for_timeout(700)
    let_answer(page, model)
    expect(page.get_by_label("Answer")).to_have_value("")
    assert not page.locator("#result img").count()


@pytest.fixture
def add_step(page, upload):
    page.get_by_role("tab", name="A stream").click()
    upload("stream-screenshot")
    page.get_by_label("Instruction").fill("Go")

    def add_step(number=None):
        press(page, "Add this screenshot")
        if number:
            expect(page.get_by_label("What the model read")).to_have_value(re.compile(f"Step {number}, .* s$"))
            expect(page.locator("#steps input")).to_have_count(number)

    return add_step


def exported(page):
    press(page, "Export")
    with page.expect_download() as download:
        page.locator("#archive a").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        episode = json.loads(archive.read("episode/episode.json"))
    return episode["instruction"], [step["action"] for step in episode["steps"]]


def test_any_step_is_corrected_or_removed_and_the_file_follows(page, add_step):
    action = page.locator("#action textarea, #action input")
    add_step(1)
    add_step(2)
    page.get_by_label("Instruction").fill("Go on")
    add_step(3)
    assert exported(page) == ("Go on", ['TYPE(text="Go 0")', 'TYPE(text="Go 1")', 'TYPE(text="Go on 2")'])

    page.locator("#steps label").first.click()
    expect(action).to_have_value('TYPE(text="Go 0")')
    for typed, complaint in ((MARKUP, "is not an action"), ("CLICK(point=[400, 20])", "off the picture")):
        action.fill(typed)
        press(page, "Correct")
        expect(page.get_by_text(complaint)).to_be_visible()
    while (close := page.locator(".toast-close")).count():
        close.first.dispatch_event("click")
        page.wait_for_timeout(300)
    page.mouse.click(*spot(page, "stream-result", 100, 400))
    expect(action).to_have_value(re.compile(r"CLICK\(point=\[\d{2,3}, [34]"))
    assert numbers_in(action) == pytest.approx([100, 400], abs=4)
    clicked = action.input_value()
    expect(page.locator("#archive a")).to_have_count(0)
    page.locator("#steps label").nth(1).click()
    expect(action).to_have_value('TYPE(text="Go 1")')
    press(page, "Remove step")
    expect(page.locator("#steps input")).to_have_count(2)
    assert exported(page) == ("Go on", [clicked, 'TYPE(text="Go on 2")'])


def test_a_correction_or_a_new_start_while_a_screen_is_read(page, model, add_step):
    status = page.get_by_label("What the model read")
    add_step(1)
    model.hold()
    add_step()
    until(page, model.entered)
    page.locator("#action textarea, #action input").fill(BACK)
    press(page, "Correct")
    expect(status).to_have_value(re.compile("Step 1, .*corrected"))
    model.open.set()
    expect(status).to_have_value(re.compile("Step 2"))
    assert (model.histories[-1], exported(page)[1]) == ([BACK], [BACK, 'TYPE(text="Go 1")'])

    model.hold()
    add_step()
    until(page, model.entered)
    press(page, "Start over")
    expect(status).to_have_value("")
    let_answer(page, model)
    expect(status).to_have_value("")
    add_step(1)


def test_stop_and_then_run(page, model):
    page.get_by_role("tab", name="Live").click()
    log = page.locator("#log textarea")
    model.hold()
    press(page, "Run")
    until(page, model.entered)
    press(page, "Stop")
    expect(log).to_have_value(re.compile("Stopped$"))
    page.get_by_label("A script").click()
    press(page, "Run")  # while the model is still at its step
    expect(log).to_have_value(re.compile(r"Solved \(complete\)$"))
    let_answer(page, model)
    assert "TYPE(text" not in log.input_value().splitlines()[1] and log.input_value().endswith("Solved (complete)")


def test_a_model_is_added_and_compared_without_the_environments_key(page, upload, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-owners-key")
    requests = []
    with serving(lambda request: requests.append(request) or completion("[5, 6, 70, 80]")) as endpoint:
        page.get_by_role("tab", name="Models").click()
        page.get_by_label("Name at the endpoint", exact=True).fill("second")
        page.get_by_label("Endpoint", exact=True).fill(endpoint)
        press(page, "Add this model")
        expect(page.get_by_label("Result", exact=True).last).to_have_value(re.compile("Added and chosen"))
        page.get_by_role("tab", name="Side by side").click()
        upload("compared-screenshot")
        page.get_by_label("Request for both").fill("Save")
        press(page, "Compare")
        expect(page.get_by_label("First reply")).to_have_value(re.compile(r"\[10, 20, 110, 60\]"))
        expect(page.get_by_label("Second reply")).to_have_value(re.compile(r"\[5, 6, 70, 80\]"))
    assert requests[0].headers["Authorization"] == "Bearer none"


def test_on_a_narrow_page_the_result_comes_into_view_and_nothing_covers_the_picture(page, upload):
    page.set_viewport_size({"width": 390, "height": 800})
    upload("screenshot")
    on_top = "([x, y]) => document.elementFromPoint(x, y).tagName"
    assert [page.evaluate(on_top, spot(page, "screenshot", x, 8)) for x in (8, SIZE[0] - 8)] == ["IMG", "IMG"]
    page.get_by_label("Find an element").fill("Save")
    press(page, "Ground")
    expect(page.locator("#result img")).to_be_in_viewport(ratio=0.9)
    example = page.get_by_role("button", name="Chinese settings").first.bounding_box()
    assert example["x"] + example["width"] <= page.evaluate("document.documentElement.scrollWidth") == 390
    looks = "(button) => [getComputedStyle(button).borderTopWidth, getComputedStyle(button).color]"
    assert page.get_by_role("button", name="Summarize").evaluate(looks)[0] == "1px"
    assert page.get_by_role("button", name="Ground").evaluate(looks)[1] == "rgb(255, 255, 255)"
