"""E-mail addresses, and the links that are mailed to them.

An address waits in `pending_email` until its link is followed. Notices go only to an `email`.
"""

import secrets
import time
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.store.access import Store, hashed, new_token
from ringtable.server.store.schema import accounts, mail_links, opt_outs, seats, tables

CONFIRM: Final = "confirm"
RESET: Final = "reset"
GOOD_FOR: Final = {CONFIRM: 7 * 86400, RESET: 3600}


class Link(NamedTuple):
    id: str
    purpose: str
    email: str
    language: str
    failures: int
    account: str | None
    """Its name, unless the address is a seat's."""
    token: str


def ask(db: sa.Connection, purpose: str, email: str, language: str, **owner: str) -> None:
    """Have a link mailed, for an `account_id` or a `table_id`."""
    row = {"purpose": purpose, "email": email, "language": language, "due_at": time.time()}
    db.execute(mail_links.insert(), {"id": secrets.token_hex(10), "failures": 0, **row, **owner})


def use(db: sa.Connection, purpose: str, token: str) -> sa.Row[Any]:
    good = (mail_links.c.purpose == purpose) & (mail_links.c.expires_at > time.time())
    used = mail_links.delete().where(mail_links.c.hash == hashed(token), good)
    for link in db.execute(used.returning(mail_links)).all():
        return link
    raise _spent()


def _spent() -> ApiError:
    return ApiError(410, N_("That link has been used already, or has expired. Ask for a new one."))


class AddressStore(Store):
    def give_account(self, account_id: str, email: str | None, code: str, may_reset: bool) -> None:
        """It takes the place of the addresses at the account's seats too."""
        row = {"email": None, "pending_email": email}
        with self.database.write() as db:
            own = accounts.update().where(accounts.c.id == account_id)
            db.execute(own.values(may_reset=may_reset, **row))
            self._change_seats(db, seats.c.account_id == account_id, **row)
            theirs = mail_links.c.account_id == account_id
            outdated = (mail_links.c.email != (email or "")) | (mail_links.c.purpose == RESET)
            db.execute(mail_links.delete().where(theirs, outdated))
            if email:
                ask(db, CONFIRM, email, code, account_id=account_id)

    def keep_account(self, account_id: str, email: str, may_reset: bool) -> None:
        """The confirmed address is given again."""
        with self.database.write() as db:
            if may_reset:
                db.execute(
                    accounts.update().where(accounts.c.id == account_id), {"may_reset": True}
                )
            own = seats.c.account_id == account_id
            self._change_seats(db, own, email=email, pending_email=None)

    def ask(self, purpose: str, email: str, code: str, **owner: str) -> None:
        with self.database.write() as db:
            ask(db, purpose, email, code, **owner)

    def confirm(self, token: str) -> str:
        with self.database.write() as db:
            link = use(db, CONFIRM, token)
            row = {"email": link.email, "pending_email": None}
            waiting = seats.c.pending_email == link.email
            if link.account_id:
                own = (accounts.c.id == link.account_id) & (accounts.c.pending_email == link.email)
                found = db.execute(accounts.update().where(own).values(row)).rowcount
                bare = seats.c.email.is_(None) & seats.c.pending_email.is_(None)
                self._change_seats(
                    db, (seats.c.account_id == link.account_id) & (waiting | bare), **row
                )
            else:
                found = self._change_seats(db, (seats.c.table_id == link.table_id) & waiting, **row)
            if not found:
                raise _spent()
        return str(link.email)

    def resettable(self, plain_name: str, email: str) -> list[tuple[str, str]]:
        """The accounts with that name or that address, each with where a reset may go."""
        query = sa.select(accounts.c.id, accounts.c.email).where(
            (accounts.c.plain_name == plain_name) | (accounts.c.email == email),
            accounts.c.email.is_not(None),
            accounts.c.may_reset,
        )
        with self.database.read() as db:
            return [(row.id, row.email) for row in db.execute(query)]

    def take_due(self, limit: int) -> list[Link]:
        """Each goes to one server, and gets its token only now."""
        now, link = time.time(), mail_links.c
        columns = (link.id, link.purpose, link.email, link.language, link.failures, accounts.c.name)
        query = sa.select(*columns).outerjoin(accounts).where(link.due_at <= now).limit(limit)
        with self.database.read() as db:
            due = [Link._make((*row, new_token())) for row in db.execute(query)]
        if not due:
            return []
        take = mail_links.update().where(link.due_at <= now).values(due_at=None)
        with self.database.write() as db:
            db.execute(mail_links.delete().where(link.expires_at < now, link.due_at.is_(None)))
            return [
                one
                for one in due
                if db.execute(
                    take.where(link.id == one.id),
                    {"hash": hashed(one.token), "expires_at": now + GOOD_FOR[one.purpose]},
                ).rowcount
            ]

    def send_later(self, link: Link, seconds: float) -> None:
        again = {"due_at": time.time() + seconds, "failures": link.failures + 1}
        with self.database.write() as db:
            db.execute(mail_links.update().where(mail_links.c.id == link.id).values(again))

    def opt_out_token(self, email: str) -> str:
        token = new_token()
        with self.database.write() as db:
            db.execute(opt_outs.insert(), {"hash": hashed(token), "email": email})
        return token

    def opt_out(self, token: str) -> None:
        """Forget the address wherever it was given."""
        with self.database.write() as db:
            email = db.scalar(sa.select(opt_outs.c.email).where(opt_outs.c.hash == hashed(token)))
            if email is None:
                raise ApiError(404, N_("That link is not from this server."))
            for column in ("email", "pending_email"):
                db.execute(accounts.update().where(accounts.c[column] == email), {column: None})
                self._change_seats(db, seats.c[column] == email, **{column: None})
            db.execute(mail_links.delete().where(mail_links.c.email == email))

    def _change_seats(self, db: sa.Connection, which: sa.ColumnElement[bool], **row: Any) -> int:
        self.database.touch(db, tables.c.id.in_(sa.select(seats.c.table_id).where(which)))
        return db.execute(seats.update().where(which).values(row)).rowcount
