"""Training a detector."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from knotline.grading.types import Scale
from knotline.models.boxes import STRIDES, anchors
from knotline.models.nets.catalogue import build
from knotline.models.training.detection_loss import DetectionLoss, WiseIou, taught_losses
from knotline.models.training.devices import mixed_precision
from knotline.models.training.frames import FrameMix
from knotline.models.training.labels.sources import Source
from knotline.models.training.lighting import WOOD_BGR, Edit
from knotline.models.training.mosaics import mirrored_mosaics, mosaic_batch
from knotline.models.training.task import Task, flipped

# Cracks and streaks are thin across the board and long along it, so pixels are spent across it.
SCALE = Scale(0.4, 0.7)
PICTURE_PX = (288, 224)
# In use a tile may be longer than in training, and then less of the board lies in overlaps.
TILE_ROWS_PX = {"efcw-yolo-swift": 672}


def tile_description(network: str, kinds: Sequence[str]) -> dict[str, Any]:
    scale, rows = [SCALE.x, SCALE.y], TILE_ROWS_PX.get(network, PICTURE_PX[1])
    tiles = {"mm_per_px": scale, "tile_rows_px": rows, "wood_bgr": list(WOOD_BGR)}
    return {"network": network, "kinds": list(kinds), **tiles}


def tile_frames(sources: Sequence[Source], kinds: Sequence[str]) -> FrameMix:
    return FrameMix(sources, kinds, finest=Scale(*(SCALE.xy * 0.68)))


def through_mirror(detect: Callable[..., Any], pixels: Tensor, axes: list[int]) -> tuple[Tensor, Tensor]:
    """A detector's logits for the mirror images, put back at the cells and sides of the pictures."""
    sides, kinds = detect(flipped(pixels, axes))
    grids = [(1, pixels.shape[1] // stride, pixels.shape[2] // stride) for stride in STRIDES]
    levels = torch.arange(sides.shape[1]).split([math.prod(grid) for grid in grids])
    cells = torch.cat(
        [flipped(each.view(grid), axes).ravel() for each, grid in zip(levels, grids, strict=True)]
    )
    opposite = [side ^ 2 if side % 2 in axes else side for side in range(4)]
    return sides[:, cells][:, :, opposite], kinds[:, cells]


class BoxTask(Task):
    """A batch is pictures, their boxes, and those boxes' kinds."""

    loss: DetectionLoss
    usual_batch = 16

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, true_boxes, true_kinds = batch
        with mixed_precision(pixels):
            sides, kinds = self.net(pixels)
        cells = torch.from_numpy(anchors(*pixels.shape[1:3])).to(pixels.device)
        losses = self.loss(sides, kinds, cells, true_boxes, true_kinds)
        if self.teacher is None:
            return losses
        # Over many steps the pupil learns the mean of four views, which is better than any one of them.
        axes = [axis for axis in range(2) if torch.rand(()) < 0.5]
        return losses | taught_losses(sides, kinds, *through_mirror(self.teacher, pixels, axes))

    def mirrored(self, batch: list[Tensor], axes: list[int]) -> list[Tensor]:
        return mirrored_mosaics(batch, axes)


class DetectionTask(BoxTask):
    def __init__(
        self,
        network: str,
        sources: Sequence[Source],
        kinds: Sequence[str],
        edit: Edit,
        imagenet: bool = False,
    ) -> None:
        super().__init__()
        self.description = tile_description(network, kinds)
        self.net = build(network, len(kinds), imagenet)
        self.loss = DetectionLoss(WiseIou())
        self.mix, self.edit = tile_frames(sources, kinds), edit

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        return mosaic_batch(self.mix, SCALE, PICTURE_PX, size, self.edit, rng)[:3]
