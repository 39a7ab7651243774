"""Serves HTTP until it is told to stop. As a program, it is the process that `WebProcess` starts."""

import ctypes
import logging
import pickle
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from knotline.service.api.backend import Backend
from knotline.service.api.sign_ins import FIRST_ADMIN, LINK_LASTS_S, SignIns
from knotline.service.api.web import WebServer
from knotline.service.app import GIL_TURN_S, Service
from knotline.service.inspection.end_faces import LoadPithModel
from knotline.service.inspection.model_registry import LoadModel
from knotline.service.link import LineUnavailable, LinkClient, LinkServer
from knotline.service.monitoring.logs import configure_logging
from knotline.service.server import model_loader
from knotline.service.settings import Settings

log = logging.getLogger("knotline.service.server")

PR_SET_PDEATHSIG = 1


@contextmanager
def in_this_process(
    service: Service, load_model: LoadModel, load_pith_model: LoadPithModel | None = None
) -> Iterator[WebServer]:
    """For a service with no line, which requests cannot delay."""
    ours, theirs = socket.socketpair()
    with (
        LinkServer(ours, service),
        LinkClient(theirs) as link,
        Backend(
            service.settings,
            link,
            load_model,
            cascade=lambda: service.models.cascade,
            load_pith_model=load_pith_model,
        ) as backend,
    ):
        yield WebServer(backend)


def serve(server: WebServer, listener: socket.socket, welcome: bool = True) -> None:
    # Uvicorn passes a signal on once it has stopped. The default would end the process mid-close.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    if welcome:
        settings, status = server.backend.settings, server.backend.status()
        address = _address(settings, listener)
        facts = status.model_dump(include={"line", "version", "model", "model_hash", "runtime"})
        log.info("started", extra={"address": address, **facts})
        if not settings.on_loopback and not settings.tls_certificate:
            log.warning("tokens cross the network unencrypted: set tls_certificate, or use a proxy")
        print(_welcome(server.backend, server.sign_ins, address), flush=True)
    server.run([listener])


def _address(settings: Settings, listener: socket.socket) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    scheme = "https" if settings.tls_certificate else "http"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"


def _welcome(backend: Backend, sign_ins: SignIns, address: str) -> str:
    if backend.settings.admin_token:
        return f"Knotline is at {address} - sign in with the admin token from its settings."
    hint = "for a token, run: knotline tokens create NAME --role admin"
    # With the database away, a new line cannot know that the mill has no admin.
    first_start = not (backend.token_cache.has_admin or backend.line.store.database_error())
    # Anywhere but on a terminal, the link would go into a log that others can read.
    if backend.status().simulated or (first_start and sys.stdout.isatty()):
        link = address.rstrip("/") + sign_ins.new_link(FIRST_ADMIN.token_id)
        limits = f"It works once, within {LINK_LASTS_S // 60} minutes"
        return f"Sign in with this link. {limits}:\n\n  {link}\n\nOr, {hint}"
    return f"Knotline is at {address} - {hint}"


def main(listener: socket.socket, to_line: socket.socket) -> None:
    # The kernel ends this process with the line's, even if it hangs. Until here, a closed link does.
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # it prints from outside the terminal's process group
    sys.setswitchinterval(GIL_TURN_S)
    settings, welcome = pickle.load(sys.stdin.buffer)
    configure_logging(settings.log_level, settings.log_format)
    with LinkClient(to_line) as link, Backend(settings, link, model_loader(settings)) as backend:
        serve(WebServer(backend), listener, welcome)


if __name__ == "__main__":
    try:
        main(*(socket.socket(fileno=int(number)) for number in sys.argv[1:]))
    except (OSError, EOFError, LineUnavailable) as error:
        sys.exit(str(error))
