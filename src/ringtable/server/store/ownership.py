"""Who holds which seats across all tables: listing them, claiming, recovering and revoking."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from ringtable.core import registry
from ringtable.server.store.access import Database, Store, hashed
from ringtable.server.store.games import issue, listed
from ringtable.server.store.rows import HUMAN, INVITED, OWNER, Account, Listed, Setup
from ringtable.server.store.schema import seats, tables, tokens

_AT_ITS_SEAT = (seats.c.table_id == tokens.c.table_id) & (seats.c.seat == tokens.c.seat)


def on_one_side(setup: Setup, held: Collection[str]) -> bool:
    rules = registry.game(setup.game)
    return any(set(held) <= set(side) for side in rules.sides(setup.options).values())


def may_belong_to_one_account(setup: Setup, wanted: Collection[str], account_id: str) -> bool:
    """Two sides only at one screen, where no one has sat down under a name of their own."""
    at_one_screen = set(wanted) == set(setup.humans) and not any(
        seat.sitter or seat.account_id for seat in setup.seats.values()
    )
    return at_one_screen or on_one_side(setup, {*wanted, *setup.seats_of(account_id)})


class OwnershipStore(Store):
    def tables_of(
        self, given: Sequence[str], account_id: str | None, local: bool, limit: int
    ) -> list[tuple[Listed, list[str]]]:
        """Each with the caller's seats at it: those that wait for them, running ones, the rest.

        Hidden ones come last, and lessons are left out.
        """
        any_seat = sa.select(seats.c.table_id, seats.c.seat)
        by_token = sa.select(tokens.c.table_id, tokens.c.seat).where(
            _among(given), tokens.c.seat != INVITED
        )
        # As at the table itself: an account's seats come before tokens, and tokens before the key.
        sources: list[sa.Select[Any]] = [by_token]
        if account_id:
            own = any_seat.where(seats.c.account_id == account_id)
            sources = [
                own,
                by_token.where(tokens.c.table_id.not_in(own.with_only_columns(seats.c.table_id))),
                sa.select(tables.c.id, sa.literal(OWNER)).where(tables.c.owner_id == account_id),
                sa.select(seats.c.table_id, sa.literal(INVITED)).where(
                    seats.c.offered_to == account_id, seats.c.open
                ),
            ]
        if local:
            proven = sa.select(sa.union(*sources).subquery().c.table_id)
            other = seats.alias()
            at_it = sa.select(other.c.seat).where(other.c.table_id == seats.c.table_id)
            peopled = at_it.where(other.c.player == HUMAN, ~other.c.open).exists()
            guests = seats.c.local & seats.c.account_id.is_(None)
            keyed = guests & ((seats.c.player == HUMAN) | ~peopled)
            sources.append(any_seat.where(keyed, seats.c.table_id.not_in(proven)))
        mine = sa.union(*sources).subquery()
        my_move = sa.func.max(
            sa.case((mine.c.seat.in_([tables.c.waiting_for, INVITED]), 1), else_=0)
        )
        at_mine = (seats.c.table_id == mine.c.table_id) & (seats.c.seat == mine.c.seat)
        hidden = sa.func.max(sa.case((seats.c.hidden, 1), else_=0))
        query = (
            sa.select(tables)
            .join(mine, mine.c.table_id == tables.c.id)
            .outerjoin(seats, at_mine)
            .where(~tables.c.lesson)
            .group_by(tables.c.id)
            .order_by(hidden)
            .order_by(my_move.desc(), tables.c.waiting_for.is_(None), tables.c.updated_at.desc())
        )
        with self.database.read() as db:
            found = listed(db, query.limit(limit))
            held = set(map(tuple, db.execute(sa.select(mine))))
        return [(one, [s for s in one.setup.humans if (one.setup.id, s) in held]) for one in found]

    def claim(self, account: Account, given: Sequence[str]) -> list[str]:
        """Make the guest seats of these tokens the account's, and return the tables' ids."""
        claimed = []
        with self.database.write() as db:
            offered = self._held_still(
                db, sa.select(tokens.c.table_id, tokens.c.seat).where(_among(given))
            )
            for table in listed(db, tables.select().where(tables.c.id.in_(offered))):
                if _claim(db, table.setup, offered[table.setup.id], account):
                    claimed.append(table.setup.id)
        return claimed

    def keep_on_ring(self, key_ring: str, given: Sequence[str]) -> dict[str, list[str]]:
        """Note the tokens under a browser's cookie, and return new ones for seats it has lost."""
        ring, owned = hashed(key_ring), sa.select(seats.c.seat).where(_AT_ITS_SEAT)
        in_account = owned.where(seats.c.account_id.is_not(None)).exists()
        places = sa.select(tokens.c.table_id, tokens.c.seat).where(tokens.c.seat != INVITED)
        with self.database.write() as db:
            db.execute(tokens.update().where(_among(given)).values(key_ring=ring))
            kept = places.with_only_columns(tokens.c.table_id).where(_among(given)).correlate(None)
            lost = self._held_still(
                db,
                places.where(
                    tokens.c.key_ring == ring, ~in_account, tokens.c.table_id.not_in(kept)
                ),
            )
            return {name: list(issue(db, name, held).values()) for name, held in lost.items()}

    def _held_still(self, db: sa.Connection, places: sa.Executable) -> dict[str, set[str]]:
        """With the tables' rows held, so that no claim or auction changes the seats meanwhile."""
        held = self.database.touch(db, tables.c.id.in_(_by_table(db, places)))
        return {name: found for name, found in _by_table(db, places).items() if name in held}


def revoke(
    database: Database, db: sa.Connection, account_id: str, only: Sequence[str] | None
) -> None:
    """End the tokens of an account's seats, or only some, and have open sockets checked again."""
    theirs = sa.select(seats.c.table_id).where(seats.c.account_id == account_id)
    database.touch(db, tables.c.id.in_(theirs))
    ended = theirs.where(_AT_ITS_SEAT).exists()
    db.execute(tokens.delete().where(ended, sa.true() if only is None else _among(only)))


def _claim(db: sa.Connection, setup: Setup, offered: Collection[str], account: Account) -> bool:
    if OWNER in offered and setup.owner_id is None:
        db.execute(tables.update().where(tables.c.id == setup.id).values(owner_id=account.id))
        db.execute(seats.update().where(seats.c.table_id == setup.id).values(local=False))
        return True
    wanted = [s for s in setup.humans if s in offered and setup.seats[s].account_id is None]
    if not wanted or not may_belong_to_one_account(setup, wanted, account.id):
        return False
    values: dict[str, Any] = {"account_id": account.id}
    if on_one_side(setup, wanted):
        values |= {"sitter": account.name, "email": sa.func.coalesce(seats.c.email, account.email)}
    db.execute(
        seats.update().where(seats.c.table_id == setup.id, seats.c.seat.in_(wanted)).values(values)
    )
    return True


def _among(given: Iterable[str]) -> sa.ColumnElement[bool]:
    return tokens.c.hash.in_([hashed(token) for token in given])


def _by_table(db: sa.Connection, places: sa.Executable) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for table_id, seat in db.execute(places):
        found[table_id].add(seat)
    return found
