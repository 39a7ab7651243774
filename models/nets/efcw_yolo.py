"""EFCW-YOLO (Qin et al., Forests 2025): YOLOv8n with ECA, Focal Modulation and C2fCIB.

Its fourth part, Wise-IoU v3, is in `models.training.detection_loss`. Only the abstract could be
read, so where each module sits is our choice.
"""

import torch
from torch import Tensor, nn

from models.nets.blocks import (
    C2f,
    Conv,
    EfficientChannelAttention,
    FocalModulation,
    compact_inverted_block,
    normalised,
)
from models.nets.detector import DecoupledHead, Detector


class EfcwYolo(Detector):
    def __init__(self, kinds: int, branch_kernel: int = 3) -> None:
        super().__init__()
        self.to_p3 = nn.Sequential(
            Conv(3, 16, 3, 2), Conv(16, 32, 3, 2), C2f(32, 32), Conv(32, 64, 3, 2), C2f(64, 64, 2)
        )
        self.to_p4 = nn.Sequential(Conv(64, 128, 3, 2), C2f(128, 128, 2))
        self.to_p5 = nn.Sequential(
            Conv(128, 256, 3, 2), C2f(256, 256, link=compact_inverted_block), FocalModulation(256)
        )
        self.upsample = nn.Upsample(scale_factor=2.0)
        self.top_down_p4 = C2f(256 + 128, 128)
        self.top_down_p3 = C2f(128 + 64, 64)
        self.shrink_p3 = Conv(64, 64, 3, 2)
        self.bottom_up_p4 = C2f(64 + 128, 128)
        self.shrink_p4 = Conv(128, 128, 3, 2)
        self.bottom_up_p5 = C2f(128 + 256, 256, link=compact_inverted_block)
        self.heads = nn.ModuleList(
            nn.Sequential(EfficientChannelAttention(width), DecoupledHead(width, kinds, branch_kernel))
            for width in (64, 128, 256)
        )

    def levels(self, pixels: Tensor) -> list[Tensor]:
        p3 = self.to_p3(normalised(pixels))
        p4 = self.to_p4(p3)
        p5 = self.to_p5(p4)
        p4 = self.top_down_p4(torch.cat([self.upsample(p5), p4], dim=1))
        p3 = self.top_down_p3(torch.cat([self.upsample(p4), p3], dim=1))
        p4 = self.bottom_up_p4(torch.cat([self.shrink_p3(p3), p4], dim=1))
        p5 = self.bottom_up_p5(torch.cat([self.shrink_p4(p4), p5], dim=1))
        return [head(level) for head, level in zip(self.heads, (p3, p4, p5), strict=True)]


class EfcwYoloSwift(EfcwYolo):
    """Made for 8-bit arithmetic, in which SiLU takes as long as the convolution before it."""

    def __init__(self, kinds: int) -> None:
        super().__init__(kinds, branch_kernel=1)
        for block in self.modules():
            if isinstance(block, Conv) and isinstance(block[-1], nn.SiLU):
                block[-1] = nn.ReLU()
