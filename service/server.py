"""Running the service until it is told to stop."""

import logging
import signal
import socket
import ssl
from functools import partial

from knotline.models.cascade import Cascade
from knotline.service.app import LineFactory, Service
from knotline.service.inspection.model_registry import LoadModel
from knotline.service.monitoring.logs import configure_logging
from knotline.service.settings import Settings
from knotline.service.web_process import WebProcess

log = logging.getLogger(__name__)


def run(settings: Settings, make_line: LineFactory | None, *, simulated: bool = False) -> None:
    """A line has this process to itself, so that no request competes with it for the interpreter."""
    _check_tls(settings)
    configure_logging(settings.log_level, settings.log_format)
    load_model = model_loader(settings)
    service = Service(settings, load_model, make_line, simulated=simulated)
    with listen(settings.host, settings.port) as listener:
        if make_line:
            with WebProcess(listener) as web, service:
                for number in (signal.SIGINT, signal.SIGTERM):
                    signal.signal(number, web.stop)
                web.serve(service)
        else:
            from knotline.service.api.main import in_this_process, serve

            with service, in_this_process(service, load_model) as server:
                serve(server, listener)
    log.info("stopped")


def model_loader(settings: Settings) -> LoadModel:
    return partial(Cascade, min_score=settings.min_score, runtime=settings.runtime)


def _check_tls(settings: Settings) -> None:
    """Before the line starts. The web server's process has no terminal on which to ask for a passphrase."""
    if settings.tls_certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(settings.tls_certificate, settings.tls_key, password="")
        except OSError as error:
            raise OSError(
                f"cannot use tls_certificate and tls_key, which must be PEM files with no passphrase: {error}"
            ) from None


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a port in use is found at once."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise OSError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    # Connections inherit it. Without it a small answer waits 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
