"""How the web server calls the line's process: pickled calls over a socket pair that no one else can open.

The line never waits for the web server. Each side also sends beats, by which the other notices a hang.

A call that has been sent cannot be taken back. So the web server gives up only on calls that change nothing:
it sends a write to a line that has just answered, and then waits for as long as that takes.
"""

import inspect
import itertools
import os
import pickle
import socket
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Self, cast

from knotline.grading.messages import Message
from knotline.service.app import Service
from knotline.service.inspection.model_registry import ModelRegistry
from knotline.service.line.admissions import Admissions
from knotline.service.line.belt_state import SILENT_AFTER_S
from knotline.service.monitoring.metrics import Metrics
from knotline.service.store import Store
from knotline.service.store.journal import Journal

BEAT_S = 0.5

Name = tuple[str, ...]
"""Of a method or an attribute, from the `Service` on: `("journal", "commit")`."""

Arguments = tuple[tuple[Any, ...], dict[str, Any]]

READS = {
    Admissions.awaits,
    Journal.events_after,
    Journal.get,
    Journal.last_pass,
    Metrics.collect,
    ModelRegistry.in_use,
    Service.status,
    Store.database_error,
    Store.wait_for,
    Store.wait_for_pieces,
}
"""Any other method counts as a write."""


class LineUnavailable(Exception):
    """The line's process does not answer. The request has changed nothing there, and will not."""


@dataclass
class _Request:
    has_written: bool = False


_REQUEST = ContextVar[_Request]("request")


@contextmanager
def one_request() -> Iterator[None]:
    """After a write in this block its reads wait too, so that what was done is not reported as refused."""
    token = _REQUEST.set(_Request())
    try:
        yield
    finally:
        _REQUEST.reset(token)


class _End:
    """A context manager. A message is a call's number and its parts; a beat has the number None."""

    def __init__(self, end: socket.socket) -> None:
        self._socket, self._messages = end, Connection(os.dup(end.fileno()))
        self._sending, self._closed = threading.Lock(), threading.Event()
        self._threads = [threading.Thread(target=self._listen, name="link", daemon=True)]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        for thread in self._threads:
            thread.join()
        self._finish()
        self._messages.close()
        self._socket.close()

    def _send(self, number: int | None, *parts: object) -> None:
        with self._sending, suppress(OSError):  # `_listen` notices that the other side has gone
            self._messages.send((number, *parts))

    def _listen(self) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        raise NotImplementedError


class LinkServer(_End):
    """Each method has one thread, so that a slow or much-called one holds up no other.

    That thread rests after a call, so that it never takes more than `core_share` of a core from the line.
    """

    def __init__(self, end: socket.socket, service: Service, core_share: float = 1) -> None:
        super().__init__(end)
        self._service, self._core_share = service, core_share
        self._workers: dict[Name, ThreadPoolExecutor] = {}
        self._new_events = threading.Event()
        self._threads.append(threading.Thread(target=self._beat, name="link-beat", daemon=True))
        self.last_beat_s: float | None = None

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                number, *call = self._messages.recv()
                if number is None:
                    self.last_beat_s = time.monotonic()
                    continue
                name, arguments = call
                if name not in self._workers:
                    self._workers[name] = ThreadPoolExecutor(1, f"link-{name[-1]}")
                self._workers[name].submit(self._answer, number, name, arguments)

    def _answer(self, number: int, name: Name, arguments: bytes) -> None:
        began_s = time.thread_time()
        try:
            answer = pickle.dumps((self._call(name, pickle.loads(arguments)), None))
        except Exception as error:
            answer = pickle.dumps((None, _portable(error)))
        self._send(number, answer)
        self._closed.wait((time.thread_time() - began_s) * (1 / self._core_share - 1))

    def _call(self, name: Name, arguments: Arguments | None) -> object:
        found: Any = self._service
        for part in name:
            found = getattr(found, part)
        return found if arguments is None else found(*arguments[0], **arguments[1])

    def _beat(self) -> None:
        journal = self._service.journal
        journal.listeners.append(self._new_events.set)
        while not self._closed.is_set():
            self._new_events.clear()
            self._send(None, journal.last_id)
            self._new_events.wait(BEAT_S)
        journal.listeners.remove(self._new_events.set)

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._new_events.set()
        super().__exit__()

    def _finish(self) -> None:
        for worker in self._workers.values():
            worker.shutdown(cancel_futures=True)


def _portable(error: Exception) -> Exception:
    """With its traceback as a note, for the log. Some libraries' errors cannot be pickled."""
    note = traceback.format_exc()
    try:
        error = pickle.loads(pickle.dumps(error))
    except Exception:
        error = RuntimeError(repr(error))
    error.add_note(note)
    return error


class _Call(NamedTuple):
    answer: Future[bytes]
    waits_out_a_hang: bool


class LinkClient(_End):
    """`service` stands for the line's `Service`. Each use waits for an answer: keep it off event loops."""

    def __init__(self, end: socket.socket) -> None:
        super().__init__(end)
        self.service = cast(Service, _Remote(self._ask, (), Service))
        self.listeners: list[Callable[[], None]] = []  # called when the journal has new events
        self._silent = self._ended = False
        self._lock, self._numbers = threading.Lock(), itertools.count()
        self._waiting: dict[int, _Call] = {}
        self._sender = ThreadPoolExecutor(1, "link-send")  # sending to a process that hangs may block

    def beat(self) -> None:
        if not self._silent:
            self._sender.submit(self._send, None)

    def _ask(self, name: Name, arguments: Arguments | None, writes: bool) -> Any:
        request = _REQUEST.get(_Request())
        if writes and not request.has_written:
            self._exchange(("has_line",), None, waits_out_a_hang=False)  # any answer will do
            request.has_written = True
        return self._exchange(name, arguments, waits_out_a_hang=request.has_written)

    def _exchange(self, name: Name, arguments: Arguments | None, waits_out_a_hang: bool) -> Any:
        pickled, call = pickle.dumps(arguments), _Call(Future(), waits_out_a_hang)
        with self._lock:
            if self._is_hopeless(call):
                raise _failure(call)
            self._waiting[number := next(self._numbers)] = call
            self._sender.submit(self._send, number, name, pickled)
        result, error = pickle.loads(call.answer.result())
        if error is not None:
            raise error
        return result

    def _listen(self) -> None:
        last_event_id = None
        for number, content in self._received():
            if number is not None:
                with self._lock:
                    call = self._waiting.pop(number, None)
                if call:
                    call.answer.set_result(content)
            elif content != last_event_id:
                last_event_id = content
                for listener in list(self.listeners):
                    listener()
        self._ended = True
        self._give_up()

    def _received(self) -> Iterator[tuple[int | None, Any]]:
        with suppress(EOFError, OSError):
            while True:
                if not self._messages.poll(SILENT_AFTER_S):
                    self._give_up()
                message = self._messages.recv()
                self._silent = False
                yield message

    def _give_up(self) -> None:
        with self._lock:
            self._silent = True
            for number, call in list(self._waiting.items()):
                if self._is_hopeless(call):
                    self._waiting.pop(number).answer.set_exception(_failure(call))

    def _is_hopeless(self, call: _Call) -> bool:
        return self._ended or (self._silent and not call.waits_out_a_hang)

    def _finish(self) -> None:
        self._sender.shutdown(cancel_futures=True)


def _failure(call: _Call) -> Exception:
    if call.waits_out_a_hang:
        return ConnectionError("the link to the line's process broke, and a write may have been carried out")
    return LineUnavailable(Message("the line's process does not answer"))


class _Remote:
    """A method is called in the line's process, and any other attribute is copied from there.

    The parts that `Service` declares stay there, and are reached in the same way.
    """

    def __init__(self, ask: Callable[[Name, Arguments | None, bool], Any], name: Name, kind: type) -> None:
        self._ask, self._name, self._kind = ask, name, kind
        parts = {} if name else inspect.get_annotations(kind)
        for part, its_kind in parts.items():
            setattr(self, part, _Remote(ask, (part,), its_kind))

    def __getattr__(self, attribute: str) -> Any:
        name = (*self._name, attribute)
        if inspect.isfunction(method := getattr(self._kind, attribute, None)):
            return partial(self._call, name, method not in READS)
        return self._ask(name, None, False)

    def _call(self, name: Name, writes: bool, /, *arguments: Any, **named: Any) -> Any:
        return self._ask(name, (arguments, named), writes)
