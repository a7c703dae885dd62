"""Synthetic practice apps to drive, score on and record. Needs the `devices` extra."""

from dataset_scripts.rendered.practice.tasks import Task

from .build import build_practice
from .device import PracticeDevice
from .policies import Expert, RandomPolicy
from .tasks import TEMPLATE_NAMES, practice_task

__all__ = ["TEMPLATE_NAMES", "Expert", "PracticeDevice", "RandomPolicy", "Task", "build_practice", "practice_task"]
