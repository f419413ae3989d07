"""All that is stored about one account: reading it, and erasing it."""

from typing import Final

import sqlalchemy as sa

from ringtable.core.data import JsonObject
from ringtable.server.store import schema
from ringtable.server.store.access import Store
from ringtable.server.store.games import listed
from ringtable.server.store.ownership import revoke
from ringtable.server.store.rows import Listed
from ringtable.server.store.schema import accounts, chat, entrants, seats, tables, tournaments
from ringtable.server.store.seating import NOBODYS

_PAGE: Final = 2000
_CREDENTIALS: Final = (schema.sessions, schema.mail_links, schema.notices)


class PlayerStore(Store):
    def tables_of(self, account_id: str) -> list[Listed]:
        """Those that it sits at or has made, the last changed first."""
        mine = sa.union(
            sa.select(seats.c.table_id).where(seats.c.account_id == account_id),
            sa.select(tables.c.id).where(tables.c.owner_id == account_id),
        )
        with self.database.read() as db:
            pages = [*db.scalars(mine).partitions(_PAGE)]
            found = [listed(db, tables.select().where(tables.c.id.in_(page))) for page in pages]
        return sorted([one for page in found for one in page], key=lambda one: -one.updated_at)

    def rows_of(self, account_id: str) -> JsonObject:
        """By the name of their database table. Nothing that opens the account is among them."""
        at_its_seat = (seats.c.table_id == chat.c.table_id) & (seats.c.seat == chat.c.seat)
        about = [c for c in accounts.c if c.name not in ("id", "plain_name", "password_hash")]
        entered = (tournaments.c.id, tournaments.c.name, entrants.c.brings, entrants.c.withdrawn)
        queries = {
            "account": sa.select(*about).where(accounts.c.id == account_id),
            "chat": chat.select().join(seats, at_its_seat).where(seats.c.account_id == account_id),
            "tournaments_entered": sa.select(*entered, entrants.c.pool)
            .join(entrants)
            .where(entrants.c.account_id == account_id),
            "tournaments_opened": sa.select(*entered[:2]).where(
                tournaments.c.organiser_id == account_id
            ),
        }
        for table in [one for one in schema.OF_AN_ACCOUNT if one not in _CREDENTIALS]:
            own = [column for column in table.c if column.name != "account_id"]
            queries[table.name] = sa.select(*own).where(table.c.account_id == account_id)
        with self.database.read() as db:
            rows = {name: [*map(dict, db.execute(q).mappings())] for name, q in queries.items()}
        return {**rows, "account": rows["account"][0]}

    def erase(self, account_id: str) -> None:
        """Its seats and its places in tournaments stay, and are no one's."""
        sat, offered = seats.c.account_id == account_id, seats.c.offered_to == account_id
        touch = self.database.touch

        def its(which: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
            return tables.c.id.in_(sa.select(seats.c.table_id).where(which))

        with self.database.write() as db:
            account = db.execute(accounts.select().where(accounts.c.id == account_id)).one()
            revoke(self.database, db, account_id, None)
            # A game that could not be resigned has no one left to rate.
            touch(db, its(sat) & tables.c.result.is_(None), rated=False)
            touch(db, tables.c.owner_id == account_id, owner_id=None)
            named = offered | (seats.c.offered_name == account.name)
            touch(db, its(named))
            db.execute(seats.update().where(named).values(offered_to=None, offered_name=None))
            db.execute(seats.update().where(sat).values(NOBODYS))
            entered = entrants.update().where(entrants.c.account_id == account_id)
            number = "#" + sa.cast(entrants.c.number, sa.String)
            db.execute(
                entered.values(account_id=None, name=number, brings=None, pool=None, withdrawn=True)
            )
            opened = tournaments.update().where(tournaments.c.organiser_id == account_id)
            db.execute(opened.values(organiser_id=None, organiser="–"))
            db.execute(accounts.delete().where(accounts.c.id == account_id))
            for email in {account.email, account.pending_email} - {None}:
                in_use = [sa.exists().where(one.c.email == email) for one in (accounts, seats)]
                unused = (schema.opt_outs.c.email == email) & ~sa.or_(*in_use)
                db.execute(schema.opt_outs.delete().where(unused))
