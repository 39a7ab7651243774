"""Teaches the homography network from how well pictures match once moved. No loss sees a true offset."""

from collections.abc import Sequence

import numpy as np
import torch
from kornia.geometry.transform import get_perspective_transform, warp_perspective
from torch import Tensor
from torch.nn import functional

from knotline.models.aligner.pairs import SEARCH_REACH_PX, corners_px, searched_shifts_px
from knotline.models.nets.homography import HomographyNet
from knotline.models.training.alignment_pairs import WINDOW_PX, PairMaker
from knotline.models.training.devices import mixed_precision
from knotline.models.training.task import Task

PATCH_PX = 96, 64  # columns and rows; both windows show this much at any shift
PASS_WEIGHTS = 2, 4, 16
MATCH_TEMPERATURE = 0.02


class AlignmentTask(Task):
    net: HomographyNet
    usual_batch = 8

    def __init__(self, data: Sequence[str]) -> None:
        super().__init__()
        self.net = HomographyNet()
        self.description = {"network": "homography"}
        self._pairs = PairMaker(data)

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        return [np.stack([self._pairs.pair(rng) for _ in range(size)])]

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        (pairs,) = batch
        earlier, later = pairs[:, None].unbind(-1)
        with mixed_precision(pairs):
            scores = self.net.shift_scores(self.net.features(pairs)).float()
        losses = {"search": _search_loss(scores, earlier, later)}

        # From here on as in serving: take the best shift, then warp and correct the corners, pass by pass.
        shift = pairs.new_tensor(searched_shifts_px()).flatten(0, 1)[scores.flatten(1).argmax(1), None]
        origin = (pairs.new_tensor(WINDOW_PX) - pairs.new_tensor(PATCH_PX) - shift) / 2
        corners = origin + pairs.new_tensor(corners_px(*PATCH_PX))
        patch, corners = _patch(later, corners), corners + shift
        moved = _patch(earlier, corners)
        for number, weight in enumerate(PASS_WEIGHTS, 1):
            with mixed_precision(pairs):
                features = self.net.features(torch.stack([moved.detach(), patch], -1)[:, 0])
                corners = corners.detach() + self.net.corner_offsets_px(features)
            moved = _patch(earlier, corners)
            losses[f"pass{number}"] = weight * (_slopes(moved) - _slopes(patch)).abs().mean()
        return losses


def _patch(pictures: Tensor, corners: Tensor) -> Tensor:
    """What lies between four corners, through the direct linear transform."""
    own = corners.new_tensor(corners_px(*PATCH_PX)).expand_as(corners)
    return warp_perspective(pictures, get_perspective_transform(corners, own), PATCH_PX[::-1])


def _slopes(pictures: Tensor) -> Tensor:
    """What is compared. Both directions get one strength, or the grain would drown the rest."""
    across = pictures[..., 1:-1, 2:] - pictures[..., 1:-1, :-2]
    along = pictures[..., 2:, 1:-1] - pictures[..., :-2, 1:-1]
    slopes = torch.cat([across, along], 1)
    return slopes * torch.rsqrt(slopes.square().mean((2, 3), keepdim=True) + 1e-4)


def _search_loss(scores: Tensor, earlier: Tensor, later: Tensor) -> Tensor:
    """Draws the scores to the shifts of least photometric error.

    A warp's gradient reaches only a pixel or two on wood, so the error is taken at every whole shift.
    """
    reach_x, reach_y = SEARCH_REACH_PX
    size = WINDOW_PX[1] + reach_y, WINDOW_PX[0] + reach_x

    def summed(before: Tensor, after: Tensor) -> Tensor:
        spectrum = (torch.fft.rfft2(before, size) * torch.fft.rfft2(after, size).conj()).sum(1)
        sums = torch.fft.irfft2(spectrum, size).roll((reach_y, reach_x), (1, 2))
        return sums[:, : 2 * reach_y + 1, : 2 * reach_x + 1]

    before, after = _slopes(earlier), _slopes(later)
    everywhere = torch.ones_like(before[:1])
    # At unit strength, the mean squared difference is two less twice this.
    match = summed(before, after) / summed(everywhere, everywhere)
    log_odds = scores.flatten(1).log_softmax(1).view_as(scores)[:, None]
    log_odds = functional.interpolate(log_odds, match.shape[1:], mode="bilinear", align_corners=True)
    return -((match / MATCH_TEMPERATURE).flatten(1).softmax(1) * log_odds.flatten(1)).sum(1).mean()
