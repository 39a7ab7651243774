"""The loss of any `Detector`: kinds, Wise-IoU v3 boxes and the distribution focal loss."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from knotline.models.nets.detector import BINS, NEAREST_BIN, expected_distances
from knotline.models.training.assigner import assign, paired_overlap

KIND_WEIGHT, BOX_WEIGHT, SIDE_WEIGHT = 1.0, 5.0, 1.0
TEACHER_WEIGHT = 3.0


class WiseIou(nn.Module):
    """Wise-IoU v3 (Tong et al., 2023): ordinary boxes teach most, easy ones and outliers less."""

    ALPHA, DELTA, MOMENTUM = 1.9, 3.0, 0.01
    usual_miss: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("usual_miss", torch.tensor(1.0))

    def forward(self, boxes: Tensor, truth: Tensor) -> Tensor:
        miss = 1 - paired_overlap(boxes, truth)
        if self.training and len(miss):
            self.usual_miss.lerp_(miss.detach().mean(), self.MOMENTUM)
        hull = torch.maximum(boxes[:, 2:], truth[:, 2:]) - torch.minimum(boxes[:, :2], truth[:, :2])
        offset = (boxes[:, :2] + boxes[:, 2:] - truth[:, :2] - truth[:, 2:]) / 2
        distance_gain = (offset.square().sum(dim=1) / hull.detach().square().sum(dim=1)).exp()
        outlierness = miss.detach() / self.usual_miss
        focus = outlierness / (self.DELTA * self.ALPHA ** (outlierness - self.DELTA))
        return focus * distance_gain * miss


def distribution_focal_loss(side_logits: Tensor, distances: Tensor) -> Tensor:
    """Cross-entropy against the two bins on either side of each true distance."""
    place = (distances - NEAREST_BIN).clamp(0, BINS - 1)
    wanted = (1 - (place[..., None] - torch.arange(BINS, device=place.device)).abs()).clamp(min=0)
    return -(wanted * side_logits.log_softmax(dim=-1)).sum(dim=-1).mean(dim=-1)


def taught_losses(
    side_logits: Tensor, kind_logits: Tensor, taught_sides: Tensor, taught_kinds: Tensor
) -> dict[str, Tensor]:
    """How far every cell's answer is from a teacher's. Its boxes count where it sees a defect."""
    scores = taught_kinds.sigmoid()
    weight = scores.amax(dim=-1)
    total = weight.sum().clamp(min=1)
    kind, least = (
        functional.binary_cross_entropy_with_logits(logits, scores, reduction="sum")
        for logits in (kind_logits, taught_kinds)
    )
    side = functional.kl_div(side_logits.log_softmax(dim=-1), taught_sides.softmax(dim=-1), reduction="none")
    return {
        "taught_kind": TEACHER_WEIGHT * (kind - least) / total,
        "taught_side": TEACHER_WEIGHT * (side.sum(dim=-1).mean(dim=-1) * weight).sum() / total,
    }


class DetectionLoss(nn.Module):
    def __init__(self, box_loss: nn.Module, positive_weight: float = 1.0) -> None:
        super().__init__()
        self.box_loss, self.positive_weight = box_loss, positive_weight

    def forward(
        self,
        side_logits: Tensor,
        kind_logits: Tensor,
        anchors: Tensor,
        true_boxes: Tensor,
        true_kinds: Tensor,
    ) -> dict[str, Tensor]:
        centres = anchors[:, :2].repeat(1, 2)
        outward = anchors[:, 2:] * anchors.new_tensor([-1, -1, 1, 1])
        boxes = centres + expected_distances(side_logits) * outward
        owner, quality = assign(anchors, boxes, kind_logits.sigmoid(), true_boxes, true_kinds)

        image, cell = quality.nonzero(as_tuple=True)
        defect = owner[image, cell]
        truth, weight = true_boxes[image, defect], quality[image, cell]
        wanted = torch.zeros_like(kind_logits)
        wanted[image, cell, true_kinds[image, defect]] = weight

        kind = functional.binary_cross_entropy_with_logits(
            kind_logits, wanted, reduction="sum", pos_weight=wanted.new_tensor(self.positive_weight)
        )
        box = self.box_loss(boxes[image, cell], truth)
        side = distribution_focal_loss(side_logits[image, cell], (truth - centres[cell]) / outward[cell])
        total = weight.sum().clamp(min=1)
        return {
            "kind": KIND_WEIGHT * kind / total,
            "box": BOX_WEIGHT * (box * weight).sum() / total,
            "side": SIDE_WEIGHT * (side * weight).sum() / total,
        }
