"""What the scripts for pre-training, stage 1 and stage 2 share."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import huggingface_hub
from transformers import TrainerState, set_seed
from trl import SFTConfig

from dataset_scripts.folder import read_config
from dataset_scripts.schemas import task_of
from dataset_scripts.user_files import TASKS
from processing_uihawk import InputError, UIHawkProcessor
from utils_uihawk.files import write_text

from ..agent import Agent
from ..evaluation.cases import Case, Cases
from ..evaluation.predict import predict_case
from ..evaluation.scoring import Answered, Scorer
from ..loading.checkpoints import DEFAULT_CHECKPOINT, choose_device, load_checkpoint
from ..loading.int8 import int8_is_faster, use_int8
from ..models.fingerprints import files_fingerprint
from .cards import Card
from .collator import SampleCollator
from .export import export_delta, export_merged
from .feature_cache import FeatureCache
from .runs import claim_run, train_and_export
from .samples import load_samples
from .sources import located, own_configs
from .trainer import REHEARSAL, SCREENS_KEPT, UIHawkTrainer
from .tuning import train_heads, with_lora, without_adapter


def _option(default: Any, about: str) -> Any:
    return field(default=default, metadata={"help": about})


@dataclass
class StageArguments:
    datasets: list[str] = field(default_factory=list, metadata={"help": "Folders or Hub ids, or NAME:CONFIG."})
    checkpoint: str | None = _option(None, "Where to start: a folder or Hub id. Default: the shipped checkpoint.")
    tuning: Literal["lora", "full", "heads"] = _option("lora", "Beside the heads: LoRA, the language model, or none.")
    lora_rank: int = _option(128, "On the language model.")
    vision_lora_rank: int = _option(0, "On the paper preset's vision encoder; 0 for none.")
    dtype: Literal["float32", "bfloat16"] = _option("float32", "Of frozen weights under LoRA, and of the export.")
    max_per_task: int | None = _option(None, "Take at most so many samples of each task and language.")
    eval_split: str = _option("validation", "What `eval_strategy` evaluates on.")
    eval_samples: int = _option(64, "How many samples of each task and language an evaluation takes.")
    cache_gigabytes: float = _option(0.0, "Keep the frozen vision encoder's output on disk, up to this size.")
    heads: list[str] = field(default_factory=list, metadata={"help": "With `--tuning heads`, only these."})
    apply_ocr: bool | None = _option(None, "Whether the reader answers, here and later. Default: as the checkpoint.")
    rehearsal: int = _option(REHEARSAL, "Samples of other apps with each batch, so that the reader forgets nothing.")
    int8: bool = _option(False, "Multiply the frozen weights in int8, on a CPU where that is faster.")
    screens_kept: int = _option(SCREENS_KEPT, "Screens that stay in memory; one with a picture takes 4 to 20 MB.")
    by_screen: bool = _option(False, "Keep the samples of one screen or episode together, which share their encoding.")
    muon: bool = _option(False, "Optimize with Muon, for heads that start from nothing.")


def load_for_stage(stage: StageArguments, seed: int) -> tuple[Any, UIHawkProcessor]:
    """The model, with the weights that the stage trains set free, and its processor."""
    set_seed(seed)
    start = stage.checkpoint or DEFAULT_CHECKPOINT
    start = str(Path(start).resolve()) if Path(start).exists() else start  # an adapter finds its base by this name
    if stage.heads and stage.tuning != "heads":
        raise InputError("`heads` goes with `--tuning heads`.")
    dtype = stage.dtype if stage.tuning == "lora" else "float32"
    model, processor = load_checkpoint(start, "cpu", dtype, stage.apply_ocr is not False)
    if stage.apply_ocr and not model.config.has_reader:
        raise InputError("The checkpoint has no reader, so it cannot be trained with `apply_ocr`.")
    processor.apply_ocr = processor.apply_ocr if stage.apply_ocr is None else stage.apply_ocr
    if stage.int8 and int8_is_faster(choose_device(None)):
        use_int8(model)
    if stage.tuning == "heads":
        if model.config.base_model is None:
            raise InputError("`--tuning heads` is for the smol preset, whose base can be downloaded again.")
        return train_heads(model, stage.heads), processor
    if stage.tuning == "full":
        model.requires_grad_(True).model.history_encoder.vision_model.requires_grad_(False)
        return model, processor
    return with_lora(model, stage.lora_rank, 2 * stage.lora_rank, stage.vision_lora_rank), processor


def stage_trainer(
    model: Any, processor: UIHawkProcessor, task_weights: dict[str, float], stage: StageArguments, config: SFTConfig
) -> UIHawkTrainer:
    """A trainer on the stage's datasets, mixed by `task_weights` and fitted into `config.max_length`."""
    if not stage.datasets:
        raise InputError("Name the datasets to train on, with --datasets.")
    root, history = Path(config.output_dir), [processor.history, processor.history_as]
    load = partial(
        load_samples, stage.datasets, task_weights, processor, root / "screens", max_length=config.max_length
    )
    settings = {name: value for name, value in asdict(stage).items() if name not in ("cache_gigabytes", "screens_kept")}
    # A run that goes on from its own folder's model must not look changed once it has replaced that.
    start = Path(stage.checkpoint or DEFAULT_CHECKPOINT).expanduser().resolve()
    settings["start"] = (
        None if start.is_relative_to(root.resolve()) or not start.exists() else files_fingerprint(str(start))
    )

    # Every process reads the data itself: waiting for one of them would outlast the process group's time-out.
    samples, dropped = load(max_per_task=stage.max_per_task, seed=config.seed)
    extras: dict[str, Any] = {}
    if config.eval_strategy != "no" or config.eval_on_start:
        extras["eval_dataset"] = load(split=stage.eval_split, max_per_task=stage.eval_samples)[0]
        cases = [case for source in stage.datasets for case in _cases(source, task_weights, stage, processor.history)]
        extras["task_metrics"] = partial(_task_metrics, cases, processor)
    cache = stage.cache_gigabytes and FeatureCache(
        without_adapter(model), root / "features", 1e9 * stage.cache_gigabytes
    )
    extras |= {"rehearsal": stage.rehearsal, "saves_deltas": stage.tuning == "heads"}
    extras |= {"screens_kept": stage.screens_kept, "by_screen": stage.by_screen, "muon": stage.muon}
    trainer = UIHawkTrainer(model, config, SampleCollator(processor, encode=cache or None), samples, **extras)
    chosen: dict[str, Any] = {
        "lora": {"lora_rank": stage.lora_rank},
        "heads": {"heads": ", ".join(stage.heads) or "all"},
    }
    trainer.card = Card(stage.datasets, {"tuning": stage.tuning, **chosen.get(stage.tuning, {})})
    # Screens are named by their content, so this changes with the data, and not with the folder that it is in.
    data = hashlib.sha256("".join(samples["sample"]).replace(json.dumps(str(root))[1:-1], "").encode()).hexdigest()[:16]
    claim_run(config, {**settings, "weights": task_weights, "history": history, "data": data})
    write_text(root / "samples.json", json.dumps({"samples": len(samples), "dropped": dropped}, indent=2))
    return trainer


def _cases(source: str, task_weights: dict[str, float], stage: StageArguments, history: int) -> Iterator[Case]:
    """Those that `uihawk evaluate` would score. Other kinds of dataset get only the losses."""
    folder, config = located(source)
    for name in own_configs(folder, config):
        if task_weights.get(task_of(name)) and task_of(name) in TASKS:
            first = next(read_config(folder, name, stage.eval_split), {})
            if first.get("image") or any(first.get("images", ())):
                yield from islice(Cases(str(folder), stage.eval_split, [name], None, history), stage.eval_samples)


def _task_metrics(cases: list[Case], processor: UIHawkProcessor, model: Any) -> dict[str, float]:
    agent = Agent(without_adapter(model), processor)
    rows = defaultdict(list)
    for case in cases:
        try:
            rows[case.config].append(Answered(case, predict_case(agent, case)))
        except InputError:  # beyond the context
            rows[case.config].append(Answered(case, ""))
    return {
        f"{config}_{name}": figure["value"]
        for config, answered in rows.items()
        for name, figure in Scorer().score(answered).metrics.items()
        if figure["value"] is not None
    }


def run_stage(trainer: UIHawkTrainer, stage: StageArguments) -> Path:
    """Train or resume, write the checkpoint to `output_dir/model`, and with `push_to_hub` upload that."""
    config = trainer.args
    # The trainer would upload adapters, whose base is a folder on this machine.
    pushes, config.push_to_hub = config.push_to_hub, False

    def export(weights: Path, out: Path) -> None:
        if stage.tuning == "heads":
            export_delta(weights, out)
        else:
            export_merged(weights, out, stage.dtype)
        trainer.card.write(out, trainer, TrainerState.load_from_json(weights / "trainer_state.json"))

    model = train_and_export(trainer, export)
    if pushes and trainer.is_world_process_zero():
        target = {"repo_id": trainer.hub_model_id, "revision": config.hub_revision, "token": config.hub_token}
        huggingface_hub.upload_folder(folder_path=model, **target)
    return model
