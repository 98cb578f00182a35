"""Which argument positions of the general steps hold the same participant."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import combinations, product

import networkx as nx

from eschema.merging.mentions import Telling

Holders = Mapping[Telling, set[str]]  # who or what is in a position, in each story


def corefering_positions(positions: Mapping[Hashable, Holders], threshold: float) -> list[list[Hashable]]:
    """Groups of positions, joined strongest edge first, from the thresholded coreference multigraph.

    Closure alone would fuse participants, so positions that differ in most stories never share a group.
    """
    graph = _multigraph(positions)
    weights = {
        (one, other): graph.number_of_edges(one, other) / len(positions[one].keys() & positions[other].keys())
        for one, other in nx.Graph(graph).edges
    }
    groups = {position: [position] for position in positions}
    for one, other in sorted(weights, key=lambda pair: -weights[pair] * graph.number_of_edges(*pair)):
        if weights[one, other] < threshold or groups[one] is groups[other]:
            continue
        if not any(differ(positions[a], positions[b]) for a, b in product(groups[one], groups[other])):
            united = groups[one] + groups[other]
            groups.update(dict.fromkeys(united, united))
    return list({id(group): group for group in groups.values()}.values())


def differ(one: Holders, other: Holders) -> bool:
    """Whether two positions hold different individuals in most of the stories that have both."""
    both = one.keys() & other.keys()
    return 2 * sum(one[story].isdisjoint(other[story]) for story in both) > len(both)


def _multigraph(positions: Mapping[Hashable, Holders]) -> nx.MultiGraph:
    """An edge for each story in which two positions hold the same individual."""
    held: defaultdict[tuple[Telling, str], list[Hashable]] = defaultdict(list)
    for position, holders in positions.items():
        for story, terms in holders.items():
            for term in sorted(terms):
                held[story, term].append(position)
    graph = nx.MultiGraph()
    graph.add_nodes_from(positions)
    graph.add_edges_from((*pair, story, {}) for (story, _), places in held.items() for pair in combinations(places, 2))
    return graph
