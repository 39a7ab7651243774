"""Follows one side of one board through its frames: frames go in, finished rows come out.

The gates and the encoder say where the board begins and ends. Nothing here decides what is wood: the picture
has background all round, and inspection refuses a face that runs off it.
"""

import math
from collections import deque
from dataclasses import dataclass, replace
from functools import reduce
from statistics import median

import numpy as np

from knotline.grading.messages import Message
from knotline.grading.types import Image, Points
from knotline.hardware.problems import Problem
from knotline.hardware.stitching.align import Aligner, Motion, OverlapAligner
from knotline.hardware.stitching.canvas import Canvas
from knotline.hardware.stitching.edges import Edges, Span, find_edges
from knotline.hardware.stitching.overlap import match_overlap
from knotline.hardware.stitching.view import FrameView

END_MARGIN_MM = 25.0  # half the smallest gap between boards, so never other wood
SIDE_MARGIN_MM = 22.0  # a board that drifts further than inspection can spare makes the picture lean
MAX_TURN_RAD = math.radians(1.5)  # over the whole board, so that a bias cannot curl the picture up
MAX_GROWTH = 0.006  # of a face from one frame to the next; anything more sudden is a slip
BLACK_LEVEL = 25  # a frame with nothing brighter had no light
_EMPTY_UNTIL_MM = -10.0  # from the head


class Slip:
    """The boards' travel over the encoder's, as the last few overlaps showed it. All cameras share it."""

    def __init__(self) -> None:
        self.measured: deque[float] = deque(maxlen=15)

    @property
    def ratio(self) -> float:
        return median(self.measured) if self.measured else 1.0


@dataclass(frozen=True)
class Mounting:
    step_mm: float  # the usual travel from frame to frame
    from_entry_mm: float  # from the entry gate to the middle of the picture
    mm_per_px: float  # on the usual board
    beside_belt: bool = False  # then a board that lies askew comes nearer as it passes
    margin_mm: float = SIDE_MARGIN_MM


@dataclass(frozen=True)
class Placed:
    """A frame, whose middle the encoder puts `middle_mm` behind the head of a board `length_mm` long."""

    view: FrameView
    middle_mm: float
    length_mm: float | None = None
    last: bool = False


class Stitcher:
    """`add` each frame, then `take` the rows. The first frames are held until they show the head's edges."""

    def __init__(self, mounting: Mounting, aligner: Aligner | None = None, slip: Slip | None = None) -> None:
        self._mounting, self._aligner, self._slip = mounting, aligner or OverlapAligner(), slip or Slip()
        self._held: list[Placed] = []
        self._empty: Image | None = None  # the conveyor, from just before the head
        self._canvas: Canvas | None = None
        self._previous: tuple[Image, float, Edges] | None = None  # grey picture, middle, edges
        self._pose: Points = np.eye(3)
        self._zoom: float | None = None  # beside the belt: the face's scale over `mm_per_px`
        self.mm_per_px = mounting.mm_per_px  # may be corrected before the first `take`
        self.head_seen = False
        self.head_edges: Edges | None = None  # in a frame's columns
        self._head_px = self._tail_px = 0.0  # in the picture, by the gate
        self.problem: Problem | None = None  # no rows follow it

    @property
    def gated_length_px(self) -> float:
        """After the last frame: how many of the picture's rows the entry gate took for wood."""
        return self._tail_px - self._head_px

    def add(self, frame: Placed) -> None:
        if self.problem:
            return
        self._held.append(frame)
        if not self.head_seen and (frame.last or frame.middle_mm > self._mounting.step_mm * 0.6):
            self._look_at_head()

    def take(self) -> list[Image]:
        """The rows that the frames so far add to the picture."""
        if not self.head_seen:
            return []
        held, self._held = self._held, []
        posed = [(frame, *found) for frame in held if not self.problem and (found := self._place(frame))]
        if posed and self._canvas is None:
            # Only now, since the first overlap tells how far the head has slipped.
            first = posed[0][0]
            self._head_px = self._row_px(first, 0)
            top_px = max(0, round(self._head_px - END_MARGIN_MM / self.mm_per_px))
            edges = self.head_edges.outermost if self.head_edges else None
            self._canvas = Canvas(
                first.view.width_px, self.mm_per_px, edges, self._mounting.margin_mm, top_px
            )
        strips = [self._cut(*each) for each in posed]
        return [rows for rows in strips if rows is not None]

    def _row_px(self, frame: Placed, place_mm: float) -> float:
        """Where a frame shows the wood that crossed the entry gate this far behind the head."""
        gate_mm = self._mounting.from_entry_mm
        travelled_mm = self._slip.ratio * (gate_mm + frame.middle_mm - place_mm)
        return frame.view.height_px / 2 + (gate_mm - travelled_mm) / self.mm_per_px

    def _rows(self, frame: Placed, shrink: int, start_mm: float, end_mm: float | None) -> slice:
        end_px = frame.view.height_px if end_mm is None else self._row_px(frame, end_mm)
        return slice(*(max(0, round(px / shrink)) for px in (self._row_px(frame, start_mm), end_px)))

    def _look_at_head(self) -> None:
        self.head_seen = True
        for frame in self._held:
            rows = self._rows(frame, frame.view.preview_shrink, -END_MARGIN_MM, _EMPTY_UNTIL_MM)
            if self._empty is None and len(before := frame.view.preview[rows]):
                self._empty = before
        found = [self._edges(frame, (0, frame.view.width_px)) for frame in self._held]
        self.head_edges = reduce(Edges.union, filter(None, found)) if any(found) else None

    def _edges(self, frame: Placed, within_px: Span) -> Edges | None:
        shrink = frame.view.preview_shrink
        columns = slice(*(max(0, round(px / shrink)) for px in within_px))
        board = frame.view.preview[self._rows(frame, shrink, 0, frame.length_mm), columns]
        empty = None if self._empty is None else self._empty[:, columns]
        edges = find_edges(board, empty, self.mm_per_px * shrink)
        return edges and edges.mapped(shrink, columns.start * shrink)

    def _place(self, frame: Placed) -> tuple[Points, Edges | None, float] | None:
        """A frame's pose, the board's edges in it, and the gain that makes it as bright as the last."""
        view, gain = frame.view, 1.0
        grey, rows = view.grey, self._rows(frame, view.shrink, 0, frame.length_mm)
        if len(grey[rows]) > len(grey) / 4 and np.mean(grey[rows][::8, ::4] < BLACK_LEVEL) > 0.98:
            self._break_off(Problem("lamp-failure", Message("the frame is black")), frame)
            return None
        whole = 0.0, float(view.width_px)
        found = self._edges(frame, self._canvas.columns_in(self._pose, view) if self._canvas else whole)
        edges = found or (self._previous[2] if self._previous else self.head_edges or Edges(whole, whole))
        if self._previous:
            earlier, earlier_mm, earlier_edges = self._previous
            grey_mm = self.mm_per_px * view.shrink
            travel_px = (frame.middle_mm - earlier_mm) / grey_mm
            columns = edges.union(earlier_edges).mapped(1 / view.shrink, 0).likeliest
            tail_px = 2 * view.height_px if frame.length_mm is None else self._row_px(frame, frame.length_mm)
            ends = self._row_px(frame, 0) / view.shrink, tail_px / view.shrink
            match = match_overlap(self._aligner, earlier, grey, round(travel_px), ends, columns, grey_mm)
            if isinstance(match, Problem):
                self._break_off(match, frame)
                return None
            self._move(match.motion, match.centre_px, travel_px, view.shrink)
            gain = match.gain
        self._previous = grey, frame.middle_mm, edges
        return self._pose, found, gain

    def _move(self, motion: Motion, centre_px: tuple[float, float], travel_px: float, shrink: int) -> None:
        # On featureless wood the board is taken to slip as boards last did.
        along_px = (
            round(travel_px) + motion.y_px
            if motion.y_px
            else travel_px * self._slip.ratio * (self._zoom or 1)
        )
        growth = 1.0
        if motion.y_px and travel_px * shrink * self.mm_per_px > self._mounting.step_mm / 2:
            growth = self._learn(along_px / travel_px)
        turned_rad = math.atan2(self._pose[1, 0], self._pose[0, 0])
        turn_rad = min(max(turned_rad + motion.turn_rad, -MAX_TURN_RAD), MAX_TURN_RAD) - turned_rad
        x, y = (px * shrink - 0.5 for px in centre_px)
        moved = Motion(motion.x_px * shrink, along_px * shrink, turn_rad).matrix((x, y))
        shrunk = np.array([[1, 0, x * (growth - 1)], [0, 1, y * (growth - 1)], [0, 0, growth]]) / growth
        self._pose = self._pose @ moved @ shrunk

    def _learn(self, ratio: float) -> float:
        """Takes one overlap's travel over the encoder's. Returns by how much the face has grown since.

        What a camera beside the belt sees beyond the slip is the face's distance. Taking that out keeps a
        knot at the same place along the board on every side.
        """
        if not self._mounting.beside_belt:
            self._slip.measured.append(ratio)
            return 1.0
        zoom = ratio / self._slip.ratio
        before = self._zoom or zoom
        growth = min(max(zoom / before, 1 - MAX_GROWTH), 1 + MAX_GROWTH)
        self._zoom = before * growth
        return growth

    def _cut(self, frame: Placed, pose: Points, edges: Edges | None, gain: float) -> Image | None:
        assert self._canvas
        view = frame.view
        # The seam lies in the middle of the overlap, which keeps to the better part of the lens.
        seam_px = (view.height_px + self._mounting.step_mm / self.mm_per_px) / 2
        bottom_px = view.height_px if frame.last else seam_px
        if frame.length_mm is not None:
            tail_px = self._row_px(frame, frame.length_mm)
            self._tail_px = float(pose[1] @ (view.width_px / 2, tail_px, 1))
            bottom_px = min(bottom_px, tail_px + END_MARGIN_MM / self.mm_per_px)
        return self._canvas.extend(view, pose, edges.outermost if edges else None, round(bottom_px), gain)

    def _break_off(self, problem: Problem, frame: Placed) -> None:
        from_mm = max(0.0, frame.middle_mm - self._mounting.step_mm / 2)
        self.problem = replace(
            problem,
            message=Message(
                "{message}, from {from_mm} mm on", message=problem.message, from_mm=f"{from_mm:,.0f}"
            ),
        )
