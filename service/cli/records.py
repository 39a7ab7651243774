"""`knotline verify`, `backup`, `restore`, `accept-loss` and `labels`."""

import getpass
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from knotline.service.cli.common import printable
from knotline.service.cli.serve import Config, Data, plain_errors

if TYPE_CHECKING:
    from knotline.service.settings import Settings
    from knotline.service.store.database import Database
    from knotline.service.store.types import Verification


def verify(
    config: Config = None,
    data: Data = None,
    head: Annotated[
        str | None, typer.Option(help="A head printed earlier. The records must still lead to it.")
    ] = None,
    images: Annotated[bool, typer.Option(help="Check the pictures too.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Name every record that was changed or removed, and print the head hash. Exits 1 on a finding."""
    from knotline.service.store import verify as checks
    from knotline.service.store.outbox_file import count_waiting, written_heads
    from knotline.service.store.pictures import Pictures

    with open_records(config, data) as (settings, database):
        database.require_records(older_will_do=True)
        lines = checks.picture_lines(database, settings.data) if images else ()
        written = written_heads(settings.data)
        pictures = Pictures.of(settings) if images else Pictures(settings.data)
        result = checks.verify(database, pictures, lines, head, written)
        if waiting := count_waiting(settings.data):
            typer.echo(f"{waiting:,} more entries wait in the outbox for the database.", err=True)
        if written:
            with suppress(OSError):  # an auditor's copy may be read-only
                checks.remember(settings.data, result, head, images)
    if as_json:
        typer.echo(result.model_dump_json())
        raise typer.Exit(int(not result.ok))
    _conclude(result)


def backup(
    target: Annotated[Path, typer.Argument(help="The backup folder. Each run adds a snapshot to it.")],
    config: Config = None,
    data: Data = None,
) -> None:
    """Copy the records, pictures, batch, events and models while the service runs, and verify the copy."""
    from knotline.service.store.backup import back_up
    from knotline.service.store.bucket import Bucket

    with open_records(config, data) as (settings, database):
        snapshot, result = back_up(database, settings.data, target, Bucket.of(settings))
    typer.echo(printable(f"Wrote {snapshot}"))
    _conclude(result)


def restore(
    source: Annotated[Path, typer.Argument(help="A snapshot, or a backup folder for its newest one.")],
    config: Config = None,
    data: Data = None,
    keep_database: Annotated[
        bool,
        typer.Option("--keep-database", help="The database is whole: bring back only this line's files."),
    ] = False,
    keep_tokens: Annotated[
        bool, typer.Option("--keep-tokens", help="No token was revoked since the backup: keep them all.")
    ] = False,
) -> None:
    """Fill an empty database and a data folder from a backup, and verify them. Stop the service first."""
    from knotline.service.store import backup as backups
    from knotline.service.store.bucket import Bucket

    with open_records(config, data) as (settings, database):
        snapshot, result, revoked = backups.restore(
            source,
            database,
            settings.data,
            Bucket.of(settings),
            keep_database=keep_database,
            keep_tokens=keep_tokens,
        )
    typer.echo(printable(f"Restored {snapshot}"))
    typer.echo("Before arming, check the rule set, batch and model.")
    if revoked:
        typer.echo(
            f"Revoked {revoked:,} tokens, which may have been revoked since the backup: make new ones."
        )
    _conclude(result)


def accept_loss(
    why: Annotated[str, typer.Option(help="What happened to the records. It goes into the chain.")],
    config: Config = None,
    data: Data = None,
) -> None:
    """Let the line go on with a database that has lost some of its records. Try `restore` first."""
    from knotline.service.store import backup as backups

    with open_records(config, data) as (settings, database):
        losses = backups.accept_loss(database, settings.data, getpass.getuser(), why)
    for loss in losses:
        typer.echo(printable(f"Accepted: {loss}"))
    if not losses:
        typer.echo("The database has all that this line wrote, so nothing was changed.")


def labels(
    out: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    config: Config = None,
    data: Data = None,
) -> None:
    """Write QA's defect corrections as frames and masks for `knotline train`."""
    from knotline.service.store import Store, StoreError
    from knotline.service.store.bucket import Bucket
    from knotline.service.store.training_set import training_files

    with open_records(config, data) as (settings, database):
        database.require_records(older_will_do=True)
        if out.exists() and any(out.iterdir()):
            raise StoreError(f"{out} is not empty; name a new folder")
        with Store(
            settings.data, _url(settings), line=settings.line, bucket=Bucket.of(settings), upkeep=False
        ) as store:
            for relative, content in training_files(store.export_labels(), store.image):
                (out / relative).parent.mkdir(parents=True, exist_ok=True)
                (out / relative).write_bytes(content)
    typer.echo(f"Wrote the labels of {len(list(out.glob('faces/*'))):,} corrected faces.")
    for frames in sorted(out.glob("*/images")):
        typer.echo(printable(f"Train on {frames.parent}@{frames.parent.name}"))


def _url(settings: Settings) -> str | None:
    return settings.database_url.get_secret_value() if settings.database_url else None


@contextmanager
def open_records(config: Path | None, data: Path | None) -> Iterator[tuple[Settings, Database]]:
    from knotline.service.settings import load_settings
    from knotline.service.store import StoreError
    from knotline.service.store.database import Database, database_url

    with plain_errors():
        settings = load_settings(config, data=data)
        try:
            with closing(Database(database_url(settings.data, _url(settings)))) as database:
                yield settings, database
        except sqlite3.Error as error:
            raise StoreError(f"the outbox cannot be used: {error}") from None


def _conclude(result: Verification) -> None:
    for problem in result.problems:
        typer.echo(printable(problem.message))
    if unnamed := result.problem_count - len(result.problems):
        typer.echo(f"and {unnamed:,} more")
    if result.lines_with_unchecked_images:
        typer.echo(printable(f"Not checked: the pictures of {', '.join(result.lines_with_unchecked_images)}"))
    checked = f"{result.boards:,} boards, {result.entries:,} entries and {result.images:,} pictures"
    typer.echo(f"Intact: {checked}" if result.ok else f"NOT INTACT: checked {checked}")
    typer.echo(f"Head: {result.head}")
    raise typer.Exit(int(not result.ok))
