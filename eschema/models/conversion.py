"""A Llama checkpoint as the embedded engine's ONNX graph. `network.py` feeds the inputs named here.

The graph takes B sequences of S new tokens each. A token attends to three things: the examples, stored once for the
whole batch; its sequence's own earlier tokens, stored in pages; and the new tokens up to itself. Stored keys and values
are only read, so no step copies them. In the comments, H counts key heads, D is a head's size, R is S times the queries
of one key head, P counts all pages and N one sequence's.
"""

import json
import logging
from dataclasses import asdict
from pathlib import Path

import numpy as np
from onnx import TensorProto
from tokenizers import Tokenizer

from eschema.files import cache_folder, read_text
from eschema.models.calibration import LayerSample, normalise, run_layer
from eschema.models.checkpoint import EMBEDDINGS, OUTPUT, Checkpoint
from eschema.models.graph import Graph
from eschema.models.progress import progress_bar
from eschema.models.quantisation import linear
from eschema.models.shape import PAGE, Shape
from eschema.shipped import corpus_file

log = logging.getLogger(__name__)
PARTS = (
    *("input_layernorm", "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.o_proj"),
    *("post_attention_layernorm", "mlp.gate_proj", "mlp.up_proj", "mlp.down_proj"),
)


def convert(checkpoint: Checkpoint, folder: Path) -> None:
    """Write everything that the engine needs into a folder, holding one layer in memory at a time."""
    log.info("Converting %s to 8 bits, once, into %s", checkpoint.name, cache_folder() / "models")
    shape = checkpoint.shape
    (folder / "shape.json").write_text(json.dumps(asdict(shape)), "utf-8")
    (folder / "tokenizer.json").write_text(checkpoint.tokenizer, "utf-8")
    np.save(folder / "embeddings.npy", checkpoint.tensor(EMBEDDINGS).astype(np.float16))
    text = read_text(corpus_file("prompts/calibration.txt"))
    tokens = Tokenizer.from_str(checkpoint.tokenizer).encode(text).ids
    typical = np.load(folder / "embeddings.npy", mmap_mode="r")[tokens].astype(np.float32)
    with (folder / "weights.bin").open("wb") as file, progress_bar(log, "Converting", shape.layers, "layer") as bar:
        graph = Graph(file)
        hidden, states = graph.input("embeddings"), {}
        for layer in range(shape.layers):
            weights = {part: checkpoint.tensor(f"model.layers.{layer}.{part}.weight") for part in PARTS}
            sample = run_layer(shape, weights, typical)
            hidden, states[f"keys{layer}"], states[f"values{layer}"] = _layer(
                graph, shape, layer, weights, sample, hidden
            )
            typical = sample.hidden
            bar.update()
        gain = checkpoint.tensor("model.norm.weight")
        wanted = graph.node("Gather", hidden, graph.input("wanted", TensorProto.INT64))
        normed = graph.node("RMSNormalization", wanted, gain, epsilon=shape.norm_epsilon)
        (logits,) = linear(graph, normed, normalise(shape, typical, gain), checkpoint.tensor(OUTPUT))
        graph.save(folder / "model.onnx", {"logits": logits, **states})


def _layer(
    graph: Graph, shape: Shape, layer: int, weights: dict[str, np.ndarray], sample: LayerSample, hidden: str
) -> tuple[str, str, str]:
    """The next hidden state, B*S by width, and the new tokens' keys and values, B H S D."""
    node = graph.node

    def by_head(rows: str) -> str:
        return node(
            "Transpose", node("Reshape", rows, graph.input("head_layout", TensorProto.INT64)), perm=[0, 2, 1, 3]
        )

    def positioned(heads: str) -> str:
        return node("RotaryEmbedding", heads, graph.input("cosines"), graph.input("sines"))

    normed = node("RMSNormalization", hidden, weights["input_layernorm"], epsilon=shape.norm_epsilon)
    to_queries, to_keys, to_values = (weights[f"self_attn.{part}_proj"] for part in "qkv")
    projections = linear(graph, normed, sample.into_attention, to_queries * shape.head_size**-0.5, to_keys, to_values)
    queries, keys, values = map(by_head, projections)
    keys = positioned(keys)
    attended = _attention(graph, shape, layer, positioned(queries), keys, values)
    hidden = node("Add", hidden, *linear(graph, attended, sample.attended, weights["self_attn.o_proj"]))

    normed = node("RMSNormalization", hidden, weights["post_attention_layernorm"], epsilon=shape.norm_epsilon)
    gate, up = linear(graph, normed, sample.into_feed_forward, weights["mlp.gate_proj"], weights["mlp.up_proj"])
    gated = node("Mul", node("QuickGelu", gate, alpha=1.0), up)  # with alpha at 1, this is SiLU
    return node("Add", hidden, *linear(graph, gated, sample.gated, weights["mlp.down_proj"])), keys, values


def _attention(graph: Graph, shape: Shape, layer: int, queries: str, keys: str, values: str) -> str:
    node, size = graph.node, shape.head_size
    table, owners, places, spans = (
        graph.input(name, TensorProto.INT64) for name in ("table", "owners", "places", "spans")
    )

    def swap(value: str) -> str:
        """B H R x to H B R x, or back."""
        return node("Transpose", value, perm=[1, 0, 2, 3])

    def times_examples(value: str, name: str) -> str:
        """H B R x times H x y, as one product for each head, so that the batch reads the examples once."""
        stored = graph.input(f"example_{name}{layer}")
        rows = node("Reshape", value, graph.input(f"rows_for_{name}", TensorProto.INT64), allowzero=1)
        layout = node("Concat", node("Shape", value, end=3), node("Shape", stored, start=2), axis=0)
        return node("Reshape", node("MatMul", rows, stored), layout, allowzero=1)

    queries = node("Reshape", queries, [0, shape.key_heads, -1, size])  # B H R D
    new_scores = node("Add", node("FusedMatMul", queries, keys, transB=1), graph.input("new_mask"))
    example_scores = times_examples(swap(queries), "keys")
    by_page = node(
        "FusedMatMul", node("Gather", queries, owners), graph.input(f"page_keys{layer}"), transB=1
    )  # P H R PAGE
    own_scores = node("Reshape", node("Transpose", node("Gather", by_page, table), perm=[2, 0, 3, 1, 4]), [0, 0, 0, -1])
    own_scores = node("Add", own_scores, graph.input("own_mask"))  # H B R N*PAGE

    shares = node("Softmax", node("Concat", swap(new_scores), example_scores, own_scores, axis=3))
    new_shares, example_shares, own_shares = graph.nodes(3, "Split", shares, spans, axis=3)

    own_shares = node(
        "Transpose", node("Reshape", own_shares, [0, 0, 0, -1, PAGE]), perm=[1, 3, 0, 2, 4]
    )  # B N H R PAGE
    by_page = node("MatMul", node("GatherND", own_shares, places), graph.input(f"page_values{layer}"))  # P H R D
    from_own = node("ReduceSum", node("Gather", by_page, table), [1], keepdims=0)
    total = node(
        "Sum", node("MatMul", swap(new_shares), values), swap(times_examples(example_shares, "values")), from_own
    )
    by_token = node("Transpose", node("Reshape", total, [0, shape.heads, -1, size]), perm=[0, 2, 1, 3])
    return node("Reshape", by_token, [-1, shape.heads * size])
