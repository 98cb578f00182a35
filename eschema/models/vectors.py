"""Word vectors: the spaCy pipeline's, or those of a word2vec or GloVe file."""

import functools
from collections.abc import Callable
from pathlib import Path

import numpy as np

from eschema.errors import ModelError
from eschema.files import StrPath
from eschema.models.syntax import DEFAULT_PIPELINE, load_pipeline


class WordVectors:
    """`vectors["ice_cream"]` has length 1, or 0 when none of its words is known."""

    def __init__(self, size: int, look_up: Callable[[str], np.ndarray | None]) -> None:
        self.size = size
        self._look_up = look_up
        self._known: dict[str, np.ndarray] = {}

    def __getitem__(self, words: str) -> np.ndarray:
        if words not in self._known:
            parts = [words] if self._look_up(words) is not None else words.split("_")
            found = [unit(vector) for vector in map(self._look_up, parts) if vector is not None]
            self._known[words] = unit(np.sum(found, axis=0)) if found else np.zeros(self.size, np.float32)
        return self._known[words]


def unit(vectors: np.ndarray) -> np.ndarray:
    """The vector, or each row, at length 1; zeros stay zeros."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


@functools.cache
def pipeline_vectors(pipeline: str = DEFAULT_PIPELINE) -> WordVectors:
    """The pipeline's own vectors, or the default pipeline's when it has none."""
    vocabulary = load_pipeline(pipeline).vocab
    if not vocabulary.vectors_length:
        if pipeline == DEFAULT_PIPELINE:
            raise ModelError(f"the spaCy pipeline {pipeline} has no word vectors")
        return pipeline_vectors(DEFAULT_PIPELINE)
    return WordVectors(
        vocabulary.vectors_length,
        lambda word: np.asarray(vocabulary.get_vector(word)) if vocabulary.has_vector(word) else None,
    )


def read_vectors(path: StrPath) -> WordVectors:
    """The vectors of a word2vec or GloVe file."""
    from eschema.models.vector_files import read_table

    table = read_table(Path(path))
    return WordVectors(table.vector_size, lambda word: table[word] if word in table else None)  # noqa: SIM401
