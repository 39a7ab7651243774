"""What a network learns from, and for how long."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from knotline.models.nets.served import Network


class Task(nn.Module):
    """A network, and how to make a batch for it and judge its answer."""

    net: Network
    usual_batch: int
    description: dict[str, Any]
    """What export needs to build the network again and to feed it."""
    teacher: Callable[..., Any] | None = None
    """A trained network of the same role, whose answers a detector or segmenter also learns."""

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        raise NotImplementedError

    def mirrored(self, batch: list[Tensor], axes: list[int]) -> list[Tensor]:
        """Along x (0) and y (1). A task that cannot mirror its labels leaves the batch as it is."""
        return batch

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        """The losses, by name."""
        raise NotImplementedError


@dataclass(frozen=True)
class Plan:
    steps: int
    batch: int | None
    rate: float
    seed: int = 0
    device: str = "cpu"
    compile: bool = False
    workers: int = 0
    reuse: int = 1


def flipped(pictures: Tensor, axes: list[int]) -> Tensor:
    """(batch, rows, columns, ...). Axis 0 is x."""
    return pictures.flip([2 - axis for axis in axes])


def flipped_boxes(boxes: Tensor, axes: list[int], size: tuple[float, float]) -> Tensor:
    sides = list(boxes.unbind(-1))
    for axis in axes:
        sides[axis], sides[axis + 2] = size[axis] - sides[axis + 2], size[axis] - sides[axis]
    return torch.stack(sides, dim=-1)
