"""The cascade: the detector points at defects, and the segmenter confirms, names and outlines each."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import shapely

from grading.board import is_knot
from grading.types import Detection, Image, Scale
from models.boxes import Boxes
from models.crops import segmenter_inputs, window_round
from models.folder import ModelFolder
from models.merging import LINK_SHARE_OF_THRESHOLD, Sighting, merged
from models.outlines import outline_mm
from models.priors import Scores, find_priors
from models.runtimes.choice import choose
from models.tiles import OVERLAP_MM, Tile, Tiler

BOXES_AT_ONCE = 4
CROPS_AT_ONCE = 2 * BOXES_AT_ONCE
SEAM_MM = 2.0
# The networks are too small to share well among cores, so each core takes a tile of its own.
_WORKERS = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "tile")


def final_scores(detector: Scores, segmenter: Scores) -> Scores:
    """Both networks must believe in a defect; then they share that belief out among the kinds."""
    belief = np.sqrt(detector.max(axis=1) * segmenter.sum(axis=1))
    shares = sum(scores / (scores.sum(axis=1, keepdims=True) + 1e-9) for scores in (detector, segmenter)) / 2
    return belief[:, None] * np.sqrt(shares)


class Cascade:
    """Any thread may use it, each with scans of its own."""

    def __init__(
        self, folder: Path | None = None, *, min_score: float | None = None, runtime: str = "auto"
    ) -> None:
        opened = ModelFolder.open(folder)
        self.manifest, self.model_hash, self.kinds = (
            opened.manifest,
            opened.hash,
            tuple(opened.manifest.kinds),
        )
        choice = choose(runtime, opened, CROPS_AT_ONCE)
        self.runtime, self.passed_over = choice.runtime, choice.passed_over
        self._detect, self._segment = choice.detect, choice.segment
        thresholds = self.manifest.thresholds
        self.min_scores = thresholds.report if min_score is None else dict.fromkeys(self.kinds, min_score)
        self._prior_floor = max(min(thresholds.prior, *self.min_scores.values()), 0.005)
        self._outline_floor = min(
            *self.min_scores.values(), LINK_SHARE_OF_THRESHOLD * min(thresholds.report.values())
        )

    def scan(self, scale: Scale) -> "Scan":
        return Scan(self, scale)

    def priors(self, tile: Tile, scale: Scale) -> tuple[Boxes, Scores]:
        detector_scale = Scale(*self.manifest.detector.mm_per_px)
        return find_priors(self._detect, detector_scale, tile.image, scale, self._prior_floor)

    def sightings(self, tile: Tile, scale: Scale) -> Iterator[Sighting]:
        boxes, scores = self.priors(tile, scale)
        # What lies wholly in the outer half of an overlap is the next tile's, which sees round it.
        reach_px = OVERLAP_MM / 2 / scale.y
        own = (tile.first | (boxes[:, 3] >= reach_px)) & (
            tile.last | (boxes[:, 1] <= len(tile.image) - reach_px)
        )
        boxes, scores = boxes[own], scores[own]
        for start in range(0, len(boxes), BOXES_AT_ONCE):
            batch = slice(start, start + BOXES_AT_ONCE)
            yield from self._outlined(tile, scale, boxes[batch], scores[batch])

    def _segment_both_ways(self, crops: Image, priors: Boxes, scales: Boxes) -> tuple[Scores, Image]:
        """The mean over each crop and its half turn: steadier edges, whichever end of the board leads."""
        turned = crops[:, ::-1, ::-1], 1 - priors[:, [2, 3, 0, 1]], scales
        scores, masks = self._segment(*map(np.concatenate, zip((crops, priors, scales), turned, strict=True)))
        count = len(crops)
        return (scores[:count] + scores[count:]) / 2, (masks[:count] + masks[count:, ::-1, ::-1]) / 2

    def _outlined(
        self, tile: Tile, scale: Scale, boxes: Boxes, detector_scores: Scores
    ) -> Iterator[Sighting]:
        crop_px = self.manifest.segmenter.crop_px
        inputs = [segmenter_inputs(tile.image, scale, box, crop_px) for box in boxes]
        crops, priors, crop_scales = map(np.stack, zip(*inputs, strict=True))
        segmenter_scores, masks = self._segment_both_ways(crops, priors, crop_scales)
        all_scores = final_scores(detector_scores, segmenter_scores)

        corner_mm = np.array([tile.left_px, tile.top_px]) * scale.xy
        far_mm = corner_mm + tile.image.shape[1::-1] * scale.xy
        picture = shapely.box(*corner_mm, *far_mm)
        for box, scores, mask, crop_scale in zip(boxes, all_scores, masks, crop_scales, strict=True):
            if scores.max() < self._outline_floor:
                continue
            kind = self.kinds[scores.argmax()]
            crop_corner_mm = corner_mm + window_round(box, scale)[:2] * scale.xy
            if shape := outline_mm(mask, crop_corner_mm, crop_scale, picture, stripe=not is_knot(kind)):
                _, top, _, bottom = shape.bounds
                cut = (not tile.first and top < corner_mm[1] + SEAM_MM) or (
                    not tile.last and bottom > far_mm[1] - SEAM_MM
                )
                yield Sighting(kind, float(scores.max()), shape, tile.top_px, cut)


class Scan:
    """One board, inspected as its rows arrive. Fed arrays must not be overwritten."""

    def __init__(self, cascade: Cascade, scale: Scale) -> None:
        self._cascade, self._scale = cascade, scale
        detector = cascade.manifest.detector
        self._tiler = Tiler(scale, detector.tile_rows_px * detector.mm_per_px[1])
        self._sightings: list[Sighting] = []

    def feed(self, rows: Image) -> None:
        self._look_at(self._tiler.feed(rows))

    def finish(self) -> list[Detection]:
        """Every defect once, from head to tail, in the pixels that were fed."""
        self._look_at(self._tiler.finish())
        defects = merged(self._sightings, self._cascade.manifest.thresholds.report)
        return [
            Detection(
                defect.kind,
                defect.score,
                shapely.get_coordinates(defect.shape_mm.exterior)[:-1] / self._scale.xy,
            )
            for defect in sorted(defects, key=lambda defect: defect.shape_mm.bounds[1])
            if defect.score >= self._cascade.min_scores[defect.kind]
        ]

    def _look_at(self, tiles: Iterator[Tile]) -> None:
        for sightings in _WORKERS.map(lambda tile: list(self._cascade.sightings(tile, self._scale)), tiles):
            self._sightings += sightings
