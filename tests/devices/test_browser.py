import json

import pytest

from devices_uihawk.device import still_screenshot
from processing_uihawk import Action
from tests.servers import serving
from uihawk.devices import BrowserDevice, DeviceError

pytestmark = pytest.mark.browser
FORM = """<body style="margin: 0; height: 5000px; font-size: 30px">
<textarea placeholder="Write" oninput="echo.textContent = JSON.stringify(value)"></textarea><p id="echo"></p>
<p style="margin: 200px 0 0 150px"><a href="/other">Onward</a> <a href="/other" target="_blank">Tab</a>
<p ontouchstart="began = Date.now()" ontouchend="if (Date.now() - began > 500) textContent = 'Held'">Hold</p>"""
PAGES = {
    "/": '<meta name="viewport" content="width=device-width">' + FORM,
    "/desktop": FORM,
    "/other": "<h1>Other</h1>",
}


@pytest.fixture(params=["/", "/desktop"])
def device(request):
    def respond(given):
        return 200, PAGES.get(given.path, "").encode(), {"Content-Type": "text/html; charset=utf-8"}

    with serving(respond) as url, BrowserDevice(url + request.param) as device:
        yield device


def texts(device):
    still_screenshot(device)
    return {element.text: element.box for element in device.elements()}


def test_going_back_passes_over_the_answer_to_a_form_and_does_not_send_it_again():
    pages = {"/": '<form method="post" action="/sent"><button>Order</button></form>', "/sent": '<a href="/on">On</a>'}
    methods = []

    def respond(request):
        methods.append(request.command)
        return 200, pages.get(request.path, "Last").encode(), {"Content-Type": "text/html", "Cache-Control": "no-store"}

    with serving(respond) as url, BrowserDevice(url) as device:
        for label, path in (("Order", "/sent"), ("On", "/on")):
            device.perform(Action("CLICK", bbox=texts(device)[label]))
            device._page.wait_for_url(url + path)
        device.perform(Action("PRESS", button="back"))
        assert "Order" in texts(device) and methods.count("POST") == 1


def test_typing_tapping_scrolling_and_going_back(device):
    assert device.screenshot().size == (786, 1702)
    with pytest.raises(DeviceError, match="No text field has the focus"):
        device.perform(Action("TYPE", text="lost"))
    start = texts(device)
    for link in ("Onward", "Tab"):
        device.perform(Action("CLICK", bbox=start[link]))
        assert "Other" in texts(device)
        device.perform(Action("PRESS", button="back"))
        assert "Onward" in texts(device)
    device.perform(Action("SCROLL", direction="up"))
    assert "Write" not in texts(device)
    device.perform(Action("SCROLL", direction="down"))
    device.perform(Action("CLICK", bbox=texts(device)["Write"]))
    device.perform(Action("TYPE", text="<script>茶\n'"))
    assert '"<script>茶\\n\'"' in texts(device)


def test_holding_swiping_and_opening(device):
    device.perform(Action("LONG_PRESS", bbox=texts(device)["Hold"]))
    before = texts(device)["Held"]
    device.perform(Action("SWIPE", start=(700, 1200), end=(700, 1100)))
    assert 50 < before.y1 - texts(device)["Held"].y1 < 150
    with pytest.raises(DeviceError, match="opens only addresses"):
        device.perform(Action("OPEN", app=__file__))
    device.perform(Action("OPEN", app=device.current_app() + "/other"))
    assert "Other" in texts(device)


def test_an_address_is_a_url_or_a_file():
    with pytest.raises(DeviceError, match="neither a file nor a URL"):
        BrowserDevice("javascript:alert(1)")


def test_a_stored_login_and_a_viewport(tmp_path):
    state = tmp_path / "state.json"
    with serving(
        lambda given: (200, b"<script>document.write(document.cookie)</script>", {"Content-Type": "text/html"})
    ) as url:
        state.write_text(
            json.dumps({"cookies": [{"name": "user", "value": "ada", "url": url}], "origins": []}), "utf-8-sig"
        )
        with BrowserDevice(url, size=(500, 400), storage_state=state) as device:
            assert ("user=ada" in texts(device), device.screenshot().size) == (True, (1000, 800))
        state.write_text("[]")
        with pytest.raises(DeviceError, match="not a stored login"):
            BrowserDevice(url, storage_state=state)


PLACES = """<meta name="viewport" content="width=device-width"><body style="margin: 0; height: 3000px">
<div id="list" style="height: 200px; overflow: auto"><div style="height: 2000px"></div></div>
<input id="field" value="coffee" style="display: block; height: 50px">
<div style="height: 50px" ondblclick="document.title = 'Twice'" onclick="">Photo</div>"""


def test_actions_keep_their_meaning_behind_a_login_that_is_shown_nowhere():
    def respond(request):
        if request.headers["Authorization"] != "Basic YW5uOnR1bGlw":
            return 401, b"", {"WWW-Authenticate": 'Basic realm="shop"'}
        return 200, PLACES.encode(), {"Content-Type": "text/html"}

    with serving(respond) as url, BrowserDevice(url.replace("//", "//ann:tulip@")) as device:
        actions = ['TYPE(text="teas", at=[100, 450], replace=true)', 'PRESS(button="backspace")']
        for action in (*actions, "DOUBLE_CLICK(point=[100, 560])", 'SCROLL(direction="up", at=[300, 350])'):
            device.perform(Action.parse(action))
        state = "[field.value, document.title, list.scrollTop > 100, scrollY]"
        assert (device._evaluate(state), device.current_app()) == (["tea", "Twice", True, 0], url)
        with pytest.raises(DeviceError, match="no button 'volume_up'"):
            device.perform(Action("PRESS", button="volume_up"))
    with pytest.raises(DeviceError) as raised:
        BrowserDevice("ann:tulip@shop")
    assert "tulip" not in str(raised.value)
