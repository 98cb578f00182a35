"""Writing an ONNX graph node by node, with large weights streamed to a file beside it, and 8-bit linear layers."""

import math
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import helper, numpy_helper

CONTRIBUTED = {"FusedMatMul", "MatMulIntegerToFloat", "QuickGelu"}  # ONNX Runtime's own operators
ALIGNMENT = 2**16  # of weights in their file, so that each can be mapped into memory
LARGEST_ROTATION = int(__import__("os").environ.get("ROT", 64))


class Graph:
    """Values are named by strings. Wherever a node takes one, an array or a list of integers is a constant."""

    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: dict[str, onnx.ValueInfoProto] = {}

    def input(self, name: str, element: int = onnx.TensorProto.FLOAT) -> str:
        self._inputs[name] = helper.make_tensor_value_info(name, element, None)
        return name

    def node(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.nodes(1, operator, *inputs, **attributes)[0]

    def nodes(self, count: int, operator: str, *inputs: Any, **attributes: Any) -> list[str]:
        """Add an operator that has `count` results."""
        results = [f"{operator}{len(self._nodes)}.{number}" for number in range(count)]
        names = [value if isinstance(value, str) else self._constant(np.asarray(value)) for value in inputs]
        domain = "com.microsoft" if operator in CONTRIBUTED else ""
        self._nodes.append(helper.make_node(operator, names, results, domain=domain, **attributes))
        return results

    def linear(self, rows: str, *weights: np.ndarray) -> list[str]:
        """`rows @ weight.T` for each weight, in 8-bit integers, with a scale for each row and each output.

        A few activations are far larger than the rest, and would leave the others only a level or two. So both sides
        are first turned by the same Hadamard rotation, which spreads those out and leaves the product as it was.
        It also makes pairs of products too rarely large to saturate the 16-bit sums of AVX2.
        """
        width = weights[0].shape[1]
        rotation = _hadamard(math.gcd(width, LARGEST_ROTATION))
        blocks = self.node("MatMul", self.node("Reshape", rows, [-1, len(rotation)]), rotation)
        rotated = self.node("Reshape", blocks, [-1, width])
        peaks = self.node("ReduceMax", self.node("Abs", rotated), [1])
        steps = self.node("Mul", self.node("Max", peaks, np.float32(1e-12)), np.float32(1 / 127))
        levels = self.node("QuantizeLinear", self.node("Div", rotated, steps), np.float32(1), np.uint8(128))
        results = []
        for weight in weights:
            weight_levels, weight_steps = _quantise(weight, rotation)
            product = self.node("MatMulIntegerToFloat", levels, weight_levels, np.float32(1), weight_steps, np.uint8(128))
            results.append(self.node("Mul", product, steps))
        return results

    def save(self, path: Path, outputs: dict[str, str]) -> None:
        self._nodes += [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, list(self._inputs.values()), results, self._constants)
        operator_sets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=operator_sets, ir_version=11).SerializeToString())

    def _constant(self, array: np.ndarray) -> str:
        name = f"constant{len(self._constants)}"
        if array.nbytes < ALIGNMENT:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        offset = self._weights.seek(-self._weights.tell() % ALIGNMENT, 1)
        self._weights.write(array.tobytes())
        element = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = onnx.TensorProto(name=name, dims=array.shape, data_type=element, data_location="EXTERNAL")
        for key, value in {"location": Path(self._weights.name).name, "offset": offset, "length": array.nbytes}.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name


def _hadamard(size: int) -> np.ndarray:
    """An orthogonal matrix whose entries are all as large as each other. The size is a power of two."""
    matrix = np.ones((1, 1))
    while len(matrix) < size:
        matrix = np.kron([[1, 1], [1, -1]], matrix)
    return (matrix / math.sqrt(size)).astype(np.float32)


def _quantise(weight: np.ndarray, rotation: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rotated weight's levels, inputs by outputs, and the size of a level for each output."""
    levels, steps = np.empty(weight.shape[::-1], np.int8), np.empty(len(weight), np.float32)
    for start in range(0, len(weight), 128):  # a piece that stays in the processor's cache
        piece = slice(start, start + 128)
        rotated = (weight[piece].reshape(-1, len(rotation)) @ rotation).reshape(-1, weight.shape[1])
        steps[piece] = np.maximum(np.abs(rotated).max(axis=1), 1e-12) / 127
        levels[:, piece] = np.rint(rotated / steps[piece, None]).astype(np.int8).T
    return levels, steps
