"""What every request passes through: site checks, limits, safe headers, the log and metrics."""

import logging
import re
import time
from itertools import accumulate
from typing import Final

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ringtable.core.language import N_
from ringtable.server.errors import ApiError
from ringtable.server.http.caller import (
    address_of,
    host_name,
    is_local,
    language_of,
    services_of,
)
from ringtable.server.ops import metrics
from ringtable.server.ops.addresses import ip_address
from ringtable.server.people import limits

LARGE_BODIES: Final = {
    "/api/records": limits.MAX_RECORD_BYTES,
    "/api/tables": limits.MAX_PACK_BYTES,
    "/api/packs": limits.MAX_PACK_BYTES,
    "/api/decks": limits.MAX_PACK_BYTES,
    "/api/account/packs/ID": limits.MAX_PACK_BYTES,
}
_NOT_JSON: Final = ("/api/packs", "/api/decks")
_METHODS: Final = ("GET", "HEAD", "POST", "PUT", "DELETE")

log = logging.getLogger("ringtable.requests")

HEADERS: Final = {
    # Not `default-src 'none'`: browsers differ on which rule governs an SVG's `<use>` of a file.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; frame-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_RAW_HEADERS: Final = MutableHeaders(HEADERS).raw


class GuardMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        send = _with_headers(send, scope)
        try:
            _check_site(connection)
            if not is_local(connection):
                services_of(connection).limits.spend(limits.REQUESTS, address_of(connection))
            if scope["type"] == "http":
                receive = await _with_whole_body(connection, receive)
        except ApiError as refusal:
            if scope["type"] == "http":
                await refusal.response(language_of(connection))(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
            return
        await self._app(scope, receive, send)


def _check_site(connection: HTTPConnection) -> None:
    # Another site can point its own name at this computer, but it cannot own an address.
    name, headers = host_name(connection), connection.headers
    if name not in ("localhost", *services_of(connection).settings.names) and not ip_address(name):
        message = N_("This server does not answer to “{name}”. Start it with --public-name.")
        raise ApiError(403, message, name=name)
    origin, host = headers.get("origin"), headers["host"].lower()
    foreign = origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
    changes = connection.scope.get("method") not in ("GET", "HEAD")
    if foreign or (changes and headers.get("sec-fetch-site") in ("cross-site", "same-site")):
        raise ApiError(403, N_("Requests from other web sites are refused."))


def _with_headers(send: Send, scope: Scope) -> Send:
    path, started = scope["path"], time.perf_counter()

    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_RAW_HEADERS]
            MutableHeaders(scope=message).setdefault("Cache-Control", _caching(path))
            _observe(scope, message["status"], time.perf_counter() - started)
        await send(message)

    return send_safely


def _caching(path: str) -> str:
    """Files are revalidated, so that an upgrade never mixes old modules with new.

    Pictures are not: WebKit would leave each new icon blank until the server had answered.
    """
    if not path.startswith("/static/"):
        return "no-store"
    return "max-age=600" if path.endswith(".svg") else "no-cache"


def _observe(scope: Scope, status: int, seconds: float) -> None:
    """By the route's pattern, so that nothing a caller typed reaches the log or a label."""
    route = getattr(scope.get("route"), "path", None) or "other"
    method = scope.get("method") if scope.get("method") in _METHODS else "other"
    metrics.REQUESTS.labels(method, route, status).observe(seconds)
    if route.startswith("/api/") and status != 429:
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1e3, 1)}
        log.info("request", extra={"fields": fields})


async def _with_whole_body(connection: HTTPConnection, receive: Receive) -> Receive:
    """Counts what arrives, since a chunked request declares no length."""
    path = connection.scope["path"]
    most = LARGE_BODIES.get(re.sub(r"(?<=/packs/).+", "ID", path), limits.MAX_BODY_BYTES)
    too_large = ApiError(413, N_("A request may have at most {n} bytes."), n=most)
    declared = connection.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    body, large = bytearray(), False
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > most:
            raise too_large
        if not large and len(body) > limits.MAX_BODY_BYTES:
            large = True
            if not is_local(connection):
                services_of(connection).limits.spend(limits.HEAVY, address_of(connection))
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    depth = await run_in_threadpool(_depth, body) if large else _depth(body)
    if depth > limits.MAX_DEPTH and path not in _NOT_JSON:
        raise ApiError(422, N_("A request may be nested {n} deep at most."), n=limits.MAX_DEPTH)
    waiting = [message]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay


_ESCAPES: Final = re.compile(rb"\\.", re.DOTALL)
_ALL_BUT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS: Final = [(byte in b"[{") - (byte in b"]}") for byte in range(256)]


def _depth(body: bytearray) -> int:
    """Of JSON, without parsing it. Zero bytes go first, so that UTF-16 is measured too."""
    marks = _ESCAPES.sub(b"", body.replace(b"\0", b"")).translate(None, _ALL_BUT_STRUCTURE)
    outside_strings = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, outside_strings)), default=0)
