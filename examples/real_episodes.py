"""Explore an open-source app as `uihawk learn` does, and derive a dataset of episodes for `stage2.py --datasets`.

The crawl is kept in DIR-screens, so a second run only derives. None of these apps is one that we test on.

    python examples/real_episodes.py trac-en --out outputs/real-trac-en
"""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from dataset_scripts.curation import crawl
from dataset_scripts.derived import Graph, Teacher
from devices_uihawk.real_apps.training import TRAINING_APPS, TrainingApp
from uihawk.devices import ReadOnlyBrowser


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=TRAINING_APPS)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=4.5, help="explore for at most this long")
    parser.add_argument("--derived-steps", type=int, default=2500)
    options = parser.parse_args()
    screens = Path(f"{options.out}-screens")
    screens.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=screens.parent) as work:
        if not screens.exists():
            draft = Path(work, "screens")  # so that a stopped crawl is not taken for a whole one
            with TrainingApp(options.name) as app, ReadOnlyBrowser(app.url, size=app.size) as browser:
                print(crawl(browser, draft, steps=None, minutes=options.minutes))
            draft.rename(screens)
        print(Teacher(Graph(screens)).write(options.out, Path(work, "recordings"), options.derived_steps, []))


if __name__ == "__main__":
    main()
