"""Time a step of the base model in llama.cpp's server, with its prompt cache on."""

import shutil
import socket
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

import torch
from huggingface_hub import hf_hub_download
from PIL import Image

from processing_uihawk import InputError
from utils_uihawk.chat import NoReplyError, UnusableReplyError, counting_tokens
from utils_uihawk.gallery import jpeg_uri

from ..models.chat_endpoint import ChatEndpoint

_REPOSITORY, _FILE = "ggml-org/SmolVLM-500M-Instruct-GGUF", "SmolVLM-500M-Instruct-Q8_0.gguf"
_LONGEST_SIDE = b"clip.vision.preproc_image_size" + struct.pack("<I", 4)  # a GGUF key, and that it is a uint32
_PATIENCE = 1800  # seconds


class LlamaCpp(NamedTuple):
    program: str
    model: Path
    projector: Path

    @classmethod
    def found(cls, files: Sequence[str | Path] = ()) -> "LlamaCpp":
        """With `files`, the language model's and the projector's, or else with those on the Hub."""
        if (program := shutil.which("llama-server")) is None:
            raise InputError("llama-server is not on the PATH; conda-forge's package llama.cpp has it.")
        try:
            paths = [
                Path(file) for file in files or (hf_hub_download(_REPOSITORY, one + _FILE) for one in ("", "mmproj-"))
            ]
        except OSError:
            raise InputError(
                f"{_REPOSITORY} could not be downloaded; give --gguf files of your own, or --no-llama-cpp."
            ) from None
        if missing := [path for path in paths if not path.is_file()]:
            raise InputError(f"There is no file {str(missing[0])!r}.")
        return cls(program, *paths)

    def last_step(
        self, screens: Sequence[Image.Image], instruction: str, tokens: int, side: int | None
    ) -> tuple[float, int]:
        """Its seconds, and the tokens of its new screen. With `side`, the server tiles a screen at that size.

        The step before has put all other screens into its cache.
        """

        def step(chat: ChatEndpoint, shown: Sequence[Image.Image]) -> float:
            parts = [{"type": "image_url", "image_url": {"url": jpeg_uri(one, one.size, 95)}} for one in shown]
            start = time.perf_counter()
            try:
                chat([{"role": "user", "content": [{"type": "text", "text": instruction}, *parts]}])
            except NoReplyError:
                raise
            except UnusableReplyError:  # it is cut short on purpose
                pass
            return time.perf_counter() - start

        options = {"max_tokens": tokens, "ignore_eos": True, "cache_prompt": True}
        with TemporaryDirectory() as folder, self._serving(self._projector_for(side, Path(folder))) as url:
            chat = ChatEndpoint("base", f"{url}/v1", timeout=_PATIENCE, retries=0, options=options, api_key="")
            with counting_tokens() as before:
                step(chat, screens[:-1])
            with counting_tokens() as after:
                seconds = step(chat, screens)
        return seconds, after["prompt"] - before["prompt"]

    def _projector_for(self, side: int | None, folder: Path) -> Path:
        """The server has no option for its tiling, which it takes from this file."""
        if side is None:
            return self.projector
        before, key, after = self.projector.read_bytes().partition(_LONGEST_SIDE)
        if not key:
            raise InputError(f"{str(self.projector)!r} is not the projector of an Idefics3 model.")
        (folder / "projector.gguf").write_bytes(before + key + struct.pack("<I", side) + after[4:])
        return folder / "projector.gguf"

    @contextmanager
    def _serving(self, projector: Path) -> Iterator[str]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = {"-m": self.model, "--mmproj": projector, "--host": "127.0.0.1", "--port": port}
        settings |= {"-t": torch.get_num_threads(), "-c": 8192, "-np": 1, "-ngl": 0}
        command = [self.program, *(str(part) for pair in settings.items() for part in pair)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                while not _is_up(url := f"http://127.0.0.1:{port}"):
                    if server.poll() is not None:
                        raise InputError(f"llama-server could not load {str(self.model)!r} and its projector.")
                    time.sleep(0.2)
                yield url
            finally:
                server.kill()


def _is_up(url: str) -> bool:
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"{url}/health", timeout=5):
        return True
    return False
