"""What the line last said of the belt."""

import time
from collections.abc import Callable

from knotline.grading.messages import Message
from knotline.service.line.ports import Alarm, LineStatus

Clock = Callable[[], float]

SILENT_AFTER_S = 3.0
STANDSTILL_M_PER_MIN = 0.5


LINE_SILENT = Alarm(
    "line-silent",
    Message("The line has stopped reporting, so boards may be passing unseen."),
    Message("Stop the belt and restart the service. Keep the log for whoever maintains it."),
)


class BeltState:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.clock = clock
        self.heard = False
        self._last = (LineStatus(), clock())

    def update(self, status: LineStatus) -> None:
        self._last, self.heard = (status, self.clock()), True

    @property
    def status(self) -> LineStatus:
        return self._last[0]

    @property
    def silent(self) -> bool:
        return self.clock() - self._last[1] > SILENT_AFTER_S

    @property
    def devices_ok(self) -> bool:
        return self.status.controller_ok and self.status.camera_ok and not self.silent

    @property
    def known_to_stand(self) -> bool:
        return self.devices_ok and abs(self.status.speed_m_per_min) < STANDSTILL_M_PER_MIN

    @property
    def position_mm(self) -> float:
        """Carried forward from the last report, which at speed may be a few hundred millimetres old."""
        status, at_s = self._last
        age_s = min(self.clock() - at_s, SILENT_AFTER_S)
        return status.position_mm + status.speed_m_per_min * 1000 / 60 * age_s
