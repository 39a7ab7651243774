"""The store's calls about many boards: searches, exports and figures."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import timedelta

import sqlalchemy as sa

from knotline.grading.messages import Message
from knotline.grading.rules import RuleSet
from knotline.service.store import (
    chain,
    ledger,
    qa,
    reports,
    search,
    what_if,
)
from knotline.service.store import types as t
from knotline.service.store.errors import (
    InvalidRequest,
)
from knotline.service.store.schema import boards, entries
from knotline.service.store.types import (
    Agreement,
    BoardFilter,
    GroupSummary,
    KindTotal,
    Summary,
    TrendPoint,
    WhatIf,
)

ALL = BoardFilter()


class SearchCalls(ABC):
    @abstractmethod
    def _read(self) -> AbstractContextManager[sa.Connection]: ...

    def feed(self, after: int = 0, limit: int = 200) -> list[t.LogEntry]:
        """All lines' entries past a position. Asking again from the last one given never misses any."""
        with self._read() as connection:
            newest = max((head.position for head in chain.read_heads(connection).values()), default=0)
            if not 0 <= after <= newest:
                raise InvalidRequest(
                    Message(
                        "the newest position is {newest}, so {after} is not from this database",
                        newest=newest,
                        after=after,
                    )
                )
            found = chain.select(connection, entries.c.position > after, limit=limit)
        return [ledger.log_entry(entry) for entry in found]

    def search(self, wanted: BoardFilter = ALL, cursor: str | None = None, limit: int = 50) -> t.Page:
        """Newest first. `BoardFilter(review="any")` is the review queue."""
        with self._read() as connection:
            return search.page(connection, wanted, cursor, limit)

    def export_rows(self, wanted: BoardFilter = ALL) -> Iterator[t.BoardRow]:
        """Oldest first, in level memory, with no transaction open between items."""
        return search.scan(self._read, wanted, list(boards.c), lambda _, rows: [*map(search.board_row, rows)])

    def export_records(self, wanted: BoardFilter = ALL) -> Iterator[t.StoredBoard]:
        """As `export_rows`, but each face's whole record."""
        histories = search.scan(
            self._read,
            wanted,
            search.KEYS,
            lambda db, rows: ledger.histories(db, [row.id for row in rows]),
            chunk=100,
        )
        return (history.show(face.id) for history in histories for face in history.faces)

    def export_labels(self, wanted: BoardFilter = ALL) -> Iterator[t.LabelledFace]:
        """Every face that has corrections in force."""
        return search.scan(self._read, wanted, search.KEYS, qa.labelled_faces)

    def summary(self, wanted: BoardFilter = ALL) -> Summary:
        """A batch's summary is that of `batch=`; a shift's, that of `since=`, `until=` and `line=`."""
        with self._read() as connection:
            return reports.summary(connection, wanted)

    def summaries(self, by: reports.Grouping, wanted: BoardFilter = ALL) -> list[GroupSummary]:
        with self._read() as connection:
            return reports.summaries(connection, by, wanted)

    def trend(self, wanted: BoardFilter, step: timedelta) -> list[TrendPoint]:
        with self._read() as connection:
            return reports.trend(connection, wanted, step)

    def pareto(self, wanted: BoardFilter = ALL) -> list[KindTotal]:
        with self._read() as connection:
            return reports.pareto(connection, wanted)

    def agreement(self, wanted: BoardFilter = ALL) -> Agreement:
        """With `sampled=True` it is free of the bias in what QA chose to look at."""
        with self._read() as connection:
            return reports.agreement(connection, wanted)

    def what_if(self, draft: RuleSet, wanted: BoardFilter = ALL, limit: int = what_if.MAX_BOARDS) -> WhatIf:
        return what_if.what_if(self._read, wanted, draft, limit)
