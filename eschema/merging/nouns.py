"""What one topic's stories show about their nouns: which come in two sorts, and which are set against each other."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from eschema.logic.terms import atoms, stem
from eschema.merging.mentions import Telling, tally
from eschema.models.encoder import load_encoder
from eschema.models.vectors import WordVectors
from eschema.parsing.parse import Individual

SORT_SHARE = 0.25  # of the stories
SAME_VECTOR = 0.999


class Nouns:
    def __init__(self, tellings: Sequence[Telling], vectors: WordVectors) -> None:
        self._vectors = vectors
        self._encoded = functools.cache(lambda word: load_encoder().vectors([word.replace("_", " ")])[0])
        self._in_one_clause = tally((telling, pair) for telling in tellings for pair in _pairs(telling))
        self._sorts: defaultdict[str | None, list[str]] = defaultdict(list)
        for (noun, sort), count in tally((each, sort) for each in tellings for sort in _sorts(each)).most_common():
            if count >= max(2, SORT_SHARE * len(tellings)):
                self._sorts[noun].append(sort)

    def sort_of(self, individual: Individual) -> str:
        """What many stories use to tell it from another of its noun, as they do the spare tire; or else nothing."""
        return next((sort for sort in self._sorts[individual.noun] if sort in _descriptions(individual)), "")

    def stories_relating(self, one: str, other: str) -> int:
        """How many have both in one clause, as in "put the box in the mailbox"."""
        return self._in_one_clause[frozenset((one, other))]

    def cosine(self, one: str, other: str) -> float:
        """A pruned table gives "pan" and "butter" one vector, so the encoder is asked about such words."""
        cosine = self._vectors[stem(one)] @ self._vectors[stem(other)]
        return float(self._encoded(stem(one)) @ self._encoded(stem(other)) if cosine > SAME_VECTOR else cosine)


def _pairs(telling: Telling) -> Iterator[frozenset[str | None]]:
    for mention in telling.mentions:
        yield from (frozenset((one.noun, other.noun)) for one, other in combinations(mention.participants.values(), 2))


def _sorts(telling: Telling) -> list[tuple[str | None, str]]:
    """Each noun with the descriptions that some of the things so called have, and some lack."""
    named = [each for each in telling.parse.individuals.values() if each.noun and not each.members]
    namesakes = Counter(each.noun for each in named)
    described = Counter((each.noun, description) for each in named for description in _descriptions(each))
    return [(noun, description) for (noun, description), count in described.items() if count < namesakes[noun]]


def _descriptions(individual: Individual) -> list[str]:
    """Its adjectives and compound nouns."""
    simple = tuple(each for each in individual.predicates if isinstance(each, str) or next(atoms(each)) == "plur")
    return [atom for atom in atoms(simple) if atom not in ("plur", individual.noun)]
