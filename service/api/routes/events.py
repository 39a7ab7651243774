"""Following the line: a board's grade by long poll, and the event stream. They work without the database."""

import asyncio
import json
import math
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from functools import partial
from typing import Annotated, Any

from anyio.to_thread import run_sync
from fastapi import Depends, Header, Query, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, ConfigDict, Field

from knotline.grading.messages import Message
from knotline.service.api import access
from knotline.service.api.access import ANY_ROLE, TheBackend, status_of
from knotline.service.api.backend import Backend
from knotline.service.api.errors import Error, Refusal
from knotline.service.api.queries import Moment
from knotline.service.api.waiting import turns
from knotline.service.link import LineUnavailable
from knotline.service.store import InvalidRequest, NotFound, StoreUnavailable
from knotline.service.store.types import BoardResult

router = access.router("events")

LONGEST_WAIT_S = 60
STATUS_EVERY_S = 1.0
RECONNECT_MS = 1000
GONE: dict[int | str, dict[str, Any]] = {410: {"model": Error, "description": "Events would be missed"}}

Wait = Annotated[float, Query(ge=0, le=LONGEST_WAIT_S, description="How long to wait for an answer")]
EVENT_ID: dict[str, Any] = {"ge": 0, "le": 2**53}


class Event(BaseModel):
    """Further fields depend on the type; `board`, `override` and `end_face` have those of a grade."""

    model_config = ConfigDict(extra="allow")

    event_id: int
    type: str
    at: Moment


class EventPage(BaseModel):
    events: list[Event]
    last_event_id: int = Field(description="Give it as `after` next time")


def _listening(backend: Backend) -> AbstractContextManager[None]:
    return access.one_of(backend.listener_limit, Message("event streams and long polls"))


@router.get("/grade", openapi_extra=ANY_ROLE)
async def get_grade(
    request: Request,
    backend: TheBackend,
    id: str | None = None,
    external_id: str | None = None,
    line: Annotated[str | None, Query(description="Whose external id it is. Default: this line")] = None,
    since: Annotated[Moment | None, Query(description="Ignore earlier boards with this external id")] = None,
    faces: Annotated[
        int, Query(ge=1, le=16, description="Wait until this many different sides are seen")
    ] = 1,
    ends: Annotated[int, Query(ge=0, le=2, description="Wait until this many ends are seen")] = 0,
    wait_s: Wait = 0,
) -> BoardResult:
    """One board's grade, by `id` or by `external_id`. It answers as soon as there is one."""
    if id and not external_id:
        look = partial(backend.grades.by_id, id)
    elif external_id and not id:
        look = partial(_by_external_id, backend, external_id.strip(), line or backend.settings.line, since)
    else:
        raise InvalidRequest(Message("give either id or external_id"))
    with _listening(backend) if wait_s else nullcontext():
        async for _ in turns(request, wait_s):
            result = await run_sync(look)
            if result and result.faces_seen >= faces and result.ends_seen >= ends:
                return result
    if (await status_of(backend)).storage.database_error:
        raise StoreUnavailable(Message("this line has no such grade yet, and the database is away"))
    raise NotFound(Message("there is no such grade yet"))


def _by_external_id(
    backend: Backend, external_id: str, line: str, since: datetime | None
) -> BoardResult | None:
    if line == backend.settings.line and backend.line.admissions.awaits(external_id):
        return None  # a grade on record is that of an earlier board or face
    return backend.grades.by_external_id(external_id, line, since)


async def _events_after(backend: Backend, after: int) -> list[Any]:
    try:
        return await asyncio.to_thread(backend.line.journal.events_after, after)
    except LineUnavailable:
        return []  # a stream stays open, and its status shows the alarm


@router.get("/events/poll", openapi_extra=ANY_ROLE, responses=GONE)
async def poll_events(
    request: Request, backend: TheBackend, after: Annotated[int, Query(**EVENT_ID)], wait_s: Wait = 0
) -> EventPage:
    """The same events as the stream, up to 500 at a time, for clients that cannot read a stream."""
    with _listening(backend) if wait_s else nullcontext():
        async for _ in turns(request, wait_s):
            if events := await _events_after(backend, after):
                return EventPage(events=[json.loads(e.data) for e in events], last_event_id=events[-1].id)
    return EventPage(events=[], last_event_id=after)


async def _starting_point(
    request: Request,
    backend: TheBackend,
    after: Annotated[int | None, Query(**EVENT_ID, description="Default: from now on")] = None,
    last_event_id: Annotated[int | None, Header(**EVENT_ID, description="Overrides `after`")] = None,
) -> AsyncIterator[int]:
    """Refusals must come before the stream has begun."""
    if request.app.state.event_signal.over:
        raise Refusal(503, "stopping", Message("the service is stopping"))
    start = after if last_event_id is None else last_event_id
    if start is None:
        start = (await status_of(backend)).last_event_id
    with _listening(backend):
        await _events_after(backend, start)
        yield start


@router.get("/events", openapi_extra=ANY_ROLE, responses=GONE, response_class=EventSourceResponse)
async def stream_events(
    request: Request,
    backend: TheBackend,
    after: Annotated[int, Depends(_starting_point)],
    status: Annotated[bool, Query(description="Add an unnumbered `status` event each second")] = False,
) -> AsyncIterator[ServerSentEvent]:
    """This line's events, numbered without gaps, as server-sent events. Resume with `Last-Event-ID`."""
    # With an id from the start, a client that is cut off before the first event still misses nothing.
    yield ServerSentEvent(comment="connected", id=str(after), retry=RECONNECT_MS)
    status_due_s = 0.0
    async for _ in turns(request, math.inf):
        while events := await _events_after(backend, after):
            for event in events:
                yield ServerSentEvent(raw_data=event.data, event=event.type, id=str(event.id))
            after = events[-1].id
        if status and time.monotonic() >= status_due_s:
            status_due_s = time.monotonic() + STATUS_EVERY_S / 2
            yield ServerSentEvent(data=await status_of(backend), event="status")
