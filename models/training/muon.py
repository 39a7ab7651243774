"""Muon (Jordan et al., 2024) for convolutions, which `torch.optim.Muon` does not take."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from knotline.models.training.devices import mixed_precision

MOMENTUM = 0.95


def suits_muon(weight: Tensor) -> bool:
    """Full matrices do; biases, depthwise filters and narrow first and last layers do not."""
    return weight.ndim > 1 and min(weight.shape[:2]) >= 16


def orthogonalised(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value of each matrix near one."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    with mixed_precision(matrices):
        for _ in range(5):
            gram = matrices @ matrices.mT
            matrices = matrices.baddbmm(
                gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445
            )
    return matrices


class Muon(torch.optim.Optimizer):
    """Steps are scaled to AdamW's usual size, so that the two share a learning rate."""

    def __init__(self, groups: Iterable[dict[str, Any]], weight_decay: float) -> None:
        super().__init__(groups, {"weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            # Weights of one shape go together, since a GPU takes as long to start a step as to do it.
            by_shape = defaultdict(list)
            for weight in group["params"]:
                if weight.grad is not None:
                    by_shape[weight.shape].append(weight)
            for weights in by_shape.values():
                self._update(weights, group["lr"], group["weight_decay"])

    def _update(self, weights: list[Any], rate: float, decay: float) -> None:
        for weight in weights:
            if not self.state[weight]:
                self.state[weight]["velocity"] = torch.zeros_like(weight)
        gradients, velocities = [w.grad for w in weights], [self.state[w]["velocity"] for w in weights]
        torch._foreach_lerp_(velocities, gradients, 1 - MOMENTUM)
        directions = orthogonalised(torch.stack(gradients).lerp(torch.stack(velocities), MOMENTUM).flatten(2))
        size = 0.2 * max(directions.shape[1:]) ** 0.5
        torch._foreach_mul_(weights, 1 - rate * decay)
        torch._foreach_add_(weights, directions.reshape(-1, *weights[0].shape).unbind(), alpha=-rate * size)
