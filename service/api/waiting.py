"""Lets long polls and event streams sleep until the journal has new events."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress

from fastapi import Request

from knotline.service.api.middleware import current_caller
from knotline.service.link import LinkClient

LOOK_ANYWAY_S = 1.0  # another line's record, or a revoked token, makes no event here


class EventSignal:
    def __init__(self) -> None:
        self.over = False
        self._arrived = asyncio.Event()

    @contextmanager
    def following(self, link: LinkClient) -> Iterator[None]:
        loop = asyncio.get_running_loop()

        def listener() -> None:
            loop.call_soon_threadsafe(self._wake)

        link.listeners.append(listener)
        try:
            yield
        finally:
            link.listeners.remove(listener)

    def end(self) -> None:
        self.over = True
        self._wake()

    def _wake(self) -> None:
        arrived, self._arrived = self._arrived, asyncio.Event()
        arrived.set()

    async def turns(self, request: Request, wait_s: float) -> AsyncIterator[None]:
        """Yields at once, and again at each new event, while the time and the caller's token last."""
        until_s = time.monotonic() + wait_s
        while current_caller(request):
            arrived, was_over = self._arrived, self.over  # taken first, so that no event falls between
            yield
            left_s = until_s - time.monotonic()
            if was_over or left_s <= 0:
                return
            # A stream hears of a disconnection by itself. A long poll would keep its slot to the end.
            if math.isfinite(wait_s) and await request.is_disconnected():
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(arrived.wait(), min(left_s, LOOK_ANYWAY_S))


def turns(request: Request, wait_s: float) -> AsyncIterator[None]:
    return request.app.state.event_signal.turns(request, wait_s)
