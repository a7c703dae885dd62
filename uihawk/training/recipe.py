"""A training recipe, and its YAML form."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from trl import SFTConfig

from dataset_scripts.names import nearest, suggestion
from processing_uihawk import InputError
from processing_uihawk.processing_uihawk import HISTORY_MODES

from .yaml_files import read_yaml

DATA_SETTINGS = {"train": int, "validation": int, "test": int, "seed": int, "chinese_share": (int, float)}
_PRACTICE_AMOUNTS = dict.fromkeys(("episodes", "openings", "blind_steps", "borrowed_steps", "fork_steps"), int)


@dataclass
class HeadPhase:
    training: dict[str, Any] = field(default_factory=dict)  # `SFTConfig`'s arguments
    absent_share: float | None = None  # so many queries for things that a screen lacks, for each that it has


@dataclass
class LanguagePhase:
    turns_per_screen: dict[str, float]
    max_screens: int | None = None
    episode_repeats: int = 0  # how many more times each step of a longer episode is seen
    lora_rank: int = 8  # of a new adapter; one that exists keeps its own
    lora_alpha: int = 32
    training: dict[str, Any] = field(default_factory=dict)
    practice: dict[str, int] | None = None  # see `practice_conversations`
    history_as: str | None = None  # the processor's, from this phase on


@dataclass
class SeeStage:
    """Each mapping of a stage holds the trainer's arguments for one part of the model."""

    apps: int = 0  # a screen of each
    icon_sheets: int = 0
    pointer: dict[str, Any] = field(default_factory=dict)
    elements: dict[str, Any] = field(default_factory=dict)
    icons: dict[str, Any] = field(default_factory=dict)
    glyph_batches: int = 0  # of icons cut out by their own pixels; with none, icons are seen only in patches
    glyphs: dict[str, Any] = field(default_factory=dict)


@dataclass
class ReadStage:
    apps: int = 0  # an episode in each, without pixels
    wide_apps: int = 0  # with a wider vocabulary, which join them when the reader is corrected
    corrected_apps: int = 0  # in which the reader itself then acts, and the expert says what was right
    training: dict[str, Any] = field(default_factory=dict)
    correcting: dict[str, Any] = field(default_factory=dict)
    sense_batches: int = 0  # of wishes and their labels; with none, the sentence encoder is used as it is
    senses: dict[str, Any] = field(default_factory=dict)


@dataclass
class WeighStage:
    apps: int = 0  # with wordings that no other stage has seen
    training: dict[str, Any] = field(default_factory=dict)


@dataclass
class SpeakStage:
    apps: int = 0  # as many as in `see`, to use its screens again
    first_screens: int = 0  # of those, with instructions that start there
    later_screens: int = 0  # with their history
    blind_steps: int = 0
    drills: int = 0  # short rows of scrolls, presses and typing, after all the others
    rank: int = 32
    training: dict[str, Any] = field(default_factory=dict)
    drilling: dict[str, Any] = field(default_factory=dict)


STAGES = {"see": SeeStage, "read": ReadStage, "weigh": WeighStage, "speak": SpeakStage}


@dataclass
class Recipe:
    """Starts from a `base_model` or a `checkpoint`, and trains on a `dataset` folder or on `rendered` screens.

    With `stages` in place of `head` and `language`, it trains on generated apps, and on any `rendered` screens.
    """

    output_dir: str
    base_model: str | None = None
    base_revision: str | None = None
    checkpoint: str | None = None
    dataset: str | None = None
    rendered: dict[str, Any] | None = None
    head: HeadPhase | None = None
    language: list[LanguagePhase] = field(default_factory=list)  # in turn, on one adapter
    cache_gigabytes: float = 20
    seed: int = 0
    practice: dict[str, Any] | None = None  # the expert's episodes to record, for phases that take some
    int8: bool = False  # for the frozen weights, on a CPU where that is faster
    sentence_encoder: str | None = None  # for the checkpoint's config
    stages: dict[str, Any] | None = None  # some of `STAGES`, which run in that order

    def __post_init__(self) -> None:
        if self.stages and (self.head or self.language or self.dataset or self.practice):
            raise InputError(
                "`stages` make their own data and phases; leave out `head`, `language`, `dataset` and `practice`."
            )
        for first, second in (("base_model", "checkpoint"), ("dataset", "rendered"))[: 1 if self.stages else 2]:
            if (getattr(self, first) is None) == (getattr(self, second) is None):
                raise InputError(f"give either `{first}` or `{second}`.")
        if self.head is None and not self.language and not self.stages:
            raise InputError("there is nothing to train; give `head`, `language` or both.")
        for phase in self.language:
            if phase.practice and not self.practice:
                raise InputError("a phase takes practice episodes, so the recipe needs `practice` to record them.")
            if phase.history_as not in (None, *HISTORY_MODES):
                raise InputError(f"`history_as` is one of {', '.join(HISTORY_MODES)}, not {phase.history_as!r}.")

    @classmethod
    def load(cls, path: str | Path) -> "Recipe":
        content = read_yaml(Path(path).expanduser())
        try:
            settings = _checked(content, _field_types(cls), "the recipe", "output_dir")
            for name in ("rendered", "practice"):
                if settings.get(name) is not None:
                    _checked(settings[name], DATA_SETTINGS, f"`{name}`")
            if settings.get("head") is not None:
                settings["head"] = _phase(HeadPhase, settings["head"], "`head`")
            if settings.get("language") is not None:
                phases = settings["language"] if isinstance(settings["language"], list) else [settings["language"]]
                settings["language"] = [_phase(LanguagePhase, one, "`language`", "turns_per_screen") for one in phases]
            for name, stage in _checked(settings.get("stages") or {}, dict.fromkeys(STAGES, dict), "`stages`").items():
                settings["stages"][name] = _stage(STAGES[name], stage, f"`{name}`")
            return cls(**settings)
        except InputError as error:
            raise InputError(f"In {str(path)!r}: {' '.join(str(error).split())}") from None


def _field_types(kind: type) -> dict[str, Any]:
    """What YAML must give for each field: text, a whole number, any number, or a mapping."""
    simple: dict[Any, Any] = {str: str, int: int, float: (int, float), str | None: str | None, int | None: int | None}
    simple.update({list[LanguagePhase]: dict | list, bool: bool, float | None: int | float | None})
    return {item.name: simple.get(item.type, dict | None) for item in fields(kind)}


def _checked(settings: Any, types: dict[str, Any], where: str, *required: str) -> dict[str, Any]:
    if not isinstance(settings, dict):
        raise InputError(f"{where} must be a mapping of names to values.")
    for name, value in settings.items():
        if name not in types:
            hint = suggestion(nearest(str(name), types)) or f" It takes {', '.join(types)}." * (len(types) < 20)
            raise InputError(f"{where} has no setting {name!r:.60}.{hint}")
        if isinstance(value, str) and not isinstance(value, types[name]):  # YAML takes 1e-3 for text
            with suppress(ValueError):
                settings[name] = value = int(value) if value.isdigit() else float(value)
        if not isinstance(value, types[name]):
            raise InputError(f"`{name}` in {where} cannot be {value!r:.40}.")
    for name in required:
        if not settings.get(name):
            raise InputError(f"{where} needs `{name}`.")
    return settings


def _stage(kind: Any, settings: Any, where: str) -> Any:
    for name, value in _checked(settings, _field_types(kind), where, "apps").items():
        if not isinstance(value, int):
            settings[name] = _training(value, name, where)
        elif value < 0:
            raise InputError(f"`{name}` in {where} cannot be {value}.")
    return kind(**settings)


def _training(given: Any, key: str, where: str) -> dict[str, Any]:
    arguments = {item.name: item for item in fields(SFTConfig) if item.name != "output_dir"}
    training = _checked(given or {}, dict.fromkeys(arguments, object), f"`{key}` of {where}")
    for name, value in training.items():
        if isinstance(value, str) and type(arguments[name].default) in (int, float):
            try:
                training[name] = float(value)  # YAML reads 1e-3 as text
            except ValueError:
                raise InputError(f"`{name}` in {where} must be a number, not {value!r:.40}.") from None
    return training


def _phase(kind: Any, settings: Any, where: str, *required: str) -> Any:
    phase = kind(**_checked(settings, _field_types(kind), where, *required))
    phase.training = _training(phase.training, "training", where)
    caps = getattr(phase, "turns_per_screen", {})
    _checked(caps, dict.fromkeys(caps, int | float), "`turns_per_screen`")
    _checked(getattr(phase, "practice", None) or {}, _PRACTICE_AMOUNTS, f"`practice` of {where}")
    return phase
