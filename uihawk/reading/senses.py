"""How well each element does what a request wants, by the sentence encoder with the sense head's adapters."""

from collections.abc import Sequence

import numpy as np

from .meaning import SentenceEncoder
from .sight import Seen, Sight

SHARPNESS = 16  # logits for a whole cosine


def icon_label(name: str) -> str:
    return f"{name} icon"


def labels_of(element: Seen) -> dict[str, float]:
    """What it says, or each icon that it may be; and how likely that is."""
    return {icon_label(name): share for name, share in element.guesses.items()} or {element.text: 1.0}


def blended(encoder: SentenceEncoder, labels: Sequence[dict[str, float]]) -> np.ndarray:
    """(elements, size). The less sure an element's labels are, the shorter is its vector."""
    shares, vectors = _shares(encoder, labels)
    return shares @ vectors


def fitness(encoder: SentenceEncoder, request: str, elements: Sequence[Seen], sight: Sight) -> np.ndarray:
    """A cosine for each. An icon may be any of its guesses, and a toggle or a field goes by its label."""
    shares, vectors = _shares(
        encoder, [labels_of(one) if one.guesses else {sight.name_of(one): 1.0} for one in elements]
    )
    return np.log(shares @ np.exp(SHARPNESS * vectors @ encoder.of_requests([request])[0][0])) / SHARPNESS


def _shares(encoder: SentenceEncoder, labels: Sequence[dict[str, float]]) -> tuple[np.ndarray, np.ndarray]:
    """(elements, texts) and (texts, size)"""
    places = {text: at for at, text in enumerate({text: None for own in labels for text in own})}
    shares = np.zeros((len(labels), len(places)), np.float32)
    for row, own in enumerate(labels):
        for text, share in own.items():
            shares[row, places[text]] = share
    return shares, encoder.of_texts(list(places))
