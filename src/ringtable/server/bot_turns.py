"""Bots' turns, taken in threads and stored like anyone's."""

import logging
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Final

from ringtable.core import registry
from ringtable.core.game import Bot
from ringtable.core.language import N_
from ringtable.server.errors import Refusal
from ringtable.server.table import Draft, Table
from ringtable.server.tables import MOST_CACHED, Tables

THREADS: Final = 2
MOST_KEYS: Final = 100
"""In one change, so that one table cannot keep a thread."""
RETRY_SECONDS: Final = (0.5, 2, 10, 60)

BOT_FAILED: Final = N_("The bot failed, so its choice was made at random.")
BOT_STUCK: Final = N_("The bot’s move failed and will be tried again. The server’s log says why.")

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._pool = ThreadPoolExecutor(THREADS, "bot")
        self._lock = threading.Lock()
        self._stopped = False
        # The tables being served, and whether each has changed since its job read it.
        self._busy: dict[str, bool] = {}
        self._bot = lru_cache(MOST_CACHED)(_make_bot)
        tables.listeners.append(self._on_change)

    def start(self) -> None:
        for table_id in self._tables.store.waiting_for_bots():
            self._wake(table_id)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
        self._pool.shutdown(cancel_futures=True)

    def _on_change(self, table_id: str, table: Table | None) -> None:
        if table is not None and table.standing.bot_to_move:
            self._wake(table_id)

    def _wake(self, table_id: str) -> None:
        with self._lock:
            idle = table_id not in self._busy
            self._busy[table_id] = True
        if idle:
            self._queue(table_id)

    def _queue(self, table_id: str, failures: int = 0) -> None:
        with self._lock:
            if not self._stopped:
                self._busy[table_id] = False
                self._pool.submit(self._run, table_id, failures)

    def _run(self, table_id: str, failures: int) -> None:
        try:
            self._take_turn(self._tables.get(table_id))
        except Exception as error:
            status = error.status if isinstance(error, Refusal) else None
            if status == 409:
                # An undo or another server came first.
                self._queue(table_id)
                return
            # A table that is deleted or unreadable has no turn to take.
            if status not in (404, 500):
                self._retry_later(table_id, failures)
                return
        with self._lock:
            changed = self._busy.pop(table_id)
        if changed:
            self._wake(table_id)

    def _retry_later(self, table_id: str, failures: int) -> None:
        log.exception("the bot's move at table %s failed", table_id)
        self._tables.report(table_id, BOT_STUCK)
        delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        timer = threading.Timer(delay, self._queue, (table_id, failures + 1))
        timer.daemon = True
        timer.start()

    def _take_turn(self, table: Table) -> None:
        seat = table.standing.waiting_for
        if seat is None or not table.standing.bot_to_move:
            return
        player = table.setup.seats[seat]
        draft, trouble = Draft(table), None
        while (decision := draft.match.decision) and decision.seat == seat:
            try:
                bot = self._bot(table.setup.id, seat, player.player, player.bot_seed)
                # A clone, so that a faulty bot cannot change the game that gets stored.
                key = bot.choose(draft.match.clone())
                if key not in decision.keys:
                    raise ValueError(f"{key!r} is not an option in {decision.kind}")
            except Exception:
                log.exception("the bot %s at table %s failed", player.player, table.setup.id)
                key, trouble = secrets.choice(decision.keys), BOT_FAILED
            draft.choose(key)
            if len(draft.keys) == MOST_KEYS:
                break
        self._tables.commit(draft, trouble)


def _make_bot(table_id: str, seat: str, name: str, seed: int) -> Bot:
    """The table and seat are the cache's key: a bot may remember its game."""
    return registry.bot(name, seed)
