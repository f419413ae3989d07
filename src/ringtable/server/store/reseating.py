"""Players change seats when an auction says so. All that is theirs goes with them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

import sqlalchemy as sa

from ringtable.server.store.rows import Participants, Setup
from ringtable.server.store.schema import chat, seats, tables, tokens

Moves: TypeAlias = Mapping[str, str]
"""From a player's old seat to the new. Those who stay are left out."""


def moves_between(before: Mapping[str, str], after: Mapping[str, str]) -> Moves:
    """Given `Match.players` at two times."""
    seat_of = {player: seat for seat, player in after.items()}
    return {seat: seat_of[player] for seat, player in before.items() if seat_of[player] != seat}


def moved_setup(setup: Setup, moves: Moves) -> Setup:
    if not moves:
        return setup
    seated = {moves.get(name, name): seat for name, seat in setup.seats.items()}
    left = setup.time_left and {moves.get(name, name): n for name, n in setup.time_left.items()}
    return replace(
        setup,
        seats={name: seated[name] for name in setup.seats},
        time_left=left,
        takeback_seat=moves.get(setup.takeback_seat or "", setup.takeback_seat),
    )


def moved_participants(participants: Participants, moves: Moves) -> Participants:
    """Each socket tells of its own move."""
    if not moves:
        return participants
    return replace(
        participants,
        tokens={token: moves.get(seat, seat) for token, seat in participants.tokens.items()},
        chat=tuple(replace(one, seat=moves.get(one.seat, one.seat)) for one in participants.chat),
    )


def store(db: sa.Connection, setup: Setup, moves: Moves) -> None:
    """In the transaction of the choice that moves them, given the setup after it."""
    for rows in (tokens, chat):
        theirs = rows.update().where(rows.c.table_id == setup.id, rows.c.seat.in_(moves))
        db.execute(theirs.values(seat=sa.case(dict(moves), value=rows.c.seat)))
    # A seat's name is its key, so each steps aside first.
    here = seats.update().where(seats.c.table_id == setup.id)
    db.execute(here.where(seats.c.seat.in_(moves)).values(seat="-" + seats.c.seat))
    for old, new in moves.items():
        place = list(setup.seats).index(new)
        db.execute(here.where(seats.c.seat == f"-{old}").values(seat=new, place=place))
    values = {"revision": setup.revision + 1, "takeback_seat": setup.takeback_seat}
    db.execute(tables.update().where(tables.c.id == setup.id).values(values))


def seats_now(db: sa.Connection, seen: Setup, named: Iterable[str]) -> list[str]:
    """Where those sit now who were seen in some seats. A seat's seed goes with its player."""
    query = sa.select(seats.c.seat, seats.c.bot_seed).where(seats.c.table_id == seen.id)
    seat_of = {seed: seat for seat, seed in db.execute(query) if seed != seen.seats[seat].bot_seed}
    return [seat_of.get(seen.seats[n].bot_seed, n) if n in seen.seats else n for n in named]
