"""The dimensions of a Llama-family model, which its conversion saves and the engine reads."""

from dataclasses import dataclass

PAGE = 16  # tokens whose keys and values are stored together


@dataclass(frozen=True)
class Shape:
    layers: int
    heads: int
    key_heads: int
    head_size: int
    context: int
    norm_epsilon: float
    frequencies: list[float]  # of the rotary position embedding
    end_tokens: list[int]
