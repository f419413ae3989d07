"""Reading and writing tables and their logs."""

import json
import time
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from ringtable.server.errors import no_such_table
from ringtable.server.fast_json import encoded
from ringtable.server.store import deletion, ratings, reseating
from ringtable.server.store.access import Store, hashed, new_token
from ringtable.server.store.rows import (
    LISTED,
    Change,
    Listed,
    Message,
    Participants,
    Progress,
    Seat,
    Setup,
)
from ringtable.server.store.schema import changes, chat, presence, seats, tables, tokens

CHAT_KEPT: Final = 200
"""The messages that a reader can get. Older ones stay in the database."""

_SETUP_FIELDS: Final = [field.name for field in fields(Setup) if field.name != "seats"]
_PROGRESS_FIELDS: Final = [field.name for field in fields(Progress)]
_ID: Final = sa.bindparam("table", type_=sa.String)
STAMP: Final = (tables.c.version, tables.c.revision, tables.c.secret_revision)
_STAMP: Final = sa.select(*STAMP).where(tables.c.id == _ID)
_ADVANCE: Final = tables.update().where(
    tables.c.id == _ID,
    tables.c.version == sa.bindparam("last_version"),
    tables.c.revision == sa.bindparam("last_revision"),
    tables.c.secret_revision == sa.bindparam("last_secret_revision"),
)
_LOG: Final = changes.insert()


class Stored(NamedTuple):
    setup: Setup
    participants: Participants
    changes: list[Change]


class GameStore(Store):
    def create(
        self, setup: Setup, first: Change, progress: Progress, rematch_of: str | None = None
    ) -> bool:
        """False, and nothing is stored, if the other table has a rematch already."""
        with self.database.write() as db:
            unanswered = (tables.c.id == rematch_of) & tables.c.rematch.is_(None)
            if rematch_of and not self.database.touch(db, unanswered, rematch=setup.id):
                return False
            if rematch_of:
                db.execute(seats.update().where(seats.c.table_id == rematch_of), {"hidden": False})
            self.insert(db, setup, first, progress)
        return True

    def insert(self, db: sa.Connection, setup: Setup, first: Change, progress: Progress) -> None:
        row = {name: getattr(setup, name) for name in _SETUP_FIELDS}
        in_lobby = setup.visibility == LISTED and bool(setup.open_seats)
        row |= {
            "created_at": time.time(),
            "in_lobby": in_lobby,
            **self._summary(first, progress),
        }
        db.execute(tables.insert(), row)
        for place, (name, seat) in enumerate(setup.seats.items()):
            row = {"table_id": setup.id, "seat": name, "place": place, **asdict(seat)}
            db.execute(seats.insert(), row)
        db.execute(_LOG, _change_row(setup.id, first))

    def append(
        self,
        setup: Setup,
        change: Change,
        progress: Progress,
        sides: Iterable[Sequence[str]],
        moves: reseating.Moves | None = None,
        **values: Any,
    ) -> bool:
        """False if the table is no longer at the version before, or at the setup's revisions."""
        row = {
            "table": setup.id,
            "last_version": change.version - 1,
            "last_revision": setup.revision,
            "last_secret_revision": setup.secret_revision,
        }
        row |= {"deadline": setup.deadline, "time_left": setup.time_left, **values}
        if progress.result:
            row["in_lobby"] = False
        logged = _change_row(setup.id, change)
        with self.database.write(reads_first=False) as db:
            if db.execute(_ADVANCE, row | self._summary(change, progress)).rowcount != 1:
                return False
            db.execute(_LOG, logged)
            if moves:
                reseating.store(db, setup, moves)
            if setup.rated and progress.result:
                ratings.rate(db, setup, sides, progress.result["winners"])
            self.database.announce(db, setup.id)
        return True

    def keep_secret(self, setup: Setup, version: int, **values: Any) -> bool:
        """A change that no other seat can tell. False if the table is no longer as it was read."""
        row = {"table": setup.id, "last_version": version, "last_revision": setup.revision}
        row |= {"last_secret_revision": setup.secret_revision, **values}
        row |= {"secret_revision": setup.secret_revision + 1, "touched_at": time.time()}
        with self.database.write(reads_first=False) as db:
            if db.execute(_ADVANCE, row).rowcount != 1:
                return False
            self.database.announce(db, setup.id)
        return True

    def issue_tokens(self, seen: Setup, to_seats: Sequence[str]) -> dict[str, str]:
        """For those who were seen in the seats. Earlier tokens stay good, for other tabs."""
        with self.database.revise(seen.id) as db:
            issued = issue(db, seen.id, reseating.seats_now(db, seen, to_seats))
        return dict(zip(to_seats, issued.values(), strict=True))

    def delete(self, table_id: str) -> None:
        deletion.delete(self.database, table_id)

    def stamp(self, table_id: str) -> tuple[int, ...]:
        """The version and the revisions."""
        with self.database.read() as db:
            for row in db.execute(_STAMP, {"table": table_id}):
                return tuple(row)
        raise no_such_table()

    def read(self, table_id: str, after: int | None) -> Stored:
        """With the changes after a version, or with none. Raises `ValueError` if one is damaged."""
        with self.database.read() as db:
            found = listed(db, tables.select().where(tables.c.id == table_id))
            if not found:
                raise no_such_table()
            participants = _participants(db, table_id)
            later = changes.select().where(changes.c.table_id == table_id)
            rows = [] if after is None else db.execute(later.where(changes.c.version > after)).all()
        try:
            logged = [
                Change(version, keys, kept, json.loads(zlib.decompress(delta)))
                for _, version, _, keys, kept, delta in sorted(rows, key=lambda row: row.version)
            ]
        except zlib.error as error:
            raise ValueError(error) from None
        return Stored(found[0].setup, participants, logged)

    def lobby(self, limit: int) -> list[Listed]:
        query = tables.select().where(tables.c.in_lobby).order_by(tables.c.created_at.desc())
        with self.database.read() as db:
            return listed(db, query.limit(limit))

    def _summary(self, change: Change, progress: Progress) -> dict[str, Any]:
        now = time.time()
        # The server that makes it a bot's move has the lease on that move.
        lease = self.database.server_id if progress.bot_to_move else None
        return {
            "version": change.version,
            "leased_by": lease,
            "updated_at": now,
            "touched_at": now,
            **{name: getattr(progress, name) for name in _PROGRESS_FIELDS},
        }


def issue(db: sa.Connection, table_id: str, to_seats: Iterable[str]) -> dict[str, str]:
    issued = {seat: new_token() for seat in to_seats}
    for seat, token in issued.items():
        db.execute(tokens.insert(), {"hash": hashed(token), "table_id": table_id, "seat": seat})
    return issued


def listed(db: sa.Connection, query: sa.Select[Any]) -> list[Listed]:
    rows = db.execute(query).mappings().all()
    seated: dict[str, dict[str, Seat]] = {row["id"]: {} for row in rows}
    at_them = seats.select().where(seats.c.table_id.in_(seated)).order_by(seats.c.place)
    for seat in db.execute(at_them).mappings():
        values = {field.name: seat[field.name] for field in fields(Seat)}
        values["orders"] = tuple(seat["orders"])
        seated[seat["table_id"]][seat["seat"]] = Seat(**values)
    return [
        Listed(
            Setup(seats=seated[row["id"]], **{name: row[name] for name in _SETUP_FIELDS}),
            Progress(*[row[name] for name in _PROGRESS_FIELDS]),
            row["updated_at"],
        )
        for row in rows
    ]


_TOKENS: Final = sa.select(tokens.c.hash, tokens.c.seat).where(tokens.c.table_id == _ID)
_PRESENT: Final = sa.select(presence.c.seats).where(presence.c.table_id == _ID)
_CHAT: Final = (
    sa.select(chat.c.n, chat.c.seat, chat.c.text, chat.c.at)
    .where(chat.c.table_id == _ID)
    .order_by(chat.c.n.desc())
    .limit(CHAT_KEPT)
)


def _participants(db: sa.Connection, table_id: str) -> Participants:
    table = {"table": table_id}
    sockets = db.scalars(_PRESENT, table).all()
    return Participants(
        tokens={row.hash: row.seat for row in db.execute(_TOKENS, table)},
        present=frozenset(seat for held in sockets for seat in held),
        watchers=sockets.count([]),
        chat=tuple(Message(*row) for row in reversed(db.execute(_CHAT, table).all())),
    )


def _change_row(table_id: str, change: Change) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "version": change.version,
        "made_at": time.time(),
        "keys": change.keys,
        "events_kept": change.events_kept,
        "delta": zlib.compress(encoded(change.delta), 3),
    }
