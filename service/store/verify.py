"""Checks the chains, everything that is derived from them, and the pictures, in level memory."""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from knotline.grading.messages import Message, joined
from knotline.service.store import assemblies, chain
from knotline.service.store.board import UNREADABLE, BoardHistory
from knotline.service.store.chain import BOARD_KINDS, Entry, Head, Kind
from knotline.service.store.database import Database, stored_columns
from knotline.service.store.errors import InvalidRequest
from knotline.service.store.ledger import BOARD_KEYS
from knotline.service.store.outbox_file import written_heads
from knotline.service.store.pictures import Pictures, durable_file
from knotline.service.store.schema import entries, parts
from knotline.service.store.types import ChainFinding, Verification

RESULT_FILE = "last-verification.json"
MAX_PROBLEMS = 1000
CHUNK = 500


def verify(
    database: Database,
    pictures: Pictures,
    picture_lines: Collection[str] | None,
    kept_head: str | None = None,
    written: Mapping[str, Head] | None = None,
) -> Verification:
    """`picture_lines` are the lines whose pictures should be in this folder; None is all of them.

    `written` are the heads that lines noted for themselves before this call.
    """
    if kept_head is not None:
        kept_head = kept_head.strip().lower()
        if not re.fullmatch(r"[0-9]{1,18}:[0-9a-f]{64}", kept_head):
            raise InvalidRequest(
                Message("a head is a number, a colon and 64 hex digits, as `knotline verify` prints it")
            )
    with database.read_damaged() as connection:
        check = _Check(database, connection, pictures, picture_lines, kept_head)
        for chunk in _chunks(connection):
            for entry in chunk:
                check.link(entry)
            check.boards(chunk)
            check.assemblies(chunk)
        return check.finish(written or {})


def picture_lines(database: Database, folder: Path) -> list[str] | None:
    """On a shared database, each line keeps its own pictures."""
    return None if database.is_sqlite else list(written_heads(folder))


def remember(folder: Path, result: Verification, kept_head: str | None, images: bool) -> None:
    """A finding stays until a check that looks for its like has passed."""
    last = recall(folder)
    unchecked = [
        problem
        for problem in (last.problems if last else [])
        if (problem.type == "image" and not images)
        or (problem.type == "head" and not problem.id and not kept_head)
    ]
    if unchecked:
        problems = [*unchecked, *result.problems][:MAX_PROBLEMS]
        count = result.problem_count + len(unchecked)
        result = result.model_copy(update={"ok": False, "problems": problems, "problem_count": count})
    with durable_file(folder / RESULT_FILE) as file:
        file.write(result.model_dump_json().encode())


def recall(folder: Path) -> Verification | None:
    try:
        return Verification.model_validate_json((folder / RESULT_FILE).read_bytes())
    except FileNotFoundError, ValueError:
        return None


def _chunks(connection: sa.Connection) -> Iterator[list[Entry]]:
    chunk = chain.select(connection, limit=CHUNK)
    while chunk:
        yield chunk
        chunk = chain.select(connection, entries.c.position > chunk[-1].position, limit=CHUNK)


def _name(entry: Entry) -> str:
    if entry.kind == Kind.FACE:
        return Message("record {id}", id=entry.id)
    return Message("{kind} entry {id} (about {subject})", kind=entry.kind, id=entry.id, subject=entry.subject)


class _Check:
    def __init__(
        self,
        database: Database,
        connection: sa.Connection,
        pictures: Pictures,
        picture_lines: Collection[str] | None,
        kept: str | None,
    ) -> None:
        self._database, self._connection = database, connection
        self._pictures, self._picture_lines = pictures, picture_lines
        self._kept = kept
        self._columns = stored_columns(connection)
        self._keys = [key for key in BOARD_KEYS if key.table.name in self._columns]
        self._kept_position = int(kept.partition(":")[0]) if kept else None
        self._head_then = chain.head_hash({})
        self._last: dict[str, Head] = {}
        self._unchecked: set[str] = set()
        self._problems: list[ChainFinding] = []
        self._entries = self._boards = self._images = self._problem_count = self._position = 0

    def link(self, entry: Entry) -> None:
        self._entries += 1
        before = self._last.get(entry.line, Head())
        try:
            intact = entry.digest() == entry.hash
        except UNREADABLE:
            intact = False
        if not intact:
            self._report("changed", entry.id, Message("{entry} was changed", entry=_name(entry)))
        elif entry.sequence > before.sequence + 1:
            self._removed(entry.line, before, entry.sequence - 1, entry.previous_id)
        elif entry.sequence <= before.sequence:
            self._report(
                "inserted",
                entry.id,
                Message(
                    "{entry} is out of order in line {line}'s chain", entry=_name(entry), line=entry.line
                ),
            )
        elif entry.previous_hash != before.hash:
            self._rewritten(entry.previous_id)
        # The numbers of a changed entry prove nothing, and would put the blame on the next one.
        sequence = entry.sequence if intact else before.sequence + 1
        self._last[entry.line] = Head(entry.position, sequence, str(entry.id), str(entry.hash))
        self._position = entry.position
        if entry.position == self._kept_position:
            self._head_then = chain.head_hash(self._last)

    def boards(self, chunk: list[Entry]) -> None:
        """Derives the rows of each board that begins in the chunk, and compares them with those stored."""
        firsts = [entry for entry in chunk if entry.kind == Kind.FACE and entry.subject == entry.id]
        later = entries.c.subject.in_([first.id for first in firsts]), entries.c.id != entries.c.subject
        told = {first.id: [first] for first in firsts}
        for entry in chain.select(self._connection, *later):
            if entry.kind in BOARD_KINDS:
                told[entry.subject].append(entry)
        stored: dict[tuple[str, int], list[dict[str, Any]]] = {}
        for key in self._keys:
            query = sa.select(*map(_raw, self._columns[key.table.name]))
            query = query.where(key.in_([first.position for first in firsts]))
            for row in self._connection.execute(query).mappings():
                stored.setdefault((key.table.name, row[key.name]), []).append(dict(row))
        for first in firsts:
            self._boards += 1
            try:
                history = BoardHistory(told[first.id])
                for table, rows in history.rows().items():
                    self._compare(first.id, table, rows, stored.get((table, first.position), []))
                for face in (*history.faces, *history.end_faces):
                    if not history.image_missing(face):
                        self._picture(face, history.picture(face))
            except UNREADABLE:
                self._report("changed", first.id, Message("record {id} can no longer be read", id=first.id))

    def assemblies(self, chunk: list[Entry]) -> None:
        for entry in (each for each in chunk if each.kind == Kind.ASSEMBLY and parts.name in self._columns):
            query = sa.select(*map(_raw, parts.c)).where(parts.c.position == entry.position)
            stored = [dict(row) for row in self._connection.execute(query).mappings()]
            try:
                self._compare(entry.id, parts.name, assemblies.rows(entry), stored)
            except UNREADABLE:
                self._report("changed", entry.id, Message("record {id} can no longer be read", id=entry.id))

    def finish(self, written: Mapping[str, Head]) -> Verification:
        noted = chain.read_heads(self._connection)
        for line in noted.keys() | self._last.keys():
            self._line_end(line, noted.get(line, Head()), self._last.get(line, Head()))
        self._rows_without_a_record()
        if not self._problem_count and self._position != self._entries:
            missing = self._position - self._entries
            self._report(
                "removed",
                None,
                Message(
                    "{missing} entries were removed from the end of a line's chain", missing=f"{missing:,}"
                ),
            )
        for line, head in chain.lost_heads(self._connection, written).items():
            if all(problem.id != head.id for problem in self._problems):
                self._report("head", head.id, chain.describe_loss(line, head))
        if self._kept and self._kept != self._head_then:
            cause = Message("entries were removed or rewritten since, or it is another database's")
            self._report(
                "head",
                None,
                Message("the records do not lead to the head {kept}: {cause}", kept=self._kept, cause=cause),
            )
        return Verification(
            ok=not self._problem_count,
            at=datetime.now(UTC),
            head=chain.head_hash(self._last),
            entries=self._entries,
            boards=self._boards,
            images=self._images,
            lines_with_unchecked_images=sorted(self._unchecked),
            problem_count=self._problem_count,
            problems=self._problems,
        )

    def _line_end(self, line: str, noted: Head, found: Head) -> None:
        if noted == found:
            return
        if not isinstance(noted.sequence, int) or noted.sequence < found.sequence:
            self._report(
                "inserted",
                found.id,
                Message("line {line}'s chain runs past its noted end, to {id}", line=line, id=found.id),
            )
        elif noted.sequence > found.sequence:
            self._removed(line, found, noted.sequence, noted.id)
        else:
            self._rewritten(noted.id)

    def _removed(self, line: str, before: Head, last_sequence: int, last_id: str) -> None:
        others = last_sequence - before.sequence - 1
        where = Message("after {id}", id=before.id) if before.id else Message("from the start")
        also = (
            Message(", with the {others} before it ({where})", others=f"{others:,}", where=where)
            if others
            else ""
        )
        self._report(
            "removed",
            last_id,
            Message(
                "record {last_id} was removed from line {line}{also}", last_id=last_id, line=line, also=also
            ),
        )

    def _rewritten(self, id: str) -> None:
        self._report(
            "changed", id, Message("record {id} no longer has the hash that the chain holds for it", id=id)
        )

    def _compare(
        self, id: str, table: str, derived: list[dict[str, Any]], stored: list[dict[str, Any]]
    ) -> None:
        kept = [column.name for column in self._columns.get(table, ())]
        derived = [{name: row[name] for name in kept} for row in derived]
        wrong = [row for row in stored if row not in derived]
        lacking = [row for row in derived if row not in stored]
        if len(wrong) == len(lacking) == 1:
            columns = [name for name, value in lacking[0].items() if wrong[0][name] != value]
            self._report(
                "index",
                id,
                Message(
                    "record {id} was changed in the table {table}: {columns}",
                    id=id,
                    table=table,
                    columns=joined(columns),
                ),
            )
        elif wrong or lacking:
            how = Message("changed in") if wrong else Message("removed from")
            self._report(
                "index", id, Message("record {id} was {how} the table {table}", id=id, how=how, table=table)
            )

    def _rows_without_a_record(self) -> None:
        begins_a_board = (entries.c.kind == Kind.FACE.value) & (entries.c.subject == entries.c.id)
        sources: list[tuple[sa.Column[Any], sa.ColumnElement[bool]]] = [
            (key, begins_a_board) for key in self._keys
        ]
        if parts.name in self._columns:
            sources.append((parts.c.position, entries.c.kind == Kind.ASSEMBLY.value))
        for key, is_source in sources:
            has_record = sa.exists().where(entries.c.position == key, is_source)
            for position, id in self._connection.execute(
                sa.select(key, key.table.c.get("id", sa.null()))
                .where(~has_record)
                .execution_options(yield_per=CHUNK)
            ):
                name = (
                    Message("record {id}", id=id) if id else Message("position {position}", position=position)
                )
                self._report(
                    "removed",
                    id,
                    Message(
                        "{name} is in the table {table} but not in the chain", name=name, table=key.table.name
                    ),
                )

    def _picture(self, face: Entry, image: dict[str, str]) -> None:
        if self._picture_lines is not None and face.line not in self._picture_lines:
            # Another line's picture that is not in the bucket may be in that line's folder.
            bucket = self._pictures.bucket
            if not (bucket and bucket.has(image["path"])):
                self._unchecked.add(face.line)
                return
        self._images += 1
        name = _name(face)
        try:
            found = self._pictures.sha256(image["path"])
        except OSError as error:
            self._report(
                "image",
                face.id,
                Message(
                    "the picture of {name} cannot be read: {strerror}", name=name, strerror=error.strerror
                ),
            )
            return
        if found is None and self._purged_meanwhile(face, image["path"]):
            return
        if found != image["sha256"]:
            how = Message("changed") if found else Message("removed")
            self._report(
                "image",
                face.id,
                Message("the picture of {name} was {how}: {path}", name=name, how=how, path=image["path"]),
            )

    def _purged_meanwhile(self, face: Entry, path: str) -> bool:
        """The check sees the database as it was when it began, but the folder as it is now."""
        with self._database.read() as now:
            purges = chain.about(now, [face.subject], Kind.PURGE).get(face.subject, [])
        return any(purge.data["path"] == path for purge in purges)

    def _report(self, type: Any, id: object, message: str) -> None:
        self._problem_count += 1
        if len(self._problems) < MAX_PROBLEMS:
            id = None if id is None else str(id)
            entry = chain.by_id(self._connection, id) if id else None
            board_id = str(entry.subject) if entry and entry.kind in BOARD_KINDS else None
            self._problems.append(ChainFinding(type=type, id=id, board_id=board_id, message=message))


def _raw(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    """A column as the driver gives it: in SQLite it may have been set to any type."""
    return sa.type_coerce(column, sa.types.NullType()).label(column.name)
