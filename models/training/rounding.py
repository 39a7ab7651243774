"""Rounds a convolution's weights so that their errors cancel in its answers (GPTQ; Frantar et al., 2022).

Neighbouring inputs are much alike, so what one weight loses by rounding the later ones can make up for.
"""

from itertools import batched

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from knotline.models.runtimes.openvino import openvino

# A share of the inputs' mean energy. It keeps weights from following what only the samples have in common.
DAMPING = 0.01
SAMPLES_AT_ONCE = 16


def round_again(rounded: openvino.Model, exact: openvino.Model, samples: list[list[np.ndarray]]) -> None:
    """Changes the whole-number weights of `rounded`, in place. Their step and range stay as they are."""
    originals = {node.get_friendly_name(): node for node in exact.get_ops()}
    pairs = [
        (node, originals[node.get_friendly_name()])
        for node in rounded.get_ordered_ops()
        if node.get_type_name() == "Convolution"
        and len(node.get_input_shape(1)) == 4
        and _source(node, 1).get_type_name() == "Multiply"
    ]
    products = _input_products(exact, [original for _, original in pairs], samples)
    for (node, original), product in zip(pairs, products, strict=True):
        scaled = _source(node, 1)
        whole, step = _source(scaled, 0, 0), _source(scaled, 1).data.astype(float)
        wanted = (_values(_source(original, 1)) / np.where(step, step, 1)).reshape(len(whole.data), -1)
        better = compensated(torch.from_numpy(wanted), product, most=int(abs(whole.data).max()))
        values = better.numpy().astype(np.int8).reshape(whole.data.shape)
        whole.output(0).replace(openvino.op.Constant(values).output(0))


def compensated(weights: Tensor, products: Tensor, most: int) -> Tensor:
    """Whole numbers near `weights` (outputs, inputs), given the sums of products of each two inputs."""
    energy = products.diagonal()
    order = energy.argsort(descending=True, stable=True)  # the inputs that count most have most to lean on
    damped = products[order][:, order] + torch.eye(len(order)) * (DAMPING * energy.mean() + 1e-9)
    spread = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    rows = weights.T[order]
    for index, row in enumerate(rows):
        whole = row.round().clamp(-most, most)
        rows[index + 1 :].addr_(spread[index, index + 1 :], (whole - row) / spread[index, index])
        row.copy_(whole)
    return rows[order.argsort()].T


def _input_products(
    model: openvino.Model, convolutions: list[openvino.Node], samples: list[list[np.ndarray]]
) -> list[Tensor]:
    inputs = openvino.Model([node.input_value(0) for node in convolutions], model.get_parameters())
    run = openvino.Core().compile_model(inputs, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    sums = [torch.zeros((), dtype=torch.float64)] * len(convolutions)
    for group in batched(samples, SAMPLES_AT_ONCE):
        answers = [run(sample) for sample in group]
        for index, node in enumerate(convolutions):
            shape, given = tuple(node.get_input_shape(1))[2:], node.get_attributes()
            seen = torch.from_numpy(np.concatenate([each[index] for each in answers]))
            patches = functional.unfold(
                seen, shape, given["dilations"], given["pads_begin"], given["strides"]
            )
            patches = patches.transpose(0, 1).flatten(1)
            sums[index] = sums[index] + (patches @ patches.T).double()
    return sums


def _source(node: openvino.Node, *inputs: int) -> openvino.Node:
    for index in inputs:
        node = node.input_value(index).get_node()
    return node


def _values(node: openvino.Node) -> np.ndarray:
    """Large weights are stored in 16 bits, behind a conversion."""
    return (_source(node, 0) if node.get_type_name() == "Convert" else node).data.astype(float)
