"""Changes to a table that are not moves: sitting down, settings, talk, take-backs, presence."""

import time
from collections.abc import Callable, Collection
from typing import Any, TypeAlias

import sqlalchemy as sa

from ringtable.core.language import N_
from ringtable.server.errors import Refusal, stale
from ringtable.server.store.access import Database
from ringtable.server.store.games import issue, listed
from ringtable.server.store.rows import Setup
from ringtable.server.store.schema import chat, presence, seats, tables

Allowance: TypeAlias = Callable[[Setup, str | None], float | None]


class SeatStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def sit(self, table_id: str, seat: str, allowance: Allowance, **sitter: Any) -> str:
        """Take an open seat and return its token. The last to sit starts the clock."""
        take = seats.update().where(
            seats.c.table_id == table_id, seats.c.seat == seat, seats.c.open
        )
        with self.database.revise(table_id) as db:
            if db.execute(take.values(open=False, **sitter)).rowcount != 1:
                raise Refusal(409, N_("That seat is not open."))
            [table] = listed(db, tables.select().where(tables.c.id == table_id))
            if not table.setup.open_seats:
                now, seconds = time.time(), allowance(table.setup, table.standing.waiting_for)
                begun = {"in_lobby": False, "deadline": seconds and now + seconds, "remind_at": now}
                db.execute(tables.update().where(tables.c.id == table_id).values(begun))
            return issue(db, table_id, [seat])[seat]

    def change(self, table_id: str, held: Collection[str], **values: Any) -> None:
        with self.database.revise(table_id) as db:
            _change(db, table_id, held, **values)

    def say(self, table_id: str, seat: str, text: str) -> None:
        with self.database.revise(table_id) as db:
            last = db.scalar(sa.select(sa.func.max(chat.c.n)).where(chat.c.table_id == table_id))
            row = {"table_id": table_id, "seat": seat, "text": text, "at": time.time()}
            db.execute(chat.insert(), {**row, "n": 0 if last is None else last + 1})

    def propose(self, table_id: str, version: int, seat: str | None, held: Collection[str]) -> None:
        """Ask to take back the seat's action, with the holder's consent; None ends the asking."""
        with self.database.revise(table_id) as db:
            current = tables.update().where(tables.c.id == table_id, tables.c.version == version)
            if (
                db.execute(current.values(takeback_seat=seat, takeback_version=version)).rowcount
                != 1
            ):
                raise stale()
            db.execute(seats.update().where(seats.c.table_id == table_id).values(consents_at=None))
            _change(db, table_id, held, consents_at=version)

    def arrive(self, table_id: str, socket_id: str, held: Collection[str]) -> None:
        row = {"id": socket_id, "table_id": table_id, "server_id": self.database.server_id}
        with self.database.revise(table_id) as db:
            db.execute(presence.delete().where(presence.c.id == socket_id))
            db.execute(presence.insert(), {**row, "seats": list(held)})

    def leave(self, table_id: str, socket_id: str) -> None:
        with self.database.revise(table_id) as db:
            db.execute(presence.delete().where(presence.c.id == socket_id))


def _change(db: sa.Connection, table_id: str, held: Collection[str], **values: Any) -> None:
    theirs = seats.update().where(seats.c.table_id == table_id, seats.c.seat.in_(held))
    db.execute(theirs.values(values))
