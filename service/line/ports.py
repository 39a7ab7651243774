"""What a line needs from the service around it, and what it tells that service."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from knotline.grading.sides import ROUND_THE_BOARD, Side
from knotline.hardware.tracking.cameras import CameraStatus
from knotline.service.records import BoardRecord, View

if TYPE_CHECKING:
    from knotline.grading.rules import RuleSet
    from knotline.service.store.picture_file import BoardImage
    from knotline.service.store.types import Batch


@dataclass(frozen=True)
class Admission:
    """What is settled about a board when its head breaks the gate, and cannot change afterwards."""

    id: str
    rules: RuleSet
    batch: Batch | None = None
    external_id: str | None = None
    side: Side | None = None  # the one towards the first camera; None for that camera's own
    reversed: bool = False

    @property
    def thickness_mm(self) -> float | None:
        """None: the thickness in the hardware settings."""
        return self.batch.nominal_thickness_mm if self.batch else None

    def view(self, camera: Side, cameras: Sequence[Side]) -> View:
        """What one of the cameras sees of a board that may have been turned."""
        quarters = ROUND_THE_BOARD.index(camera) - ROUND_THE_BOARD.index(cameras[0])
        place = ROUND_THE_BOARD.index(self.side or cameras[0]) + (-quarters if self.reversed else quarters)
        return View(ROUND_THE_BOARD[place % 4], self.reversed, alone=len(cameras) == 1)


class PicturedFace(NamedTuple):
    """One side of a board, as its camera saw it. There is no image if no frame showed it."""

    record: BoardRecord
    image: BoardImage | None


@dataclass(frozen=True)
class LineStatus:
    speed_m_per_min: float = 0.0  # below zero while the belt backs up
    position_mm: float = 0.0  # belt travel since the line started
    controller_ok: bool = False
    camera_ok: bool = False  # all of them
    cameras: dict[Side, CameraStatus] = field(default_factory=dict)
    gate_blocked: bool = False  # a board is in the entry gate
    boards_in_hand: int = 0  # admitted and not yet submitted
    frames_waiting: int = 0  # taken from the cameras and not yet stitched

    # Totals since the line started.
    boards: int = 0
    triggers: int = 0
    frames: int = 0
    frames_lost: int = 0
    serial_errors: int = 0


@dataclass(frozen=True)
class Alarm:
    code: str  # stable, such as "lost-frame": docs/alarms.md lists them
    message: str  # what happened
    advice: str  # what the operator can do about it


class LineListener(Protocol):
    """The service's side of a line. The line calls it from its own threads, so every method is thread-safe.

    Only `expect_pictures` and `submit_pass` may take time: the others are called while frames are arriving.
    """

    def admit(self, head_mm: float) -> Admission | None:
        """A board's head broke the gate at this belt position. None lets it pass uninspected."""

    def expect_pictures(self, images: Sequence[BoardImage]) -> None:
        """The next `submit_pass` will bring these. Its board is still being graded."""

    def submit_pass(self, admission: Admission, faces: Sequence[PicturedFace]) -> None:
        """Called exactly once for each admission: in their order, unless a fault ends a board early.

        There is one face for each camera, in the order top, bottom, left, right, and all share the board's
        axis from the head. Each record has its side, the admission's batch and external id, its calibration's
        name, the time and its timings. The first has the admission's id.
        """

    def raise_alarm(self, alarm: Alarm) -> None:
        """An alarm began. It is not raised again until it has been cleared."""

    def clear_alarm(self, code: str) -> None:
        """The device is back, or a later board was seen properly."""

    def report(self, status: LineStatus) -> None:
        """Called a few times a second, also while the belt stands still."""

    def observe(self, stage: str, seconds: float) -> None:
        """Time spent on a frame (correct, align, stitch, inspect, encode) or a board (measure, grade, store).

        `tail_to_grade` runs from the tail leaving the exit gate until `submit_pass` has returned, and is zero
        if that came first. `frame_to_grade` runs from the arrival of the board's last frame.
        """


class Line(Protocol):
    def start(self) -> None:
        """Returns at once. Devices that are missing raise an alarm and are tried again."""

    def check_thickness(self, thickness_mm: float) -> None:
        """Raises `ValueError`, with the remedy, if boards so thick could not be graded."""

    def stop(self) -> None:
        """Admits no more boards, and returns when every admitted board has been submitted."""
