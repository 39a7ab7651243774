"""Building blocks that the networks share."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

IMAGENET_MEAN_BGR = (103.5, 116.3, 123.7)
IMAGENET_SPREAD = 57.6


def normalised(pixels: Tensor, rgb: bool = False) -> Tensor:
    """8-bit pictures, as OpenCV lays them out, to centred channels-first floats."""
    # Channels first from the start: arithmetic along a last axis of three is slow.
    floats = pixels.permute(0, 3, 1, 2).float()
    centred = floats - floats.new_tensor(IMAGENET_MEAN_BGR)[:, None, None]
    # Reordered before the last step, or OpenVINO would not take the first convolution in 8 bits.
    return (centred[:, [2, 1, 0]] if rgb else centred) / IMAGENET_SPREAD


class Conv(nn.Sequential):
    """Convolution, batch normalisation and activation."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        groups: int = 1,
        activation: type[nn.Module] = nn.SiLU,
    ) -> None:
        super().__init__(
            nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
            nn.BatchNorm2d(outputs, momentum=0.03),
            activation(),
        )


class Residual(nn.Sequential):
    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


def bottleneck(width: int) -> nn.Module:
    return Residual(Conv(width, width, 3), Conv(width, width, 3))


def compact_inverted_block(width: int) -> nn.Module:
    """CIB: cheap depthwise mixing in space round a pointwise expansion."""
    wide = 2 * width
    return Residual(
        Conv(width, width, 3, groups=width),
        Conv(width, wide),
        Conv(wide, wide, 3, groups=wide),
        Conv(wide, width),
        Conv(width, width, 3, groups=width),
    )


class C2f(nn.Module):
    """A cross-stage block: half the channels go through a chain, and every link's output is kept."""

    def __init__(
        self, inputs: int, outputs: int, depth: int = 1, link: Callable[[int], nn.Module] = bottleneck
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.enter = Conv(inputs, outputs)
        self.chain = nn.ModuleList(link(half) for _ in range(depth))
        self.leave = Conv((2 + depth) * half, outputs)

    def forward(self, features: Tensor) -> Tensor:
        return self.leave(_with_links(self.enter(features).chunk(2, dim=1), self.chain))

    def fused(self) -> nn.Module:
        return _UnsplitC2f(self)


class _UnsplitC2f(nn.Module):
    """Makes each half with a convolution of its own. In 8 bits, splitting takes as long as convolving."""

    def __init__(self, block: C2f) -> None:
        super().__init__()
        layers: list[Any] = list(block.enter)
        whole, activation = fuse_conv_bn_eval(*layers[:2]), layers[2]
        self.halves, self.chain, self.leave = nn.ModuleList(), block.chain, block.leave
        for weight, bias in zip(whole.weight.chunk(2), whole.bias.chunk(2), strict=True):
            half = nn.Conv2d(whole.in_channels, len(bias), 1)
            half.load_state_dict({"weight": weight, "bias": bias})
            self.halves.append(nn.Sequential(half, activation))

    def forward(self, features: Tensor) -> Tensor:
        return self.leave(_with_links([half(features) for half in self.halves], self.chain))


def _with_links(halves: Sequence[Tensor], chain: nn.ModuleList) -> Tensor:
    kept = [*halves]
    for link in chain:
        kept.append(link(kept[-1]))
    return torch.cat(kept, dim=1)


class EfficientChannelAttention(nn.Module):
    """ECA: each channel is weighted by a 1-D convolution over its neighbours' means."""

    def __init__(self, width: int) -> None:
        super().__init__()
        kernel = int((math.log2(width) + 1) / 2) | 1
        self.neighbours = nn.Conv1d(1, 1, kernel, padding=kernel // 2, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        weights = self.neighbours(features.mean(dim=(2, 3))[:, None]).sigmoid()
        return features * weights[:, 0, :, None, None]


class FocalModulation(nn.Module):
    """Gathers context over growing ranges, gates it per position, and multiplies a query by it."""

    def __init__(self, width: int, kernels: tuple[int, ...] = (3, 5)) -> None:
        super().__init__()
        self.parts = [width, width, len(kernels) + 1]
        self.project = nn.Conv2d(width, sum(self.parts), 1)
        self.ranges = nn.ModuleList(
            nn.Sequential(nn.Conv2d(width, width, k, padding=k // 2, groups=width, bias=False), nn.GELU())
            for k in kernels
        )
        self.modulator = nn.Conv2d(width, width, 1)
        self.leave = Conv(width, width, activation=nn.Identity)

    def forward(self, features: Tensor) -> Tensor:
        query, context, gates = self.project(features).split(self.parts, dim=1)
        gathered = []
        for level, widen in enumerate(self.ranges):
            context = widen(context)
            gathered.append(context * gates[:, level : level + 1])
        whole = nn.functional.gelu(context.mean(dim=(2, 3), keepdim=True)) * gates[:, -1:]
        return features + self.leave(query * self.modulator(sum(gathered, whole)))
