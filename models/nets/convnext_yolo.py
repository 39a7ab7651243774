"""A detector on ConvNeXt-T. It is too slow for the line, and is there to teach the small ones."""

from typing import Any

import timm
from torch import Tensor, nn

from knotline.models.nets.blocks import C2f, Conv, normalised
from knotline.models.nets.detector import DecoupledHead, Detector

CONVNEXT = "convnext_tiny.in12k_ft_in1k"


class ConvNextYolo(Detector):
    def __init__(self, kinds: int, imagenet: bool = False) -> None:
        super().__init__()
        backbone: Any = timm.create_model(
            CONVNEXT, pretrained=imagenet, features_only=True, drop_path_rate=0.2
        )
        self.backbone, (p2, p3, p4, p5) = backbone, backbone.feature_info.channels()
        self.norms = nn.ModuleList(nn.BatchNorm2d(width) for width in (p2, p3, p4, p5))
        self.detail = Conv(p2, p3, 3, 2)  # cracks are thinner than the coarser levels' cells
        self.top_down_p4, self.top_down_p3 = C2f(p5 + p4, 256, 2), C2f(256 + p3, 192, 2)
        self.shrink_p3, self.bottom_up_p4 = Conv(192, 192, 3, 2), C2f(192 + 256, 256, 2)
        self.shrink_p4, self.bottom_up_p5 = Conv(256, 256, 3, 2), C2f(256 + p5, 384, 2)
        self.heads = nn.ModuleList(DecoupledHead(width, kinds, width=128) for width in (192, 256, 384))

    def pyramid(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        levels = self.backbone(normalised(pixels, rgb=True))
        p2, p3, p4, p5 = (norm(level) for norm, level in zip(self.norms, levels, strict=True))
        return p3 + self.detail(p2), p4, p5
