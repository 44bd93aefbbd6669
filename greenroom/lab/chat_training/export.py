"""Writes the trained encoder as an int8 ONNX graph.

ONNX Runtime's own quantiser picks a scale for each batch, so a line's reading would depend on the
lines read beside it. Here every scale is fixed beforehand, from sample lines.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from greenroom.channels.chat.encoder.network import HEADS
from greenroom.channels.chat.encoder.pieces import WINDOW
from greenroom.lab.chat_training.fitting import Batch
from greenroom.lab.chat_training.network import Network

# With all eight bits, sums overflow on processors that lack VNNI.
_WEIGHT_LIMIT = 63
# How much of an input's uneven range moves into the weights (SmoothQuant, Xiao et al. 2023).
_SMOOTHING = 0.7
_RUNTIME_OPS = ("FastGelu", "MatMulIntegerToFloat", "MultiHeadAttention")

Ranges = dict[nn.Module, tuple[Tensor, Tensor]]


@torch.no_grad()
def export(
    network: Network, vocabulary: Sequence[str], samples: Iterable[Batch], path: Path
) -> None:
    graph = _Graph(_input_ranges(network, samples), network.attention_heads)
    states = graph.embed(network)
    for layer in network.layers[:-1]:
        states = graph.layer(layer, states, states)
    first = graph.op("Gather", states, graph.constant([0]), axis=1)
    summaries = graph.op("Concat", first, graph.op("ReduceMean", states, axes=[1]), axis=1)
    features = graph.op("Flatten", graph.layer(network.layers[-1], summaries, states))
    heads = [network.heads[name] for name in HEADS]
    weights, biases = (torch.cat([h.get_parameter(n) for h in heads]) for n in ("weight", "bias"))
    answers = graph.op("Gemm", features, graph.constant(weights), graph.constant(biases), transB=1)

    pieces = helper.make_tensor_value_info("pieces", TensorProto.INT64, ["lines", "length", 2])
    output = helper.make_tensor_value_info(answers, TensorProto.FLOAT, ["lines", len(biases)])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [pieces], [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    helper.set_model_props(model, {"vocabulary": "\n".join(vocabulary)})
    onnx.save(model, path)


def _input_ranges(network: Network, samples: Iterable[Batch]) -> Ranges:
    """The lowest and highest value that reaches each input of each linear layer."""
    ranges: Ranges = {}

    def note(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        low, high = inputs[0].flatten(0, -2).aminmax(dim=0)
        lowest, highest = ranges.get(linear, (low, high))
        ranges[linear] = low.minimum(lowest), high.maximum(highest)

    linears = [module for module in network.layers.modules() if isinstance(module, nn.Linear)]
    hooks = [linear.register_forward_pre_hook(note) for linear in linears]
    for _, pieces in samples:
        network(pieces)
    for hook in hooks:
        hook.remove()
    return ranges


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, ranges: Ranges, attention_heads: int) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._ranges = ranges
        self._attention_heads = attention_heads

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}{len(self.nodes)}"
        domain = "com.microsoft" if kind in _RUNTIME_OPS else ""
        self.nodes.append(helper.make_node(kind, inputs, [name], domain=domain, **attributes))
        return name

    def constant(self, value: Any) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def embed(self, network: Network) -> str:
        ids, styles = (self.op("Gather", "pieces", self.constant(n), axis=2) for n in (0, 1))
        table = network.words.weight
        scales = table.abs().amax(1, keepdim=True) / 127
        rounded = self.op("Gather", self.constant((table / scales).round().to(torch.int8)), ids)
        words = self.op(
            "Mul",
            self.op("Cast", rounded, to=TensorProto.FLOAT),
            self.op("Gather", self.constant(scales), ids),
        )
        length = self.op("Shape", "pieces", start=1, end=2)
        places = self.op(
            "Slice", self.constant(network.positions.weight[:WINDOW]), self.constant([0]), length
        )
        manner = self.op("Add", self.op("Gather", self.constant(network.styles), styles), places)
        return self._add_and_norm(words, manner, network.norm)

    def layer(self, layer: Any, queries: str, states: str) -> str:
        attention, joined = layer.attention.self, layer.attention.output
        if queries == states:
            parts = self._linear(states, attention.query, attention.key, attention.value)
        else:
            parts = self._linear(queries, attention.query)
            parts += self._linear(states, attention.key, attention.value)
        seen = self.op("MultiHeadAttention", *parts, num_heads=self._attention_heads)
        mixed = self._add_and_norm(self._linear(seen, joined.dense)[0], queries, joined.LayerNorm)
        widened = self.op("FastGelu", *self._linear(mixed, layer.intermediate.dense))
        (narrowed,) = self._linear(widened, layer.output.dense)
        return self._add_and_norm(narrowed, mixed, layer.output.LayerNorm)

    def _add_and_norm(self, first: str, second: str, norm: nn.LayerNorm) -> str:
        weight, bias = self.constant(norm.weight), self.constant(norm.bias)
        total = self.op("Add", first, second)
        return self.op("LayerNormalization", total, weight, bias, epsilon=norm.eps)

    def _linear(self, source: str, *linears: nn.Linear) -> list[str]:
        """Round `source` to bytes once, and pass it through each of `linears`."""
        low, high = self._ranges[linears[0]]
        reach = torch.cat([linear.weight for linear in linears]).abs().amax(0)
        evening = high.maximum(-low).clamp(min=1e-2) ** _SMOOTHING / reach ** (1 - _SMOOTHING)
        lowest, highest = (low / evening).min().clamp(max=0), (high / evening).max()
        step = (highest - lowest) / 255
        scale, zero = self.constant(step), self.constant((-lowest / step).round().to(torch.uint8))
        evened = self.op("Mul", source, self.constant(1 / evening))
        rounded = self.op("QuantizeLinear", evened, scale, zero)
        results = []
        for linear in linears:
            weights = (linear.weight * evening).T
            steps = weights.abs().amax(0) / _WEIGHT_LIMIT
            table = self.constant((weights / steps).round().to(torch.int8).contiguous())
            inputs = rounded, table, scale, self.constant(steps), zero, ""
            results.append(self.op("MatMulIntegerToFloat", *inputs, self.constant(linear.bias)))
        return results
