"""Reviews of finished games. Each is worked out once, for every reader and language."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from typing import Final

from ringtable.core.data import JsonObject
from ringtable.server.bots.pool import BotPool, Priority
from ringtable.server.tables.names import players_of
from ringtable.server.tables.table import Table

MAX_KEPT: Final = 64


class Reviews:
    """For the event loop's thread. A review is long, so it has a process that no bot needs."""

    def __init__(self) -> None:
        self._pool = BotPool(1, low_priority=True)
        self._known: OrderedDict[tuple[str, int], Future[JsonObject]] = OrderedDict()

    def of(self, table: Table, visitor: str, pay: Callable[[], None]) -> Future[JsonObject]:
        """The review by language code. `pay` is called only before new work, and may refuse it."""
        key = (table.setup.id, table.version)
        known = self._known.get(key)
        if known is None or (known.done() and known.exception()):
            pay()
            self._known[key] = self._pool.submit(
                lambda worker: worker.review(table.match, players_of(table.setup)),
                Priority.ADVICE,
                visitor,
            )
        self._known.move_to_end(key)
        future = self._known[key]
        finished = [other for other, one in self._known.items() if one.done()]
        for other in finished[:-MAX_KEPT]:
            del self._known[other]
        return future

    def stop(self) -> None:
        self._pool.stop()
