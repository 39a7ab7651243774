"""Finding boards. Pages go by key and not by offset, so the millionth board costs what the first does."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

import sqlalchemy as sa

from service.store.errors import InvalidRequest
from service.store.schema import board_kinds, boards, from_us, to_us
from service.store.types import BoardFilter, BoardRow, Page

MAX_PAGE = 1000

Key = tuple[int, int]
"""A board's place in time order: when it was inspected, and its position."""

KEYS = boards.c.position, boards.c.inspected_us, boards.c.id

_ONE = sa.literal_column("1")  # a partial index is not used for a bound parameter


def matching(
    connection: sa.Connection,
    wanted: BoardFilter,
    *columns: Any,
    after: Key | None = None,
    newest: bool | None = None,
) -> sa.Select[Any]:
    """Selects columns of the boards wanted; in time order, past a key, if `newest` is given."""
    column = boards.c
    # Rarest first, as far as that can be known without statistics.
    indexed = {
        "external_id": column.external_id == wanted.external_id if wanted.external_id is not None else None,
        "batch": column.batch == wanted.batch if wanted.batch is not None else None,
        "overridden": column.overridden == _ONE if wanted.overridden else None,
        "reviewed": column.qa_verdict.is_not(None) if wanted.reviewed else None,
        "sampled": column.sampled == _ONE if wanted.sampled else None,
        "review": column.review.is_not(None) if wanted.review else None,
        "borderline": column.borderline == _ONE if wanted.borderline else None,
        "kind": board_kinds.c.kind == wanted.kind if wanted.kind is not None else None,
        "grade": column.grade == wanted.grade if wanted.grade is not None else None,
        "line": column.line == wanted.line if wanted.line is not None else None,
    }
    conditions = {name: condition for name, condition in indexed.items() if condition is not None}
    leading = next(iter(conditions), None)

    query = sa.select(*columns).select_from(boards)
    time, position = column.inspected_us, column.position
    if leading == "kind":
        query = query.join(board_kinds, board_kinds.c.board_position == position)
        time, position = board_kinds.c.inspected_us, board_kinds.c.board_position
    elif "kind" in conditions:
        has_kind = sa.exists().where(board_kinds.c.board_position == position, conditions["kind"])
        conditions["kind"] = has_kind.correlate(boards)
    for name, condition in conditions.items():
        # SQLite takes every index to be as good as the next. Inside a function, a condition cannot use one.
        hidden = name != leading and connection.dialect.name == "sqlite"
        query = query.where(sa.func.coalesce(condition, 0) if hidden else condition)

    for flag in ("overridden", "borderline", "sampled"):
        if getattr(wanted, flag) is False:
            query = query.where(column[flag] == 0)
    if wanted.reviewed is False:
        query = query.where(column.qa_verdict.is_(None))
    if wanted.review not in (None, "any"):
        query = query.where(column.review == wanted.review)

    # Only the tighter bound is given, since an index scan starts from just one.
    start = None if wanted.since is None else (to_us(wanted.since), 0)
    end = None if wanted.until is None else (to_us(wanted.until), 0)
    if after and newest:
        end = min(end or after, after)
    elif after:
        start = max(start or after, after)
    if start:
        query = query.where(time >= start[0], sa.or_(time > start[0], position > start[1]))
    if end:
        query = query.where(time <= end[0], sa.or_(time < end[0], position < end[1]))
    if newest is None:
        return query
    return query.order_by(time.desc(), position.desc()) if newest else query.order_by(time, position)


def page(connection: sa.Connection, wanted: BoardFilter, cursor: str | None, limit: int) -> Page:
    if not 1 <= limit <= MAX_PAGE:
        raise InvalidRequest(f"a page holds 1 to {MAX_PAGE} boards, not {limit}")
    after = None
    if cursor:
        if not (parts := re.fullmatch(r"(-?[0-9]{1,18})_([0-9]{1,18})", cursor)):
            raise InvalidRequest("the cursor is not one that a search gave")
        after = int(parts[1]), int(parts[2])
    rows = connection.execute(
        matching(connection, wanted, boards, after=after, newest=True).limit(limit + 1)
    ).all()
    next_cursor = f"{rows[limit - 1].inspected_us}_{rows[limit - 1].position}" if len(rows) > limit else None
    return Page(items=[board_row(row) for row in rows[:limit]], next_cursor=next_cursor)


def scan(
    read: Callable[[], AbstractContextManager[sa.Connection]],
    wanted: BoardFilter,
    columns: Sequence[sa.Column[Any]],
    expand: Callable[[sa.Connection, Sequence[sa.Row[Any]]], list[Any]],
    *,
    newest: bool = False,
    chunk: int = MAX_PAGE,
) -> Iterator[Any]:
    """What `expand` makes of each chunk of the boards that were stored when the scan began.

    No transaction is open while the caller has control, so a slow download holds nothing up.
    """
    with read() as connection:
        last_position = connection.scalar(sa.select(sa.func.max(boards.c.position))) or 0
    after = None
    while True:
        with read() as connection:
            query = matching(connection, wanted, *columns, after=after, newest=newest)
            rows = connection.execute(query.limit(chunk)).all()
            items = expand(connection, [row for row in rows if row.position <= last_position])
        yield from items
        if len(rows) < chunk:
            return
        after = rows[-1].inspected_us, rows[-1].position


def board_row(row: sa.Row[Any]) -> BoardRow:
    fields = row._asdict()
    return BoardRow.model_validate(
        {**json.loads(fields["detail"]), **fields, "inspected_at": from_us(fields["inspected_us"])}
    )
