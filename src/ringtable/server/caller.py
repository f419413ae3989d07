"""What a request says about who sent it."""

import ipaddress
from functools import cached_property, lru_cache
from typing import Annotated, Final
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from ringtable.core.language import LANGUAGES, N_, Language, language
from ringtable.server.errors import Refusal, not_your_seat
from ringtable.server.limits import Rate
from ringtable.server.services import Services
from ringtable.server.store.access import hashed
from ringtable.server.store.accounts import SESSION_PREFIX
from ringtable.server.store.rows import INVITED, PRIVATE, Account, Company, Setup
from ringtable.server.table import Table

MOST_TOKENS: Final = 400
TOKEN_PROTOCOL: Final = "bearer."
PROXY_HEADERS: Final = ("forwarded", "via", "x-real-ip", "x-forwarded-for", "x-forwarded-host")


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
    if scheme.lower() != "bearer" or len(tokens) > MOST_TOKENS:
        raise Refusal(403, N_("Send tokens as “Authorization: Bearer TOKEN”."))
    offered: list[str] = connection.scope.get("subprotocols", [])[:MOST_TOKENS]
    return tokens + [
        item.removeprefix(TOKEN_PROTOCOL) for item in offered if item.startswith(TOKEN_PROTOCOL)
    ]


def is_local(connection: HTTPConnection) -> bool:
    """Whether the person at this computer sent it: not a stranger, a proxy or another site."""
    headers = connection.headers
    return (
        services_of(connection).settings.trusts_loopback
        and connection.client is not None
        and is_loopback(connection.client.host)
        and is_loopback(host_name(connection))
        and not any(header in headers for header in PROXY_HEADERS)
        and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    )


def host_name(connection: HTTPConnection) -> str:
    try:
        return urlsplit("//" + connection.headers.get("host", "")).hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=1024)
def ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(name: str) -> bool:
    address = ip_address(name)
    return address.is_loopback if address else name == "localhost"


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by: the sender before any trusted proxy; for IPv6, its /64."""
    proxies = services_of(connection).settings.proxies
    hops = ",".join(connection.headers.getlist("x-forwarded-for")).split(",")
    address = ip_address(connection.client.host) if connection.client else None
    while hops and address and any(address in proxy for proxy in proxies):
        address = ip_address(hops.pop().strip()) or address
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
        self.tokens = [token for token in given if not token.startswith(SESSION_PREFIX)]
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
            raise Refusal(401, N_("Log in first."))
        return self.account

    def spend(self, rate: Rate) -> None:
        """The person at the server's own computer has no limit."""
        if not self.local:
            self.services.limits.spend(rate, address_of(self.connection))

    def invited(self, company: Company) -> bool:
        return INVITED in [company.tokens.get(hashed(token)) for token in self.tokens]

    def held(self, setup: Setup, company: Company) -> tuple[str, ...]:
        """The caller's seats. A foreign token is refused, as is a stranger at a private table."""
        seats = [company.tokens.get(hashed(token)) for token in self.tokens]
        if None in seats:
            raise Refusal(403, N_("That token is not for this game."))
        if account := self.account:
            seats += [name for name, seat in setup.seats.items() if seat.account_id == account.id]
        if not seats and setup.visibility == PRIVATE and not (self.local and setup.local_humans):
            raise Refusal(403, N_("This game is private."))
        return tuple(dict.fromkeys(seat for seat in seats if seat))

    def at(self, table_id: str) -> tuple[Table, tuple[str, ...]]:
        """The table as it is now, and the caller's seats at it."""
        table = self.tables.get(table_id)
        return table, self.held(table.setup, table.company)

    def seated_at(self, table_id: str, seat: str | None = None) -> tuple[Table, tuple[str, ...]]:
        """The same for a player. The seat named, or else the seat asked if held, comes first."""
        table, held = self.at(table_id)
        if not held or seat not in (None, *held):
            raise not_your_seat()
        first = seat or table.standing.waiting_for
        return table, tuple(sorted(held, key=lambda one: one != first))


async def _caller(connection: HTTPConnection) -> Caller:
    """Async only so that it costs no hop to a thread."""
    return Caller(connection)


WithCaller = Annotated[Caller, Depends(_caller)]
