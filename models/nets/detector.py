"""What every one-stage detector here has in common: its outputs, and how they become boxes."""

import math

import torch
from torch import Tensor, nn

from models.nets.blocks import Conv

# Each side of a box is a distribution over these distances from the cell's centre, in strides.
# They start below zero so that a cell beside a thin crack can still describe it.
BINS = 16
NEAREST_BIN = -1


def expected_distances(side_logits: Tensor) -> Tensor:
    """(..., 4, BINS) logits to (..., 4) distances: left, up, right, down."""
    distances = torch.arange(BINS, device=side_logits.device, dtype=side_logits.dtype) + NEAREST_BIN
    return (side_logits.softmax(dim=-1) * distances).sum(dim=-1)


class DecoupledHead(nn.Module):
    """Box and kind branches on one pyramid level."""

    def __init__(self, inputs: int, kinds: int, width: int = 64) -> None:
        super().__init__()
        self.stem = Conv(inputs, width, 3)
        kind_logits = nn.Conv2d(width, kinds, 1)
        # Nearly every cell is clear wood; starting there keeps the first steps calm.
        kind_logits.bias = nn.Parameter(torch.full((kinds,), math.log(1e-3)))
        side_logits = nn.Conv2d(width, 4 * BINS, 1)
        side_logits.bias = nn.Parameter(-0.5 * (torch.arange(BINS) - 2.0).abs().repeat(4))
        self.sides = nn.Sequential(Conv(width, width, 3), side_logits)
        self.kinds = nn.Sequential(Conv(width, width, 3), kind_logits)

    def forward(self, features: Tensor) -> Tensor:
        features = self.stem(features)
        return torch.cat([self.sides(features), self.kinds(features)], dim=1)


class Detector(nn.Module):
    """Subclasses give one map of 4 x BINS + kinds channels for each of `models.boxes.STRIDES`."""

    def levels(self, pixels: Tensor) -> list[Tensor]:
        raise NotImplementedError

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Side logits (batch, cells, 4, BINS) and kind logits (batch, cells, kinds)."""
        cells = torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in self.levels(pixels)], dim=1)
        return cells[..., : 4 * BINS].unflatten(-1, (4, BINS)).float(), cells[..., 4 * BINS :].float()

    def serve(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Distances and scores. Positions are added outside the graph: 16 bits cannot hold them."""
        sides, kinds = self(pixels)
        return expected_distances(sides), kinds.sigmoid()
