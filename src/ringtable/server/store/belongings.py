"""The decks and packs that an account keeps. A write names the revisions that it may replace."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Final

import sqlalchemy as sa

from ringtable.core.data import JsonObject
from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.fast_json import encoded
from ringtable.server.store.access import Database
from ringtable.server.store.schema import accounts, belongings

DECKS, PACKS = "decks", "packs"
MOST: Final = {DECKS: 200, PACKS: 30}
MOST_BYTES: Final = 2 * 1024 * 1024
"""Of all together. A browser keeps a copy, in a storage that holds about 5 MB."""

_TOO_MANY: Final = {
    DECKS: N_("An account keeps at most {n} decks. Delete one first."),
    PACKS: N_("An account keeps at most {n} packs. Delete one first."),
}
_ANOTHERS: Final = {
    DECKS: N_("That deck is another person’s."),
    PACKS: N_("That pack is another person’s."),
}
_SHOWN: Final = [belongings.c[name] for name in ("id", "game", "revision", "content", "saved_at")]


class Belongings:
    """One account's, of one kind."""

    def __init__(self, database: Database, account_id: str, kind: str) -> None:
        self._database, self._account_id, self._kind = database, account_id, kind
        self._own = (belongings.c.account_id == account_id) & (belongings.c.kind == kind)

    def all(self) -> list[JsonObject]:
        query = sa.select(*_SHOWN).where(self._own).order_by(belongings.c.saved_at.desc())
        with self._database.read() as db:
            return [*map(dict, db.execute(query).mappings())]

    def read(self, item_id: str) -> JsonObject:
        with self._database.read() as db:
            if found := self._find(db, item_id):
                return found
        raise ApiError(404, N_("There is nothing at this address."))

    def put(self, item: JsonObject, replaces: Collection[str]) -> JsonObject:
        """One that has been deleted meanwhile is stored anew. Sent twice, it is stored once."""
        item, size = {**item, "saved_at": time.time()}, len(encoded(item["content"]))
        with self._without(item["id"], [*replaces, item["revision"]]) as db:
            kept = sa.select(belongings.c.kind, belongings.c.size)
            others = db.execute(kept.where(belongings.c.account_id == self._account_id)).all()
            if sum([one.kind == self._kind for one in others]) >= MOST[self._kind]:
                raise ApiError(422, _TOO_MANY[self._kind], n=MOST[self._kind])
            if size + sum([one.size for one in others]) > MOST_BYTES:
                message = N_("An account’s decks and packs may take {n} MiB. Delete some first.")
                raise ApiError(422, message, n=MOST_BYTES >> 20)
            row = {**item, "account_id": self._account_id, "kind": self._kind, "size": size}
            db.execute(belongings.insert(), row)
        return item

    def delete(self, item_id: str, replaces: Collection[str]) -> None:
        with self._without(item_id, replaces):
            pass

    @contextmanager
    def _without(self, item_id: str, revisions: Collection[str]) -> Iterator[sa.Connection]:
        """A transaction that has deleted it. It holds the account's row, so writers take turns."""
        account = sa.select(accounts.c.id).where(accounts.c.id == self._account_id)
        with self._database.write() as db:
            db.execute(account.with_for_update(key_share=True))
            found = self._find(db, item_id)
            if found and found["revision"] not in revisions:
                message = N_("“{name}” has been changed elsewhere since you last saw it.")
                raise ApiError(409, message, name=found["content"]["name"])
            db.execute(belongings.delete().where(self._own, belongings.c.id == item_id))
            yield db

    def _find(self, db: sa.Connection, item_id: str) -> JsonObject | None:
        named = (belongings.c.id == item_id) & (belongings.c.kind == self._kind)
        for row in db.execute(sa.select(*_SHOWN).where(self._own, named)).mappings():
            return dict(row)
        if db.scalar(sa.select(sa.exists().where(named))):
            raise ApiError(403, _ANOTHERS[self._kind])
        return None
