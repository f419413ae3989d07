"""Transactions, tokens, and telling other servers. A write is on disk when it returns."""

import hashlib
import logging
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from typing import Any, Final

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from ringtable.core.language import N_
from ringtable.server.errors import ApiError, no_such_table
from ringtable.server.store.schema import tables

TOKEN_BYTES: Final = 24
CHANNEL: Final = "ringtable"

log = logging.getLogger(__name__)


class Database:
    def __init__(self, engine: sa.Engine, server_id: str = "") -> None:
        self.engine = engine
        self.server_id = server_id
        self.shared = engine.dialect.name == "postgresql"
        self._snapshot = engine.execution_options(
            **({"isolation_level": "REPEATABLE READ"} if self.shared else {})
        )
        # SQLite makes a second writer sleep and try again; a lock wakes it at once.
        self._write_lock: AbstractContextManager[Any] = (
            nullcontext() if self.shared else threading.Lock()
        )

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """All its queries see one moment."""
        try:
            with self._snapshot.connect() as db:
                if not self.shared:
                    db.exec_driver_sql("BEGIN")
                yield db
        except SQLAlchemyError as error:
            log.error("cannot read the database: %s", getattr(error, "orig", error))
            raise ApiError(503, N_("The saved games cannot be read just now.")) from error

    @contextmanager
    def write(self, reads_first: bool = True) -> Iterator[sa.Connection]:
        """SQLite's writer takes the lock before it reads: afterwards it could not wait for it."""
        try:
            with self._write_lock, self.engine.begin() as db:
                if reads_first and not self.shared:
                    db.exec_driver_sql("BEGIN IMMEDIATE")
                yield db
        except SQLAlchemyError as error:
            log.error("cannot write to the database: %s", getattr(error, "orig", error))
            message = N_(
                "That could not be saved: the database is out of reach or full. Try again."
            )
            raise ApiError(503, message) from error

    @contextmanager
    def revise(self, table_id: str) -> Iterator[sa.Connection]:
        """A change to a table that is not a move. It holds the table's row until it ends."""
        with self.write() as db:
            if not self.touch(db, tables.c.id == table_id):
                raise no_such_table()
            yield db

    def checkpoint(self) -> None:
        """Copy SQLite's log into the database, holding up no writer."""
        with suppress(sqlite3.Error, SQLAlchemyError), closing(self.engine.raw_connection()) as db:
            db.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")

    def touch(self, db: sa.Connection, which: sa.ColumnElement[bool], **values: Any) -> list[str]:
        update = tables.update().where(which).returning(tables.c.id)
        values |= {"revision": tables.c.revision + 1, "touched_at": time.time()}
        touched = list(db.scalars(update.values(values)))
        for table_id in touched:
            self.announce(db, table_id)
        return touched

    def announce(self, db: sa.Connection, table_id: str) -> None:
        if self.shared:
            db.execute(_NOTIFY, {"payload": f"{table_id} {self.server_id}"})


class Store:
    """The queries on one subject."""

    def __init__(self, database: Database) -> None:
        self.database = database


_NOTIFY: Final = sa.text(f"SELECT pg_notify('{CHANNEL}', :payload)")


def is_corruption(refusal: ApiError) -> bool:
    """Whether SQLite met a damaged page, which no second try will mend."""
    code: int = getattr(getattr(refusal.__cause__, "orig", None), "sqlite_errorcode", 0)
    return code & 0xFF == sqlite3.SQLITE_CORRUPT


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def hashed(token: str) -> str:
    """Tokens are random and long, so a fast hash with no salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
