"""What a request says about who sent it."""

import ipaddress
from typing import Annotated, Final
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from ringtable.core.language import LANGUAGES, N_, Language, language
from ringtable.server.errors import Refusal
from ringtable.server.tables import Tables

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
        connection.app.state.trusts_loopback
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


def ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(name: str) -> bool:
    address = ip_address(name)
    return address.is_loopback if address else name == "localhost"


def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.t = language_of(connection)
        self.tokens = tokens_of(connection)
        self.local = is_local(connection)
        self.tables = _tables(connection)


async def _caller(connection: HTTPConnection) -> Caller:
    """Async only so that it costs no hop to a thread."""
    return Caller(connection)


WithCaller = Annotated[Caller, Depends(_caller)]
