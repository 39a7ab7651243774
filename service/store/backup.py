"""Backups that can be made while the line runs, and restored into either kind of database.

A backup folder holds `images/` and `models/`, which all its snapshots share, and a folder for each snapshot,
with the records as an SQLite file. A snapshot is never overwritten, so damage cannot spoil an earlier one.
"""

import fcntl
import json
import shutil
import tempfile
from collections.abc import Container
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa
from pydantic import BaseModel

from knotline.service.records import new_id
from knotline.service.store import chain, copies, line_state, tokens, verify
from knotline.service.store.bucket import Bucket
from knotline.service.store.chain import Entry, Kind
from knotline.service.store.database import SQLITE_FILE, Database, database_url
from knotline.service.store.errors import StoreError
from knotline.service.store.outbox import Outbox
from knotline.service.store.outbox_file import LOCAL_FILES, copy_local_files, written_heads
from knotline.service.store.paths import exists
from knotline.service.store.pictures import IMAGES_FOLDER, Pictures, durable_file
from knotline.service.store.schema import entries, metadata, to_us
from knotline.service.store.types import Verification

FORMAT = 2
MANIFEST = "backup.json"
SNAPSHOTS = "????-??-??T??????.??????Z"


class _Manifest(BaseModel):
    format: int = FORMAT
    head: str
    number: int = 0  # counts a backup folder's snapshots, since a clock can go back
    lacks_records: bool = False  # the database had lost some of what its line wrote
    at_us: int = 0
    models: dict[str, str] = {}


def back_up(
    database: Database, folder: Path, target: Path, bucket: Bucket | None = None
) -> tuple[Path, Verification]:
    """The new snapshot, and the verification of the copy."""
    database.require_records(older_will_do=True)
    if target.resolve().is_relative_to(folder.resolve()):
        raise StoreError("a backup inside the data folder would be lost with it: name another folder")
    target.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (target / "backup.lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _remove_unfinished(target)
        try:
            return _write_snapshot(database, folder, target, bucket)
        except BaseException:
            _remove_unfinished(target)
            raise


def _write_snapshot(
    database: Database, folder: Path, target: Path, bucket: Bucket | None
) -> tuple[Path, Verification]:
    began = datetime.now(UTC)
    snapshot = target / f"{began:%Y-%m-%dT%H%M%S.%f}Z"
    snapshot.mkdir(mode=0o700)
    # Against the direction in which a record is saved, so that one on its way is caught somewhere.
    copy_local_files(folder, snapshot)
    written = written_heads(snapshot)
    with closing(Database(database_url(snapshot, None))) as copy:
        copy.migrate(database.revision() or "head")
        _copy_tables(database, copy)
        pictures = _BackedUpPictures(target, bucket)
        _copy_pictures(folder, pictures)
        result = verify.verify(copy, pictures, verify.picture_lines(database, folder), None, written)
        with copy.read() as connection:
            lost = chain.lost_heads(connection, written)
    manifest = _Manifest(
        head=result.head,
        number=max((each.number for each in _manifests(target).values() if each), default=0) + 1,
        lacks_records=bool(lost),
        at_us=to_us(began),
        models=line_state.copy_models(folder, target),
    )
    with durable_file(snapshot / MANIFEST) as file:  # last: it marks the snapshot as whole
        file.write(manifest.model_dump_json().encode())
    return snapshot, result


def _remove_unfinished(target: Path) -> None:
    """What a backup that failed or was killed has left."""
    for snapshot in target.glob(SNAPSHOTS):
        if not exists(snapshot / MANIFEST):
            shutil.rmtree(snapshot, ignore_errors=True)
    for pattern in (f"{IMAGES_FOLDER}/*/*/*.partial", f"{line_state.MODELS_FOLDER}/*.partial"):
        for partial in target.glob(pattern):
            partial.unlink()


def restore(
    source: Path,
    database: Database,
    folder: Path,
    bucket: Bucket | None = None,
    *,
    keep_database: bool = False,
    keep_tokens: bool = False,
) -> tuple[Path, Verification, int]:
    """From a snapshot, or the newest in a backup folder. It only adds, so a failed run can be repeated.

    It gives the snapshot, the verification, and the number of tokens that it revoked.
    """
    snapshot, manifest = _find_snapshot(source)
    pictures = Pictures(folder, bucket=bucket)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if keep_database:
        database.require_records(older_will_do=True)
    else:
        database.migrate()
        with database.read() as connection:
            _require_empty(connection)
    # SQLite writes beside a file that it opens, and an old snapshot has to be migrated: so work on copies.
    with (
        tempfile.TemporaryDirectory(dir=folder) as name,
        closing(Outbox(folder)) as outbox,
        ExitStack() as stack,
    ):
        scratch, records, revoked = Path(name), database, 0
        if not keep_database:
            shutil.copyfile(snapshot / SQLITE_FILE, scratch / SQLITE_FILE)
            records = stack.enter_context(closing(Database(database_url(scratch, None))))
            records.migrate()
            if not keep_tokens:
                with records.write() as connection:
                    revoked = tokens.revoke_unless_copied(connection, outbox, datetime.now(UTC))
        _copy_pictures(snapshot.parent, pictures, but=_purged_pictures(records))
        for file in LOCAL_FILES:
            if exists(snapshot / file):
                shutil.copyfile(snapshot / file, scratch / file)
        line_state.restore_models(snapshot.parent, folder, manifest.models)
        with closing(Outbox(scratch)) as copy:
            line_state.restore_outbox(copy, outbox, records, manifest.at_us)
        if not keep_database:
            _copy_tables(records, database)
        with database.read() as connection:
            while copies.catch_up(connection, outbox):
                pass
    lines = verify.picture_lines(database, folder)
    return (
        snapshot,
        verify.verify(database, pictures, lines, manifest.head, written_heads(folder)),
        revoked,
    )


def accept_loss(database: Database, folder: Path, who: str, why: str) -> list[str]:
    """Lets this folder's lines go on with a database that lacks some of their entries. The chain says so."""
    database.require_records(older_will_do=True)
    if not written_heads(folder):
        raise StoreError(f"no line has written from {folder}")
    with closing(Outbox(folder)) as outbox:
        written, now_us = outbox.heads(), to_us(datetime.now(UTC))
        with database.read() as connection:
            lost = chain.lost_heads(connection, written)
        if lost:
            outbox.give_up_heads(
                Entry.new(
                    new_id(),
                    line,
                    Kind.LOSS,
                    head.id,
                    now_us,
                    {"head": head._asdict(), "who": who, "why": why},
                )
                for line, head in lost.items()
            )
    return [chain.describe_loss(line, head) for line, head in lost.items()]


def _manifests(source: Path) -> dict[Path, _Manifest | None]:
    """By snapshot. None for one that is damaged."""
    found: dict[Path, _Manifest | None] = {}
    for path in [*source.glob(MANIFEST)] or source.glob(f"*/{MANIFEST}"):
        found[path.parent] = None
        with suppress(ValueError, KeyError, TypeError):
            fields = json.loads(path.read_bytes())
            if fields["format"] > FORMAT:
                raise StoreError(f"{path.parent} was written by a newer Knotline")
            found[path.parent] = _Manifest(**fields)
    return found


def _find_snapshot(source: Path) -> tuple[Path, _Manifest]:
    ranked = []
    for snapshot, manifest in _manifests(source).items():
        if manifest is None:
            raise StoreError(f"{snapshot / MANIFEST} is damaged: name a snapshot, or delete that one")
        # Snapshots of 0.2.0 have no number. There the longest chain is the newest.
        position = int(manifest.head.partition(":")[0])
        ranked.append((not manifest.lacks_records, manifest.number, position, snapshot, manifest))
    if not ranked:
        raise StoreError(f"{source} holds no finished backup")
    *_, snapshot, manifest = max(ranked)
    return snapshot.resolve(), manifest


def _require_empty(connection: sa.Connection) -> None:
    if any(connection.scalar(sa.select(sa.exists().select_from(table))) for table in _tables(connection)):
        raise StoreError(
            "the database is not empty, and a restore never overwrites: name a new one, "
            "or give --keep-database to bring back only this line's pictures and outbox"
        )


def _copy_tables(source: Database, target: Database) -> None:
    with source.read() as reading, target.load() as writing:
        _require_empty(writing)
        for table in _tables(writing):
            for rows in (
                reading.execute(table.select().execution_options(yield_per=500)).mappings().partitions()
            ):
                writing.execute(table.insert(), [dict(row) for row in rows])


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """As this database has them: it may be an earlier release's."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def _purged_pictures(database: Database) -> set[str]:
    """A backup folder keeps them. Brought back, they would never be purged again, and might not fit."""
    query = sa.select(entries.c.body).where(entries.c.kind == Kind.PURGE.value)
    with database.read() as connection:
        paths = set()
        for body in connection.scalars(query.execution_options(yield_per=500)):
            with suppress(ValueError, KeyError, TypeError):  # the verification names a damaged entry
                paths.add(json.loads(body)["path"])
        return paths


def _copy_pictures(source_folder: Path, target: Pictures, but: Container[str] = ()) -> None:
    """A picture's name comes from its content, so one that is there already is not copied again."""
    source = Pictures(source_folder)
    for path in source.paths_in_folder():
        # It may have been purged just now, or sent to the bucket.
        if path not in but and not target.has(path) and (content := source.read(path)) is not None:
            target.put(path, content)


class _BackedUpPictures(Pictures):
    """A bucket holds all lines' pictures. This line's are fetched as the verification comes to them."""

    def __init__(self, target: Path, source: Bucket | None) -> None:
        super().__init__(target)
        self._source = source

    def sha256(self, path: str) -> str | None:
        if self._source and not self.has(path) and (content := self._source.get(path)) is not None:
            self.put(path, content)
        return super().sha256(path)
