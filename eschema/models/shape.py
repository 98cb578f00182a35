"""The dimensions of a Llama-family model, which its conversion saves and the engine reads."""

from dataclasses import dataclass

import numpy as np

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

    def rotary(self, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The cosines and sines by which queries and keys are turned at these positions."""
        angles = positions[..., None] * np.array(self.frequencies)
        return np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
