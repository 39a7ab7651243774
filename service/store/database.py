"""Connections and transactions that mean the same on SQLite and PostgreSQL."""

import fcntl
import hashlib
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, Literal

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import exc

from knotline import migrations
from knotline.grading.messages import Message
from knotline.service.store.errors import LineNameTaken, StoreError, StoreUnavailable
from knotline.service.store.schema import metadata

SQLITE_FILE = "records.db"

# A line that hangs while it holds the lock is cut off, so that it cannot stop the others for long.
_TAKE_WRITE_LOCK = sa.text(
    "SELECT set_config('lock_timeout', '20s', true),"
    " set_config('idle_in_transaction_session_timeout', '15s', true),"
    " pg_advisory_xact_lock(hashtext('knotline'))"
)
# Without these, a pulled cable leaves a query waiting for a quarter of an hour. The URL can change them.
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "application_name": "knotline",
    "client_encoding": "utf8",
}
# The server frees a line's name soon after its computer has lost power.
_TAKE_LINE_NAME = sa.text(
    "SELECT pg_try_advisory_lock(hashtextextended('knotline line ' || :line, 0)),"
    " set_config('tcp_keepalives_idle', '5', false), set_config('tcp_keepalives_interval', '2', false),"
    " set_config('tcp_keepalives_count', '3', false), set_config('tcp_user_timeout', '10000', false)"
)
_alembic_lock = threading.Lock()  # Alembic keeps its context in a module


def database_url(folder: Path, url: str | None) -> sa.URL:
    if not url:
        return sa.URL.create("sqlite", database=str(folder / SQLITE_FILE))
    try:
        parsed = sa.make_url(url)
    except exc.ArgumentError, ValueError:
        raise StoreError(
            Message("the database URL must look like postgresql://user:password@host/name")
        ) from None
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_DEFAULTS, **parsed.query})
    if parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed
    raise StoreError(Message("the database URL must name a PostgreSQL database or an SQLite file"))


def make_durable(connection: sqlite3.Connection) -> None:
    """A commit is on the disk when it returns, and readers never wait for the writer."""
    connection.isolation_level = None
    connection.execute("PRAGMA busy_timeout = 20000")
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
            raise
    connection.execute("PRAGMA synchronous = FULL")


def connect_sqlite(path: Path) -> sqlite3.Connection:
    """It opens a read-only copy too, beside which SQLite cannot make its usual working files."""
    if os.access(path.parent, os.W_OK) or not path.exists():
        return sqlite3.connect(path, check_same_thread=False)
    has_log, has_index = (Path(f"{path}-{part}").exists() for part in ("wal", "shm"))
    options = "immutable=1" if not has_log else "mode=ro" if has_index else "mode=ro&vfs=unix-none"
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, check_same_thread=False)
    if has_log and not has_index:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # the log's index is then built in memory
    return connection


def _alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_alembic_config()).walk_revisions()]


def stored_columns(connection: sa.Connection) -> dict[str, list[sa.Column[Any]]]:
    """Each table's columns, less what an earlier release's database does not have yet."""
    if MigrationContext.configure(connection).get_current_revision() == _revisions()[0]:
        return {table.name: list(table.columns) for table in metadata.sorted_tables}
    inspector = sa.inspect(connection)
    return {
        name: [c for c in table.columns if c.name in {found["name"] for found in inspector.get_columns(name)}]
        for name, table in metadata.tables.items()
        if inspector.has_table(name)
    }


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._name_holder: sa.Connection | None = None
        self._name_file: BinaryIO | None = None
        # A prepared statement gets one plan for a common grade and a rare one alike.
        postgresql = {"pool_pre_ping": True, "connect_args": {"prepare_threshold": None}}
        sqlite = {"creator": lambda: connect_sqlite(Path(str(url.database)))}
        options: Any = sqlite if self.is_sqlite else postgresql
        self.engine = sa.create_engine(url, pool_size=8, max_overflow=16, hide_parameters=True, **options)
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", lambda connection, _: make_durable(connection))

    def read(self) -> AbstractContextManager[sa.Connection]:
        """Every query in it sees the database as it was at one moment."""
        return self._transaction("read")

    @contextmanager
    def read_damaged(self) -> Iterator[sa.Connection]:
        """As `read`, but text that is no longer UTF-8 comes back altered instead of ending the query."""
        with self.read() as connection:
            driver = connection.connection.driver_connection
            if isinstance(driver, sqlite3.Connection):
                connection.detach()  # it is slower, so it does not go back to the pool
                driver.text_factory = lambda text: text.decode(errors="replace")
            yield connection

    def write(self) -> AbstractContextManager[sa.Connection]:
        """Writers take turns, over all lines, so entries become visible in the order of their positions."""
        return self._transaction("write")

    def load(self) -> AbstractContextManager[sa.Connection]:
        """As `write`, for work that may pause between its statements: migrating and restoring."""
        return self._transaction("load")

    def hold_line_name(self, line: str) -> None:
        """Takes the name on a shared database, or checks that it is still held. It ends with the process."""
        if not (self._lock_file(line) if self.is_sqlite else self._lock_session(line)):
            self._free_line_name()
            raise LineNameTaken(
                Message(
                    "another service is using this database as line {line}: give each its own `line` name",
                    line=line,
                )
            )

    def _lock_file(self, line: str) -> bool:
        """Beside the database, which may lie outside the data folder and its lock."""
        name = (
            f"{Path(str(self.url.database)).resolve()}-{hashlib.sha256(line.encode()).hexdigest()[:16]}.lock"
        )
        try:
            self._name_file = self._name_file or Path(name).open("ab")  # noqa: SIM115 (closing frees the name)
            fcntl.flock(self._name_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError as error:
            raise _unavailable(error.strerror) from error
        return True

    def _lock_session(self, line: str) -> bool:
        if self._name_holder:
            try:
                self._name_holder.execute(sa.select(1))
                return True
            except exc.DBAPIError:
                self._free_line_name()
        with _unavailable_on_error():
            connection = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            connection.detach()  # closing it must end its session
            self._name_holder = connection
            return bool(connection.scalar(_TAKE_LINE_NAME, {"line": line}))

    def _free_line_name(self) -> None:
        if holder := self._name_holder:
            self._name_holder = None
            holder.invalidate()
            holder.close()
        if file := self._name_file:
            self._name_file = None
            file.close()

    def revision(self) -> str | None:
        with self.read() as connection:
            return MigrationContext.configure(connection).get_current_revision()

    def migrate(self, revision: str = "head") -> None:
        config = _alembic_config()
        with self.load() as connection, _alembic_lock:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, revision)
            except CommandError as error:
                raise StoreError(
                    Message("the database was written by a newer Knotline: {error}", error=error)
                ) from None

    def require_records(self, *, older_will_do: bool = False) -> None:
        """For commands that never migrate: a mistyped place must not become a new, empty and valid store."""
        if self.is_sqlite and not Path(str(self.url.database)).is_file():
            raise StoreError(Message("there are no records at {database}", database=self.url.database))
        found = self.revision()
        if found is None:
            raise StoreError(
                Message("the database {database} holds no Knotline records", database=self.url.database)
            )
        if found not in _revisions()[: None if older_will_do else 1]:
            raise StoreError(
                Message(
                    "the records have schema {found}, of another release: start the newest one first",
                    found=found,
                )
            )

    def close(self) -> None:
        self._free_line_name()
        self.engine.dispose()

    @contextmanager
    def _transaction(self, mode: Literal["read", "write", "load"]) -> Iterator[sa.Connection]:
        with _unavailable_on_error(), self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN" if mode == "read" else "BEGIN IMMEDIATE")
            elif mode == "read":
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.execution_options(isolation_level="READ COMMITTED")
                connection.execute(_TAKE_WRITE_LOCK)
                if mode == "load":
                    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection
            connection.commit()


@contextmanager
def _unavailable_on_error() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError, exc.DataError:
        raise  # about one row, not about the database
    except (exc.DBAPIError, exc.TimeoutError) as error:
        raise _unavailable(str(getattr(error, "orig", error)).partition("\n")[0]) from error


def _unavailable(cause: str | None) -> StoreUnavailable:
    return StoreUnavailable(Message("the database is not available: {cause}", cause=cause))
