"""The cascade: the detector points at defects, and the segmenter confirms, names and outlines each."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from knotline.grading.measured_face import is_knot
from knotline.grading.types import Image, Scale
from knotline.models.boxes import Boxes
from knotline.models.crops import segmenter_inputs, window_round
from knotline.models.face_tiles import FaceTile
from knotline.models.folder import CascadeManifest, ModelFolder
from knotline.models.priors import Scores, find_priors
from knotline.models.runtimes import Shapes
from knotline.models.scan import Candidate, Finder
from knotline.models.tiles import tile_shapes

CROPS_AT_ONCE = 8


def final_scores(detector: Scores, segmenter: Scores) -> Scores:
    """Both networks must believe in a defect; then they share that belief out among the kinds."""
    belief = np.sqrt(detector.max(axis=1) * segmenter.sum(axis=1))
    shares = sum(scores / (scores.sum(axis=1, keepdims=True) + 1e-9) for scores in (detector, segmenter)) / 2
    return belief[:, None] * np.sqrt(shares)


def shapes_in_use(manifest: CascadeManifest) -> dict[str, Shapes]:
    crops = (CROPS_AT_ONCE, manifest.segmenter.crop_px, manifest.segmenter.crop_px, 3)
    return {"detector": tile_shapes(manifest.detector), "segmenter": Shapes(crops, crops, crops)}


@dataclass(frozen=True)
class Crop(Candidate):
    pixels: Image
    prior: Boxes


class Cascade(Finder[Crop]):
    candidates_at_once = CROPS_AT_ONCE

    def __init__(
        self, folder: Path | None = None, *, min_score: float | None = None, runtime: str = "auto"
    ) -> None:
        opened = ModelFolder.open(folder, CascadeManifest)
        self.manifest = opened.manifest
        super().__init__(opened, self.manifest.detector, shapes_in_use(self.manifest), min_score, runtime)
        self._prior_floor = max(min(self.manifest.thresholds.prior, *self.min_scores.values()), 0.005)
        self._knots = np.array([is_knot(kind) for kind in self.kinds])

    def priors(self, tile: FaceTile, scale: Scale) -> tuple[Boxes, Scores]:
        detect, small = self.runners["detector"], tile.small_picture(scale)
        boxes, scores = find_priors(detect, self.tile_scale, *small, self._prior_floor)
        return boxes * np.tile(tile.factor, 2), scores

    def candidates(self, tile: FaceTile, scale: Scale) -> list[Crop]:
        boxes, scores = self.priors(tile, scale)
        own, crops = tile.owns(boxes, scale) & self._can_count(scores), []
        for box, box_scores in zip(boxes[own], scores[own], strict=True):
            pixels, prior, mm_per_px = segmenter_inputs(
                tile.image, scale, box, self.manifest.segmenter.crop_px
            )
            window = window_round(box, scale)
            pixels, corner_mm = (
                tile.relit(pixels, window),
                tile.place.bounds_mm[:2] + window[:2] * scale.xy,
            )
            crops.append(Crop(tile.place, corner_mm, mm_per_px, box_scores, pixels, prior))
        return crops

    def _can_count(self, scores: Scores) -> NDArray[np.bool_]:
        """A faint stripe may link two sure ones. A knot too faint to be reported is of no use."""
        reportable = np.sqrt(scores.max(axis=1)) >= min(self.min_scores.values())
        return reportable | ~self._knots[scores.argmax(axis=1)]

    def judged(self, candidates: Sequence[Crop]) -> tuple[Sequence[Scores], Sequence[Image]]:
        # Every batch is a full one, so that a runtime has one shape to be fast at and to prove.
        batch = [*candidates, *[candidates[0]] * (CROPS_AT_ONCE - len(candidates))]
        inputs = zip(*((crop.pixels, crop.prior, crop.mm_per_px) for crop in batch), strict=True)
        scores, masks = (
            part[: len(candidates)] for part in self.runners["segmenter"](*map(np.stack, inputs))
        )
        return list(final_scores(np.stack([crop.scores for crop in candidates]), scores)), list(masks)
