"""A tile made ready for a defect finder: cut down to the face, under one lamp, on a dark belt."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knotline.grading.surface import Surface, SurfaceMap
from knotline.grading.types import Image, Scale
from knotline.models.crops import Window
from knotline.models.surface.lighting import Lighting
from knotline.models.tiles import Tile

BELT_MARGIN_MM = 8.0


@dataclass(frozen=True)
class FaceTile(Tile):
    small: Image
    """The same pixels, halved as often as the finder's scale allows."""
    factor: NDArray[np.int64]
    lighting: Lighting
    left_px: int
    """Where it begins in the whole tile, which `lighting` covers."""

    @classmethod
    def of(
        cls,
        tile: Tile,
        scale: Scale,
        small: tuple[Image, NDArray[np.int64]],
        surface: SurfaceMap,
        lighting: Lighting,
    ) -> Self | None:
        """None if it shows only background."""
        columns = np.flatnonzero(surface.shares[Surface.BACKGROUND].min(axis=0) < 128)
        if not len(columns):
            return None
        image, factor = small
        margin_px = BELT_MARGIN_MM / scale.x * np.array([-1, 1])
        span = (np.array([columns[0], columns[-1] + 1]) * surface.cell_px[0] + margin_px) / factor[0]
        first, last = span.round().astype(int).clip(0, image.shape[1]).tolist()
        left_px, right_px = first * int(factor[0]), last * int(factor[0])
        bounds_mm = tile.place.bounds_mm.copy()
        bounds_mm[::2] = left_px * scale.x, right_px * scale.x
        place = replace(tile.place, bounds_mm=bounds_mm)
        face = tile.image.within(slice(None), slice(left_px, right_px))
        return cls(face, place, image[:, first:last], factor, lighting, left_px)

    def small_picture(self, scale: Scale) -> tuple[Image, Scale]:
        window = np.array([0, 0, *self.small.shape[1::-1] * self.factor])
        return self.relit(self.small, window), Scale(*(scale.xy * self.factor).tolist())

    def relit(self, pixels: Image, window_px: Window) -> Image:
        """`pixels` show that window of this tile, at any size."""
        return self.lighting.applied(pixels, window_px + np.array([self.left_px, 0] * 2))
