"""End faces: what they showed of each board's pith, and their pictures. Earlier boards have none."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Long = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("boards", sa.Column("ends_seen", sa.SmallInteger, nullable=False, server_default="0"))
    op.add_column("boards", sa.Column("pith", sa.Text))
    op.create_table(
        "end_faces",
        sa.Column("board_position", Long, primary_key=True, autoincrement=False),
        sa.Column("position", Long, primary_key=True, autoincrement=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("inspected_us", Long, nullable=False),
        sa.Column("purgeable_image", sa.Text),
    )
    for name, table, columns, needed in (
        ("boards_pith", "boards", ["pith", "inspected_us", "position"], "pith"),
        ("end_faces_purgeable", "end_faces", ["line", "inspected_us"], "purgeable_image"),
    ):
        condition = sa.text(f"{needed} IS NOT NULL")
        op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)
