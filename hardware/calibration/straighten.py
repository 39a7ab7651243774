"""Takes a lens's distortion and a camera's tilt out of a picture."""

import cv2
import numpy as np

from knotline.grading.types import Image, Points
from knotline.hardware.calibration.model import Lens

INTERPOLATE_UP_TO_PX = 1_000_000
MAX_RUN_DRIFT_PX = 0.45
RUNS_PX = (32, 16, 8, 4, 2, 1)
PAD_PX = RUNS_PX[0]


def seen_at(lens: Lens, size_px: tuple[int, int], straight_px: Points) -> Points:
    """Where points of the straight picture lie in the camera's. Pixel centres are whole numbers."""
    middle, half_diagonal = (np.array(size_px) - 1) / 2, np.hypot(*size_px) / 2
    return lens.distort((straight_px - middle) / half_diagonal) * half_diagonal + middle


def padded_blank(size_px: tuple[int, int], channels: tuple[int, ...]) -> Image:
    """Room for the camera's picture, and on both sides for a run that hangs over its border."""
    return np.empty((size_px[1], size_px[0] + 2 * PAD_PX, *channels), np.uint8)


class Straightener:
    """Cuts a part out of the straight picture, in one pass. The border is repeated outwards.

    Small pictures are interpolated. That is slow on 6 megapixels, so large ones are moved instead in
    short runs of whole pixels: several times quicker, right within a pixel, and with no blur on fine cracks.
    """

    def __init__(
        self, lens: Lens, size_px: tuple[int, int], to_straight: Points, part_px: tuple[int, int]
    ) -> None:
        """`to_straight` is an affine matrix, from the part's pixels to the straight picture's."""
        self._width_px, self._part_px = size_px[0], part_px
        # A lens bends so gently that the places between those of a grid may be interpolated.
        step_px = 32 if min(size_px) > 1500 else 16 if min(size_px) > 700 else 4
        places = ((np.arange(-1, side // step_px + 2) + 0.5) * step_px - 0.5 for side in part_px)
        grid = np.dstack(np.meshgrid(*places)) @ to_straight[:2, :2].T + to_straight[:2, 2]
        seen = seen_at(lens, size_px, grid).astype(np.float32)

        self._interpolates = lens != Lens() and size_px[0] * size_px[1] <= INTERPOLATE_UP_TO_PX
        drift_per_px = np.abs(np.diff(seen, axis=1) / step_px - (1, 0)).max()
        fitting = (run for run in RUNS_PX if drift_per_px * (run - 1) / 2 <= MAX_RUN_DRIFT_PX)
        self._run_px = run_px = 1 if self._interpolates else min(next(fitting), step_px)
        # Each run is placed by its middle.
        per_step, runs = step_px // run_px, -(-part_px[0] // run_px)
        part = np.s_[step_px : step_px + part_px[1], per_step : per_step + runs]
        seen[..., 0] += PAD_PX - (run_px - 1) / 2
        x, y = (cv2.resize(plane, None, fx=per_step, fy=step_px)[part] for plane in cv2.split(seen))
        x = np.clip(x, PAD_PX + 1 - run_px, PAD_PX + size_px[0] - 1)
        y = np.clip(y, 0, size_px[1] - 1)

        left, right = int(x[:, 0].min()) - PAD_PX, int(x[:, -1].max()) - PAD_PX + run_px + 1
        self.source = slice(int(y[0].min()), int(y[-1].max()) + 2), slice(max(left, 0), right)
        """The rows and columns of the camera's picture that `straighten` will read."""
        if self._interpolates:
            self._maps = x, y
        else:
            row, column = (np.rint(each, out=each).astype(np.int32) for each in (y, x))
            self._starts = (row * (size_px[0] + 2 * PAD_PX) + column).astype(np.intp)

    def straighten(self, padded: Image) -> Image:
        """`padded` is from `padded_blank`, and holds the camera's picture at `source`."""
        rows, end = padded[self.source[0]], PAD_PX + self._width_px
        if self.source[1].start == 0:
            rows[:, :PAD_PX] = rows[:, PAD_PX, None]
        if self.source[1].stop >= self._width_px:
            rows[:, end:] = rows[:, end - 1, None]
        if self._interpolates:
            return cv2.remap(padded, *self._maps, cv2.INTER_LINEAR)
        # One item for each place that a run can start, all overlapping, so that indexing copies whole runs.
        pixel_bytes = padded.strides[1]
        places = padded.size // pixel_bytes - self._run_px + 1
        runs = np.ndarray((places,), f"V{pixel_bytes * self._run_px}", padded, strides=(pixel_bytes,))
        moved = runs[self._starts].view(np.uint8).reshape(self._part_px[1], -1, *padded.shape[2:])
        return moved[:, : self._part_px[0]]
