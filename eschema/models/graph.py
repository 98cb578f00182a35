"""Writing an ONNX graph node by node, with large weights streamed to a file beside it."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import helper, numpy_helper

CONTRIBUTED = {"FusedMatMul", "MatMulIntegerToFloat", "QuickGelu"}  # ONNX Runtime's own operators
ALIGNMENT = 2**16  # of weights in their file, so that each can be mapped into memory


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
