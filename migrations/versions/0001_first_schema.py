"""The first schema: the chain of entries, the tables derived from it, and tokens."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Long = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def keys(type_: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, primary_key=True, autoincrement=False) for name in names]


def required(type_: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=False) for name in names]


def optional(type_: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_) for name in names]


def partial_index(name: str, table: str, columns: list[str], condition: str) -> None:
    op.create_index(
        name, table, columns, sqlite_where=sa.text(condition), postgresql_where=sa.text(condition)
    )


def upgrade() -> None:
    op.create_table(
        "entries",
        *keys(Long, "position"),
        *required(Long, "sequence", "at_us"),
        *required(sa.Text, "line", "id", "kind", "subject", "previous_id", "previous_hash", "hash", "body"),
    )
    op.create_index("entries_id", "entries", ["id"], unique=True)
    op.create_index("entries_subject", "entries", ["subject", "position"])
    op.create_index("entries_kind", "entries", ["kind", "position"])
    refuse_changes_to_entries()

    op.create_table(
        "heads",
        *keys(sa.Text, "line"),
        *required(Long, "position", "sequence"),
        *required(sa.Text, "id", "hash"),
    )

    op.create_table(
        "boards",
        *keys(Long, "position"),
        *required(Long, "inspected_us"),
        *required(sa.Text, "id", "line", "grade", "machine_grade"),
        *optional(sa.Text, "batch", "external_id", "qa_verdict", "review"),
        *required(sa.SmallInteger, "overridden", "borderline", "sampled"),
        *required(sa.Integer, "faces_seen"),
        *optional(sa.Double, "length_mm", "width_mm"),
        *required(sa.Double, "kept_mm"),
        *required(sa.Text, "detail"),
    )
    in_time = ["inspected_us", "position"]
    op.create_index("boards_id", "boards", ["id"], unique=True)
    op.create_index("boards_time", "boards", in_time)
    for column in ("grade", "line", "batch", "external_id"):
        op.create_index(f"boards_{column}", "boards", [column, *in_time])
    for flag in ("overridden", "borderline", "sampled"):
        partial_index(f"boards_{flag}", "boards", in_time, f"{flag} = 1")
    partial_index("boards_reviewed", "boards", in_time, "qa_verdict IS NOT NULL")
    partial_index("boards_review", "boards", in_time, "review IS NOT NULL")
    partial_index("boards_review_reason", "boards", ["review", *in_time], "review IS NOT NULL")

    op.create_table(
        "faces",
        *keys(Long, "board_position", "position"),
        *required(Long, "inspected_us"),
        *required(sa.Text, "id", "line"),
        *optional(sa.Text, "purgeable_image"),
        *optional(sa.LargeBinary, "measured"),
    )
    partial_index("faces_purgeable", "faces", ["line", "inspected_us"], "purgeable_image IS NOT NULL")

    op.create_table(
        "board_kinds",
        *keys(Long, "board_position"),
        *keys(sa.Text, "kind"),
        *required(Long, "inspected_us"),
        *required(sa.Integer, "defects"),
        sqlite_with_rowid=False,
    )
    op.create_index("board_kinds_kind", "board_kinds", ["kind", "inspected_us", "board_position"])

    op.create_table(
        "tokens",
        *keys(sa.Text, "id"),
        *required(sa.Text, "name", "role", "sha256"),
        *required(Long, "created_us"),
        *optional(Long, "revoked_us"),
    )
    op.create_index("tokens_sha256", "tokens", ["sha256"], unique=True)


def refuse_changes_to_entries() -> None:
    """This stops a slip. Against someone who drops the triggers there is `knotline verify`."""
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER entries_no_{change} BEFORE {change} ON entries"
                " BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END"
            )
        return
    op.execute(
        "CREATE FUNCTION entries_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        " RAISE integrity_constraint_violation USING MESSAGE = 'entries are append-only'; END $$"
    )
    op.execute(
        "CREATE TRIGGER entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries"
        " EXECUTE FUNCTION entries_refuse()"
    )
