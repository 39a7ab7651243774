"""Defect-Mask2Former: given a crop round one of the detector's boxes, names and outlines that defect."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
import timm
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional

from knotline.models.nets.agpe import AttentionGuidedPyramid
from knotline.models.nets.blocks import normalised
from knotline.models.nets.convnext_yolo import CONVNEXT
from knotline.models.nets.dbcc import BoundaryCalibration
from knotline.models.nets.deformable import resized
from knotline.models.nets.pixel_decoder import PixelDecoder
from knotline.models.nets.query_decoder import QueryDecoder
from knotline.models.nets.served import Network, drawn_knots


@dataclass(frozen=True)
class Size:
    crop_px: int
    batch: int
    backbone: str
    width: int
    heads: int
    points: int
    encoder_layers: int
    decoder_layers: int
    queries: int
    hidden: int
    boundary_width: int
    backbone_zoom: int = 1
    agpe: bool = True
    dbcc: bool = True
    backbone_options: dict[str, Any] = field(default_factory=dict)


LINE = Size(
    crop_px=64,
    batch=48,
    backbone="resnet18.a1_in1k",
    backbone_options={"out_indices": (1, 2, 3)},
    width=64,
    heads=4,
    points=2,
    encoder_layers=1,
    decoder_layers=3,
    queries=4,
    hidden=256,
    boundary_width=16,
)
TEACHER = replace(
    LINE,
    backbone=CONVNEXT,
    backbone_options={"out_indices": (0, 1, 2), "drop_path_rate": 0.2},
    backbone_zoom=2,
    width=128,
    hidden=512,
    boundary_width=32,
)
PAPER = Size(
    crop_px=640,
    batch=4,
    backbone="swin_tiny_patch4_window7_224.ms_in1k",
    backbone_options={"img_size": 640, "strict_img_size": False},
    width=256,
    heads=8,
    points=4,
    encoder_layers=6,
    decoder_layers=9,
    queries=100,
    hidden=2048,
    boundary_width=64,
)


class Answer(NamedTuple):
    query_kinds: Tensor
    query_masks: Tensor
    mask: Tensor
    boundary: Tensor | None

    def scores(self) -> Tensor:
        """Each kind's probability. One query claims the defect, so in doubt the queries share it out."""
        kinds = self.query_kinds[-1].softmax(dim=-1)[..., :-1].sum(dim=1)
        return kinds / kinds.sum(dim=1, keepdim=True).clamp(min=1)


class DefectMask2Former(Network):
    inputs, outputs = ("pixels", "priors", "mm_per_px"), ("scores", "mask")

    def __init__(self, kinds: int, size: Size, imagenet: bool = False) -> None:
        super().__init__()
        self.crop_px, self._zoom = size.crop_px, size.backbone_zoom
        backbone: Any = timm.create_model(
            size.backbone, pretrained=imagenet, features_only=True, **size.backbone_options
        )
        self.backbone, channels = backbone, backbone.feature_info.channels()
        self.scale_context = nn.Sequential(
            nn.Linear(2, size.width), nn.ReLU(), nn.Linear(size.width, size.width)
        )
        self.pixel_decoder = PixelDecoder(channels, size.width, size.heads, size.encoder_layers, size.points)
        self.agpe = AttentionGuidedPyramid(size.width, len(channels)) if size.agpe else None
        self.query_decoder = QueryDecoder(
            kinds, size.width, size.heads, size.decoder_layers, size.queries, size.hidden
        )
        self.dbcc = BoundaryCalibration(size.width, size.boundary_width) if size.dbcc else None

    def forward(self, pixels: Tensor, priors: Tensor, mm_per_px: Tensor) -> Answer:
        """`priors` are boxes in a crop that spans 0 to 1. Crops are stretched to fit, hence `mm_per_px`."""
        image = normalised(pixels)
        seen = normalised(pixels, rgb=True)
        if self._zoom > 1:
            seen = functional.interpolate(seen, scale_factor=self._zoom, mode="bilinear")
        levels = self.backbone(seen)
        if self.backbone.output_fmt == "NHWC":
            levels = [level.permute(0, 3, 1, 2) for level in levels]
        context = self.scale_context(mm_per_px.log() + 1)
        pyramid = self.pixel_decoder(levels, context)
        if self.agpe:
            pyramid = self.agpe(pyramid, priors)
        kinds, masks = self.query_decoder(pyramid, context)
        belief = kinds[-1].detach().softmax(dim=-1)[..., :-1].sum(dim=-1)[..., None, None] + 1e-4
        coarse = (masks[-1] * belief).sum(dim=1, keepdim=True) / belief.sum(dim=1, keepdim=True)
        if self.dbcc is None:
            return Answer(kinds, masks, resized(coarse, image).float(), None)
        return Answer(kinds, masks, *self.dbcc(image, pyramid[0], coarse))

    def serve(self, pixels: Tensor, priors: Tensor, mm_per_px: Tensor) -> tuple[Tensor, Tensor]:
        """Each kind's probability (batch, kinds) and mask logits (batch, rows, columns)."""
        answer = self(pixels, priors, mm_per_px)
        return answer.scores(), answer.mask[:, 0]

    def example_inputs(self) -> list[np.ndarray]:
        priors = np.array([[0.25, 0.25, 0.75, 0.75], [0.2, 0.3, 0.8, 0.7]], np.float32)
        mm_per_px = np.array([[0.3, 0.3], [0.2, 0.5]], np.float32)
        return [drawn_knots(2, self.crop_px, self.crop_px), priors, mm_per_px]

    def free_axes(self) -> list[dict[int, Any]]:
        return [{0: Dim.DYNAMIC}] * len(self.inputs)
