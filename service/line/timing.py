"""Times the stages of a board, including those that run inside the stitcher."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from knotline.grading.types import Image, Points
from knotline.hardware.stitching import Aligner, FrameView, Motion


class Stopwatch:
    """For one thread. Time in an inner stage does not count towards the outer one."""

    def __init__(self, observe: Callable[[str, float], None]) -> None:
        self._observe = observe
        self._lap_s: dict[str, float] = defaultdict(float)
        self._running: str | None = None
        self.totals_s: dict[str, float] = defaultdict(float)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        outer, self._running = self._running, name
        began_s = time.perf_counter()
        try:
            yield
        finally:
            spent_s, self._running = time.perf_counter() - began_s, outer
            self._lap_s[name] += spent_s
            if outer:
                self._lap_s[outer] -= spent_s
            else:
                self._end_lap()

    def _end_lap(self) -> None:
        while self._lap_s:
            name, seconds = self._lap_s.popitem()
            self.totals_s[name] += seconds
            self._observe(name, seconds)


class TailToGrade:
    """Either may come first, and for a board that is lifted off or not admitted, one never does."""

    KEPT = 128

    def __init__(self, observe: Callable[[str, float], None]) -> None:
        self._observe = observe
        self._first_s: dict[int, float] = {}

    def left(self, board: int, time_s: float) -> None:
        self._note(board, -time_s)

    def graded(self, board: int, time_s: float) -> None:
        self._note(board, time_s)

    def _note(self, board: int, signed_s: float) -> None:
        if board in self._first_s:
            self._observe("tail_to_grade", max(0.0, self._first_s.pop(board) + signed_s))
            return
        self._first_s[board] = signed_s
        if len(self._first_s) > self.KEPT:
            del self._first_s[min(self._first_s)]


class TimedView:
    def __init__(self, view: FrameView, watch: Stopwatch) -> None:
        self._view, self._watch = view, watch
        self.width_px, self.height_px = view.width_px, view.height_px
        self.shrink, self.preview_shrink = view.shrink, view.preview_shrink

    @property
    def grey(self) -> Image:
        with self._watch.stage("correct"):
            return self._view.grey

    @property
    def preview(self) -> Image:
        with self._watch.stage("correct"):
            return self._view.preview

    def colour(self, to_frame: Points, size_px: tuple[int, int]) -> Image:
        with self._watch.stage("correct"):
            return self._view.colour(to_frame, size_px)


class TimedAligner:
    def __init__(self, aligner: Aligner, watch: Stopwatch) -> None:
        self._aligner, self._watch = aligner, watch

    def align(self, earlier: Image, later: Image, reach_px: tuple[int, int]) -> Motion | None:
        with self._watch.stage("align"):
            return self._aligner.align(earlier, later, reach_px)
