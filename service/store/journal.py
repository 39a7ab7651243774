"""This line's working state and its numbered events, in the outbox's file.

Records belong in the store. The journal holds what the controller needs while the store's database is away
and after a restart. Changes are staged in memory, which never waits for the disk, and `flush` commits all
that is staged in one transaction. Readers see an event only after that.
"""

import json
import sqlite3
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic_core import to_json

from knotline.grading.messages import Message
from knotline.service.store.outbox_file import IS_PASS, PASSES, OutboxFile

EVENTS_KEPT = 200_000


@dataclass(frozen=True)
class StateChange:
    key: str
    text: str  # JSON


class StateKey[T]:
    """One part of the line's state. Its owner declares it, with its type and its value on a new line."""

    def __init__(self, name: str, type: Any, default: T) -> None:
        self.name = name
        self.adapter: TypeAdapter[T] = TypeAdapter(type)
        self.default = self.to(default).text

    def to(self, value: T) -> StateChange:
        return StateChange(self.name, self.adapter.dump_json(value).decode())


Change = StateChange | tuple[str, dict[str, Any]]
"""A new value of some state, or an event as its type and data."""

RESTORED_EVENTS = StateKey[int]("restored_events", int, 0)
"""The last event that came from a backup."""


class EventsGone(Exception):
    """The events after this number cannot all be given."""


@dataclass(frozen=True)
class JournalEvent:
    id: int
    type: str
    data: str  # JSON


class Journal:
    def __init__(self, file: OutboxFile, events_kept: int = EVENTS_KEPT) -> None:
        self.listeners: list[Callable[[], None]] = []  # called when there are new events
        self.failure: str | None = None  # why the last flush could not write
        self._file, self._events_kept = file, events_kept
        self._staging = threading.Lock()
        self._disk = threading.Lock()
        self._reading = threading.Lock()  # readers queue here, so a flush has one at most ahead of it
        self._staged_state: dict[str, str] = {}
        self._staged_events: list[JournalEvent] = []
        self._state: dict[str, str] = dict(file.run("SELECT key, value FROM state"))
        self.last_id: int = file.run("SELECT coalesce(max(id), 0) FROM events")[0][0]
        self._last_staged_id = self.last_id

    def get[T](self, key: StateKey[T]) -> T:
        """A copy, which the caller may change."""
        return key.adapter.validate_json(self._state.get(key.name, key.default))

    def stage(self, *changes: Change) -> None:
        """They reach the disk together."""
        with self._staging:
            for change in changes:
                if isinstance(change, StateChange):
                    self._state[change.key] = self._staged_state[change.key] = change.text
                    continue
                kind, data = change
                self._last_staged_id += 1
                head = {"event_id": self._last_staged_id, "type": kind, "at": datetime.now(UTC)}
                self._staged_events.append(
                    JournalEvent(self._last_staged_id, kind, to_json(head | data).decode())
                )

    def commit(self, *changes: Change) -> None:
        self.stage(*changes)
        self.flush()

    def flush(self) -> None:
        """On a full disk, what is staged stays staged and is served from memory: the line must go on."""
        with self._disk:
            with self._staging:
                state, events = dict(self._staged_state), list(self._staged_events)
            if not state and not events:
                return
            try:
                self._write(state, events)
            except sqlite3.Error as error:
                self.failure = str(error)
            else:
                self.failure = None
                with self._staging:
                    del self._staged_events[: len(events)]
                    self._staged_state = dict(self._staged_state.items() - state.items())
            if not events or events[-1].id == self.last_id:
                return
            self.last_id = events[-1].id
        for listener in list(self.listeners):
            listener()

    def _write(self, state: dict[str, str], events: list[JournalEvent]) -> None:
        with self._file.transaction() as connection:
            connection.executemany("INSERT OR REPLACE INTO state VALUES (?, ?)", state.items())
            connection.executemany(
                "INSERT INTO events VALUES (?, ?, ?)", [(each.id, each.type, each.data) for each in events]
            )
            if events:
                connection.execute("DELETE FROM events WHERE id <= ?", [events[-1].id - self._events_kept])

    def events_after(self, event_id: int, limit: int = 500) -> list[JournalEvent]:
        if event_id == self.last_id:
            return []
        with self._reading, self._disk:
            if event_id > self.last_id:
                raise EventsGone(
                    Message(
                        "the newest event is {last_id}: {event_id} is from another journal",
                        last_id=self.last_id,
                        event_id=event_id,
                    )
                )
            rows = self._file.run("SELECT * FROM events WHERE id > ? ORDER BY id LIMIT ?", event_id, limit)
            events = [JournalEvent(*row) for row in rows]
            with self._staging:
                events += [each for each in self._staged_events if event_id < each.id <= self.last_id]
        if events and events[0].id != event_id + 1:
            raise EventsGone(Message("events before {id} are no longer kept", id=events[0].id))
        return events[:limit]

    def last_pass(self, field: Literal["id", "external_id"], value: str) -> JournalEvent | None:
        """The latest event that gave this board a grade, or said that it gets none.

        Events from a backup are left out: the database may know of later boards with the same external id.
        """
        match = f"{IS_PASS} AND json_extract(data, '$.{field}') = ? AND id > ?"
        with self._reading, self._disk:
            with self._staging:  # not yet written, perhaps for want of room
                staged = [each for each in self._staged_events if each.type in PASSES]
            rows = self._file.run(
                f"SELECT * FROM events WHERE {match} ORDER BY id DESC LIMIT 1",
                value,
                self.get(RESTORED_EVENTS),
            )
        found = [JournalEvent(*row) for row in rows] + [
            e for e in staged if json.loads(e.data).get(field) == value
        ]
        return found[-1] if found else None
