"""Reading and writing tournaments. A change holds the row, so two servers take turns."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from typing import Any, Final, TypeVar

import sqlalchemy as sa

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.store.access import Store
from ringtable.server.store.schema import (
    corrections,
    entrants,
    pairings,
    seats,
    tables,
    tournaments,
)

R = TypeVar("R")

MATCH, ROUND_ROBIN, SWISS, KNOCKOUT = "match", "round-robin", "swiss", "knockout"
OPEN, BUILDING, RUNNING, FINISHED = "open", "building", "running", "finished"
FIRST, SECOND, DRAW, NEITHER = "first", "second", "draw", "neither"
"""Who won a pairing."""
BYE, WITHDRAWAL, CORRECTED = "bye", "withdrawal", "corrected"
"""The reasons for a result, besides those for which a game ends."""


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    account_id: str | None
    name: str
    language: str = "en"
    brings: Any = None
    seed: int = 0
    """0 is the strongest. It is set when the tournament begins."""
    withdrawn: bool = False
    pool: JsonObject | None = None


@dataclass(frozen=True, slots=True)
class Pairing:
    """`first` and `second` are entrants' numbers, in the order of the game's seats."""

    n: int
    round: int
    slot: int
    first: int
    second: int | None
    at_table: str | None = None
    result: str | None = None
    reason: str | None = None
    annulled: bool = False
    """A corrected result has changed who meets here."""

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def winner(self) -> int | None:
        return {FIRST: self.first, SECOND: self.second}.get(self.result or "")


@dataclass(frozen=True, slots=True)
class Correction:
    n: int
    pairing: int
    was: str | None
    result: str
    note: str
    at: float


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    name: str
    organiser_id: str | None
    organiser: str
    system: str
    game: str
    options: JsonObject
    clock: JsonObject | None = None
    rated: bool = False
    rounds: int | None = None
    """Of a Swiss, if the organiser has fixed them."""
    invitation: str = ""
    status: str = OPEN
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    corrections: tuple[Correction, ...] = ()
    sealed: JsonObject | None = None
    """The terms on which pools are dealt."""

    @property
    def counted(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if not pairing.annulled]

    def entrant_of(self, account_id: str) -> Entrant | None:
        return next((one for one in self.entrants if one.account_id == account_id), None)


_PARTS: Final = {"entrants": entrants, "pairings": pairings, "corrections": corrections}
_KINDS: Final = {Entrant: entrants, Pairing: pairings, Correction: corrections}
_OWN: Final = [field.name for field in fields(Tournament) if field.name not in _PARTS]
_UNDECIDED: Final = pairings.c.awaited


def no_such_tournament() -> ApiError:
    return ApiError(404, N_("There is no such tournament on this server."))


class Changing:
    """One tournament within a transaction."""

    def __init__(self, db: sa.Connection, tournament_id: str) -> None:
        self.db, self._id = db, tournament_id

    def read(self) -> Tournament:
        return _read(self.db, self._id)

    def put(self, part: Entrant | Pairing | Correction) -> None:
        """Add it, or replace the one with its number."""
        row = {"tournament_id": self._id, **asdict(part)}
        if isinstance(part, Pairing):
            row["awaited"] = part.result is None and not part.annulled
        self.remove(part)
        self.db.execute(_KINDS[type(part)].insert(), row)

    def remove(self, part: Entrant | Pairing | Correction) -> None:
        table = _KINDS[type(part)]
        number = table.primary_key.columns[1]
        its = (table.c.tournament_id == self._id) & (number == getattr(part, number.name))
        self.db.execute(table.delete().where(its))

    def set_status(self, status: str) -> None:
        self.db.execute(
            tournaments.update().where(tournaments.c.id == self._id).values(status=status)
        )

    def delete(self) -> None:
        self.db.execute(tournaments.delete().where(tournaments.c.id == self._id))

    def ended_games(self) -> dict[str, tuple[dict[str | None, bool], str]]:
        """By table, for those awaited: whether each account won, and why the game ended."""
        query = (
            sa.select(tables.c.id, tables.c.result, seats.c.seat, seats.c.account_id)
            .join(pairings, pairings.c.at_table == tables.c.id)
            .join(seats)
            .where(pairings.c.tournament_id == self._id, _UNDECIDED, tables.c.result.is_not(None))
        )
        ended: dict[str, tuple[dict[str | None, bool], str]] = {}
        for table_id, result, seat, account_id in self.db.execute(query):
            won, _ = ended.setdefault(table_id, ({}, result["reason"]))
            won[account_id] = seat in result["winners"]
        return ended


class TournamentStore(Store):
    def create(self, tournament: Tournament) -> None:
        row = {name: getattr(tournament, name) for name in _OWN}
        with self.database.write() as db:
            db.execute(tournaments.insert(), {**row, "touched_at": time.time()})

    def read(self, tournament_id: str) -> Tournament:
        with self.database.read() as db:
            return _read(db, tournament_id)

    @contextmanager
    def change(self, tournament_id: str) -> Iterator[Changing]:
        hold = tournaments.update().where(tournaments.c.id == tournament_id)
        with self.database.write() as db:
            if not db.execute(hold.values(touched_at=time.time())).rowcount:
                raise no_such_tournament()
            yield Changing(db, tournament_id)

    def of_account(self, account_id: str, limit: int | None) -> list[Tournament]:
        """Those that it has opened or joined, without their parts. Finished ones come last."""
        joined = sa.select(entrants.c.tournament_id).where(entrants.c.account_id == account_id)
        opened = sa.select(tournaments.c.id).where(tournaments.c.organiser_id == account_id)
        query = sa.select(*[tournaments.c[name] for name in _OWN])
        query = query.where(tournaments.c.id.in_(sa.union(joined, opened)))
        order = (tournaments.c.status == FINISHED, tournaments.c.touched_at.desc())
        with self.database.read() as db:
            rows = db.execute(query.order_by(*order).limit(limit)).mappings()
            return [Tournament(**row) for row in rows]

    def with_ended_games(self) -> list[str]:
        ended = sa.select(tables.c.id).where(
            tables.c.id == pairings.c.at_table, tables.c.result.is_not(None)
        )
        query = sa.select(pairings.c.tournament_id).where(_UNDECIDED, ended.exists()).distinct()
        with self.database.read() as db:
            return list(db.scalars(query))


def _read(db: sa.Connection, tournament_id: str) -> Tournament:
    def parts(kind: type[R]) -> tuple[R, ...]:
        table = _KINDS[kind]
        query = sa.select(*[table.c[name] for name in kind.__annotations__])
        query = query.where(table.c.tournament_id == tournament_id).order_by(*table.primary_key)
        return tuple([kind(**row) for row in db.execute(query).mappings()])

    own = sa.select(*[tournaments.c[name] for name in _OWN])
    for row in db.execute(own.where(tournaments.c.id == tournament_id)).mappings():
        return Tournament(
            **row, entrants=parts(Entrant), pairings=parts(Pairing), corrections=parts(Correction)
        )
    raise no_such_tournament()
