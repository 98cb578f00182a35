"""The choice of tokens, and the 8-bit linear layer."""

from collections import Counter

import numpy as np
import pytest

from eschema.models.graph import Graph
from eschema.models.language import Request, Settings
from eschema.models.quantisation import linear
from eschema.models.runtime import open_session
from eschema.models.writing import Writing


def write(logits, settings, length):
    """Tokens 0, 1, 2 are a, b, c, and the prompt is "a"."""
    writing = Writing(Request("a", max_tokens=length), settings, [0], lambda ids: "".join("abc"[i] for i in ids), [])
    while True:
        writing.next_token()
        if completion := writing.advance(np.array(logits, np.float32)):
            return completion.text


@pytest.mark.parametrize("logits", [[2.0, 1.9, 0.1], [-1.9, -2.0, -9.0]])
def test_the_penalty_falls_on_written_tokens_and_spares_the_prompt(logits):
    assert write(logits, Settings(temperature=0, repetition_penalty=1.3), 3) == "aba"


def test_tokens_are_drawn_in_proportion_within_the_nucleus():
    counts = Counter(write(np.log([0.6, 0.35, 0.05]), Settings(temperature=1, top_p=0.9), 600))
    assert counts["c"] == 0
    assert counts["a"] / 600 == pytest.approx(0.6 / 0.95, abs=0.05)


@pytest.mark.parametrize("width", [192, 1024])
def test_a_linear_layer_stays_accurate_beside_extreme_inputs(tmp_path, width):
    random = np.random.default_rng(0)
    scales = np.ones(width, np.float32)
    scales[[3, 70]], scales[5:12] = 2000, 15
    rows = random.normal(1, 1, (80, width)).astype(np.float32) * scales
    weight = random.normal(0, 1, (96, width)).astype(np.float32) / scales
    with (tmp_path / "weights.bin").open("wb") as file:
        graph = Graph(file)
        graph.save(tmp_path / "linear.onnx", {"result": linear(graph, graph.input("rows"), rows[:40], weight)[0]})
    (result,) = open_session(tmp_path / "linear.onnx", threads=1).run(None, {"rows": rows[40:]})
    exact = rows[40:] @ weight.T
    assert np.linalg.norm(result - exact) < 0.025 * np.linalg.norm(exact)
