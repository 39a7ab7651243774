"""The line's local database as a file: its tables, and how it is opened, copied and upgraded."""

import fcntl
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from knotline.service.store.chain import Head
from knotline.service.store.database import connect_sqlite, make_durable
from knotline.service.store.errors import StoreError
from knotline.service.store.paths import exists

OUTBOX_FILE = "outbox.db"
SPOOL_FILE, JOURNAL_FILE = "spool.db", "journal.db"  # what 0.2.0 had in its place
LOCAL_FILES = OUTBOX_FILE, JOURNAL_FILE, SPOOL_FILE
FORMAT = 1

PASSES = "board", "skipped", "announcement_lapsed"
"""The events that say what became of a board."""
IS_PASS = f"type IN {PASSES}"

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, line TEXT NOT NULL, kind TEXT NOT NULL,
    subject TEXT NOT NULL, at_us INTEGER NOT NULL, position INTEGER NOT NULL,  -- 0 while it waits
    external_id TEXT, batch TEXT, refusal TEXT, body TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS entries_waiting ON entries (number, refusal) WHERE position = 0;
CREATE INDEX IF NOT EXISTS entries_subject ON entries (subject);
CREATE INDEX IF NOT EXISTS entries_external_id ON entries (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX IF NOT EXISTS entries_boards ON entries (at_us) WHERE id = subject;
CREATE TABLE IF NOT EXISTS lines (
    name TEXT PRIMARY KEY, position INTEGER NOT NULL DEFAULT 0, sequence INTEGER NOT NULL DEFAULT 0,
    id TEXT NOT NULL DEFAULT '', hash TEXT NOT NULL DEFAULT ''
);
CREATE TABLE IF NOT EXISTS state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY, type TEXT NOT NULL, data TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS passes_by_id ON events (json_extract(data, '$.id')) WHERE {IS_PASS};
CREATE INDEX IF NOT EXISTS passes_by_name ON events (json_extract(data, '$.external_id')) WHERE {IS_PASS};
CREATE TABLE IF NOT EXISTS boards_cut (
    board TEXT, product TEXT, batch TEXT NOT NULL, pieces INTEGER NOT NULL, PRIMARY KEY (board, product)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS boards_uncut (board TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS products_cut (
    batch TEXT, product TEXT, pieces INTEGER NOT NULL, PRIMARY KEY (batch, product)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS pieces_added AFTER INSERT ON boards_cut BEGIN
    INSERT INTO products_cut VALUES (new.batch, new.product, new.pieces)
    ON CONFLICT (batch, product) DO UPDATE SET pieces = pieces + new.pieces;
END;
CREATE TRIGGER IF NOT EXISTS pieces_withdrawn AFTER DELETE ON boards_cut BEGIN
    UPDATE products_cut SET pieces = pieces - old.pieces WHERE batch = old.batch AND product = old.product;
END;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class OutboxFile:
    """Thread-safe. Other processes may have it open too."""

    def __init__(self, folder: Path) -> None:
        self._lock = threading.RLock()
        self._connection = sqlite3.connect(folder / OUTBOX_FILE, check_same_thread=False)
        try:
            make_durable(self._connection)
            if not _format(self._connection, folder / OUTBOX_FILE):
                self._connection.executescript(_SCHEMA)
        except BaseException:
            self.close()
            raise

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self, *, synced: bool = True) -> Iterator[sqlite3.Connection]:
        """One that is not `synced` outlasts a crash of the process, but perhaps not a power cut."""
        with self._lock:
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection

    def close(self) -> None:
        with self._lock:
            self._connection.close()


def _format(connection: sqlite3.Connection, path: Path) -> int:
    [(found,)] = connection.execute("PRAGMA user_version")
    if found > FORMAT:
        raise StoreError(f"{path} was written by a newer Knotline")
    return found


def lock_folder(folder: Path, name: str = "service.lock") -> BinaryIO:
    """Held until the file is closed. SQLite's own exclusive lock would keep a backup out too."""
    file = (folder / name).open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise StoreError(f"cannot use {folder}: another Knotline service is using this data folder") from None
    return file


def read_file(path: Path, query: str) -> list[Any]:
    """Changes nothing, and gives no rows for a file that is missing or was never set up."""
    if not exists(path):
        return []
    with closing(connect_sqlite(path)) as connection:
        return connection.execute(query).fetchall() if _format(connection, path) else []


def written_heads(folder: Path) -> dict[str, Head]:
    """The lines that have written from this folder, each with the last head that the database gave it."""
    heads = {name: Head() for (name,) in read_file(folder / SPOOL_FILE, "SELECT name FROM lines")}
    return heads | {
        name: Head(*head) for name, *head in read_file(folder / OUTBOX_FILE, "SELECT * FROM lines")
    }


def count_waiting(folder: Path) -> int:
    old = read_file(folder / SPOOL_FILE, "SELECT number FROM waiting")
    return len(old + read_file(folder / OUTBOX_FILE, "SELECT number FROM entries WHERE position = 0"))


def copy_local_files(folder: Path, target: Path) -> None:
    for name in LOCAL_FILES:
        if exists(folder / name):
            with closing(connect_sqlite(folder / name)) as connection:
                connection.execute("VACUUM INTO ?", [str(target / name)])
