"""From the segmenter's logits to an outline finer than its pixels."""

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from knotline.grading.types import Points
from knotline.models.boxes import Boxes

SPECK_MM2 = 0.1
FRAGMENT_SHARE = 0.15
THREE_BY_THREE = np.ones((3, 3), np.uint8)
FAR_OUTSIDE = -8.0


def level_lines(logits: NDArray[np.float32]) -> list[Points]:
    """The outer lines on which the logits cross zero, as marching squares would give them."""
    padded = cv2.copyMakeBorder(logits, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=FAR_OUTSIDE)
    # On a lattice of half pixels, the grown mask's border runs between inside and outside pixels.
    lattice = np.zeros((2 * padded.shape[0], 2 * padded.shape[1]), np.uint8)
    lattice[::2, ::2] = padded > 0
    borders, _ = cv2.findContours(
        cv2.dilate(lattice, THREE_BY_THREE), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )
    lines = []
    for border in borders:
        points = border.reshape(-1, 2)
        between = points[points.sum(axis=1) % 2 == 1]
        first, second = between // 2, (between + 1) // 2
        before, after = padded[first[:, 1], first[:, 0]], padded[second[:, 1], second[:, 0]]
        lines.append(first + (second - first) * (before / (before - after))[:, None] - 0.5)
    return lines


def bridged(parts: list[shapely.Polygon], bridge_mm: float = 0.3) -> shapely.Polygon:
    """One outline round all the parts, with a thin bridge over any gap."""
    whole, *rest = sorted(shapely.get_parts(shapely.union_all(parts)), key=lambda part: part.bounds[1])
    for part in rest:
        gap = shapely.shortest_line(whole, part).buffer(bridge_mm / 2, quad_segs=1)
        whole = shapely.union_all([whole, gap, part])
    return shapely.Polygon(whole.exterior)


def outline_mm(
    logits: NDArray[np.float32], corner_mm: Boxes, mm_per_px: Boxes, bounds_mm: Boxes, stripe: bool
) -> shapely.Polygon | None:
    """DBCC's closing and speck filter, then the part inside the picture. A broken stripe is joined up."""
    closed = cv2.morphologyEx(logits, cv2.MORPH_CLOSE, THREE_BY_THREE).astype(np.float32, copy=False)
    # Whether there is a defect is the score's to say: a faint mask still gives its likeliest pixels.
    closed -= np.minimum(0, closed.max() - 1)
    tolerance_mm = 0.03 * mm_per_px.min()
    parts = []
    for line in level_lines(closed):
        points = corner_mm + line * mm_per_px
        shape = shapely.simplify(shapely.polygons(points), tolerance_mm, preserve_topology=False)
        if (points < bounds_mm[:2]).any() or (points > bounds_mm[2:]).any() or shape.geom_type != "Polygon":
            parts += list(shapely.get_parts(shapely.make_valid(shape) & shapely.box(*bounds_mm)))
        else:
            parts.append(shape)
    parts = [part for part in parts if part.area >= SPECK_MM2]
    if not parts:
        return None
    largest = max(parts, key=lambda part: part.area)
    if not stripe or len(parts) == 1:
        return largest
    return bridged([part for part in parts if part.area >= FRAGMENT_SHARE * largest.area])
