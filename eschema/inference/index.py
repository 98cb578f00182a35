"""Finding the few schemas of a library that are worth aligning with a story."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from eschema.inference import words
from eschema.inference.script import role_nouns
from eschema.logic.terms import atoms, suffix
from eschema.models.encoder import load_encoder
from eschema.models.vectors import unit
from eschema.schema import naming
from eschema.schema.model import Schema

KEY_WORDS = 10
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")


class Closeness(NamedTuple):
    """Cosines between a schema's summary and a story."""

    story: float
    sentence: float  # the closest one


class Index:
    """A vector for each schema's topic and key words."""

    def __init__(self, schemas: Sequence[Schema]) -> None:
        self._vectors = load_encoder().vectors([summary(schema) for schema in schemas])

    def nearest(self, text: str, count: int) -> list[tuple[int, Closeness]]:
        """The closest schemas, by their places in the library."""
        sentences = load_encoder().vectors(SENTENCE_BREAK.split(text.strip()))
        whole, best = self._vectors @ unit(sentences.mean(axis=0)), (self._vectors @ sentences.T).max(axis=1)
        places = np.argsort(-(whole + best), kind="stable")[:count]
        return [(int(place), Closeness(float(whole[place]), float(best[place]))) for place in places]


def summary(schema: Schema) -> str:
    """The topic with the likeliest nouns, and with verbs where nouns are few: "making tea: cup, kettle, pour"."""
    nouns = [pair for variable in schema.role_types for pair in role_nouns(schema, variable).items()]
    likeliest = [noun for noun, _ in sorted(nouns, key=lambda pair: -pair[1]) if noun not in words.VAGUE]
    verbs = [atom for step in schema.steps for atom in atoms(step.formula) if suffix(atom) == "v"]
    keys = list(dict.fromkeys(map(naming.words, likeliest + verbs)))[:KEY_WORDS]
    return f"{schema.title if schema.topic else naming.words(schema.name)}: {', '.join(keys)}"
