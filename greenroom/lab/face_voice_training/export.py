"""Writes a trained channel as an ONNX graph with eight-bit weights."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.channels.face_voice.network import LONGEST_SOUND, SHORTEST_SOUND

# With all eight bits, sums overflow on processors that lack VNNI.
_ROUNDING = {"per_channel": True, "reduce_range": True}


class _BothWays(nn.Module):
    """A face and its mirror image err differently, so their mean reads better than either."""

    def __init__(self, channel: nn.Module) -> None:
        super().__init__()
        self.channel = channel

    def forward(self, face: Tensor) -> Tensor:
        features: Tensor = self.channel(torch.cat([face, face.flip(2)]))
        return features.mean(0, keepdim=True)


class _Samples:
    def __init__(self, faces: Tensor) -> None:
        self._faces = iter(faces.split(1))

    def get_next(self) -> dict[str, Any] | None:
        return next(({"input": face.numpy()} for face in self._faces), None)


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter and the quantiser warn of things that do not apply to these graphs."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)


@_quietly()
def export_face(channel: nn.Module, samples: Tensor, path: Path) -> None:
    """The range that `samples` reach in each layer sets the scale of its bytes."""
    graph = _graph(_BothWays(channel), samples[:1], None)
    first = next(node.name for node in graph.graph.node if node.op_type == "Conv")
    quantization.quantize_static(
        graph,
        path,
        _Samples(samples),
        quantization.QuantFormat.QOperator,
        ["Conv", "Relu", "MaxPool"],
        activation_type=quantization.QuantType.QUInt8,
        nodes_to_exclude=[first],
        **_ROUNDING,
    )


@_quietly()
def export_voice(channel: nn.Module, path: Path) -> None:
    shortest, longest = (int(SAMPLE_RATE * seconds) for seconds in (SHORTEST_SOUND, LONGEST_SOUND))
    length = torch.export.Dim("length", min=shortest, max=longest)
    graph = _graph(channel, torch.randn(1, longest), ({1: length},))
    quantization.quantize_dynamic(graph, path, ["MatMul"], **_ROUNDING)


def _graph(channel: nn.Module, example: Tensor, shapes: Any) -> onnx.ModelProto:
    program: Any = torch.onnx.export(
        channel.eval(), (example,), input_names=["input"], dynamic_shapes=shapes, verbose=False
    )
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    # These hold stack traces, with the paths of whoever trained it.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    del graph.value_info[:]
    return model
