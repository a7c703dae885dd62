"""Reads where the lower layers of a Llama-style model look when they say a phrase.

SDPA returns no attention maps, so these layers are run here, with the maps of the phrases' rows alone.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

Memory = list[tuple[Tensor, Tensor]]  # each layer's keys and values, (1, kv heads, tokens, head size)


class PhraseReading(NamedTuple):
    maps: Tensor  # (phrases, layers * 2 * heads, watched tokens); each sums to 1
    embeddings: Tensor  # (phrases, 2 * hidden): the mean input embedding and the mean last state


def _project(layer: Any, hidden: Tensor, rotation: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
    attention, normed = layer.self_attn, layer.input_layernorm(hidden)
    query, key, value = (
        projection(normed).unflatten(-1, (-1, attention.head_dim)).transpose(1, 2)
        for projection in (attention.q_proj, attention.k_proj, attention.v_proj)
    )
    query, key = apply_rotary_pos_emb(query, key, *rotation)
    return query, key, value


def _finish(layer: Any, hidden: Tensor, attended: Tensor) -> Tensor:
    hidden = hidden + layer.self_attn.o_proj(attended.transpose(1, 2).flatten(2))
    return hidden + layer.mlp(layer.post_attention_layernorm(hidden))


def read_prefix(language_model: Any, depth: int, embeddings: Tensor) -> Memory:
    """Run (tokens, hidden) through the first `depth` layers, and keep what later tokens attend to."""
    hidden = embeddings[None]
    rotation = language_model.rotary_emb(hidden, torch.arange(len(embeddings), device=hidden.device)[None])
    memory: Memory = []
    for layer in language_model.layers[:depth]:
        query, key, value = _project(layer, hidden, rotation)
        memory.append((key, value))
        if len(memory) < depth:
            attended = functional.scaled_dot_product_attention(query, key, value, is_causal=True, enable_gqa=True)
            hidden = _finish(layer, hidden, attended)
    return memory


def read_phrases(language_model: Any, memory: Memory, watched: Tensor, phrases: Sequence[Tensor]) -> PhraseReading:
    """Continue the prefix with each phrase, all in one pass, and return their attention to the `watched` positions."""
    device, prefix_length = watched.device, memory[0][0].shape[2]
    lengths = torch.tensor([len(phrase) for phrase in phrases], device=device)
    owner = torch.repeat_interleave(lengths)  # (tokens,): which phrase each token is in
    last = lengths.cumsum(0) - 1
    offset = torch.arange(len(owner), device=device) - (last + 1 - lengths)[owner]
    averaging = functional.one_hot(owner).T / lengths[:, None]  # (phrases, tokens)
    hidden_from = (owner[:, None] != owner) | (offset[:, None] < offset)
    hidden_from = functional.pad(hidden_from, (prefix_length, 0))

    hidden = inputs = language_model.get_input_embeddings()(torch.cat(list(phrases)).to(device))[None]
    rotation = language_model.rotary_emb(hidden, (prefix_length + offset)[None])
    maps = []
    for layer, (past_key, past_value) in zip(language_model.layers, memory, strict=False):
        query, key, value = _project(layer, hidden, rotation)
        groups = query.shape[1] // key.shape[1]
        key = torch.cat([past_key, key], dim=2).repeat_interleave(groups, dim=1)
        value = torch.cat([past_value, value], dim=2).repeat_interleave(groups, dim=1)
        logits = query.float() @ key.float().mT * layer.self_attn.scaling
        weights = logits.masked_fill(hidden_from, -torch.inf).softmax(-1)  # (1, heads, tokens, prefix + tokens)
        on_screen = weights[0][..., watched]
        maps += [averaging @ on_screen, on_screen[:, last]]
        hidden = _finish(layer, hidden, weights.to(value.dtype) @ value)

    states = [functional.layer_norm(averaging @ state[0].float(), state.shape[-1:]) for state in (inputs, hidden)]
    normalised = functional.normalize(torch.cat(maps).transpose(0, 1).float(), p=1, dim=-1, eps=1e-30)
    return PhraseReading(normalised, torch.cat(states, dim=-1))
