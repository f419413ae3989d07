"""Reading and writing tables. Each write is one transaction, on disk when it returns."""

import hashlib
import json
import logging
import secrets
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, Final

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from ringtable.core.language import N_
from ringtable.server.errors import Refusal, no_such_table, stale
from ringtable.server.store.rows import Change, Listed, Seat, Setup, Standing
from ringtable.server.store.schema import changes, seats, tables, tokens

TOKEN_BYTES: Final = 24

log = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._writer = engine.execution_options(writes=True)

    def create(self, setup: Setup, first: Change, standing: Standing) -> dict[str, str]:
        """Store a new table and return a token for each human seat."""
        with self._write() as db:
            db.execute(
                tables.insert().values(
                    id=setup.id,
                    game=setup.game,
                    options=setup.options,
                    arranged=setup.arranged,
                    created_at=time.time(),
                    **_summary(first, standing),
                )
            )
            for place, (name, seat) in enumerate(setup.seats.items()):
                row = {"table_id": setup.id, "seat": name, "place": place, **asdict(seat)}
                db.execute(seats.insert(), row)
            _log_change(db, setup.id, first)
            return _issue(db, setup.id, setup.humans)

    def append(self, table_id: str, change: Change, standing: Standing) -> None:
        """Of two writers of one version, one wins and the other is refused as stale."""
        previous = (tables.c.id == table_id) & (tables.c.version == change.version - 1)
        with self._write() as db:
            update = tables.update().where(previous).values(_summary(change, standing))
            if db.execute(update).rowcount != 1:
                raise stale()
            _log_change(db, table_id, change)

    def issue_tokens(self, table_id: str, to_seats: Iterable[str]) -> dict[str, str]:
        """Earlier tokens stay good: another tab may be using them."""
        with self._write() as db:
            return _issue(db, table_id, to_seats)

    def delete(self, table_id: str) -> None:
        with self._write() as db:
            db.execute(tables.delete().where(tables.c.id == table_id))

    def version(self, table_id: str) -> int:
        with self._read() as db:
            version: int | None = db.scalar(
                sa.select(tables.c.version).where(tables.c.id == table_id)
            )
        if version is None:
            raise no_such_table()
        return version

    def setup(self, table_id: str) -> Setup:
        for listed in self._list(tables.c.id == table_id, 1):
            return listed.setup
        raise no_such_table()

    def changes(self, table_id: str) -> list[Change]:
        query = changes.select().where(changes.c.table_id == table_id).order_by(changes.c.version)
        with self._read() as db:
            rows = db.execute(query).mappings().all()
        return [
            Change(
                row["version"],
                row["keys"],
                row["events_kept"],
                json.loads(zlib.decompress(row["delta"])),
            )
            for row in rows
        ]

    def seats_of(self, table_id: str, given: Sequence[str]) -> list[str | None]:
        """The seat that each token holds at this table."""
        hashes = [_hash(token) for token in given]
        query = sa.select(tokens.c.hash, tokens.c.seat).where(
            tokens.c.table_id == table_id, tokens.c.hash.in_(hashes)
        )
        with self._read() as db:
            found = {row.hash: row.seat for row in db.execute(query)}
        return [found.get(hashed) for hashed in hashes]

    def tables_of(self, given: Sequence[str], local: bool, limit: int) -> list[Listed]:
        """The tables that the tokens or the local seats are at: running first, then newest."""
        held = sa.select(tokens.c.table_id).where(tokens.c.hash.in_(map(_hash, given)))
        mine: sa.ColumnElement[bool] = tables.c.id.in_(held)
        if local:
            mine |= tables.c.id.in_(sa.select(seats.c.table_id).where(seats.c.local))
        return self._list(mine, limit)

    def waiting_for_bots(self) -> list[str]:
        with self._read() as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.bot_to_move)))

    def _list(self, which: sa.ColumnElement[bool], limit: int) -> list[Listed]:
        order = (tables.c.waiting_for.is_(None), tables.c.updated_at.desc())
        with self._read() as db:
            rows = db.execute(tables.select().where(which).order_by(*order).limit(limit)).all()
            seated: dict[str, dict[str, Seat]] = {row.id: {} for row in rows}
            query = seats.select().where(seats.c.table_id.in_(seated)).order_by(seats.c.place)
            for seat in db.execute(query):
                seated[seat.table_id][seat.seat] = Seat(seat.player, seat.bot_seed, seat.local)
        return [
            Listed(
                Setup(row.id, row.game, row.options, row.arranged, seated[row.id]),
                Standing(row.turn, row.waiting_for, row.bot_to_move, row.result),
                row.updated_at,
            )
            for row in rows
        ]

    @contextmanager
    def _read(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as db:
                yield db
        except SQLAlchemyError as error:
            log.error("cannot read the database: %s", getattr(error, "orig", error))
            raise Refusal(503, N_("The saved games cannot be read just now.")) from error

    @contextmanager
    def _write(self) -> Iterator[sa.Connection]:
        try:
            with self._writer.begin() as db:
                yield db
        except SQLAlchemyError as error:
            cause = getattr(error, "orig", error)
            log.error("cannot write to the database: %s", cause)
            message = N_("That could not be saved, so nothing has changed. Is the disk full?")
            raise Refusal(503, message) from error


def _summary(change: Change, standing: Standing) -> dict[str, Any]:
    return {"version": change.version, "updated_at": time.time(), **asdict(standing)}


def _log_change(db: sa.Connection, table_id: str, change: Change) -> None:
    row = {
        "table_id": table_id,
        "version": change.version,
        "made_at": time.time(),
        "keys": change.keys,
        "events_kept": change.events_kept,
        "delta": zlib.compress(json.dumps(change.delta, separators=(",", ":")).encode()),
    }
    db.execute(changes.insert(), row)


def _issue(db: sa.Connection, table_id: str, to_seats: Iterable[str]) -> dict[str, str]:
    issued = {seat: secrets.token_urlsafe(TOKEN_BYTES) for seat in to_seats}
    for seat, token in issued.items():
        db.execute(tokens.insert(), {"hash": _hash(token), "table_id": table_id, "seat": seat})
    return issued


def _hash(token: str) -> str:
    """Tokens are random and long, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
