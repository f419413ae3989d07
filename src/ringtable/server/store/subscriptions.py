"""Where browsers take push messages. Each hangs on a session or token, and ends with it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from ringtable.core.data import JsonObject
from ringtable.server.store.access import Store, hashed
from ringtable.server.store.schema import seats, server_keys, sessions, tokens


class Device(NamedTuple):
    subscription: JsonObject
    """The browser's `endpoint` and `keys`, and its `language`."""
    holder: str
    """The hash of its session or token."""


class SubscriptionStore(Store):
    def server_key(self, make: Callable[[], Any]) -> Any:
        """Made once for all servers of the database."""
        stored = sa.select(server_keys.c.value).where(server_keys.c.name == "push")
        insert = (postgresql.insert if self.database.shared else sqlite.insert)(server_keys)
        with self.database.write() as db:
            db.execute(insert.values(name="push", value=make()).on_conflict_do_nothing())
            return db.scalar(stored)

    def keep(self, given: Sequence[str], subscription: JsonObject | None) -> None:
        """For a session and tokens."""
        self._set([hashed(token) for token in given], subscription)

    def forget(self, device: Device) -> None:
        self._set([device.holder], None)

    def of_account(self, account_id: str) -> list[Device]:
        query = sa.select(sessions.c.push, sessions.c.hash).where(sessions.c.push.is_not(None))
        with self.database.read() as db:
            rows = db.execute(query.where(sessions.c.account_id == account_id))
            return [Device(*row) for row in rows]

    def at_tables(self, table_ids: Sequence[str]) -> dict[str, dict[str, list[Device]]]:
        """By table and seat."""
        in_accounts = sa.select(seats.c.table_id, seats.c.seat, sessions.c.push, sessions.c.hash)
        in_accounts = in_accounts.join(sessions, sessions.c.account_id == seats.c.account_id)
        by_token = sa.select(tokens.c.table_id, tokens.c.seat, tokens.c.push, tokens.c.hash)
        found: dict[str, dict[str, list[Device]]] = defaultdict(lambda: defaultdict(list))
        with self.database.read() as db:
            for query in (in_accounts, by_token):
                at, _, push, _ = query.selected_columns
                for row in db.execute(query.where(at.in_(table_ids), push.is_not(None))):
                    found[row.table_id][row.seat].append(Device(row.push, row.hash))
        return found

    def _set(self, hashes: Sequence[str], subscription: JsonObject | None) -> None:
        with self.database.write() as db:
            for table in (sessions, tokens):
                db.execute(table.update().where(table.c.hash.in_(hashes)).values(push=subscription))
