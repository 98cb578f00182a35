"""Which of each story's individuals plays which part in the general steps."""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from eschema.merging.bridging import THING, bridges, is_vague
from eschema.merging.coreference import Group, Position, corefering_positions
from eschema.merging.mentions import Cluster, Telling
from eschema.merging.nouns import Nouns
from eschema.models.vectors import unit
from eschema.parsing.analysis import Analyzer
from eschema.parsing.parse import Individual
from eschema.schema.basic_types import TOP

PROTAGONIST = "protagonist"  # counts as a noun
OFTEN_APART = 0.4  # of the rarer noun's stories
RELATING_SHARE = 0.25  # of them too
OWN_PART_SHARE = 1 / 4  # of the stories; a noun as common as this is no mere alternative to another kind of thing
USUAL_SHARE = 0.6  # a noun in so many stories may have a part of its own, even beside another of its kind
SYNONYMOUS, RELATED, USED_ALIKE = 0.7, 0.4, 0.4  # cosines


class Filler(NamedTuple):
    telling: Telling
    term: str

    @property
    def individual(self) -> Individual:
        return self.telling.parse.individuals[self.term]

    @property
    def is_protagonist(self) -> bool:
        return self.telling.is_protagonist(self.individual)

    @property
    def noun(self) -> str | None:
        """What marks the same part across stories. A group's members speak for it."""
        return PROTAGONIST if self.is_protagonist else None if self.individual.members else self.individual.noun


Part = list[Filler]


class Casting:
    """A part is a group of corefering positions, and each individual plays the part that it fills most.

    With `by_noun`, each noun is a position too, and decides the part of whatever it names. A step's wordings then have
    positions of their own, since who gives is not who gets.
    """

    def __init__(
        self, clusters: Sequence[Cluster], tellings: Sequence[Telling], analyzer: Analyzer, by_noun: bool
    ) -> None:
        self._types, self._stories = analyzer.types, len(tellings)
        self._nouns = Nouns(tellings if by_noun else (), analyzer.vectors)
        self._positions: defaultdict[Position, dict[Telling, set[str]]] = defaultdict(dict)
        self._bridges = {telling: bridges(telling, self._types) if by_noun else {} for telling in tellings}
        self._apart, self._uses = functools.cache(self._stories_apart), functools.cache(self._use_profile)
        for step, cluster in enumerate(clusters):
            self._add_step(step, cluster, by_noun)
        for filler in (Filler(telling, term) for telling in tellings if by_noun for term in telling.parse.individuals):
            if filler.noun:
                self._hold(self._noun_position(filler), filler)

    def parts(self, threshold: float) -> list[Part]:
        positions = {place: held for place, held in self._positions.items() if place.step is None or len(held) > 1}
        claims: defaultdict[Filler, Counter[int]] = defaultdict(Counter)
        part_of_noun: dict[Position, int] = {}
        for part, group in enumerate(corefering_positions(positions, threshold, self._clash)):
            part_of_noun |= {position: part for position in group if position.step is None}
            for holders in (positions[position] for position in group):
                for filler in (Filler(telling, term) for telling, terms in holders.items() for term in sorted(terms)):
                    claims[filler][part] += len(holders)
        parts: defaultdict[int | None, Part] = defaultdict(list)
        lead = part_of_noun.get(Position(None, PROTAGONIST))
        for filler, claim in claims.items():
            open_parts = (part for part, _ in claim.most_common() if part != lead)
            parts[part_of_noun.get(self._noun_position(filler), next(open_parts, None))].append(filler)
        return [fillers for part, fillers in parts.items() if part is not None]

    def _noun_position(self, filler: Filler) -> Position:
        return Position(None, filler.noun, "" if filler.is_protagonist else self._nouns.sort_of(filler.individual))

    def _add_step(self, step: int, cluster: Cluster, by_wording: bool) -> None:
        """Of people who take turns in a position, only the most typical holds it."""
        for mention in cluster:
            for slot, term in mention.canonical.slots.items():
                if individual := mention.telling.individual(term):
                    position = Position(step, mention.canonical.predicate if by_wording else None, slot)
                    if not (individual.is_person and mention.telling in self._positions[position]):
                        for each in (individual.term, *individual.members):
                            self._hold(position, Filler(mention.telling, each))

    def _hold(self, position: Position, filler: Filler) -> None:
        holders, term = self._positions[position].setdefault(filler.telling, set()), filler.term
        while term and term not in holders:
            holders.add(term)
            term = self._bridges[filler.telling].get(term, "")

    def _clash(self, one: Group, other: Group) -> bool:
        pairs = [(a, b) for a, b in product(one, other) if (a.step is None) == (b.step is None)]
        is_varied = any(position.step is None and is_vague(str(position.predicate)) for position in one + other)
        return any(
            self._steps_differ(*pair) if pair[0].step is not None else self._nouns_differ(*pair, is_varied)
            for pair in pairs
        )

    def _stories_apart(self, one: Position, other: Position) -> tuple[int, int]:
        """The stories in which two positions hold different individuals, and all that have both."""
        ones, others = self._positions[one], self._positions[other]
        both = ones.keys() & others.keys()
        return sum(ones[telling].isdisjoint(others[telling]) for telling in both), len(both)

    def _have_own_parts(self, one: Position, other: Position) -> bool:
        """Both nouns are usual, or one is and the steps do other things with them: a bowl is filled, a bag opened."""
        usual = [len(self._positions[noun]) >= USUAL_SHARE * self._stories for noun in (one, other)]
        return all(usual) or (any(usual) and self._uses(one) @ self._uses(other) < USED_ALIKE)

    def _use_profile(self, noun: Position) -> np.ndarray:
        """In how many stories what a noun names holds each of the steps' positions, as a vector of length 1."""
        named = self._positions[noun].items()
        holders = (held for position, held in self._positions.items() if position.step is not None)
        return unit(np.array([sum(bool(terms & held.get(each, set())) for each, terms in named) for held in holders]))

    def _steps_differ(self, one: Position, other: Position) -> bool:
        apart, both = self._apart(one, other)
        return 2 * apart > both

    def _nouns_differ(self, one: Position, other: Position, is_varied: bool) -> bool:
        """Synonyms and nouns of a kind, like eggs and flour, can share a part. Others can only as alternatives."""
        rarer, commoner = sorted(len(self._positions[position]) for position in (one, other))
        apart, _ = self._apart(one, other)
        often_apart = apart > OFTEN_APART * rarer and (apart > 1 or 2 * commoner > self._stories)
        nouns = [str(position.predicate) for position in (one, other)]
        if nouns[0] == nouns[1]:  # two sorts of one thing
            return often_apart
        if PROTAGONIST in nouns or self._nouns.stories_relating(*nouns) >= max(2, RELATING_SHARE * rarer):
            return True
        ours, theirs = ({noun, *self._types.ancestors(noun)} - {TOP} for noun in nouns)
        cosine = self._nouns.cosine(*nouns)
        if cosine > SYNONYMOUS or (ours & theirs > {THING} and not (often_apart and self._have_own_parts(one, other))):
            return False
        is_unlike = all(noun in self._types for noun in nouns) and ours.isdisjoint(theirs)
        stands_alone = commoner >= OWN_PART_SHARE * self._stories and not is_varied and ours & theirs <= {THING}
        return often_apart or is_unlike or (stands_alone and cosine < RELATED)
