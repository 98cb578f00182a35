"""The converted model's forward pass: tokens in; logits, keys and values out. `conversion.py` describes the graph."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eschema.models.pages import Pages, mask
from eschema.models.runtime import open_session
from eschema.models.shape import PAGE, Shape

CHUNK = 64  # tokens read in one pass; more would take memory and save no time


@dataclass(frozen=True)
class Prefix:
    """The keys and values of tokens that come before every sequence in a batch."""

    keys: np.ndarray  # layers, heads, head size, tokens
    values: np.ndarray  # layers, heads, tokens, head size

    def __len__(self) -> int:
        return self.values.shape[2]


class Network:
    def __init__(self, folder: Path) -> None:
        self.shape = shape = Shape(**json.loads((folder / "shape.json").read_text("utf-8")))
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self._session = open_session(folder / "model.onnx")
        values = np.zeros((shape.layers, shape.key_heads, 0, shape.head_size), np.float32)
        self.no_prefix = Prefix(values.swapaxes(2, 3), values)

    def step(
        self, tokens: list[int], prefix: Prefix, pages: Pages, batch: Sequence[object]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Read one more token of each sequence in a batch, and give each one's logits, and its keys and values."""
        if len(batch) == 1:  # one row goes to a kernel that rounds differently; a text must not depend on its company
            tokens, batch = [*tokens, 0], [*batch, None]
        return self._run(np.array(tokens)[:, None], np.ones((1, 1), bool), range(len(batch)), prefix, pages, batch)

    def predict(self, tokens: list[int], visible: np.ndarray, prefix: Prefix) -> np.ndarray:
        """The logits after each token, where a token follows the prefix and those that its row of `visible` marks."""
        return self._run(np.array([tokens]), visible, range(len(tokens)), prefix, Pages(self.shape), [None])[0]

    def read(self, tokens: Sequence[int], prefix: Prefix) -> np.ndarray:
        """The keys and values of tokens that follow a prefix, as layers, 2, heads, tokens, head size."""
        shape = self.shape
        states = np.empty((shape.layers, 2, shape.key_heads, len(tokens), shape.head_size), np.float32)
        pages = Pages(shape, len(tokens) // PAGE)
        for start in range(0, len(tokens), CHUNK):
            piece = tokens[start : start + CHUNK]
            _, (chunk,) = self._run(np.array([piece]), np.tri(len(piece), dtype=bool), [0], prefix, pages, [self])
            states[:, :, :, start : start + CHUNK] = chunk
            if start + CHUNK < len(tokens):
                pages.append(self, chunk)
        return states

    def read_prefix(self, tokens: Sequence[int]) -> Prefix:
        states = self.read(tokens, self.no_prefix)
        return Prefix(np.ascontiguousarray(states[:, 0].swapaxes(2, 3)), states[:, 1].copy())

    def _run(
        self,
        tokens: np.ndarray,
        visible: np.ndarray,
        wanted: Sequence[int],
        prefix: Prefix,
        pages: Pages,
        batch: Sequence[object],
    ) -> tuple[np.ndarray, np.ndarray]:
        """Read the next tokens of a batch of sequences, one row each.

        Gives the logits after the `wanted` tokens, counted across rows, and the tokens' keys and values as
        sequences, layers, 2, heads, tokens, head size.
        """
        shape, (count, length) = self.shape, tokens.shape
        starts = np.array([len(prefix) + pages.length(sequence) for sequence in batch])
        cosines, sines = shape.rotary(starts[:, None] + visible.sum(axis=1) - 1)
        rows = tokens.size * shape.heads // shape.key_heads
        inputs = pages.inputs(batch)
        inputs |= {
            "embeddings": self._embeddings[tokens.ravel()].astype(np.float32),
            "wanted": np.array(wanted, np.int64),
            "head_layout": np.array([count, length, -1, shape.head_size], np.int64),
            "cosines": cosines,
            "sines": sines,
            "new_mask": mask(np.tile(visible, (shape.heads // shape.key_heads, 1))),
            "rows_for_keys": np.array([shape.key_heads, rows, shape.head_size], np.int64),
            "rows_for_values": np.array([shape.key_heads, rows, len(prefix)], np.int64),
            "spans": np.array([length, len(prefix), inputs["own_mask"].shape[-1]], np.int64),
        }
        for layer in range(shape.layers):
            inputs[f"example_keys{layer}"], inputs[f"example_values{layer}"] = prefix.keys[layer], prefix.values[layer]
        logits, *states = self._session.run(None, inputs)
        return logits, np.stack(states, axis=1).reshape(count, shape.layers, 2, *states[0].shape[1:])
