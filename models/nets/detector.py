"""What every one-stage detector here has in common: its outputs, and how they become boxes."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional

from knotline.models.nets.blocks import Conv, normalised
from knotline.models.nets.served import Network, drawn_knots

# Each side of a box is a distribution over these distances from the cell's centre, in strides.
# They start below zero so that a cell beside a thin crack can still describe it.
BINS = 16
NEAREST_BIN = -1


def expected_distances(side_logits: Tensor) -> Tensor:
    """(..., cells, 4, BINS) logits to (..., cells, 4) distances: left, up, right, down."""
    distances = torch.arange(BINS, device=side_logits.device, dtype=side_logits.dtype) + NEAREST_BIN
    # Cells come last, so that the softmax and the sum run over long rows.
    shares = side_logits.flatten(-3, -2).transpose(-2, -1).softmax(dim=-2)
    return (shares * distances[:, None]).sum(dim=-2).unflatten(-1, (-1, 4))


def cell_logits(levels: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The heads' maps as side logits (batch, cells, 4, BINS) and kind logits (batch, cells, kinds)."""
    cells = torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in levels], dim=1)
    return cells[..., : 4 * BINS].unflatten(-1, (4, BINS)).float(), cells[..., 4 * BINS :].float()


def kind_logits(inputs: int, kinds: int) -> nn.Module:
    layer = nn.Conv2d(inputs, kinds, 1)
    # Nearly every cell is clear wood; starting there keeps the first steps calm.
    layer.bias = nn.Parameter(torch.full((kinds,), math.log(1e-3)))
    return layer


def side_logits(inputs: int) -> nn.Module:
    layer = nn.Conv2d(inputs, 4 * BINS, 1)
    layer.bias = nn.Parameter(-0.5 * (torch.arange(BINS) - 2.0).abs().repeat(4))
    return layer


class DecoupledHead(nn.Module):
    """Box and kind branches on one pyramid level."""

    def __init__(self, inputs: int, kinds: int, branch_kernel: int = 3, width: int = 64) -> None:
        super().__init__()
        self.stem = Conv(inputs, width, 3)
        self.sides = nn.Sequential(Conv(width, width, branch_kernel), side_logits(width))
        self.kinds = nn.Sequential(Conv(width, width, branch_kernel), kind_logits(width, kinds))

    def forward(self, features: Tensor) -> Tensor:
        features = self.stem(features)
        return torch.cat([self.sides(features), self.kinds(features)], dim=1)


class Detector(Network):
    """YOLO's layout: a backbone in three stages, a path down its pyramid and back up, and heads."""

    outputs = ("distances", "scores")
    to_p3: nn.Module
    to_p4: nn.Module
    to_p5: nn.Module
    top_down_p4: nn.Module
    top_down_p3: nn.Module
    shrink_p3: nn.Module
    bottom_up_p4: nn.Module
    shrink_p4: nn.Module
    bottom_up_p5: nn.Module
    heads: nn.ModuleList

    def pyramid(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        p3 = self.to_p3(normalised(pixels))
        p4 = self.to_p4(p3)
        return p3, p4, self.to_p5(p4)

    def levels(self, pixels: Tensor) -> list[Tensor]:
        """One map of 4 x BINS + kinds channels for each of `models.boxes.STRIDES`."""
        p3, p4, p5 = self.pyramid(pixels)
        p4 = self.top_down_p4(torch.cat([functional.interpolate(p5, scale_factor=2.0), p4], dim=1))
        p3 = self.top_down_p3(torch.cat([functional.interpolate(p4, scale_factor=2.0), p3], dim=1))
        p4 = self.bottom_up_p4(torch.cat([self.shrink_p3(p3), p4], dim=1))
        p5 = self.bottom_up_p5(torch.cat([self.shrink_p4(p4), p5], dim=1))
        return self.headed([p3, p4, p5])

    def headed(self, levels: list[Tensor]) -> list[Tensor]:
        return [head(level) for head, level in zip(self.heads, levels, strict=True)]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        return cell_logits(self.levels(pixels))

    def serve(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Distances and scores. Positions are added outside the graph: 16 bits cannot hold them."""
        sides, kinds = self(pixels)
        return expected_distances(sides), kinds.sigmoid()

    def example_inputs(self) -> list[np.ndarray]:
        return [drawn_knots(1, 224, 416)]

    def free_axes(self) -> list[dict[int, Any]]:
        return [{1: 32 * Dim("rows", max=4096), 2: 32 * Dim("columns", max=4096)}]
