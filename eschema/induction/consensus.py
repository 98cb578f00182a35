"""Several sampled lists of events merged into one, which holds what they agree on."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median_high

import numpy as np
from scipy.optimize import linear_sum_assignment

from eschema.induction.graph import Event, EventGraph
from eschema.models.encoder import load_encoder
from eschema.schema.scores import Certainty

SAME_EVENT = 0.6  # the cosine from which two lists are taken to tell the same event
DUPLICATE = 0.85  # and that from which one list would say the same thing twice


def merged_chain(lists: Sequence[Sequence[str]]) -> EventGraph:
    """A chain as long as the typical list, of the events that together lie closest to all the lists.

    It starts as the most typical list, and takes over events from the others for as long as that brings it closer.
    """
    lists = [each for each in lists if each]
    if not lists:
        return EventGraph()
    texts = list(dict.fromkeys(text for each in lists for text in each))
    vectors = load_encoder().vectors(texts)
    agreement = _Agreement(vectors @ vectors.T, [[texts.index(text) for text in each] for each in lists])
    chain = agreement.improved(max(agreement.lists, key=agreement.of))

    places = [agreement.places(chain, each) for each in agreement.lists]
    supports = (Certainty(sum(item in found for found in places), len(lists)) for item in chain)
    events = [
        Event(texts[item], support=support if len(lists) > 1 else None)
        for item, support in zip(chain, supports, strict=True)
    ]
    graph = EventGraph(events, list(pairwise(events)))
    for edge, (earlier, later) in zip(graph.before, pairwise(chain), strict=True):
        if told := [found[earlier] < found[later] for found in places if earlier in found and later in found]:
            graph.votes[edge] = Certainty(sum(told), len(told))
    return graph


class _Agreement:
    """Events are numbers here: rows of `cosines`."""

    def __init__(self, cosines: np.ndarray, lists: list[list[int]]) -> None:
        self._cosines, self.lists = cosines, lists

    def of(self, chain: list[int]) -> float:
        return mean(self._likeness(chain, each) for each in self.lists)

    def improved(self, chain: list[int]) -> list[int]:
        while self.of(best := max(self._neighbours(chain), key=self.of, default=chain)) > self.of(chain) + 1e-6:
            chain = best
        return chain

    def places(self, chain: list[int], other: list[int]) -> dict[int, int]:
        """Where the other list tells each event of the chain, if it does."""
        pairs = zip(*linear_sum_assignment(self._cosines[np.ix_(chain, other)], maximize=True), strict=True)
        return {chain[row]: int(at) for row, at in pairs if self._cosines[chain[row], other[at]] >= SAME_EVENT}

    def _likeness(self, chain: list[int], other: list[int]) -> float:
        """The best sum of cosines over pairings that keep both orders, as a share of the two lengths."""
        best = np.zeros(len(other) + 1)
        for item in chain:
            best[1:] = np.maximum.accumulate(np.maximum(best[1:], best[:-1] + self._cosines[item, other]))
        return float(2 * best[-1] / (len(chain) + len(other)))

    def _neighbours(self, chain: list[int]) -> list[list[int]]:
        """The chains with one event replaced or put in."""
        may_grow = len(chain) < median_high(map(len, self.lists))
        neighbours = []
        for place in range(len(chain) + 1):
            for rest in [chain[place + 1 :]] * (place < len(chain)) + [chain[place:]] * may_grow:
                kept = chain[:place] + rest
                fresh = np.flatnonzero(self._cosines[kept].max(axis=0, initial=0) < DUPLICATE)
                neighbours += [[*chain[:place], int(item), *rest] for item in fresh]
        return neighbours
