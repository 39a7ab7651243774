"""Finds a board's grade for a client, whether or not the database answers."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from knotline.grading.rules import UNGRADED
from knotline.service.line.results import PATIENCE_S
from knotline.service.store import NotFound, StoreUnavailable
from knotline.service.store.journal import Journal, JournalEvent
from knotline.service.store.reader import StoreReader
from knotline.service.store.schema import to_us
from knotline.service.store.types import BoardResult

LOOKUPS_AT_ONCE = 4


class GradeLookup:
    def __init__(self, store: StoreReader, journal: Journal) -> None:
        self._store, self._journal = store, journal
        self._lookups = ThreadPoolExecutor(LOOKUPS_AT_ONCE, "lookup")

    def by_id(self, id: str) -> BoardResult | None:
        if result := self._from_database(lambda: self._store.result(id)):
            return result
        if result := self._store.local_result(id):
            return result.model_copy(update={"provisional": True})
        # A board whose record could not be saved has only its event.
        told = _told(self._journal.last_pass("id", id))
        return told if told and told.grade == UNGRADED else None

    def by_external_id(self, external_id: str, line: str, since: datetime | None) -> BoardResult | None:
        """Controllers count for themselves and reuse ids, so an id means its last use on one line."""
        last = self._journal.last_pass("external_id", external_id) if line == self._store.line else None
        if told := _told(last):
            too_old = since and told.inspected_at and to_us(told.inspected_at) < to_us(since)
            return None if too_old else self.by_id(told.id)
        if last and since is None:
            return None  # it lapsed or passed uninspected, so any grade on record is an earlier board's
        store = self._store
        return self._from_database(lambda: store.result(store.find(external_id, line=line, since=since)))

    def was_published(self, id: str) -> bool:
        return self._journal.last_pass("id", id) is not None

    def _from_database(self, lookup: Callable[[], BoardResult]) -> BoardResult | None:
        answer = self._lookups.submit(lookup)
        try:
            return answer.result(PATIENCE_S)
        except NotFound, StoreUnavailable, TimeoutError:
            answer.cancel()
            return None

    def close(self) -> None:
        self._lookups.shutdown(wait=False, cancel_futures=True)


def _told(event: JournalEvent | None) -> BoardResult | None:
    return BoardResult.model_validate_json(event.data) if event and event.type == "board" else None
