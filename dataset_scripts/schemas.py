"""The two row layouts of every dataset folder."""

from datasets import Features, Image, List, Value

SAMPLE_TASKS = ("grounding", "referring", "qa", "summarization", "annotation")
EPISODE_TASK = "navigation"

SAMPLE_FEATURES = Features(
    {
        "id": Value("string"),
        "screen_id": Value("string"),
        "image": Image(),
        "query": Value("string"),  # "" where the task has none
        "box": List(Value("float64")),  # [x1, y1, x2, y2] in pixels; [] where the task has none
        "answers": List(Value("string")),
    }
)

# The four lists have one entry a step.
EPISODE_FEATURES = Features(
    {
        "id": Value("string"),
        "instruction": Value("string"),
        "category": Value("string"),
        "screen_ids": List(Value("string")),
        "images": List(Image()),
        "actions": List(Value("string")),
        "targets": List(Value("string")),  # a phrase for what a click lands on; "" otherwise
    }
)


def task_of(config: str) -> str:
    """Configs are named `<task>_<language>`."""
    return config.rpartition("_")[0]


def features_of(config: str) -> Features:
    return EPISODE_FEATURES if task_of(config) == EPISODE_TASK else SAMPLE_FEATURES
