"""The database as it is today. Every change to it needs a file in `migrations/versions`."""

import sqlalchemy as sa

metadata = sa.MetaData()
_JSON = sa.JSON(none_as_null=True)


def _owned_by(owner: str, column: str, primary_key: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return sa.Column(
        column, sa.String, key, primary_key=primary_key, nullable=False, index=not primary_key
    )


def _index_of_few(table: str, column: str) -> sa.Index:
    """Without the nulls. Among so many equal values, SQLite's statistics would make it scan."""
    given = sa.text(f"{column} IS NOT NULL")
    return sa.Index(f"ix_{table}_{column}", column, sqlite_where=given, postgresql_where=given)


accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    # The name without case or accents, so that no two look alike.
    sa.Column("plain_name", sa.String, nullable=False, unique=True),
    sa.Column("password_hash", sa.String, nullable=False),
    sa.Column("email", sa.String, index=True),
    sa.Column("pending_email", sa.String),
    # Whether the address came with the password. Otherwise a session alone could take the account.
    sa.Column("may_reset", sa.Boolean, nullable=False, server_default=sa.true()),
    # That of its last log-in.
    sa.Column("language", sa.String, nullable=False, server_default="en"),
    sa.Column("created_at", sa.Double, nullable=False),
)

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    _owned_by("accounts", "account_id", primary_key=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("push", _JSON),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _owned_by("accounts", "account_id"),
    sa.Column("game", sa.String, primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
)

rating_points = sa.Table(
    "rating_points",
    metadata,
    _owned_by("accounts", "account_id"),
    sa.Column("game", sa.String, primary_key=True),
    sa.Column("games", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("at", sa.Double),
)

belongings = sa.Table(
    "belongings",
    metadata,
    _owned_by("accounts", "account_id"),
    # `decks` or `packs`.
    sa.Column("kind", sa.String, primary_key=True),
    sa.Column("id", sa.String, primary_key=True, index=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("revision", sa.String, nullable=False),
    sa.Column("content", _JSON, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", _JSON, nullable=False),
    # Whether it began from a position, a record or another game, which can fix the dice.
    sa.Column("arranged", sa.Boolean, nullable=False),
    sa.Column("visibility", sa.String, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("clock", _JSON),
    sa.Column("created_at", sa.Double, nullable=False),
    # No list shows it.
    sa.Column("lesson", sa.Boolean, nullable=False, server_default=sa.false()),
    # It rises with each change that is not a move: seats, chat, presence, proposals.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("touched_at", sa.Double, nullable=False, index=True),
    sa.Column("in_lobby", sa.Boolean, nullable=False, index=True),
    sa.Column("takeback_seat", sa.String),
    sa.Column("takeback_version", sa.Integer),
    sa.Column("rematch", sa.String, index=True),
    # The account that made it and took no seat.
    sa.Column("owner_id", sa.String),
    _index_of_few("tables", "owner_id"),
    sa.Column("tournament", sa.String),
    # Its `terms`; unless a tournament has them, by seat the `pools` and the `decks` handed in.
    sa.Column("sealed", _JSON),
    sa.Column("time_left", _JSON),
    # By seat, each one's secret. They have a counter of their own, since anyone sees `revision`.
    sa.Column("plans", _JSON),
    sa.Column("battle_orders", _JSON),
    sa.Column("secret_revision", sa.Integer, nullable=False, server_default="0"),
    # Work that some server must do: a flag to drop, a mail or push to send, a bot's move.
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("remind_at", sa.Double, index=True),
    sa.Column("push_at", sa.Double, index=True),
    sa.Column("leased_by", sa.String),
    # The rest repeats the last change, so that listing games loads none of them.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("waiting_for", sa.String),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("result", _JSON),
    sa.Column("sides_open", sa.Boolean, nullable=False, server_default=sa.false()),
)

seats = sa.Table(
    "seats",
    metadata,
    _owned_by("tables", "table_id"),
    sa.Column("seat", sa.String, primary_key=True),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("player", sa.String, nullable=False),
    sa.Column("bot_seed", sa.BigInteger, nullable=False),
    # Whether it was taken with the host key, which then stands in for a guest's token.
    sa.Column("local", sa.Boolean, nullable=False, index=True),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("sitter", sa.String),
    # What the table's maker calls one of several people at their screen.
    sa.Column("nickname", sa.String),
    sa.Column("account_id", sa.String, sa.ForeignKey("accounts.id"), index=True),
    sa.Column("email", sa.String, index=True),
    sa.Column("language", sa.String, nullable=False),
    sa.Column("orders", _JSON, nullable=False),
    # The version at which it agreed to a take-back.
    sa.Column("consents_at", sa.Integer),
    # Whether the player of the game before took it, at a rematch, and not someone invited.
    sa.Column("inherited", sa.Boolean, nullable=False, server_default=sa.false()),
    # The account that is challenged to take it. Once that has declined, only its name is left.
    sa.Column("offered_to", sa.String),
    _index_of_few("seats", "offered_to"),
    sa.Column("offered_name", sa.String),
    sa.Column("pending_email", sa.String),
    # Whether its player has put the finished game out of their list.
    sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    # In seconds, with all of the leave that is under way.
    sa.Column("leave_used", sa.Double, nullable=False, server_default="0"),
    sa.Column("leave_until", sa.Double, nullable=False, server_default="0"),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("hash", sa.String, primary_key=True),
    _owned_by("tables", "table_id", primary_key=False),
    # Or `rows.INVITED`, or `rows.OWNER`.
    sa.Column("seat", sa.String, nullable=False),
    # The hash of the cookie with which its browser can get the seat back.
    sa.Column("key_ring", sa.String, index=True),
    sa.Column("push", _JSON),
)

changes = sa.Table(
    "changes",
    metadata,
    _owned_by("tables", "table_id"),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("keys", _JSON, nullable=False),
    # How many of the events before it still stand; an undo takes some back.
    sa.Column("events_kept", sa.Integer, nullable=False),
    # `Match.delta`, as JSON compressed with zlib.
    sa.Column("delta", sa.LargeBinary, nullable=False),
)

chat = sa.Table(
    "chat",
    metadata,
    _owned_by("tables", "table_id"),
    sa.Column("n", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seat", sa.String, nullable=False),
    sa.Column("text", sa.String, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

opt_outs = sa.Table(
    "opt_outs",
    metadata,
    # The token in a mail's last link.
    sa.Column("hash", sa.String, primary_key=True),
    sa.Column("email", sa.String, nullable=False),
)

mail_links = sa.Table(
    "mail_links",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("purpose", sa.String, nullable=False),
    sa.Column("email", sa.String, nullable=False),
    sa.Column("language", sa.String, nullable=False),
    # It has one of these two.
    sa.Column(
        "account_id", sa.String, sa.ForeignKey("accounts.id", ondelete="CASCADE"), index=True
    ),
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    # Until it is sent.
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("failures", sa.Integer, nullable=False),
    # From then on.
    sa.Column("hash", sa.String, index=True),
    sa.Column("expires_at", sa.Double),
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("value", _JSON, nullable=False),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("organiser_id", sa.String, index=True),
    sa.Column("organiser", sa.String, nullable=False),
    sa.Column("system", sa.String, nullable=False),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("options", _JSON, nullable=False),
    sa.Column("clock", _JSON),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("rounds", sa.Integer),
    sa.Column("sealed", _JSON),
    # As it is, since the organiser may ask for it again. It opens nothing but the list of players.
    sa.Column("invitation", sa.String, nullable=False),
    sa.Column("status", sa.String, nullable=False),
    sa.Column("touched_at", sa.Double, nullable=False),
)

entrants = sa.Table(
    "entrants",
    metadata,
    _owned_by("tournaments", "tournament_id"),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("account_id", sa.String, index=True),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("language", sa.String, nullable=False),
    sa.Column("brings", _JSON),
    sa.Column("pool", _JSON),
    sa.Column("seed", sa.Integer, nullable=False),
    sa.Column("withdrawn", sa.Boolean, nullable=False),
)

pairings = sa.Table(
    "pairings",
    metadata,
    _owned_by("tournaments", "tournament_id"),
    sa.Column("n", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("slot", sa.Integer, nullable=False),
    sa.Column("first", sa.Integer, nullable=False),
    sa.Column("second", sa.Integer),
    sa.Column("at_table", sa.String),
    sa.Column("result", sa.String),
    sa.Column("reason", sa.String),
    sa.Column("annulled", sa.Boolean, nullable=False),
    # It counts and has no result, so that finding those reads no others.
    sa.Column("awaited", sa.Boolean, nullable=False, index=True),
)

corrections = sa.Table(
    "corrections",
    metadata,
    _owned_by("tournaments", "tournament_id"),
    sa.Column("n", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pairing", sa.Integer, nullable=False),
    sa.Column("was", sa.String),
    sa.Column("result", sa.String, nullable=False),
    sa.Column("note", sa.String, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    _owned_by("accounts", "account_id", primary_key=False),
    sa.Column("language", sa.String, nullable=False),
    sa.Column("text", sa.String, nullable=False),
    sa.Column("path", sa.String, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("due_at", sa.Double, nullable=False, index=True),
)

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

presence = sa.Table(
    "presence",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    _owned_by("tables", "table_id", primary_key=False),
    sa.Column("server_id", sa.String, nullable=False, index=True),
    sa.Column("seats", _JSON, nullable=False),
)

OF_AN_ACCOUNT = [
    table
    for table in metadata.sorted_tables
    if any(key.references(accounts) and key.ondelete for key in table.foreign_keys)
]
"""Their rows are restored, exported and deleted with the account."""
FLEETING = (servers, presence, notices)
"""They describe running servers and what those are about to send, so a backup leaves them out."""
