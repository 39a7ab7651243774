import numpy as np
import torch

from knotline.models.reference import worst_error
from knotline.models.training import eight_bit
from knotline.models.training.rounding import compensated, round_again


def test_inputs_that_share_nothing_round_to_the_nearest_within_the_range():
    weights = torch.tensor([[0.4, -1.6, 9.0], [2.7, 0.1, -9.0]], dtype=torch.float64)
    products = torch.diag(torch.tensor([1.0, 5.0, 2.0], dtype=torch.float64))
    assert compensated(weights, products, most=7).tolist() == [[0, -2, 7], [3, 0, -7]]


def test_weights_of_one_input_keep_their_sum():
    weights = torch.full((1, 10), 0.3, dtype=torch.float64)  # each alone would round to nothing
    assert compensated(weights, torch.ones(10, 10, dtype=torch.float64), most=7).sum() == 3


def test_a_graph_comes_nearer_to_its_exact_answers():
    """Whole grey levels go in, so that all the error is the weights'."""
    rng, ops = np.random.default_rng(0), eight_bit.openvino.opset13
    pictures = rng.integers(0, 240, (8, 1, 1, 1, 1)) + rng.integers(0, 16, (8, 1, 64, 12, 12))
    pictures[0, 0, 0, 0, :2] = 0, 255
    samples = [[picture.astype(np.float32)] for picture in pictures]
    pixels, weights = ops.parameter([1, 64, 12, 12], np.float32), rng.normal(size=(64, 64, 3, 3))
    answer = ops.convolution(pixels, weights.astype(np.float32), [1, 1], [1, 1], [1, 1], [1, 1])
    answer.set_friendly_name("convolution")
    exact = eight_bit.openvino.Model([answer], [pixels])
    rounded = eight_bit._quantised(exact.clone(), samples)
    wanted = eight_bit._answers(exact, samples)[0][np.newaxis]

    def error():
        return worst_error([eight_bit._answers(rounded, samples)[0][np.newaxis]], [wanted])

    before = error()
    round_again(rounded, exact, samples)
    assert error() < 0.5 * before
