"""Which servers are alive, and the work that any one of them may take."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import sqlalchemy as sa

from ringtable.server.errors import ApiError
from ringtable.server.store.access import Database, Store
from ringtable.server.store.games import STAMP
from ringtable.server.store.schema import presence, servers, tables

DEAD_AFTER_SECONDS: Final = 12


def paused_since(last_served: float) -> sa.ColumnElement[float]:
    """A table that was changed or restored after the last heartbeat has stood only since then."""
    return sa.case((tables.c.touched_at > last_served, tables.c.touched_at), else_=last_served)


def give_time_back(
    database: Database,
    db: sa.Connection,
    which: sa.ColumnElement[bool],
    since: float | sa.ColumnElement[float],
    now: float,
) -> None:
    """No one can move while no server runs, so that time is not counted."""
    running = sa.and_(which, tables.c.deadline > 0, sa.literal(now) > since)
    database.touch(db, running, deadline=tables.c.deadline + (now - since))


class JobStore(Store):
    _heartbeat_failed = False
    """Whether the last heartbeat failed, and the clocks have yet to get that time back."""

    def heartbeat(self, starting: bool = False) -> bool:
        """Say that this server is alive, and bury the dead. Return whether it was known."""
        database = self.database
        with self._locked_heartbeats() as (db, seen, now):
            last = max(seen.values(), default=0)
            if starting:
                give_time_back(database, db, sa.true(), paused_since(last), now)
            elif seen and (self._heartbeat_failed or now - last > DEAD_AFTER_SECONDS):
                give_time_back(database, db, sa.true(), last, now)
            dead = [name for name, at in seen.items() if now - at > DEAD_AFTER_SECONDS]
            dead += [database.server_id] * starting
            if dead:
                gone = presence.c.server_id.in_(dead)
                database.touch(db, tables.c.id.in_(sa.select(presence.c.table_id).where(gone)))
                db.execute(presence.delete().where(gone))
            db.execute(servers.delete().where(servers.c.id.in_([*dead, database.server_id])))
            db.execute(servers.insert(), {"id": database.server_id, "seen_at": now})
        return database.server_id in seen and database.server_id not in dead

    def make_up_for_outage(self) -> None:
        """For a move that reaches the database after an outage sooner than the heartbeat does."""
        if self._heartbeat_failed:
            with self._locked_heartbeats() as (db, seen, now):
                give_time_back(self.database, db, sa.true(), max(seen.values(), default=now), now)
                mine = servers.update().where(servers.c.id == self.database.server_id)
                db.execute(mine.values(seen_at=now))

    @contextmanager
    def _locked_heartbeats(self) -> Iterator[tuple[sa.Connection, dict[str, float], float]]:
        """When each server was last seen, and the time. One server has it at once."""
        try:
            with self.database.write() as db:
                if self.database.shared:
                    db.execute(sa.text("LOCK TABLE servers IN EXCLUSIVE MODE"))
                yield db, {row.id: row.seen_at for row in db.execute(servers.select())}, time.time()
        except ApiError:
            self._heartbeat_failed = True
            raise
        self._heartbeat_failed = False

    def lease_bot_moves(self) -> list[str]:
        """The tables whose bot this server is to move: its own, and those of dead servers."""
        me = self.database.server_id
        alive = sa.select(servers.c.id)
        orphaned = tables.c.bot_to_move & sa.func.coalesce(tables.c.leased_by, "").not_in(alive)
        with self.database.write() as db:
            db.execute(tables.update().where(orphaned).values(leased_by=me))
            mine = sa.select(tables.c.id).where(tables.c.bot_to_move, tables.c.leased_by == me)
            return list(db.scalars(mine))

    def out_of_time(self) -> list[str]:
        with self.database.read() as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.deadline < time.time())))

    def take_reminders(self, older_than: float, limit: int) -> list[str]:
        """Each table goes to one server, once."""
        return [*self._take(tables.c.remind_at, time.time() - older_than, limit)]

    def remind_later(self, table_id: str, seconds: float) -> None:
        self._later(tables.c.remind_at, table_id, seconds)

    def take_pushes(self, limit: int) -> dict[str, float]:
        """Likewise, each with the time of its last change."""
        return self._take(tables.c.push_at, time.time(), limit)

    def _take(self, at: sa.Column[float], before: float, limit: int) -> dict[str, float]:
        due = at < before
        with self.database.read() as db:
            found = list(db.scalars(sa.select(tables.c.id).where(due).limit(limit)))
        if not found:
            return {}
        take = tables.update().where(tables.c.id.in_(found), due).values({at: None})
        with self.database.write() as db:
            return dict(db.execute(take.returning(tables.c.id, tables.c.updated_at)).tuples().all())

    def push_later(self, table_id: str, seconds: float) -> None:
        self._later(tables.c.push_at, table_id, seconds)

    def _later(self, due: sa.Column[float], table_id: str, seconds: float) -> None:
        idle = tables.update().where(tables.c.id == table_id, due.is_(None))
        with self.database.write() as db:
            db.execute(idle.values({due: time.time() + seconds}))

    def touched_since(self, moment: float) -> list[tuple[str, tuple[int, ...]]]:
        query = sa.select(tables.c.id, *STAMP)
        with self.database.read() as db:
            rows = db.execute(query.where(tables.c.touched_at > moment))
            return [(name, tuple(stamp)) for name, *stamp in rows]
