"""Confirmed addresses, the course of ratings, push subscriptions, leave and hidden games."""

import secrets
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from ringtable.core import registry
from ringtable.core.errors import RingtableError
from ringtable.server.store.ratings import Skill, after_game

revision = "0005"
down_revision = "0004"

_UNCONFIRMED = sa.text(
    "SELECT email, language, id AS account_id, NULL AS table_id FROM accounts"
    " WHERE email IS NOT NULL"
    " UNION SELECT seats.email, seats.language, NULL, table_id FROM seats"
    " JOIN tables ON tables.id = table_id LEFT JOIN accounts ON accounts.id = account_id"
    " WHERE result IS NULL AND seats.email != COALESCE(accounts.email, '')"
)
_FINISHED = sa.text(
    "SELECT id, game, options, result, updated_at, seat, account_id"
    " FROM tables JOIN seats ON id = table_id"
    " WHERE rated AND result IS NOT NULL ORDER BY updated_at, id"
).columns(options=sa.JSON, result=sa.JSON)


def _owner(table: str, column: str, **more: Any) -> sa.Column[str]:
    return sa.Column(column, sa.String, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **more)


def upgrade() -> None:
    for table, column in (
        ("accounts", sa.Column("pending_email", sa.String)),
        ("accounts", sa.Column("may_reset", sa.Boolean, nullable=False, server_default=sa.true())),
        ("seats", sa.Column("pending_email", sa.String)),
        ("seats", sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false())),
        ("seats", sa.Column("leave_used", sa.Double, nullable=False, server_default="0")),
        ("seats", sa.Column("leave_until", sa.Double, nullable=False, server_default="0")),
        ("sessions", sa.Column("push", sa.JSON)),
        ("tokens", sa.Column("push", sa.JSON)),
        ("tables", sa.Column("push_at", sa.Double)),
    ):
        op.add_column(table, column)
    op.create_index("ix_tables_push_at", "tables", ["push_at"])
    for table, name in (("tables", "owner_id"), ("seats", "offered_to")):
        index, given = f"ix_{table}_{name}", sa.text(f"{name} IS NOT NULL")
        op.drop_index(index, table)
        op.create_index(index, table, [name], sqlite_where=given, postgresql_where=given)
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
    )
    _ask_for_confirmations()
    _trace_ratings()


def _ask_for_confirmations() -> None:
    """No address has been confirmed yet, so each that is in use gets the mail that asks."""
    links = op.create_table(
        "mail_links",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("email", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        _owner("accounts", "account_id", index=True),
        _owner("tables", "table_id", index=True),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("hash", sa.String, index=True),
        sa.Column("expires_at", sa.Double),
    )
    due = {"purpose": "confirm", "due_at": 0, "failures": 0}
    found = op.get_bind().execute(_UNCONFIRMED).mappings()
    op.bulk_insert(links, [{"id": secrets.token_hex(10), **due, **row} for row in found])
    for table in ("accounts", "seats"):
        op.execute(f"UPDATE {table} SET pending_email = email, email = NULL WHERE email > ''")


def _trace_ratings() -> None:
    """Where the stored games do not lead to a rating, its course begins at today's."""
    points = op.create_table(
        "rating_points",
        _owner("accounts", "account_id", primary_key=True),
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("games", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("at", sa.Double),
    )
    rows, courses = [], _courses()
    for now in op.get_bind().execute(sa.text("SELECT * FROM ratings")):
        course, last = courses[now.account_id, now.game], Skill(now.mu, now.sigma)
        if len(course) != now.games or abs(course[-1][0].shown - last.shown) > 0.01:
            course = [(last, None)]
        key = {"account_id": now.account_id, "game": now.game}
        for games, (skill, at) in enumerate(course, now.games - len(course) + 1):
            rows.append({**key, "games": games, "rating": skill.shown, "at": at})
    op.bulk_insert(points, rows)


def _courses() -> dict[tuple[str, str], list[tuple[Skill, float | None]]]:
    tables: dict[str, list[Any]] = defaultdict(list)
    for row in op.get_bind().execute(_FINISHED):
        tables[row.id].append(row)
    courses: dict[tuple[str, str], list[tuple[Skill, float | None]]] = defaultdict(list)
    for seats in tables.values():
        table, account = seats[0], {row.seat: row.account_id for row in seats}
        try:
            rules = registry.game(table.game)
            sides = rules.sides(rules.read_options(table.options)).values()
        except RingtableError:
            continue  # The game is no longer installed.
        teams = [[courses[account[seat], table.game] for seat in side] for side in sides]
        before = [[course[-1][0] if course else Skill() for course in team] for team in teams]
        won = [any(seat in table.result["winners"] for seat in side) for side in sides]
        for team, after in zip(teams, after_game(before, won), strict=True):
            for course, skill in zip(team, after, strict=True):
                course.append((skill, table.updated_at))
    return courses
