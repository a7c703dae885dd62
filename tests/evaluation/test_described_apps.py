import shutil

import pytest

import uihawk
from devices_uihawk.generated.tasks import COMPLETE
from tests.agent.test_other_models import RedFinder
from uihawk.evaluation import generated


class Boaster(RedFinder):
    def act(self, image, instruction, history):
        return uihawk.Decision(COMPLETE)


@pytest.mark.browser
@pytest.mark.skipif(not shutil.which("npm"), reason="the kits are fetched with npm")
def test_false_claims_of_completion_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(generated, "_APPS_A_SEED", 2)
    results = generated.evaluate_generated(tmp_path, languages=["en"], described=True, agent=uihawk.Agent(Boaster()))
    figures = results["task_success"]["en"]
    assert figures["said complete"]["value"] == figures["all"]["value"] == 0 and len(results["failed"]) == 2
