import base64
import configparser
import json
import re
import subprocess
import sys
import zipfile
from copy import deepcopy
from pathlib import Path

import pytest
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError

import spaces_demo
import uihawk
from cli_uihawk.main import main
from spaces_demo.stream import archive, preview
from spaces_demo.zero_gpu import on_zero_gpu
from tests.servers import completion, serving
from tests.tiny import screen

BACK = 'PRESS(button="back")'


@pytest.fixture(scope="module")
def agent(tiny_checkpoint):
    return uihawk.Agent.from_pretrained(tiny_checkpoint, ocr=False)


@pytest.fixture(scope="module")
def url(agent):
    page = spaces_demo.serve(agent)
    yield page.local_url
    page.close()


@pytest.fixture
def picture(tmp_path):
    screen(size=(360, 800)).save(tmp_path / "screen.png")
    return tmp_path / "screen.png"


def test_the_api_and_visitors_apart(url, agent, picture):
    assert url.startswith("http://127.0.0.1:")
    first, second = (Client(url, verbose=False, analytics_enabled=False) for _ in range(2))
    image = handle_file(picture)
    assert first.predict(image, "Save", api_name="/ground")[2]["box"] == list(agent.ground(picture, "Save").box)
    assert first.predict(image, "5,5,40,40", api_name="/refer")[1] == agent.refer(picture, [5, 5, 40, 40])
    with pytest.raises(AppError, match="question is empty"):
        first.predict(image, " ", api_name="/ask")

    statuses = [client.predict("Go", image, api_name="/step")[-1] for client in (first, first, second)]
    assert [status[:6] for status in statuses] == ["Step 1", "Step 2", "Step 1"]
    first.predict(BACK, api_name="/correct")
    with zipfile.ZipFile(first.predict(api_name="/export")) as exported:
        assert json.loads(exported.read("episode/episode.json"))["steps"][1] == {"image": "001.png", "action": BACK}


def test_the_other_routes(url, picture):
    client, image = Client(url, verbose=False, analytics_enabled=False), handle_file(picture)
    manual = (Path(__file__).parents[2] / "docs/devices.md").read_text("utf-8").partition("For `gradio_client`")[2]
    documented = re.findall(r"`(/\w+)`", manual.partition("\n\n")[0])
    assert set(client.view_api(return_format="dict")["named_endpoints"]) == set(documented)
    assert client.predict(image=image, task="step", request="Go", api_name="/compare")[1].endswith(" s")
    encoded = {"url": "data:image/png;base64," + base64.b64encode(picture.read_bytes()).decode()}
    assert client.predict(encoded, api_name="/summarize")[1] == client.predict(image, api_name="/summarize")[1]
    for _ in range(2):
        client.predict(instruction="Go", image=image, api_name="/step")
    assert client.predict(api_name="/remove")[-1].startswith("Step 1")
    client.predict(api_name="/start_over")
    with pytest.raises(AppError, match="no step yet"):
        client.predict(api_name="/export")


def test_a_step_can_only_name_an_upload(picture):
    assert preview({"screen": str(picture), "action": BACK})["picture"] is None
    assert "no longer has" in archive({"instruction": "Go", "steps": [[str(picture), BACK, ""]]})["refusal"]


def test_the_page_runs_a_model_at_an_endpoint(picture):
    replies = ["[10, 20, 30, 40]", "none", BACK, "No idea."]
    with serving(lambda request: completion(replies.pop(0))) as endpoint:
        page = spaces_demo.serve(uihawk.Agent.from_endpoint("m", endpoint))
        client, image = Client(page.local_url, verbose=False, analytics_enabled=False), handle_file(picture)
        assert client.predict(image, "Save", api_name="/ground")[2]["box"] == [10, 20, 30, 40]
        assert "not there" in client.predict(image, "Quit", api_name="/ground")[1]
        assert client.predict("Go", image, api_name="/step")[-1].startswith("Step 1")
        with pytest.raises(AppError, match="cannot be used"):
            client.predict("Go", image, api_name="/step")
        page.close()


def test_doubts_are_shown(url, picture, monkeypatch):
    monkeypatch.setattr("uihawk.models.screen_model.FOUND", 2)
    client, image = Client(url, verbose=False, analytics_enabled=False), handle_file(picture)
    assert "probably not on this screen" in client.predict(image, "Save", api_name="/ground")[1]
    assert "hardly reads Chinese" in client.predict(image, "几点了？", api_name="/ask")[2]["warning"]


@pytest.mark.browser
@pytest.mark.parametrize("template", ["switch_on", "generated"])
def test_a_live_run_gives_each_step(url, template):
    client = Client(url, verbose=False, analytics_enabled=False)
    log = client.predict(template, "zh", 0, "A script", api_name="/live")[1].splitlines()
    assert (log[1][:3], log[-1]) == ("1. ", "Solved (complete)")


def test_a_public_page_takes_no_address_or_key(agent, monkeypatch):
    def labels():
        page = spaces_demo.serve(agent)
        page.close()
        return {one["props"].get("label") for one in page.config["components"]}

    assert {"Endpoint", "Key", "Checkpoint"} <= labels()
    monkeypatch.setenv("SPACE_ID", "someone/ui-hawk")
    assert not {"Endpoint", "Key", "Checkpoint"} & labels()


def test_on_zero_gpu_only_copies_cross_to_the_model(agent, picture):
    def in_another_process(work):
        return lambda *arguments, **options: deepcopy(work(*deepcopy(arguments), **options))

    remote = on_zero_gpu(agent, in_another_process)
    assert remote.ground(picture, "Save") == agent.ground(picture, "Save")
    episodes = [one.navigate("Go") for one in (remote, agent)]
    assert [episodes[0].step(screen(at)) for at in range(2)] == [episodes[1].step(screen(at)) for at in range(2)]
    assert not any(step.notes for step in episodes[0]._past)
    with pytest.raises(uihawk.InputError, match="tokens"):
        remote.ask(picture, "why " * 9000)


@pytest.mark.slow
def test_the_exported_folder_carries_the_code_and_names_every_requirement(tmp_path):
    assert main(["demo", "--export", str(tmp_path / "space")]) == 0
    program = "import app, sys; print({m.__file__.startswith(sys.argv[1]) for m in map(sys.modules.get, sys.argv[2:])})"
    packages = [
        "app",
        "uihawk",
        "spaces_demo",
        "dataset_scripts",
        "devices_uihawk",
        "modeling_uihawk",
        "processing_uihawk",
    ]
    printed = subprocess.check_output(
        [sys.executable, "-c", program, tmp_path / "space", *packages], cwd=tmp_path / "space"
    )
    assert printed.strip() == b"{True}"
    setup = configparser.ConfigParser()
    setup.read(Path(__file__).parents[2] / "setup.cfg")
    needed = setup["options"]["install_requires"].split() + setup["options.extras_require"]["demo"].split()
    assert (tmp_path / "space/requirements.txt").read_text().split() == sorted(needed)
