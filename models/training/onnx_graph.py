"""A network as an ONNX graph."""

import logging
import warnings
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.export import Dim

from models.nets.detector import Detector
from models.nets.mask2former import DefectMask2Former

OPSET = 18
HALVED_FROM_VALUES = 1024


class Served(nn.Module):
    def __init__(self, net: Detector | DefectMask2Former) -> None:
        super().__init__()
        self.net = net

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        return self.net.serve(*inputs)


def drawn_knots(count: int, rows: int, columns: int) -> np.ndarray:
    """Plain pictures with grain and a knot each: enough to wake every part of a network."""
    pictures = np.empty((count, rows, columns, 3), np.uint8)
    for index, picture in enumerate(pictures):
        picture[:] = (1 + 0.06 * np.sin(np.arange(columns) / (2 + index)))[:, None] * [120, 170, 205]
        radii = (min(columns // 4, 20), min(rows // 4, 20) - 2 * index)
        cv2.ellipse(
            picture, (columns // 2, rows // 2), radii, 0, 0, 360, (30, 45 + 20 * index, 70 + 30 * index), -1
        )
    return pictures


def example_inputs(net: Detector | DefectMask2Former) -> list[np.ndarray]:
    if isinstance(net, Detector):
        return [drawn_knots(1, 224, 416)]
    priors = np.array([[0.25, 0.25, 0.75, 0.75], [0.2, 0.3, 0.8, 0.7]], np.float32)
    return [drawn_knots(2, net.crop_px, net.crop_px), priors, np.array([[0.3, 0.3], [0.2, 0.5]], np.float32)]


def write_graph(net: Detector | DefectMask2Former, path: Path) -> None:
    """The detector takes one picture of any multiple of 32 pixels; the segmenter any number of crops."""
    if isinstance(net, Detector):
        names, outputs = ["pixels"], ["distances", "scores"]
        free = [{1: 32 * Dim("rows", max=4096), 2: 32 * Dim("columns", max=4096)}]
    else:
        names, outputs = ["pixels", "priors", "mm_per_px"], ["scores", "mask"]
        free = [{0: Dim.DYNAMIC}] * 3
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            Served(net).eval(),
            tuple(map(torch.from_numpy, example_inputs(net))),
            input_names=names,
            output_names=outputs,
            dynamic_shapes=(tuple(free),),
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    _drop_source_notes(model)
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
