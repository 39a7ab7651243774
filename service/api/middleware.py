"""What every request passes through: the token check, protective headers, and the request log."""

import asyncio
import logging
import time
import zlib
from contextlib import suppress

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from knotline.grading.messages import Message
from knotline.service.api.backend import Backend
from knotline.service.api.errors import Error, error_response
from knotline.service.api.token_cache import Caller
from knotline.service.link import LineUnavailable, one_request
from knotline.service.store import StoreUnavailable

log = logging.getLogger(__name__)

OPEN_PATHS = {"/healthz", "/readyz", "/"}  # without a token, `/` gives only the sign-in form
READING = {"GET", "HEAD"}
METHODS = READING | {"POST", "PUT", "DELETE"}
PAGE_HEADER = "X-Knotline"
OWNER_HEADER = "X-Knotline-Token-Id"

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two lines on one computer must not sign each other out."""
    return f"knotline-{zlib.crc32(request.headers.get('host', '').encode()):08x}"


def sign_in_cookie(request: Request) -> str:
    return request.cookies.get(cookie_name(request), "")


def current_caller(request: Request) -> Caller | None:
    """Who sent the request, if their token or sign-in is valid at this moment."""
    if token := _bearer_token(request):
        return request.app.state.backend.token_cache.identify(token)
    # Another site can make a browser send the cookie, but cannot make it add a header.
    if request.method not in READING and PAGE_HEADER not in request.headers:
        return None
    caller = request.app.state.sign_ins.identify(sign_in_cookie(request))
    # Tabs share the cookie: one that was opened by someone else must not act under the new name.
    if caller and request.headers.get(OWNER_HEADER, caller.token_id) != caller.token_id:
        return None
    return caller


def _bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class RequestMiddleware:
    def __init__(self, app: ASGIApp, backend: Backend) -> None:
        self._app, self._backend = app, backend

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, started_s, status = Request(scope), time.perf_counter(), 500

        async def send_with_headers(message: AsgiMessage) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        token = _bearer_token(request)
        request.state.caller = caller = await identify(request, token) if token else current_caller(request)
        answer = self._app
        if caller is None and scope["path"] not in OPEN_PATHS:
            message = Message("this needs a valid token, sent as `Authorization: Bearer TOKEN`")
            answer = error_response(401, Error(code="unauthorized", message=message))
        try:
            with one_request():
                await answer(scope, receive, send_with_headers)
        finally:
            self._account(request, caller, status, time.perf_counter() - started_s)

    def _account(self, request: Request, caller: Caller | None, status: int, seconds: float) -> None:
        # The route's pattern and never the URL, which may hold a token.
        route = getattr(request.scope.get("route"), "path", "other")
        method = request.method if request.method in METHODS else "other"
        self._backend.metrics.requests.labels(method, route, status).inc()
        facts = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        level = logging.DEBUG if method in READING or caller is None else logging.INFO
        log.log(level, "request", extra={**facts, "who": caller and caller.who})


async def identify(request: Request, token: str) -> Caller | None:
    token_cache = request.app.state.backend.token_cache
    if token and token_cache.identify(token) is None and not request.app.state.looking_for_token:
        # It may have been made a moment ago, by the command line or on another line.
        request.app.state.looking_for_token = True
        try:
            with suppress(StoreUnavailable, LineUnavailable):
                await asyncio.to_thread(token_cache.refresh)
        finally:
            request.app.state.looking_for_token = False
    return token_cache.identify(token) if token else None
