"""Writes BERT with a merged adapter as an int8 ONNX graph over a flat list of tokens.

Weights are scaled per column and activations per row, after each channel has been evened out
against its typical peak (SmoothQuant): BERT has outlier channels that ruin plainer schemes.
"""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from models.gpt import base
from models.gpt.record import WEIGHTS, Record

Weights = dict[str, NDArray[np.float32]]
_MS = "com.microsoft"
_FLOAT, _INT = TensorProto.FLOAT, TensorProto.INT32


def merge(folder: Path, record: Record) -> Weights:
    """The base model's weights with the adapter's added in, under the adapter's names."""
    weights = {
        name.replace("gamma", "weight").replace("beta", "bias").removeprefix("cls.predictions."): w
        for name, w in load_file(base.weights()).items()
    }
    adapter = {
        name.replace("verdict.", "head."): w.astype(np.float32)  # as format 1 named it
        for name, w in load_file(folder / WEIGHTS).items()
    }
    for name, w in adapter.items():
        layer, _, lora = name.partition(".lora_")
        if lora.startswith("A"):
            update = adapter[name.replace("lora_A", "lora_B")] @ w
            weights[f"{layer}.weight"] = weights[f"{layer}.weight"] + update
        elif not lora:
            weights[name.replace(".base_layer", "")] = w
    table = weights["bert.embeddings.word_embeddings.weight"][record.base_ids]
    table[: len(adapter["learned"])] = adapter["learned"]
    output = {"output.weight": table[: len(adapter["bias"])], "output.bias": adapter["bias"]}
    return {**weights, **output, "embeddings": table}


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = (f"t{i}" for i in count())

    def op(self, kind: str, *inputs: Any, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        outputs = outputs or (next(self._names),)
        self.nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs[0]

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return self.constants[-1].name

    def linear(self, x: str, *layers: str) -> str:
        weight = np.concatenate([self.weights[f"{layer}.weight"] for layer in layers])
        bias = np.concatenate([self.weights[f"{layer}.bias"] for layer in layers])
        even = np.sqrt(self.weights[f"{layers[0]}.peaks"] / np.abs(weight).max(0))
        weight = weight * even
        scale = np.abs(weight).max(1) / 127
        x = self.op("Mul", x, 1 / even)
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        step, zero = np.float32(1 / 127), np.uint8(128)
        rows = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        columns = np.round(weight.T / scale).astype(np.int8)
        y = self.op("MatMulIntegerToFloat", rows, columns, step, scale, zero, domain=_MS)
        return self.op("Add", self.op("Mul", y, peak), bias)

    def norm(self, x: str, layer: str) -> str:
        scale, bias = (self.weights[f"{layer}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, scale, bias, epsilon=1e-12)

    def embed(self) -> str:
        x = self.op("Gather", self.weights["embeddings"], "ids")
        for table, index in (("position", "positions"), ("token_type", "segments")):
            rows = self.weights[f"bert.embeddings.{table}_embeddings.weight"]
            x = self.op("Add", x, self.op("Gather", rows, index))
        return self.norm(x, "bert.embeddings")

    def block(self, x: str, i: int, last: bool) -> str:
        layer = f"bert.encoder.layer.{i}"
        qkv = self.linear(x, *(f"{layer}.attention.self.{n}" for n in ("query", "key", "value")))
        mixed = self.op(
            "GroupQueryAttention",
            *(qkv, "", "", f"keys{i}", f"values{i}", "last", "total", "", "", "", "mask"),
            outputs=(f"mixed{i}", f"keys{i}_out", f"values{i}_out"),
            domain=_MS,
            num_heads=base.HEADS,
            kv_num_heads=base.HEADS,
            causal=0,  # the mask alone says what each token sees
        )
        if last:  # the other tokens were needed only for their keys and values
            x, mixed = (self.op("Gather", t, "wanted", axis=1) for t in (x, mixed))
        x = self.op("Add", x, self.linear(mixed, f"{layer}.attention.output.dense"))
        x = self.norm(x, f"{layer}.attention.output")
        wide = self.op("Gelu", self.linear(x, f"{layer}.intermediate.dense"), domain=_MS)
        x = self.op("Add", x, self.linear(wide, f"{layer}.output.dense"))
        return self.norm(x, f"{layer}.output")


def write(folder: Path, record: Record, path: Path) -> None:
    graph = _Graph(merge(folder, record))
    x = graph.embed()
    for i in range(record.layers):
        x = graph.block(x, i, last=i == record.layers - 1)
    said = graph.op("MatMul", x, graph.weights["head.weight"].T)
    graph.op("Add", said, graph.weights["head.bias"], outputs=("heads",))
    x = graph.op("Gather", x, "predicted", axis=1)
    x = graph.op("Gelu", graph.linear(x, "transform.dense"), domain=_MS)
    logits = graph.linear(graph.norm(x, "transform"), "output")
    graph.op("LogSoftmax", logits, outputs=("log_probs",), axis=-1)

    value = helper.make_tensor_value_info
    caches = [f"{kind}{i}" for i in range(record.layers) for kind in ("keys", "values")]
    cache_shape: list[int | str] = [1, base.HEADS, "slots", base.WIDTH // base.HEADS]
    inputs = [
        *(value(name, _INT, [1, "new"]) for name in ("ids", "segments", "positions")),
        value("wanted", _INT, ["wanted"]),
        value("predicted", _INT, ["predicted"]),
        value("last", _INT, [1]),
        value("total", _INT, []),
        value("mask", _FLOAT, [1, 1, "new", "all"]),
        *(value(name, _FLOAT, cache_shape) for name in caches),
    ]
    outputs = [value(n, _FLOAT, None) for n in ("heads", "log_probs")]
    outputs += [value(f"{name}_out", _FLOAT, None) for name in caches]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "crosstalk", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_MS, 1)],
        ir_version=9,
    )
    path.write_bytes(model.SerializeToString())
