"""What all parts of the store share: the database, the outbox and the pictures, opened and closed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from knotline.grading.messages import Message
from knotline.grading.rules import RuleSet
from knotline.service.records import new_id
from knotline.service.store import (
    catalogue,
    ledger,
)
from knotline.service.store import types as t
from knotline.service.store.board import BoardHistory
from knotline.service.store.bucket import Bucket
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.database import Database, database_url
from knotline.service.store.disk_forecast import DiskForecast
from knotline.service.store.errors import (
    BoardChanged,
)
from knotline.service.store.forwarder import Forwarder
from knotline.service.store.outbox import Outbox
from knotline.service.store.picture_upkeep import PictureUpkeep
from knotline.service.store.pictures import Pictures
from knotline.service.store.reader import StoreReader
from knotline.service.store.retention import KEEP_ALL, Retention, RetentionPolicy
from knotline.service.store.schema import to_us

WAIT_S = 2.0


class StoreBase(StoreReader):
    def __init__(
        self,
        folder: Path,
        url: str | None = None,
        *,
        line: str = "line-1",
        outbox: Outbox | None = None,
        retention: RetentionPolicy = KEEP_ALL,
        bucket: Bucket | None = None,
        upkeep: bool = True,
        sample_rate: float = 0.01,
        image_floor_gb: float = 1.0,
        disk_alarm_gb: float | None = None,
        retry_s: float = 1.0,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        """A service gives its own `outbox`, and is then the only one that may use the line's name. A command
        that runs beside it leaves the pictures' `upkeep` to it.
        """
        self._sample_rate = sample_rate
        self._rules_sent: dict[str, int] = {}  # by hash: after how many outages
        self._adding = threading.Lock()
        self._database = Database(database_url(folder, url))
        self._pictures = Pictures(folder, image_floor_gb, disk_alarm_gb, bucket)
        self._forecast = DiskForecast(folder, retention.retention_days)
        with ExitStack() as opened:
            opened.callback(self._database.close)
            self._outbox = outbox or Outbox(folder)
            if not outbox:
                opened.callback(self._outbox.close)
            super().__init__(
                folder, line, self._database, self._outbox, self._pictures, self.database_error, clock
            )
            own_line = line if outbox else None
            self._forwarder = Forwarder(self._database, self._outbox, self._pictures, retry_s, own_line)
            self._write = self._forwarder.write
            self._forwarder.start()
            opened.callback(self._forwarder.close)
            purges = Retention(self._forwarder, self._pictures, retention, clock)
            file = Path(str(self._database.url.database)) if self._database.is_sqlite else None
            self._upkeep = PictureUpkeep(self._pictures, purges, self._forecast, file, clock, retry_s)
            if upkeep:
                self._pictures.delete_written_ahead()
                self._upkeep.start()
                opened.callback(self._upkeep.close)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def flush(self, timeout_s: float = 30.0) -> bool:
        """Whether everything in the outbox has reached the database within this time."""
        return self._forwarder.flush(timeout_s)

    def database_error(self) -> str | None:
        return self._forwarder.error

    def health(self) -> t.Health:
        """Never waits for the database."""
        (spooled, refused), (disk, free_bytes) = self._outbox.counts(), self._pictures.disk()
        error, room_bytes = self._forwarder.error, free_bytes - self._pictures.floor_bytes
        if disk == "ok" and self._forecast.needs_alarm(room_bytes):
            disk = "filling"
        return t.Health(
            database_error=error,
            database_fault=self._forwarder.fault(free_bytes) if error else None,
            spooled=spooled,
            refused=refused,
            disk=disk,
            free_bytes=free_bytes,
            days_left=self._forecast.days_left(room_bytes),
            s3_error=self._upkeep.bucket_error,
            image_error=self._pictures.write_error,
        )

    def wait_for(self, id: str) -> None:
        """Gives an entry a moment to reach the database, unless that is away or far behind."""
        self._forwarder.wait_for(id, WAIT_S)

    @contextmanager
    def _changing(self, id: str, revision: int | None = None) -> Iterator[tuple[sa.Connection, BoardHistory]]:
        """For adding entries to the board that has this face. The outbox's copy follows."""
        with self._write() as connection:
            history = self._stored_history(connection, id)
            if revision not in (None, history.revision):
                raise BoardChanged(
                    Message(
                        "the board has changed since revision {revision}: read it again", revision=revision
                    )
                )
            yield connection, history
        self._forwarder.copy_board(history.entries)

    def _extend(self, connection: sa.Connection, history: BoardHistory, entry: Entry) -> None:
        ledger.extend(connection, history, entry, cut_list_for=self.orders.open_for)

    def _entry(self, kind: Kind, subject: str, data: dict[str, Any]) -> Entry:
        return Entry.new(new_id(), self.line, kind, subject, to_us(self._clock()), data)

    def _send(self, kind: Kind, subject: str, data: dict[str, Any]) -> None:
        self._forwarder.send(entry := self._entry(kind, subject, data))
        self.wait_for(entry.id)

    def _send_rules(self, rules: RuleSet, who: str) -> None:
        """Again after each outage, since the database that comes back may have lost it."""
        recoveries = self._forwarder.recoveries
        if self._rules_sent.get(rules.hash) != recoveries:
            self._forwarder.send(catalogue.rules_entry(rules, self.line, who, to_us(self._clock())))
            self._rules_sent[rules.hash] = recoveries
