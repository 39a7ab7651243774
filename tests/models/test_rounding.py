import numpy as np
import torch

from knotline.models.folder import BUNDLED
from knotline.models.nets.served import drawn_knots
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
    samples = [[picture[None]] for picture in drawn_knots(6, 160, 160)]
    exact = eight_bit.openvino.Core().read_model(BUNDLED / "detector.onnx")
    rounded = eight_bit._quantised(exact.clone(), samples)
    wanted = eight_bit._answers(exact, samples)[0][np.newaxis]

    def error():
        return worst_error([eight_bit._answers(rounded, samples)[0][np.newaxis]], [wanted])

    before = error()
    round_again(rounded, exact, samples)
    assert error() < 0.8 * before
