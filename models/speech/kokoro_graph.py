"""Rewrites Kokoro's ONNX graph to run faster on a CPU.

- The vocoder's convolutions become int8 matrix products. Each input channel has its own scale,
  from the peaks that it reaches on sample speech.
- Its sin² activations become a polynomial, since ONNX Runtime's Sin uses one core.
- The silence at the end, which costs as much to make as speech, is cut short.
"""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import NodeProto, TensorProto, helper, numpy_helper

Feed = dict[str, Any]
_DURATIONS = "/encoder/Clip"
_SMALLEST_CONVERTED = 128 * 128 * 3  # weights
_HEADROOM = 1.25
_SINE_SQUARED = (9.81302, -30.94563, 30.89222)  # of pi * x, in powers of x², for x within a half


class _Rewriter:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.graph = model.graph
        self.stored = {tensor.name: tensor for tensor in self.graph.initializer}
        self.nodes: list[NodeProto] = []
        self._names = (f"fast{i}" for i in count())

    def op(self, kind: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        output = output or next(self._names)
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        self.graph.initializer.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return str(self.graph.initializer[-1].name)

    def value(self, name: str) -> Any:
        return numpy_helper.to_array(self.stored[name])

    def convolution(self, node: NodeProto, peaks: Any) -> None:
        weight = self.value(node.input[1])  # [out, in, taps]
        given = {a.name: helper.get_attribute_value(a) for a in node.attribute}
        [dilation], (pad, _), taps = given["dilations"], given["pads"], weight.shape[2]
        steps, zero = np.maximum(peaks, 1e-4) * np.float32(_HEADROOM / 127), np.uint8(128)
        x = self.op("Mul", node.input[0], (1 / steps)[None, :, None])
        x = self.op("Transpose", self.op("QuantizeLinear", x, np.float32(1), zero), perm=[0, 2, 1])
        x = self.op("Pad", x, np.array([0, pad, 0, 0, pad, 0]), zero)
        ends = [(tap + 1 - taps) * dilation or 1 << 40 for tap in range(taps)]
        shifted = [self.op("Slice", x, [t * dilation], [end], [1]) for t, end in enumerate(ends)]
        columns = (weight * steps[None, :, None]).transpose(2, 1, 0).reshape(-1, len(weight))
        scales = np.abs(columns).max(0) / np.float32(127)
        y = self.op(
            "MatMulIntegerToFloat",
            *(self.op("Concat", *shifted, axis=2), np.round(columns / scales).astype(np.int8)),
            *(np.float32(1), scales, zero, "", *node.input[2:]),
            domain="com.microsoft",
        )
        self.op("Transpose", y, perm=[0, 2, 1], output=node.output[0])

    def sine_squared(self, times: NodeProto, square: NodeProto) -> None:
        alpha, x = times.input
        turns = self.op("Mul", x, self.value(alpha) / np.float32(np.pi))
        near = self.op("Sub", turns, self.op("Round", turns))
        s = self.op("Mul", near, near)
        first, second, third = map(np.float32, _SINE_SQUARED)
        y = self.op("Mul", self.op("Add", self.op("Mul", s, third), second), s)
        self.op("Mul", self.op("Add", y, first), s, output=square.output[0])

    def capped_durations(self, node: NodeProto) -> None:
        self.op("Min", self.op("Clip", *node.input), "longest", output=node.output[0])
        self.graph.input.append(helper.make_tensor_value_info("longest", TensorProto.FLOAT, None))


def write(source: Path, samples: Sequence[Feed], path: Path) -> None:
    """The new graph has one more input, `longest`: the most frames that each token may last."""
    model = onnx.load(source)
    rewriter, nodes = _Rewriter(model), list(model.graph.node)
    convolutions = [node for node in nodes if _is_worth_converting(node, rewriter)]
    peaks = _peaks(source, {node.input[0] for node in convolutions}, samples)
    made_by = {name: node for node in nodes for name in node.output}
    for node in nodes:
        sine = made_by.get(node.input[0]) if node.op_type == "Pow" else None
        if any(node is convolution for convolution in convolutions):
            rewriter.convolution(node, peaks[node.input[0]])
        elif sine and sine.op_type == "Sin":
            rewriter.sine_squared(made_by[sine.input[0]], node)
        elif node.name == _DURATIONS:
            rewriter.capped_durations(node)
        else:
            rewriter.nodes.append(node)
    _replace_nodes(model.graph, rewriter.nodes)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    path.write_bytes(model.SerializeToString())


def _is_worth_converting(node: NodeProto, rewriter: _Rewriter) -> bool:
    if node.op_type != "Conv" or not node.name.startswith("/decoder"):
        return False
    return bool(np.prod(rewriter.stored[node.input[1]].dims) >= _SMALLEST_CONVERTED) and (
        "noise_convs" not in node.name
    )


def _peaks(source: Path, names: set[str], samples: Sequence[Feed]) -> dict[str, Any]:
    model = onnx.load(source)
    rewriter = _Rewriter(model)
    outputs = [rewriter.op("ReduceMax", rewriter.op("Abs", n), [0, 2], keepdims=0) for n in names]
    model.graph.node.extend(rewriter.nodes)
    model.graph.output.extend(map(helper.make_empty_tensor_value_info, outputs))
    session = onnxruntime.InferenceSession(model.SerializeToString())
    runs = [session.run(outputs, feed) for feed in samples]
    return {name: np.max([run[at] for run in runs], 0) for at, name in enumerate(names)}


def _replace_nodes(graph: onnx.GraphProto, nodes: list[NodeProto]) -> None:
    """Without those that nothing needs any more, or their weights."""
    needed, kept = {output.name for output in graph.output}, []
    for node in reversed(nodes):
        if needed.intersection(node.output):
            needed.update(node.input)
            kept.append(NodeProto.FromString(node.SerializeToString()))
    graph.ClearField("node")
    graph.node.extend(reversed(kept))
    for at in reversed(range(len(graph.initializer))):
        if graph.initializer[at].name not in needed:
            del graph.initializer[at]
