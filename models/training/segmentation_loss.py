"""Defect-Mask2Former's loss. A crop has one defect or none, so matching is picking the best query."""

import torch
from torch import Tensor
from torch.nn import functional

from knotline.models.nets.mask2former import Answer

KIND_WEIGHT, QUERY_MASK_WEIGHT, MASK_WEIGHT, BOUNDARY_WEIGHT = 2.0, 2.0, 4.0, 0.5
TEACHER_WEIGHT = 2.0


def dice_loss(logits: Tensor, truth: Tensor) -> Tensor:
    guess = logits.sigmoid()
    return 1 - (2 * (guess * truth).sum(dim=(-2, -1)) + 1) / ((guess + truth).sum(dim=(-2, -1)) + 1)


def mask_loss(logits: Tensor, truth: Tensor) -> Tensor:
    entropy = functional.binary_cross_entropy_with_logits(logits, truth.expand_as(logits), reduction="none")
    return entropy.mean(dim=(-2, -1)) + dice_loss(logits, truth)


def sobel_boundary(masks: Tensor) -> Tensor:
    """One where a mask's Sobel gradient is not zero."""
    across = masks.new_tensor([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]])
    padded = functional.pad((masks > 0.5).float(), (1, 1, 1, 1), mode="replicate")
    gradients = functional.conv2d(padded, torch.stack([across, across.T])[:, None])
    return (gradients.abs().sum(dim=1, keepdim=True) > 0.5).float()


def segmentation_losses(
    answer: Answer, true_masks: Tensor, true_kinds: Tensor, outlined: Tensor
) -> dict[str, Tensor]:
    """`true_masks` is (batch, 1, rows, columns). A crop of clear wood has the last kind, "none".

    A defect that was boxed and not `outlined` teaches its kind alone.
    """
    stages, _, queries, classes = answer.query_kinds.shape
    real = (true_kinds < classes - 1).float()
    count = outlined.sum().clamp(min=1)

    coarse = functional.avg_pool2d(true_masks, true_masks.shape[-1] // answer.query_masks.shape[-1])
    per_query = mask_loss(answer.query_masks, coarse)
    log_odds = answer.query_kinds.log_softmax(dim=-1)
    right_kind = log_odds.take_along_dim(true_kinds.view(1, -1, 1, 1), dim=-1)[..., 0]
    cost = QUERY_MASK_WEIGHT * per_query - KIND_WEIGHT * right_kind.exp()
    matched = functional.one_hot(cost.argmin(dim=-1), queries) * real[:, None]

    # With many queries, "none" would drown out the one that matched.
    none_weight = min(1.0, 10 / queries)
    kind = -(matched * right_kind + (1 - matched) * none_weight * log_odds[..., -1])
    losses = {
        # The first stage has not seen the picture yet, so it cannot know the kind.
        "kind": KIND_WEIGHT * kind[1:].sum(dim=-1).mean(),
        "queries": QUERY_MASK_WEIGHT * (per_query * matched * outlined[:, None]).sum() / (stages * count),
        "mask": MASK_WEIGHT * (mask_loss(answer.mask, true_masks)[:, 0] * outlined).sum() / count,
    }
    if answer.boundary is not None:
        boundary = dice_loss(answer.boundary, sobel_boundary(true_masks))
        losses["boundary"] = BOUNDARY_WEIGHT * (boundary[:, 0] * outlined).sum() / count
    return losses


def disagreement(answer: Answer, outlined: Tensor) -> Tensor:
    """Between each crop and its half turn. Each look learns the other's answer, so one is enough in use."""
    straight, turned = answer.mask[:, 0].chunk(2)
    turned, outlined = turned.flip(1, 2), outlined.chunk(2)[0]
    divergence = ((straight.sigmoid() - turned.sigmoid()) * (straight - turned)).mean(dim=(1, 2))
    first, second = answer.scores().chunk(2)
    masks = (divergence * outlined).sum() / outlined.sum().clamp(min=1)
    return MASK_WEIGHT * masks + KIND_WEIGHT * (first - second).square().sum(dim=1).mean()


def taught_losses(answer: Answer, taught: Answer) -> dict[str, Tensor]:
    """How far each answer is from a teacher's. Its mask counts where it sees a defect."""
    own, wanted = (_with_none(each.scores()) for each in (answer, taught))
    seen, inside = 1 - wanted[:, -1], taught.mask.sigmoid()
    entropy = functional.binary_cross_entropy_with_logits(answer.mask, inside, reduction="none")
    mask = (entropy.mean(dim=(1, 2, 3)) * seen).sum() / seen.sum().clamp(min=1)
    kind = functional.kl_div((own + 1e-5).log(), wanted, reduction="batchmean")
    return {
        "taught_kind": TEACHER_WEIGHT * KIND_WEIGHT * kind,
        "taught_mask": TEACHER_WEIGHT * 2 * MASK_WEIGHT * mask,
    }


def _with_none(scores: Tensor) -> Tensor:
    return torch.cat([scores, (1 - scores.sum(dim=1, keepdim=True)).clamp(min=0)], dim=1)
