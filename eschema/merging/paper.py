"""The published step clustering (Lawley and Schubert 2022), repaired so that it does not give a single cluster."""

import zlib
from collections.abc import Sequence

import networkx as nx
import numpy as np
from gensim.models import KeyedVectors

from eschema.logic.terms import Formula, atoms, stem, suffix
from eschema.merging.mentions import Cluster, Mention
from eschema.models.vectors import WordVectors, unit

BLOCK_WEIGHTS = (2.0, 0.5, 1.0, 1.0)  # verb, subject, object, first prepositional object
LEAST_COSINE = 0.6  # even the steps of unrelated stories have a largest drop
OWN_PART = 0.6
ROWS_AT_ONCE = 512


def paper_clusters(mentions: Sequence[Mention], vectors: WordVectors) -> list[Cluster]:
    """Link each step to the other stories' steps above its largest drop in cosine, and unite mutual links."""
    steps = step_vectors(mentions, vectors)
    stories = np.unique([id(mention.telling) for mention in mentions], return_inverse=True)[1]
    blocks = [slice(start, start + ROWS_AT_ONCE) for start in range(0, len(mentions), ROWS_AT_ONCE)]

    def cosines(rows: slice) -> np.ndarray:
        return np.where(stories[rows, None] == stories, np.nan, steps[rows] @ steps.T)

    least = np.concatenate([_least_before_drop(cosines(rows)) for rows in blocks])
    linked = nx.utils.UnionFind(range(len(mentions)))
    for rows in blocks:
        mutual = cosines(rows) >= np.maximum(least[rows, None], least).clip(min=LEAST_COSINE)
        for row, links in enumerate(mutual, rows.start):
            linked.union(row, *np.flatnonzero(links).tolist())
    clusters = [np.array(sorted(rows)) for rows in linked.to_sets()]
    by_typicality = (rows[np.argsort(-steps[rows] @ steps[rows].mean(axis=0), kind="stable")] for rows in clusters)
    return [[mentions[row] for row in rows] for rows in by_typicality]


def step_vectors(mentions: Sequence[Mention], vectors: WordVectors) -> np.ndarray:
    """Each step's verb vector, followed by the mean vector of the predicates on each of its arguments."""
    blocks = [_blocks(mention) for mention in mentions]
    words = list(dict.fromkeys(word for step in blocks for block in step for word in block))
    table = KeyedVectors(vectors.size)
    table.add_vectors(words, [_own_vector(word, vectors) for word in words])

    def mean(block: list[str]) -> np.ndarray:
        return unit(table.get_mean_vector(block, pre_normalize=False)) if block else np.zeros(vectors.size, np.float32)

    rows = [[weight * mean(block) for weight, block in zip(BLOCK_WEIGHTS, step, strict=True)] for step in blocks]
    return unit(np.array(rows, np.float32).reshape(len(mentions), -1))


def _own_vector(word: str, vectors: WordVectors) -> np.ndarray:
    """Where words share vectors, each is moved a little in a direction of its own."""
    if not vectors.is_pruned:
        return vectors[word]
    direction = unit(np.random.default_rng(zlib.crc32(word.encode())).standard_normal(vectors.size, np.float32))
    return unit(vectors[word] + OWN_PART * direction)


def _blocks(mention: Mention) -> list[list[str]]:
    step = mention.canonical

    def predicates(term: Formula | None) -> list[str]:
        individual = mention.telling.individual(term)
        said = individual.predicates if individual else term or ()
        words = [stem(atom) for atom in atoms(said) if suffix(atom) in ("n", "a", "v")]
        return words or (["person"] if individual and individual.is_person else [])

    place = step.prepositions[0][1] if step.prepositions else None
    return [[stem(str(step.predicate))], *map(predicates, (step.subject, step.slots.get("object"), place))]


def _least_before_drop(cosines: np.ndarray) -> np.ndarray:
    """For each row, a cosine in the middle of its largest drop. Rows are NaN for the steps of their own story."""
    descending = -np.sort(-np.pad(cosines, ((0, 0), (0, 1)), constant_values=np.nan))
    drops = np.nan_to_num(descending[:, :-1] - descending[:, 1:])
    rows, largest = np.arange(len(cosines)), drops.argmax(axis=1)
    return descending[rows, largest] - drops[rows, largest] / 2 - 1e-6
