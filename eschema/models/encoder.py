"""Vectors for sentences, and for words in their context, from a small sentence encoder."""

import functools
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eschema.files import reading_cache
from eschema.models.hub import fetch
from eschema.models.vectors import unit

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
SIZE = 384
LONGEST_TEXT = 128  # in tokens, as the encoder was trained


@dataclass(frozen=True)
class Encoded:
    """One text as the encoder sees it."""

    tokens: np.ndarray  # a vector for each token
    offsets: np.ndarray  # each token's start and end in the text

    @property
    def vector(self) -> np.ndarray:
        return unit(self.tokens.mean(axis=0))

    def vector_of(self, *stretches: tuple[int, int]) -> np.ndarray:
        """The vector of these characters in their context; the whole text's if they lie past its limit."""
        inside = np.zeros(len(self.tokens), bool)
        for start, end in stretches:
            inside |= (self.offsets[:, 0] < end) & (self.offsets[:, 1] > start)
        return unit(self.tokens[inside].mean(axis=0)) if inside.any() else self.vector


class Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        from eschema.models.runtime import open_session

        self._session = open_session(folder / WEIGHTS, threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TEXT)

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        distinct = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            encoded = dict(zip(distinct, pool.map(self._encode, distinct), strict=True))
        return [encoded[text] for text in texts]

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """A row of length 1 for each text."""
        return np.array([encoded.vector for encoded in self.encode(texts)], np.float32).reshape(-1, SIZE)

    def _encode(self, text: str) -> Encoded:
        # One at a time: the quantised model scales by the batch, so a text's vector would depend on its neighbours.
        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return Encoded(self._session.run(None, inputs)[0][0], np.array(encoding.offsets))


def fetch_encoder() -> Path:
    return fetch(REPOSITORY, [WEIGHTS, TOKENIZER])


@functools.cache
def load_encoder() -> Encoder:
    folder = fetch_encoder()
    with reading_cache(folder.parents[1]):  # all of the repository's files: a snapshot holds only links to them
        return Encoder(folder)
