"""Training the surface map. The caller hands in the renderer, which edits `RealWood`."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from knotline.grading.surface import Surface, either
from knotline.models.nets.surface import SurfaceNet
from knotline.models.training.devices import mixed_precision
from knotline.models.training.real_wood import SCALE, Labelled, Size
from knotline.models.training.task import Task, flipped

Draw = Callable[[np.random.Generator, Size], Labelled]

USUAL_PX = 192
# A network that only sees small pictures learns to lean on their borders, and fails in the middle of a tile.
SIZES_PX = ((192, 192), (192, 448), (192, 448), (288, 320), (128, 320), (96, 448), (96, 448))
HARDEST_SHARE = 0.08
_THIN = either(Surface.GAP), either(Surface.JOINT), either(Surface.MARK)


class SurfaceTask(Task):
    usual_batch = 12

    def __init__(self, example: Draw, imagenet: bool = False) -> None:
        super().__init__()
        self.description = {"network": "surface-map", "mm_per_px": SCALE.x}
        self.net = SurfaceNet(imagenet)
        self._example = example

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        size_px = SIZES_PX[rng.integers(len(SIZES_PX))]
        count = max(2, round(size * USUAL_PX**2 / np.prod(size_px)))
        pixels, truth = map(np.stack, zip(*(self._example(rng, size_px) for _ in range(count)), strict=True))
        # Pictures that were joined or turned have black borders.
        for picture, answers in zip(pixels, truth, strict=True):
            top, left, bottom, right = rng.integers(1, 32, 4)
            for padding in (np.s_[:top], np.s_[:, :left], np.s_[-bottom:], np.s_[:, -right:]):
                if rng.random() < 0.15:
                    picture[padding], answers[padding] = 0, either(Surface.BACKGROUND)
        return [pixels, truth.astype(np.int16)]

    def mirrored(self, batch: list[Tensor], axes: list[int]) -> list[Tensor]:
        return [flipped(part, axes) for part in batch]

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, truth = batch
        with mixed_precision(pixels):
            logits, end_logits = self.net(pixels)
        shares = logits.contiguous().softmax(dim=1)
        bits = 1 << torch.arange(Surface.END_GRAIN, dtype=truth.dtype, device=truth.device)
        # Each cell answers for two of its four pixels, so its share tells where in it an edge lies.
        losses = []
        for corner in (truth[:, ::2, ::2], truth[:, 1::2, 1::2]):
            right = (shares * (corner.contiguous()[:, None] & bits[:, None, None]).clamp(max=1)).sum(dim=1)
            thin = torch.isin(corner, corner.new_tensor(_THIN))
            losses.append(-(right + 1e-4).log() * (1 + thin))
        cells = (losses[0] + losses[1]).flatten() / 2
        is_end = (truth[:, ::2, ::2] & either(Surface.END_GRAIN) > 0).float()
        return {
            "cells": cells.mean(),
            "hardest": 0.15 * cells.topk(round(HARDEST_SHARE * len(cells)), sorted=False).values.mean(),
            "end_grain": 0.3 * functional.binary_cross_entropy_with_logits(end_logits[:, 0], is_end),
        }
