"""From a picture to the boxes that the segmenter is asked about."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from knotline.grading.types import Image, Scale
from knotline.models.boxes import SMALLEST_PRIOR_MM, STRIDES, Boxes, anchors, areas, at_least, overlaps
from knotline.models.crops import cut, halved, resampled

Scores = NDArray[np.floating]
Detect = Callable[[Image], Sequence[NDArray[np.float32]]]
"""A detector: a batch of pictures to each cell's distances and scores."""

SAME_DEFECT_OVERLAP = 0.5
MOST_INTERPOLATED = 1.4


def find_priors(
    detect: Detect, detector_scale: Scale, image: Image, scale: Scale, floor: float
) -> tuple[Boxes, Scores]:
    """Boxes in the picture's pixels, surest first, and each one's score for every kind."""
    picture, to_source = network_picture(image, scale, detector_scale)
    (distances,), (scores,) = detect(picture[None])

    sure = np.unique(np.flatnonzero(scores >= floor) // scores.shape[1])
    if not len(sure):
        return np.empty((0, 4)), scores[sure]
    cells = anchors(*picture.shape[:2])[sure]
    reach = distances[sure] * cells[:, 2:]
    boxes = np.hstack([cells[:, :2] - reach[:, :2], cells[:, :2] + reach[:, 2:]])
    boxes = (boxes * np.tile(to_source, 2)).clip(0, np.tile(image.shape[1::-1], 2))
    shown = areas(boxes) > 0
    boxes, scores = _voted(boxes[shown], scores[sure][shown])
    return at_least(boxes, SMALLEST_PRIOR_MM / scale.xy), scores


def network_picture(image: Image, scale: Scale, wanted: Scale) -> tuple[Image, NDArray[np.floating]]:
    """The picture at a network's scale, padded to whole cells, and source pixels for each of its own."""
    size_px = np.maximum(np.round(image.shape[1::-1] * scale.xy / wanted.xy), 1).astype(int)
    padded_px = -(-size_px // STRIDES[-1]) * STRIDES[-1]
    small, factor = halved(image, size_px)
    # Training only interpolates this far, and averaging is much slower.
    nearly_there = (small.shape[1::-1] < MOST_INTERPOLATED * size_px).all()
    picture = cv2.resize(small, size_px.tolist()) if nearly_there else resampled(small, *size_px.tolist())
    return cut(picture, np.array([0, 0, *padded_px])), factor * small.shape[1::-1] / size_px


def _voted(boxes: Boxes, scores: Scores) -> tuple[Boxes, Scores]:
    """One box for each cluster, whatever its kinds: the mean of the cells that agree with its surest."""
    best = scores.max(axis=1)
    waiting = np.argsort(-best, kind="stable")
    kept_boxes, kept_scores = [], []
    while len(waiting):
        overlap = overlaps(boxes[waiting[:1]], boxes[waiting])[0]
        same = overlap >= SAME_DEFECT_OVERLAP
        same[0] = True
        votes = (best[waiting] * overlap)[same] ** 2 + 1e-12
        kept_boxes.append(votes @ boxes[waiting[same]] / votes.sum())
        kept_scores.append(scores[waiting[same]].max(axis=0))
        waiting = waiting[~same]
    return np.reshape(kept_boxes, (-1, 4)), np.reshape(kept_scores, (-1, scores.shape[1]))
