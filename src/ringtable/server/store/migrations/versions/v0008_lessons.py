"""Lessons, auctions under way, and the names of people at one screen."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("lesson", "sides_open"):
        op.add_column(
            "tables", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("seats", sa.Column("nickname", sa.String))
