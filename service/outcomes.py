"""A board's grade as a controller needs it: small, and to be had whether or not the database answers."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import Self

from pydantic import BaseModel, Field

from grading.rules import RuleSet
from service.journal import Event, Journal
from service.records import BoardRecord
from service.store import NotFound, Store, StoreUnavailable
from service.store.ledger import JOIN_WITHIN_US
from service.store.types import StoredBoard

PATIENCE_S = 1.0  # a pulled network cable takes the store many seconds to notice
LOOKUPS_AT_ONCE = 4


class Cut(BaseModel):
    start_mm: float
    end_mm: float
    grade: str


class Outcome(BaseModel):
    id: str
    external_id: str | None
    batch: str | None
    inspected_at: datetime | None
    grade: str = Field(description="Of the whole board: its worst face, or QA's word")
    reasons: list[str]
    borderline: bool
    faces_seen: int
    length_mm: float | None
    width_mm: float | None
    cut_plan: list[Cut]
    provisional: bool = Field(
        False, description="The database could not be asked: other lines' faces and overrides are left out"
    )

    @classmethod
    def of(cls, record: BoardRecord) -> Self:
        return cls.model_validate(record, from_attributes=True)


class Outcomes:
    def __init__(self, store: Store, journal: Journal) -> None:
        self._store, self._journal = store, journal
        # The line has threads of its own, so that polling clients never stand ahead of it.
        self._for_line = ThreadPoolExecutor(LOOKUPS_AT_ONCE, "lookup")
        self._for_clients = ThreadPoolExecutor(LOOKUPS_AT_ONCE, "lookup")

    def of_new_face(self, record: BoardRecord, rules: RuleSet) -> Outcome:
        """The grade of the board to which this face has just been added."""
        own = Outcome.of(record)
        if record.external_id is None:
            return own
        try:
            return self._ask(self._for_line, lambda: self._store.get(record.id))
        except StoreUnavailable:
            own.provisional = True
        earlier = _told(self._journal.last_grade("external_id", record.external_id))
        if earlier is None or earlier.id == own.id or not _same_board(earlier, own):
            return own
        grade = rules.worst([own.grade, earlier.grade])
        reasons = own.reasons if grade == own.grade else [*earlier.reasons, *own.reasons]
        joined = {"grade": grade, "reasons": reasons, "faces_seen": earlier.faces_seen + 1, "cut_plan": []}
        return own.model_copy(update=joined | {"borderline": own.borderline or earlier.borderline})

    def by_id(self, id: str) -> Outcome | None:
        try:
            return self._ask(self._for_clients, lambda: self._store.get(id))
        except (NotFound, StoreUnavailable):  # even a board whose record was lost has its event
            own = _told(self._journal.last_grade("id", id))
        later = own and own.external_id and _told(self._journal.last_grade("external_id", own.external_id))
        if own and later and later.id != id and _same_board(own, later):
            whole_board = later.model_dump(include={"grade", "reasons", "borderline", "faces_seen"})
            return own.model_copy(update=whole_board | {"cut_plan": []})
        return own

    def by_external_id(self, external_id: str, line: str, since: datetime | None) -> Outcome | None:
        """Controllers count for themselves, so an external id means little without its line."""
        try:
            return self._ask(self._for_clients, lambda: self._store.find(external_id, line=line, since=since))
        except (NotFound, StoreUnavailable):
            found = (
                _told(self._journal.last_grade("external_id", external_id))
                if line == self._store.line
                else None
            )
        if found and since and found.inspected_at:
            return found if found.inspected_at >= since.replace(tzinfo=since.tzinfo or UTC) else None
        return found

    def _ask(self, pool: ThreadPoolExecutor, lookup: Callable[[], StoredBoard]) -> Outcome:
        if error := self._store.health().database_error:
            raise StoreUnavailable(error)
        answer = pool.submit(lookup)
        try:
            board = answer.result(PATIENCE_S)
        except TimeoutError:
            answer.cancel()
            raise StoreUnavailable("the database is slow to answer") from None
        if board.pending and (error := self._store.health().database_error):
            raise StoreUnavailable(error)  # it went just now, so the store saw only the faces in its spool
        return Outcome.of(board)

    def close(self) -> None:
        for pool in (self._for_line, self._for_clients):
            pool.shutdown(wait=False, cancel_futures=True)


def _told(event: Event | None) -> Outcome | None:
    if event is None:
        return None
    return Outcome.model_validate_json(event.data).model_copy(update={"provisional": True})


def _same_board(one: Outcome, other: Outcome) -> bool:
    """The store's rule for joining faces, for two from this line that share an external id."""
    if one.batch != other.batch or not (one.inspected_at and other.inspected_at):
        return False
    return abs(one.inspected_at - other.inspected_at) <= timedelta(microseconds=JOIN_WITHIN_US)
