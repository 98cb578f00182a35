"""A Llama layer in plain floating point, run once on a short text to see how large each linear layer's inputs get."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from eschema.models.shape import Shape


class LayerSample(NamedTuple):
    """What one layer's linear parts were given, and what the layer gave, a row for each token."""

    into_attention: np.ndarray
    attended: np.ndarray
    into_feed_forward: np.ndarray
    gated: np.ndarray
    hidden: np.ndarray


def run_layer(shape: Shape, weights: Mapping[str, np.ndarray], hidden: np.ndarray) -> LayerSample:
    into_attention = normalise(shape, hidden, weights["input_layernorm"])
    attended = _attend(shape, *(into_attention @ weights[f"self_attn.{part}_proj"].T for part in "qkv"))
    hidden = hidden + attended @ weights["self_attn.o_proj"].T
    into_feed_forward = normalise(shape, hidden, weights["post_attention_layernorm"])
    gate, up = (into_feed_forward @ weights[f"mlp.{part}_proj"].T for part in ("gate", "up"))
    gated = gate * (1 + np.tanh(gate / 2)) / 2 * up
    return LayerSample(into_attention, attended, into_feed_forward, gated, hidden + gated @ weights["mlp.down_proj"].T)


def normalise(shape: Shape, rows: np.ndarray, gain: np.ndarray) -> np.ndarray:
    return rows / np.sqrt((rows**2).mean(axis=1, keepdims=True) + shape.norm_epsilon) * gain


def _attend(shape: Shape, queries: np.ndarray, keys: np.ndarray, values: np.ndarray) -> np.ndarray:
    length = len(queries)
    cosines, sines = shape.rotary(np.arange(length))

    def by_head(rows: np.ndarray) -> np.ndarray:
        heads = rows.reshape(length, -1, shape.head_size).swapaxes(0, 1)
        return heads.repeat(shape.heads // len(heads), axis=0)

    def positioned(heads: np.ndarray) -> np.ndarray:
        first, second = np.split(heads, 2, axis=2)
        return np.concatenate([first * cosines - second * sines, second * cosines + first * sines], axis=2)

    scores = positioned(by_head(queries)) @ positioned(by_head(keys)).swapaxes(1, 2) * shape.head_size**-0.5
    scores = np.where(np.tri(length, dtype=bool), scores, -np.inf)
    shares = np.exp(scores - scores.max(axis=2, keepdims=True))
    return (shares / shares.sum(axis=2, keepdims=True) @ by_head(values)).swapaxes(0, 1).reshape(length, -1)
