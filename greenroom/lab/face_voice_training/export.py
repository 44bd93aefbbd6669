"""Writes a trained channel as a small ONNX graph."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from greenroom.affect.signals import SAMPLE_RATE
from greenroom.channels.face_voice.network import FACE_SIDE, LONGEST_SOUND, SHORTEST_SOUND

_WORTH_HALVING = 10_000


class _BothWays(nn.Module):
    """A face and its mirror image err differently, so their mean reads better than either."""

    def __init__(self, channel: nn.Module) -> None:
        super().__init__()
        self.channel = channel

    def forward(self, face: Tensor) -> Tensor:
        features: Tensor = self.channel(torch.cat([face, face.flip(2)]))
        return features.mean(0, keepdim=True)


def export_face(channel: nn.Module, path: Path) -> None:
    graph = _graph(_BothWays(channel), torch.zeros(1, FACE_SIDE, FACE_SIDE), None)
    onnx.save(_halved(graph), path)


def export_voice(channel: nn.Module, path: Path) -> None:
    shortest, longest = (int(SAMPLE_RATE * seconds) for seconds in (SHORTEST_SOUND, LONGEST_SOUND))
    length = torch.export.Dim("length", min=shortest, max=longest)
    graph = _graph(channel, torch.randn(1, longest), ({1: length},))
    # With all eight bits, sums overflow on processors that lack VNNI.
    quantize_dynamic(graph, path, ["MatMul"], per_channel=True, reduce_range=True)
    onnx.save(_halved(onnx.load(path)), path)


def _graph(channel: nn.Module, example: Tensor, shapes: object) -> onnx.ModelProto:
    program = torch.onnx.export(
        channel.eval(), (example,), input_names=["input"], dynamic_shapes=shapes, verbose=False
    )
    model: onnx.ModelProto = program.model_proto
    # These hold stack traces, with the paths of whoever trained it.
    for part in (model.graph, *model.graph.node, *model.graph.input, *model.graph.output):
        del part.metadata_props[:]
    for part in model.graph.initializer:
        del part.metadata_props[:]
    del model.graph.value_info[:]
    return model


def _halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """Store large weights in 16 bits. They are widened once, when the model is opened."""
    for weights in model.graph.initializer:
        if weights.data_type == TensorProto.FLOAT and np.prod(weights.dims) >= _WORTH_HALVING:
            wide, narrow = weights.name, f"{weights.name}.half"
            half = numpy_helper.to_array(weights).astype(np.float16)
            weights.CopyFrom(numpy_helper.from_array(half, narrow))
            model.graph.node.insert(0, helper.make_node("Cast", [narrow], [wide], to=1))
    return model
