"""The basic types, extended to unlisted nouns by word vectors, and to the terms of a story."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from eschema.files import StrPath
from eschema.logic.terms import Formula, Text, atoms, stem, suffix
from eschema.models.vectors import WordVectors
from eschema.parsing.parse import Individual
from eschema.schema.basic_types import TOP, BasicTypes, read_types

PERSON = "person.n"

# A pruned table gives unrelated words one vector, so even a cosine of 1 proves little: many neighbours must agree.
NEIGHBOURS = 30
LEAST_VOTES = 28
LEAST_COSINE = 0.2


class StoryTypes(BasicTypes):
    """An unlisted noun gets a type only when its neighbours agree on it, since a wrong type is worse than none."""

    def __init__(self, vectors: WordVectors | None = None, folder: StrPath | None = None) -> None:
        super().__init__(*read_types(folder))
        self.simple_nouns = [noun for noun in self.nouns if "_" not in noun]
        self._vectors = vectors
        self._matrix: np.ndarray | None = None  # made when the first unlisted noun comes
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
        """The most specific type on which nearly all of the nearest listed nouns, other than this one, agree."""
        if self._vectors is None:
            return TOP
        if self._matrix is None:
            self._matrix = np.stack([self._vectors[stem(listed)] for listed in self.simple_nouns])
        cosines = self._matrix @ self._vectors[stem(noun)]
        rows = np.argsort(-cosines, kind="stable")[: NEIGHBOURS + 1]
        near = (self.simple_nouns[row] for row in rows if cosines[row] >= LEAST_COSINE)
        voters = [other for other in near if other != noun][:NEIGHBOURS]
        votes = Counter(kind for voter in voters for kind in (voter, *self.ancestors(voter)))
        return max((kind for kind, count in votes.items() if count >= LEAST_VOTES), key=self.depth, default=TOP)

    def _unlisted_parents(self, noun: str) -> Sequence[str]:
        if noun not in self._guesses:
            kind = TOP if noun == TOP else self.guess(noun)
            self._guesses[noun] = () if kind == TOP else (kind,)
        return self._guesses[noun]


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
