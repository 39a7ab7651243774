"""RepConv: three branches while it learns, one 3x3 convolution once it is exported."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from knotline.models.nets.blocks import Conv


class RepConv(nn.Module):
    """The identity branch exists only where the width does not change."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.wide, self.point = (Conv(inputs, outputs, kernel, activation=nn.Identity) for kernel in (3, 1))
        self.identity = nn.BatchNorm2d(outputs, momentum=0.03) if inputs == outputs else None

    def forward(self, features: Tensor) -> Tensor:
        summed = self.wide(features) + self.point(features)
        return functional.silu(summed + self.identity(features) if self.identity else summed)

    @torch.no_grad()
    def fused(self) -> nn.Module:
        branches: list[Any] = [tuple(self.wide)[:2], tuple(self.point)[:2]]
        if self.identity:
            width = self.identity.num_features
            unit = nn.Conv2d(width, width, 1, bias=False).eval()
            nn.init.dirac_(unit.weight)
            branches.append((unit, self.identity))
        whole, *points = (fuse_conv_bn_eval(*branch) for branch in branches)
        for point in points:
            whole.weight[:, :, 1:2, 1:2] += point.weight
            whole.bias += point.bias
        return nn.Sequential(whole, nn.SiLU())
