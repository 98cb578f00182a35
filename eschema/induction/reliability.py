"""How far a model's answers about events can be trusted, measured on cases whose answers are known."""

import json
import logging
import math
from dataclasses import asdict, dataclass
from itertools import combinations, pairwise

import numpy as np
from scipy.optimize import minimize_scalar

from eschema.files import read_text
from eschema.induction.probes import PROBES, Query
from eschema.shipped import corpus_file, prompts
from eschema.stories.asking import Asker
from eschema.stories.cache import cache_key

log = logging.getLogger(__name__)
LEAST_ORDER_ACCURACY = 0.7
LEAST_PART_ACCURACY = 0.9  # few pairs are part and whole, so even a small share of errors would outnumber them
TRIAL = 6  # pairs that the costly questions are tried on at a time
KNOWN_MODELS = "prompts/reliability.json"


@dataclass(frozen=True)
class Reliability:
    probe: str  # the kind of question that the model answers best
    order_accuracy: float
    slope: float  # turns the probe's margins into log-odds
    part_accuracy: float
    part_cut: float  # the margin above which one event is taken for a part of the other

    @property
    def can_order(self) -> bool:
        return self.order_accuracy >= LEAST_ORDER_ACCURACY

    @property
    def can_nest(self) -> bool:
        return self.can_order and self.part_accuracy >= LEAST_PART_ACCURACY

    @property
    def most_weight(self) -> float:
        """The log-odds that one answer can count for, however sure the model is."""
        accuracy = min(self.order_accuracy, 0.95)
        return math.log(accuracy / (1 - accuracy)) if self.can_order else 0.0

    def weight(self, margin: float) -> float:
        return max(-self.most_weight, min(self.slope * margin, self.most_weight))


def reliability_of(asker: Asker) -> Reliability:
    """Measured on first use, unless eschema comes with the measurement."""
    known = json.loads(read_text(corpus_file(KNOWN_MODELS)))
    if known["checks"] == checks_digest() and asker.model.name in known["models"]:
        return Reliability(**known["models"][asker.model.name])
    key = cache_key(asker.model.identity, "reliability", checks_digest())
    if kept := asker.recall(key):
        return Reliability(**json.loads(kept[0]))
    log.info("Measuring how well %s can relate events. This is done once for each model", asker.model.name)
    reliability = measure(asker)
    asker.keep(key, [json.dumps(asdict(reliability))])
    return reliability


def checks_digest() -> str:
    return cache_key(prompts("relations"), prompts("relation-checks"))


def measure(asker: Asker) -> Reliability:
    checks = prompts("relation-checks")
    ordered = [Query(topic, *pair) for topic, events in checks["order"].items() for pair in combinations(events, 2)]
    probe, margins = "likelihoods", PROBES["likelihoods"].order(asker, ordered)
    if answered := _question_margins(asker, ordered, most_errors=_errors(margins)):
        probe, margins = "questions", answered

    cases = checks["containment"]["cases"]
    parts = PROBES[probe].containment(asker, [Query(topic, part, whole) for topic, whole, part, _ in cases])
    rivals = [Query(topic, *pair) for topic, whole, part, later in cases for pair in ((later, whole), (whole, part))]
    accuracy, cut = best_cut(parts, PROBES[probe].containment(asker, rivals))
    figures = (1 - _errors(margins) / len(margins), _slope(margins), accuracy, cut)
    return Reliability(probe, *(round(figure, 3) for figure in figures))


def best_cut(positives: list[float], negatives: list[float]) -> tuple[float, float]:
    """The best balanced accuracy that a cut between margins reaches, and the highest cut that reaches it."""
    cuts = [(low + high) / 2 for low, high in pairwise(sorted({*positives, *negatives}))] or [positives[0]]
    return max(
        (float(np.mean(np.greater(positives, cut)) + np.mean(np.less_equal(negatives, cut))) / 2, cut) for cut in cuts
    )


def _question_margins(asker: Asker, ordered: list[Query], most_errors: int) -> list[float] | None:
    """None as soon as the questions have made more errors than the likelihoods, or are plainly a coin toss."""
    margins: list[float] = []
    for start in range(0, len(ordered), TRIAL):
        margins += PROBES["questions"].order(asker, ordered[start : start + TRIAL])
        if _errors(margins) > min(most_errors, 1 + (1 - LEAST_ORDER_ACCURACY) * len(margins)):
            return None
    return margins


def _errors(margins: list[float]) -> int:
    return sum(margin <= 0 for margin in margins)


def _slope(margins: list[float]) -> float:
    """By logistic regression, with Platt's allowance for the number of cases."""
    truth = (len(margins) + 1) / (len(margins) + 2)

    def loss(slope: float) -> float:
        odds = slope * np.array(margins)
        return float((truth * np.logaddexp(0, -odds) + (1 - truth) * np.logaddexp(0, odds)).sum())

    return float(minimize_scalar(loss, bounds=(0, 20)).x)
