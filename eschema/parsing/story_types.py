"""The basic types, extended to unlisted nouns by word vectors, and to the terms of a story."""

import functools
from collections.abc import Mapping, Sequence

import numpy as np

from eschema.files import StrPath
from eschema.logic.terms import Formula, Text, atoms, stem, suffix
from eschema.models.vectors import WordVectors
from eschema.parsing.parse import Individual
from eschema.schema.basic_types import TOP, BasicTypes, read_types

PERSON = "person.n"
NEIGHBOURS = 7  # distinct vectors that vote on an unlisted noun
LEAST_COSINE = 0.45  # of the farthest of them
LEAST_VOTES = 7


class StoryTypes(BasicTypes):
    """An unlisted noun gets a type only when its nearest listed nouns agree on it, since a wrong type is worse
    than none."""

    def __init__(self, vectors: WordVectors | None = None, folder: StrPath | None = None) -> None:
        super().__init__(*read_types(folder))
        self._vectors = vectors
        self._guesses: dict[str, Sequence[str]] = {}

    def kind_of(self, individual: Individual) -> str:
        """An individual's most specific type: its noun, `person.n` for someone only named, else `entity.n`."""
        noun = individual.noun
        if individual.is_person and not (noun and self.is_a(noun, "agent.n")):
            return PERSON
        return noun or TOP

    def kinds_of(self, individuals: Mapping[str, Individual]) -> dict[str, str]:
        """The type of each of a story's terms. A group made by "and" has its members' common type."""
        kinds = {term: self.kind_of(individual) for term, individual in individuals.items()}
        for term, individual in individuals.items():
            if individual.members:
                kinds[term] = self.common(kinds.get(member, TOP) for member in individual.members)
        return kinds

    def guess(self, noun: str) -> str:
        """The most specific type on which the nearest listed nouns, other than this one, agree."""
        if self._vectors is None:
            return TOP
        groups, matrix = self._listed
        cosines = matrix @ self._vectors[stem(noun)]
        nearest = [row for row in np.argsort(-cosines, kind="stable")[: NEIGHBOURS + 1] if groups[row] != [noun]]
        nearest = nearest[:NEIGHBOURS]
        if len(nearest) < NEIGHBOURS or cosines[nearest[-1]] < LEAST_COSINE:
            return TOP
        voters = [[other for other in groups[row] if other != noun] for row in nearest]
        candidates = dict.fromkeys(kind for group in voters for other in group for kind in self.ancestors(other))
        agreed = [kind for kind in candidates if self._votes(voters, kind) >= LEAST_VOTES]
        return max(agreed, key=self.depth, default=TOP)

    def _votes(self, voters: list[list[str]], kind: str) -> int:
        return sum(all(self.is_a(noun, kind) for noun in group) for group in voters)

    def _unlisted_parents(self, noun: str) -> Sequence[str]:
        if noun not in self._guesses:
            kind = TOP if noun == TOP else self.guess(noun)
            self._guesses[noun] = () if kind == TOP else (kind,)
        return self._guesses[noun]

    @functools.cached_property
    def _listed(self) -> tuple[list[list[str]], np.ndarray]:
        """Listed nouns grouped by vector: a pruned table gives many words one vector, and they get one vote."""
        assert self._vectors is not None
        groups: dict[bytes, list[str]] = {}
        for noun in self._usual:
            if "_" not in noun:
                groups.setdefault(self._vectors[stem(noun)].tobytes(), []).append(noun)
        return list(groups.values()), np.stack([self._vectors[stem(group[0])] for group in groups.values()])


def kind_of_term(term: Formula, kinds: Mapping[str, str]) -> str:
    """The type of any argument, given those of the story's individuals."""
    match term:
        case str():
            return kinds.get(term, TOP)
        case ("ka" | "ke", *_):
            return "action.n"
        case Text() | ("that" | "tht" | "ans-to" | "whether", *_):
            return "proposition.n"
        case ("k", predicate):
            return next((atom for atom in reversed(list(atoms(predicate))) if suffix(atom) == "n"), TOP)
    return TOP
