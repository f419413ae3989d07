"""Bots' turns: leased from the database, thought in worker processes, stored like anyone's."""

import logging
import secrets
import threading
import time
from functools import partial
from typing import Final

from ringtable.core.language import N_
from ringtable.server.bots.pool import BotPool, Priority
from ringtable.server.bots.worker import BotFailed, Worker
from ringtable.server.errors import ApiError
from ringtable.server.ops import metrics
from ringtable.server.tables.cache import Tables
from ringtable.server.tables.table import Draft, Table

MAX_KEYS: Final = 100
MAX_SECONDS: Final = 1
"""After which a change is stored, so that one table cannot keep a thread."""
QUICK_BOTS: Final = ("random", "heuristic")
"""They have a pool of their own, and never wait for a bot that thinks."""
RETRY_SECONDS: Final = (0.5, 2, 5, 15)

BOT_FAILED: Final = N_("The bot failed, so its choice was made at random.")
BOT_STUCK: Final = N_("The bot’s move failed and will be tried again. The server’s log says why.")

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, tables: Tables, workers: int, search_pool: BotPool) -> None:
        self._tables = tables
        self._quick_pool, self._search_pool = BotPool(workers), search_pool
        self._lock = threading.Lock()
        self._stopped = False
        # The tables being served, and whether each has changed since its job read it.
        self._busy: dict[str, bool] = {}
        tables.commit_listeners.append(self._on_move)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
        self._quick_pool.stop()
        self._search_pool.stop()

    def _on_move(self, table: Table) -> None:
        if table.progress.bot_to_move:
            self.wake(table.setup.id)

    def wake(self, table_id: str) -> None:
        """For a table on which this server has the lease."""
        with self._lock:
            idle = table_id not in self._busy
            self._busy[table_id] = True
        if idle:
            self._queue(table_id)

    def _queue(self, table_id: str, failures: int = 0, pool: BotPool | None = None) -> None:
        pool = pool or self._quick_pool
        table = self._tables.cached(table_id)
        alone = table is not None and table.setup.humans == table.setup.open_seats
        priority = Priority.BOTS_ALONE if alone else Priority.OPPONENT
        visitor = self._tables.creator(table_id)
        with self._lock:
            if not self._stopped:
                self._busy[table_id] = False
                pool.submit(partial(self._run, table_id, failures, pool), priority, visitor)

    def _run(self, table_id: str, failures: int, pool: BotPool, worker: Worker) -> None:
        try:
            table = self._tables.get(table_id)
            progress = table.progress
            if progress.waiting_for and progress.bot_to_move:
                quick = table.setup.seats[progress.waiting_for].player in QUICK_BOTS
                if not quick and pool is self._quick_pool:
                    self._queue(table_id, failures, self._search_pool)
                    return
                self._take_turn(table, progress.waiting_for, worker)
        except Exception as error:
            status = error.status if isinstance(error, ApiError) else None
            if status == 409:
                # An undo or another server came first.
                self._queue(table_id)
                return
            if status != 404:
                if status is None:
                    log.exception("the bot's move at table %s failed", table_id)
                self._retry_later(table_id, failures)
                return
        with self._lock:
            changed = self._busy.pop(table_id)
        if changed:
            self.wake(table_id)

    def _retry_later(self, table_id: str, failures: int) -> None:
        self._tables.report(table_id, BOT_STUCK)
        delay = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        timer = threading.Timer(delay, self._queue, (table_id, failures + 1))
        timer.daemon = True
        timer.start()

    def _take_turn(self, table: Table, seat: str, worker: Worker) -> None:
        player = table.setup.seats[seat]
        draft, trouble, started = Draft(table), None, time.monotonic()
        while (decision := draft.match.decision) and decision.seat == seat and not draft.moves:
            try:
                keys = worker.ask(draft.match, player.player, player.bot_seed)
            except BotFailed as failure:
                if self._stopped:
                    return
                log.error(
                    "the bot %s at table %s failed: %s", player.player, table.setup.id, failure
                )
                metrics.BOT_FAILURES.inc()
                keys, trouble = [secrets.choice(decision.keys)], BOT_FAILED
            for key in keys:
                draft.choose(key)
            if len(draft.keys) >= MAX_KEYS or time.monotonic() - started > MAX_SECONDS:
                break
        draft.hands_over = True
        self._tables.commit(draft, trouble)
