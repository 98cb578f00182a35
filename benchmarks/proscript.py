"""The tasks of proScript's dev split (Sakaguchi et al. 2021), each as a graph of events."""

import json
import random
from pathlib import Path
from typing import NamedTuple

import networkx as nx


class Task(NamedTuple):
    topic: str
    texts: dict[str, str]  # by node
    graph: nx.DiGraph

    @property
    def given(self) -> list[str]:
        return [self.texts[node] for node in nx.lexicographical_topological_sort(self.graph)][:2]


def read_tasks(path: Path, count: int) -> list[Task]:
    """A fixed random sample. The prompts were tuned on tasks outside the sample of 100."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [_task(row) for row in random.Random(0).sample(rows, count)]


def _task(row: dict) -> Task:
    start = row["context"] if row["context"] != "NONE" else "decided to " + row["scenario"]
    texts = {node: text if text != "NONE" else start for node, text in row["events"].items()}
    return Task(row["scenario"], texts, nx.DiGraph([edge.split("->") for edge in row["gold_edges_for_prediction"]]))
