"""Finding one board, wherever its faces are: in the database, in the outbox, or some in each.

The outbox is always read first. Entries only move from there to the database, so none can slip between.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import datetime

import sqlalchemy as sa

from knotline.grading.messages import Message
from knotline.service.store import ledger
from knotline.service.store.board import BoardHistory
from knotline.service.store.board_grade import BoardGrade
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.errors import NotFound
from knotline.service.store.outbox import Outbox
from knotline.service.store.schema import as_name, boards, faces, to_us

Read = Callable[[], AbstractContextManager[sa.Connection]]

NOT_WHOLE = Message("an earlier face with this id is in the database, which is away")


class _PartOfBoard(BoardHistory):
    """Its missing faces may be worse than these, so it has no grade."""

    def _machine(self, opinion: Entry | None = None) -> BoardGrade:
        return super()._machine(opinion).withheld(NOT_WHOLE)


def local_history(outbox: Outbox, board: Sequence[Entry]) -> BoardHistory:
    waiting = (entry for entry in board if entry.kind == Kind.FACE and not entry.position)
    return _PartOfBoard(board) if any(map(outbox.lacks_namesake, waiting)) else BoardHistory(board)


def history(outbox: Outbox, read: Read, face_id: str) -> BoardHistory:
    local = outbox.board(face_id) if outbox.counts()[0] else []
    waiting = [entry for entry in local if not entry.position]
    if any(entry.id == as_name(face_id) for entry in waiting):
        return local_history(outbox, local)
    with read() as connection:
        stored = ledger.history_of(connection, face_id)
    for entry in waiting:
        if all(each.id != entry.id for each in stored.entries):
            stored.tell(entry)
    return stored


def last_face(outbox: Outbox, read: Read, external_id: str, line: str | None, since: datetime | None) -> str:
    since_us = None if since is None else to_us(since)
    if waiting := outbox.last_face(external_id, line, since_us):
        return waiting
    query = sa.select(faces.c.id).join(boards, boards.c.position == faces.c.board_position)
    query = query.where(boards.c.external_id == external_id)
    if line is not None:
        query = query.where(faces.c.line == line)
    if since_us is not None:
        query = query.where(faces.c.inspected_us >= since_us)
    with read() as connection:
        if id := connection.scalar(query.order_by(faces.c.position.desc()).limit(1)):
            return id
    raise NotFound(
        Message("no board has the external id {external_id}", external_id=repr(as_name(external_id)))
    )
