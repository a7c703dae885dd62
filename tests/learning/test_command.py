"""`uihawk learn` on a small site whose controls change data in each way that pages have."""

from pathlib import Path

import pytest

import uihawk
from cli_uihawk.main import main
from dataset_scripts.folder import read_rows
from devices_uihawk.real_apps import DjangoAdmin, RealAppsDevice
from tests import upstream
from tests.servers import serving

pytestmark = [pytest.mark.browser, pytest.mark.slow]
HEAD = '<meta name="viewport" content="width=device-width"><style>a, button { display: block; margin: 12px }</style>'
HOME = """<h1>Pantry</h1>
<a href="/jar">Jar</a>
<a href="/sweep">Delete everything</a>
<div><div><a href="/jars/1/toggle">Lid</a></div></div>
<button onclick="fetch('/shake', {{ method: 'PUT' }}); navigator.sendBeacon('/shaken')">Shake</button>
<button onclick="localStorage.label = 'Gone'; location.reload()">Relabel</button>
<button onclick="location = '{elsewhere}'">&lt;b&gt;Partner</button>
<button id="label" onclick="this.textContent = 'Opened'"></button>
<script>label.textContent = localStorage.label ?? "Tin"</script>"""
JAR = """<h1>Jar</h1>
<form method="post"><label>Weight <input name="weight" value="12"></label><button>Save</button></form>"""


def test_it_changes_nothing_and_writes_a_model_and_a_page(tiny_reader, in_a_folder, capsys):
    requests, visits = set(), []

    def respond(request):
        requests.add((request.command, request.path))
        page = JAR if request.path == "/jar" else HOME.format(elsewhere=elsewhere)
        return 200, (HEAD + page).encode(), {"Content-Type": "text/html"}

    upstream.episode_folder(Path("mine/a"))
    with (
        serving(lambda request: (visits.append(request.path), (200, b"", {}))[1]) as elsewhere,
        serving(respond) as url,
    ):
        options = ["--checkpoint", tiny_reader, "--tune-minutes", "0.05", "--episodes", "mine"]
        assert main(["learn", "--url", url, "--out", "out", *options]) == 0
    assert (requests - {("GET", "/favicon.ico")}, visits) == ({("GET", "/"), ("GET", "/jar")}, [])
    page = Path("out/index.html").read_text("utf-8")
    assert all(text in page for text in ("Delete everything", "Lid", "Shake", "Save (Jar)", "&lt;b&gt;Partner"))
    assert "could not be reached" not in page  # as Tin could not, had the storage stayed changed
    assert any("replace=true" in action for _, row in read_rows("out/data", "train") for action in row["actions"])
    start, tuned = (uihawk.Agent.from_pretrained(one).model.reading["reader"] for one in (tiny_reader, "out/model"))
    assert any((old - new).abs().max() > 2e-4 for old, new in zip(start.parameters(), tuned.parameters(), strict=True))
    assert "kept back" in capsys.readouterr().out


@pytest.mark.parametrize(
    "flags", ["--tune-minutes 0", "--episodes absent", "--base-url http://127.0.0.1:9", "--viewport 1"]
)
def test_bad_options_are_refused_before_exploring(flags, in_a_folder):
    assert main(["learn", "--url", "absent.html", "--out", "out", *flags.split()]) == 2
    assert not Path("out").exists()


def test_a_real_apps_goal_is_judged_by_its_data():
    done = [uihawk.Action("DONE", status="complete")]
    with DjangoAdmin() as site, RealAppsDevice([site]) as device:
        goal = device.tasks()[0]
        device.reset(goal)
        assert not device.is_solved(done)
        app = uihawk.Driver(device)
        app.tap("Products")
        app.tap("Blue Kettle")
        app.fill("Price", "19.99")
        app.tap("Save")
        app.expect("Select product to change").to_be_visible()
        assert (device.is_solved(done), device.is_solved([])) == (True, False)
        site.query("delete from auth_group")
        assert not device.is_solved(done)
        device.reset(goal)
        assert site.data()["product Blue Kettle"]["price"] == 24.5
