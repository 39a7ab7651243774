"""Deformable sampling, written with `grid_sample` alone so that it exports without plugins."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional


def cell_centres(features: Tensor) -> Tensor:
    """(rows, columns, 2): each cell's x and y, where the map spans -1 to 1."""
    rows, columns = features.shape[-2:]
    x, y = ((torch.arange(n, device=features.device) * 2 + 1) / n - 1 for n in (columns, rows))
    return torch.stack(torch.meshgrid(x, y, indexing="xy"), dim=-1)


def cell_size(features: Tensor) -> Tensor:
    return torch.tensor([2 / features.shape[-1], 2 / features.shape[-2]], device=features.device)


def sample(features: Tensor, places: Tensor) -> Tensor:
    return functional.grid_sample(features.float(), places.float(), align_corners=False)


def tokens(features: Tensor) -> Tensor:
    return features.permute(0, 2, 3, 1).flatten(1, 2)


def resized(features: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(features, size=like.shape[-2:], mode="bilinear")


def enlarged_masks(masks: Tensor, like: Tensor) -> Tensor:
    """`resized`, as two matrix products: runtimes are slow to interpolate a single channel."""
    down, across = (
        functional.interpolate(torch.eye(few, device=masks.device)[None], size=many, mode="linear")[0]
        for few, many in zip(masks.shape[-2:], like.shape[-2:], strict=True)
    )
    return down.T @ masks @ across


class DeformableConv(nn.Module):
    """A 3x3 convolution whose nine taps move by learned offsets."""

    taps: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.offsets = nn.Conv2d(inputs, 18, 3, padding=1)
        for weight in self.offsets.parameters():
            nn.init.zeros_(weight)
        self.mix = nn.Conv2d(inputs, outputs, (1, 9), (1, 9), bias=False)
        steps = torch.tensor([-1.0, 0, 1])
        self.register_buffer("taps", torch.cartesian_prod(steps, steps).flip(1), persistent=False)

    def forward(self, features: Tensor) -> Tensor:
        offsets = self.offsets(features).permute(0, 2, 3, 1).unflatten(-1, (9, 2))
        places = cell_centres(features)[:, :, None] + (self.taps + offsets) * cell_size(features)
        return self.mix(sample(features, places.flatten(2, 3)))


class DeformableAttention(nn.Module):
    """Each token reads a few learned places on every pyramid level (Zhu et al., 2021)."""

    def __init__(self, width: int, heads: int, levels: int, points: int) -> None:
        super().__init__()
        self.layout = (heads, levels, points)
        self.values, self.leave = nn.Linear(width, width), nn.Linear(width, width)
        self.weights = nn.Linear(width, heads * levels * points)
        self.offsets = nn.Linear(width, heads * levels * points * 2)
        nn.init.zeros_(self.offsets.weight)
        # Heads start out looking in different directions, and points at different distances.
        angles = torch.arange(heads) * 2 * math.pi / heads
        rays = torch.stack([angles.cos(), angles.sin()], dim=-1)[:, None, None]
        reach = torch.arange(1, points + 1)[:, None] / 2
        self.offsets.bias = nn.Parameter((rays * reach).expand(-1, levels, -1, -1).flatten())

    def forward(self, features: Tensor, positions: Tensor, maps: list[Tensor]) -> Tensor:
        """`features` are the tokens of all `maps`, which are given for their shapes."""
        heads, levels, points = self.layout
        queries = features + positions
        offsets = self.offsets(queries).unflatten(-1, (heads, -1)).transpose(1, 2).flatten(0, 1)
        offsets = offsets.unflatten(-1, (levels, points, 2)).permute(2, 0, 3, 1, 4)
        weights = self.weights(queries).unflatten(-1, (heads, -1)).permute(0, 2, 3, 1).softmax(dim=2)
        values = self.values(features).mT.unflatten(1, (heads, -1)).flatten(0, 1)
        centres = torch.cat([cell_centres(level).flatten(0, 1) for level in maps])
        parts = values.split([level.shape[-2] * level.shape[-1] for level in maps], dim=-1)
        read = [
            sample(part.unflatten(-1, level.shape[-2:]), centres + offsets[index] * cell_size(level))
            for index, (part, level) in enumerate(zip(parts, maps, strict=True))
        ]
        # Tokens come last, so that every join and sum runs over long rows.
        gathered = (torch.cat(read, dim=2) * weights.flatten(0, 1)[:, None]).sum(dim=2)
        return self.leave(gathered.unflatten(0, (-1, heads)).flatten(1, 2).mT)
