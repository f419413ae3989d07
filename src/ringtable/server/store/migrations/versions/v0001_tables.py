"""Tables, their seats and tokens, and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id(primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("arranged", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False, index=True),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("waiting_for", sa.String),
        sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
        sa.Column("result", sa.JSON),
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("bot_seed", sa.BigInteger, nullable=False),
        sa.Column("local", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String, primary_key=True),
        _table_id(primary_key=False),
        sa.Column("seat", sa.String, nullable=False),
    )
    op.create_index("ix_tokens_table_id", "tokens", ["table_id"])
    op.create_table(
        "changes",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("keys", sa.JSON, nullable=False),
        sa.Column("events_kept", sa.Integer, nullable=False),
        sa.Column("delta", sa.LargeBinary, nullable=False),
    )
