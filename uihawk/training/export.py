"""Trained weights as a checkpoint: a delta on the base, or merged and whole."""

import copy
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import PeftConfig, PeftModel
from safetensors.torch import save_file
from torch import Tensor
from transformers import AutoProcessor

from modeling_uihawk import UIHawkForConditionalGeneration
from modeling_uihawk.delta_weights import DELTA_NAME, read_delta
from modeling_uihawk.idefics3_conversion import read_base_weights
from processing_uihawk import InputError, UIHawkProcessor
from utils_uihawk.files import replacing_folder

from ..loading.checkpoints import load_errors_as_input_errors


def _require_finite(tensors: dict[str, Tensor]) -> None:
    if broken := [name for name, tensor in tensors.items() if not tensor.isfinite().all()]:
        raise InputError(f"Training diverged, so nothing is exported: {broken[0]} is not finite in its precision.")


def write_delta(model: Any, processor: UIHawkProcessor, folder: Path, dtype: torch.dtype) -> None:
    """Write a delta's files into an existing folder."""
    config = copy.deepcopy(model.config)
    if config.base_model is None:
        raise InputError("The model names no base, so it has no delta; use `save_pretrained`.")
    config.delta, config.architectures = {}, [UIHawkForConditionalGeneration.__name__]
    vars(config).pop("use_cache", None)  # the trainer turns it off
    base = read_base_weights(config)
    # Compared, not taken from `requires_grad`: a frozen weight may hold an adapter that was merged earlier.
    tensors = {
        name: weight.detach().to("cpu", dtype).contiguous()
        for name, weight in model.named_parameters()
        if name not in base or not torch.equal(weight.cpu(), base[name].to(weight.dtype))
    }
    _require_finite(tensors)
    save_file(tensors, folder / DELTA_NAME)
    # A delta is read by the installed package, so it carries no code.
    processor = copy.deepcopy(processor)
    for part in (config, processor, processor.image_processor):
        part._auto_class = None
        part.__dict__.pop("auto_map", None)
    processor.tokenizer.init_kwargs.pop("auto_map", None)
    processor.save_pretrained(folder)
    # Left in, that switch would keep the code out of full weights that are saved from this delta too.
    settings = json.loads((folder / "processor_config.json").read_text("utf-8"))
    del settings["image_processor"]["_auto_class"]
    (folder / "processor_config.json").write_text(json.dumps(settings, indent=2) + "\n", "utf-8")
    config.to_json_file(folder / "config.json")
    model.generation_config.save_pretrained(folder)


def export_delta(checkpoint: str | Path, out: str | Path) -> None:
    """Save only what differs from the base, in fp16. `from_pretrained` reads it."""
    with replacing_folder(out, marker=DELTA_NAME) as folder:
        write_delta(*_merged(str(checkpoint)), folder, torch.float16)


def join_heads(checkpoints: Sequence[str | Path], start: str | Path, out: str | Path, average: bool = False) -> None:
    """Write one delta with all that each of the `checkpoints` has changed since `start`, which they all came from.

    With `average`, a weight that several have changed gets their mean. That suits the stages of one line of training.
    """
    model, processor = _merged(str(start))
    changed: dict[str, list[Tensor]] = defaultdict(list)
    for checkpoint in map(str, checkpoints):
        with load_errors_as_input_errors(checkpoint):
            _, own = read_delta(checkpoint)
            own = {name: one for name, one in own.items() if not torch.equal(one, model.get_parameter(name).to(one))}
        for name, one in own.items():
            changed[name].append(one.float())
            if not (average or torch.equal(changed[name][0], changed[name][-1])):
                raise InputError(f"{checkpoint!r} and an earlier checkpoint have both changed {name}.")
    model.load_state_dict({name: torch.stack(values).mean(0) for name, values in changed.items()}, strict=False)
    with replacing_folder(out, marker=DELTA_NAME) as folder:
        write_delta(model, processor, folder, torch.float16)


def restore_trainable(model: torch.nn.Module, checkpoint: str | Path) -> None:
    """Copy a delta's values into the parameters that are being trained."""
    _, saved = read_delta(str(checkpoint))
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            if parameter.requires_grad and name in saved:
                parameter.copy_(saved[name])


def export_merged(checkpoint: str | Path, out: str | Path, dtype: str = "float32") -> None:
    """Turn a stage's checkpoint into full weights that `from_pretrained` reads. An adapter is merged into its base."""
    model, processor = _merged(str(checkpoint))
    model.model.to(getattr(torch, dtype))
    model.lm_head.to(getattr(torch, dtype))
    _require_finite(model.state_dict())
    with replacing_folder(out, marker="config.json") as folder:
        model.save_pretrained(folder)
        processor.save_pretrained(folder)


def _merged(checkpoint: str) -> tuple[Any, UIHawkProcessor]:
    with load_errors_as_input_errors(checkpoint):
        is_adapter = Path(checkpoint, "adapter_config.json").exists()
        base = PeftConfig.from_pretrained(checkpoint).base_model_name_or_path if is_adapter else checkpoint
        model = UIHawkForConditionalGeneration.from_pretrained(base, dtype=torch.float32)
        if is_adapter:
            model = PeftModel.from_pretrained(model, checkpoint, torch_device="cpu").merge_and_unload()
        vars(model.config).pop("use_cache", None)  # the trainer turns it off
        return model, AutoProcessor.from_pretrained(checkpoint, trust_remote_code=False)
