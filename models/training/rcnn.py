"""Training the area-attention Mask R-CNN, on the detector's mosaics."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import batched_nms, generalized_box_iou_loss

from knotline.models.nets.area_rcnn import AreaRcnn
from knotline.models.nets.area_rcnn_small import (
    SAME_PROPOSAL_OVERLAP,
    SmallAreaRcnn,
    cell_boxes,
    pooled,
    windows_round,
)
from knotline.models.nets.catalogue import RCNNS
from knotline.models.training.assigner import paired_overlap
from knotline.models.training.detection import PICTURE_PX, SCALE, tile_description, tile_frames
from knotline.models.training.detection_loss import DetectionLoss, WiseIou
from knotline.models.training.devices import mixed_precision
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.labels.sources import Source
from knotline.models.training.lighting import Edit
from knotline.models.training.mosaics import mirrored_mosaics, mosaic_batch
from knotline.models.training.task import Task

PROPOSALS_A_PICTURE, MASKS_A_PICTURE = 10, 3
SUREST_CELLS = 100
LEAST_OVERLAP = 0.4
"""With less, a proposal learns no box, kind or mask from a defect."""


class RcnnTask(Task):
    def __init__(self, network: str, sources: Sequence[Source], kinds: Sequence[str], edit: Edit) -> None:
        super().__init__()
        self.description = tile_description(network, kinds)
        self.mix, self.edit = tile_frames(sources, kinds), edit
        if boxed := next((frame for frame in self.mix.frames if not frame.outlined.all()), None):
            raise TrainingError(
                f"{network} learns from outlines, and {boxed.path} has a defect with only a box"
            )

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        return mosaic_batch(self.mix, SCALE, PICTURE_PX, size, self.edit, rng)

    def mirrored(self, batch: list[Tensor], axes: list[int]) -> list[Tensor]:
        return mirrored_mosaics(batch, axes)


class ResnetRcnnTask(RcnnTask):
    net: AreaRcnn
    usual_batch = 4

    def __init__(
        self, network: str, sources: Sequence[Source], kinds: Sequence[str], edit: Edit, imagenet: bool
    ) -> None:
        super().__init__(network, sources, kinds, edit)
        self.net = AreaRcnn(len(kinds), RCNNS[network], imagenet)

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, *labels = batch
        truth = []
        for boxes, kinds, instances in zip(*labels, strict=True):
            (real,) = (kinds >= 0).nonzero(as_tuple=True)
            masks = (instances == real[:, None, None] + 1).to(torch.uint8)
            truth.append({"boxes": boxes[real], "labels": kinds[real] + 1, "masks": masks})
        with mixed_precision(pixels):
            pyramid = self.net.pyramid(pixels)
        # The heads work on pixel positions, which 16 bits cannot hold.
        _, losses = self.net(pixels, {name: level.float() for name, level in pyramid.items()}, truth)
        return {name.removeprefix("loss_"): loss for name, loss in losses.items()}


class SmallRcnnTask(RcnnTask):
    """The heads get as many boxes at every step, since a CPU compiles a convolution for each shape."""

    net: SmallAreaRcnn
    usual_batch = 16

    def __init__(self, network: str, sources: Sequence[Source], kinds: Sequence[str], edit: Edit) -> None:
        super().__init__(network, sources, kinds, edit)
        self.net, self.proposal_loss = SmallAreaRcnn(len(kinds)), DetectionLoss(WiseIou())

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, true_boxes, true_kinds, instances = batch
        with mixed_precision(pixels):
            maps, cells, sides, cell_kinds = self.net(pixels)
        first = self.proposal_loss(sides, cell_kinds, cells, true_boxes, true_kinds)

        pictures, proposals = _proposals(cells, sides, cell_kinds)
        overlaps, defects = paired_overlap(proposals[:, None], true_boxes[pictures]).max(dim=1)
        truth, on_defect = true_boxes[pictures, defects], (overlaps >= LEAST_OVERLAP).float()
        masked = (on_defect + torch.rand_like(on_defect)).topk(MASKS_A_PICTURE * len(pixels)).indices
        with mixed_precision(pixels):
            boxes, overlap, kinds = self.net.judge(maps, pictures, proposals)
            windows = windows_round(boxes[masked].detach())
            masks = self.net.masks(maps, pictures[masked], windows)
        true_masks = instances[pictures[masked]] == (defects[masked, None, None] + 1).to(instances.dtype)

        kind = functional.cross_entropy(kinds, true_kinds[pictures, defects].clamp(min=0), reduction="none")
        return {f"proposal_{name}": loss for name, loss in first.items()} | {
            "overlap": 2
            * functional.binary_cross_entropy_with_logits(overlap, paired_overlap(boxes.detach(), truth)),
            "box": 3 * _mean(generalized_box_iou_loss(boxes, truth), on_defect),
            "kind": _mean(kind, on_defect),
            "mask": 3 * _mean(_mask_loss(masks, true_masks, windows), on_defect[masked]),
        }


@torch.no_grad()
def _proposals(cells: Tensor, sides: Tensor, kinds: Tensor) -> tuple[Tensor, Tensor]:
    """Each picture's surest boxes: their places in the batch, and the boxes."""
    scores, surest = kinds.amax(dim=2).topk(SUREST_CELLS)
    pictures = torch.arange(len(scores), device=cells.device)[:, None]
    boxes = cell_boxes(cells[surest.flatten()], sides[pictures, surest].flatten(0, 1))
    kept = batched_nms(boxes, scores.flatten(), pictures.expand_as(surest).flatten(), SAME_PROPOSAL_OVERLAP)
    # Repeats of a box come last, and fill up a picture that has too few.
    order = scores.sigmoid().flatten().index_add(0, kept, torch.ones(len(kept), device=cells.device))
    chosen = order.view_as(scores).topk(PROPOSALS_A_PICTURE).indices
    return pictures.expand_as(chosen).flatten(), boxes.view(*scores.shape, 4)[pictures, chosen].flatten(0, 1)


def _mask_loss(logits: Tensor, true_masks: Tensor, windows: Tensor) -> Tensor:
    """Cross-entropy and Dice for each window. `true_masks` cover whole pictures."""
    each = torch.arange(len(windows), device=windows.device)
    wanted = pooled(true_masks[:, None].float(), 1, each, windows, logits.shape[-1])[:, 0]
    entropy = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none").mean(dim=(1, 2))
    inside = logits.sigmoid()
    return entropy + 1 - 2 * (inside * wanted).sum(dim=(1, 2)) / ((inside + wanted).sum(dim=(1, 2)) + 1)


def _mean(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / weights.sum().clamp(min=1)
