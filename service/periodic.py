"""Work that is done again and again."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)


@contextmanager
def repeating(name: str, every_s: float, step: Callable[[], None]) -> Iterator[None]:
    """Runs the step now, and then on a thread of its own until the block ends."""
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(every_s):
            try:
                step()
            except Exception:
                log.exception("a periodic task failed, and will be tried again", extra={"task": name})

    step()
    thread = threading.Thread(target=repeat, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(5)
