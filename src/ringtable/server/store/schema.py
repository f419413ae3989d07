"""The database as it is today. Every change to it needs a file in `migrations/versions`."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id(primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String, owner, primary_key=primary_key, nullable=False)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    # Whether it began from a described position, which can fix the dice.
    sa.Column("arranged", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    # The rest repeats the last change, so that listing games loads none of them.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False, index=True),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("waiting_for", sa.String),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("result", sa.JSON(none_as_null=True)),
)

seats = sa.Table(
    "seats",
    metadata,
    _table_id(),
    sa.Column("seat", sa.String, primary_key=True),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("player", sa.String, nullable=False),
    sa.Column("bot_seed", sa.BigInteger, nullable=False),
    # Whether the person at the server's own computer may take it without a token.
    sa.Column("local", sa.Boolean, nullable=False, index=True),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    _table_id(primary_key=False),
    sa.Column("seat", sa.String, nullable=False),
    sa.Index("ix_tokens_table_id", "table_id"),
)

changes = sa.Table(
    "changes",
    metadata,
    _table_id(),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("keys", sa.JSON, nullable=False),
    # How many of the events before it still stand; an undo takes some back.
    sa.Column("events_kept", sa.Integer, nullable=False),
    # `ringtable.core.record.delta`, as JSON compressed with zlib.
    sa.Column("delta", sa.LargeBinary, nullable=False),
)
