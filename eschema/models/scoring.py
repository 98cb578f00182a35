"""The likelihood of many continuations at once: they are read as a tree, so a shared beginning is computed once."""

from functools import lru_cache

import numpy as np

from eschema.models.network import Network, Prefix
from eschema.models.writing import common_length, log_probabilities

NODES = 192  # tokens in one pass, unless one continuation alone has more
Tokens = tuple[int, ...]


class TreeScorer:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._prefix_of = lru_cache(maxsize=2)(network.read_prefix)  # many calls have one prompt

    def score(self, prompt: list[int], texts: list[list[int]]) -> list[float]:
        """Each text's log-likelihood from where its tokens part from the prompt's."""
        firsts = [max(1, common_length(prompt, tokens)) for tokens in texts]
        shared = min(firsts, default=1) - 1
        prefix = self._prefix_of(tuple(prompt[:shared]))
        paths = [tuple(tokens[shared:]) for tokens in texts]
        by_token: dict[Tokens, list[float]] = {}
        for group in _groups(sorted({path for path in paths if len(path) > 1})):
            by_token |= _read_tree(self._network, prefix, group)
        own = (by_token.get(path, [])[first - 1 - shared :] for path, first in zip(paths, firsts, strict=True))
        return [float(sum(chances)) for chances in own]


def _groups(paths: list[Tokens]) -> list[list[Tokens]]:
    """Sorted paths, in runs whose trees fit in a pass."""
    groups: list[list[Tokens]] = []
    size = 0
    for path in paths:
        size += len(path) - (common_length(path, groups[-1][-1]) if groups else 0)
        if not groups or size > NODES:
            groups.append([])
            size = len(path)
        groups[-1].append(path)
    return groups


def _read_tree(network: Network, prefix: Prefix, paths: list[Tokens]) -> dict[Tokens, list[float]]:
    """For each path, the log-probability of every token but its first."""
    nodes: dict[Tokens, int] = {}
    rows = {path: [nodes.setdefault(path[:end], len(nodes)) for end in range(1, len(path))] for path in paths}
    visible = np.zeros((len(nodes), len(nodes)), bool)
    for along in rows.values():
        visible[np.ix_(along, along)] = np.tri(len(along), dtype=bool)
    chances = log_probabilities(network.predict([node[-1] for node in nodes], visible, prefix))
    return {path: chances[along, path[1:]].tolist() for path, along in rows.items()}
