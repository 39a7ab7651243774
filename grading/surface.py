"""What each part of a picture can be: the surface map's answers, and the renderer's truth for it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

import cv2
import numpy as np

from knotline.grading.types import Detection, Image, Points


class Surface(IntEnum):
    BACKGROUND = 0
    WOOD = 1
    """Sound, or with a defect that is the cascade's to name, such as resin or stain."""
    WANE = 2
    DECAY = 3
    GAP = 4
    """An open crack, split or break."""
    HOLE = 5
    KNOT = 6
    MARK = 7
    """Ink or crayon through which the wood still shows."""
    UNREADABLE = 8
    JOINT = 9
    """The line where two boards touch."""
    END_GRAIN = 10
    """A question of its own. The answers above share one probability, and take the picture for a face."""


def either(*surfaces: Surface) -> int:
    """A bit for each. The truth about a pixel is the set of answers that are right for it."""
    return sum(1 << surface for surface in set(surfaces))


ANY_FACE_SURFACE = (1 << Surface.END_GRAIN) - 1
SURFACE_OF_KIND = {
    "live_knot": Surface.KNOT,
    "dead_knot": Surface.KNOT,
    "knot_with_crack": Surface.KNOT,
    "knot_void": Surface.HOLE,
    "crack": Surface.GAP,
    "wane": Surface.WANE,
    "decay": Surface.DECAY,
}


@dataclass(frozen=True, eq=False)
class SurfaceMap:
    """Cells of about 2 mm over a whole picture, whose first cell begins at the picture's corner."""

    shares: Image
    """By surface, row and column: a probability in 255ths."""
    brightness: Image
    """The picture in grey, at two by two values for each cell."""
    cell_px: Points
    """A cell's width and length in the picture's pixels."""

    def share(self, *surfaces: Surface) -> Image:
        """The probability that a cell is any of these."""
        return functools.reduce(cv2.add, (self.shares[surface] for surface in surfaces))

    def rows(self, start: int, stop: int | None) -> Self:
        doubled = slice(2 * start, None if stop is None else 2 * stop)
        return type(self)(self.shares[:, start:stop], self.brightness[doubled], self.cell_px)

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        shares = np.concatenate([part.shares for part in parts], axis=1)
        return cls(shares, np.concatenate([part.brightness for part in parts]), parts[0].cell_px)


class Findings(NamedTuple):
    """All that the networks make of one picture."""

    detections: list[Detection]
    surface: SurfaceMap
    faint_knots: Sequence[Detection] = ()
    """Those that nearly scored enough to be reported."""
