"""The WebSocket: a frame on connecting and on each change."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from ringtable.core.language import N_
from ringtable.server.errors import ApiError, not_your_seat
from ringtable.server.fast_json import encoded
from ringtable.server.http.caller import Caller, address_of, language_of, services_of
from ringtable.server.http.routes.tables import After, Chat, Since, Viewer
from ringtable.server.http.serializers import Reader, table_json
from ringtable.server.people import limits
from ringtable.server.store.reseating import moves_between
from ringtable.server.tables.table import Table

PROTOCOL: Final = "ringtable"
MAX_REASON_BYTES: Final = 120
"""In bytes; the protocol's limit is 123."""

router = APIRouter()


class Subscriptions:
    """Wakes the sockets of a table that has changed, from any thread."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._events: dict[str, set[asyncio.Event]] = {}
        self._by_address: Counter[str] = Counter()

    def notify(self, table_id: str, _: Table | None) -> None:
        if table_id in self._events:
            self._loop.call_soon_threadsafe(self._notify, table_id)

    def _notify(self, table_id: str) -> None:
        for changed in self._events.get(table_id, ()):
            changed.set()

    @contextmanager
    def subscribe(self, table_id: str, address: str | None) -> Iterator[asyncio.Event]:
        """With no address, there is no limit."""
        if address and self._by_address[address] >= limits.MAX_SOCKETS:
            raise ApiError(429, N_("Your address has too many games open at once."))
        changed = asyncio.Event()
        events = self._events.setdefault(table_id, set())
        events.add(changed)
        self._by_address[address or ""] += 1
        try:
            yield changed
        finally:
            self._by_address[address or ""] -= 1
            if not self._by_address[address or ""]:
                del self._by_address[address or ""]
            events.remove(changed)
            if not events:
                del self._events[table_id]


class Feed:
    """One socket's place in a table. A slow reader skips versions, but never events or chat."""

    def __init__(
        self, reader: Reader, table: Table, since: int | None, after: int | None, chat: int | None
    ) -> None:
        self.reader, self._players = reader, table.match.players
        self._since, self._after, self._chat = since, after, chat
        self._sent: tuple[object, ...] = ()

    def change_seats(self, table: Table) -> bool:
        """Whether an auction has moved the reader, who then hears the chat anew."""
        moves = moves_between(self._players, table.match.players)
        if not moves.keys() & self.reader.held:
            return False
        self.reader, self._players = self.reader.moved(moves), table.match.players
        self._chat = None if self._chat is None else 0
        return True

    def next_frame(self, table: Table) -> str | None:
        """Only a reader who asked for the chat is told of changes that are not moves."""
        setup = table.setup
        secrets = (setup.plans or {}, setup.battle_orders or {})
        own = [kept.get(seat) for kept in secrets for seat in self.reader.held]
        news = (table.version, table.trouble, self._chat is not None and (setup.revision, own))
        if news == self._sent:
            return None
        frame = table_json(table, self.reader, self._since, self._after, self._chat)
        frame["after"] = self._after
        self._sent, self._since, self._after = news, None, table.version
        self._chat = None if self._chat is None else frame["chat_count"]
        return encoded(frame).decode()


@router.websocket("/api/tables/{table_id}/live")
async def live(
    socket: WebSocket,
    table_id: str,
    seat: Viewer = None,
    since: Since = None,
    after: After = None,
    chat: Chat = None,
) -> None:
    # Accepted before any refusal, because a browser is not told why a handshake failed.
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope.get("subprotocols", ()) else None)
    presence = services_of(socket).presence
    with suppress(WebSocketDisconnect):
        try:
            caller = Caller(socket)
            address = None if caller.local else address_of(socket)
            with socket.app.state.subscriptions.subscribe(table_id, address) as changed:
                table, held = await run_in_threadpool(caller.at, table_id)
                feed = Feed(Reader(caller.t, held, seat), table, since, after, chat)
                del table  # Not kept while the socket waits.
                socket_id = await run_in_threadpool(presence.arrive, table_id, held)
                try:
                    await _send_frames(socket, socket_id, caller, table_id, feed, changed)
                finally:
                    await run_in_threadpool(presence.leave, socket_id)
        except ApiError as refusal:
            reason = refusal.text(language_of(socket)).encode(errors="replace")[:MAX_REASON_BYTES]
            await socket.close(4000 + refusal.status, reason.decode(errors="ignore"))


async def _send_frames(
    socket: WebSocket,
    socket_id: str,
    caller: Caller,
    table_id: str,
    feed: Feed,
    changed: asyncio.Event,
) -> None:
    checked_at = -1

    def from_the_store() -> str | None:
        """A session or a token may have ended since, which raises the table's revision."""
        nonlocal checked_at
        table, held = Caller(socket).at(table_id)
        if feed.change_seats(table):
            services_of(socket).presence.move(socket_id, feed.reader.held)
            table, held = Caller(socket).at(table_id)
        if not set(feed.reader.held) <= set(held):
            raise not_your_seat()
        checked_at = table.setup.revision
        return feed.next_frame(table)

    closed = asyncio.create_task(_until_closed(socket, socket_id))
    closed.add_done_callback(lambda _: changed.set())
    try:
        frame = await run_in_threadpool(from_the_store)
        while not closed.done():
            if frame is not None:
                await socket.send_text(frame)
                frame = None  # Not kept while the socket waits.
            await changed.wait()
            changed.clear()
            table = caller.tables.cached(table_id)
            if closed.done():
                break
            if table and (table.setup.revision == checked_at or not feed.reader.held):
                frame = feed.next_frame(table)
            else:
                frame = await run_in_threadpool(from_the_store)
        closed.result()
    finally:
        closed.cancel()


async def _until_closed(socket: WebSocket, socket_id: str) -> None:
    """A client has nothing to say here, but may ping a little."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        services_of(socket).limits.spend(limits.MESSAGES, socket_id)
