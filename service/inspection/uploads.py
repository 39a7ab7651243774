"""Grading uploaded pictures: one at a time, and only while the line has time to spare."""

import hashlib
import threading
import time
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import BinaryIO

from knotline.grading.messages import Message
from knotline.grading.surface import Findings
from knotline.grading.types import Image, Scale
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.ports import DefectFinder, DefectScan
from knotline.service.inspection.scale import BoardWidth
from knotline.service.line.belt_state import BeltState
from knotline.service.line.results import BoardResults
from knotline.service.line.run_configuration import RunConfiguration
from knotline.service.records import ANY_SIDE, Along, View
from knotline.service.store import InvalidRequest, NotFound, Store, StoreUnavailable
from knotline.service.store.picture_file import TILE_ROWS, BoardImage, StripEncoder
from knotline.service.store.types import StoredBoard

# The model's work goes by length, not by rows. A short step puts one tile at most ahead of the line's.
STEP_MM = 100


@dataclass(frozen=True)
class Upload:
    file: BinaryIO
    source: str
    scale: Scale | BoardWidth
    along: Along | None
    external_id: str | None
    view: View
    numbers: dict[str, float]
    key: str | None  # the idempotency key, made unique to its caller


class _PacedFinder:
    """The line's own cascade, which waits for the line before each strip of rows."""

    def __init__(self, finder: DefectFinder, belt: BeltState) -> None:
        self._finder, self._belt = finder, belt
        self.model_hash, self.kinds, self.map_surface = finder.model_hash, finder.kinds, finder.map_surface

    def scan(self, scale: Scale) -> DefectScan:
        return _PacedScan(self._finder.scan(scale), self._belt, max(1, int(STEP_MM / scale.y)))


@dataclass(frozen=True)
class _PacedScan:
    scan: DefectScan
    belt: BeltState
    step_rows: int

    def feed(self, rows: Image) -> None:
        for top in range(0, len(rows), self.step_rows):
            self.belt.give_way()
            self.scan.feed(rows[top : top + self.step_rows])

    def finish(self) -> Findings:
        self.belt.give_way()
        return self.scan.finish()


class Intake:
    """What uploads of every sort share. They take turns, so that only one is ever decoded in memory."""

    def __init__(self, line: str, max_pixels: int, belt: BeltState) -> None:
        self._line, self._max_pixels, self.belt = line, max_pixels, belt
        self.turn = threading.Lock()  # also makes a retry wait for the first attempt, and then find it

    def id_for(self, key: str) -> str:
        return hashlib.sha256(f"{self._line}\n{key}".encode()).hexdigest()[:32]

    def decode(self, data: bytes) -> Image:
        self.belt.give_way()
        return read_image(data, self._max_pixels)

    def encode(self, image: Image) -> BoardImage:
        encoder = StripEncoder()
        for top in range(0, len(image), TILE_ROWS):
            self.belt.give_way()
            encoder.feed(image[top : top + TILE_ROWS])
        return encoder.finish()


def hash_request(data: bytes, fields: tuple[object, ...]) -> str:
    return hashlib.sha256(hashlib.sha256(data).digest() + repr(fields).encode()).hexdigest()


def demand_same_request(earlier_hash: str | None, request_hash: str | None) -> None:
    if earlier_hash != request_hash:
        raise InvalidRequest(
            Message("this Idempotency-Key was already used with another image or other fields")
        )


class Uploads:
    def __init__(
        self,
        inspector: Inspector,
        intake: Intake,
        store: Store,
        run: RunConfiguration,
        results: BoardResults,
    ) -> None:
        self._inspector, self._intake = inspector, intake
        self._store, self._run, self._results = store, run, results

    def grade(self, upload: Upload) -> tuple[StoredBoard, bool]:
        """The record, and whether an earlier request with the same key had already made it."""
        run = self._run.now
        with self._intake.turn:
            started_s, data = time.perf_counter(), upload.file.read()
            id = request_hash = None
            if upload.key is not None:
                id = self._intake.id_for(upload.key)
                fields = (*astuple(upload.scale), upload.along, upload.external_id)
                view = () if upload.view == ANY_SIDE else upload.view[:2]
                request_hash = hash_request(data, fields + view + tuple(sorted(upload.numbers.items())))
                if earlier := self._earlier(id, request_hash):
                    return earlier, True
            image = self._intake.decode(data)
            del data
            record = Inspector(_PacedFinder(self._inspector.cascade, self._intake.belt)).inspect_image(
                image, upload.scale, upload.along, run.rules, upload.source, id=id, view=upload.view
            )
            picture = self._intake.encode(image)
            record.external_id, record.batch = upload.external_id, run.batch.name if run.batch else None
            record.inspected_at, record.numbers = datetime.now(UTC), upload.numbers
            record.timings_ms = {"upload": round((time.perf_counter() - started_s) * 1000, 1)}
            result = self._results.save([(record, picture)], run.rules, run.batch, request_hash)
            self._results.publish(result, "upload")
            self._results.flush()
        self._store.wait_for(record.id)
        return self._store.get(record.id), False

    def _earlier(self, id: str, request_hash: str) -> StoredBoard | None:
        try:
            earlier = self._store.get(id)
        except NotFound:
            return None
        except StoreUnavailable:
            if self._results.was_published(id):
                raise  # it is in the database, and can be given again when that is back
            return None
        demand_same_request(earlier.request_hash, request_hash)
        return earlier
