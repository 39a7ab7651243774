"""Box geometry for training and serving. A box is (x0, y0, x1, y1)."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Boxes = NDArray[np.floating]

STRIDES = (8, 16, 32)
# The detector only has to point at a small defect; the segmenter finds its size.
SMALLEST_PRIOR_MM = 3.0


@lru_cache(maxsize=64)
def anchors(height_px: int, width_px: int) -> NDArray[np.float32]:
    """Rows of (x, y, stride): the centre of every cell that a detector predicts from."""
    levels = []
    for stride in STRIDES:
        y, x = np.mgrid[stride / 2 : height_px : stride, stride / 2 : width_px : stride]
        levels.append(np.stack([x.ravel(), y.ravel(), np.full(x.size, stride)], axis=1))
    return np.concatenate(levels).astype(np.float32)


def areas(boxes: Boxes) -> Boxes:
    return (boxes[..., 2:] - boxes[..., :2]).clip(0).prod(axis=-1)


def intersections(first: Boxes, second: Boxes) -> Boxes:
    """The area that each box of `first` (rows) shares with each of `second` (columns)."""
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    return (high - low).clip(0).prod(axis=2)


def overlaps(first: Boxes, second: Boxes) -> Boxes:
    """Intersection over union of each box of `first` with each of `second`."""
    shared = intersections(first, second)
    return shared / np.maximum(areas(first)[:, None] + areas(second) - shared, 1e-9)


def at_least(boxes: Boxes, size: Boxes | float) -> Boxes:
    """The boxes, grown about their centres where they are smaller than `size`."""
    centre = (boxes[..., :2] + boxes[..., 2:]) / 2
    half = np.maximum(boxes[..., 2:] - boxes[..., :2], size) / 2
    return np.concatenate([centre - half, centre + half], axis=-1)
