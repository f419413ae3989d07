"""This server's open sockets, mirrored in the database so that every server can show them."""

import secrets
import threading
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from ringtable.server.errors import ApiError
from ringtable.server.ops import metrics
from ringtable.server.store.seating import SeatStore
from ringtable.server.tables.cache import Tables


class Presence:
    """Its calls block, all but `watched`."""

    def __init__(self, seating: SeatStore, tables: Tables) -> None:
        self._seating, self._tables = seating, tables
        self._lock = threading.Lock()
        self._open: dict[str, tuple[str, Collection[str]]] = {}
        self._by_table: Counter[str] = Counter()
        self._closed: list[tuple[str, str]] = []

    def watched(self, table_id: str) -> bool:
        return table_id in self._by_table

    def arrive(self, table_id: str, held: Collection[str]) -> str:
        socket_id = secrets.token_hex(10)
        self._seating.arrive(table_id, socket_id, held)
        with self._lock:
            self._open[socket_id] = (table_id, held)
            self._by_table[table_id] += 1
            metrics.SOCKETS.set(len(self._open))
        return socket_id

    def move(self, socket_id: str, held: Collection[str]) -> None:
        """Its player has changed seats."""
        with self._lock:
            table_id, _ = self._open[socket_id]
            self._open[socket_id] = (table_id, held)
        self._seating.arrive(table_id, socket_id, held)

    def leave(self, socket_id: str) -> None:
        with self._lock:
            table_id, _ = self._open.pop(socket_id)
            self._by_table[table_id] -= 1
            if not self._by_table[table_id]:
                del self._by_table[table_id]
            metrics.SOCKETS.set(len(self._open))
        self._erase(table_id, socket_id)

    def resync(self, forgotten: bool) -> None:
        """Catch up after an outage, in which this server may have been taken for dead."""
        with self._lock:
            closed, self._closed = self._closed, []
            known = list(self._open.items()) if forgotten else []
        for socket_id, (table_id, held) in known:
            with suppress(ApiError):
                self._seating.arrive(table_id, socket_id, held)
            if socket_id not in self._open:
                closed.append((table_id, socket_id))
        for table_id, socket_id in closed:
            self._erase(table_id, socket_id)

    def _erase(self, table_id: str, socket_id: str) -> None:
        try:
            self._seating.leave(table_id, socket_id)
            if self.watched(table_id):
                self._tables.get(table_id)
        except ApiError as refusal:
            if refusal.status == 503:
                with self._lock:
                    self._closed.append((table_id, socket_id))
