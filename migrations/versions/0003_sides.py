"""Superseded faces; what each board's plan keeps, and its origin, value and numbers; the parts of beams."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from knotline.service.store import chain
from knotline.service.store.board import UNREADABLE, BoardHistory

revision = "0003"
down_revision = "0002"

CHUNK = 200

# A real face's entry takes milliseconds to read, so the rows settle every board that they can.
# There is no plan if QA changed the grade, or if two faces have defects: over 11 bytes of `measured`.
_NO_PLAN = """(
overridden = 1 OR faces_seen > 1
AND (SELECT count(*) FROM faces WHERE board_position = boards.position AND length(measured) > 11) > 1
)"""
# Any other board has one face, whose plan QA has left as it was.
_UNSETTLED = f"""
SELECT id FROM boards WHERE faces_seen > 1 AND NOT {_NO_PLAN}
UNION SELECT boards.id FROM entries JOIN boards ON boards.id = subject
WHERE kind IN ('override', 'correction') AND NOT {_NO_PLAN}
AND (kind = 'correction' OR coalesce(qa_verdict, '') != 'agreed')
"""


def upgrade() -> None:
    _add_issued_plans()
    for name in ("supplier", "species"):
        op.add_column("boards", sa.Column(name, sa.Text))
        known = sa.text(f"{name} IS NOT NULL")
        columns = [name, "inspected_us", "position"]
        op.create_index(f"boards_{name}", "boards", columns, sqlite_where=known, postgresql_where=known)
    op.add_column("boards", sa.Column("volume_m3", sa.Double))
    op.add_column("boards", sa.Column("value", sa.Double))
    op.add_column("boards", sa.Column("numbers", sa.Text))
    long = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "parts",
        sa.Column("position", long, primary_key=True, autoincrement=False),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("whole", sa.Text, nullable=False),
        sa.Column("part", sa.Text, nullable=False),
        sa.Column("board_id", sa.Text),
    )
    op.create_index("parts_whole", "parts", ["whole", "position"])
    op.create_index("parts_part", "parts", ["part"])
    op.create_index("parts_board", "parts", ["board_id"])


def _add_issued_plans() -> None:
    op.add_column("faces", sa.Column("superseded", sa.SmallInteger, nullable=False, server_default="0"))
    op.add_column("boards", sa.Column("issued_mm", sa.Double, nullable=False, server_default="0"))
    op.execute(f"UPDATE boards SET issued_mm = kept_mm WHERE kept_mm > 0 AND NOT {_NO_PLAN}")
    connection = op.get_bind()
    ids = list(connection.scalars(sa.text(_UNSETTLED)))
    update = sa.text("UPDATE boards SET issued_mm = :issued_mm WHERE id = :id")
    for start in range(0, len(ids), CHUNK):
        for id, entries in chain.about(connection, ids[start : start + CHUNK], *chain.BOARD_KINDS).items():
            with suppress(*UNREADABLE):  # `verify` names a damaged entry, which must not stop the line
                connection.execute(update, {"id": id, "issued_mm": BoardHistory(entries).issued_mm})
