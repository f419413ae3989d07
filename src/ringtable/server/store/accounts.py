"""Accounts and their sessions."""

import secrets
import time
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Final

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy.exc import IntegrityError

from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.store import addresses
from ringtable.server.store.access import Store, hashed, new_token
from ringtable.server.store.ownership import revoke
from ringtable.server.store.rows import Account
from ringtable.server.store.schema import accounts, mail_links, sessions

SESSION_PREFIX: Final = "account."
SESSION_SECONDS: Final = 400 * 86400
_ABOUT: Final = [accounts.c[name] for name in Account.__annotations__]

# OWASP's minimum for argon2id. The library's default of 64 MB would let log-ins exhaust memory.
_HASHER: Final = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _dummy_hash() -> str:
    return _HASHER.hash(new_token())


def emails(db: sa.Connection, account_ids: Sequence[str]) -> dict[str, str | None]:
    query = sa.select(accounts.c.id, accounts.c.email).where(accounts.c.id.in_(account_ids))
    return {row.id: row.email for row in db.execute(query)}


class AccountStore(Store):
    def create(self, name: str, password: str) -> Account:
        account = Account(secrets.token_hex(10), name, None)
        row = {"id": account.id, "name": name, "plain_name": plain(name)}
        secret = {"password_hash": _HASHER.hash(password), "created_at": time.time()}
        with self.database.write() as db:
            try:
                db.execute(accounts.insert(), {**row, **secret})
            except IntegrityError:
                raise ApiError(409, N_("That name is taken.")) from None
        return account

    def verify(self, name: str, password: str) -> Account:
        with self.database.read() as db:
            row = db.execute(accounts.select().where(accounts.c.plain_name == plain(name))).first()
        try:
            # An unknown name takes as long as a wrong password.
            _HASHER.verify(row.password_hash if row else _dummy_hash(), password)
        except VerificationError:
            row = None
        if row is None:
            raise ApiError(403, N_("The name or the password is wrong."))
        return Account(*[getattr(row, column.name) for column in _ABOUT])

    def log_in(self, account: Account, language: str) -> str:
        """Return a session's token."""
        token = SESSION_PREFIX + new_token()
        row = {"hash": hashed(token), "account_id": account.id, "created_at": time.time()}
        with self.database.write() as db:
            db.execute(sessions.insert(), row)
            db.execute(accounts.update().where(accounts.c.id == account.id), {"language": language})
        return token

    def log_out(self, token: str, seat_tokens: Sequence[str]) -> None:
        """Those of the tokens that are for the account's seats end with the session."""
        ended = sessions.delete().where(sessions.c.hash == hashed(token))
        with self.database.write() as db:
            if account_id := db.scalar(ended.returning(sessions.c.account_id)):
                revoke(self.database, db, account_id, seat_tokens)

    def by_session(self, token: str) -> Account:
        query = sa.select(*_ABOUT).join(sessions)
        fresh = sessions.c.created_at > time.time() - SESSION_SECONDS
        with self.database.read() as db:
            for row in db.execute(query.where(sessions.c.hash == hashed(token), fresh)):
                return Account(*row)
        raise ApiError(401, N_("You are no longer logged in."))

    def set_password(self, account_id: str, password: str, keep_session: str | None) -> None:
        """Every other session ends, and so does every token of the account's seats."""
        secret = _HASHER.hash(password)
        with self.database.write() as db:
            self._set_secret(db, account_id, secret, keep_session)

    def reset_password(self, token: str, password: str) -> Account:
        """The same, by a mailed link."""
        secret = _HASHER.hash(password)
        with self.database.write() as db:
            account_id = addresses.use(db, addresses.RESET, token).account_id
            self._set_secret(db, account_id, secret, None)
            return Account(*db.execute(sa.select(*_ABOUT).where(accounts.c.id == account_id)).one())

    def _set_secret(
        self, db: sa.Connection, account_id: str, secret: str, keep: str | None
    ) -> None:
        db.execute(accounts.update().where(accounts.c.id == account_id), {"password_hash": secret})
        others = sessions.c.hash != hashed(keep or "")
        db.execute(sessions.delete().where(sessions.c.account_id == account_id, others))
        resets = mail_links.delete().where(mail_links.c.purpose == addresses.RESET)
        db.execute(resets.where(mail_links.c.account_id == account_id))
        revoke(self.database, db, account_id, None)

    def id_of(self, name: str) -> str | None:
        with self.database.read() as db:
            found = db.scalar(sa.select(accounts.c.id).where(accounts.c.plain_name == plain(name)))
        return str(found) if found else None

    def by_name(self, name: str) -> Account:
        query = sa.select(*_ABOUT)
        with self.database.read() as db:
            for row in db.execute(query.where(accounts.c.plain_name == plain(name))):
                return Account(*row)
        raise ApiError(404, N_("No account here is named “{name}”."), name=name)
