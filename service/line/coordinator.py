"""The service's side of a line: it admits boards, and takes each record to the store, PLC and events."""

import logging
import threading
from collections.abc import Sequence
from typing import Any

from knotline.grading.messages import Message
from knotline.service.line.admissions import Admissions
from knotline.service.line.ports import Admission, Alarm, LineStatus, PicturedFace
from knotline.service.line.results import BoardResults
from knotline.service.modbus.plc import Plc
from knotline.service.monitoring.alarms import Alarms
from knotline.service.monitoring.metrics import Metrics
from knotline.service.records import ungraded_record
from knotline.service.store.picture_file import BoardImage
from knotline.service.store.types import BoardResult

log = logging.getLogger(__name__)

RECORD_UNSAVED = Alarm(
    "record-unsaved",
    Message("A board's record could not be saved, so the board was reported as ungraded."),
    Message("Free space on the data disk and check the database. Then pass the ungraded boards again."),
)
INTERRUPTED = Message("the service was cut off while this board was being inspected")


class Coordinator:
    def __init__(
        self, admissions: Admissions, results: BoardResults, plc: Plc | None, alarms: Alarms, metrics: Metrics
    ) -> None:
        self._admissions, self._results, self._plc = admissions, results, plc
        self._alarms, self._metrics = alarms, metrics
        self._submitting = threading.Lock()

    def account_for_interrupted(self) -> None:
        """After a crash, each admitted board still gets its event. One that has a record keeps it."""
        for admission in self._admissions.interrupted():
            board = self._admissions.in_hand[admission.id]
            sides = [admission.view(camera, board.cameras).side for camera in board.cameras] or [board.side]
            known = board.model_dump(exclude={"cameras", "side"})
            records = [ungraded_record("line", [INTERRUPTED], side=side, **known) for side in sides]
            records[0].id = admission.id
            self.submit_pass(admission, [PicturedFace(record, None) for record in records])

    def admit(self, head_mm: float) -> Admission | None:
        return self._admissions.admit(head_mm)

    def add_numbers(self, numbers: dict[str, float], id: str | None, external_id: str | None) -> bool:
        """False unless that board is in hand. One that is being saved is waited for, so none is lost."""
        with self._submitting:
            added = self._admissions.add_numbers(numbers, id, external_id)
        self._results.flush()
        return added

    def expect_pictures(self, images: Sequence[BoardImage]) -> None:
        self._results.expect_pictures(images)

    def submit_pass(self, admission: Admission, faces: Sequence[PicturedFace]) -> None:
        with self._submitting:
            self._submit(admission, faces)

    def _submit(self, admission: Admission, faces: Sequence[PicturedFace]) -> None:
        board, record = self._admissions.in_hand[admission.id], faces[0].record
        record.numbers = board.numbers
        try:
            result = self._results.save(faces, admission.rules, admission.batch)
        except Exception:
            # Whatever went wrong, a board with no record must not pass, and the next board must be tried.
            log.exception("a record could not be saved", extra={"id": record.id})
            self._alarms.set(RECORD_UNSAVED)
            known: dict[str, Any] = board.model_dump(exclude={"cameras"}) | {
                "id": record.id,
                "length_mm": record.length_mm,
            }
            result = BoardResult.of(
                ungraded_record(record.source, [Message("its record could not be saved")], **known)
            )
        else:
            self._alarms.clear(RECORD_UNSAVED.code)
        if self._plc and not self._plc.deliver(result, admission.rules):
            self._results.not_cut(result)
        with self._admissions.releasing(admission.id) as released:
            self._results.publish(result, "line", released)
        self._results.flush()

    def raise_alarm(self, alarm: Alarm) -> None:
        self._alarms.set(alarm)

    def clear_alarm(self, code: str) -> None:
        self._alarms.clear(code)

    def report(self, status: LineStatus) -> None:
        self._admissions.follow(status)

    def observe(self, stage: str, seconds: float) -> None:
        self._metrics.stage_seconds.labels(stage).observe(seconds)
