"""Cuts a stream of rows into overlapping tiles."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knotline.grading.types import Image, Scale
from knotline.models.bands import Bands
from knotline.models.boxes import STRIDES, Boxes
from knotline.models.folder import DetectorEntry
from knotline.models.runtimes import Shapes

# Nearly every knot is shorter than this, and so lies whole in some tile.
OVERLAP_MM = 40.0
SEAM_MM = 2.0
# TensorRT must be told its largest picture beforehand. This is wider than any that inspection accepts.
WIDEST_PICTURE_MM, USUAL_PICTURE_MM = 3200, 170


@dataclass(frozen=True)
class Place:
    """Where a tile lies on its board."""

    top_px: int
    bounds_mm: Boxes
    first: bool
    last: bool

    def cuts(self, bounds_mm: tuple[float, ...]) -> bool:
        """Whether something reaches a seam, so that the tile may show only a part."""
        return (not self.first and bounds_mm[1] < self.bounds_mm[1] + SEAM_MM) or (
            not self.last and bounds_mm[3] > self.bounds_mm[3] - SEAM_MM
        )


@dataclass(frozen=True)
class Tile:
    image: Bands
    place: Place

    def owns(self, boxes_px: Boxes, scale: Scale) -> NDArray[np.bool_]:
        """What lies wholly in the outer half of an overlap is the next tile's, which sees round it."""
        reach_px = OVERLAP_MM / 2 / scale.y
        return (self.place.first | (boxes_px[:, 3] >= reach_px)) & (
            self.place.last | (boxes_px[:, 1] <= len(self.image) - reach_px)
        )


class Tiler:
    """Holds one tile's rows at most, however long the board."""

    def __init__(self, scale: Scale, length_mm: float) -> None:
        self._scale = scale
        self._rows = max(round(length_mm / scale.y), 1)
        self.step_px = max(self._rows - round(OVERLAP_MM / scale.y), 1)
        self._held = Bands(())
        self._top_px = 0

    def feed(self, rows: Image) -> Iterator[Tile]:
        self._held = Bands((*self._held.parts, rows))
        # One row more than a tile shows that the tile is not the last.
        while len(self._held) > self._rows:
            yield self._tile(self._held.within(slice(self._rows)), last=False)
            self._held = self._held.within(slice(self.step_px, None))
            self._top_px += self.step_px

    def finish(self) -> Iterator[Tile]:
        held, self._held = self._held, Bands(())
        if len(held):
            yield self._tile(held, last=True)

    def _tile(self, image: Bands, last: bool) -> Tile:
        corner_px = np.array([0, self._top_px])
        bounds_mm = (np.stack([corner_px, corner_px + image.shape[1::-1]]) * self._scale.xy).ravel()
        return Tile(image, Place(self._top_px, bounds_mm, self._top_px == 0, last))


def tile_shapes(detector: DetectorEntry) -> Shapes:
    return picture_shapes(detector.mm_per_px[0], detector.tile_rows_px)


def picture_shapes(across_mm_per_px: float, rows: int) -> Shapes:
    step = STRIDES[-1]

    def picture(rows: float, width_mm: float) -> tuple[int, ...]:
        sides = np.ceil(np.array([rows, width_mm / across_mm_per_px]) / step) * step
        return (1, *map(int, sides), 3)

    # A tile is cut on the source's whole rows, so it can come out a little longer than planned.
    return Shapes(
        (1, step, step, 3), picture(rows, USUAL_PICTURE_MM), picture(rows + step, WIDEST_PICTURE_MM)
    )
