"""A Llama-family model as its makers saved it: its shape, its tokenizer, and its tensors one at a time."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (gives numpy the bfloat16 type)
import numpy as np
from safetensors import safe_open

from eschema.errors import ModelError
from eschema.files import read_text
from eschema.models.hub import MissingFileError, fetch, fetch_weights
from eschema.models.shape import Shape

EMBEDDINGS, OUTPUT = "model.embed_tokens.weight", "lm_head.weight"  # small models use the first for both


class UnsupportedModelError(ModelError):
    """The embedded engine cannot run this model, though transformers may."""


@dataclass(frozen=True)
class Checkpoint:
    name: str
    shape: Shape
    tokenizer: str  # the text of a tokenizer.json
    tensor: Callable[[str], np.ndarray]  # by its name in transformers, as float32


def open_safetensors(source: str) -> Checkpoint:
    """A model from a folder or from Hugging Face."""
    config = json.loads(read_text(fetch(source, ["config.json"]) / "config.json"))
    shape = _shape(source, config)
    try:
        tokenizer = read_text(fetch(source, ["tokenizer.json"]) / "tokenizer.json")
    except MissingFileError:
        raise UnsupportedModelError(f"the embedded engine needs a tokenizer.json, and {source} has none") from None
    homes: dict[str, Path] = {}
    for path in fetch_weights(source):
        if path.suffix != ".safetensors":
            raise UnsupportedModelError(f"the embedded engine reads safetensors and GGUF, and {source} has neither")
        with safe_open(path, "numpy") as weights:
            homes |= dict.fromkeys(weights.keys(), path)

    def tensor(name: str) -> np.ndarray:
        name = EMBEDDINGS if name == OUTPUT and name not in homes else name
        with safe_open(homes[name], "numpy") as weights:  # closed each time, or the whole file would stay in memory
            return weights.get_tensor(name).astype(np.float32)

    return Checkpoint(source, shape, tokenizer, tensor)


def _shape(source: str, config: dict[str, Any]) -> Shape:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    scaled = rope.get("rope_type", rope.get("type", "default")) != "default"
    unusual = any(config.get(feature) for feature in ("attention_bias", "mlp_bias", "quantization_config"))
    if config.get("model_type") != "llama" or config.get("hidden_act") != "silu" or scaled or unusual:
        raise UnsupportedModelError(f"the embedded engine runs plain Llama models, and {source} is not one")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    ends = config.get("eos_token_id", 2)
    return Shape(
        layers=config["num_hidden_layers"],
        heads=heads,
        key_heads=config.get("num_key_value_heads") or heads,
        head_size=head_size,
        context=config["max_position_embeddings"],
        norm_epsilon=config["rms_norm_eps"],
        frequencies=rotary_frequencies(rope.get("rope_theta") or config.get("rope_theta", 10000), head_size).tolist(),
        end_tokens=ends if isinstance(ends, list) else [ends],
    )


def rotary_frequencies(base: float, head_size: int) -> np.ndarray:
    return float(base) ** (-np.arange(0, head_size, 2) / head_size)
