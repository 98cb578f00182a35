"""The logistic regressions behind the default clustering. `scripts/fit_merging.py` writes their weights."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eschema.files import read_text

WEIGHTS = Path(__file__).with_name("weights.json")

Features = dict[str, np.ndarray]


@dataclass(frozen=True)
class Scorer:
    """A probability from named features, which may have any shapes that broadcast together."""

    offset: float
    weights: Mapping[str, float]

    def __call__(self, features: Features) -> np.ndarray:
        odds = np.full(np.broadcast_shapes(*(feature.shape for feature in features.values())), self.offset, np.float32)
        for name, weight in self.weights.items():
            odds += np.float32(weight) * features[name]
        return 0.5 + 0.5 * np.tanh(odds / 2)


Scorers = Mapping[str, Scorer]


def load_scorers() -> Scorers:
    """The shipped weights, or those that `$ESCHEMA_WEIGHTS` names, as cross-validation does."""
    table = json.loads(read_text(os.environ.get("ESCHEMA_WEIGHTS") or WEIGHTS))
    return {name: Scorer(**fields) for name, fields in table.items()}


def log_odds(probability: np.ndarray) -> np.ndarray:
    clipped = np.clip(probability, 1e-4, 1 - 1e-4)
    return np.log(clipped / (1 - clipped))


def gaps(values: np.ndarray) -> np.ndarray:
    """The distance between each two values."""
    return abs(values[:, None] - values)


def cosines(rows: np.ndarray) -> np.ndarray:
    """The cosine between each two rows."""
    lengths = np.maximum(np.linalg.norm(rows, axis=1), 1e-9)
    return rows @ rows.T / lengths / lengths[:, None]
