"""Training a detector."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from grading.types import Scale
from models.boxes import anchors
from models.nets.catalogue import build
from models.training.detection_loss import DetectionLoss, WiseIou
from models.training.devices import mixed_precision
from models.training.frames import FrameMix
from models.training.labels.sources import Source
from models.training.loop import Task
from models.training.mosaics import mosaic

# Cracks and streaks are thin across the board and long along it, so pixels are spent across it.
SCALE = Scale(0.4, 0.7)
PICTURE_PX = (288, 224)


class DetectionTask(Task):
    usual_batch = 16

    def __init__(self, network: str, sources: Sequence[Source], kinds: Sequence[str]) -> None:
        super().__init__()
        self.description = {
            "network": network,
            "kinds": list(kinds),
            "mm_per_px": [SCALE.x, SCALE.y],
            "tile_rows_px": PICTURE_PX[1],
        }
        self.net = build(network, len(kinds))
        self.loss = DetectionLoss(WiseIou())
        self.mix = FrameMix(sources, kinds, finest=Scale(*(SCALE.xy * 0.68)))

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        pictures = [mosaic(self.mix, SCALE, PICTURE_PX, rng) for _ in range(size)]
        most = max(1, *(len(kinds) for _, _, kinds in pictures))
        all_boxes, all_kinds = np.zeros((size, most, 4), np.float32), np.full((size, most), -1)
        for row, (_, boxes, kinds) in enumerate(pictures):
            all_boxes[row, : len(kinds)], all_kinds[row, : len(kinds)] = boxes, kinds
        return [np.stack([image for image, _, _ in pictures]), all_boxes, all_kinds]

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, true_boxes, true_kinds = batch
        with mixed_precision(pixels):
            sides, kinds = self.net(pixels)
        cells = torch.from_numpy(anchors(*pixels.shape[1:3])).to(pixels.device)
        return self.loss(sides, kinds, cells, true_boxes, true_kinds)
