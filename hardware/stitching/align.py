"""Corrects the encoder's placement of a frame by its overlap with the frame before.

Grain is nearly the same all along a board, so feature matching and plain correlation slide along it. Here the
faint texture across the grain gets as much say as the grain itself, and the search stays near the encoder.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np

from knotline.grading.types import Image, Points

MIN_MATCH = 0.45  # correlation below which two pictures do not show the same wood
PLAIN_SLOPE = 0.4  # grey levels a pixel; wood that changes less along its length gives nothing to hold on to
MIN_TURN_PX = 0.05  # a turn that moves the edges less is measuring error, which would add up to a bend
RIVAL_MARGIN = 0.1  # by how much another place must match better to discredit the one that was found
MIN_SIDE_PX = 12
_BORDER_PX = 3  # where filters saw past the picture's edge


@dataclass(frozen=True)
class Motion:
    """Takes a point of the later picture to the earlier one: a turn about the centre, then a shift."""

    x_px: float = 0.0
    y_px: float = 0.0
    turn_rad: float = 0.0

    def matrix(self, centre_px: tuple[float, float]) -> Points:
        cos, sin = math.cos(self.turn_rad), math.sin(self.turn_rad)
        x, y = centre_px
        return np.array(
            [
                [cos, -sin, x - cos * x + sin * y + self.x_px],
                [sin, cos, y - sin * x - cos * y + self.y_px],
                [0, 0, 1],
            ]
        )


class Aligner(Protocol):
    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        """Compares grey pictures of one size, which would show the same wood if the encoder were exact.

        The shift may be up to `reach_px` in x and y. None means that they show different wood, and
        a `y_px` of exactly zero that nothing in them tells how far the board has moved.
        """


class EncoderAligner:
    """Trusts the encoder: the baseline that other aligners are measured against."""

    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        return Motion()


class OverlapAligner:
    """A bounded correlation search, then Gauss-Newton steps for the fraction of a pixel and the turn."""

    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        if min(later.shape) < MIN_SIDE_PX + 2 * _BORDER_PX:
            return Motion()
        reach_x, reach_y = _searchable(later, reach_px)
        before, after = _detail(earlier), _detail(later)
        across, _ = _match(before, after, (1, 0), reach_x, reach_y)
        along, slope = _match(before, after, (0, 1), reach_x, reach_y)
        match = across + along
        y, x = map(int, np.unravel_index(np.argmax(match), match.shape))
        x_px, y_px = x - reach_x, y - reach_y
        if along[y, x] >= MIN_MATCH / 2:
            motion = _refine(before, after, x_px, y_px)
            near = math.hypot(motion.x_px - x_px, motion.y_px - y_px) < 2
            if near and (agreement := _agreement(before, after, motion)) >= MIN_MATCH:
                return _unrivalled(before, after, motion, agreement, reach_x)
        # Where the texture is as fine as the pixels, the steps can go astray from a peak that was right.
        if along[y, x] >= MIN_MATCH and abs(x_px) < reach_x and abs(y_px) < reach_y:
            peak = Motion(x_px + _vertex(*match[y, x - 1 : x + 2]), y_px + _vertex(*match[y - 1 : y + 2, x]))
            return _unrivalled(before, after, peak, along[y, x], reach_x)
        return _unmatched(across, slope)


Estimator = Callable[[Image, Image, tuple[int, int]], tuple[Points, Points]]
"""Takes what `Aligner.align` takes. Gives points of the later picture, and their places in the earlier."""


class LearnedAligner:
    """Takes a network's word only within the encoder's bounds, and where the wood then matches."""

    def __init__(self, estimate: Estimator) -> None:
        self._estimate = estimate

    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        if min(later.shape) < MIN_SIDE_PX + 2 * _BORDER_PX:
            return Motion()
        reach_x, reach_y = _searchable(later, reach_px)
        before, after = _detail(earlier), _detail(later)
        motion = _rigid(*self._estimate(earlier, later, (reach_x, reach_y)), _centre(later))
        within_reach = abs(motion.x_px) <= reach_x and abs(motion.y_px) <= reach_y
        if within_reach and (agreement := _agreement(before, after, motion)) >= MIN_MATCH:
            return _unrivalled(before, after, motion, agreement, reach_x)
        across, _ = _match(before, after, (1, 0), reach_x, reach_y)
        return _unmatched(across, _match(before, after, (0, 1), reach_x, reach_y)[1])


def _searchable(picture: Image, reach_px: tuple[int, int]) -> tuple[int, int]:
    return min(reach_px[0], picture.shape[1] // 3), min(reach_px[1], len(picture) // 3)


def _centre(picture: Image) -> tuple[float, float]:
    return (picture.shape[1] - 1) / 2, (len(picture) - 1) / 2


def _unmatched(across: Image, slope: float) -> Motion | None:
    """Plain wood still shows how far it wandered. Any other that does not match is other wood."""
    reach_y, reach_x = np.array(across.shape) // 2
    return Motion(x_px=float(np.argmax(across[reach_y]) - reach_x)) if slope <= PLAIN_SLOPE else None


def _rigid(points: Points, places: Points, centre: tuple[float, float]) -> Motion:
    """The turn and shift that best take points to their places. A board is never stretched to fit."""
    start, end = ((each - centre) @ np.array([1, 1j]) for each in (points, places))
    turn_rad = _measurable(np.angle(np.vdot(start - start.mean(), end - end.mean())), centre)
    shift = end.mean() - start.mean() * np.exp(1j * turn_rad)
    return Motion(float(shift.real), float(shift.imag), turn_rad)


def _measurable(turn_rad: float, centre: tuple[float, float]) -> float:
    return float(turn_rad) if abs(turn_rad) * centre[0] >= MIN_TURN_PX else 0.0


def _common(picture: Image, x_px: int, y_px: int) -> tuple[slice, slice]:
    """The rows and columns of the later picture that the earlier one shows too."""
    rows, columns = picture.shape
    return (
        slice(max(0, -y_px) + _BORDER_PX, rows - max(0, y_px) - _BORDER_PX),
        slice(max(0, -x_px) + _BORDER_PX, columns - max(0, x_px) - _BORDER_PX),
    )


def _moved(before: Image, motion: Motion, common: tuple[slice, slice]) -> Image:
    rows, columns = common
    matrix = motion.matrix(_centre(before)) @ Motion(columns.start, rows.start).matrix((0, 0))
    size = columns.stop - columns.start, rows.stop - rows.start
    return cv2.warpAffine(before, matrix[:2], size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _agreement(before: Image, after: Image, motion: Motion) -> float:
    """How well the slopes along the board agree after a motion. Those across it agree anywhere."""
    common = _common(after, round(motion.x_px), round(motion.y_px))
    moved, later = _slope(_moved(before, motion, common), (0, 1)), _slope(after, (0, 1))[common]
    return cv2.sumElems(moved * later)[0] / (cv2.norm(moved) * cv2.norm(later) + 1e-9)


def _unrivalled(before: Image, after: Image, motion: Motion, agreement: float, reach_x: int) -> Motion | None:
    """Planer marks repeat, so a frame that slipped out of reach can match the wrong marks within it.

    Each end of the common part is therefore sought along the whole of the earlier picture.
    """
    if agreement > 1 - RIVAL_MARGIN:
        return motion
    y_px = round(motion.y_px)
    rows, _ = _common(after, 0, y_px)
    searched, sought = _slope(before, (0, 1)), _slope(after, (0, 1))[:, reach_x : after.shape[1] - reach_x]
    band = max((rows.stop - rows.start) // 4, 1)
    for top in (rows.start, rows.stop - band):
        match = cv2.matchTemplate(searched, sought[top : top + band], cv2.TM_CCORR_NORMED).max(axis=1)
        found = match[top + y_px - 1 : top + y_px + 2].max()
        if match.max() > max(found, agreement) + RIVAL_MARGIN:
            return None
    return motion


def _vertex(before: float, peak: float, after: float) -> float:
    """How far from the middle of three samples a parabola through them is highest."""
    return float((after - before) / max(4 * peak - 2 * before - 2 * after, 1e-6))


def _detail(grey: Image) -> Image:
    """Without the finest noise, or the lighting, which stays with the camera as the wood moves on."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (5, 5), 0.9)
    detail = smooth - cv2.blur(smooth, (2 * _BORDER_PX + 1,) * 2)
    # Capped, so that the board's edges, which look the same all along it, do not drown the wood.
    return np.clip(detail, -12, 12, out=detail)


def _slope(picture: Image, direction: tuple[int, int]) -> Image:
    return cv2.Sobel(picture, cv2.CV_32F, *direction, ksize=1, scale=0.5)


def _match(
    before: Image, after: Image, direction: tuple[int, int], reach_x: int, reach_y: int
) -> tuple[Image, float]:
    """The correlation of the slopes in one direction at every shift, and how steep those slopes are."""
    searched, sought = _slope(before, direction), _slope(after, direction)
    sought = sought[reach_y : len(sought) - reach_y, reach_x : sought.shape[1] - reach_x]
    steepness = max(float(cv2.meanStdDev(slopes)[1][0, 0]) for slopes in (searched, sought))
    return cv2.matchTemplate(searched, sought, cv2.TM_CCORR_NORMED), steepness


def _refine(before: Image, after: Image, x_px: int, y_px: int) -> Motion:
    """The motion near a whole-pixel shift."""
    common, centre = _common(after, x_px, y_px), _centre(after)
    ys, xs = np.ogrid[common]
    xs, ys = (xs - centre[0]).astype(np.float32), (ys - centre[1]).astype(np.float32)
    slope_x, slope_y = _slope(after, (1, 0))[common], _slope(after, (0, 1))[common]
    # The last term takes up a change of exposure. The turn is in pixels at the picture's side.
    turning = (slope_y * xs - slope_x * ys) / np.float32(centre[0])
    terms = np.stack([slope_x, slope_y, turning, after[common]]).reshape(4, -1)
    # einsum rather than @, which would wake the threads of BLAS to spin on the cores that inspection needs.
    solver = np.linalg.pinv(np.einsum("ip,jp->ij", terms, terms).astype(np.float64))

    found = np.array([x_px, y_px, 0.0])
    for _ in range(8):
        moved = _moved(before, Motion(found[0], found[1], found[2] / centre[0]), common)
        *errors, contrast = solver @ np.einsum("ip,p->i", terms, moved.ravel())
        step = np.array(errors) / max(contrast, 0.3)
        found -= step
        if np.abs(step).max() < 0.01:
            break
    return Motion(found[0], found[1], _measurable(found[2] / centre[0], centre))
