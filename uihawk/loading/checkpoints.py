"""Find and load a checkpoint, on the best device and dtype that the machine has."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from transformers import AutoProcessor
from transformers.utils import CONFIG_NAME, cached_file

from modeling_uihawk import UIHawkConfig, UIHawkForConditionalGeneration
from processing_uihawk import InputError, UIHawkProcessor

from .int8 import compute_in, int8_is_faster, keep_rounded_weights, use_int8
from .rounded_cache import RoundedCache

DEFAULT_CHECKPOINT = str(Path(__file__).parents[1] / "checkpoints" / "smol")
EXAMPLE_SCREENS = Path(__file__).parents[1] / "example_screens"
_DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}


def choose_device(device: str | torch.device | None) -> torch.device:
    own_gpu = f"cuda:{os.environ.get('LOCAL_RANK', 0)}"  # under a launcher, each process has one
    try:
        return torch.empty(0, device=device or (own_gpu if torch.cuda.is_available() else "cpu")).device
    except (RuntimeError, AssertionError, ImportError):  # which one depends on the backend
        raise InputError(f"The device {str(device)!r} is not available on this machine.") from None


def choose_dtype(dtype: str | torch.dtype | None, device: torch.device) -> torch.dtype:
    """bf16 where the hardware computes in it. Emulated, it is slower than fp32."""
    if dtype is not None:
        name = str(dtype).removeprefix("torch.")
        if name not in _DTYPES:
            raise InputError(f"The dtype is one of {', '.join(_DTYPES)}, not {name!r}.")
        return _DTYPES[name]
    if device.type == "cuda":
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        capabilities = torch.cpu.get_capabilities() if device.type == "cpu" else {}
        has_bf16 = any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16", "bf16"))
    return torch.bfloat16 if has_bf16 else torch.float32


@contextmanager
def load_errors_as_input_errors(checkpoint: str) -> Iterator[None]:
    if checkpoint.startswith(("/", ".")) and not Path(checkpoint).is_dir():
        raise InputError(f"Cannot load {checkpoint!r}: there is no such folder.")
    try:
        yield
    except Exception as error:  # a damaged file raises whatever its reader happens to meet
        raise InputError(f"Cannot load {checkpoint!r}: {_reason(error)}") from error


def _reason(error: Exception) -> str:
    said = next(iter(str(error).strip().splitlines()), "")[:400]
    if isinstance(error, OSError) and "couldn't connect" in said:
        return "it needs files that are not in the Hugging Face cache, and there is no network connection to the Hub."
    if isinstance(error, OSError | ImportError | InputError) or type(error) is ValueError:
        return said
    advice = "If it is a download, delete it from the Hugging Face cache."
    return f"one of its files, or of its base's, is damaged ({type(error).__name__}: {said}). {advice}"


def load_checkpoint(
    checkpoint: str | os.PathLike[str],
    device: str | torch.device | None,
    dtype: str | torch.dtype | None,
    ocr: bool = True,
) -> tuple[UIHawkForConditionalGeneration, UIHawkProcessor]:
    name = os.path.expanduser(checkpoint)  # noqa: PTH111 - a Path would drop the dot of "./folder"
    device = choose_device(device)
    in_int8, dtype = dtype is None and int8_is_faster(device), choose_dtype(dtype, device)
    with load_errors_as_input_errors(name):
        config = UIHawkConfig.get_config_dict(name)[0]
        if config.get("model_type") != UIHawkConfig.model_type:
            raise ValueError("it is not a UI-Hawk checkpoint.")
        in_int8 = in_int8 and config.get("preset", UIHawkConfig.preset) == "smol"  # the one that was scored so
        model = UIHawkForConditionalGeneration.from_pretrained(name, dtype=torch.bfloat16 if in_int8 else dtype)
        if in_int8:
            use_int8(model)
            is_delta = config.get("delta") is not None  # it is empty where no LoRA was trained
            # A file of the Hub's cache never changes under us, as one in the user's folder may.
            is_mapped = is_delta and not Path(str(model.config.base_model)).is_dir()
            compute_in(model, dtype, is_mapped)
            keep_rounded_weights(model, RoundedCache(_weight_files(name, model.config, is_delta)))
        processor = AutoProcessor.from_pretrained(name, trust_remote_code=False)
        if ocr and processor.apply_ocr:
            model.sentence_encoder.fetch()
        return model.to(device), processor


def _weight_files(name: str, config: UIHawkConfig, is_delta: bool) -> list[Path]:
    """All that the weights were read from."""
    places = [(name, None), *[(config.base_model, config.base_revision)] * is_delta]
    configs = [
        Path(cached_file(place, CONFIG_NAME, revision=revision, local_files_only=True)) for place, revision in places
    ]
    return [*configs, *(path for one in configs for path in sorted(one.parent.glob("*.safetensors")))]
