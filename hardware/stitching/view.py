"""A frame as the stitcher reads it: all of it small, and at full size only the part that it keeps."""

import math
from functools import cached_property
from typing import Protocol

import cv2

from knotline.grading.types import Image, Points

GREY_MM_PER_PX = 0.4


class FrameView(Protocol):
    """Free of lens distortion, and turned so that boards travel towards row 0."""

    width_px: int
    height_px: int
    shrink: int  # a pixel of `grey` covers this many pixels each way
    preview_shrink: int

    @property
    def grey(self) -> Image:
        """To align by."""

    @property
    def preview(self) -> Image:
        """Smaller still, but in colour: to find the board's edges in."""

    def colour(self, to_frame: Points, size_px: tuple[int, int]) -> Image:
        """A part at full size; the affine matrix `to_frame` takes its pixels to the frame's.

        Pixels are moved whole: that is quicker than interpolating, and blurs no crack. The border is repeated
        outwards: black there would pass for background, and hide that a board has left the view.
        """


def shrink_for(mm_per_px: float) -> int:
    """The power of two that brings a frame nearest to the scale at which it is aligned."""
    return 2 ** max(0, round(math.log2(GREY_MM_PER_PX / mm_per_px)))


def shrunk(image: Image, shrink: int) -> Image:
    """OpenCV vectorises an exact halving, so repeating it is six times as fast as one reduction by four."""
    for _ in range(shrink.bit_length() - 1):
        rows, columns = image.shape[0] // 2, image.shape[1] // 2
        image = cv2.resize(image[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)
    return image


class PictureView:
    """A frame that is already a corrected colour picture."""

    def __init__(self, picture: Image, mm_per_px: float) -> None:
        self._picture = picture
        self.height_px, self.width_px = picture.shape[:2]
        self.shrink = shrink_for(mm_per_px)
        self.preview_shrink = 2 * self.shrink

    @cached_property
    def grey(self) -> Image:
        return shrunk(cv2.cvtColor(self._picture, cv2.COLOR_BGR2GRAY), self.shrink)

    @cached_property
    def preview(self) -> Image:
        return shrunk(self._picture, self.preview_shrink)

    def colour(self, to_frame: Points, size_px: tuple[int, int]) -> Image:
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self._picture, to_frame[:2], size_px, None, flags, cv2.BORDER_REPLICATE)
