"""One side of one board, from its camera's frames to its record."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from knotline.grading.messages import Message
from knotline.grading.sides import NARROW_SIDES, Side
from knotline.grading.types import Image, Scale
from knotline.hardware.calibration import CalibrationError
from knotline.hardware.installation import Installation
from knotline.hardware.problems import Problem
from knotline.hardware.stitching import Aligner, Mounting, Placed, Slip, Stitcher
from knotline.hardware.stitching.raw import Demosaicer
from knotline.hardware.tracking.updates import Photographed
from knotline.service.inspection import BoardScan, Inspector
from knotline.service.inspection.inspector import FaceSize
from knotline.service.line.alarms import LineAlarms
from knotline.service.line.ports import Admission, LineListener
from knotline.service.line.timing import Stopwatch, TimedAligner, TimedView
from knotline.service.records import BoardRecord, ungraded_record
from knotline.service.store.picture_file import BoardImage, StripEncoder

MAX_UNSEEN_MM = 25.0  # of the gate's length, which a beam's width and bounce add to
GATE_BLOCKED_MM = 40.0  # more than that is no dark end

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Tools:
    """What all boards of a line share."""

    installation: Installation
    demosaicers: dict[Side, Demosaicer]
    aligner: Aligner
    slip: Slip
    inspector: Inspector
    listener: LineListener
    alarms: LineAlarms


class SideJob:
    """Stitching, encoding and inspecting may run at once, each in its own order. No step raises: a side
    whose step fails becomes `ungraded`, and the line goes on."""

    def __init__(self, side: Side, tools: Tools, on_problem: Callable[[Problem], None]) -> None:
        self.side, self._tools, self._on_problem = side, tools, on_problem
        self._stitching, self._encoding, self._inspecting = (
            Stopwatch(tools.listener.observe) for _ in range(3)
        )
        geometry, mm_per_px = tools.installation.geometry, tools.installation.mm_per_px(side)
        mounting = Mounting(geometry.pitch_mm, geometry.from_entry_mm(side), mm_per_px, side in NARROW_SIDES)
        self.stitcher = Stitcher(mounting, TimedAligner(tools.aligner, self._stitching), tools.slip)
        self._encoder: StripEncoder | None = None
        self.picture_lost = False
        self.scan: BoardScan | None = None  # once the scale is known
        self.problems: dict[str, Problem] = {}

    def fail(self, problem: Problem) -> None:
        if problem.code not in self.problems:
            self.problems[problem.code] = problem
            self._on_problem(problem)

    def add(self, shot: Photographed) -> None:
        with self.guard(), self._stitching.stage("stitch"):
            view = TimedView(self._tools.demosaicers[self.side].view(shot.frame), self._stitching)
            self.stitcher.add(Placed(view, shot.middle_mm, shot.length_mm, shot.last))

    def begin(self, mm_per_px: float) -> None:
        self.stitcher.mm_per_px = mm_per_px
        self.scan = self._tools.inspector.begin(Scale(mm_per_px, mm_per_px))

    def stitch(self) -> list[Image]:
        strips = []
        with self.guard(), self._stitching.stage("stitch"):
            strips = self.stitcher.take()
        if self.stitcher.problem:
            self.fail(replace(self.stitcher.problem, camera=self.side))
        return strips

    def encode(self, rows: Image) -> None:
        if not self.picture_lost:
            with self._encoding_step():
                self._encoder = self._encoder or StripEncoder()
                self._encoder.feed(rows)

    def image(self) -> BoardImage | None:
        with self._encoding_step():
            return self._encoder.finish() if self._encoder else None
        return None

    def inspect(self, rows: Image) -> None:
        with self.guard(), self._inspecting.stage("inspect"):
            assert self.scan
            self.scan.feed(rows)

    def measure(self) -> FaceSize | None:
        """The face's size, if all of the board that the gate measured is in the picture."""
        size = None
        with self.guard(), self._inspecting.stage("measure"):
            size = self.scan.measure() if self.scan and not self.problems else None
        if size and (problem := self._unseen_part(size)):
            self.fail(problem)
        return None if self.problems else size

    def grade(self, admission: Admission, source: str, id: str, mm_per_px: float | None) -> BoardRecord:
        scan, self.scan, record = self.scan, None, None
        view = admission.view(self.side, list(self._tools.installation.sides))
        causes = self._causes()  # once: the other thread may yet fail to encode the picture
        with self.guard(), self._inspecting.stage("grade"):
            if scan and mm_per_px:
                scan.rescale(Scale(mm_per_px, mm_per_px))
            if scan:
                record = scan.finish(
                    admission.rules, source=source, id=id, problems=causes, whole=True, view=view
                )
        if record is None:
            causes = self._causes() or [Message("no picture was taken")]
            record = ungraded_record(source, causes, rules=admission.rules, id=id)
        if causes:
            record.length_mm = record.width_mm = None  # they would be those of the part that was seen
        elif not (record.was_seen or self.problems):
            self.fail(Problem("not-gradable", record.reasons[0], self.side))
        record.side, record.reversed, record.external_id = view.side, view.reversed, admission.external_id
        record.batch = admission.batch.name if admission.batch else None
        record.calibration = self._tools.installation.calibrations[self.side].label
        record.inspected_at = datetime.now(UTC)
        return record

    @property
    def timings_ms(self) -> dict[str, float]:
        totals_s = self._stitching.totals_s | self._encoding.totals_s | self._inspecting.totals_s
        return {stage: round(1000 * seconds, 1) for stage, seconds in totals_s.items()}

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except CalibrationError as error:
            self.fail(Problem("calibration", str(error), self.side))
        except Exception as error:
            log.exception("the %s side of a board failed", self.side)
            self.fail(Problem("internal-error", f"{type(error).__name__}: {error}"))

    @contextmanager
    def _encoding_step(self) -> Iterator[None]:
        with self.guard(), self._encoding.stage("encode"):
            try:
                yield
            except Exception:
                self._encoder, self.picture_lost = None, True  # it would give a picture that lacks tiles
                raise

    def _unseen_part(self, size: FaceSize) -> Problem | None:
        if not size.edges_seen:
            return Problem("too-wide", Message("an edge of the board is outside the picture"), self.side)
        if not size.ends_seen:
            return Problem("end-not-seen", Message("the wood is not where the gate put it"), self.side)
        unseen_mm = (self.stitcher.gated_length_px - size.length_px) * self.stitcher.mm_per_px
        message = Message(
            "the gate measured {unseen_mm} mm more than the wood in the picture",
            unseen_mm=f"{unseen_mm:,.0f}",
        )
        if unseen_mm > GATE_BLOCKED_MM:
            return Problem("gate-blocked", message)
        return Problem("end-not-seen", message, self.side) if unseen_mm > MAX_UNSEEN_MM else None

    def _causes(self) -> list[str]:
        return [str(problem) for problem in self.problems.copy().values()]
