"""Which argument positions hold the same participant."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import combinations
from typing import NamedTuple

import networkx as nx

from eschema.logic.terms import Formula
from eschema.merging.mentions import Telling


class Position(NamedTuple):
    """An argument position of a general step or, without a step, that of a noun, whose `slot` is then its sort."""

    step: int | None
    predicate: Formula | None = None
    slot: str = ""


Holders = Mapping[Telling, set[str]]  # who or what is in a position, in each story
Group = list[Position]


def corefering_positions(
    positions: Mapping[Position, Holders], threshold: float, clash: Callable[[Group, Group], bool]
) -> list[Group]:
    """The components of the thresholded coreference multigraph, built strongest edge first.

    Closure alone would fuse participants, so an edge is passed over when its two groups `clash`.
    """
    graph = _multigraph(positions)
    weights = {
        (one, other): graph.number_of_edges(one, other) / len(positions[one].keys() & positions[other].keys())
        for one, other in graph.edges()
    }
    groups = {position: [position] for position in positions}
    for one, other in sorted(weights, key=lambda pair: -weights[pair] * graph.number_of_edges(*pair)):
        if weights[one, other] < threshold or groups[one] is groups[other] or clash(groups[one], groups[other]):
            continue
        united = groups[one] + groups[other]
        groups.update(dict.fromkeys(united, united))
    return list({id(group): group for group in groups.values()}.values())


def _multigraph(positions: Mapping[Position, Holders]) -> nx.MultiGraph:
    """An edge for each story in which two positions hold the same individual."""
    held: defaultdict[tuple[Telling, str], list[Position]] = defaultdict(list)
    for position, holders in positions.items():
        for story, terms in holders.items():
            for term in sorted(terms):
                held[story, term].append(position)
    graph = nx.MultiGraph()
    graph.add_nodes_from(positions)
    graph.add_edges_from((*pair, story, {}) for (story, _), places in held.items() for pair in combinations(places, 2))
    return graph
