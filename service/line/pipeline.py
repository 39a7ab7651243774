"""Carries out what the tracker decides.

Four threads work in step, so that a board is stitched, encoded and inspected while it is still passing:

    handle -> stitch -> inspect, grade -> submit
                     -> encode         ->
"""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import cv2

from knotline.grading.messages import Message
from knotline.grading.sides import Side
from knotline.hardware.events import CameraEvent, ControllerEvent
from knotline.hardware.installation import Installation
from knotline.hardware.problems import Problem
from knotline.hardware.stitching import Aligner, OverlapAligner, Slip
from knotline.hardware.stitching.raw import Demosaicer
from knotline.hardware.tracking import Tracker, updates
from knotline.service.inspection import Inspector
from knotline.service.line.alarms import LineAlarms
from knotline.service.line.job import BoardJob, Strip
from knotline.service.line.ports import LineListener, LineStatus
from knotline.service.line.side_job import Tools
from knotline.service.line.timing import TailToGrade
from knotline.service.records import BoardRecord
from knotline.service.store.picture_file import BoardImage

MAX_FRAMES_WAITING = 24  # of each camera: four seconds of a line at 50 m/min
MAX_BOARDS_IN_HAND = 64
REPORT_EVERY_S = 0.2

log = logging.getLogger(__name__)


class Pipeline:
    """Thread-safe. `source` names the board whose head is at a given belt position. `timer` runs with the
    events' clock, but on a simulated line it does not wait for the computer as that clock does."""

    def __init__(
        self,
        installation: Installation,
        inspector: Inspector,
        listener: LineListener,
        *,
        aligner: Aligner | None = None,
        source: Callable[[float], str] = lambda head_mm: "camera",
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        self.installation, self._listener, self._source, self._timer = installation, listener, source, timer
        self._tracker = Tracker(installation.geometry, installation.limits)
        self.alarms = LineAlarms(listener, name_cameras=len(installation.sides) > 1)
        demosaicers = {side: Demosaicer(each) for side, each in installation.calibrations.items()}
        self._tools = Tools(
            installation, demosaicers, aligner or OverlapAligner(), Slip(), inspector, listener, self.alarms
        )
        self._workers = [_Worker(name) for name in ("stitch", "inspect", "encode", "submit")]
        self._stitching, self._inspecting, self._encoding, self._submitting = self._workers
        if cv2.getNumberOfCPUs() <= len(self._workers):
            cv2.setNumThreads(1)  # its own threads would spin on cores that the workers need
        self._lock = threading.Condition()
        self._passing: dict[int, BoardJob] = {}
        self._tail_to_grade = TailToGrade(listener.observe)
        self._frames_waiting = self._admitted = self._submitted = 0
        self._report_at_s = 0.0
        self._admitting = True
        self.serial_errors = 0

    @property
    def boards_passing(self) -> int:
        """Admitted boards that still need the belt to move."""
        return len(self._passing)

    @property
    def _boards_queued(self) -> int:
        return self._admitted - self._submitted - len(self._passing)

    @property
    def status(self) -> LineStatus:
        tracker = self._tracker
        cameras = {side: camera.status for side, camera in tracker.cameras.items()}
        return LineStatus(
            speed_m_per_min=tracker.belt.speed_m_per_min if tracker.controller_ok else 0.0,
            position_mm=tracker.belt.position_mm,
            controller_ok=tracker.controller_ok,
            camera_ok=all(camera.ok for camera in cameras.values()),
            cameras=cameras,
            gate_blocked=tracker.gate_blocked,
            boards_in_hand=self._admitted - self._submitted,
            frames_waiting=self._frames_waiting,
            boards=self._submitted,
            triggers=tracker.triggers,
            frames=sum(camera.frames for camera in cameras.values()),
            frames_lost=sum(camera.frames_lost for camera in cameras.values()),
            serial_errors=self.serial_errors,
        )

    def handle(self, event: ControllerEvent | CameraEvent | None, now_s: float, camera: Side | None) -> None:
        """Never waits for pixel work. None only lets time pass."""
        with self._lock:
            for update in self._tracker.handle(event, now_s, camera):
                try:
                    self._act(update)
                except Exception as error:  # the updates after it may end other boards
                    log.exception("the line could not act on %s", type(update).__name__)
                    problem = Problem("record-lost", f"{type(error).__name__}: {error}")
                    self.alarms.board_failed(self._tracker.belt.position_mm, problem)
            if now_s >= self._report_at_s:
                self._report_at_s = now_s + REPORT_EVERY_S
                self._listener.report(self.status)

    def stop_admitting(self) -> None:
        """Once this returns, `boards_passing` can only fall."""
        with self._lock:
            self._admitting = False

    def wait_for_room(self, frames: int) -> None:
        """For a source that can wait, unlike a real belt: returns when no more than so many frames do."""
        with self._lock:
            self._lock.wait_for(
                lambda: self._frames_waiting <= frames and self._boards_queued < MAX_BOARDS_IN_HAND // 8
            )

    def wait_until_idle(self) -> None:
        """Returns when every board that has passed has been submitted."""
        with self._lock:
            self._lock.wait_for(lambda: self._boards_queued == 0)

    def close(self) -> None:
        """Gives up on boards that are still passing, and returns when every record has been submitted."""
        with self._lock:
            self._admitting = False
            for update in self._tracker.abandon(
                Problem("line-stopped", Message("the line stopped before it had passed"))
            ):
                self._act(update)
        for worker in self._workers:
            worker.finish()
        self._listener.report(self.status)

    def _act(self, update: updates.Update) -> None:
        match update:
            case updates.DeviceDown(problem):
                self.alarms.device_down(problem)
            case updates.DeviceUp(code, camera):
                self.alarms.device_up(code, camera)
            case updates.Arrived(board, head_mm):
                if self._admitting and (admission := self._listener.admit(head_mm)):
                    self._passing[board] = BoardJob(update, admission, self._source(head_mm), self._tools)
                    self._admitted += 1
            case updates.Left(board, time_s):
                self._tail_to_grade.left(board, time_s)
            case updates.Photographed(board) if board in self._passing:
                self._queue(self._passing[board], update)
            case updates.Failed(board, side, problem) if board in self._passing:
                self._passing[board].sides[side].fail(problem)
            case updates.Ended(board) if board in self._passing:
                self._stitching.do(self._end, self._passing.pop(board))

    def _queue(self, job: BoardJob, shot: updates.Photographed) -> None:
        job.last_frame_s = shot.frame.time_s
        if (
            self._frames_waiting >= MAX_FRAMES_WAITING * len(job.sides)
            or self._admitted - self._submitted > MAX_BOARDS_IN_HAND
        ):
            job.sides[shot.side].fail(
                Problem("overload", Message("frames came faster than they could be worked on"))
            )
        if not job.sides[shot.side].problems:
            self._frames_waiting += 1
            self._stitching.do(self._stitch, job, shot)

    def _stitch(self, job: BoardJob, shot: updates.Photographed | None) -> None:
        strips = []
        try:
            strips = job.stitch(shot)
        finally:
            for side, rows in strips:
                self._encoding.do(side.encode, rows)
            self._inspecting.do(self._inspect, strips, 1 if shot else 0)

    def _inspect(self, strips: list[Strip], frames: int) -> None:
        for side, rows in strips:
            side.inspect(rows)
        self._encoding.do(self._count_off, frames)  # a frame waits until it is encoded too

    def _count_off(self, frames: int) -> None:
        with self._lock:
            self._frames_waiting -= frames
            self._lock.notify_all()

    def _end(self, job: BoardJob) -> None:
        self._stitch(job, None)
        records = self._inspecting.do(job.grade)
        images = self._encoding.do(job.images)
        self._submitting.do(lambda: self._listener.expect_pictures([*filter(None, images.result())]))
        self._submitting.do(self._submit, job, records, images)

    def _submit(
        self, job: BoardJob, records: Future[list[BoardRecord]], images: Future[list[BoardImage | None]]
    ) -> None:
        try:
            job.submit(records.result(), images.result())
        finally:
            graded_s = self._timer()
            with self._lock:
                self._submitted += 1
                self._lock.notify_all()
                self._tail_to_grade.graded(job.number, graded_s)
                if job.last_frame_s is not None and job.seen_well:
                    self._listener.observe("frame_to_grade", max(0.0, graded_s - job.last_frame_s))


class _Worker:
    """Does what it is given in order, on a thread of its own."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, f"line-{name}")

    def do(self, work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        future = self._executor.submit(work, *arguments)
        future.add_done_callback(_log_failure)
        return future

    def finish(self) -> None:
        self._executor.shutdown()


def _log_failure(future: Future[Any]) -> None:
    if error := future.exception():
        log.error("a step of the line failed", exc_info=error)
