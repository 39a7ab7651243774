"""The mixed-precision graphs: within TensorRT's operator list, and as right as the originals."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from knotline.models.folder import BUNDLED, ModelError
from knotline.models.reference import TOLERANCE, check_reference
from knotline.models.runtimes.onnxruntime import OnnxRuntimeRunner
from knotline.models.runtimes.precision import FULL, HALF, mixed_precision
from tests.models.simulated_gpu import BUNDLED_GRAPHS

# The rows that matter here of docs/operators.md in github.com/onnx/onnx-tensorrt, for TensorRT 10.15.
FLOATS = {FULL, HALF}
NUMBERS = FLOATS | {TensorProto.INT32, TensorProto.INT64}
ANY = NUMBERS | {TensorProto.BOOL}
OPERATORS = {
    name: types
    for types, names in [
        (FLOATS, "Conv Erf Exp Gemm GridSample LayerNormalization Log MatMul MaxPool Resize Sigmoid Softmax"),
        (FLOATS, "BatchNormalization Sqrt"),
        (NUMBERS, "Add DepthToSpace Div Less Max Mul Neg Pad ReduceMean ReduceSum Relu Sub"),
        (ANY, "Concat Expand Gather GatherND Reshape Shape Slice Split Squeeze Transpose Unsqueeze"),
        (ANY | {TensorProto.UINT8}, "Cast"),
    ]
    for name in names.split()
}
ATTRIBUTES = {
    ("Resize", "mode"): [b"nearest", b"linear"],
    ("Resize", "coordinate_transformation_mode"): [
        *(b"half_pixel", b"pytorch_half_pixel", b"asymmetric", b"align_corners")
    ],
    ("Resize", "keep_aspect_ratio_policy"): [b"stretch"],
    ("Resize", "antialias"): [0],
    ("MaxPool", "dilations"): [[1, 1]],
}


# The aligner always runs on the CPU.
@pytest.fixture(scope="module", params=sorted(BUNDLED_GRAPHS.keys() - {"aligner"}))
def role(request):
    return request.param


@pytest.fixture(scope="module")
def mixed(role):
    return onnx.shape_inference.infer_shapes(mixed_precision(onnx.load(BUNDLED_GRAPHS[role])))


def tensors_of(graph):
    weights = [helper.make_tensor_value_info(w.name, w.data_type, w.dims) for w in graph.initializer]
    return {v.name: v.type.tensor_type for v in (*graph.input, *graph.value_info, *graph.output, *weights)}


# The R-CNN's shapes depend on what it finds, and TensorRT is not promised for it.
@pytest.mark.parametrize("role", sorted(BUNDLED_GRAPHS.keys() - {"aligner", "rcnn"}), indirect=True)
def test_tensorrt_lists_every_operator_as_it_is_used(mixed):
    # From opset 20 on, TensorRT has miscompiled GridSample.
    assert [(opset.domain, opset.version) for opset in mixed.opset_import] == [("", 18)]
    onnx.checker.check_model(mixed, full_check=True)
    tensors, weights = tensors_of(mixed.graph), {weight.name for weight in mixed.graph.initializer}
    for node in mixed.graph.node:
        first = tensors[node.input[0]]
        assert first.elem_type in OPERATORS[node.op_type], node
        assert all(tensors[name].elem_type in ANY for name in node.output), node
        for attribute in node.attribute:
            if allowed := ATTRIBUTES.get((node.op_type, attribute.name)):
                assert helper.get_attribute_value(attribute) in allowed, node
        if node.op_type in ("ReduceMean", "ReduceSum", "Squeeze", "Unsqueeze", "Conv"):
            assert weights.issuperset(node.input[1:]), node
        if node.op_type in ("GridSample", "MaxPool"):
            assert len(first.shape.dim) == 4, node
        assert len(node.output) == 1 or node.op_type == "Split", node


def test_products_are_halved_and_what_is_delicate_is_not(mixed):
    tensors = tensors_of(mixed.graph)
    makers = {name: node for node in mixed.graph.node for name in node.output}
    for node in mixed.graph.node:
        kind = tensors[node.output[0]].elem_type
        if node.op_type in ("Conv", "MatMul", "Gemm"):
            assert kind == HALF, node
        if node.op_type in ("LayerNormalization", "Softmax", "ReduceMean", "ReduceSum", "GridSample"):
            assert kind == FULL, node
        if node.op_type == "GridSample":
            assert makers[node.input[1]].op_type != "Cast", node
    assert {tensors[output.name].elem_type for output in mixed.graph.output} == {FULL}


def rounding_twin(mixed):
    """ONNX Runtime's CPU provider skips most 16-bit rounding. This graph spells each one out."""
    halves = {name for name, tensor in tensors_of(mixed.graph).items() if tensor.elem_type == HALF}
    nodes = []
    for node in mixed.graph.node:
        widened = node.op_type == "Cast" and node.output[0] in halves
        nodes.append(twin := helper.make_node("Cast", node.input, node.output, to=FULL))
        if not widened:
            twin.CopyFrom(node)
        for index, name in enumerate(node.output):
            if name in halves:
                twin.output[index] = f"{name}.exact"
                nodes.append(helper.make_node("Cast", [f"{name}.exact"], [f"{name}.rounded"], to=HALF))
                nodes.append(helper.make_node("Cast", [f"{name}.rounded"], [name], to=FULL))
    weights = [
        numpy_helper.from_array(numpy_helper.to_array(w).astype(np.float32), w.name)
        if w.name in halves
        else w
        for w in mixed.graph.initializer
    ]
    graph = helper.make_graph(nodes, "twin", mixed.graph.input, mixed.graph.output, weights)
    return helper.make_model(graph, opset_imports=mixed.opset_import, ir_version=mixed.ir_version)


def on_the_cpu(model):
    return OnnxRuntimeRunner(model.SerializeToString(), "CPUExecutionProvider")


def test_rounding_to_16_bits_stays_within_the_tolerance(role, mixed):
    reference, batch = BUNDLED_GRAPHS[role].with_suffix(".reference.npz"), 3 if role == "segmenter" else 1
    check_reference(on_the_cpu(rounding_twin(mixed)), reference, batch, "FP16", TOLERANCE)


def test_the_twin_does_round():
    x, y = (helper.make_tensor_value_info(name, FULL, [1, 1]) for name in "xy")
    nodes = [helper.make_node("MatMul", ["x", "x"], ["square"]), helper.make_node("Neg", ["square"], ["y"])]
    opsets = [helper.make_opsetid("", 18)]
    model = helper.make_model(helper.make_graph(nodes, "g", [x], [y]), opset_imports=opsets, ir_version=10)
    twin = on_the_cpu(rounding_twin(onnx.shape_inference.infer_shapes(mixed_precision(model))))
    assert twin(np.float32([[65]]))[0] == -4224


def test_the_reference_shows_a_miscompiled_grid_sample():
    model = onnx.load(BUNDLED / "segmenter.onnx")
    for node in model.graph.node:
        for attribute in node.attribute:
            if (node.op_type, attribute.name) == ("GridSample", "mode"):
                attribute.s = b"nearest"
    with pytest.raises(ModelError, match="off the answers"):
        check_reference(on_the_cpu(model), BUNDLED / "segmenter.reference.npz", 2, "miscompiled")
