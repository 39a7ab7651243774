"""Finds the board's face in a surface map: its axes, its ends, and the edges that it would have if whole."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from knotline.grading.face_geometry import Axes, FaceGeometry
from knotline.grading.surface import Surface, SurfaceMap
from knotline.grading.types import Points, Scale

Cells = NDArray[Any]

HALF = 127
# Anything narrower, or this much smaller than the board, is an offcut or a glint.
_NARROWEST_BOARD_MM = 10.0
_SMALLEST_SHARE = 0.02
_WIDEST_SPLIT_CELLS = 5
_STATION_CELLS = 3
_FULL_WIDTH_SHARE, _FULL_WIDTH_MM, _FULL_WIDTH_WITHIN_MM = 0.15, 200, 3.0
_SHIFT_MM = 6.0
_STEP_REACH, _LEAST_STEP = 3, 60  # values of brightness each way, and grey levels
_OFF_PICTURE_MM = 10.0
_FEWEST_CELLS = 4


@dataclass(frozen=True, eq=False)
class FoundFace:
    geometry: FaceGeometry
    """With several boards in the picture, the stretch that holds them all."""
    boards: int
    cells: Cells
    """One in the map's cells that show the face."""
    missing: Cells
    """One in the cells between its ends and edges that show background."""
    full_share: float
    """The share of the length at which the face has its full width."""
    ends_seen: tuple[bool, bool]
    edges_seen: tuple[bool, bool]


def find_face(surface: SurfaceMap, scale: Scale, size_px: tuple[int, int]) -> FoundFace | None:
    """`size_px` is the picture's width and length."""
    shares = 255 - surface.shares[Surface.BACKGROUND]
    cell_mm = surface.cell_px * scale.xy
    if min(shares.shape) < _FEWEST_CELLS:
        return None
    cells, boards = _boards(shares, surface.shares[Surface.WOOD], cell_mm)
    if not boards:
        return None
    shares = shares * cv2.dilate(cells, np.ones((3, 3), np.uint8))
    rows, columns = np.flatnonzero(cells.any(axis=1)), np.flatnonzero(cells.any(axis=0))
    profiles = surface.brightness[2 * rows]
    left, right = (_at_step(edge, profiles) * surface.cell_px[0] for edge in _edges(shares[rows]))
    right = np.where(cells[rows, -1], size_px[0], right)
    y_px = (rows + 0.5) * surface.cell_px[1]
    axes = Axes(scale, _skew(left, right, y_px, size_px[0], scale))

    heads, tails = (edge * surface.cell_px[1] for edge in _edges(cv2.transpose(shares)[columns]))
    # The last cell may be a part of one, so a face that fills it ends where the picture does.
    tails = np.where(cells[-1, columns], size_px[1], tails)
    x_px = (columns + 0.5) * surface.cell_px[0]
    head_mm, tail_mm = (axes.to_mm(np.column_stack([x_px, end]))[:, 1] for end in (heads, tails))
    head = float(np.median(head_mm[head_mm <= np.quantile(head_mm, 0.25) + 20]))
    tail = float(np.median(tail_mm[tail_mm >= np.quantile(tail_mm, 0.75) - 20]))
    stations = np.arange(head, max(tail, head + 1), _STATION_CELLS * cell_mm[1])
    left_mm, right_mm = (
        np.interp(stations, *_by_length(axes.to_mm(np.column_stack([edge, y_px])))) for edge in (left, right)
    )
    wane_by_row = (surface.shares[Surface.WANE] * cells)[rows].max(axis=1)
    has_wane = np.interp(stations, axes.to_mm(np.column_stack([left, y_px]))[:, 1], wane_by_row) > HALF / 2
    width_mm, full, left_mm, right_mm = _whole_edges(stations, left_mm, right_mm, has_wane)
    geometry = FaceGeometry(axes, head, tail, width_mm, stations, left_mm, right_mm)

    def seen(border: Cells, step_mm: float) -> bool:
        return bool(np.count_nonzero(border) * step_mm < _OFF_PICTURE_MM)

    return FoundFace(
        geometry,
        boards,
        cells,
        _inside(geometry, surface) & (shares <= HALF),
        float(full.mean()),
        (seen(cells[0], cell_mm[0]), seen(cells[-1], cell_mm[0])),
        (seen(cells[:, 0], cell_mm[1]), seen(cells[:, -1], cell_mm[1])),
    )


def _boards(shares: Cells, wood: Cells, cell_mm: Points) -> tuple[Cells, int]:
    """The cells of all boards, and their number. The parts of one that has split or broken stay one."""
    mask = cv2.morphologyEx((shares > HALF).view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    # Closed on a margin of background, or a board near the picture's border would be joined to it.
    side = _WIDEST_SPLIT_CELLS
    joined = cv2.morphologyEx(np.pad(mask, side), cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    count, numbers, stats, _ = cv2.connectedComponentsWithStats(joined[side:-side, side:-side])
    if count == 1:
        return mask, 0
    left, width, area = stats[:, cv2.CC_STAT_LEFT], stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_AREA]
    wood_area = np.bincount(numbers[wood > HALF].astype(np.intp), minlength=count)
    main = 1 + int(np.argmax(wood_area[1:] + 0.01 * area[1:]))
    shared = np.minimum(left + width, left[main] + width[main]) - np.maximum(left, left[main])
    thickness_mm = area / stats[:, 2:4].max(axis=1).clip(1) * cell_mm.min()
    # What is not wood counts only in line with the board, where it could be a badly seen part of it.
    counts = (wood_area > area / 2) | (shared > 0.5 * np.maximum(width, width[main]))
    counts &= (area > _SMALLEST_SHARE * area[main]) & (thickness_mm >= _NARROWEST_BOARD_MM)
    counts[[0, main]] = False, True
    return mask & counts.view(np.uint8)[numbers], int(counts.sum())


def _edges(shares: Cells) -> tuple[Points, Points]:
    """Where each row's face begins and ends, in cells. A cell's share says how much of it is face."""
    padded, rows = np.pad(shares, ((0, 0), (1, 1))), np.arange(len(shares))
    first = (padded > HALF).argmax(axis=1)
    last = padded.shape[1] - 1 - (padded[:, ::-1] > HALF).argmax(axis=1)
    before = padded[rows, first] / 255 + padded[rows, first - 1] / 255
    after = padded[rows, last] / 255 + padded[rows, last + 1] / 255
    return np.where(first > 1, first - before, 0), last - 1 + after


def _at_step(edges: Points, profiles: Cells) -> Points:
    """Each edge, moved to a clear step in brightness beside it, which is finer than a cell."""
    starts = np.rint(2 * edges).astype(int) - _STEP_REACH
    inside = (starts >= 0) & (starts + 2 * _STEP_REACH <= profiles.shape[1])
    places = (starts[:, None] + np.arange(2 * _STEP_REACH)).clip(0, profiles.shape[1] - 1)
    levels = np.take_along_axis(profiles, places, axis=1).astype(np.float32)
    rise = levels[:, -1] - levels[:, 0]
    clear = inside & (abs(rise) > _LEAST_STEP)
    to_go = (levels[:, -1:] - levels) / np.where(clear, rise, 1)[:, None]
    before = (1.25 * to_go - 0.125).clip(0, 1).sum(axis=1)  # grain, at under a tenth of the step, drops out
    return np.where(clear, (starts + before) / 2, edges)


def _by_length(points_mm: Points) -> tuple[Points, Points]:
    order = points_mm[:, 1].argsort()
    return points_mm[order, 1], points_mm[order, 0]


def _skew(left: Points, right: Points, y_px: Points, width_px: int, scale: Scale) -> float:
    """The median slope of the edges, which passes over notches, corners and sideways steps."""
    lag = max(1, len(left) // 5)
    edges = np.array([left, right])
    edges[(edges <= 0) | (edges >= width_px)] = np.nan
    slopes = (edges[:, lag:] - edges[:, :-lag]) * scale.x / ((y_px[lag:] - y_px[:-lag]) * scale.y)
    known = slopes[np.isfinite(slopes)]
    return math.atan(np.median(known)) if len(known) > lag else 0.0


def _whole_edges(
    stations: Points, left: Points, right: Points, has_wane: NDArray[np.bool_]
) -> tuple[float, NDArray[np.bool_], Points, Points]:
    """The width, where the face has it, and the edges carried over missing wood and past splinters."""
    widths = right - left
    # What is wider for only a short stretch is a splinter, or something that lies beside the board.
    widest = np.quantile(widths, 1 - _FULL_WIDTH_SHARE, method="nearest")
    # A long board proves its width with less, but not with wane: dust along a belt can look like that.
    clean = np.sort(widths[~has_wane])
    if len(clean) > (enough := np.count_nonzero(stations < stations[0] + _FULL_WIDTH_MM)):
        widest = max(widest, clean[-enough])
    width_mm = float(np.quantile(widths[abs(widths - widest) < 5], 0.5, method="nearest"))
    full = abs(widths - width_mm) <= _FULL_WIDTH_WITHIN_MM
    middle = np.interp(stations, stations[full], (left + right)[full] / 2)
    # Where one edge is as expected, it is trusted more than the guess: a board bows, and frames shift.
    by_left, by_right = left + width_mm / 2 - middle, right - width_mm / 2 - middle
    nearer = np.where(abs(by_left) < abs(by_right), by_left, by_right)
    middle += np.where(abs(nearer) < _SHIFT_MM, nearer, 0)
    return (
        width_mm,
        full,
        np.where(full, left, middle - width_mm / 2),
        np.where(full, right, middle + width_mm / 2),
    )


def _inside(face: FaceGeometry, surface: SurfaceMap) -> Cells:
    along = np.array([face.head_mm, *face.stations_mm[1::2], face.tail_mm])
    left, right = (np.column_stack([edge, along]) for edge in face.edges_at(along))
    outline = face.axes.to_px(np.vstack([left, right[::-1]])) / surface.cell_px - 0.5
    inside = np.zeros(surface.shares.shape[1:], np.uint8)
    cv2.fillPoly(inside, [np.rint(outline * 16).astype(np.int32)], 1, shift=4)
    return inside
