"""Feeds stored measurements to the grader's what-if. Nothing is written."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import islice

import sqlalchemy as sa

from knotline.grading import what_if as regrading
from knotline.grading.ends import Ends
from knotline.grading.rules import RuleSet
from knotline.service.store import search
from knotline.service.store.reports import grade_changes
from knotline.service.store.schema import boards, faces
from knotline.service.store.search import Row
from knotline.service.store.types import BoardFilter, MovedBoard, WhatIf

MAX_BOARDS = 250_000

_COLUMNS = (
    *search.KEYS,
    boards.c.machine_grade,
    boards.c.kept_mm,
    boards.c.ends_seen,
    boards.c.pith,
    boards.c.numbers,
)


def what_if(
    read: Callable[[], AbstractContextManager[sa.Connection]], wanted: BoardFilter, draft: RuleSet, limit: int
) -> WhatIf:
    stored = search.scan(read, wanted, _COLUMNS, _with_faces, newest=True)
    result = regrading.what_if(islice(stored, limit), draft)
    return WhatIf(
        boards=result.boards,
        truncated=next(stored, None) is not None,
        table=grade_changes(Counter(result.changes)),
        yield_before=result.yield_before,
        yield_after=result.yield_after,
        cut_yield_before=result.cut_yield_before,
        cut_yield_after=result.cut_yield_after,
        moved=result.moved_count,
        moved_boards=[MovedBoard(id=id, before=before, after=after) for id, before, after in result.moved],
    )


def _with_faces(connection: sa.Connection, rows: Sequence[Row]) -> list[regrading.GradedBoard]:
    measured: dict[int, list[bytes | None]] = {row[0]: [] for row in rows}
    query = sa.select(faces.c.board_position, faces.c.measured).where(faces.c.board_position.in_(measured))
    for position, packed in connection.execute(query.where(faces.c.superseded == 0)).all():
        measured[position].append(packed)
    return [
        regrading.GradedBoard(
            id,
            grade,
            measured[position],
            kept,
            Ends(seen, pith == "found"),
            json.loads(numbers) if numbers else {},
        )
        for position, _, id, grade, kept, seen, pith, numbers in rows
    ]
