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

    def __init__(self, size: int, look_up: Callable[[str], np.ndarray | None], is_pruned: bool = False) -> None:
        self.size = size
        self.is_pruned = is_pruned  # many words share each vector, so different words can have a cosine of 1
        self._look_up = look_up
        self._known: dict[str, np.ndarray] = {}

    def __getitem__(self, words: str) -> np.ndarray:
        if words not in self._known:
            vector = self._look_up(words)
            if vector is None:
                parts = (self[part] for part in words.split("_") if part != words)
                vector = sum(parts, np.zeros(self.size, np.float32))
            self._known[words] = vector / max(float(vector @ vector) ** 0.5, 1e-9)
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
    rows, table, keys = vocabulary.vectors.key2row, np.asarray(vocabulary.vectors.data), vocabulary.strings
    is_pruned = len(rows) > 10 * len(table)
    return WordVectors(table.shape[1], lambda word: table[rows[keys[word]]] if keys[word] in rows else None, is_pruned)


def read_vectors(path: StrPath) -> WordVectors:
    """The vectors of a word2vec or GloVe file."""
    from eschema.models.vector_files import read_table

    table = read_table(Path(path))
    return WordVectors(table.vector_size, lambda word: table[word] if word in table else None)  # noqa: SIM401
