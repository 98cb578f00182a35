"""How alike two schemas are, in their events, their order and their hierarchy (Li et al. 2023)."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from eschema.induction.graph import Pair, step_texts
from eschema.models.encoder import load_encoder
from eschema.schema.model import Schema
from eschema.schema.sdf import scenario_step
from eschema.schema.timegraph import step_order


class Score(NamedTuple):
    """Percentages. Where neither schema has anything to count, there is no `Score`."""

    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, agreed: float, found: int, wanted: int) -> "Score | None":
        if not found + wanted:
            return None
        return cls(100 * agreed / (found or 1), 100 * agreed / (wanted or 1), 200 * agreed / (found + wanted))


class Match(NamedTuple):
    step: str
    reference: str
    similarity: float


@dataclass(frozen=True)
class Comparison:
    scores: dict[str, Score | None]  # event, temporal, hierarchical
    pairing: list[Match]
    texts: dict[str, str]  # of the first schema's steps, by id
    reference_texts: dict[str, str]

    def to_dict(self) -> dict[str, Any]:
        return {
            **{name: score and score._asdict() for name, score in self.scores.items()},
            "pairing": [
                {
                    **match._asdict(),
                    "text": self.texts[match.step],
                    "reference_text": self.reference_texts[match.reference],
                }
                for match in self.pairing
            ],
            "unpaired": self._unpaired(self.texts, {match.step for match in self.pairing}),
            "unpaired_in_reference": self._unpaired(self.reference_texts, {match.reference for match in self.pairing}),
        }

    def __str__(self) -> str:
        lines = [f"{'':12}  precision  recall     F1"]
        for name, score in self.scores.items():
            figures = "{:9.1f}  {:6.1f}  {:5.1f}".format(*score) if score else "no such edges in either schema"
            lines.append(f"{name:12}  {figures}")
        record = self.to_dict()
        rows = [(f"{each['similarity']:.2f}", each["text"], each["reference_text"]) for each in record["pairing"]]
        rows += [("", each["text"], "-") for each in record["unpaired"]]
        rows += [("", "-", each["text"]) for each in record["unpaired_in_reference"]]
        width = min(60, max((len(text) for _, text, _ in rows), default=0))
        return "\n".join([*lines, "", *(f"{cosine:>5}  {one:{width}}  |  {other}" for cosine, one, other in rows)])

    @staticmethod
    def _unpaired(texts: dict[str, str], paired: set[str]) -> list[dict[str, str]]:
        return [{"id": id, "text": text} for id, text in texts.items() if id not in paired]


def compare(schema: Schema, reference: Schema) -> Comparison:
    """Pair the steps one to one for the highest sum of cosines, and count the direct edges that then agree."""
    texts, reference_texts = _events(schema), _events(reference)
    pairing = _pairing(texts, reference_texts)
    partners = {match.step: match.reference for match in pairing}

    def edge_score(found: list[Pair], wanted: list[Pair]) -> Score | None:
        found = [pair for pair in found if texts.keys() >= set(pair)]
        wanted = [pair for pair in wanted if reference_texts.keys() >= set(pair)]
        agreed = {(partners.get(one), partners.get(other)) for one, other in found} & set(wanted)
        return Score.of(len(agreed), len(found), len(wanted))

    scores = {
        "event": Score.of(sum(match.similarity for match in pairing), len(texts), len(reference_texts)),
        "temporal": edge_score(step_order(schema), step_order(reference)),
        "hierarchical": edge_score(schema.part_of, reference.part_of),
    }
    return Comparison(scores, pairing, texts, reference_texts)


def _events(schema: Schema) -> dict[str, str]:
    whole = scenario_step(schema)
    return {id: text for id, text in step_texts(schema).items() if id != whole}


def _pairing(texts: dict[str, str], reference_texts: dict[str, str]) -> list[Match]:
    ids, reference_ids = list(texts), list(reference_texts)
    encoder = load_encoder()
    cosines = encoder.vectors(list(texts.values())) @ encoder.vectors(list(reference_texts.values())).T
    # Steps in the same words are told apart by their place, so that a schema agrees wholly with itself.
    nudged = cosines - 1e-9 * np.subtract.outer(np.arange(len(ids)), np.arange(len(reference_ids))) ** 2
    return [
        Match(ids[row], reference_ids[column], round(max(0.0, float(cosines[row, column])), 4))
        for row, column in zip(*linear_sum_assignment(nudged, maximize=True), strict=True)
    ]
