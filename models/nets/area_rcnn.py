"""The area-attention Mask R-CNN: torchvision's proposals and heads on an attended ResNet pyramid."""

from collections import OrderedDict
from typing import Any

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection import MaskRCNN
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.mask_rcnn import MaskRCNNHeads, MaskRCNNPredictor
from torchvision.ops import FeaturePyramidNetwork
from torchvision.ops.feature_pyramid_network import LastLevelMaxPool

from knotline.models.nets.area_attention import attended_level
from knotline.models.nets.blocks import normalised
from knotline.models.nets.served import Network, drawn_knots

WIDTH_BY_DEPTH = {18: 64, 34: 128, 50: 256, 101: 256}
"""The pyramid's width for each ResNet. The paper's is 50."""
AREAS = (None, None, 4, 1)
ANCHOR_SIDES_PX = (12, 24, 48, 96, 192)
# Rows over columns. The paper's 0.5, 1 and 2 hold no crack.
ANCHOR_SHAPES = (0.5, 1.2, 4.0, 12.0)
MOST_DEFECTS = 48


class RcnnNetwork(Network):
    """It serves boxes, scores by kind, and mask logits over each box: surest first, then zeros."""

    outputs, ranked = ("boxes", "scores", "masks"), True

    def example_inputs(self) -> list[np.ndarray]:
        # Without speckle many boxes would tie, and runtimes may put those in any order.
        return [drawn_knots(1, 224, 416) + np.random.default_rng(0).integers(0, 8, (224, 416, 1), np.uint8)]

    def free_axes(self) -> list[dict[int, Any]]:
        return [{1: "rows", 2: "columns"}]


def padded(*parts: Tensor) -> tuple[Tensor, ...]:
    """One picture's defects as a batch of one, with `MOST_DEFECTS` rows."""
    return tuple(
        torch.cat([part, torch.zeros(MOST_DEFECTS, *map(int, part.shape[1:]))])[None, :MOST_DEFECTS]
        for part in parts
    )


class AreaRcnn(RcnnNetwork):
    def __init__(self, kinds: int, depth: int, imagenet: bool = False) -> None:
        super().__init__()
        self.kinds, width = kinds, WIDTH_BY_DEPTH[depth]
        backbone: Any = timm.create_model(
            f"resnet{depth}.a1_in1k", pretrained=imagenet, features_only=True, out_indices=(1, 2, 3, 4)
        )
        self.backbone, channels = backbone, backbone.feature_info.channels()
        self.attention = nn.ModuleList(
            attended_level(inputs, min(inputs // 4, width), areas)
            for inputs, areas in zip(channels, AREAS, strict=True)
        )
        self.fpn = FeaturePyramidNetwork(channels, width, LastLevelMaxPool())
        self.fpn.out_channels = width
        stock = MaskRCNN(
            self.fpn,
            rpn_anchor_generator=AnchorGenerator(
                tuple((side,) for side in ANCHOR_SIDES_PX), (ANCHOR_SHAPES,) * len(ANCHOR_SIDES_PX)
            ),
            # A tile is a tenth of the pictures that torchvision's counts are meant for.
            rpn_pre_nms_top_n_train=200,
            rpn_pre_nms_top_n_test=200,
            rpn_post_nms_top_n_train=200,
            rpn_post_nms_top_n_test=150,
            rpn_batch_size_per_image=128,
            box_batch_size_per_image=48,
            box_score_thresh=0.02,
            box_detections_per_img=MOST_DEFECTS,
            box_head=TwoMLPHead(width * 7 * 7, 4 * width),
            box_predictor=FastRCNNPredictor(4 * width, kinds + 1),
            mask_head=MaskRCNNHeads(width, (width,) * 4, 1),
            mask_predictor=MaskRCNNPredictor(width, width, kinds + 1),
        )
        # Its resizing is left out: tiles come at the scale that the network works in.
        self.rpn, self.roi_heads = stock.rpn, stock.roi_heads

    def pyramid(self, pixels: Tensor) -> dict[str, Tensor]:
        levels = self.backbone(normalised(pixels, rgb=True))
        attended = (attend(level) for attend, level in zip(self.attention, levels, strict=True))
        return self.fpn(OrderedDict((str(index), level) for index, level in enumerate(attended)))

    def forward(
        self, pixels: Tensor, pyramid: dict[str, Tensor], truth: list[dict[str, Tensor]] | None = None
    ) -> tuple[list[dict[str, Tensor]], dict[str, Tensor]]:
        """Each picture's defects, or in training the losses. Labels count from one."""
        sizes = [tuple(pixels.shape[1:3])] * len(pixels)
        proposals, proposal_losses = self.rpn(ImageList(pixels.permute(0, 3, 1, 2), sizes), pyramid, truth)
        found, losses = self.roi_heads(pyramid, proposals, sizes, truth)
        return found, proposal_losses | losses

    def serve(self, pixels: Tensor) -> tuple[Tensor, ...]:
        (found,), _ = self(pixels, self.pyramid(pixels))
        scores = functional.one_hot(found["labels"], self.kinds + 1)[:, 1:] * found["scores"][:, None]
        inside = found["masks"][:, 0].clamp(1e-4, 1 - 1e-4)
        return padded(found["boxes"], scores, (inside / (1 - inside)).log())
