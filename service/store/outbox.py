"""The line's local database. Every new entry waits here for the main database.

It also keeps a copy of the last day's boards, so that a board's faces join and grade alike while the main
database is away, and the head that the line last wrote, so that a chain which has lost its end is noticed.
The line's events and state are in the same file: see `journal.py`.
"""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

from knotline.grading.rules import RuleSet
from knotline.service.store import joining
from knotline.service.store.catalogue import parse_rules
from knotline.service.store.chain import Entry, Head, Kind, compact_json
from knotline.service.store.errors import StoreError
from knotline.service.store.orders import Orders
from knotline.service.store.outbox_file import (
    IS_PASS,
    JOURNAL_FILE,
    SPOOL_FILE,
    OutboxFile,
    lock_folder,
    read_file,
)
from knotline.service.store.schema import as_name, to_us

COPIES_KEPT_US = joining.JOIN_WITHIN_US + 3600 * 1_000_000
FORGOTTEN_AT_ONCE = 20
CUT_TO_ORDER = '"cut_to_order":true'

GRADING_KINDS = Kind.FACE, Kind.END_FACE, Kind.NUMBERS, Kind.OVERRIDE, Kind.CORRECTION
_COLUMNS = "id, line, kind, subject, at_us, body, position"
_INTO = f"INTO entries ({_COLUMNS}, external_id, batch) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Outbox(OutboxFile):
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            super().__init__(folder)
            self.orders = Orders(self)
            if (folder / SPOOL_FILE).exists() or (folder / JOURNAL_FILE).exists():
                self._take_over_old_files(folder)
        except sqlite3.Error as error:  # on a full disk, SQLite says only "disk I/O error"
            free_mb = shutil.disk_usage(folder).free / 1e6
            raise StoreError(
                f"cannot use the data folder {folder}, with {free_mb:,.0f} MB free: {error}"
            ) from None
        except OSError as error:
            raise StoreError(f"cannot use the data folder {folder}: {error}") from None

    def put(self, *entries: Entry) -> int:
        """On the disk when this returns, all or none. It counts those that were not here already."""
        with self.transaction():
            return sum(self._insert(*together) for _, together in groupby(entries, joining.pass_ids))

    def _insert(self, *new: Entry) -> int:
        first = new[0]
        if self.has(first.id):
            return 0
        if first.kind == Kind.RULES:
            self.keep_rules(first.subject, first.data["text"])
        if first.kind == Kind.FACE:
            subject = next(iter(self.board_joined_by(new)), first).id
            for face in new:
                face.subject = subject
        self.run("INSERT OR IGNORE INTO lines (name) VALUES (?)", first.line)
        for entry in new:
            self.run(f"INSERT {_INTO}", *_row(entry, entry.body))
        self._count_pieces(first.subject)
        return len(new)

    def _count_pieces(self, board_id: str) -> None:
        if self.run(f"SELECT 1 FROM entries WHERE subject = ? AND instr(body, '{CUT_TO_ORDER}')", board_id):
            self.orders.count(self.board(board_id))

    def board_joined_by(self, new: Sequence[Entry]) -> list[Entry]:
        """The one that `ledger` will find for a pass, unless other lines have added one. Empty if none."""
        face = new[0]
        names = joining.external_id(face), joining.batch(face)
        external_id, batch = (name and as_name(name) for name in names)
        found = self.run(
            "SELECT id FROM entries WHERE external_id = ? AND id = subject AND batch IS ? AND (? OR line = ?)"
            " AND abs(at_us - ?) <= ? ORDER BY position = 0 DESC, position DESC, number DESC LIMIT 1",
            *(external_id, batch, bool(batch), as_name(face.line), face.at_us, joining.JOIN_WITHIN_US),
        )
        board = self.board(found[0][0]) if found else []
        return board if joining.joins([each for each in board if each.kind == Kind.FACE], new) else []

    def lacks_namesake(self, face: Entry) -> bool:
        """Whether the line has told of a board that this face may belong to, and has no copy of it yet."""
        if self.copied_to()[1] or not joining.external_id(face):
            return False
        told = self.run(
            f"SELECT json_extract(data, '$.inspected_at') FROM events WHERE {IS_PASS} AND +type = 'board'"
            " AND json_extract(data, '$.external_id') = ? AND json_extract(data, '$.batch') IS ?"
            " AND json_extract(data, '$.id') NOT IN (SELECT id FROM entries)",
            *(joining.external_id(face), joining.batch(face)),
        )
        times_us = (to_us(datetime.fromisoformat(at)) for (at,) in told if at)
        return any(abs(at_us - face.at_us) <= joining.JOIN_WITHIN_US for at_us in times_us)

    def copied_to(self) -> tuple[int, bool]:
        """The position that `copies` has reached, and whether it has ever reached the database's end."""
        found = self.run("SELECT value FROM state WHERE key = 'copied_to'")
        return tuple(json.loads(found[0][0])) if found else (0, False)

    def note_copied_to(self, position: int, *, whole: bool) -> None:
        with self.transaction(synced=False):
            self.run("REPLACE INTO state VALUES ('copied_to', ?)", json.dumps([position, whole]))

    def keep_rules(self, hash: str, text: str) -> None:
        self.run("INSERT OR IGNORE INTO state VALUES (?, ?)", f"rules {hash}", json.dumps(text))

    def rule_set(self, hash: str) -> RuleSet | None:
        """One that has graded a board that is or was here."""
        found = self.run("SELECT value FROM state WHERE key = ?", f"rules {hash}")
        return parse_rules(json.loads(found[0][0])) if found else None

    def board(self, face_id: str) -> list[Entry]:
        """What is here of the board that has this face, in the order of the chain. Empty if it is not."""
        return self._select(
            "subject = (SELECT subject FROM entries WHERE id = ? AND kind = 'face')"
            f" AND kind IN {tuple(map(str, GRADING_KINDS))} ORDER BY position = 0, position, number",
            as_name(face_id),
        )

    def last_face(self, external_id: str, line: str | None, since_us: int | None) -> str | None:
        """The id of the last face with this external id, among those that wait."""
        found = self.run(
            "SELECT id FROM entries WHERE external_id = ? AND +position = 0 AND line = coalesce(?, line)"
            " AND at_us >= coalesce(?, at_us) ORDER BY number DESC LIMIT 1",
            *(as_name(external_id), line and as_name(line), since_us),
        )
        return found[0][0] if found else None

    def waiting(self) -> list[Entry]:
        return self._select("position = 0 ORDER BY number")

    def oldest(self) -> list[Entry]:
        """The next entry to deliver, with the other faces of its pass."""
        first = self._select("position = 0 AND refusal IS NULL ORDER BY number LIMIT 1")
        others = [id for entry in first for id in joining.pass_ids(entry) if id != entry.id]
        return first + [face for id in others for face in self._select("id = ?", id)]

    def has(self, id: str) -> bool:
        return bool(self.run("SELECT 1 FROM entries WHERE id = ?", id))

    def is_waiting(self, id: str) -> bool:
        return bool(self.run("SELECT 1 FROM entries WHERE id = ? AND position = 0", as_name(id)))

    def counts(self) -> tuple[int, int]:
        """How many entries wait, and how many of those were set aside."""
        return self.run("SELECT count(*), count(refusal) FROM entries WHERE position = 0")[0]

    def settle(self, board: Sequence[Entry], delivered: Sequence[Entry] = ()) -> None:
        """Copies a board as the database has it now. The `delivered` entries no longer wait."""
        rows = [_row(entry, _without_outlines(entry)) for entry in board if entry.kind in GRADING_KINDS]
        with self.transaction(synced=False) as connection:  # at worst, it is delivered a second time
            connection.executemany("DELETE FROM entries WHERE id = ?", [[each.id] for each in delivered])
            connection.executemany(f"REPLACE {_INTO}", rows)
            if board and delivered:  # faces that wait follow, if it has joined another line's board
                connection.execute(
                    "UPDATE entries SET subject = ? WHERE subject = ?", [board[0].id, delivered[0].id]
                )
            if board:
                self._count_pieces(board[0].id)

    def forget_old_boards(self) -> None:
        """For when nothing waits. Age counts from the last board, so a weekend's stop forgets none."""
        old = self.run(
            "SELECT id FROM entries WHERE id = subject AND at_us < (SELECT min(at_us, ?) FROM entries"
            " WHERE +id = subject ORDER BY number DESC LIMIT 1) - ? AND NOT EXISTS (SELECT 1 FROM entries AS"
            " later WHERE later.subject = entries.id AND +later.position = 0) LIMIT ?",
            to_us(datetime.now(UTC)),  # another line's clock may be ahead
            *(COPIES_KEPT_US, FORGOTTEN_AT_ONCE),
        )
        if old:
            with self.transaction(synced=False) as connection:
                connection.executemany("DELETE FROM entries WHERE subject = ? AND +position > 0", old)

    def set_aside(self, refused: Sequence[Entry], refusal: str) -> None:
        """Keeps what the database will not take, without letting it block other boards."""
        for entry in refused:
            self.run("UPDATE entries SET refusal = ? WHERE id = ?", refusal, entry.id)

    def refusal_before(self, entry: Entry) -> str | None:
        """Of a face of this entry's board, without which the database would grade the rest alone."""
        query = "SELECT max(refusal) FROM entries WHERE subject = ? AND kind = 'face' AND +position = 0"
        return self.run(query, entry.subject)[0][0] if entry.kind in GRADING_KINDS else None

    def retry_refused(self) -> None:
        self.run("UPDATE entries SET refusal = NULL WHERE position = 0 AND refusal IS NOT NULL")

    def heads(self) -> dict[str, Head]:
        """Of the lines that have written from this folder, and whose pictures it therefore holds."""
        return {name: Head(*head) for name, *head in self.run("SELECT * FROM lines")}

    def note_heads(self, heads: Mapping[str, Head]) -> None:
        """A head only moves forwards, and only those of this folder's lines are kept."""
        known = self.heads()
        if later := [(*heads[line], line) for line in known if heads.get(line, Head()) > known[line]]:
            with self.transaction(synced=False) as connection:
                connection.executemany(
                    "UPDATE lines SET (position, sequence, id, hash) = (?1, ?2, ?3, ?4)"
                    " WHERE name = ?5 AND position < ?1",
                    later,
                )

    def give_up_heads(self, losses: Iterable[Entry]) -> None:
        """Forgets the heads of these entries' lines, and the copies of boards that may be gone."""
        with self.transaction():
            self.run("DELETE FROM entries WHERE position > 0")
            self.run("DELETE FROM state WHERE key = 'copied_to'")
            for id, gone, _ in self.run(  # the faces that wait stay one board, under the first of them
                "SELECT id, subject, min(number) FROM entries WHERE kind = 'face'"
                " AND subject NOT IN (SELECT id FROM entries) GROUP BY subject"
            ):
                self.run("UPDATE entries SET subject = ? WHERE subject = ?", id, gone)
            for loss in losses:
                self.run("REPLACE INTO lines (name) VALUES (?)", loss.line)
                self._insert(loss)

    def _select(self, condition: str, *values: object) -> list[Entry]:
        return [Entry(*row) for row in self.run(f"SELECT {_COLUMNS} FROM entries WHERE {condition}", *values)]

    def _take_over_old_files(self, folder: Path) -> None:
        """Those of 0.2.0 and before. It only adds, so after a crash it is simply done again."""
        spool, journal = folder / SPOOL_FILE, folder / JOURNAL_FILE
        with lock_folder(folder, "journal.lock"):
            with self.transaction() as connection:
                for table, rows in (
                    ("lines (name) VALUES (?)", read_file(spool, "SELECT name FROM lines")),
                    ("events VALUES (?, ?, ?)", read_file(journal, "SELECT * FROM events")),
                    ("state VALUES (?, ?)", read_file(journal, _OLD_STATE)),
                ):
                    connection.executemany(f"INSERT OR IGNORE INTO {table}", rows)
                for (number,) in read_file(spool, "SELECT number FROM waiting ORDER BY number"):
                    [row] = read_file(spool, f"{_OLD_ENTRY} WHERE number = {number}")
                    self._insert(Entry(*row))
            for name in (SPOOL_FILE, JOURNAL_FILE, "journal.lock"):
                for ending in ("", "-wal", "-shm"):
                    (folder / f"{name}{ending}").unlink(missing_ok=True)


_OLD_STATE = "SELECT iif(key = 'orders', 'run', key), value FROM state"
_OLD_ENTRY = "SELECT id, line, kind, subject, at_us, body FROM waiting"


def _names(entry: Entry) -> list[str | None]:
    names = (joining.external_id(entry), joining.batch(entry)) if entry.kind == Kind.FACE else (None, None)
    return [name and as_name(name) for name in names]


def _row(entry: Entry, body: str) -> tuple[object, ...]:
    return entry.id, entry.line, entry.kind, entry.subject, entry.at_us, body, entry.position, *_names(entry)


def _without_outlines(entry: Entry) -> str:
    """Defects' outlines are most of a face's bytes, and no grade needs them."""
    if entry.kind != Kind.FACE:
        return entry.body
    record = entry.data["record"]
    defects = [defect | {"outline_px": []} for defect in record["defects"]]
    return compact_json(entry.data | {"record": record | {"defects": defects}})
