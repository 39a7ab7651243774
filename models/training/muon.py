"""Muon (Jordan et al., 2024) for convolutions, which `torch.optim.Muon` does not take."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95


def suits_muon(weight: Tensor) -> bool:
    """Full matrices do; biases, depthwise filters and narrow first and last layers do not."""
    return weight.ndim > 1 and min(weight.shape[:2]) >= 16


def orthogonalised(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near one."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-7)).bfloat16()
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class Muon(torch.optim.Optimizer):
    """Steps are scaled to AdamW's usual size, so that the two share a learning rate."""

    def __init__(self, groups: Iterable[dict[str, Any]], weight_decay: float) -> None:
        super().__init__(groups, {"weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    self._update(weight, weight.grad, group["lr"], group["weight_decay"])

    def _update(self, weight: nn.Parameter, gradient: Tensor, rate: float, decay: float) -> None:
        velocity = self.state[weight].setdefault("velocity", torch.zeros_like(weight))
        velocity.lerp_(gradient, 1 - MOMENTUM)
        direction = orthogonalised(gradient.lerp(velocity, MOMENTUM).flatten(1))
        size = 0.2 * max(direction.shape) ** 0.5
        weight.mul_(1 - rate * decay).add_(direction.reshape(weight.shape), alpha=-rate * size)
