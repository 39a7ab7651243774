"""What export needs of any network."""

from collections.abc import Callable
from typing import Any, ClassVar

import cv2
import numpy as np
from torch import Tensor, nn


class Network(nn.Module):
    inputs: ClassVar[tuple[str, ...]] = ("pixels",)
    outputs: ClassVar[tuple[str, ...]]
    ranked: ClassVar[bool] = False
    """It sorts and drops boxes itself, which `torch.export` cannot follow and rounding would reorder."""
    serve: Callable[..., tuple[Tensor, ...]]
    """What the exported graph computes."""

    def example_inputs(self) -> list[np.ndarray]:
        """They shape the graph, and a runtime must reproduce the answers to them."""
        raise NotImplementedError

    def free_axes(self) -> list[dict[int, Any]]:
        """For each input, the axes whose size may change, as `torch.export` takes them."""
        raise NotImplementedError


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
