"""Grading uploaded pictures: one at a time, and only while the line has time to spare."""

import hashlib
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import BinaryIO

from grading.types import Detection, Image, Scale
from service.belt import Belt
from service.desk import Desk
from service.images import TILE_ROWS, BoardImage, StripEncoder
from service.inspection import Inspector, read_image
from service.inspection.inspector import DefectFinder, DefectScan
from service.journal import Journal
from service.orders import Orders
from service.outcomes import Outcomes
from service.records import Along
from service.store import InvalidRequest, NotFound, Store, StoreUnavailable
from service.store.types import StoredBoard

# The model's work goes by length, not by rows. A short step puts one tile at most ahead of the line's.
STEP_MM = 100


@dataclass(frozen=True)
class Upload:
    file: BinaryIO
    source: str
    scale: Scale
    along: Along | None
    external_id: str | None
    key: str | None  # the idempotency key, made unique to its caller


class _PacedFinder:
    """The line's own cascade, which waits for the line before each strip of rows."""

    def __init__(self, finder: DefectFinder, belt: Belt) -> None:
        self._finder, self._belt = finder, belt
        self.model_hash, self.kinds = finder.model_hash, finder.kinds

    def scan(self, scale: Scale) -> DefectScan:
        return _PacedScan(self._finder.scan(scale), self._belt, max(1, int(STEP_MM / scale.y)))


@dataclass(frozen=True)
class _PacedScan:
    scan: DefectScan
    belt: Belt
    step_rows: int

    def feed(self, rows: Image) -> None:
        for top in range(0, len(rows), self.step_rows):
            self.belt.give_way()
            self.scan.feed(rows[top : top + self.step_rows])

    def finish(self) -> list[Detection]:
        self.belt.give_way()
        return self.scan.finish()


class Uploads:
    def __init__(
        self,
        inspector: Inspector,
        max_pixels: int,
        store: Store,
        journal: Journal,
        orders: Orders,
        outcomes: Outcomes,
        desk: Desk,
        belt: Belt,
    ) -> None:
        self._inspector, self._outcomes = inspector, outcomes
        self._max_pixels = max_pixels
        self._store, self._journal, self._orders, self._desk, self._belt = store, journal, orders, desk, belt
        self._turn = threading.Lock()  # also makes a retry wait for the first attempt, and then find it

    def grade(self, upload: Upload) -> tuple[StoredBoard, bool]:
        """The record, and whether an earlier request with the same key had already made it."""
        orders = self._orders.now
        with self._turn:
            started_s, data = time.perf_counter(), upload.file.read()
            id = request_hash = None
            if upload.key is not None:
                id = hashlib.sha256(f"{self._store.line}\n{upload.key}".encode()).hexdigest()[:32]
                fields = (upload.scale.x, upload.scale.y, upload.along, upload.external_id)
                request_hash = hashlib.sha256(
                    hashlib.sha256(data).digest() + repr(fields).encode()
                ).hexdigest()
                if earlier := self._earlier(id, request_hash):
                    return self._with_told_faces(earlier), True
            self._belt.give_way()
            image = read_image(data, self._max_pixels)
            del data
            record = Inspector(_PacedFinder(self._inspector.cascade, self._belt)).inspect_image(
                image, upload.scale, upload.along, orders.rules, upload.source, id=id
            )
            picture = self._encode(image)
            record.external_id, record.batch = upload.external_id, orders.batch.name if orders.batch else None
            record.inspected_at = datetime.now(UTC)
            record.timings_ms = {"upload": round((time.perf_counter() - started_s) * 1000, 1)}
            self._desk.submit_upload(record, picture, orders.rules, request_hash)
        return self._with_told_faces(self._store.get(record.id)), False

    def _with_told_faces(self, board: StoredBoard) -> StoredBoard:
        """While the database is away, the store cannot see this line's earlier faces of the board."""
        outcome = self._outcomes.by_id(board.id) if board.pending else None
        if outcome is None or (outcome.grade, outcome.faces_seen) == (board.grade, board.faces_seen):
            return board
        return board.model_copy(update=outcome.for_other_faces())

    def _earlier(self, id: str, request_hash: str) -> StoredBoard | None:
        try:
            earlier = self._store.get(id)
        except NotFound:
            return None
        except StoreUnavailable:
            if self._journal.fates("id", id):
                raise  # it is in the database, and can be given again when that is back
            return None
        if earlier.request_hash != request_hash:
            raise InvalidRequest("this Idempotency-Key was already used with another image or other fields")
        return earlier

    def _encode(self, image: Image) -> BoardImage:
        encoder = StripEncoder()
        for top in range(0, len(image), TILE_ROWS):
            self._belt.give_way()
            encoder.feed(image[top : top + TILE_ROWS])
        return encoder.finish()
