"""The review page in Chromium. The tests share a server and two tabs, and each takes an image of its own."""

import math
import re
from contextlib import contextmanager
from itertools import count

import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from playwright.sync_api import expect

from dataset_scripts.curation import Review, label
from dataset_scripts.curation.screens import Screen
from devices_uihawk.chromium import open_chromium
from processing_uihawk import Box, Element
from spaces_demo import serve_review
from tests.curated import SIZE, built, labelled
from tests.upstream import write_screen

pytestmark = pytest.mark.browser
PATIENCE = 60_000
NETWORK = """
const send = window.fetch;
window.fetch = async (...request) => {
  await window.gate;
  const reply = await send(...request);
  if (window.repliesToLose && window.repliesToLose--) throw new TypeError("Failed to fetch");
  return reply;
};
"""


class Tab:
    def __init__(self, browser, url):
        self.page = browser.new_page(viewport={"width": 1300, "height": 900})
        self.page.set_default_timeout(PATIENCE)
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error))
        self.page.route(lambda address: not address.startswith("http://127.0.0.1:"), self._refuse)
        self.page.add_init_script(NETWORK)
        self.open(url)

    def _refuse(self, route):
        self.problems.append(route.request.url)
        route.abort()

    def open(self, url):
        self.page.goto(url)
        self.settle()

    def settle(self):
        self.page.wait_for_selector(".review[aria-busy=false]")

    def choose(self, name):
        self.page.get_by_label("Image", exact=True).select_option(name)
        self.settle()

    def card(self, words):
        return self.page.locator(".card").filter(has=self.page.locator(".words", has_text=words))

    def click(self, button, card=None):
        (self.card(card) if card else self.page).get_by_role("button", name=button).click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def field(self, name):
        return self.page.get_by_label(name, exact=True)

    def edit(self, card, **fields):
        self.click("Edit", card)
        for name, text in fields.items():
            self.field(name).fill(text)

    def drag(self, x1, y1, x2, y2):
        """In the image's pixels."""
        frame = self.page.locator(".frame img").bounding_box()
        scale = frame["width"] / SIZE[0]
        self.page.mouse.move(frame["x"] + x1 * scale, frame["y"] + y1 * scale)
        self.page.mouse.down()
        self.page.mouse.move(frame["x"] + x2 * scale, frame["y"] + y2 * scale, steps=2)
        self.page.mouse.up()
        self.settle()

    @contextmanager
    def slow_server(self):
        """No call reaches the server until the block ends."""
        self.page.evaluate("() => { window.gate = new Promise((resolve) => (window.openGate = resolve)) }")
        yield self.page.keyboard
        self.page.evaluate("openGate()")
        self.settle()

    @property
    def states(self):
        return self.page.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.state)")

    @property
    def notice(self):
        return self.page.locator(".notice").text_content()


class Site:
    def __init__(self, folder, browser):
        self.folder, self.server = folder, serve_review(folder)
        self.tab, self.other = Tab(browser, self.server.local_url), Tab(browser, self.server.local_url)
        self.unused = (f"{number}.png" for number in count())

    def stored(self, name):
        return [item["state"] for item in Review(self.folder).view(name)["items"]]

    def words(self, name):
        return [" ".join(filter(None, [one.query, *one.answers])) for one in Review(self.folder).samples(name)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = labelled(tmp_path_factory.mktemp("screens"), 26)
    write_screen(folder / "dense.png", 99, SIZE)
    rows = [Element("TEXT", Box(0, 3 * at, 90, 3 * at + 3), f"第{at}行 row") for at in range(100)]
    Screen(folder / "dense.png").write_elements("annotation", rows, "tree")
    write_screen(folder / "wide.png", 98, (1280, 720))
    Screen(folder / "wide.png").write_elements("annotation", rows[:1], "tree")
    label(folder)
    for path in list(folder.glob("25.png*")):
        path.with_name(path.name.replace("25", "copy")).write_bytes(path.read_bytes())
    with open_chromium() as browser:
        site = Site(folder, browser)
        yield site
    site.server.close()


@pytest.fixture
def name(site):
    return next(site.unused)


@pytest.fixture
def tab(site, name):
    site.tab.press("Escape")
    site.tab.choose(name)
    yield site.tab
    assert not site.tab.problems


@pytest.mark.parametrize("way_out", ["the Image box", "another image", "another card"])
def test_an_edit_and_a_rejection_outlast_a_click_elsewhere(site, tab, name, way_out):
    tab.click("Reject", "Junk")
    tab.edit("Wi-Fj", Text="Wi-Fi")
    if way_out == "the Image box":
        tab.field("Image").click()
        tab.page.get_by_role("heading").click()
        tab.page.get_by_role("heading").click()
        tab.click("Save")
    elif way_out == "another image":
        tab.choose("dense.png")
    else:
        tab.click("Accept", "蓝牙")
    assert site.words(name)[:4] == ["Wi-Fi", "蓝牙", "Wi-Fi", "蓝牙"]


def test_a_stale_tab_is_refused_and_keeps_what_was_typed(site, tab, name):
    site.other.choose(name)
    tab.click("Reject", "Junk")
    tab.edit("Wi-Fj", Text="Wi-Fi")
    tab.press("Enter")
    site.other.click("Accept", "Junk")
    assert "changed in another tab or process, so this was not saved" in site.other.notice
    assert site.other.states == tab.states == site.stored(name) and "Junk" not in site.words(name)

    site.other.edit("How many", Answer="three")
    tab.edit("How many", Question="How many lines?")
    tab.press("Enter")
    site.other.press("Enter")
    assert "not saved" in site.other.notice and site.other.field("Answer").input_value() == "three"
    site.other.press("Enter")
    assert site.other.notice == "" and "How many lines? three" in site.words(name)


def test_a_double_click_or_a_held_key_decides_once(site, tab, name):
    tab.card("WIDGET").get_by_role("button", name="Accept").dblclick(delay=150)
    tab.settle()
    for _ in range(5):
        tab.page.keyboard.down("a")
        tab.settle()
    tab.page.keyboard.up("a")
    assert site.stored(name) == ["accepted"] * 2 + ["waiting"] * 6

    tab.edit("Wi-Fj", Text="Wi-Fi")
    tab.page.get_by_role("button", name="Save").dblclick(delay=150)
    tab.settle()
    tab.field("Next image").dblclick(delay=150)
    tab.settle()
    following = tab.field("Image").input_value()
    assert following == f"{int(name[:-4]) + 1}.png" and set(site.stored(following)) == {"waiting"}
    assert site.stored(name) == ["accepted"] * 2 + ["edited"] + ["waiting"] * 5


def test_of_100_elements_only_those_in_view_are_accepted(site, tab):
    tab.choose("dense.png")
    button = tab.page.get_by_role("button", name="in view")
    room, card = (tab.page.locator(part).first.bounding_box()["height"] for part in (".cards", ".card"))
    in_view = math.ceil(room / card)
    expect(button).to_contain_text(re.compile(f"Accept ({in_view - 1}|{in_view}) "), timeout=PATIENCE)
    button.dblclick(delay=150)
    tab.settle()
    accepted = site.stored("dense.png").count("accepted")
    assert 5 < accepted <= in_view < 50 and set(site.stored("dense.png")[accepted:]) == {"waiting"}

    tab.card("第99行").scroll_into_view_if_needed()
    tab.press("a")  # the selected card is out of view, so this only brings it back
    assert site.stored("dense.png").count("accepted") == accepted
    tab.press("u")
    assert set(site.stored("dense.png")) == {"waiting"}


def test_typing_loses_no_character_and_presses_no_shortcut(site, tab, name):
    tab.drag(80, 70, 80, 70)  # a click on the picture selects
    tab.page.keyboard.down("e")
    tab.page.keyboard.down("e")
    tab.page.keyboard.up("e")
    tab.page.keyboard.type(" are run 开关")
    tab.field("Text").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    tab.settle()
    assert set(site.stored(name)) == {"waiting"}
    tab.press("Enter")
    assert site.words(name).count("蓝牙 are run 开关") == 2 and site.stored(name).count("waiting") == 7


def test_a_click_that_slips_changes_no_box(site, tab, name):
    for x, y in ((4, 0), (4, 4), (-7, 6), (30, 1)):
        tab.drag(80, 70, 80 + x, 70 + y)
    assert "蓝牙" in tab.page.locator("[aria-current=true]").text_content() and not tab.page.locator("form").count()
    tab.drag(80, 70, 92, 79)
    tab.click("Accept", "Junk")
    assert "Save it or cancel it first" in tab.notice and set(site.stored(name)) == {"waiting"}
    tab.press("Escape")
    tab.drag(38, 58, 110, 82)
    tab.click("Accept", "Junk")
    assert site.stored(name)[3:5] == ["edited", "accepted"]


def test_keys_and_clicks_during_a_save_count_in_their_order(site, tab, name):
    with tab.slow_server() as keyboard:
        keyboard.type("aae cart\ne")
        keyboard.press("Control+a")
        keyboard.type("run\n")
        tab.card("A shop.").get_by_role("button", name="Reject").click()
        tab.card("raining").get_by_role("button", name="Reject").click()
        keyboard.type("ua")
        assert set(site.stored(name)) == set(tab.states) == {"waiting"}
    assert site.words(name)[:2] == ["Wi-Fj cart", "run"]
    assert tab.states == site.stored(name)
    assert tab.states == ["accepted"] * 2 + ["edited"] * 2 + ["waiting"] * 2 + ["accepted", "rejected"]


def test_a_reply_leaves_the_open_form_alone(site, tab, name):
    with tab.slow_server() as keyboard:
        keyboard.type("jjake ca")
    keyboard.type("rt")
    tab.press("Enter")
    assert site.words(name)[0] == "Wi-Fj cart" and "rejected" not in site.stored(name)


def test_no_key_decides_on_an_image_that_is_not_shown_yet(site, tab, name):
    with tab.slow_server() as keyboard:
        keyboard.type("ane cart")
    following = tab.field("Image").input_value()
    assert following != name and set(site.stored(following)) == {"waiting"} and "did nothing" in tab.notice
    assert site.stored(name)[0] == "accepted"


def test_a_refusal_gives_back_each_form_that_followed_it(site, tab, name):
    site.other.choose(name)
    site.other.click("Reject", "Junk")
    with tab.slow_server() as keyboard:
        keyboard.type("jje one\ne two\nan")
    assert "2 more after it was not saved" in tab.notice and tab.field("Image").input_value() == name
    assert tab.field("Text").input_value() == "Wi-Fj one" and tab.states.count("waiting") == 7
    tab.press("Enter", "Enter")
    assert site.words(name)[:2] == ["Wi-Fj one", "蓝牙 two"] and "Junk" not in site.words(name)


@pytest.mark.parametrize("lost", [1, 2], ids=["for a moment", "for longer"])
def test_a_form_that_is_saved_again_after_a_lost_reply_stores_one_sample(site, tab, name, lost):
    tab.click("Add question")
    tab.page.keyboard.type("Is it on?")
    tab.field("Answer").fill("no")
    tab.page.evaluate(f"window.repliesToLose = {lost}")
    tab.press("Enter")
    assert "may not be saved" in tab.notice
    tab.field("Answer").fill("yes")
    tab.press(*["Enter"] * lost)
    assert [words for words in site.words(name) if "Is it on?" in words] == ["Is it on? yes"]
    assert not tab.page.locator("form").count() and tab.states == site.stored(name)


def test_an_edit_gives_no_request_two_boxes(site, tab, name):
    tab.edit("Junk", Text="蓝牙")
    tab.press("Enter")
    assert tab.card("fits more than one box").count() == 2
    assert [one.task for one in Review(site.folder).samples(name) if "蓝牙" in str(one)] == ["referring"] * 2


def test_decisions_on_both_copies_of_a_screenshot_are_built(site):
    for name, card in (("25.png", "Junk"), ("copy.png", "蓝牙")):
        site.other.choose(name)
        site.other.click("Reject", card)
    annotation = built(site.folder, "25.png")[1]
    assert "Wi-Fj" in annotation and "Junk" not in annotation and "蓝牙" not in annotation


@pytest.mark.parametrize("suffix", ["", ".decisions.json"])
def test_a_damaged_file_stops_only_its_own_image(site, tab, name, suffix):
    tab.press("a", "n")
    file = site.folder / f"{name}{suffix}"
    whole = file.read_bytes()
    file.write_bytes(whole[:40])
    tab.choose(name)
    assert tab.notice and not tab.states
    tab.press("n")
    assert not tab.notice and len(tab.states) == 8
    file.write_bytes(whole)


@pytest.mark.parametrize("width", [390, 960, 1366])
def test_the_cards_have_room_for_their_words(site, width):
    other = site.other
    other.page.set_viewport_size({"width": width, "height": 700})
    other.choose("wide.png")
    other.page.locator(".card").first.get_by_role("button", name="Edit").click()
    for part in (".words", "form textarea"):
        box = other.page.locator(part).first.bounding_box()
        assert box["width"] > 220 and box["x"] + box["width"] <= width and box["y"] + box["height"] < 700
    other.press("Escape")


def test_every_item_can_be_rejected_down_to_the_last(site, tab, name):
    tab.press(*"r" * 8)
    assert site.words(name) == [] and name not in Review(site.folder).waiting
    tab.press("u")
    assert site.words(name) == ["A shop."]


def test_a_form_has_only_its_own_fields_and_keeps_a_refused_edit(site, tab, name):
    tab.edit("A shop.")
    assert tab.page.locator("form textarea").count() == 1
    tab.edit("Wi-Fj", Text="Wi-Fi", Box="0, 0, 999, 9")
    tab.click("Next image")
    assert "outside the image" in tab.notice and tab.field("Image").input_value() == name
    assert tab.field("Text").input_value() == "Wi-Fi" and set(site.stored(name)) == {"waiting"}


def test_labels_stay_text(site, tab, name):
    markup = '<b>店</b> ${1 + 1} {{x}} "quoted" &amp;'
    tab.edit("蓝牙", Text=markup)
    tab.press("Enter")
    assert tab.card("店").locator(".text").text_content() == markup and not tab.page.locator(".card b").count()
    assert site.words(name).count(markup) == 2


def test_a_removed_description_takes_its_request_with_it(site, tab, name):
    tab.edit("ICON_WIFI")
    tab.field("Remove description").check()
    tab.click("Save")
    assert "signal" not in str(site.words(name)) and site.stored(name)[1] == "edited"


def test_the_routes_save_a_table_and_refuse_a_stale_one(site, tab, name):
    client = Client(site.server.local_url, verbose=False)
    table = client.predict(name, api_name="/show")[2]
    tab.click("Reject", "Junk")
    with pytest.raises(AppError, match="nothing was saved"):
        client.predict(name, table, api_name="/save")
    table = client.predict(name, api_name="/show")[2]
    table["data"][0][4] = "Wi-Fi"
    assert "images corrected" in client.predict(name, table, api_name="/save")[3]
    assert site.words(name)[:4] == ["Wi-Fi", "蓝牙", "Wi-Fi", "蓝牙"]
    client.close()


def test_each_kind_of_decision_survives_a_restart_and_is_built(site, tab, name):
    tab.press("a")
    tab.edit("ICON_WIFI", Description="shows the network")
    tab.drag(2, 2, 38, 38)
    tab.edit("Wi-Fj", Text="Wi-Fi")
    tab.press("Enter")
    tab.drag(150, 90, 30, 50)
    tab.press("Enter", "r")
    tab.edit("How many", Answer="3", **{"Another answer": "three"})
    tab.click("Reject", "raining")
    tab.click("Reject", "A shop.")
    tab.click("Undo")
    tab.edit("A shop.", Summary="设置页面。")
    tab.click("Add element")
    tab.page.keyboard.type("Help")
    tab.drag(40, 200, 120, 220)
    tab.click("Add question")
    tab.page.keyboard.type("Is Wi-Fi on?")
    tab.press("Tab", "n", "o", "Enter")
    states = ["accepted", "edited", "edited", "edited", "rejected", "edited", "edited", "rejected", "edited", "edited"]
    assert tab.states == states

    site.server.close()
    tab.click("Accept", "Junk")
    assert "did not answer, so this may not be saved" in tab.notice
    site.server = serve_review(site.folder)
    tab.open(site.server.local_url)
    tab.choose(name)
    assert tab.states == states and tab.page.get_by_role("button", name="Undo").is_enabled()

    samples, annotation, _ = built(site.folder, name, reviewed_only=True)
    boxed = {
        "Help": [40, 200, 120, 220],
        "Wi-Fi": [40, 10, 120, 30],
        "shows the network": [2, 2, 38, 38],
        "蓝牙": [30, 50, 150, 90],
    }
    assert samples == [
        *(("grounding", words, box) for words, box in boxed.items()),
        ("qa", "How many rows? 3 three", []),
        ("qa", "Is Wi-Fi on? no", []),
        *(("referring", words, box) for words, box in boxed.items()),
        ("summarization", "设置页面。", []),
    ]
    assert annotation.split("\n") == [
        "WIDGET [0, 0, 180, 40] (",
        "  ICON_WIFI [2, 2, 38, 38]",
        "  TEXT Wi-Fi [40, 10, 120, 30]",
        ")",
        "TEXT 蓝牙 [30, 50, 150, 90]",
        "TEXT Help [40, 200, 120, 220]",
    ]


def test_starting_a_check_keeps_an_open_edit_and_the_check_can_be_passed(site, tab, name):
    tab.edit("Wi-Fj", Text="Wi-Fi")
    tab.click("Start a check")
    assert "Wi-Fi" in site.words(name)
    assert tab.field("Progress").text_content() == "Check 1: 3 of 3 sampled images to go."
    client = Client(site.server.local_url, verbose=False)
    assert client.predict(api_name="/start_check")[0] == tab.field("Image").input_value()
    client.close()
    for _ in range(3):
        tab.press(*"a" * tab.states.count("waiting"), "n")
    assert tab.field("Progress").text_content().startswith("Check 1 passed: 100.0%")
