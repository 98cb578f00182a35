"""The order of a schema's episodes, as a graph. networkx is slow to import, so it is loaded on first use."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING, TypeVar

from eschema.schema.model import Schema, Section

if TYPE_CHECKING:
    import networkx as nx

Episode = TypeVar("Episode", bound=Hashable)


def time_graph(schema: Schema) -> "nx.DiGraph":
    """The steps, with an edge from each to those stated to come later. A faulty schema's graph may have cycles."""
    return _graph((step.id for step in schema.steps), schema.before)


def step_order(schema: Schema) -> list[tuple[str, str]]:
    """The (earlier, later) pairs of steps, acyclic and transitively reduced."""
    return consistent_order(dict.fromkeys(schema.before, 1.0)) if schema.before else []


def steps_in_order(schema: Schema) -> Section:
    """The steps as listed, unless the episode relations say otherwise."""
    place = {step.id: place for place, step in enumerate(schema.steps)}
    if all(place[earlier] < place[later] for earlier, later in schema.before):
        return schema.steps
    import networkx as nx

    listed = nx.lexicographical_topological_sort(_graph(place, step_order(schema)), key=place.__getitem__)
    ranks = {id: rank for rank, id in enumerate(listed)}
    return tuple(sorted(schema.steps, key=lambda step: ranks[step.id]))


def implied_pairs(graph: "nx.DiGraph", first: Episode, second: Episode) -> Iterator[tuple[Episode, Episode]]:
    """The (earlier, later) pairs that an edge from the first to the second would order."""
    import networkx as nx

    return product(nx.ancestors(graph, first) | {first}, nx.descendants(graph, second) | {second})


def cycles(pairs: Iterable[tuple[Episode, Episode]]) -> list[list[tuple[Episode, Episode]]]:
    """The edges of one cycle for each knot of (earlier, later) pairs that contradict each other."""
    import networkx as nx

    pairs = list(pairs)
    knot = {
        node: rank for rank, nodes in enumerate(nx.strongly_connected_components(_graph((), pairs))) for node in nodes
    }
    knots: dict[int, list[tuple[Episode, Episode]]] = {}
    for earlier, later in pairs:
        if knot[earlier] == knot[later]:
            knots.setdefault(knot[earlier], []).append((earlier, later))
    return [nx.find_cycle(_graph((), edges)) for edges in knots.values()]


def consistent_order(weights: Mapping[tuple[Episode, Episode], float]) -> list[tuple[Episode, Episode]]:
    """Weighted (earlier, later) pairs, less those that close a cycle and those that the rest imply.

    Pairs come back in the order given, which also breaks ties.
    """
    import networkx as nx

    graph = nx.DiGraph()
    graph.add_weighted_edges_from((*pair, weight) for pair, weight in weights.items() if pair[0] != pair[1])
    rank = {node: rank for rank, node in enumerate(greedy_sequence(graph))}
    backward = [(earlier, later) for earlier, later in graph.edges if rank[earlier] > rank[later]]
    graph.remove_edges_from(backward)
    for earlier, later in sorted(backward, key=lambda pair: -weights[pair]):
        if not nx.has_path(graph, later, earlier):  # the heuristic dropped it needlessly
            graph.add_edge(earlier, later)
    reduced = nx.transitive_reduction(graph)
    return [pair for pair in weights if reduced.has_edge(*pair)]


def greedy_sequence(graph: "nx.DiGraph") -> list:
    """The nodes in an order that little weight points back along (Eades, Lin and Smyth, 1993)."""
    rest = graph.copy()
    first: list = []
    last: list = []
    while rest:
        if peeled := [node for node, degree in rest.out_degree if not degree]:
            last[:0] = peeled
        else:
            peeled = [node for node, degree in rest.in_degree if not degree] or [
                max(rest, key=lambda node: rest.out_degree(node, "weight") - rest.in_degree(node, "weight"))
            ]
            first += peeled
        rest.remove_nodes_from(peeled)
    return first + last


def _graph(nodes: Iterable[Hashable], edges: Iterable[tuple[Hashable, Hashable]]) -> "nx.DiGraph":
    import networkx as nx

    graph = nx.DiGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(edges)
    return graph
