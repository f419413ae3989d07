"""What every request passes through: Host and Origin checks, a size limit, safe headers."""

from collections.abc import Collection
from typing import Final

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ringtable.core.language import N_
from ringtable.server.caller import host_name, ip_address, language_of
from ringtable.server.errors import Refusal

MOST_BODY_BYTES: Final = 64 * 1024

HEADERS: Final = {
    # Not `default-src 'none'`: browsers differ on which rule governs an SVG's `<use>` of a file.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; frame-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        send = _with_headers(send, scope["path"])
        try:
            self._check_site(connection)
            if scope["type"] == "http":
                receive = await _with_whole_body(receive)
        except Refusal as refusal:
            if scope["type"] == "http":
                await refusal.response(language_of(connection))(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
            return
        await self._app(scope, receive, send)

    def _check_site(self, connection: HTTPConnection) -> None:
        # Another site can point its own name at this computer, but it cannot own an address.
        name = host_name(connection)
        if name not in self._names and ip_address(name) is None:
            message = N_("This server does not answer to “{name}”. Start it with --public-name.")
            raise Refusal(403, message, name=name)
        origin, host = connection.headers.get("origin"), connection.headers["host"].lower()
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refusal(403, N_("Requests from other web sites are refused."))


def _with_headers(send: Send, path: str) -> Send:
    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(HEADERS)
            # Files are revalidated, so that an upgrade never mixes old modules with new.
            caching = "no-cache" if path.startswith("/static/") else "no-store"
            headers.setdefault("Cache-Control", caching)
        await send(message)

    return send_safely


async def _with_whole_body(receive: Receive) -> Receive:
    """Counts what arrives, since a chunked request declares no length."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MOST_BODY_BYTES:
            raise Refusal(413, N_("A request may have at most {n} bytes."), n=MOST_BODY_BYTES)
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [message]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
