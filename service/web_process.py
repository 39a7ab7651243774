"""The web server's process, as the line's process sees it: started, watched, replaced and stopped."""

import logging
import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from typing import Self

from knotline.grading.messages import Message
from knotline.service.app import Service
from knotline.service.line.ports import Alarm
from knotline.service.link import LinkServer
from knotline.service.settings import Settings

log = logging.getLogger(__name__)

GRACE_S = 20  # for uploads and exports under way at a stop
EXIT_S = 5
LOOK_S = 0.1
ALARM_AFTER_S = 10
REPLACE_AFTER_S = 60  # on overloaded cores it is very slow, and should not be taken for hung
START_WITHIN_S = 300
RESTART_AFTER_S = 1
CORE_SHARE = 0.25
NICER_BY = 10  # on a core that the line needs, it gets a tenth of the time

WEB_SILENT = Alarm(
    "web-silent",
    Message(
        "The API and the dashboard do not answer. Boards are still graded, and the PLC gets their grades."
    ),
    Message("The web server restarts by itself. If this repeats, keep the log and check the free memory."),
)


class WebProcess:
    """A context manager. The process begins its imports at once, and ends with the thread that entered.

    The listening socket stays open here, so that clients wait through a restart and are not refused.
    """

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._stopping = self._has_served = False

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    @property
    def pid(self) -> int:
        return self._process.pid

    def serve(self, service: Service, welcome: bool = True) -> None:
        """Returns when the line and the web server have stopped."""
        while True:
            # A simulated belt can wait, and drawing its boards may fill the cores.
            if not service.status().simulated:
                self._lower_priority()
            self._send_settings(service.settings, welcome and not self._has_served)
            with LinkServer(self._socket, service, CORE_SHARE) as link:
                self._watch(service, link)
                if stopping := self._stopping or service.stopping:
                    self._process.terminate()
                    service.stop_line()
                    with suppress(subprocess.TimeoutExpired):
                        self._process.wait(GRACE_S + EXIT_S)
                self._process.kill()
            self._end()
            if stopping:
                return
            if not self._has_served:
                raise OSError("the web server could not start")
            log.error("the web server is started again", extra={"exit_status": self._process.returncode})
            service.alarms.set(WEB_SILENT)
            time.sleep(RESTART_AFTER_S)
            self._start()

    def stop(self, number: int = signal.SIGTERM, *_: object) -> None:
        """Fit to be a signal's handler. A second Ctrl-C cuts off the requests that are under way."""
        if self._stopping:
            self._process.send_signal(number)
        self._stopping = True

    def _start(self) -> None:
        self._socket, theirs = socket.socketpair()
        with theirs:
            sockets = self._listener.fileno(), theirs.fileno()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "knotline.service.api.main", *map(str, sockets)],
                stdin=subprocess.PIPE,
                pass_fds=sockets,
                process_group=0,  # not a session: Linux weighs priorities only within one
            )

    def _lower_priority(self) -> None:
        # Each thread has a priority of its own, and this reaches those that libraries have started.
        with suppress(ProcessLookupError):  # it has ended already, which `_watch` will see
            os.setpriority(os.PRIO_PGRP, self.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICER_BY)

    def _send_settings(self, settings: Settings, welcome: bool) -> None:
        plain = Settings.model_construct(**dict(settings))  # `load_settings` makes a class with no name
        assert self._process.stdin
        with suppress(BrokenPipeError), self._process.stdin as pipe:
            pickle.dump((plain, welcome), pipe)

    def _watch(self, service: Service, link: LinkServer) -> None:
        """Until the process ends or hangs, or a stop begins."""
        give_up_s = time.monotonic() + START_WITHIN_S
        while self._process.poll() is None and not (self._stopping or service.stopping):
            if link.last_beat_s is not None:
                self._has_served, give_up_s = True, link.last_beat_s + REPLACE_AFTER_S
                service.alarms.set_while(time.monotonic() > link.last_beat_s + ALARM_AFTER_S, WEB_SILENT)
            if time.monotonic() > give_up_s:
                return
            time.sleep(LOOK_S)
        self._has_served |= link.last_beat_s is not None

    def _end(self) -> None:
        with self._socket, self._process:
            self._process.kill()
