"""The WebSocket: a frame on connecting and on each change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.concurrency import run_in_threadpool

from ringtable.core.data import JsonObject
from ringtable.server.answers import Reader, table_answer
from ringtable.server.caller import Caller, language_of
from ringtable.server.errors import Refusal
from ringtable.server.routes.tables import After, Since, Viewer
from ringtable.server.table import Table
from ringtable.server.tables import Tables

PROTOCOL: Final = "ringtable"
POLL_SECONDS: Final = 5
"""Another server on the same database rings no bell here."""
LONGEST_REASON: Final = 120
"""In bytes; the protocol's limit is 123."""

router = APIRouter()


class Bells:
    """Wakes the sockets of a table that has changed, from any thread."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._bells: dict[str, set[asyncio.Event]] = {}

    def ring(self, table_id: str, _: Table | None) -> None:
        self._loop.call_soon_threadsafe(self._ring, table_id)

    def _ring(self, table_id: str) -> None:
        for bell in self._bells.get(table_id, ()):
            bell.set()

    @contextmanager
    def listen(self, table_id: str) -> Iterator[asyncio.Event]:
        bell = asyncio.Event()
        bells = self._bells.setdefault(table_id, set())
        bells.add(bell)
        try:
            yield bell
        finally:
            bells.remove(bell)
            if not bells:
                del self._bells[table_id]


class Feed:
    """One socket's place in a table. A slow reader skips versions, but never events."""

    def __init__(
        self, tables: Tables, table_id: str, reader: Reader, since: int | None, after: int | None
    ) -> None:
        self._tables = tables
        self._table_id = table_id
        self._reader = reader
        self._since = since
        self._after = after
        self._sent: tuple[int, str | None] | None = None

    def next_frame(self) -> JsonObject | None:
        table = self._tables.get(self._table_id)
        if self._sent == (table.version, table.trouble):
            return None
        frame = {
            **table_answer(table, self._reader, self._since, self._after),
            "after": self._after,
        }
        self._sent, self._since, self._after = (table.version, table.trouble), None, table.version
        return frame


@router.websocket("/api/tables/{table_id}/live")
async def live(
    socket: WebSocket, table_id: str, seat: Viewer = None, since: Since = None, after: After = None
) -> None:
    # Accepted before any refusal, because a browser is not told why a handshake failed.
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope.get("subprotocols", ()) else None)
    with suppress(WebSocketDisconnect):
        try:
            caller = Caller(socket)
            tables = caller.tables
            await run_in_threadpool(tables.store.version, table_id)
            held = await run_in_threadpool(tables.held, table_id, caller.tokens)
            feed = Feed(tables, table_id, Reader(caller.t, held, seat), since, after)
            with socket.app.state.bells.listen(table_id) as bell:
                await _send_frames(socket, feed, bell)
        except Refusal as refusal:
            reason = refusal.text(language_of(socket)).encode(errors="replace")[:LONGEST_REASON]
            await socket.close(4000 + refusal.status, reason.decode(errors="ignore"))


async def _send_frames(socket: WebSocket, feed: Feed, bell: asyncio.Event) -> None:
    closed = asyncio.create_task(_until_closed(socket))
    closed.add_done_callback(lambda _: bell.set())
    try:
        while not closed.done():
            bell.clear()
            frame = await run_in_threadpool(feed.next_frame)
            if frame is not None and not closed.done():
                await socket.send_json(frame)
            with suppress(TimeoutError):
                await asyncio.wait_for(bell.wait(), POLL_SECONDS)
    finally:
        closed.cancel()


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
