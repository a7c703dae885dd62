"""A Python of its own for an app whose pins clash with ours, kept in the Hugging Face cache."""

import subprocess
import sys
import venv

from filelock import FileLock
from huggingface_hub import cached_assets_path

from processing_uihawk import InputError


def python_with(*requirements: str) -> str:
    name = "+".join(requirements)
    folder = cached_assets_path("uihawk", "apps") / f"{name}-{sys.implementation.cache_tag}"
    builder, mark = venv.EnvBuilder(with_pip=True), folder / "installed"
    with FileLock(f"{folder}.lock"):
        python = builder.ensure_directories(folder).env_exe
        if not mark.exists():
            builder.create(folder)
            command = [python, "-m", "pip", "install", *requirements]
            done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
            if done.returncode:
                raise InputError(f"pip could not install {name}: {' '.join(done.stderr.split()):.200}")
            mark.touch()
    return python
