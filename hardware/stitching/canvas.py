"""The stitched picture's frame of reference: which part of each frame becomes its next rows."""

import math

import cv2
import numpy as np

from knotline.grading.types import Image, Points
from knotline.hardware.geometry import BACKGROUND_MM
from knotline.hardware.stitching.edges import Span
from knotline.hardware.stitching.view import FrameView

MIN_GAIN_STEP = 0.005
GAIN_FADE = 0.25
_GAIN_BANDS = 16


class Canvas:
    """Board coordinates are the first frame's pixels, continued along the board."""

    def __init__(
        self, frame_width_px: int, mm_per_px: float, edges_px: Span | None, margin_mm: float, top_px: int
    ) -> None:
        """The width is fixed from here on. With no edges known, it is a frame's."""
        self._guard_px = BACKGROUND_MM / mm_per_px
        left, right = 0.0, float(frame_width_px)
        if edges_px:
            margin_px = margin_mm / mm_per_px
            left = max(edges_px[0] - margin_px, min(left, edges_px[0] - self._guard_px))
            right = min(edges_px[1] + margin_px, max(right, edges_px[1] + self._guard_px))
        self._left_px, self._width_px = round(left), round(right - left)
        self._next_row_px = top_px
        self._gain = 1.0

    def columns_in(self, pose: Points, view: FrameView) -> Span:
        """The columns of a frame that the picture takes."""
        left_px = self._left_px - (pose[0] @ (0, view.height_px / 2, 1))
        return left_px / pose[0, 0], (left_px + self._width_px) / pose[0, 0]

    def extend(
        self, view: FrameView, pose: Points, edges_px: Span | None, bottom_px: int, gain: float
    ) -> Image | None:
        """The rows up to a frame's row `bottom_px`. Each comes from one frame alone, so nothing is ghosted.

        `pose` takes the frame's pixels to the board's; `gain` takes its brightness to the last frame's.
        """
        sides = pose[:2] @ np.array([edges_px or self.columns_in(pose, view), [bottom_px] * 2, [1, 1]])
        rows = round(sides[1].mean()) - self._next_row_px
        if rows <= 0 or bottom_px <= 0:
            return None
        drift_px = self._steer(*sides[0]) if edges_px else 0
        to_board = np.array([[1, drift_px / rows, self._left_px], [0, 1, self._next_row_px], [0, 0, 1]])
        self._left_px += drift_px
        self._next_row_px += rows
        return self._even_out(view.colour(np.linalg.solve(pose, to_board), (self._width_px, rows)), gain)

    def _steer(self, left_px: float, right_px: float) -> int:
        """How far the picture must lean over its next rows to keep a board that is leaving it."""
        room_left = left_px - self._left_px
        room_right = self._left_px + self._width_px - right_px
        guard_px = min(self._guard_px, (room_left + room_right) / 2)
        return round(min(room_left - guard_px, 0) - min(room_right - guard_px, 0))

    def _even_out(self, rows: Image, gain: float) -> Image:
        """Meets the last rows' brightness, then fades towards the camera's so that errors cannot pile up."""
        first = self._gain * gain
        if abs(first - 1) < MIN_GAIN_STEP:
            self._gain = 1.0
            return rows
        self._gain = first ** (1 - GAIN_FADE)
        evened = np.empty_like(rows)
        band = math.ceil(len(rows) / _GAIN_BANDS)
        for top in range(0, len(rows), band):
            factor = first + (self._gain - first) * top / len(rows)
            cv2.convertScaleAbs(rows[top : top + band], evened[top : top + band], factor)
        return evened
