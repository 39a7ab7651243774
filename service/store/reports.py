"""Totals over a search: summaries, trends, the defect Pareto and agreement with QA."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

import sqlalchemy as sa
from sqlalchemy import func

from knotline.grading.messages import Message
from knotline.grading.rules import REJECT, UNGRADED
from knotline.service.store.errors import InvalidRequest
from knotline.service.store.schema import board_kinds, boards, from_us, to_us
from knotline.service.store.search import Row, matching
from knotline.service.store.types import (
    Agreement,
    BoardFilter,
    GradeChange,
    GradeTotal,
    GroupSummary,
    KindTotal,
    Summary,
    TrendPoint,
)

MAX_TREND_POINTS = 2000

Grouping = Literal["supplier", "species"]

_GRADES = boards.c.grade, boards.c.machine_grade
_TOTALS = (
    *_GRADES,
    func.count().label("boards"),
    func.coalesce(func.sum(boards.c.length_mm), 0).label("length_mm"),
    func.sum(boards.c.issued_mm).label("kept_mm"),
    func.coalesce(func.sum(boards.c.volume_m3), 0).label("volume_m3"),
    func.count(boards.c.volume_m3).label("with_volume"),
    func.coalesce(func.sum(boards.c.value), 0).label("value"),
    func.sum(boards.c.overridden).label("overridden"),
    func.sum(boards.c.borderline).label("borderline"),
    func.min(boards.c.inspected_us).label("first_us"),
    func.max(boards.c.inspected_us).label("last_us"),
)
# Grouping by the machine's grade first keeps SQLite from reading the whole index of grades to save a sort.
_BY_GRADES = _GRADES[::-1]


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def summary(connection: sa.Connection, wanted: BoardFilter) -> Summary:
    return _summarise(connection.execute(matching(connection, wanted, *_TOTALS).group_by(*_BY_GRADES)).all())


def summaries(connection: sa.Connection, by: Grouping, wanted: BoardFilter) -> list[GroupSummary]:
    """The group with most boards comes first."""
    query = matching(connection, wanted, boards.c[by].label("name"), *_TOTALS).group_by(*_BY_GRADES, "name")
    groups = defaultdict(list)
    for row in connection.execute(query):
        groups[row.name].append(row)
    found = [GroupSummary(name=name, **dict(_summarise(rows))) for name, rows in groups.items()]
    return sorted(found, key=lambda group: (-group.boards, group.name or ""))


def trend(connection: sa.Connection, wanted: BoardFilter, step: timedelta) -> list[TrendPoint]:
    """A summary for each step that has boards. Steps start at `since`, or else at midnight UTC."""
    if not timedelta(seconds=1) <= step <= timedelta(days=3660):
        raise InvalidRequest(Message("a trend's step must be between a second and ten years"))
    step_us, origin_us = step // timedelta(microseconds=1), to_us(wanted.since) if wanted.since else 0
    first, last = (
        connection.scalar(matching(connection, wanted, boards.c.inspected_us, newest=newest).limit(1))
        for newest in (False, True)
    )
    if first is not None and (last - first) // step_us >= MAX_TREND_POINTS:
        raise InvalidRequest(
            Message(
                "that is over {max_trend_points} points: take a longer step or a shorter time",
                max_trend_points=MAX_TREND_POINTS,
            )
        )
    number = ((boards.c.inspected_us - origin_us) // step_us).label("number")
    groups = defaultdict(list)
    for row in connection.execute(
        matching(connection, wanted, number, *_TOTALS).group_by("number", *_GRADES)
    ):
        groups[row.number].append(row)
    return [
        TrendPoint(start=from_us(origin_us + number * step_us), **dict(_summarise(rows)))
        for number, rows in sorted(groups.items())
    ]


def pareto(connection: sa.Connection, wanted: BoardFilter) -> list[KindTotal]:
    """Kinds of defect, the most frequent first."""
    found = board_kinds.alias("found")
    kind = found.c.kind.concat("").label("name")  # as an expression, for the reason given at _BY_GRADES
    rejected = func.count().filter(boards.c.grade == REJECT)
    query = matching(connection, wanted, kind, func.sum(found.c.defects), func.count(), rejected)
    if connection.dialect.name == "postgresql":
        # Told the span of positions, it reads that span and not every board's kinds.
        position = boards.c.position + 0  # as an expression, or it walks the key in search of the least
        span = connection.execute(matching(connection, wanted, func.min(position), func.max(position))).one()
        query = query.where(found.c.board_position.between(span[0] or 0, span[1] or 0))
    rows = connection.execute(query.join(found, found.c.board_position == boards.c.position).group_by("name"))
    totals = [KindTotal(**dict(zip(KindTotal.model_fields, row, strict=True))) for row in rows]
    return sorted(totals, key=lambda total: (-total.defects, total.kind))


def agreement(connection: sa.Connection, wanted: BoardFilter) -> Agreement:
    columns = boards.c.qa_verdict, *_BY_GRADES
    reviewed = wanted.model_copy(update={"reviewed": True})
    verdicts: Counter[str] = Counter()
    table: Counter[tuple[str, str]] = Counter()
    for verdict, machine, qa, count in connection.execute(
        matching(connection, reviewed, *columns, func.count()).group_by(*columns)
    ):
        verdicts[verdict] += count
        table[machine, qa] += count
    judged = verdicts.total() - verdicts["machine_ungraded"]
    return Agreement(
        judged=judged,
        agreed=verdicts["agreed"],
        machine_too_high=verdicts["machine_too_high"],
        machine_too_low=verdicts["machine_too_low"],
        machine_ungraded=verdicts["machine_ungraded"],
        rate=share(verdicts["agreed"], judged),
        rate_interval=_wilson(verdicts["agreed"], judged) if judged else None,
        table=grade_changes(table),
    )


def grade_changes(table: Counter[tuple[str, str]]) -> list[GradeChange]:
    return [GradeChange(before=old, after=new, boards=count) for (old, new), count in sorted(table.items())]


def _wilson(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    centre = (successes + z**2 / 2) / (trials + z**2)
    half = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return round(max(0.0, centre - half), 4), round(min(1.0, centre + half), 4)


def _summarise(rows: Sequence[Row]) -> Summary:
    grades: dict[str, GradeTotal] = {}
    for row in sorted(rows, key=lambda row: row.grade):
        total = grades.setdefault(row.grade, GradeTotal())
        total.boards += row.boards
        total.length_m = round(total.length_m + row.length_mm / 1000, 3)
        total.volume_m3 = round(total.volume_m3 + row.volume_m3, 4)
        total.value = round(total.value + row.value, 2)
    graded = [row for row in rows if row.grade != UNGRADED]
    planned = [row for row in rows if row.machine_grade != UNGRADED]
    return Summary(
        boards=sum(row.boards for row in rows),
        length_m=round(sum(row.length_mm for row in rows) / 1000, 3),
        volume_m3=round(sum(row.volume_m3 for row in rows), 4),
        boards_without_volume=sum(row.boards - row.with_volume for row in rows),
        value=round(sum(row.value for row in rows), 2),
        grades=grades,
        whole_board_yield=share(
            sum(row.length_mm for row in graded if row.grade != REJECT), sum(row.length_mm for row in graded)
        ),
        cut_yield=share(sum(row.kept_mm for row in planned), sum(row.length_mm for row in planned)),
        overridden=sum(row.overridden for row in rows),
        borderline=sum(row.borderline for row in rows),
        first_at=from_us(min(row.first_us for row in rows)) if rows else None,
        last_at=from_us(max(row.last_us for row in rows)) if rows else None,
    )
