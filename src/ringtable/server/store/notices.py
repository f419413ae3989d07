"""The outbox: news for an account, stored with the change that it tells of."""

import secrets
import time
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from ringtable.server.store.access import Store
from ringtable.server.store.schema import accounts, notices


@dataclass(frozen=True, slots=True)
class Notice:
    account_id: str
    language: str
    text: str
    """One line, in that language."""
    path: str
    """The page that it is about."""
    failures: int = 0


def post(db: sa.Connection, notice: Notice, wait: float = 0) -> None:
    row = {"id": secrets.token_hex(10), "due_at": time.time() + wait, **asdict(notice)}
    db.execute(notices.insert(), row)


class NoticeStore(Store):
    def post(self, notice: Notice, wait: float = 0) -> None:
        with self.database.write() as db:
            post(db, notice, wait)

    def take_due(self, limit: int) -> list[tuple[Notice, str | None]]:
        """Each goes to one server, once, with the account's e-mail address."""
        due = sa.select(notices.c.id, accounts.c.email).join(accounts)
        due = due.where(notices.c.due_at <= time.time()).order_by(notices.c.due_at).limit(limit)
        with self.database.read() as db:
            emails = {row.id: row.email for row in db.execute(due)}
        if not emails:
            return []
        columns = [notices.c[name] for name in Notice.__annotations__]
        take = notices.delete().where(notices.c.id.in_(emails)).returning(notices.c.id, *columns)
        with self.database.write() as db:
            return [(Notice(*row[1:]), emails[row.id]) for row in db.execute(take)]
