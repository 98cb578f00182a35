"""What a schema and its stories say about the order of each pair of steps, before any model is asked."""

import math
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np
from scipy.special import logit

from eschema.induction.graph import Pair
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty

STATED = 0.7  # the confidence in a relation that has no votes
DOUBT = 0.1  # stories, added to each side of a vote: on InScript even a single story is seldom wrong about an order
SETTLING_STORIES = 4  # when this many tell both steps, the stories have decided, even if only on "either order"
SETTLED = 1000.0  # log-odds that nothing outweighs


@dataclass(frozen=True)
class Priors:
    odds: dict[Pair, float]  # the log-odds of each (earlier, later) pair that the schema states or implies
    settled: set[Pair]  # those of them that no model may change
    free: set[Pair]  # many stories tell these, in either order; listed both ways round
    votes: dict[Pair, Certainty]  # of the stories with both steps, those that tell them in this order

    def towards(self, first: str, second: str) -> float:
        """The log-odds that the first step is the earlier: by the schema, or else by votes that it left aside."""
        if stated := self.odds.get((first, second), 0) - self.odds.get((second, first), 0):
            return stated
        return _odds(self.votes[first, second]) if (first, second) in self.votes else 0.0


def priors_of(schema: Schema) -> Priors:
    ids = [step.id for step in schema.steps]
    links = {link.order: link.id for link in schema.links if link.order and link.order in schema.before}
    stated_votes = {pair: vote for pair, id in links.items() if (vote := schema.vote(id))}
    votes = _votes_in_evidence(schema) | stated_votes
    votes |= {(b, a): Certainty(vote.total - vote.seen, vote.total) for (a, b), vote in stated_votes.items()}
    often = {pair for pair in permutations(ids, 2) if _stories_with(pair, schema, votes) >= SETTLING_STORIES}
    certain = {pair for pair, id in links.items() if (stated := schema.stated_certainty(id)) and stated.value == 1}

    # An order that an earlier verification set against the votes is still the schema's order.
    direct = {pair: max(_odds(votes[pair]), 0.1) if pair in stated_votes else float(logit(STATED)) for pair in links}
    odds = _implied(ids, direct | dict.fromkeys(certain, SETTLED))
    odds = {pair: max(value, _odds(votes[pair])) if pair in votes else value for pair, value in odds.items()}
    settled = _implied(ids, {pair: 1 for pair in odds if pair in often or pair in certain})
    free = {(a, b) for a, b in often if (a, b) not in odds and (b, a) not in odds}
    return Priors(odds, set(settled), free, votes)


def _odds(vote: Certainty) -> float:
    seen = min(max(vote.seen, 0), vote.total)
    return math.log((seen + DOUBT) / (vote.total - seen + DOUBT))


def _votes_in_evidence(schema: Schema) -> dict[Pair, Certainty]:
    """By where each story first mentions each step."""
    starts = {
        id: {span.story: span.start for span in sorted(schema.evidence.get(id, ()), reverse=True)}
        for id, _ in schema.steps
    }
    votes = {}
    for one, other in combinations(starts, 2):
        if both := starts[one].keys() & starts[other].keys():
            agreed = sum(starts[one][story] < starts[other][story] for story in both)
            votes[one, other], votes[other, one] = (
                Certainty(agreed, len(both)),
                Certainty(len(both) - agreed, len(both)),
            )
    return votes


def _stories_with(pair: Pair, schema: Schema, votes: dict[Pair, Certainty]) -> float:
    """An EL file has no evidence, and there the number is estimated from how often each step was seen."""
    if pair in votes or schema.evidence:
        return votes[pair].total if pair in votes else 0
    one, other = (schema.certainty(id) for id in pair)
    return one.seen * other.value


def _implied(ids: list[str], direct: dict[Pair, float]) -> dict[Pair, float]:
    """Each pair on a path, as strong as the weakest link of its best one. In a cycle, only the links themselves."""
    index = {id: number for number, id in enumerate(ids)}
    strength = np.zeros((len(ids), len(ids)))
    for (earlier, later), value in direct.items():
        strength[index[earlier], index[later]] = value
    for through in range(len(ids)):
        strength = np.maximum(strength, np.minimum.outer(strength[:, through], strength[through]))
    paths = np.argwhere((strength > 0) & (strength.T == 0))
    links = {pair: value for pair, value in direct.items() if pair[0] != pair[1]}
    return links | {(ids[row], ids[column]): float(strength[row, column]) for row, column in paths}
