"""Dataset builders, and the folder format that they share. Needs the `data` extra."""

from devices_uihawk.recording import EpisodeWriter

from .benchmarks.android_control import build_android_control
from .benchmarks.cagui import build_cagui
from .benchmarks.screenspot import build_screenspot
from .episodes import build_episodes, build_gui_zouwu
from .folder import BuildReport, copy_dataset
from .funui.build import build_funui
from .gui_odyssey import build_gui_odyssey_plus
from .samples import build_samples
from .steps import episode_steps

__all__ = [
    "BuildReport",
    "EpisodeWriter",
    "build_android_control",
    "build_cagui",
    "build_episodes",
    "build_funui",
    "build_gui_odyssey_plus",
    "build_gui_zouwu",
    "build_samples",
    "build_screenspot",
    "copy_dataset",
    "episode_steps",
]
