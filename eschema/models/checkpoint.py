"""A Llama-family model as its makers saved it: its shape, its tokenizer, and its tensors one at a time."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (gives numpy the bfloat16 type)
import numpy as np
from safetensors import SafetensorError, safe_open

from eschema.errors import ModelError
from eschema.files import read_text
from eschema.models.hub import fetch
from eschema.models.shape import Shape


class UnsupportedModelError(ModelError):
    """The embedded engine cannot run this model, though transformers may."""


@dataclass(frozen=True)
class Checkpoint:
    name: str
    shape: Shape
    tokenizer: str  # the text of a tokenizer.json
    tensor: Callable[[str], np.ndarray]  # by its name in transformers, as float32


def open_checkpoint(source: str) -> Checkpoint:
    """A model from a GGUF file, a folder, or Hugging Face."""
    try:
        if Path(source).is_file():
            from eschema.models.gguf_file import open_gguf

            return open_gguf(Path(source))
        return _open_safetensors(source)
    except (ValueError, LookupError, SafetensorError) as error:
        raise ModelError(f"{source} is damaged, or is not a language model: {error}") from error


def _open_safetensors(source: str) -> Checkpoint:
    def locate(filenames: Sequence[str]) -> Path:
        return Path(source) if Path(source).is_dir() else fetch(source, filenames)

    config = json.loads(read_text(locate(["config.json"]) / "config.json"))
    shape = _shape(source, config)
    names = weight_files(source)
    if not names or not all(name.endswith(".safetensors") for name in names):
        raise UnsupportedModelError(f"the embedded engine reads safetensors and GGUF, and {source} has neither")
    folder = locate(["tokenizer.json", *names])
    homes = {}
    for name in names:
        with safe_open(folder / name, "numpy") as weights:
            homes |= dict.fromkeys(weights.keys(), folder / name)

    def tensor(name: str) -> np.ndarray:
        name = "model.embed_tokens.weight" if name == "lm_head.weight" and name not in homes else name
        with safe_open(homes[name], "numpy") as weights:  # closed each time, or the whole file would stay in memory
            return weights.get_tensor(name).astype(np.float32)

    return Checkpoint(source, shape, read_text(folder / "tokenizer.json"), tensor)


def weight_files(source):
    return ["model.safetensors"]


def _shape(source: str, config: dict[str, Any]) -> Shape:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    plain = not config.get("attention_bias") and not config.get("mlp_bias") and config.get("hidden_act") == "silu"
    if config.get("model_type") != "llama" or not plain or rope.get("rope_type", rope.get("type")) not in (None, "default"):
        raise UnsupportedModelError(f"the embedded engine runs plain Llama models, and {source} is not one")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    ends = config.get("eos_token_id")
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
