"""Grading uploaded pictures, one at a time."""

import hashlib
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import BinaryIO

from knotline.grading.messages import Message
from knotline.grading.types import Image, Scale
from knotline.service.app import Service
from knotline.service.inspection import Inspector, read_image
from knotline.service.inspection.ports import DefectFinder
from knotline.service.inspection.scale import BoardWidth
from knotline.service.line.grade_lookup import GradeLookup
from knotline.service.records import ANY_SIDE, Along, View
from knotline.service.store import InvalidRequest, NotFound, StoreUnavailable
from knotline.service.store.picture_file import encode_image
from knotline.service.store.reader import StoreReader
from knotline.service.store.types import StoredBoard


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


class Intake:
    """What uploads of every sort share. They take turns, so that only one is ever decoded in memory."""

    def __init__(self, line: str, max_pixels: int) -> None:
        self._line, self._max_pixels = line, max_pixels
        self.turn = threading.Lock()  # also makes a retry wait for the first attempt, and then find it

    def id_for(self, key: str) -> str:
        return hashlib.sha256(f"{self._line}\n{key}".encode()).hexdigest()[:32]

    def decode(self, data: bytes) -> Image:
        return read_image(data, self._max_pixels)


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
        cascade: Callable[[], DefectFinder],
        intake: Intake,
        store: StoreReader,
        grades: GradeLookup,
        line: Service,
    ) -> None:
        self._cascade, self._intake = cascade, intake
        self._store, self._grades, self._line = store, grades, line

    def grade(self, upload: Upload) -> tuple[StoredBoard, bool]:
        """The record, and whether an earlier request with the same key had already made it."""
        run = self._line.run_configuration.now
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
            with ThreadPoolExecutor(1, "encode") as beside:
                encoding = beside.submit(encode_image, image)
                record = Inspector(self._cascade()).inspect_image(
                    image, upload.scale, upload.along, run.rules, upload.source, id=id, view=upload.view
                )
            picture = encoding.result()
            record.external_id, record.batch = upload.external_id, run.batch.name if run.batch else None
            record.inspected_at, record.numbers = datetime.now(UTC), upload.numbers
            record.timings_ms = {"upload": round((time.perf_counter() - started_s) * 1000, 1)}
            self._line.results.add_upload(record, picture, run.rules, run.batch, request_hash)
        self._line.store.wait_for(record.id)
        try:
            return self._store.get(record.id), False
        except StoreUnavailable:
            # It is stored. An error would have the client send it again.
            if kept := self._store.local_get(record.id):
                return kept, False
            raise

    def _earlier(self, id: str, request_hash: str) -> StoredBoard | None:
        try:
            earlier = self._store.get(id)
        except NotFound:
            return None
        except StoreUnavailable:
            if self._grades.was_published(id):
                raise  # it is in the database, and can be given again when that is back
            return None
        demand_same_request(earlier.request_hash, request_hash)
        return earlier
