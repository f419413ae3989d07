"""Backups. One is a SQLite database of its own, so migrations keep old ones readable."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from ringtable.server.errors import ApiError, CannotServe
from ringtable.server.store import schema
from ringtable.server.store.access import Database
from ringtable.server.store.database import open_database
from ringtable.server.store.jobs import give_time_back, paused_since

BATCH: Final = 500
SQLITE_HEADER: Final = b"SQLite format 3\0"
_KEPT: Final = [table for table in schema.metadata.sorted_tables if table not in schema.FLEETING]


class Restored(NamedTuple):
    tables: int
    accounts: int
    already_there: int


def back_up(url: str | None, file: Path) -> int:
    """Write one moment of the database to a new file, and return how many tables it has."""
    if file.exists():
        raise CannotServe(f"{file} exists; a backup never replaces a file")
    with _errors(f"cannot write {file}"), _opened(url, must_exist=True) as source:
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            partial = Path(folder) / "backup.db"
            with _opened(_url(partial)) as target, source.read() as old, target.write() as new:
                for table in _KEPT:
                    rows = table.select()
                    if "table_id" in table.c and not table.c.table_id.nullable:
                        # A table deleted for a damaged page leaves rows that cannot be read.
                        rows = rows.where(table.c.table_id.in_(sa.select(schema.tables.c.id)))
                    _copy(old, new, table, rows)
                # The moment at which its clocks were read.
                if served := _last_served(old):
                    new.execute(schema.servers.insert(), {"id": "backup", "seen_at": served})
                count = new.scalar(sa.select(sa.func.count()).select_from(schema.tables))
            os.replace(partial, file)
        return int(count or 0)


def restore(url: str | None, file: Path) -> Restored:
    """Add what the database lacks. A game or account that it has already stays as it is."""
    with _errors(f"cannot restore {file}"), tempfile.TemporaryDirectory() as folder:
        with file.open("rb") as opened:
            if opened.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise CannotServe(f"{file} is not a Ringtable backup")
        # A copy, since opening it may migrate it.
        copy = Path(shutil.copyfile(file, Path(folder) / file.name))
        with _opened(_url(copy)) as source, _opened(url) as target, source.read() as old:
            if old.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
                raise CannotServe(f"{file} is damaged")
            with target.write() as new:
                accounts = _restore_accounts(old, new)
            tables = list(old.scalars(sa.select(schema.tables.c.id)))
            # Few at a time, so that a running server is never kept from writing for long.
            batches = [tables[start : start + 20] for start in range(0, len(tables), 20)]
            added = sum(_restore_tables(old, target, batch) for batch in batches)
            with target.write() as new:
                _restore_tournaments(old, new)
        return Restored(added, accounts, len(tables) - added)


def _restore_accounts(old: sa.Connection, new: sa.Connection) -> int:
    accounts = schema.accounts
    here = {row.plain_name: row.id for row in new.execute(accounts.select())}
    missing = [row for row in old.execute(accounts.select()) if here.get(row.plain_name) != row.id]
    for row in missing:
        if row.plain_name in here:
            raise CannotServe(f"the database has another account named {row.name}; nothing changed")
        _copy(old, new, accounts, accounts.select().where(accounts.c.id == row.id))
        for table in schema.OF_AN_ACCOUNT:
            _copy(old, new, table, table.select().where(table.c.account_id == row.id))
    for table in (schema.opt_outs, schema.server_keys):
        [key] = table.primary_key
        known = set(new.scalars(sa.select(key)))
        rows = [dict(row) for row in old.execute(table.select()).mappings()]
        if rows := [row for row in rows if row[key.name] not in known]:
            new.execute(table.insert(), rows)
    return len(missing)


def _restore_tables(old: sa.Connection, target: Database, ids: list[str]) -> int:
    tables = schema.tables
    with target.write() as new:
        there = set(new.scalars(sa.select(tables.c.id).where(tables.c.id.in_(ids))))
        ids = [name for name in ids if name not in there]
        _copy(old, new, tables, tables.select().where(tables.c.id.in_(ids)))
        for table in _KEPT:
            if "table_id" in table.c:
                _copy(old, new, table, table.select().where(table.c.table_id.in_(ids)))
        # A clock gets back the time for which its game lay in the backup.
        since = paused_since(_last_served(old))
        give_time_back(target, new, tables.c.id.in_(ids), since, time.time())
    return len(ids)


def _restore_tournaments(old: sa.Connection, new: sa.Connection) -> None:
    tournaments = schema.tournaments
    ids = sa.select(tournaments.c.id)
    for name in set(old.scalars(ids)) - set(new.scalars(ids)):
        _copy(old, new, tournaments, tournaments.select().where(tournaments.c.id == name))
        for table in _KEPT:
            if "tournament_id" in table.c:
                _copy(old, new, table, table.select().where(table.c.tournament_id == name))


def _last_served(db: sa.Connection) -> float:
    """The last heartbeat or else the last change: never too late, so no clock loses by it."""
    heartbeat = db.scalar(sa.select(sa.func.max(schema.servers.c.seen_at)))
    return heartbeat or db.scalar(sa.select(sa.func.max(schema.tables.c.touched_at))) or 0


def _copy(old: sa.Connection, new: sa.Connection, table: sa.Table, rows: sa.Select) -> None:  # type: ignore[type-arg]
    for batch in old.execute(rows, execution_options={"yield_per": BATCH}).mappings().partitions():
        new.execute(table.insert(), [dict(row) for row in batch])


def _url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file))


@contextmanager
def _opened(url: str | sa.URL | None, must_exist: bool = False) -> Iterator[Database]:
    engine = open_database(url, must_exist)
    try:
        yield Database(engine)
    finally:
        engine.dispose()


@contextmanager
def _errors(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotServe(f"{what}: {error.strerror}") from None
    except (ApiError, SQLAlchemyError) as error:
        cause = error.__cause__ if isinstance(error, ApiError) else error
        raise CannotServe(f"{what}: {getattr(cause, 'orig', cause)}") from None
