"""The area-attention R-CNN at a size that can be bundled, and that learns in minutes on a CPU.

It has the line's detector's backbone, and proposes boxes as a detector does: ten cells learn from each
defect, where most defects have no anchor that fits them well.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import nms, roi_align

from knotline.models.boxes import STRIDES
from knotline.models.nets.area_attention import attended_level
from knotline.models.nets.area_rcnn import MOST_DEFECTS, RcnnNetwork, padded
from knotline.models.nets.blocks import Conv, Residual, normalised
from knotline.models.nets.detector import DecoupledHead, cell_logits, expected_distances
from knotline.models.nets.efcw_yolo import EfcwYoloSwift
from knotline.models.priors import SAME_DEFECT_OVERLAP

WIDTH, FINE_WIDTH = 64, 32
BOX_CELLS, MASK_CELLS = 8, 16
MARGIN_SHARE = 0.25
PROPOSAL_FLOOR, SAME_PROPOSAL_OVERLAP = 0.003, 0.7


def _conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Module:
    return Conv(inputs, outputs, kernel, stride, activation=nn.ReLU)


def moved_sides(boxes: Tensor, shares: Tensor) -> Tensor:
    """Each side is moved by its share of the box's width or height."""
    return boxes + shares * (boxes[:, 2:] - boxes[:, :2]).repeat(1, 2)


def windows_round(boxes: Tensor) -> Tensor:
    """Room for a box's error, and for the wood round the defect."""
    return moved_sides(boxes, MARGIN_SHARE * boxes.new_tensor([-1, -1, 1, 1]))


def pooled(level: Tensor, stride: int, pictures: Tensor, windows: Tensor, cells: int) -> Tensor:
    """`pictures` holds each window's place in the batch."""
    regions = torch.cat([pictures[:, None].float(), windows], dim=1)
    return roi_align(level, regions, cells, 1 / stride, sampling_ratio=0, aligned=True)


class SmallAreaRcnn(RcnnNetwork):
    def __init__(self, kinds: int) -> None:
        super().__init__()
        detector = EfcwYoloSwift(kinds)
        self.backbone = nn.ModuleDict({name: getattr(detector, name) for name in ("to_p3", "to_p4", "to_p5")})
        self.attention = nn.ModuleList([attended_level(128, WIDTH, 4), attended_level(256, WIDTH, 1)])
        self.lateral = nn.ModuleList(_conv(inputs, WIDTH, 1) for inputs in (64, 128, 256))
        self.smooth = nn.ModuleList(_conv(WIDTH, WIDTH) for _ in STRIDES)
        self.rpn = nn.ModuleList(DecoupledHead(WIDTH, kinds, branch_kernel=1) for _ in STRIDES)
        self.box_head = nn.Sequential(
            _conv(FINE_WIDTH + WIDTH, WIDTH, 1),
            _conv(WIDTH, WIDTH),
            _conv(WIDTH, WIDTH, stride=2),
            nn.Flatten(),
            nn.Linear(WIDTH * (BOX_CELLS // 2) ** 2, 4 * WIDTH),
            nn.ReLU(),
        )
        self.side_shifts, self.overlap, self.kind = (nn.Linear(4 * WIDTH, size) for size in (4, 1, kinds))
        self.mask_entry = _conv(FINE_WIDTH + WIDTH + 3 * 4, WIDTH, 1)
        # It tells the mask head where in its window the box lies.
        self.mask_position = nn.Parameter(torch.zeros(1, WIDTH, MASK_CELLS, MASK_CELLS))
        self.mask_head = nn.Sequential(
            Residual(_conv(WIDTH, WIDTH), _conv(WIDTH, WIDTH)),
            _conv(WIDTH, FINE_WIDTH),
            nn.Conv2d(FINE_WIDTH, 4, 3, padding=1),
            nn.PixelShuffle(2),
        )

    def forward(self, pixels: Tensor) -> tuple[list[Tensor], Tensor, Tensor, Tensor]:
        """Maps to pool from, at strides 1, 4 and 8; the cells' (x, y, stride); their side and kind logits."""
        picture = normalised(pixels)
        stem = list(self.backbone["to_p3"].children())
        c2 = nn.Sequential(*stem[:3])(picture)
        c3 = nn.Sequential(*stem[3:])(c2)
        c4 = self.backbone["to_p4"](c3)
        c5 = self.backbone["to_p5"](c4)
        p5 = self.smooth[2](self.lateral[2](self.attention[1](c5)))
        p4 = self.smooth[1](self.lateral[1](self.attention[0](c4)) + _doubled(p5))
        p3 = self.smooth[0](self.lateral[0](c3) + _doubled(p4))
        levels = [head(level) for head, level in zip(self.rpn, (p3, p4, p5), strict=True)]
        cells = torch.cat([_cells(level, stride) for level, stride in zip(levels, STRIDES, strict=True)])
        # Pooling works on pixel positions, which 16 bits cannot hold.
        maps = [level.to(torch.float32).contiguous() for level in (picture, c2.detach(), p3)]
        return maps, cells, *cell_logits(levels)

    def judge(self, maps: list[Tensor], pictures: Tensor, proposals: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Better boxes, the logit of each one's overlap with a defect, and logits of that defect's kind."""
        features = self.box_head(_stacked(_features(maps, pictures, windows_round(proposals), BOX_CELLS)))
        boxes = moved_sides(proposals, 0.4 * (self.side_shifts(features).float() / 4).tanh())
        return boxes, self.overlap(features)[:, 0].float(), self.kind(features).float()

    def masks(self, maps: list[Tensor], pictures: Tensor, windows: Tensor) -> Tensor:
        """Logits over each window. The picture's own pixels give edges finer than any level's cells."""
        detail = functional.pixel_unshuffle(pooled(maps[0], 1, pictures, windows, 2 * MASK_CELLS), 2)
        features = self.mask_entry(_stacked([*_features(maps, pictures, windows, MASK_CELLS), detail]))
        return self.mask_head(features + self.mask_position.to(features.dtype))[:, 0].float()

    def serve(self, pixels: Tensor) -> tuple[Tensor, ...]:
        maps, cells, sides, kinds = self(pixels)
        boxes, first_scores = cell_boxes(cells, sides)[0], kinds[0].sigmoid()
        best = first_scores.amax(dim=1)
        # Proposals are not capped, so a crowded tile shows in the answer. The surest always goes on.
        likely = (best >= best.max().clamp(max=PROPOSAL_FLOOR)).nonzero()[:, 0]
        proposed = likely[nms(boxes[likely], best[likely], SAME_PROPOSAL_OVERLAP)]
        boxes, overlap, kinds = self.judge(maps, torch.zeros_like(proposed), boxes[proposed])
        first_scores = first_scores[proposed]
        shares = (first_scores / first_scores.sum(dim=1, keepdim=True) + kinds.softmax(dim=1)) / 2
        scores = ((best[proposed] * overlap.sigmoid())[:, None] * shares).sqrt()
        kept = nms(boxes, scores.amax(dim=1), SAME_DEFECT_OVERLAP)[:MOST_DEFECTS]
        windows = windows_round(boxes[kept])
        return padded(windows, scores[kept], self.masks(maps, torch.zeros_like(kept), windows))


def cell_boxes(cells: Tensor, side_logits: Tensor) -> Tensor:
    """The box that each cell proposes, at least a pixel each way."""
    reach = expected_distances(side_logits) * cells[:, 2:]
    low = cells[:, :2] - reach[..., :2]
    return torch.cat([low, torch.maximum(cells[:, :2] + reach[..., 2:], low + 1)], dim=-1)


def _cells(level: Tensor, stride: int) -> Tensor:
    """`models.boxes.anchors` for one level, in a form that follows the picture's size once exported."""
    ones = torch.ones_like(level[0, 0], dtype=torch.float32)
    return stride * torch.stack([ones.cumsum(1) - 0.5, ones.cumsum(0) - 0.5, ones], dim=-1).flatten(0, 1)


def _doubled(level: Tensor) -> Tensor:
    return functional.interpolate(level, scale_factor=2.0)


def _features(maps: list[Tensor], pictures: Tensor, windows: Tensor, cells: int) -> list[Tensor]:
    return [pooled(maps[1], 4, pictures, windows, cells), pooled(maps[2], 8, pictures, windows, cells)]


def _stacked(parts: list[Tensor]) -> Tensor:
    return torch.cat(parts, dim=1).contiguous(memory_format=torch.channels_last)
