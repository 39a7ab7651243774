"""Who may call what. Each route names its roles once; that both documents and enforces them."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Annotated, Any

import anyio
from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from starlette.types import Message as AsgiMessage

from knotline.grading.messages import OR, Message, joined
from knotline.service.api.backend import Backend
from knotline.service.api.errors import Error, Refusal
from knotline.service.api.token_cache import Caller
from knotline.service.line.status import Status

BODY_LIMIT_BYTES = 1_000_000
SILENT_BODY_S = 30
_ROLE_NAMES = {
    name: name for name in (Message("controller"), Message("operator"), Message("qa"), Message("admin"))
}


def roles(*names: str) -> dict[str, Any]:
    """For a route's `openapi_extra`. An admin may do everything."""
    return {"x-roles": [*names, "admin"]}


ANY_ROLE = roles("controller", "operator", "qa")
RUNS_LINE = roles("controller", "operator")
CONTROLLER = roles("controller")
STAFF = roles("operator", "qa")
QA = roles("qa")
ADMIN = roles()

ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": meaning}
    for status, meaning in {
        400: "The body cannot be parsed",
        401: "No valid token",
        403: "The token's role may not do this",
        404: "Not found",
        408: "The body stopped arriving",
        413: "Over a limit on bytes or pixels",
        422: "The request is not valid",
        503: "Busy, or the database is away: try again",
    }.items()
}


class GuardedRoute(APIRoute):
    """Checks the role and the limits before any of the body is read, which a dependency cannot do."""

    def body_limit(self, backend: Backend) -> int:
        return BODY_LIMIT_BYTES

    def slot(self, backend: Backend) -> AbstractContextManager[None]:
        return nullcontext()

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        allowed = (self.openapi_extra or {})["x-roles"]
        # Each busy thread is one more that a controller's request must wait behind for the interpreter.
        is_query = "GET" in (self.methods or ()) and not _is_async(self.endpoint)

        async def guarded(request: Request) -> Response:
            backend, caller = await _backend(request), await _caller(request)
            if caller.role not in allowed:
                names = joined((_ROLE_NAMES.get(role, role) for role in allowed), OR)
                raise Refusal(
                    403,
                    "forbidden",
                    Message("this needs a token with the role {allowed}", allowed=names),
                )
            with self.slot(backend):
                async with request.app.state.query_turns if is_query else nullcontext():
                    return await handle(limited(request, self.body_limit(backend)))

        return guarded


def _is_async(endpoint: Callable[..., Any]) -> bool:
    return inspect.iscoroutinefunction(endpoint) or inspect.isasyncgenfunction(endpoint)


def router(tag: str, route_class: type[GuardedRoute] = GuardedRoute, prefix: str = "/api/v1") -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag], route_class=route_class, responses=ERRORS)


@contextmanager
def one_of(limit: anyio.CapacityLimiter, jobs: str) -> Iterator[None]:
    """Past the limit a job is refused at once, and not queued."""
    job = object()
    try:
        limit.acquire_on_behalf_of_nowait(job)
    except anyio.WouldBlock:
        message = Message(
            "the limit of {limit} {jobs} at a time is reached: try again shortly",
            limit=limit.total_tokens,
            jobs=jobs,
        )
        raise Refusal(503, "busy", message) from None
    try:
        yield
    finally:
        limit.release_on_behalf_of(job)


def limited(request: Request, limit_bytes: int) -> Request:
    too_large = Refusal(
        413,
        "too-large",
        Message("the body is over the limit of {limit_bytes} bytes", limit_bytes=f"{limit_bytes:,}"),
    )
    if int(request.headers.get("content-length", 0)) > limit_bytes:
        raise too_large
    received = 0

    async def receive() -> AsgiMessage:
        nonlocal received
        try:
            async with asyncio.timeout(SILENT_BODY_S):
                message = await request.receive()
        except TimeoutError:
            raise Refusal(
                408,
                "timed-out",
                Message("no part of the body arrived for {seconds} s", seconds=SILENT_BODY_S),
            ) from None
        received += len(message.get("body", b""))
        if received > limit_bytes:
            raise too_large
        return message

    return Request(request.scope, receive)


async def _backend(request: Request) -> Backend:
    return request.app.state.backend


async def _caller(request: Request) -> Caller:
    return request.state.caller


TheBackend = Annotated[Backend, Depends(_backend)]
TheCaller = Annotated[Caller, Depends(_caller)]


async def status_of(backend: Backend) -> Status:
    """It asks the line's process, which the event loop must never wait for."""
    return await asyncio.to_thread(backend.status)


async def _export_slot(backend: TheBackend) -> AsyncIterator[None]:
    with one_of(backend.export_limit, Message("exports and other long jobs")):
        yield


HEAVY = [Depends(_export_slot)]
"""For a route's `dependencies`: it holds one of the few export slots until its answer has been sent."""
