"""An account's decks and packs, and sealed pools."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table, column in (("tables", "sealed"), ("tournaments", "sealed"), ("entrants", "pool")):
        op.add_column(table, sa.Column(column, sa.JSON))
    owner = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "belongings",
        sa.Column("account_id", sa.String, owner, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True, index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("revision", sa.String, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
