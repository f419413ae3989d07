"""Changes to a table that are not moves: sitting down, settings, talk, take-backs, presence."""

import math
import time
from collections.abc import Collection
from typing import Any, Final

import sqlalchemy as sa

from ringtable.core.language import N_
from ringtable.server.errors import ApiError, another_seat, stale
from ringtable.server.store import clocks
from ringtable.server.store.access import Store
from ringtable.server.store.games import issue, listed
from ringtable.server.store.ownership import on_one_side
from ringtable.server.store.reseating import seats_now
from ringtable.server.store.rows import Listed, Setup
from ringtable.server.store.schema import chat, presence, seats, tables, tokens

_PERSONAL: Final = ("account_id", "sitter", "nickname", "email", "pending_email")
NOBODYS: Final = {**dict.fromkeys(_PERSONAL), "local": False}
"""What a seat keeps of a person who has gone."""


class SeatStore(Store):
    def sit(self, table_id: str, seat: str, **sitter: Any) -> str:
        """Take an open seat and return its token. The last to sit begins the game."""
        take = seats.update().where(
            seats.c.table_id == table_id, seats.c.seat == seat, seats.c.open
        )
        with self.database.revise(table_id) as db:
            if db.execute(take.values(open=False, **sitter)).rowcount != 1:
                raise ApiError(409, N_("That seat is not open."))
            [table] = listed(db, tables.select().where(tables.c.id == table_id))
            if account_id := sitter.get("account_id"):
                _check_one_side(table.setup, account_id, sitter.get("inherited", False))
            if not table.setup.open_seats:
                begun = {"in_lobby": False, "remind_at": time.time(), "push_at": time.time()}
                db.execute(tables.update().where(tables.c.id == table_id).values(begun))
                sockets = sa.select(presence.c.seats).where(presence.c.table_id == table_id)
                _attend(db, table, {seat}.union(*db.scalars(sockets)))
            return issue(db, table_id, [seat])[seat]

    def change(self, seen: Setup, held: Collection[str], **values: Any) -> None:
        with self.database.revise(seen.id) as db:
            _change(db, seen.id, seats_now(db, seen, held), **values)

    def stand_up(self, table_id: str, held: Collection[str]) -> None:
        """At a table that is not yet full."""
        with self.database.revise(table_id) as db:
            _change(db, table_id, held, open=True, inherited=False, orders=[], **NOBODYS)
            db.execute(
                tokens.delete().where(tokens.c.table_id == table_id, tokens.c.seat.in_(held))
            )

    def take_leave(self, seen: Setup, held: Collection[str], days: float, strict: bool) -> float:
        """Return the days granted. Unless `strict`, they may be fewer than were asked for."""
        with self.database.revise(table_id := seen.id) as db:
            held = seats_now(db, seen, held)
            [table], now = listed(db, tables.select().where(tables.c.id == table_id)), time.time()
            setup, asked = table.setup, table.progress.waiting_for
            left = min([clocks.leave_left(setup, seat, now) for seat in held]) / clocks.DAY
            if asked in held and setup.deadline is not None and setup.deadline < now:
                left = 0
            if strict and days > left:
                raise ApiError(422, N_("Days of leave left: {n}."), n=math.floor(left))
            days = min(days, left)
            for seat in held:
                setup = clocks.on_leave(setup, seat, asked, days * clocks.DAY, now)
                one = setup.seats[seat]
                _change(
                    db, table_id, [seat], leave_used=one.leave_used, leave_until=one.leave_until
                )
            db.execute(tables.update().where(tables.c.id == table_id), {"deadline": setup.deadline})
        return days

    def say(self, seen: Setup, seat: str, text: str) -> None:
        table_id = seen.id
        with self.database.revise(table_id) as db:
            [seat] = seats_now(db, seen, [seat])
            last = db.scalar(sa.select(sa.func.max(chat.c.n)).where(chat.c.table_id == table_id))
            row = {"table_id": table_id, "seat": seat, "text": text, "at": time.time()}
            db.execute(chat.insert(), {**row, "n": 0 if last is None else last + 1})

    def propose(self, table_id: str, version: int, seat: str | None, held: Collection[str]) -> None:
        """Ask to take back the seat's action, with the holder's consent; None ends the asking."""
        with self.database.revise(table_id) as db:
            current = tables.update().where(tables.c.id == table_id, tables.c.version == version)
            asking = current.values(takeback_seat=seat, takeback_version=version)
            if db.execute(asking).rowcount != 1:
                raise stale()
            db.execute(seats.update().where(seats.c.table_id == table_id).values(consents_at=None))
            _change(db, table_id, held, consents_at=version)

    def arrive(self, table_id: str, socket_id: str, held: Collection[str]) -> None:
        row = {"id": socket_id, "table_id": table_id, "server_id": self.database.server_id}
        with self.database.revise(table_id) as db:
            db.execute(presence.delete().where(presence.c.id == socket_id))
            db.execute(presence.insert(), {**row, "seats": list(held)})
            timed = tables.select().where(tables.c.id == table_id, tables.c.clock.is_not(None))
            if held and (found := listed(db, timed)):
                _attend(db, found[0], held)

    def leave(self, table_id: str, socket_id: str) -> None:
        with self.database.revise(table_id) as db:
            db.execute(presence.delete().where(presence.c.id == socket_id))


def _check_one_side(setup: Setup, account_id: str, inherited: bool) -> None:
    own = setup.seats_of(account_id)
    at_one_screen = inherited and not any(setup.seats[seat].sitter for seat in own)
    if len(own) > 1 and not at_one_screen and (setup.rated or not on_one_side(setup, own)):
        raise another_seat()


def _attend(db: sa.Connection, table: Listed, come: Collection[str]) -> None:
    setup = clocks.attended(table.setup, come, table.progress.waiting_for, time.time())
    row = tables.update().where(tables.c.id == setup.id)
    db.execute(row.values(deadline=setup.deadline, time_left=setup.time_left))


def _change(db: sa.Connection, table_id: str, held: Collection[str], **values: Any) -> None:
    theirs = seats.update().where(seats.c.table_id == table_id, seats.c.seat.in_(held))
    db.execute(theirs.values(values))
