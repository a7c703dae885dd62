"""Practice tasks by name."""

from dataset_scripts.rendered.lexicon import LANGUAGES
from dataset_scripts.rendered.practice.tasks import Task
from dataset_scripts.rendered.practice.templates import TEMPLATES
from processing_uihawk import InputError

TEMPLATE_NAMES = tuple(TEMPLATES)


def practice_task(template: str, seed: int = 0, language: str = "en", split: str = "test") -> Task:
    """The same arguments give the same look, content and `instruction`. The splits share none of them."""
    if template not in TEMPLATES:
        raise InputError(f"There is no practice task {template!r}; choose from {', '.join(TEMPLATES)}.")
    if language not in LANGUAGES:
        raise InputError(f"The practice apps speak {' and '.join(LANGUAGES)}, not {language!r}.")
    return TEMPLATES[template].task(split, seed, language)
