"""All reading of the records. It takes no lock that a writer waits for, so any process may do it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from knotline.grading.messages import Message
from knotline.service.store import assemblies, catalogue, chain, ledger, lookup, tokens, verify
from knotline.service.store import types as t
from knotline.service.store.board import BoardHistory
from knotline.service.store.chain import Kind
from knotline.service.store.database import Database
from knotline.service.store.errors import NotFound, StoreUnavailable
from knotline.service.store.outbox import Outbox
from knotline.service.store.picture_file import BoardImage
from knotline.service.store.pictures import Pictures
from knotline.service.store.schema import as_name, entries
from knotline.service.store.store_searches import SearchCalls
from knotline.service.store.types import Assembly, AssemblyRow, AssemblyType, BoardFilter, NewAssembly


class StoreReader(SearchCalls):
    """Thread-safe. `database_error` asks the `Store` that writes why the database cannot be used, if so."""

    def __init__(
        self,
        folder: Path,
        line: str,
        database: Database,
        outbox: Outbox,
        pictures: Pictures,
        database_error: Callable[[], str | None],
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.folder, self.line, self.orders, self._clock = folder, line, outbox.orders, clock
        self._database, self._outbox, self._pictures = database, outbox, pictures
        self._database_error = database_error

    def _read(self) -> AbstractContextManager[sa.Connection]:
        if error := self._database_error():
            raise StoreUnavailable(error)
        return self._database.read()

    # One board

    def get(self, id: str) -> t.StoredBoard:
        """The face with this id, and its board's grade."""
        return self._history(id).show(as_name(id))

    def result(self, id: str) -> t.BoardResult:
        """As `get`, but only what a controller needs."""
        return self._history(id).result(as_name(id))

    def local_get(self, id: str) -> t.StoredBoard | None:
        """As `get`, from the outbox alone: it has the boards of the last day."""
        board = self._outbox.board(id)
        return lookup.local_history(self._outbox, board).show(as_name(id)) if board else None

    def local_result(self, id: str) -> t.BoardResult | None:
        """As `result`, from the outbox alone."""
        board = self._outbox.board(id)
        return lookup.local_history(self._outbox, board).result(as_name(id)) if board else None

    def find(self, external_id: str, *, line: str | None = None, since: datetime | None = None) -> str:
        """The id of the last face seen under this external id; on this line and since then, if given."""
        return lookup.last_face(self._outbox, self._read, external_id, line, since)

    def image(self, id: str, end_face_id: str | None = None) -> BoardImage:
        """The picture of this face, or of one of its board's end faces."""
        history = self._history(id)
        if end_face_id is not None and all(end.id != end_face_id for end in history.end_faces):
            raise NotFound(
                Message(
                    "this board has no end face with the id {end_face_id}",
                    end_face_id=repr(as_name(end_face_id)),
                )
            )
        face = history.face(end_face_id or as_name(id))
        return self._pictures.open(history.picture(face)["path"], face.line)

    def history(self, id: str) -> list[t.LogEntry]:
        """Every entry about the board that has this face, oldest first."""
        with self._read() as connection:
            history = self._stored_history(connection, id)
            passes = chain.about(connection, [face.id for face in history.faces], Kind.REFERENCE)
        found = [*history.entries, *(entry for of_face in passes.values() for entry in of_face)]
        return [ledger.log_entry(entry) for entry in sorted(found, key=lambda entry: entry.position)]

    def findings(self, id: str) -> list[t.ChainFinding]:
        """What the last verification found wrong with the board that has this face."""
        last = verify.recall(self.folder)
        if last is None or last.ok:
            return []
        own = {entry.id for entry in self._history(id).entries}
        return [problem for problem in last.problems if problem.id in own]

    def _history(self, id: str) -> BoardHistory:
        return lookup.history(self._outbox, self._read, id)

    def _stored_history(self, connection: sa.Connection, id: str) -> BoardHistory:
        if self._outbox.is_waiting(id) and not chain.by_id(connection, id):
            raise StoreUnavailable(Message("this record is still on its way to the database"))
        return ledger.history_of(connection, id)

    # Tracing

    def parts_of(self, new: NewAssembly) -> list[dict[str, Any]]:
        """For `Store.add_assembly`, which then holds the write lock only briefly."""
        with self._read() as connection:
            return assemblies.parts_of(connection, new)

    def assembly(self, type: AssemblyType, id: str) -> Assembly:
        with self._read() as connection:
            return assemblies.trace(connection, type, id)

    def assemblies(
        self,
        type: AssemblyType | None,
        wanted: BoardFilter | None,
        before: int | None = None,
        limit: int = 100,
    ) -> list[AssemblyRow]:
        with self._read() as connection:
            return assemblies.find(connection, type, wanted, before, limit)

    # Rule sets, batches, the reference board and tokens

    def rule_versions(self) -> list[t.RuleVersion]:
        with self._read() as connection:
            return catalogue.rule_versions(connection)

    def rule_version(self, name_or_hash: str, version: int | None = None) -> t.RuleVersion:
        """The newest version of a name, unless one is given."""
        with self._read() as connection:
            return catalogue.rule_version(connection, name_or_hash, version)

    def last_activation(self) -> t.RuleVersion | None:
        """The rule set that was last activated on this line."""
        with self._read() as connection:
            own = entries.c.kind == Kind.ACTIVATION.value, entries.c.line == self.line
            found = chain.select(connection, *own, limit=1, newest=True)
            return catalogue.rule_version(connection, found[0].subject) if found else None

    def batches(
        self, name: str | None = None, line: str | None = None, limit: int = 100
    ) -> list[t.StoredBatch]:
        """Each time that a batch was started, newest first."""
        with self._read() as connection:
            found = catalogue.latest(connection, Kind.BATCH, limit, subject=name, line=line)
        return [t.StoredBatch(**fields) for fields in found]

    def reference_checks(self, line: str | None = None, limit: int = 100) -> list[t.StoredReferenceCheck]:
        with self._read() as connection:
            found = catalogue.latest(connection, Kind.REFERENCE, limit, line=line)
        return [t.StoredReferenceCheck(**fields) for fields in found]

    def tokens(self) -> list[t.Token]:
        """Revoked ones too. `tokens.token_hash(secret)` gives the `sha256` to look for."""
        with self._read() as connection:
            return tokens.select(connection)

    # The chain

    def chain_state(self) -> t.ChainState:
        """Quick: it checks nothing, and reports the last verification."""
        with self._read() as connection:
            heads = chain.read_heads(connection)
        return t.ChainState(
            head=chain.head_hash(heads),
            position=max((head.position for head in heads.values()), default=0),
            lines={line: head.sequence for line, head in sorted(heads.items())},
            last_verification=verify.recall(self.folder),
        )

    def verify(self, kept_head: str | None = None, *, images: bool = True) -> t.Verification:
        """Reads every entry and picture, so it takes long on a large store."""
        lines = verify.picture_lines(self._database, self.folder) if images else ()
        written = self._outbox.heads()
        result = verify.verify(
            self._database, self._pictures if images else Pictures(self.folder), lines, kept_head, written
        )
        verify.remember(self.folder, result, kept_head, images)
        return result
