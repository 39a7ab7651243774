"""A network as an ONNX graph."""

import copy
import io
import logging
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from knotline.models.nets.blocks import C2f
from knotline.models.nets.repconv import RepConv
from knotline.models.nets.served import Network

OPSET = 18
HALVED_FROM_VALUES = 1024


class Served(nn.Module):
    """A copy of a network, with blocks in the form that runs fastest. It cannot be trained on."""

    def __init__(self, net: Network) -> None:
        super().__init__()
        self.net = copy.deepcopy(net).eval()
        for name, part in list(self.net.named_modules()):
            if isinstance(part, RepConv | C2f):
                self.net.set_submodule(name, part.fused())
        self.eval()

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.net.serve(*inputs)


def _exported(net: Network) -> onnx.ModelProto:
    served, examples = Served(net), tuple(map(torch.from_numpy, net.example_inputs()))
    shared: dict[str, Any] = {"input_names": net.inputs, "output_names": net.outputs, "opset_version": OPSET}
    if net.ranked:
        free = {name: list(axes) for name, axes in zip(net.inputs, net.free_axes(), strict=True)}
        torch.onnx.export(served, examples, graph := io.BytesIO(), dynamo=False, dynamic_axes=free, **shared)  # type: ignore[arg-type]
        return onnx.load_from_string(graph.getvalue())
    program = torch.onnx.export(
        served, examples, dynamic_shapes=(tuple(net.free_axes()),), verbose=False, **shared
    )
    assert program is not None
    return program.model_proto


def write_graph(net: Network, path: Path) -> None:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        model = _exported(net)
    _drop_source_notes(model)
    if not net.ranked:
        _halve_weights(model.graph)
    onnx.checker.check_model(model)
    onnx.save(model, path)


def _drop_source_notes(model: onnx.ModelProto) -> None:
    """The exporter notes stack traces, with the paths of the machine it ran on."""
    graph = model.graph
    for part in (
        model,
        graph,
        *graph.node,
        *graph.input,
        *graph.output,
        *graph.value_info,
        *graph.initializer,
    ):
        part.ClearField("metadata_props")  # type: ignore[attr-defined]


def _halve_weights(graph: onnx.GraphProto) -> None:
    """Large weights are stored in 16 bits and widened on loading; the arithmetic stays as it was."""
    for weight in graph.initializer:
        if weight.data_type == onnx.TensorProto.FLOAT and np.prod(weight.dims) >= HALVED_FROM_VALUES:
            name, stored = weight.name, f"{weight.name}.half"
            weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight).astype(np.float16), stored))
            graph.node.insert(0, helper.make_node("Cast", [stored], [name], to=onnx.TensorProto.FLOAT))
