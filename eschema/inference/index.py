"""Finding the few schemas of a library that are worth aligning with a story."""

import hashlib
import json
import re
from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

import numpy as np

from eschema.files import cached_folder, reading_cache
from eschema.inference import words
from eschema.inference.script import role_nouns
from eschema.logic.terms import atoms, suffix
from eschema.models.encoder import REPOSITORY, load_encoder
from eschema.schema import naming
from eschema.schema.model import Schema

KEY_WORDS = 10
FEWEST_KEPT = 200  # schemas
PASSAGE = 500  # characters, which about fill the encoder
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")


class Closeness(NamedTuple):
    """Cosines between a schema and the closest stretch of a story."""

    passage: float
    sentence: float


class Index:
    """A vector for each schema, from its topic and its key words."""

    def __init__(self, schemas: Sequence[Schema]) -> None:
        topics = [schema.title if schema.topic else naming.words(schema.name) for schema in schemas]
        summaries = [f"{topic}: {', '.join(_key_words(schema))}" for topic, schema in zip(topics, schemas, strict=True)]
        self._vectors = (_encoded(topics) + 2 * _encoded(summaries)) / 3

    def nearest(self, text: str, count: int) -> list[tuple[int, Closeness]]:
        """The closest schemas, by their places in the library. In a long story, no one sentence says much."""
        passages = wrap(text, PASSAGE, break_on_hyphens=False)
        sentences = SENTENCE_BREAK.split(passages[0]) if len(passages) == 1 else passages
        cosines = self._vectors @ load_encoder().vectors(passages + sentences).T  # in one call, to fill the cores
        by_passage, by_sentence = (part.max(axis=1) for part in np.hsplit(cosines, [len(passages)]))
        places = np.argsort(-(2 * by_passage + by_sentence), kind="stable")[:count]
        return [(int(place), Closeness(float(by_passage[place]), float(by_sentence[place]))) for place in places]


def _encoded(texts: list[str]) -> np.ndarray:
    """A large library's vectors take seconds to make, so they are kept."""
    if len(texts) < FEWEST_KEPT:
        return load_encoder().vectors(texts)
    digest = hashlib.sha256(json.dumps([REPOSITORY, texts]).encode()).hexdigest()[:32]
    folder = cached_folder(f"library-{digest}", lambda new: np.save(new / "vectors.npy", load_encoder().vectors(texts)))
    with reading_cache(folder):
        return np.load(folder / "vectors.npy")


def _key_words(schema: Schema) -> list[str]:
    """The likeliest nouns, and verbs where nouns are few."""
    nouns = [pair for variable in schema.role_types for pair in role_nouns(schema, variable).items()]
    likeliest = [noun for noun, _ in sorted(nouns, key=lambda pair: -pair[1]) if noun not in words.VAGUE]
    verbs = [atom for step in schema.steps for atom in atoms(step.formula) if suffix(atom) == "v"]
    return list(dict.fromkeys(map(naming.words, likeliest + verbs)))[:KEY_WORDS]
