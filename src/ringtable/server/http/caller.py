"""What a request says about who sent it."""

import ipaddress
from functools import cached_property
from typing import Annotated, Final
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from ringtable.core.language import LANGUAGES, N_, Language, language
from ringtable.server.errors import ApiError, not_your_seat
from ringtable.server.ops.addresses import ip_address
from ringtable.server.people import host_key
from ringtable.server.people.limits import REVISIONS, Rate
from ringtable.server.services import Services
from ringtable.server.store.access import hashed
from ringtable.server.store.accounts import SESSION_PREFIX
from ringtable.server.store.rows import INVITED, OWNER, PRIVATE, Account, Participants, Setup
from ringtable.server.tables.table import Table

MAX_TOKENS: Final = 400
TOKEN_PROTOCOL: Final = "bearer."
_NOT_OF_A_TABLE: Final = (SESSION_PREFIX, host_key.PREFIX)


def language_of(connection: HTTPConnection) -> Language:
    """`?lang=`, or the best of Accept-Language, or English."""
    accepted = connection.headers.get("accept-language", "").split(",")
    ranked = sorted((item for item in accepted if _weight(item) > 0), key=_weight, reverse=True)
    for item in (connection.query_params.get("lang", ""), *ranked):
        code = item.partition(";")[0].partition("-")[0].strip().lower()
        if code in LANGUAGES:
            return language(code)
    return language(LANGUAGES[0])


def _weight(accepted: str) -> float:
    try:
        return float(accepted.partition("q=")[2] or 1)
    except ValueError:
        return 0


def tokens_of(connection: HTTPConnection) -> list[str]:
    """From `Authorization`, or from subprotocols: a browser's WebSocket can set no header."""
    scheme, _, given = connection.headers.get("authorization", "bearer").partition(" ")
    tokens = [token.strip() for token in given.split(",") if token.strip()]
    if scheme.lower() != "bearer" or len(tokens) > MAX_TOKENS:
        raise ApiError(403, N_("Send tokens as “Authorization: Bearer TOKEN”."))
    offered: list[str] = connection.scope.get("subprotocols", [])[:MAX_TOKENS]
    return tokens + [
        item.removeprefix(TOKEN_PROTOCOL) for item in offered if item.startswith(TOKEN_PROTOCOL)
    ]


def is_local(connection: HTTPConnection) -> bool:
    """Whether it carries the host key."""
    key = services_of(connection).settings.host_key
    return key is not None and hashed(key) in [
        hashed(token) for token in tokens_of(connection) if token.startswith(host_key.PREFIX)
    ]


def host_name(connection: HTTPConnection) -> str:
    try:
        return urlsplit("//" + connection.headers.get("host", "")).hostname or ""
    except ValueError:
        return ""


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by: for IPv6, its /64. uvicorn has looked past trusted proxies."""
    address = ip_address(connection.client.host) if connection.client else None
    if address is None or address.version == 4:
        return str(address)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


class Caller:
    """Making one does not block; `account` and whatever uses it do."""

    def __init__(self, connection: HTTPConnection) -> None:
        given = tokens_of(connection)
        self.connection = connection
        self.t = language_of(connection)
        self.tokens = [token for token in given if not token.startswith(_NOT_OF_A_TABLE)]
        self.session = next((token for token in given if token.startswith(SESSION_PREFIX)), None)
        self.services = services_of(connection)
        self.tables = self.services.tables

    @cached_property
    def local(self) -> bool:
        return is_local(self.connection)

    @cached_property
    def account(self) -> Account | None:
        return self.services.accounts.by_session(self.session) if self.session else None

    def logged_in(self) -> Account:
        if self.account is None:
            raise ApiError(401, N_("Log in first."))
        return self.account

    def spend(self, rate: Rate) -> None:
        """The local caller has no limit."""
        if not self.local:
            self.services.limits.spend(rate, address_of(self.connection))

    def invited(self, participants: Participants) -> bool:
        return INVITED in self._proven(participants)

    def owns(self, setup: Setup, participants: Participants) -> bool:
        """Whether the caller made the table without taking a seat."""
        account = self.account
        return OWNER in self._proven(participants) or bool(account and account.id == setup.owner_id)

    def held(self, setup: Setup, participants: Participants) -> tuple[str, ...]:
        """The caller's seats. A foreign token is refused, as is a stranger at a private table."""
        # At a friend's browser, the friend's tokens are sent too.
        if self.account and (own := setup.seats_of(self.account.id)):
            return own
        proven = self._proven(participants)
        if None in proven:
            raise ApiError(403, N_("That token is not for this game."))
        if setup.visibility == PRIVATE and not proven:
            began_it = self.local and (setup.local_humans or setup.is_local)
            challenged = self.account and setup.offered_to(self.account.id)
            if not began_it and not challenged and not self.owns(setup, participants):
                raise ApiError(403, N_("This game is private."))
        return tuple(dict.fromkeys(seat for seat in proven if seat and seat != OWNER))

    def _proven(self, participants: Participants) -> list[str | None]:
        return [participants.tokens.get(hashed(token)) for token in self.tokens]

    def at(self, table_id: str) -> tuple[Table, tuple[str, ...]]:
        """The table as it is now, and the caller's seats at it."""
        table = self.tables.get(table_id)
        return table, self.held(table.setup, table.participants)

    def seated_at(self, table_id: str, seat: str | None = None) -> tuple[Table, tuple[str, ...]]:
        """The same for a player. The seat named, or else the seat asked if held, comes first."""
        table, held = self.at(table_id)
        if not held or seat not in (None, *held):
            raise not_your_seat()
        first = seat or table.progress.waiting_for
        return table, tuple(sorted(held, key=lambda one: one != first))

    def changing(self, table_id: str, seat: str | None = None) -> tuple[Table, tuple[str, ...]]:
        """The same for a change that is not a move, of which a player may make only so many."""
        table, held = self.seated_at(table_id, seat)
        self.services.limits.spend(REVISIONS, f"{table_id} {min(held)}")
        return table, held


async def _caller(connection: HTTPConnection) -> Caller:
    """Async only so that it costs no hop to a thread."""
    return Caller(connection)


WithCaller = Annotated[Caller, Depends(_caller)]
