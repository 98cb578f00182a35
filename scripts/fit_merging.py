"""Fit the default clustering's five logistic regressions to InScript's labelled events.

    python scripts/fit_merging.py INSCRIPT                  rewrites eschema/merging/weights.json
    python scripts/fit_merging.py INSCRIPT --held-out DIR   also writes DIR/SCENARIO.json, fitted without that scenario

INSCRIPT holds one JSON-lines file for each scenario, with `id`, `topic`, `text` and `events` as [start, end, label].
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from eschema.merging.comparison import Comparison
from eschema.merging.grouping import LEAST_SAME, Grouping, Groups, related
from eschema.merging.mentions import Mention, tellings_of
from eschema.merging.profiles import Profile, Profiler
from eschema.merging.scorer import WEIGHTS, Features, Scorer
from eschema.merging.steps import seed_mentions
from eschema.models.encoder import load_encoder
from eschema.parsing.analysis import Analyzer
from eschema.schema.story import Story

STORIES_A_SAMPLE = 20
PAIRS_A_SAMPLE = 6000
FOLDS = 5
REGULARISATION = 0.1

Examples = tuple[Features, np.ndarray]


@dataclass(frozen=True)
class Sample:
    scenario: str
    profile: Profile
    labels: np.ndarray  # each mention's event type, numbered from 1; 0 where it has none


def read_samples(folder: Path) -> Iterator[Sample]:
    analyzer = Analyzer()
    for path in sorted(folder.glob("*.jsonl")):
        records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        for end in range(STORIES_A_SAMPLE, len(records) + 1, STORIES_A_SAMPLE):
            chosen = {record["id"]: record for record in records[end - STORIES_A_SAMPLE : end]}
            stories = (Story(id, record["text"]) for id, record in chosen.items())
            mentions = seed_mentions(tellings_of(analyzer.analyze_all(stories)))
            profile = Profiler(records[0]["topic"], load_encoder(), analyzer.vectors).profile(mentions)
            labels = ["", *(label_of(mention, chosen) for mention in mentions)]
            yield Sample(path.stem, profile, np.unique(labels, return_inverse=True)[1][1:])


def label_of(mention: Mention, records: dict[str, dict]) -> str:
    span = mention.clause.span
    return next(
        (label for start, end, label in records[span.story]["events"] if start < span.end and span.start < end), ""
    )


def pair_examples(features: Features, labels: np.ndarray, partners: np.ndarray) -> Examples:
    """Random pairs of a labelled mention and one of `partners`."""
    random = np.random.default_rng(0)
    ones, others = (random.choice(np.flatnonzero(rows), PAIRS_A_SAMPLE) for rows in (labels, partners))
    ones, others = ones[ones != others], others[ones != others]
    return {name: values[ones, others] for name, values in features.items()}, labels[ones] == labels[others]


def alike_examples(comparison: Comparison, labels: np.ndarray) -> Iterator[Examples]:
    yield pair_examples(comparison.wording_features, labels, labels)


def step_examples(comparison: Comparison, labels: np.ndarray) -> Iterator[Examples]:
    yield comparison.step_features, labels > 0


def same_examples(comparison: Comparison, labels: np.ndarray) -> Iterator[Examples]:
    yield pair_examples(comparison.context_features, labels, np.ones_like(labels))


def join_examples(comparison: Comparison, labels: np.ndarray) -> Iterator[Examples]:
    grouping = Grouping(comparison)
    for shift in (-0.08, 0, 0.08):
        groups = grouping.cores(LEAST_SAME + shift)
        features, named = grouping.join_features(groups), majority_labels(groups, labels)
        chosen = np.triu(related(features) & (np.maximum(named[:, None], named) > 0), 1)
        yield select(features, chosen), (named[:, None] == named)[chosen]


def member_examples(comparison: Comparison, labels: np.ndarray) -> Iterator[Examples]:
    grouping = Grouping(comparison)
    groups = grouping.told_by(grouping.joined(grouping.cores()), STORIES_A_SAMPLE / 5)
    features, named = grouping.member_features(groups), majority_labels(groups, labels)
    chosen = related(features) & (named > 0)
    yield select(features, chosen), (labels[:, None] == named)[chosen]


STAGES: dict[str, Callable[[Comparison, np.ndarray], Iterator[Examples]]] = {
    "alike": alike_examples,
    "step": step_examples,
    "same": same_examples,
    "join": join_examples,
    "member": member_examples,
}


def majority_labels(groups: Groups, labels: np.ndarray) -> np.ndarray:
    counts = [np.bincount(labels[rows]) for rows in groups]
    return np.array([count.argmax() if 2 * count.max() > count.sum() else 0 for count in counts])


def select(features: Features, chosen: np.ndarray) -> Features:
    return {name: np.broadcast_to(values, chosen.shape)[chosen] for name, values in features.items()}


def regress(examples: Sequence[Examples]) -> Scorer:
    names = list(examples[0][0])
    inputs = np.vstack([np.stack([features[name] for name in names], axis=1, dtype=float) for features, _ in examples])
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + 1e-6
    model = LogisticRegression(C=REGULARISATION, solver="newton-cholesky")
    model.fit((inputs - mean) / spread, np.concatenate([truth for _, truth in examples]))
    weights = (model.coef_[0] / spread).round(4)
    return Scorer(round(model.intercept_[0] - weights @ mean, 4), dict(zip(names, weights.tolist(), strict=True)))


def fit(samples: Sequence[Sample]) -> dict[str, Scorer]:
    """Each stage in turn, on what the earlier ones make of the samples."""
    scorers: dict[str, Scorer] = {}
    comparisons = [(Comparison(sample.profile, scorers), sample.labels) for sample in samples]
    for name, examples_of in STAGES.items():
        scorers[name] = regress([examples for pair in comparisons for examples in examples_of(*pair)])
    return scorers


def save(scorers: dict[str, Scorer], path: Path) -> None:
    path.write_text(json.dumps({name: asdict(scorer) for name, scorer in scorers.items()}, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inscript", type=Path)
    parser.add_argument("--held-out", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    samples = list(read_samples(arguments.inscript))
    save(fit(samples), WEIGHTS)
    if arguments.held_out:
        arguments.held_out.mkdir(parents=True, exist_ok=True)
        scenarios = sorted({sample.scenario for sample in samples})
        for held_out in (scenarios[fold::FOLDS] for fold in range(FOLDS)):
            scorers = fit([sample for sample in samples if sample.scenario not in held_out])
            for scenario in held_out:
                save(scorers, arguments.held_out / f"{scenario}.json")


if __name__ == "__main__":
    main()
