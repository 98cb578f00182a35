"""Which of each story's individuals plays which part in the general steps."""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from eschema.logic.terms import stem
from eschema.merging.coreference import Group, Position, corefering_positions, stories_apart
from eschema.merging.mentions import Cluster, Telling
from eschema.parsing.analysis import Analyzer
from eschema.parsing.parse import Individual

PROTAGONIST = "protagonist"  # counts as a noun
OFTEN_APART = 0.4  # of the rarer noun's stories
SYNONYMOUS = 0.7  # cosine
BASIC_DEPTH = 2  # of types such as food.n and tool.n


class Filler(NamedTuple):
    telling: Telling
    term: str

    @property
    def individual(self) -> Individual:
        return self.telling.parse.individuals[self.term]

    @property
    def is_protagonist(self) -> bool:
        return self.telling.is_protagonist(self.individual)


Part = list[Filler]


class Casting:
    """A part is a group of corefering positions, and each individual plays the part that it fills most.

    With `by_noun`, each noun is a position too, and decides the part of whatever it names. A step's wordings then have
    positions of their own, since who gives is not who gets.
    """

    def __init__(
        self, clusters: Sequence[Cluster], tellings: Sequence[Telling], analyzer: Analyzer, by_noun: bool
    ) -> None:
        self._types, self._vectors = analyzer.types, analyzer.vectors
        self._positions: defaultdict[Position, dict[Telling, set[str]]] = defaultdict(dict)
        self._differ = functools.cache(self._positions_differ)
        for step, cluster in enumerate(clusters):
            self._add_step(step, cluster, by_noun)
        for telling in tellings if by_noun else ():
            self._add_nouns(telling)

    def parts(self, threshold: float) -> list[Part]:
        positions = {place: held for place, held in self._positions.items() if place.step is None or len(held) > 1}
        claims: defaultdict[Filler, Counter[int]] = defaultdict(Counter)
        named: dict[Filler, int] = {}
        for part, group in enumerate(corefering_positions(positions, threshold, self._clash)):
            for position in group:
                for telling, terms in positions[position].items():
                    for term in sorted(terms):
                        claims[Filler(telling, term)][part] += len(positions[position])
                        if position.step is None:
                            named[Filler(telling, term)] = part
        parts: defaultdict[int, Part] = defaultdict(list)
        leads = {part for filler, part in named.items() if filler.is_protagonist}
        for filler, claim in claims.items():
            open_parts = (part for part, _ in claim.most_common() if part not in leads)
            if (part := named.get(filler, next(open_parts, None))) is not None:
                parts[part].append(filler)
        return list(parts.values())

    def _add_step(self, step: int, cluster: Cluster, by_wording: bool) -> None:
        """Of people who take turns in a position, only the most typical holds it."""
        for mention in cluster:
            for slot, term in mention.canonical.slots.items():
                if individual := mention.telling.individual(term):
                    holders = self._positions[Position(step, mention.canonical.predicate if by_wording else None, slot)]
                    if not (individual.is_person and mention.telling in holders):
                        holders.setdefault(mention.telling, set()).update((individual.term, *individual.members))

    def _add_nouns(self, telling: Telling) -> None:
        for term, individual in telling.parse.individuals.items():
            noun = PROTAGONIST if telling.is_protagonist(individual) else not individual.members and individual.noun
            if noun:
                self._positions[Position(None, noun)].setdefault(telling, set()).add(term)

    def _clash(self, one: Group, other: Group) -> bool:
        return any(self._differ(a, b) for a, b in product(one, other) if (a.step is None) == (b.step is None))

    def _positions_differ(self, one: Position, other: Position) -> bool:
        """Steps' positions differ in most stories that have both. Nouns differ when they often share a story."""
        ones, others = self._positions[one], self._positions[other]
        apart = stories_apart(ones, others)
        if one.step is not None:
            return 2 * apart > len(ones.keys() & others.keys())
        return apart > OFTEN_APART * min(len(ones), len(others)) and not self._are_kin(
            str(one.predicate), str(other.predicate)
        )

    def _are_kin(self, one: str, other: str) -> bool:
        """Whether two nouns of one story can share a part: synonyms can, and so can eggs and flour."""
        if PROTAGONIST in (one, other):
            return False
        common = self._types.common([one, other])
        is_stuff = self._types.depth(common) >= BASIC_DEPTH and self._types.is_a(common, "object.n")
        return is_stuff or self._vectors[stem(one)] @ self._vectors[stem(other)] > SYNONYMOUS
