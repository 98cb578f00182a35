"""The order of general steps, by the stories' vote."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import networkx as nx

from eschema.merging.mentions import Telling
from eschema.merging.wording import Step
from eschema.schema.scores import Certainty
from eschema.schema.timegraph import implied_pairs

Pair = tuple[Step, Step]


class Order(NamedTuple):
    steps: list[Step]  # in an order of time that agrees with every vote
    votes: dict[Pair, Certainty]  # (earlier, later), acyclic and reduced: of the stories with both, those that agree
    closure: set[Pair]


def vote_order(steps: Sequence[Step], least_share: float) -> Order:
    """A pair is ordered when more than half of the stories with both steps agree, and at least `least_share`.

    Two steps that the stories tell in either order are not ordered through a third, either.
    """
    starts = {step: _starts(step) for step in steps}
    votes: dict[Pair, Certainty] = {}
    free: set[Pair] = set()
    for first, second in permutations(steps, 2):
        both = starts[first].keys() & starts[second].keys()
        agreed = sum(starts[first][story] < starts[second][story] for story in both)
        if 2 * agreed > len(both) and agreed >= least_share * len(both):
            votes[first, second] = Certainty(agreed, len(both))
        elif min(agreed, len(both) - agreed) >= max(3, 0.4 * len(both)):
            free.add((first, second))
    margins = {pair: 2.0 * vote.seen - vote.total for pair, vote in votes.items()}
    graph = nx.DiGraph()
    graph.add_nodes_from(steps)
    for first, second in sorted(margins, key=lambda pair: -margins[pair]):
        if first not in nx.descendants(graph, second) and free.isdisjoint(implied_pairs(graph, first, second)):
            graph.add_edge(first, second)

    listed = list(nx.lexicographical_topological_sort(graph, key=lambda step: step.position))
    reduced = nx.transitive_reduction(graph)
    kept = {pair: votes[pair] for pair in permutations(listed, 2) if reduced.has_edge(*pair)}
    return Order(listed, kept, set(nx.transitive_closure_dag(graph).edges))


def _starts(step: Step) -> dict[Telling, int]:
    """Where each story first has the step take place. A purpose is told before its time."""
    latest_first = sorted(step.anchors, key=lambda mention: -mention.rank)
    return {mention.telling: mention.rank for mention in latest_first if not mention.is_purpose}
