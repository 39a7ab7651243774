"""The area-attention Mask R-CNN as a defect finder: QA's second opinion, too slow for the line."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from knotline.grading.types import Image, Scale
from knotline.models.face_tiles import FaceTile
from knotline.models.folder import ModelError, ModelFolder, RcnnManifest
from knotline.models.priors import Scores, network_picture
from knotline.models.scan import Candidate, Finder
from knotline.models.tiles import tile_shapes


@dataclass(frozen=True)
class Masked(Candidate):
    logits: Image


class Rcnn(Finder[Masked]):
    def __init__(self, folder: Path | None, *, min_score: float | None = None, runtime: str = "auto") -> None:
        opened = ModelFolder.open(folder, RcnnManifest)
        self.manifest = opened.manifest
        super().__init__(
            opened, self.manifest.rcnn, {"rcnn": tile_shapes(self.manifest.rcnn)}, min_score, runtime
        )

    def candidates(self, tile: FaceTile, scale: Scale) -> list[Masked]:
        picture, to_source = network_picture(*tile.small_picture(scale), self.tile_scale)
        (boxes,), (scores,), (masks,) = self.runners["rcnn"](picture[None])
        # The answer has a fixed length, surest first. If its last row counts, others may have been left out.
        if scores[-1].max() >= min(self.thresholds.values()):
            raise ModelError(
                f"a stretch of the board has {len(boxes)} defects or more: too many for the R-CNN"
            )
        boxes = boxes * np.tile(to_source * tile.factor, 2)
        kept = tile.owns(boxes, scale) & (scores.max(axis=1) > 0)
        corners_mm, sizes_mm = boxes[:, :2] * scale.xy, (boxes[:, 2:] - boxes[:, :2]) * scale.xy
        return [
            Masked(tile.place, tile.place.bounds_mm[:2] + corner, size / mask.shape[::-1], box_scores, mask)
            for corner, size, box_scores, mask in zip(
                corners_mm[kept], sizes_mm[kept], scores[kept], masks[kept], strict=True
            )
        ]

    def judged(self, candidates: Sequence[Masked]) -> tuple[Sequence[Scores], Sequence[Image]]:
        return [one.scores for one in candidates], [one.logits for one in candidates]
