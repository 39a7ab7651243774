"""Saves faces and tells their boards' grades, whether or not the database answers."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from knotline.grading.rules import RuleSet
from knotline.service.line.nominal_size import check_size
from knotline.service.monitoring.alarms import Alarms
from knotline.service.monitoring.metrics import Metrics
from knotline.service.records import BoardRecord
from knotline.service.store import Store
from knotline.service.store.journal import Change, Journal
from knotline.service.store.picture_file import BoardImage
from knotline.service.store.schema import as_name
from knotline.service.store.types import Batch, BoardResult, NewEndFace, StoredBoard

log = logging.getLogger(__name__)

PATIENCE_S = 1.0  # a pulled network cable takes the store many seconds to notice
_FROM_BATCH = "supplier", "delivery_note", "species", "nominal_thickness_mm"


class BoardResults:
    def __init__(self, store: Store, journal: Journal, metrics: Metrics, alarms: Alarms) -> None:
        self._store, self._journal, self._metrics, self._alarms = store, journal, metrics, alarms

    def expect_pictures(self, images: Sequence[BoardImage]) -> None:
        self._store.expect_pictures(images)

    def save(
        self,
        faces: Sequence[tuple[BoardRecord, BoardImage | None]],
        rules: RuleSet,
        batch: Batch | None,
        request_hash: str | None = None,
    ) -> BoardResult:
        """The grade of the board that has these faces, under the id of the first."""
        check_size([record for record, _ in faces], batch, self._alarms)
        for record, _ in faces if batch else ():
            for name in _FROM_BATCH:
                setattr(record, name, getattr(batch, name))
        first, _ = faces[0]
        # Only a face with an external id can join a board, which another line may have added to.
        wait_s = PATIENCE_S if first.external_id else 0
        self._store.add_pass(faces, rules, request_hash=request_hash, wait_s=wait_s)
        return self._store.local_result(first.id) or self._store.result(first.id)

    def add_upload(
        self,
        record: BoardRecord,
        image: BoardImage,
        rules: RuleSet,
        batch: Batch | None,
        request_hash: str | None,
    ) -> None:
        self.publish(self.save([(record, image)], rules, batch, request_hash), "upload")
        self.flush()

    def publish(self, result: BoardResult, origin: Literal["line", "upload"], *changes: Change) -> None:
        """Clients see the event after the next `flush`."""
        self._journal.stage(("board", {**dict(result), "origin": origin}), *changes)
        self._metrics.boards.labels(result.grade, origin).inc()
        log.info("board graded", extra=result.model_dump(include={"id", "external_id", "batch", "grade"}))

    def not_cut(self, result: BoardResult) -> None:
        """The PLC was told to pass this board again, so its pieces do not count towards an order."""
        if any(piece.product for piece in result.cut_plan):
            with suppress(sqlite3.Error):
                self._store.orders.leave_out(result.id)

    def add_numbers(self, id: str, numbers: dict[str, float], who: str) -> BoardResult:
        board = self._store.add_numbers(id, numbers, who=who)
        result, face_ids = board.result(as_name(id)), [face.id for face in board.faces]
        self._journal.commit(("numbers", dict(result) | {"face_ids": face_ids, "who": who}))
        return result

    def flush(self) -> None:
        self._journal.flush()

    def override(self, id: str, grade: str, who: str, why: str, revision: int | None) -> StoredBoard:
        board = self._store.override(id, grade, who=who, why=why, revision=revision)
        return self._publish_revision("override", board, who=who)

    def add_end_face(self, id: str, new: NewEndFace, image: BoardImage) -> StoredBoard:
        board = self._store.add_end_face(id, new, image)
        return self._publish_revision("end_face", board, end=new.end, pith=board.pith, who=new.who)

    def withdraw_end_face(
        self, id: str, end_face_id: str, who: str, why: str, revision: int | None
    ) -> StoredBoard:
        board = self._store.withdraw_end_face(id, end_face_id, who=who, why=why, revision=revision)
        end = next(each.end for each in board.end_faces if each.id == end_face_id)
        return self._publish_revision("end_face", board, end=end, pith=board.pith, who=who)

    def _publish_revision(
        self, type: Literal["override", "end_face"], board: StoredBoard, **facts: Any
    ) -> StoredBoard:
        facts["face_ids"] = [face.id for face in board.faces]
        self._journal.commit((type, dict(BoardResult.of(board)) | facts))
        return board
