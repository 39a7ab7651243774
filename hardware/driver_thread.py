"""What both drivers share: a thread that minds the device, so that a caller only ever waits on a queue."""

import logging
import math
import queue
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Self

from knotline.grading.messages import Message

CLOSE_PATIENCE_S = 5.0

log = logging.getLogger(__name__)


class DriverThread[Event](ABC):
    def __init__(self, name: str, retry_s: float) -> None:
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._retry_s = retry_s
        self._thread = threading.Thread(target=self._stay_connected, name=name, daemon=True)
        self._thread.start()

    @abstractmethod
    def _converse(self) -> str:
        """Opens the device and queues its events until it is lost or closed. Returns what ended it."""

    @abstractmethod
    def _lost(self, reason: str, now_s: float) -> None:
        """Queues the event, unless it is the same as last time."""

    def _stay_connected(self) -> None:
        while not self._closing.is_set():
            try:
                reason = self._converse()
            except Exception as error:
                log.exception("the %s driver failed", self._thread.name)
                reason = Message(
                    "the {name} driver failed: {error}", name=self._thread.name, error=repr(error)
                )
            if not self._closing.is_set():
                self._lost(reason, time.monotonic())
            self._closing.wait(self._retry_s)

    def poll(self, timeout_s: float) -> list[Event]:
        events = []
        with suppress(queue.Empty):
            events.append(self._events.get(timeout=timeout_s))
            while True:
                events.append(self._events.get_nowait())
        return events

    def events(self, patience_s: float = math.inf) -> Iterator[Event]:
        """Events one by one, for so long. For commands that talk to a device in a straight line."""
        deadline_s = time.monotonic() + patience_s
        while time.monotonic() < deadline_s:
            with suppress(queue.Empty):
                yield self._events.get(timeout=0.1)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(CLOSE_PATIENCE_S)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
