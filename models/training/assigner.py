"""Task-aligned assignment (Feng et al., TOOD, 2021): which cells must predict which defect."""

import torch
from torch import Tensor

CELLS_PER_DEFECT = 10
SCORE_POWER, OVERLAP_POWER = 0.5, 4.0


def paired_overlap(first: Tensor, second: Tensor) -> Tensor:
    """Intersection over union of boxes that broadcast against each other."""
    low, high = torch.maximum(first[..., :2], second[..., :2]), torch.minimum(first[..., 2:], second[..., 2:])
    shared = (high - low).clamp(min=0).prod(dim=-1)
    areas = [(boxes[..., 2:] - boxes[..., :2]).clamp(min=0).prod(dim=-1) for boxes in (first, second)]
    return shared / (areas[0] + areas[1] - shared + 1e-7)


@torch.no_grad()
def assign(
    anchors: Tensor, boxes: Tensor, scores: Tensor, true_boxes: Tensor, true_kinds: Tensor
) -> tuple[Tensor, Tensor]:
    """For each cell, the index of its defect and its target score, which is zero on clear wood.

    `true_boxes` (batch, defects, 4) and `true_kinds` (batch, defects) are padded with kind -1.
    """
    centres, strides = anchors[:, :2], anchors[:, 2:]
    middle = (true_boxes[..., None, :2] + true_boxes[..., None, 2:]) / 2
    size = true_boxes[..., None, 2:] - true_boxes[..., None, :2]
    # A defect thinner than a cell would otherwise fall between centres and never be learned.
    near = ((centres - middle).abs() < torch.maximum(size, 1.25 * strides) / 2).all(dim=-1)
    near &= true_kinds[..., None] >= 0

    overlap = paired_overlap(true_boxes[:, :, None], boxes[:, None]) * near
    own_scores = scores.mT.take_along_dim(true_kinds.clamp(min=0)[..., None], dim=1)
    alignment = own_scores**SCORE_POWER * overlap**OVERLAP_POWER
    best = alignment.topk(CELLS_PER_DEFECT, dim=-1).indices
    chosen = torch.zeros_like(near).scatter(-1, best, True) & near

    owner = (overlap * chosen).argmax(dim=1, keepdim=True)
    chosen &= torch.zeros_like(near).scatter(1, owner, True)
    alignment, overlap = alignment * chosen, overlap * chosen
    quality = alignment / (alignment.amax(-1, keepdim=True) + 1e-12) * overlap.amax(-1, keepdim=True)
    return owner[:, 0], quality.amax(dim=1)
