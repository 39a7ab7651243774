"""Figures over many boards, and the state of the hash chain."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field

from knotline.grading.messages import Message
from knotline.grading.rules import RuleSet
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, HEAVY, QA, STAFF, TheBackend
from knotline.service.api.queries import Filter, Moment, Wanted
from knotline.service.line.shifts import shift_around
from knotline.service.store import BoardFilter, NotFound
from knotline.service.store import types as t
from knotline.service.store.reports import Grouping
from knotline.service.store.text_limits import Name
from knotline.service.store.types import Agreement, GroupSummary, KindTotal, Summary, TrendPoint

router = access.router("audit")

Limit = Annotated[int, Query(ge=1, le=1000)]


class ShiftSummary(Summary):
    line: str
    since: datetime
    until: datetime


class BatchSummary(Summary):
    name: str
    starts: list[t.StoredBatch] = Field(description="Each time that the batch was set, newest first")


class Trend(Filter):
    step_s: int = Field(3600, ge=1, le=366 * 86_400)


class NewVerification(BaseModel):
    model_config = ConfigDict(extra="forbid")

    head: str | None = Field(None, max_length=200, description="A head hash that was kept elsewhere")
    images: bool = True


@router.get("/summary", openapi_extra=ANY_ROLE)
def summarise(wanted: Wanted, backend: TheBackend) -> Summary:
    """Grade mix and yield of any search."""
    return backend.store.summary(wanted)


@router.get("/summary/by/{group}", openapi_extra=ANY_ROLE)
def summarise_groups(group: Grouping, wanted: Wanted, backend: TheBackend) -> list[GroupSummary]:
    """A summary for each supplier or species, the largest first."""
    return backend.store.summaries(group, wanted)


@router.get("/summary/shift", openapi_extra=ANY_ROLE)
def summarise_shift(
    backend: TheBackend,
    at: Annotated[Moment | None, Query(description="Any time in the shift. Default: now")] = None,
    line: Annotated[Name | None, Query(description="Default: this line")] = None,
) -> ShiftSummary:
    """Grade mix and yield of one shift on one line."""
    settings = backend.settings
    since, until = shift_around(at or datetime.now(UTC), settings.shift_starts, settings.timezone)
    line = line or settings.line
    summary = backend.store.summary(BoardFilter(since=since, until=until, line=line))
    return ShiftSummary(**dict(summary), line=line, since=since, until=until)


@router.get("/summary/batch", openapi_extra=ANY_ROLE)
def summarise_batch(name: Name, backend: TheBackend) -> BatchSummary:
    """Grade mix and yield of one batch, on all lines."""
    summary, starts = backend.store.summary(BoardFilter(batch=name)), backend.store.batches(name)
    if not summary.boards and not starts:
        raise NotFound(Message("there is no batch {name}", name=repr(name)))
    return BatchSummary(**dict(summary), name=name, starts=starts)


@router.get("/batches", openapi_extra=ANY_ROLE)
def list_batches(backend: TheBackend, line: Name | None = None, limit: Limit = 100) -> list[t.StoredBatch]:
    """Each time that a batch was set, newest first."""
    return backend.store.batches(line=line, limit=limit)


@router.get("/grades", openapi_extra=STAFF)
def list_grades(backend: TheBackend) -> list[str]:
    """The grades of every stored rule set, each set's best first."""
    rule_sets = (RuleSet.parse(version.text) for version in backend.store.rule_versions())
    return list(dict.fromkeys(grade for rules in rule_sets for grade in rules.grade_names))


@router.get("/trend", openapi_extra=STAFF)
def get_trend(trend: Annotated[Trend, Query()], backend: TheBackend) -> list[TrendPoint]:
    """A summary for each step that has boards. Steps start at `since`, or else at midnight UTC."""
    return backend.store.trend(trend, timedelta(seconds=trend.step_s))


@router.get("/pareto", openapi_extra=STAFF)
def get_pareto(wanted: Wanted, backend: TheBackend) -> list[KindTotal]:
    """Defects and boards by kind of defect, commonest first."""
    return backend.store.pareto(wanted)


@router.get("/agreement", openapi_extra=STAFF)
def get_agreement(wanted: Wanted, backend: TheBackend) -> Agreement:
    """The machine's grades against QA's. `sampled=true` leaves out boards that QA chose to look at."""
    return backend.store.agreement(wanted)


@router.get("/chain", openapi_extra=STAFF)
def get_chain(backend: TheBackend) -> t.ChainState:
    """The head hash, and the result of the last verification. It checks nothing itself."""
    return backend.store.chain_state()


@router.post("/chain/verifications", openapi_extra=QA, dependencies=HEAVY)
def verify_chain(verification: NewVerification, backend: TheBackend) -> t.Verification:
    """Reads every record and picture. On a large store, `knotline verify` suits better."""
    return backend.store.verify(verification.head, images=verification.images)


@router.get("/chain/entries", openapi_extra=ANY_ROLE)
def list_entries(
    backend: TheBackend, after: Annotated[int, Query(ge=0, le=2**53)] = 0, limit: Limit = 200
) -> list[t.LogEntry]:
    """All lines' entries past a position. Asking again from the last one given misses none."""
    return backend.store.feed(after, limit)
