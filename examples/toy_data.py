"""Tiny random backbones and two synthetic tasks, for `small_model.py`."""

import json
import random
from pathlib import Path

from PIL import Image, ImageDraw
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast, SiglipVisionConfig, SiglipVisionModel

from dataset_scripts import EpisodeWriter, build_episodes, build_samples
from uihawk import Action, Box

SIZE = (64, 128)
_ZOOM = 4
COLOURS = ("red", "green", "blue", "orange")
DIRECTIONS = dict(zip(COLOURS, ("up", "down", "left", "right"), strict=True))
INSTRUCTION = "Swipe as the colour said"
_PROMPT_WORDS = "User: Assistant: Find: Task: Next action? History Screenshot SCROLL(direction= PRESS(button= back"


def save_backbones(folder: Path, width: int) -> tuple[str, str]:
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    words = [*_PROMPT_WORDS.split(), *INSTRUCTION.split(), *COLOURS, *DIRECTIONS.values()]
    learner = trainers.BpeTrainer(initial_alphabet=pre_tokenizers.ByteLevel.alphabet(), show_progress=False)
    backend.train_from_iterator([*words, *(f" {word}" for word in words)], learner)
    PreTrainedTokenizerFast(tokenizer_object=backend).save_pretrained(folder / "language")
    text = {"hidden_size": 2 * width, "intermediate_size": 4 * width, "num_hidden_layers": 2, "num_attention_heads": 4}
    text.update(vocab_size=backend.get_vocab_size())
    LlamaForCausalLM(LlamaConfig(**text, initializer_range=0.1)).save_pretrained(folder / "language")
    vision = {"hidden_size": width, "intermediate_size": width, "num_hidden_layers": 1, "num_attention_heads": 1}
    SiglipVisionModel(SiglipVisionConfig(image_size=64, patch_size=4, **vision)).save_pretrained(folder / "vision")
    return str(folder / "vision"), str(folder / "language")


def buttons(rng: random.Random, colours: list[str]) -> tuple[Image.Image, list[Box]]:
    """A screen with a button of each colour, of random size and place, and their boxes."""
    # Drawn large, so that boxes end between pixels and every coordinate token occurs.
    screen, boxes = Image.new("RGB", (SIZE[0] * _ZOOM, SIZE[1] * _ZOOM), "white"), list[Box]()
    # In one column: else the given x1 tells the buttons apart in training, and the query is never read.
    width = rng.uniform(38, 52)
    x = rng.uniform(0, SIZE[0] - width)
    while len(boxes) < len(colours):
        height = rng.uniform(34, 44)
        y = rng.uniform(0, SIZE[1] - height)
        box = Box(x, y, x + width, y + height)
        boxes = [] if any(box.iou(other) for other in boxes) else [*boxes, box]
    for box, colour in zip(boxes, colours, strict=True):
        ImageDraw.Draw(screen).rounded_rectangle(box.scaled(_ZOOM, _ZOOM), 4 * _ZOOM, colour)
    return screen.reduce(_ZOOM), boxes


def build_grounding(folder: Path, sizes: dict[str, int], rng: random.Random, count: int) -> None:
    """Find the button of a named colour, among `count`."""
    (folder / "sources").mkdir(parents=True, exist_ok=True)
    for split, size in sizes.items():
        rows = []
        for number in range(size):
            colours = rng.sample(COLOURS[:2], count)
            screen, boxes = buttons(rng, colours)
            screen.save(folder / "sources" / (name := f"{split}-{number}.png"))
            rows.append({"image": name, "query": colours[0], "box": boxes[0]})
        (folder / "sources" / f"{split}.json").write_text(json.dumps(rows), "utf-8")
    build_samples(folder / "sources", folder / "data")


def build_memory(folder: Path, sizes: dict[str, int], rng: random.Random) -> None:
    """A button's colour on the first screen says which way to swipe on the second, which is blank."""
    for split, size in sizes.items():
        for number in range(size):
            colour = COLOURS[number % len(COLOURS)]
            episode = EpisodeWriter(folder / "sources" / split / str(number), INSTRUCTION, synthetic=True)
            episode.add(buttons(rng, [colour])[0], Action("PRESS", button="back"))
            episode.add(Image.new("RGB", SIZE, "white"), Action("SCROLL", direction=DIRECTIONS[colour]))
    build_episodes(folder / "sources", folder / "data")
