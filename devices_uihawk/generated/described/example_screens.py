"""Draw the package's example screens from the descriptions in `../apps/examples`.

python -m devices_uihawk.generated.described.example_screens uihawk/example_screens
"""

import random
import sys
from dataclasses import replace
from pathlib import Path

from ..look import random_app_look
from ..words import Words
from .builder import Builder
from .descriptions import description
from .device import DescribedDevice

_SEEDS = {"shop": 10, "settings": 1, "settings_zh": 2, "form": 11}
_PHONE, _QUALITY = (360, 720), 88


def screens(stage: DescribedDevice, name: str, seed: int) -> dict[str, bytes]:
    """The first screen; or for a form, that as it is empty, in focus and filled."""
    language = "zh" if name.endswith("_zh") else "en"
    look = replace(random_app_look(f"example-{seed}", "own"), size=_PHONE)
    root = description(Path(__file__).parents[1] / "apps" / "examples" / f"{name}.yaml")
    builder = Builder(root, Words(language, "test", random.Random(seed)), look)
    app, form = builder.app, next((one for one in builder.offers if one.node.kind == "form"), None)
    if not (form and form.button):
        stage.open(app, look, language)
        return {name: stage.jpeg(_QUALITY)}
    field, drawn = app.forms[form.button][0].inputs[0], {}
    for step, act in enumerate((lambda: app.tap(form.widget), lambda: app.tap(field), lambda: app.type("59405")), 1):
        act()
        stage.open(app, look, language)
        drawn[f"{name}_{step}"] = stage.jpeg(_QUALITY)
    return drawn


if __name__ == "__main__":
    with DescribedDevice() as device:
        for app_name, app_seed in _SEEDS.items():
            for file_name, picture in screens(device, app_name, app_seed).items():
                Path(sys.argv[1], f"{file_name}.jpg").write_bytes(picture)
