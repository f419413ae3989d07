"""Tournaments, challenges, and the outbox of notices."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _part(name: str, number: str, *columns: sa.Column) -> None:  # type: ignore[type-arg]
    owner = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        name,
        sa.Column("tournament_id", sa.String, owner, primary_key=True),
        sa.Column(number, sa.Integer, primary_key=True, autoincrement=False),
        *columns,
    )


def upgrade() -> None:
    op.add_column("accounts", sa.Column("language", sa.String, nullable=False, server_default="en"))
    op.add_column("tables", sa.Column("tournament", sa.String))
    op.add_column("seats", sa.Column("offered_to", sa.String))
    op.add_column("seats", sa.Column("offered_name", sa.String))
    op.create_index("ix_seats_offered_to", "seats", ["offered_to"])
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("organiser_id", sa.String, index=True),
        sa.Column("organiser", sa.String, nullable=False),
        sa.Column("system", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("clock", sa.JSON),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("rounds", sa.Integer),
        sa.Column("invitation", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("touched_at", sa.Double, nullable=False),
    )
    _part(
        "entrants",
        "number",
        sa.Column("account_id", sa.String, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("brings", sa.JSON),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
    )
    _part(
        "pairings",
        "n",
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("slot", sa.Integer, nullable=False),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("second", sa.Integer),
        sa.Column("at_table", sa.String),
        sa.Column("result", sa.String),
        sa.Column("reason", sa.String),
        sa.Column("annulled", sa.Boolean, nullable=False),
        sa.Column("awaited", sa.Boolean, nullable=False, index=True),
    )
    _part(
        "corrections",
        "n",
        sa.Column("pairing", sa.Integer, nullable=False),
        sa.Column("was", sa.String),
        sa.Column("result", sa.String, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    account = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    op.create_table(
        "notices",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("account_id", sa.String, account, nullable=False, index=True),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("path", sa.String, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
    )
