"""Which of each story's individuals plays which part in the general steps."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations
from typing import NamedTuple

from eschema.merging.coreference import Holders, corefering_positions, differ
from eschema.merging.mentions import Cluster, Telling, tally
from eschema.parsing.parse import Individual

PROTAGONIST = "protagonist"
STRAY_SHARE = 0.25  # an individual has strayed into a part that has its noun this much less often than another has


class Filler(NamedTuple):
    telling: Telling
    term: str

    @property
    def individual(self) -> Individual:
        return self.telling.parse.individuals[self.term]

    @property
    def description(self) -> str | None:
        """What marks the same part across stories: being the protagonist, or else a noun."""
        return PROTAGONIST if self.telling.is_protagonist(self.individual) else self.individual.noun


Parts = dict[Filler, Hashable]


def parts_by_position(clusters: Sequence[Cluster], threshold: float, by_wording: bool) -> Parts:
    """A part is a group of corefering argument positions, and an individual plays the part that it fills most.

    With `by_wording`, a step's wordings have positions of their own: who gives is not who gets.
    """
    positions = _positions(clusters, by_wording)
    claims: defaultdict[Filler, Counter[int]] = defaultdict(Counter)
    for part, group in enumerate(corefering_positions(positions, threshold)):
        for holders in (positions[position] for position in group):
            for telling, terms in holders.items():
                for term in sorted(terms):
                    claims[Filler(telling, term)][part] += len(holders)
    return {filler: claim.most_common(1)[0][0] for filler, claim in claims.items()}


def parts_by_noun(parts: Parts, tellings: Sequence[Telling]) -> Parts:
    """Cast the individuals that fill no step's position, or stray into the wrong one, where their noun usually is."""
    parts = _namesakes_united(parts)
    counts = tally((filler.telling, (filler.description, part)) for filler, part in parts.items())
    usual = {description: part for (description, part), _ in reversed(counts.most_common())}
    recast: Parts = {}
    for filler in (Filler(telling, term) for telling in tellings for term in telling.parse.individuals):
        description, part = filler.description, parts.get(filler)
        if description == PROTAGONIST:
            part = PROTAGONIST
        elif description:
            home = usual.get(description)
            if part is None or counts[description, part] < STRAY_SHARE * counts[description, home]:
                part = home
        if description != PROTAGONIST and part == usual.get(PROTAGONIST) and filler.telling.protagonist:
            part = None
        part = PROTAGONIST if part is not None and part == usual.get(PROTAGONIST) else part
        if part is not None or description:
            recast[filler] = description if part is None else part
    return recast


def fillers_of(parts: Parts) -> dict[Hashable, list[Filler]]:
    fillers: defaultdict[Hashable, list[Filler]] = defaultdict(list)
    for filler, part in parts.items():
        fillers[part].append(filler)
    return fillers


def _positions(clusters: Sequence[Cluster], by_wording: bool) -> dict[Hashable, Holders]:
    """Those that two stories have. Of people who take turns in one, only the most typical holds it."""
    positions: defaultdict[Hashable, dict[Telling, set[str]]] = defaultdict(dict)
    for step, cluster in enumerate(clusters):
        for mention in cluster:
            for slot, term in mention.canonical.slots.items():
                if individual := mention.telling.individual(term):
                    holders = positions[step, by_wording and mention.canonical.predicate, slot]
                    if not (individual.is_person and mention.telling in holders):
                        holders.setdefault(mention.telling, set()).update((individual.term, *individual.members))
    return {position: holders for position, holders in positions.items() if len(holders) > 1}


def _namesakes_united(parts: Parts) -> Parts:
    """Parts that mostly have one noun are one, unless the stories that have both keep them apart."""
    namesakes: defaultdict[str | None, dict[Hashable, Holders]] = defaultdict(dict)
    for part, fillers in fillers_of(parts).items():
        ((description, _),) = tally((filler.telling, filler.description) for filler in fillers).most_common(1)
        holders: dict[Telling, set[str]] = {}
        for telling, term in fillers:
            holders.setdefault(telling, set()).add(term)
        namesakes[description][part] = holders
    united: dict[Hashable, Hashable] = {}
    for description, group in namesakes.items():
        for one, other in combinations(sorted(group, key=lambda part: -len(group[part])), 2):
            often_apart = 3 * len(group[one].keys() & group[other].keys()) > len(group[one])
            if description and one not in united and not (often_apart and differ(group[one], group[other])):
                united.setdefault(other, one)
    return {filler: united.get(part, part) for filler, part in parts.items()}
