"""A schema's order and hierarchy, checked with a language model that counts for as much as it has earned."""

import logging
from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import networkx as nx
from scipy.special import expit

from eschema.errors import UsageError
from eschema.induction.graph import Pair, step_texts
from eschema.induction.priors import SETTLED, STATED, Priors, priors_of
from eschema.induction.probes import PROBES, Query
from eschema.induction.reliability import Reliability, reliability_of
from eschema.induction.revision import Report, changes_between, revised
from eschema.models.language import LanguageModel
from eschema.schema.model import Schema
from eschema.schema.timegraph import consistent_order, implied_pairs
from eschema.stories.asking import Asker
from eschema.stories.sampling import Sampling

log = logging.getLogger(__name__)
LEAST_NEW_ODDS = 0.6  # log-odds, about 65%, that an order needs if the schema did not state it
MOST_STEPS = 500
MOST_PAIRS = 5_000


class Verified(NamedTuple):
    schema: Schema
    report: Report


def verify(schema: Schema, model: LanguageModel | None = None, sampling: Sampling | None = None) -> Verified:
    """The schema with its relations revised, each with a confidence, and a report, which is also logged."""
    return verify_with(schema, Asker(model, sampling))


def without_verifying(schema: Schema) -> Schema:
    """The schema with its own order made acyclic and reduced, and with the confidences that its votes give."""
    priors = priors_of(schema)
    return revised(schema, _order(priors, {}, set()), dict.fromkeys(schema.part_of, STATED), priors.votes)


def verify_with(schema: Schema, asker: Asker) -> Verified:
    pairs = _sibling_pairs(schema)
    priors, reliability = priors_of(schema), reliability_of(asker)
    texts, probe = step_texts(schema), PROBES[reliability.probe]
    decided = priors.settled | priors.free
    asked = [pair for pair in pairs if reliability.can_order and decided.isdisjoint({pair, pair[::-1]})]

    def queries(pairs: Iterable[Pair]) -> list[Query]:
        return [Query(schema.title, texts[first], texts[second]) for first, second in pairs]

    parts: dict[Pair, float] = {}
    if reliability.can_nest:
        both_ways = [*asked, *(pair[::-1] for pair in asked)]
        parts = _parts(dict(zip(both_ways, probe.containment(asker, queries(both_ways)), strict=True)), reliability)
    # A pair that the model could not turn round at its surest is not worth the asking.
    doubtful = [pair for pair in asked if abs(priors.towards(*pair)) < reliability.most_weight]
    weights = dict(zip(doubtful, map(reliability.weight, probe.order(asker, queries(doubtful))), strict=True))

    before = _order(priors, weights, unordered=priors.free | {*parts, *(pair[::-1] for pair in parts)})
    result = revised(schema, before, dict.fromkeys(schema.part_of, STATED) | parts, priors.votes, asker.model.name)
    questioned = len(asked if reliability.can_nest else doubtful)
    report = Report(
        schema.title, asker.model.name, reliability, len(pairs), questioned, changes_between(schema, result)
    )
    log.log(logging.INFO if reliability.can_order else logging.WARNING, "%s", report)
    return Verified(result, report)


def _sibling_pairs(schema: Schema) -> list[Pair]:
    """The pairs of steps that are parts of the same whole, or of none."""
    families: dict[str | None, list[str]] = {}
    wholes = dict(schema.part_of)
    for id in dict(schema.steps):
        families.setdefault(wholes.get(id), []).append(id)
    count = sum(len(family) * (len(family) - 1) // 2 for family in families.values())
    if len(schema.steps) > MOST_STEPS or count > MOST_PAIRS:
        raise UsageError(
            f'"{schema.title}" has {len(schema.steps):,} steps in {count:,} pairs, and verification takes at most '
            f"{MOST_STEPS} and {MOST_PAIRS:,}; split the schema, or group its steps with `during`"
        )
    return [pair for family in families.values() for pair in combinations(family, 2)]


def _parts(margins: dict[Pair, float], reliability: Reliability) -> dict[Pair, float]:
    """The (part, whole) pairs that pass the cut, surest first: one whole for each part, and no circle."""
    forest = nx.DiGraph()
    forest.add_nodes_from(id for pair in margins for id in pair)
    for part, whole in sorted(margins, key=lambda pair: -margins[pair]):
        is_placed = forest.out_degree(part) or nx.has_path(forest, whole, part)
        if margins[part, whole] > reliability.part_cut and not is_placed:
            forest.add_edge(part, whole)
    return dict.fromkeys(forest.edges, min(reliability.part_accuracy, 0.95))


def _order(priors: Priors, weights: dict[Pair, float], unordered: set[Pair]) -> dict[Pair, float]:
    """The direct (earlier, later) pairs with their confidences, by the stories and the model together.

    Where the schema states no order, the model may break a tie, but not overrule the stories.
    """
    odds = dict(priors.odds)
    for (first, second), weight in weights.items():
        total = priors.towards(first, second) + weight
        odds[first, second], odds[second, first] = total, -total
    kept = {pair: value for pair, value in odds.items() if pair in priors.odds and value > 0 and pair not in unordered}

    known = nx.DiGraph(list(kept))
    known.add_nodes_from(id for pair in odds for id in pair)
    for first, second in sorted(odds.keys() - kept.keys(), key=lambda pair: (-odds[pair], pair)):
        if odds[first, second] < LEAST_NEW_ODDS:
            break
        overrules = priors.towards(first, second) < 0 and (second, first) not in priors.odds
        if not overrules and unordered.isdisjoint(implied_pairs(known, first, second)):
            known.add_edge(first, second)
            kept[first, second] = odds[first, second]

    consistent = consistent_order({pair: SETTLED if pair in priors.settled else value for pair, value in kept.items()})
    return {pair: 1.0 if kept[pair] >= SETTLED else min(float(expit(kept[pair])), 0.99) for pair in consistent}
