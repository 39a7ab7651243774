"""A picture's scale from the board's known width."""

from dataclasses import dataclass

import cv2
import numpy as np

from knotline.grading.messages import Message
from knotline.grading.types import Image, Scale
from knotline.service.inspection.checks import THINNEST_MM, WIDEST_MM
from knotline.service.inspection.face_finder import find_face
from knotline.service.inspection.ports import DefectFinder
from knotline.service.records import Along

_LOOK_MM = 450
_MOST_LOOKS = 4


@dataclass(frozen=True)
class BoardWidth:
    """Stands in for a scale. Pixels are taken to be square."""

    mm: float

    def scale(self, width_px: float) -> Scale:
        return Scale(*[round(self.mm / width_px, 6)] * 2)

    def __post_init__(self) -> None:
        if not THINNEST_MM <= self.mm <= WIDEST_MM:
            raise ValueError(
                Message(
                    "a board's width must be from {thinnest_mm} to {widest_mm} mm, not {mm}",
                    thinnest_mm=THINNEST_MM,
                    widest_mm=WIDEST_MM,
                    mm=f"{self.mm:g}",
                )
            )


def read_size(mm_per_px: str | None, width_mm: str | None) -> Scale | BoardWidth:
    """Either one, as a user types it."""
    if mm_per_px and not width_mm:
        return Scale.parse(mm_per_px)
    if mm_per_px or not width_mm:
        raise ValueError(
            Message("give either the scale in mm per pixel or the board's width in mm, and not both")
        )
    try:
        mm = float(width_mm.lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        raise ValueError(
            Message("a board's width must look like 150 or 147.5, not {width_mm}", width_mm=repr(width_mm))
        ) from None
    return BoardWidth(mm)


def scale_from_width(image: Image, width: BoardWidth, along: Along, finder: DefectFinder) -> Scale:
    """Near enough to inspect at; the whole face then corrects it. Each look is at the last one's answer."""
    across_px, length_px = image.shape[:2] if along == "x" else image.shape[1::-1]
    mm_per_px = width.mm / across_px
    for _ in range(_MOST_LOOKS):
        first = max(0, round((length_px - _LOOK_MM / mm_per_px) / 2))
        middle = slice(first, length_px - first)
        stretch = cv2.transpose(image[:, middle]) if along == "x" else image[middle]
        scale = Scale(mm_per_px, mm_per_px)
        face = find_face(finder.map_surface(stretch, scale), scale, stretch.shape[1::-1])
        # A board that is a small part of the picture is too enlarged at first to be known as wood.
        change = float(np.clip(width.mm / face.geometry.width_mm, 0.5, 2)) if face else 2
        mm_per_px *= change
        if abs(change - 1) < 0.03:
            break
    return Scale(mm_per_px, mm_per_px)
