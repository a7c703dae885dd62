"""Component kits and icon packs, fetched with npm at pinned versions and kept in the Hugging Face cache."""

import json
import shutil
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from huggingface_hub import cached_assets_path

from processing_uihawk import InputError

VERSIONS = {
    "tiddlywiki": "5.4.1",
    "vant": "4.10.2",
    "framework7": "9.2.0",
    "bootstrap": "5.3.3",
    "bulma": "0.9.4",
    "materialize-css": "1.0.0",
    "weui": "2.6.21",
    "@ionic/core": "9.1.0",
    "@iconify-json/ic": "1.2.4",
    "@iconify-json/material-symbols": "1.2.98",
    "@iconify-json/mdi": "1.2.3",
    "@iconify-json/tabler": "1.2.46",
    "@iconify-json/fluent": "1.2.60",
    "@iconify-json/ion": "1.2.7",
    "@iconify-json/icon-park-outline": "1.2.4",
    "@iconify-json/lucide": "1.2.164",
    "@iconify-json/ph": "1.2.2",
    "@iconify-json/ri": "1.2.10",
    "@iconify-json/mingcute": "1.2.8",
    "@iconify-json/bi": "1.2.7",
    "@iconify-json/heroicons": "1.2.3",
    "@iconify-json/carbon": "1.2.30",
    "@iconify-json/ant-design": "1.2.9",
    "@iconify-json/tdesign": "1.2.19",
    "@iconify-json/iconoir": "1.2.11",
    "@iconify-json/bx": "1.2.3",
    "@iconify-json/bxs": "1.2.3",
    "@iconify-json/uil": "1.2.3",
    "@iconify-json/eva": "1.2.3",
    "@iconify-json/f7": "1.2.2",
    "@iconify-json/jam": "1.2.3",
    "@iconify-json/majesticons": "1.2.5",
    "@iconify-json/octicon": "1.2.36",
    "@iconify-json/icon-park-solid": "1.2.4",
    "@iconify-json/gg": "1.2.2",
    "@iconify-json/akar-icons": "1.2.7",
    "@iconify-json/hugeicons": "1.2.35",
    "@iconify-json/simple-icons": "1.2.106",
    "@iconify-json/ep": "1.2.4",
    "@iconify-json/flowbite": "1.2.7",
    "@iconify-json/gravity-ui": "1.2.15",
    "@iconify-json/mynaui": "1.2.19",
    "@iconify-json/teenyicons": "1.2.2",
    "@iconify-json/mage": "1.2.4",
    "@icon-park/svg": "1.4.2",
    "@tabler/icons": "3.57.0",
}


@cache
def package_folder(name: str) -> Path:
    """None of a package's scripts is run: its archive is only unpacked."""
    cache_folder, pinned = cached_assets_path("uihawk", "npm"), f"{name}@{VERSIONS[name]}"
    folder = cache_folder / pinned.replace("/", "+")
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with TemporaryDirectory(dir=cache_folder) as draft:
                with tarfile.open(Path(draft, _download(pinned, draft))) as archive:
                    archive.extractall(draft, filter="data")
                Path(draft, "package").rename(folder)
    return folder


def _download(pinned: str, folder: str) -> str:
    if (npm := shutil.which("npm")) is None:
        raise InputError("These apps need npm, to fetch their packages; install Node.js.")
    command = [npm, "pack", "--json", "--ignore-scripts", pinned]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise InputError(f"npm could not fetch {pinned}: {' '.join(done.stderr.split()):.200}")
    return json.loads(done.stdout)[0]["filename"]
