"""The web application, and the server that runs it."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any

import anyio
import uvicorn
from fastapi import FastAPI
from fastapi.responses import JSONResponse

from knotline.service.api import pages
from knotline.service.api.backend import Backend
from knotline.service.api.errors import install_error_handlers
from knotline.service.api.middleware import RequestMiddleware
from knotline.service.api.routes import (
    assemblies,
    audit,
    boards,
    events,
    exports,
    health,
    inspections,
    line,
    models,
    numbers,
    orders,
    reference,
    reports,
    rules,
    tokens,
)
from knotline.service.api.sign_ins import SignIns
from knotline.service.api.waiting import EventSignal
from knotline.service.link import LineUnavailable
from knotline.service.web_process import GRACE_S

IMAGE_THREADS = 2
QUERIES_AT_ONCE = 4
LINE_CALLS_AT_ONCE = 64
TICKS_TO_A_BEAT = 5  # Uvicorn's, of 0.1 s

DESCRIPTION = """Grades sawn boards. Send a token as `Authorization: Bearer TOKEN`; each operation's `x-roles`
lists the roles that may call it. Every error has the shape `Error`. Times with no zone are UTC."""


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        spec = super().openapi()
        spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        spec["security"] = [{"token": []}]
        error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
        for operation in (each for path in spec["paths"].values() for each in path.values()):
            for status, response in operation["responses"].items():
                if int(status) >= 400:  # FastAPI gives these the media type of the route's success
                    response["content"] = error
        return spec


def create_app(backend: Backend) -> FastAPI:
    event_signal = EventSignal()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(LINE_CALLS_AT_ONCE, "line-call"))
        app.state.image_threads = anyio.CapacityLimiter(IMAGE_THREADS)
        app.state.query_turns = asyncio.Semaphore(QUERIES_AT_ONCE)
        with event_signal.following(backend.link):
            yield

    app = _Api(
        title="Knotline",
        version=version("knotline"),
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's pages load their scripts from another host
        redoc_url=None,
        openapi_url=None,  # FastAPI's own route would hold up the event loop while it makes the document
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        generate_unique_id_function=lambda route: route.name,
        form_limits={"max_files": 1, "max_fields": 10, "max_part_size": 4096},
    )
    app.state.backend, app.state.event_signal, app.state.looking_for_token = backend, event_signal, False
    app.state.sign_ins = SignIns(backend.token_cache, backend.line.journal)
    app.add_middleware(RequestMiddleware, backend=backend)
    install_error_handlers(app)
    for module in (
        line,
        orders,
        numbers,
        assemblies,
        events,
        inspections,
        boards,
        audit,
        exports,
        reports,
        rules,
        reference,
        tokens,
        models,
        health,
        pages,
    ):
        app.include_router(module.router)
    app.include_router(health.checks)
    app.add_route("/openapi.json", lambda _: JSONResponse(app.openapi()), include_in_schema=False)
    app.frontend("/", directory=pages.DASHBOARD, fallback=None)
    return app


class WebServer(uvicorn.Server):
    def __init__(self, backend: Backend) -> None:
        self.backend, self._app = backend, create_app(backend)
        self.sign_ins: SignIns = self._app.state.sign_ins
        config = uvicorn.Config(
            self._app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=GRACE_S,
            ssl_certfile=backend.settings.tls_certificate,
            ssl_keyfile=backend.settings.tls_key,
        )
        config.load()
        logging.getLogger("uvicorn.access").disabled = True  # it would hold the token of a sign-in link
        super().__init__(config)

    async def on_tick(self, counter: int) -> bool:
        """From the event loop, so that the line's process hears nothing once that hangs."""
        if counter % TICKS_TO_A_BEAT == 0:
            self.backend.link.beat()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The line stops first, so that a controller still hears the grade of the board in hand."""
        with suppress(LineUnavailable, ConnectionError):
            await asyncio.to_thread(self.backend.line.stop_line)
        self._app.state.event_signal.end()
        await super().shutdown(sockets)
